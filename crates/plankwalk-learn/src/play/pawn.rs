//! The pawn's table as a pupil sees it: each cell's count, and what is notable about it.
//!
//! It is filled again at every stroke, so only one row is held exactly. It is tested against the
//! lessons' `Table`, which holds every count.

use plankwalk::paths::{self, Board};
use plankwalk::{Cell, Control, Error};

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

/// The counts from a board's top left to its target, for steps down and right, with no region.
#[derive(Clone, Debug)]
pub struct PawnTable {
    /// The number of columns.
    pub cols: usize,
    /// The counts or the shares, row by row. A count is rounded, and infinite past 128 bits.
    pub values: Vec<f64>,
    /// The [`Marks`] of each cell.
    pub marks: Vec<u8>,
    /// The exact count at the target, if it fits and the table is of counts.
    pub last: Option<u128>,
}

impl PawnTable {
    /// The right table. The board's paths must start at its top left.
    pub fn right(board: &Board) -> Self {
        Self::filled(board, false)
    }

    /// The counts of a program that writes 1 in every open cell of the first row and column,
    /// marked where they are wrong.
    pub fn with_ones_on_the_edges(board: &Board) -> Self {
        Self::filled(board, true)
    }

    /// The share of all paths that pass through each cell. Only blocked cells are marked.
    pub fn of_shares(board: &Board, control: &Control) -> Result<Self, Error> {
        let (rows, cols) = extent(board);
        let shares = paths::shares(board, 1, 1, control)?;
        let mut values = Vec::with_capacity(rows * cols);
        for row in shares.chunks(board.cols() as usize).take(rows) {
            values.extend(row[..cols].iter().map(|&share| f64::from(share)));
        }
        Ok(Self {
            cols,
            values,
            marks: blocked(board),
            last: None,
        })
    }

    /// The first cell in reading order that has `mark`.
    pub fn first(&self, mark: u8) -> Option<Cell> {
        let index = self.marks.iter().position(|marks| marks & mark != 0)?;
        Some(Cell::new(
            (index / self.cols) as u64,
            (index % self.cols) as u64,
        ))
    }

    fn filled(board: &Board, ones_on_edges: bool) -> Self {
        let (rows, cols) = extent(board);
        let mut marks = blocked(board);
        let mut counts = vec![0.0; rows * cols];
        // Each column's latest count and marks. One path enters the first cell from above.
        let mut latest = vec![(0_u128, 0_u8); cols];
        latest[0].0 = 1;
        for row in 0..rows {
            let marks = &mut marks[row * cols..][..cols];
            let counts = &mut counts[row * cols..][..cols];
            let mut left = (0, 0);
            for col in 0..cols {
                let above = latest[col];
                let before = above.1 | left.1;
                left = if marks[col] == Marks::BLOCKED {
                    (0, Marks::BLOCKED)
                } else if ones_on_edges && (row == 0 || col == 0) {
                    let is_cut_off = before & (Marks::BLOCKED | Marks::WRONG) != 0;
                    (1, if is_cut_off { Marks::WRONG } else { 0 })
                } else {
                    // Huge counts cannot be compared, but an excess passes to each open cell after it.
                    (above.0.saturating_add(left.0), before & Marks::WRONG)
                };
                latest[col] = left;
                let (count, overflows) = rounded(left.0);
                (counts[col], marks[col]) = (count, left.1 | overflows);
            }
        }
        Self {
            cols,
            values: counts,
            marks,
            last: Some(latest[cols - 1].0).filter(|&last| last < u128::MAX),
        }
    }
}

/// The rows and the columns as far as the target.
fn extent(board: &Board) -> (usize, usize) {
    (board.to().row as usize + 1, board.to().col as usize + 1)
}

/// A count as a float, and the marks of the types that it overflows.
#[inline(always)]
fn rounded(count: u128) -> (f64, u8) {
    match i64::try_from(count) {
        Ok(count) if count <= i32::MAX.into() => (count as f64, 0),
        Ok(count) => (count as f64, Marks::OVER_32),
        Err(_) if count == u128::MAX => (f64::INFINITY, Marks::OVER_32 | Marks::OVER_64),
        Err(_) => (wide_to_float(count), Marks::OVER_32 | Marks::OVER_64),
    }
}

