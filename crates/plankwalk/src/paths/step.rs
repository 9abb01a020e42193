//! One move of a path.

use crate::Cell;
use std::fmt;

/// One move of a path. It jumps, so only the cell where it lands must be open.
///
/// It prints as `DR,DC`, and parses from that or from the letters `D` and `R`.
///
/// ```
/// use plankwalk::paths::Step;
///
/// assert_eq!("1,-2".parse(), Ok(Step::new(1, -2)));
/// assert_eq!("R".parse(), Ok(Step::RIGHT));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Step {
    /// The rows to move down, or up if negative.
    pub down: i64,
    /// The columns to move right, or left if negative.
    pub right: i64,
}

/// The default steps, in the order of paths.
pub(super) const DOWN_AND_RIGHT: [Step; 2] = [Step::DOWN, Step::RIGHT];

impl Step {
    /// One row down.
    pub const DOWN: Self = Self::new(1, 0);
    /// One column to the right.
    pub const RIGHT: Self = Self::new(0, 1);

    /// The step that adds `down` to the row and `right` to the column.
    pub const fn new(down: i64, right: i64) -> Self {
        Self { down, right }
    }

    /// The step from one cell of a board to another.
    pub(super) fn between(from: Cell, to: Cell) -> Self {
        let gap = |from: u64, to: u64| to.wrapping_sub(from) as i64;
        Self::new(gap(from.row, to.row), gap(from.col, to.col))
    }

    /// Where the step leads from a cell of a board. A coordinate below 0 wraps around to one
    /// past [`Board::MAX_COORDINATE`](super::Board::MAX_COORDINATE), which is off every board.
    pub(super) fn land(self, from: Cell) -> Cell {
        Cell::new(
            from.row.wrapping_add_signed(self.down),
            from.col.wrapping_add_signed(self.right),
        )
    }

    pub(super) fn reversed(self) -> Self {
        Self::new(-self.down, -self.right)
    }

    /// Positive if `other` turns from this step as right turns from down; 0 if they are in line.
    pub(super) fn cross(self, other: Self) -> i128 {
        self.down as i128 * other.right as i128 - self.right as i128 * other.down as i128
    }

    pub(super) fn dot(self, other: Self) -> i128 {
        self.down as i128 * other.down as i128 + self.right as i128 * other.right as i128
    }
}

impl fmt::Display for Step {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{},{}", self.down, self.right)
    }
}
