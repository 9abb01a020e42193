//! The one public form of a coordinate.

use std::fmt;

/// A place on a grid or board, counted from 0 at the top left. It prints as `ROW,COL`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell {
    /// The row, from the top.
    pub row: u64,
    /// The column, from the left.
    pub col: u64,
}

impl Cell {
    /// The cell in `row` and `col`.
    pub const fn new(row: u64, col: u64) -> Self {
        Self { row, col }
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{},{}", self.row, self.col)
    }
}