/// Out of line, or this slow conversion is made for every cell and then thrown away.
#[cold]
#[inline(never)]
fn wide_to_float(count: u128) -> f64 {
    count as f64
}

/// [`Marks::BLOCKED`] or 0 for each cell. Asking the board would search its blocks each time.
fn blocked(board: &Board) -> Vec<u8> {
    let (rows, cols) = extent(board);
    let mut marks = vec![0; rows * cols];
    if let Some(grid) = board.grid() {
        let words = grid.marked_words().chunks(grid.words_per_row());
        for (marks, words) in marks.chunks_mut(cols).zip(words) {
            for (col, mark) in marks.iter_mut().enumerate() {
                *mark = (words[col / 64] >> (col % 64) & 1) as u8 * Marks::BLOCKED;
            }
        }
    }
    for cell in board.blocks() {
        if cell.row < rows as u64 && cell.col < cols as u64 {
            marks[cell.row as usize * cols + cell.col as usize] = Marks::BLOCKED;
        }
    }
    marks
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::trace::{Edges, Table};
    use plankwalk::Grid;

    #[test]
    fn the_open_board_overflows_where_the_binomials_do() {
        let table = PawnTable::right(&Board::open(Cell::new(34, 34)).unwrap());
        assert_eq!(table.first(Marks::OVER_32), Some(Cell::new(10, 34)));
        assert_eq!(table.first(Marks::OVER_64), Some(Cell::new(33, 34)));
        // C(44, 10), and C(67, 33).
        let (over_32, over_64) = (2_481_256_778, 14_226_520_737_620_288_370);
        let count_at = |row| PawnTable::right(&Board::open(Cell::new(row, 34)).unwrap()).last;
        assert_eq!((count_at(10), count_at(33)), (Some(over_32), Some(over_64)));
    }

    #[test]
    fn the_shares_end_at_the_target() {
        let grid: Grid = "..*./..../....".parse().unwrap();
        let board = Board::from_grid(&grid).with_to(Cell::new(1, 2)).unwrap();
        let table = PawnTable::of_shares(&board, &Control::default()).unwrap();
        assert_eq!(table.values, [1.0, 0.5, 0.0, 0.5, 1.0, 1.0]);
        assert_eq!(table.marks, [0, 0, Marks::BLOCKED, 0, 0, 0]);
    }

    #[test]
    fn the_counts_and_the_marks_are_those_of_the_plain_table() {
        let mut rng = fastrand::Rng::with_seed(1);
        for _ in 0..200 {
            let most = [12, 100][rng.usize(..2)];
            let (rows, cols) = (rng.u64(1..most), rng.u64(1..most));
            let is_blocked = |_, _| rng.u64(..most) == 0;
            let grid = Grid::from_fn(rows as usize, cols as usize, is_blocked).unwrap();
            let knight = (rng.u64(..rows) as i64, rng.u64(..cols) as i64);
            let to = Cell::new(rng.u64(rows * 3 / 4..rows), rng.u64(cols * 3 / 4..cols));
            let board = Board::from_grid(&grid).with_knights([knight]);
            let board = &board.with_to(to).unwrap();
            let right = Table::fill(board, Edges::FromNeighbour, None).counts;
            for (table, edges) in [
                (PawnTable::right(board), Edges::FromNeighbour),
                (PawnTable::with_ones_on_the_edges(board), Edges::OnesIfOpen),
            ] {
                let plain = Table::fill(board, edges, None);
                assert_eq!(table.last.unwrap_or(u128::MAX), plain.answer());
                assert_eq!(table.values.len(), plain.counts.len());
                for (index, &count) in plain.counts.iter().enumerate() {
                    let has = |mark| table.marks[index] & mark != 0;
                    let cell = Cell::new((index / plain.cols) as u64, (index % plain.cols) as u64);
                    assert_eq!(has(Marks::BLOCKED), board.is_blocked(cell));
                    assert_eq!(has(Marks::OVER_32), count > i32::MAX as u128);
                    assert_eq!(has(Marks::OVER_64), count > i64::MAX as u128);
                    if count == u128::MAX {
                        assert_eq!(table.values[index], f64::INFINITY);
                    } else {
                        assert_eq!(table.values[index], count as f64);
                        assert_eq!(has(Marks::WRONG), count != right[index], "{board:?}");
                    }
                }
            }
        }
    }
}
