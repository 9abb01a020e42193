//! The one error type of the solvers.

/// Why a solver gave no answer. The message names the cause and what would work instead.
///
/// ```
/// use plankwalk::{Error, Grid};
///
/// assert!(matches!(Grid::new(0, 5), Err(Error::Invalid(_))));
/// assert!(matches!(Grid::new(1 << 20, 1 << 20), Err(Error::TooLarge(_))));
/// ```
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The problem makes no sense as stated, such as a modulus of 0 or a block off the board.
    #[error("{0}")]
    Invalid(String),
    /// The problem is past a stated limit of size, memory or time.
    #[error("{0}")]
    TooLarge(String),
    /// No exact, efficient method is known, as for rectangles with optional cells.
    #[error("{0}")]
    Unsupported(String),
    /// The progress callback of the [`Control`](crate::Control) asked to stop.
    #[error("the work was cancelled")]
    Cancelled,
    /// Any of the first three as data, for a caller who asked by
    /// [`Control::with_faults`](crate::Control::with_faults).
    #[error(transparent)]
    Fault(Box<Fault>),
}

/// Why a solver gave no answer, as a kind with fields. It prints as a sentence in English.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(
    missing_docs,
    reason = "each kind's message says what it and its fields mean"
)]
pub enum Fault {
    #[error("the system refused {megabytes} MB of memory; use a smaller input or a larger machine")]
    OutOfMemory { megabytes: u128 },
    #[error(transparent)]
    Paths(#[from] crate::paths::Fault),
}

impl<F: Into<Fault>> From<F> for Error {
    fn from(fault: F) -> Self {
        Self::Fault(Box::new(fault.into()))
    }
}

impl Error {
    /// This error with a message in place of any [`Fault`].
    #[must_use]
    pub fn worded(self) -> Self {
        let Self::Fault(fault) = self else {
            return self;
        };
        let variant = match &*fault {
            Fault::OutOfMemory { .. } => Self::TooLarge,
            Fault::Paths(fault) if fault.is_too_large() => Self::TooLarge,
            Fault::Paths(_) => Self::Invalid,
        };
        variant(fault.to_string())
    }
}
