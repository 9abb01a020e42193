//! The cells from which a search has found that the target cannot be reached.

use crate::paths::board::Board;
use crate::paths::fault::Fault;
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
