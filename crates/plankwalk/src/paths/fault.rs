//! Why paths were not counted or chosen.

/// Why paths were not counted or chosen, as a kind with fields.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(
    missing_docs,
    reason = "each kind's message says what it and its fields mean"
)]
pub enum Fault {
    #[error("the modulus must be from 1 to 2^63, not {modulus}")]
    Modulus { modulus: u64 },
}

impl Fault {
    /// Whether the problem is sound but past a limit.
    pub fn is_too_large(&self) -> bool {
        match self {
            Self::Modulus { .. } => false,
        }
    }
}
