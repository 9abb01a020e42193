//! The counts on a few neighbouring diagonals, from which all later counts follow.

use crate::Cell;
use std::ops::{Range, RangeInclusive};

/// As many diagonals as a step can cross. A cell's *age* is how far it lies before the last.
pub(crate) struct Front<Value> {
    pub last_diagonal: u64,
    pub span: usize,
    /// The lattice's far corner.
    to: Cell,
    /// By row and then by age, with zeroes outside the lattice.
    counts: Vec<Value>,
}

impl<Value: Default> Front<Value> {
    /// A front that has no counts yet.
    pub(super) fn new(last_diagonal: u64, span: usize, to: Cell) -> Self {
        Self {
            last_diagonal,
            span,
            to,
            counts: Vec::new(),
        }
    }

    /// Adds the next `rows`, whose `count` is asked for by row and age.
    pub(super) fn extend(&mut self, rows: Range<u64>, count: &dyn Fn(u64, usize) -> Value) {
        let wanted = self.rows();
        for row in rows.filter(|row| wanted.contains(row)) {
            for age in 0..self.span {
                let count = self.cell(row, age).map(|_| count(row, age));
                self.counts.push(count.unwrap_or_default());
            }
        }
    }

    /// The rows that have a cell on the front.
    pub fn rows(&self) -> RangeInclusive<u64> {
        let first_diagonal = (self.last_diagonal + 1).saturating_sub(self.span as u64);
        first_diagonal.saturating_sub(self.to.col)..=self.last_diagonal.min(self.to.row)
    }

    /// A row's cell of that `age`, if the lattice has it.
    pub fn cell(&self, row: u64, age: usize) -> Option<Cell> {
        let col = self.last_diagonal.checked_sub(row + age as u64)?;
        (row <= self.to.row && col <= self.to.col).then_some(Cell::new(row, col))
    }

    /// The count of a cell of the lattice, unless it lies after the front. It may not lie before.
    pub fn count(&self, cell: Cell) -> Option<&Value> {
        let age = self.last_diagonal.checked_sub(cell.row + cell.col)?;
        Some(&self.counts[(cell.row - self.rows().start()) as usize * self.span + age as usize])
    }
}
