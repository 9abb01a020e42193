//! The answer of a problem, and the calls into the library that several problems share.

use super::Case;
use plankwalk::paths::{self, Board};
use plankwalk::{Cell, Control, Count, Error, Grid, Kind, bipartite, cover};
use std::fmt;

/// The modulus of every problem that has one.
pub const MODULUS: u64 = 1_000_000_007;

/// A number, and in some problems as many pairs. It prints as the judge expects.
#[derive(Clone, Debug)]
pub struct Answer {
    /// The first line.
    pub number: Count,
    /// One of the right lists of pairs, in the judge's numbering.
    pub pairs: Vec<[u64; 2]>,
}

impl Answer {
    pub(super) fn number(number: impl Into<Count>) -> Self {
        let (number, pairs) = (number.into(), Vec::new());
        Self { number, pairs }
    }

    pub(super) fn pairs(pairs: Vec<[u64; 2]>) -> Self {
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

pub(super) fn fewest_planks(grid: &Grid, control: &Control) -> Result<Answer, Error> {
    cover::count(grid, Kind::Planks, control).map(Answer::number)
}

pub(super) fn paths_on_field(grid: &Grid, control: &Control) -> Result<Answer, Error> {
    paths::count_mod(&Board::from_grid(grid), MODULUS, control).map(Answer::number)
}

pub(super) fn paths_around_list(case: &Case, control: &Control) -> Result<Answer, Error> {
    let board = Board::open(case.target())?.with_blocks(case.marked.iter().copied())?;
    paths::count_mod(&board, MODULUS, control).map(Answer::number)
}

/// A largest set of marked cells with no two in one row or column.
pub(super) fn matched_cells(case: &Case, control: &Control) -> Result<Vec<[u64; 2]>, Error> {
    let rows = Vertices::new(case, case.rows, |cell| cell.row);
    let cols = Vertices::new(case, case.cols, |cell| cell.col);
    let edge = |cell: &Cell| (rows.vertex(cell.row), cols.vertex(cell.col));
    let edges: Vec<_> = case.marked.iter().map(edge).collect();
    let matching = bipartite::solve(rows.count(), cols.count(), &edges, control)?;
    let cell = |&(row, col): &(u32, u32)| [rows.line(row), cols.line(col)];
    Ok(matching.pairs().iter().map(cell).collect())
}

/// Numbers the rows, or the columns, so that a huge board costs only what its list does.
enum Vertices {
    Every(usize),
    /// The lines that hold a cell, in order.
    Used(Vec<u64>),
}

impl Vertices {
    fn new(case: &Case, lines: u64, line_of: fn(&Cell) -> u64) -> Self {
        if lines <= 4 * case.marked.len() as u64 {
            return Self::Every(lines as usize);
        }
        let mut used: Vec<u64> = case.marked.iter().map(line_of).collect();
        used.sort_unstable();
        used.dedup();
        Self::Used(used)
    }

    fn count(&self) -> usize {
        match self {
            Self::Every(count) => *count,
            Self::Used(used) => used.len(),
        }
    }

    fn vertex(&self, line: u64) -> u32 {
        match self {
            Self::Every(_) => line as u32,
            Self::Used(used) => used.partition_point(|&other| other < line) as u32,
        }
    }

    fn line(&self, vertex: u32) -> u64 {
        match self {
            Self::Every(_) => vertex.into(),
            Self::Used(used) => used[vertex as usize],
        }
    }
}
