//! A course's blocked cells as rows of bits, from either of its corners.

use super::course::Course;
use crate::Cell;
use std::ops::Range;

/// A course as it is, or turned half way round, so that paths run from the target to the start.
#[derive(Clone, Copy)]
pub(super) struct View<'a> {
    pub course: &'a Course<'a>,
    backward: bool,
}

impl<'a> View<'a> {
    pub fn forward(course: &'a Course<'a>) -> Self {
        let backward = false;
        Self { course, backward }
    }

    pub fn backward(course: &'a Course<'a>) -> Self {
        let backward = true;
        Self { course, backward }
    }

    /// Fills `blocked` with a bit for each column from `first_col` on. All is blocked outside.
    #[inline(always)]
    pub fn read_row(self, row: u64, first_col: i64, blocked: &mut [u64]) {
        let Some((row, first_col)) = self.on_course(row, first_col, blocked.len()) else {
            return blocked.fill(u64::MAX);
        };
        match &self.course.marks {
            Some(marks) => marks.read(row, first_col, blocked),
            None => blocked.fill(0),
        }
        add_blocks(&self.course.blocks, row, first_col, blocked);
        let bit_of = |col: i64| (col - first_col).clamp(0, blocked.len() as i64 * 64) as usize;
        block_outside(bit_of(0)..bit_of(self.course.cols() as i64), blocked);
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
        if let Some(marks) = &self.course.marks
            && let Some((row, first_col)) = self.on_course(row, first_col, len)
        {
            marks.prefetch(row, first_col, len);
        }
    }

    /// The course's own row and first column for `len` words of a row, if it has that row.
    #[inline(always)]
    fn on_course(self, row: u64, first_col: i64, len: usize) -> Option<(u64, i64)> {
        let turned_row = self.course.to.row.checked_sub(row)?;
        let turned_col = self.course.cols() as i64 - first_col - len as i64 * 64;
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
