//! Two ways for a search to know the cells from which the target cannot be reached.

use super::course::Course;
use super::{Board, Fault};
use crate::{Cell, Error, Grid, State};
use std::collections::HashMap;

/// About 1 GB of patches.
const MOST_PATCHES: usize = 1 << 24;

/// The dead ends that a search has found so far.
pub(super) enum DeadEnds {
    /// For a stored board: a bit a cell, in pages that cost nothing until written.
    Stored(Grid),
    /// For an open board: a word for each patch of 8 × 8 cells that has any.
    Patches(HashMap<Cell, u64>),
}

impl DeadEnds {
    pub fn new(board: &Board<'_>) -> Result<Self, Error> {
        Ok(match board.grid() {
            Some(grid) => Self::Stored(Grid::new(grid.rows(), grid.cols())?),
            None => Self::Patches(HashMap::new()),
        })
    }

    pub fn contains(&self, cell: Cell) -> bool {
        let (patch, bit) = locate(cell);
        match self {
            Self::Stored(grid) => grid.get(cell) == Some(State::Marked),
            Self::Patches(patches) => patches.get(&patch).is_some_and(|bits| bits & bit != 0),
        }
    }

    pub fn insert(&mut self, cell: Cell) -> Result<(), Error> {
        let (patch, bit) = locate(cell);
        match self {
            Self::Stored(grid) => grid.set(cell, State::Marked),
            Self::Patches(patches) if patches.len() < MOST_PATCHES => {
                *patches.entry(patch).or_default() |= bit;
                Ok(())
            }
            Self::Patches(_) => Err(Fault::TooManyDeadEnds.into()),
        }
    }
}

fn locate(Cell { row, col }: Cell) -> (Cell, u64) {
    (Cell::new(row / 8, col / 8), 1 << (row % 8 * 8 + col % 8))
}

/// The first and the last column of a stretch of a row.
type Stretch = (u64, u64);

/// The cells of an open course from which steps down and right reach the target, in O(blocks).
///
/// Between two blocks of a row, those cells run up to the last that has such a cell below it.
/// An open row is the same as the row below if that is open too, so only the lowest is kept.
pub(super) struct Corridors {
    /// From the bottom up: a row, and the stretches in it and in the unlisted rows above it.
    rows: Vec<(u64, Vec<Stretch>)>,
}

impl Corridors {
    pub fn new(course: &Course<'_>) -> Self {
        let to = course.to;
        let mut wanted: Vec<u64> = (course.blocks.iter())
            .flat_map(|block| [block.row.saturating_sub(1), block.row])
            .chain([to.row])
            .collect();
        wanted.sort_unstable();
        wanted.dedup();
        let mut below = vec![(to.col, to.col)];
        let mut blocks = &course.blocks[..];
        let rows = wanted.into_iter().rev().map(|row| {
            let (above, in_row) = blocks.split_at(blocks.partition_point(|b| b.row < row));
            blocks = above;
            below = leading_to(&below, in_row, course.cols());
            (row, below.clone())
        });
        let rows = rows.collect();
        Self { rows }
    }

    pub fn contains(&self, cell: Cell) -> bool {
        let at_or_below = self.rows.partition_point(|(row, _)| *row >= cell.row);
        self.rows[..at_or_below]
            .last()
            .is_some_and(|(_, stretches)| last_column(stretches, cell.col + 1) == Some(cell.col))
    }
}

/// The stretches of a row with `blocks` that lead to those `below`.
fn leading_to(below: &[Stretch], blocks: &[Cell], cols: u64) -> Vec<Stretch> {
    let starts = [0]
        .into_iter()
        .chain(blocks.iter().map(|block| block.col + 1));
    let ends = blocks.iter().map(|block| block.col).chain([cols]);
    let stretch = |(start, end)| Some((start, last_column(below, end).filter(|&l| l >= start)?));
    starts.zip(ends).filter_map(stretch).collect()
}

/// The last column of `stretches` before `end`.
fn last_column(stretches: &[Stretch], end: u64) -> Option<u64> {
    let begun = stretches.partition_point(|&(first, _)| first < end);
    stretches[..begun]
        .last()
        .map(|&(_, last)| last.min(end - 1))
}
