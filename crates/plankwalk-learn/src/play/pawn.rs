//! The pawn's table as a pupil sees it: each cell's count, and what is notable about it.

use crate::trace::{Edges, Table};
use plankwalk::Cell;
use plankwalk::paths::Board;

/// What is notable about a cell of the table, as bits.
#[derive(Debug)]
pub struct Marks;

impl Marks {
    /// No path may land on it.
    pub const BLOCKED: u8 = 1;
    /// Its count is too large for a signed 32-bit integer.
    pub const OVER_32: u8 = 2;
    /// Its count is too large for a signed 64-bit integer.
    pub const OVER_64: u8 = 4;
    /// Filling the edges with 1s changes its count.
    pub const WRONG: u8 = 8;
}

/// The first cell in reading order whose count is too large for an integer type.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Overflow {
    /// The cell.
    pub cell: Cell,
    /// Its count.
    pub count: u128,
}

/// The counts from a board's top left to its target, for steps down and right.
#[derive(Clone, Debug)]
pub struct PawnTable {
    /// The number of columns.
    pub cols: usize,
    /// Row by row. A count that is too large to hold is `u128::MAX`.
    pub counts: Vec<u128>,
    /// The [`Marks`] of each cell.
    pub marks: Vec<u8>,
}

impl PawnTable {
    /// The right table. The board's paths must start at its top left.
    pub fn right(board: &Board) -> Self {
        let Table { cols, counts, .. } = Table::fill(board, Edges::FromNeighbour, None);
        let mark = |(index, &count): (usize, &u128)| match count {
            0 if board.is_blocked(cell_at(index, cols)) => Marks::BLOCKED,
            _ if count > i64::MAX as u128 => Marks::OVER_32 | Marks::OVER_64,
            _ if count > i32::MAX as u128 => Marks::OVER_32,
            _ => 0,
        };
        let marks = counts.iter().enumerate().map(mark).collect();
        Self {
            cols,
            counts,
            marks,
        }
    }

    /// The counts of a program that writes 1 in every open cell of the first row and column,
    /// marked where they are wrong.
    pub fn with_ones_on_the_edges(board: &Board) -> Self {
        let mut table = Self::right(board);
        let counts = Table::fill(board, Edges::OnesIfOpen, None).counts;
        let (cols, marks) = (table.cols, &mut table.marks);
        for index in 0..counts.len() {
            // Huge counts cannot be compared, but an excess passes to each open cell after it.
            let is_wrong = match index < cols || index % cols == 0 {
                true => counts[index] != table.counts[index],
                false => (marks[index - 1] | marks[index - cols]) & Marks::WRONG != 0,
            };
            if is_wrong && marks[index] & Marks::BLOCKED == 0 {
                marks[index] |= Marks::WRONG;
            }
        }
        Self { counts, ..table }
    }

    /// Where the mark [`Marks::OVER_32`] or [`Marks::OVER_64`] first occurs.
    pub fn first(&self, mark: u8) -> Option<Overflow> {
        let index = self.marks.iter().position(|marks| marks & mark != 0)?;
        let (cell, count) = (cell_at(index, self.cols), self.counts[index]);
        Some(Overflow { cell, count })
    }
}

fn cell_at(index: usize, cols: usize) -> Cell {
    Cell::new((index / cols) as u64, (index % cols) as u64)
}

#[cfg(test)]
mod tests {
    use super::*;
    use plankwalk::Grid;

    #[test]
    fn the_open_board_overflows_where_the_binomials_do() {
        let table = PawnTable::right(&Board::open(Cell::new(34, 34)).unwrap());
        let first = |mark| table.first(mark).map(|found| (found.cell, found.count));
        // C(44, 10), and C(67, 33).
        let (over_32, over_64) = (2_481_256_778, 14_226_520_737_620_288_370);
        assert_eq!(first(Marks::OVER_32), Some((Cell::new(10, 34), over_32)));
        assert_eq!(first(Marks::OVER_64), Some((Cell::new(33, 34), over_64)));
    }

    #[test]
    fn a_cell_is_marked_wrong_just_where_its_count_differs() {
        let mut rng = fastrand::Rng::with_seed(1);
        for _ in 0..200 {
            let (rows, cols) = (rng.usize(1..12), rng.usize(1..12));
            let grid = Grid::from_fn(rows, cols, |_, _| rng.u8(..6) == 0).unwrap();
            let board = Board::from_grid(&grid);
            let right = PawnTable::right(&board);
            let ones = PawnTable::with_ones_on_the_edges(&board);
            for (index, marks) in ones.marks.iter().enumerate() {
                let differs = ones.counts[index] != right.counts[index];
                assert_eq!(marks & Marks::WRONG != 0, differs, "{grid:?}");
            }
        }
    }
}
