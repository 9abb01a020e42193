//! The fewest planks on a long, thin grid, which would leave most of each 64 × 64 tile empty.
//!
//! The grid is laid with its long side along the rows, cut into *sections*, and folded like a
//! ribbon: the sections are stacked, every other one mirrored. That makes it roughly square.
//!
//! A fold may cut a row run in two. The halves then get a *connector*: a new column run in the
//! margin that crosses just those two. In the graph, one vertex has become a path of three. A
//! cover takes both halves where it took the run, and else the connector, so it grows by exactly
//! one. The answer is therefore that of the folded grid, less the number of connectors.
//!
//! Folding and unfolding are linear in the cells, and `run_cover` does the rest.

mod ribbon;
mod unfold;

use super::run_cover;
use crate::{Control, Error, Grid, Piece, Proof};
use ribbon::{FEWEST_STRIPS, Ribbon};

const MOST_ROWS: usize = 32;

pub(super) fn is_thin(grid: &Grid) -> bool {
    grid.rows().min(grid.cols()) <= MOST_ROWS && grid.rows().max(grid.cols()) > FEWEST_STRIPS * 64
}

pub(super) fn count(grid: &Grid, control: &Control) -> Result<u64, Error> {
    let ribbon = Ribbon::new(grid)?;
    let (runs, crossings) = ribbon.fold(control)?;
    Ok(run_cover::count(&runs, crossings, control)? - ribbon.connectors() as u64)
}

pub(super) fn solve(grid: &Grid, control: &Control) -> Result<(Vec<Piece>, Proof), Error> {
    let ribbon = Ribbon::new(grid)?;
    let (runs, crossings) = ribbon.fold(control)?;
    let solved = run_cover::solve(&runs, crossings, control)?;
    unfold::solution(&ribbon, solved, control)
}
