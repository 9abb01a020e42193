//! A lattice's blocked cells as rows of bits, from either of its corners.

use super::Lattice;
use crate::Cell;
use std::ops::Range;

/// A lattice as it is, or turned half way round, so that paths run from the target to the start.
#[derive(Clone, Copy)]
pub(crate) struct View<'a> {
    pub lattice: &'a Lattice<'a>,
    backward: bool,
}

impl<'a> View<'a> {
    pub fn forward(lattice: &'a Lattice<'a>) -> Self {
        let backward = false;
        Self { lattice, backward }
    }

    pub fn backward(lattice: &'a Lattice<'a>) -> Self {
        let backward = true;
        Self { lattice, backward }
    }

    /// Fills `blocked` with a bit for each column from `first_col` on. All is blocked outside.
    #[inline(always)]
    pub fn read_row(self, row: u64, first_col: i64, blocked: &mut [u64]) {
        let Some((row, first_col)) = self.on_lattice(row, first_col, blocked.len()) else {
            return blocked.fill(u64::MAX);
        };
        match &self.lattice.marks {
            Some(marks) => marks.read(row, first_col, blocked),
            None => blocked.fill(0),
        }
        add_blocks(&self.lattice.blocks, row, first_col, blocked);
        let bit_of = |col: i64| (col - first_col).clamp(0, blocked.len() as i64 * 64) as usize;
        block_outside(bit_of(0)..bit_of(self.lattice.cols() as i64), blocked);
        if self.backward {
            blocked.reverse();
            for word in blocked {
                *word = word.reverse_bits();
            }
        }
    }

    /// Starts loading what [`View::read_row`] needs for `len` words.
    #[inline(always)]
    pub fn prefetch_row(self, row: u64, first_col: i64, len: usize) {
        if let Some(marks) = &self.lattice.marks
            && let Some((row, first_col)) = self.on_lattice(row, first_col, len)
        {
            marks.prefetch(row, first_col, len);
        }
    }

    /// The lattice's own row and first column for `len` words of a row, if it has that row.
    #[inline(always)]
    fn on_lattice(self, row: u64, first_col: i64, len: usize) -> Option<(u64, i64)> {
        let turned_row = self.lattice.to.row.checked_sub(row)?;
        let turned_col = self.lattice.cols() as i64 - first_col - len as i64 * 64;
        Some(match self.backward {
            true => (turned_row, turned_col),
            false => (row, first_col),
        })
    }
}

#[inline(always)]
fn add_blocks(blocks: &[Cell], row: u64, first_col: i64, blocked: &mut [u64]) {
    let first = Cell::new(row, first_col.max(0) as u64);
    for block in &blocks[blocks.partition_point(|&block| block < first)..] {
        let bit = (block.col as i64 - first_col) as usize;
        match blocked.get_mut(bit / 64) {
            Some(word) if block.row == row => *word |= 1 << (bit % 64),
            _ => break,
        }
    }
}

#[inline(always)]
fn block_outside(inside: Range<usize>, blocked: &mut [u64]) {
    if inside.start > 0 {
        let (whole, rest) = blocked.split_at_mut((inside.start - 1) / 64);
        whole.fill(u64::MAX);
        rest[0] |= u64::MAX >> (63 - (inside.start - 1) % 64);
    }
    if let Some((partial, whole)) = blocked[inside.end / 64..].split_first_mut() {
        *partial |= u64::MAX << (inside.end % 64);
        whole.fill(u64::MAX);
    }
}
