//! The problem as the checker sees it.

use super::bits::Bits;
use crate::runtime::memory;
use crate::{Error, Grid, ValueGrid};

pub(super) struct Field {
    pub rows: usize,
    pub cols: usize,
    /// The cells that must be covered.
    pub marked: Bits,
    /// The cells that may be: the marked and the optional ones.
    pub open: Bits,
    /// The cells in one run with their left neighbour.
    pub with_left: Bits,
    /// The cells in one run with the cell above.
    pub with_above: Bits,
}

impl Field {
    pub fn of_grid(grid: &Grid) -> Result<Self, Error> {
        let shape = Bits::new(grid.rows(), grid.cols())?;
        let marked = shape.map(|index| grid.marked_words()[index])?;
        let open = shape
            .map(|index| marked.words[index] | grid.optional_words().get(index).unwrap_or(&0))?;
        Self::new((grid.rows(), grid.cols()), marked, open)
    }

    /// The cells of one value, which may also be covered where `is_open`.
    pub fn of_value(
        grid: &ValueGrid,
        value: u16,
        is_open: impl Fn(u16) -> bool,
    ) -> Result<Self, Error> {
        let (rows, cols) = (grid.rows(), grid.cols());
        let at = |row: usize, col: usize| grid.cells()[row * cols + col];
        let marked = Bits::from_fn(rows, cols, |row, col| at(row, col) == value)?;
        Self::new(
            (rows, cols),
            marked,
            Bits::from_fn(rows, cols, |row, col| is_open(at(row, col)))?,
        )
    }

    /// All values at once, with runs that end where the value changes. No cell may be optional.
    pub fn of_all_values(grid: &ValueGrid) -> Result<Self, Error> {
        let (rows, cols) = (grid.rows(), grid.cols());
        let at = |row: usize, col: usize| grid.cells()[row * cols + col];
        let marked = Bits::from_fn(rows, cols, |row, col| at(row, col) != ValueGrid::BACKGROUND)?;
        let same = |here: u16, there: u16| (here == there) & (here != ValueGrid::BACKGROUND);
        let with_left = Bits::from_fn(rows, cols, |row, col| {
            col > 0 && same(at(row, col), at(row, col - 1))
        })?;
        let with_above = Bits::from_fn(rows, cols, |row, col| {
            row > 0 && same(at(row, col), at(row - 1, col))
        })?;
        Ok(Self {
            rows,
            cols,
            open: marked.map(|index| marked.words[index])?,
            marked,
            with_left,
            with_above,
        })
    }

    fn new((rows, cols): (usize, usize), marked: Bits, open: Bits) -> Result<Self, Error> {
        let mut with_left = open.left_neighbours()?;
        for (left, cells) in with_left.words.iter_mut().zip(open.words.iter()) {
            *left &= cells;
        }
        let with_above = open.map(|index| open.words[index] & open.above(index))?;
        Ok(Self {
            rows,
            cols,
            marked,
            open,
            with_left,
            with_above,
        })
    }

    /// Those of `cells` that have another of them to their left in the same run.
    pub fn repeats_in_rows(&self, cells: &Bits) -> Result<Bits, Error> {
        let mut repeats = cells.blank()?;
        let (mut carry, mut before) = (false, 0);
        for ((repeat, &cells), &joined) in repeats
            .words
            .iter_mut()
            .zip(cells.words.iter())
            .zip(self.with_left.words.iter())
        {
            // Adding a bit to a stretch of ones flips the rest of the stretch. No row's first
            // cell is joined, so nothing passes from one row to the next.
            let next_to_cell = (cells << 1 | before >> 63) & joined;
            let sum;
            (sum, carry) = joined.carrying_add(next_to_cell, carry);
            *repeat = cells & joined & (!sum | next_to_cell);
            before = cells;
        }
        Ok(repeats)
    }

    /// Those of `cells` that have another of them above in the same run.
    pub fn repeats_in_cols(&self, cells: &Bits) -> Result<Bits, Error> {
        let mut repeats = cells.blank()?;
        let mut seen = memory::zeroed::<u64>(cells.stride)?;
        for (start, repeats) in (0..)
            .step_by(cells.stride)
            .zip(repeats.words.chunks_exact_mut(cells.stride))
        {
            let row = cells.words[start..]
                .iter()
                .zip(&self.with_above.words[start..]);
            for ((repeat, seen), (&cells, &joined)) in repeats.iter_mut().zip(&mut seen).zip(row) {
                *repeat = cells & *seen & joined;
                *seen = *seen & joined | cells;
            }
        }
        Ok(repeats)
    }
}
