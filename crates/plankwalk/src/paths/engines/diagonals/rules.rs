//! What is carried from diagonal to diagonal: a residue, a share, or whether any path arrives.

use crate::Cell;
use crate::paths::share::Share;

/// How a cell's value follows from its two neighbours'.
pub(super) trait Rule {
    type Value: Copy;

    fn at_start(&self) -> Self::Value;
    /// The value of a blocked cell.
    fn outside(&self) -> Self::Value;
    /// Fills the cells from `first` on down and to the left. For each, `before` holds the value
    /// above it, and next the value to its left.
    fn fill(&self, cells: &mut [Self::Value], before: &[Self::Value], first: Cell);
}

/// Counts under a modulus.
pub(super) struct Residues(pub u64);

impl Rule for Residues {
    type Value = u64;

    fn at_start(&self) -> u64 {
        1 % self.0
    }

    fn outside(&self) -> u64 {
        0
    }

    #[inline(always)]
    fn fill(&self, cells: &mut [u64], before: &[u64], _: Cell) {
        for ((cell, above), left) in cells.iter_mut().zip(before).zip(&before[1..]) {
            let sum = above + left;
            *cell = sum.min(sum.wrapping_sub(self.0));
        }
    }
}

/// Whether any path arrives.
pub(super) struct Reached;

impl Rule for Reached {
    type Value = bool;

    fn at_start(&self) -> bool {
        true
    }

    fn outside(&self) -> bool {
        false
    }

    #[inline(always)]
    fn fill(&self, cells: &mut [bool], before: &[bool], _: Cell) {
        for ((cell, above), left) in cells.iter_mut().zip(before).zip(&before[1..]) {
            *cell = above | left;
        }
    }
}

/// What stand for the shares 1 and 0. A mean lies between them, so it is never one of the
/// subnormal numbers, on which processors are a hundred times slower.
pub(super) const ALL: f64 = 1e250;
const NONE: f64 = 1e-250;

impl Rule for Share {
    type Value = f64;

    fn at_start(&self) -> f64 {
        if *self == Self::Kept { ALL } else { NONE }
    }

    fn outside(&self) -> f64 {
        if *self == Self::Kept { NONE } else { ALL }
    }

    #[inline(always)]
    fn fill(&self, cells: &mut [f64], before: &[f64], first: Cell) {
        let (row, col) = (first.row as f64, first.col as f64);
        let scale = 1.0 / (row + col);
        let neighbours = before.iter().zip(&before[1..]);
        for (index, (cell, (above, left))) in cells.iter_mut().zip(neighbours).enumerate() {
            let offset = f64::from(index as i32);
            *cell = ((row + offset) * above + (col - offset) * left) * scale;
        }
    }
}
