//! How far from the straight line a random path strays, by Serfling's inequality.

use crate::Cell;
use std::ops::Range;

/// The cells that all but a negligible share of an open lattice's paths keep to.
#[derive(Clone, Copy)]
pub(super) struct Spread {
    length: f64,
    rows_per_step: f64,
    /// The most that [`Spread::margin`] takes as the number of draws.
    most_draws: f64,
    /// Half the logarithm of the odds against straying on one side of one diagonal.
    certainty: f64,
}

impl Spread {
    pub fn new(to: Cell, negligible: f64) -> Self {
        let (rows, cols) = (to.row as f64, to.col as f64);
        let length = (rows + cols).max(1.0);
        Self {
            length,
            rows_per_step: rows / length,
            most_draws: rows.min(cols) * (rows.max(cols) + 1.0) / length,
            certainty: ((2.0 * length).ln() - negligible.ln()) / 2.0,
        }
    }

    /// How many rows a path may be from its mean after `steps` steps, whose order is a draw
    /// without replacement.
    #[inline]
    fn margin(self, steps: f64) -> f64 {
        let draws = steps * (self.length - steps + 1.0) / self.length;
        (draws.min(self.most_draws) * self.certainty).sqrt() + 1.0
    }

    #[inline]
    pub fn rows(self, diagonal: u64) -> Range<u64> {
        let steps = diagonal as f64;
        let (mean, margin) = (steps * self.rows_per_step, self.margin(steps));
        (mean - margin) as u64..(mean + margin) as u64 + 1
    }

    pub fn cells(self) -> f64 {
        1.7 * self.margin(self.length / 2.0) * self.length
    }
}
