//! What a share of the paths is taken of, and how small it may be.

/// Which of the open board's paths [`share`](super::share) is to weigh.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Share {
    /// Those that avoid everything: the board's own paths.
    Kept,
    /// Those that leave the region, or meet a blocked cell or step.
    Lost,
}

/// What a share is given as if it is smaller than this and yet not 0: 10⁻³⁰⁰.
pub const MIN_SHARE: f64 = 1e-300;
