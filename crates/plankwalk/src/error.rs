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
}
