//! One case of any problem, and its answer.

use plankwalk::{Cell, Count, Error, Grid, State};
use std::fmt;

/// The modulus of every problem that has one.
pub const MODULUS: u64 = 1_000_000_007;

/// A size and some cells, counted from 0 whatever the judge's own numbering.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Case {
    /// The number of rows, or of left vertices.
    pub rows: u64,
    /// The number of columns, or of right vertices.
    pub cols: u64,
    /// The mud, walls, edges or knight, in the order that a list gives them.
    pub marked: Vec<Cell>,
    /// The cells that a plank may cover and need not.
    pub optional: Vec<Cell>,
}

impl Case {
    /// A case without optional cells.
    pub fn new(rows: u64, cols: u64, marked: impl IntoIterator<Item = Cell>) -> Self {
        Self {
            rows,
            cols,
            marked: marked.into_iter().collect(),
            optional: Vec::new(),
        }
    }

    /// The cells of a stored grid.
    pub(crate) fn of(grid: &Grid) -> Self {
        let (rows, cols) = (grid.rows() as u64, grid.cols() as u64);
        let holding = |state| {
            let cells = (0..rows).flat_map(|row| (0..cols).map(move |col| Cell::new(row, col)));
            cells.filter(move |&cell| grid.get(cell) == Some(state))
        };
        Self {
            optional: holding(State::Optional).collect(),
            ..Self::new(rows, cols, holding(State::Marked))
        }
    }

    /// Orders cases from small to large.
    pub(crate) fn size(&self) -> (u64, usize) {
        (self.rows.saturating_mul(self.cols), self.marked.len())
    }

    /// The bottom right cell, where paths end.
    pub fn target(&self) -> Cell {
        Cell::new(self.rows - 1, self.cols - 1)
    }

    /// Whether `cell` is on the board.
    pub fn contains(&self, cell: Cell) -> bool {
        cell.row < self.rows && cell.col < self.cols
    }

    /// The case as a stored grid.
    pub fn to_grid(&self) -> Result<Grid, Error> {
        let mut grid = Grid::new(self.rows as usize, self.cols as usize)?;
        for &cell in &self.optional {
            grid.set(cell, State::Optional)?;
        }
        for &cell in &self.marked {
            grid.set(cell, State::Marked)?;
        }
        Ok(grid)
    }
}

/// A number, and in some problems as many pairs. It prints as the judge expects.
#[derive(Clone, Debug)]
pub struct Answer {
    /// The first line.
    pub number: Count,
    /// One of the right lists of pairs, in the judge's numbering.
    pub pairs: Vec<[u64; 2]>,
}

impl Answer {
    pub(crate) fn number(number: impl Into<Count>) -> Self {
        let (number, pairs) = (number.into(), Vec::new());
        Self { number, pairs }
    }

    pub(crate) fn pairs(pairs: Vec<[u64; 2]>) -> Self {
        let number = Count::from(pairs.len() as u64);
        Self { number, pairs }
    }
}

impl fmt::Display for Answer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{}", self.number)?;
        let mut pairs = self.pairs.iter();
        pairs.try_for_each(|[first, second]| writeln!(f, "{first} {second}"))
    }
}
