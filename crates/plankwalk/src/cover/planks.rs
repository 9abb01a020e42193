//! The fewest planks that may overlap: a minimum vertex cover of the graph whose vertices are
//! the runs and whose edges are the marked cells.

use super::region::Region;
use super::runs::{Cells, Runs};
use super::segments::{self, COLS, ROWS};
use crate::grid::plane::Plane;
use crate::grid::rows;
use crate::runtime::memory;
use crate::{Control, Error, Piece, Proof};

pub(super) fn count(region: Region, control: &Control) -> Result<u64, Error> {
    segments::count(&region.runs, region.marked, control)
}

pub(super) fn solve(region: Region, control: &Control) -> Result<(Vec<Piece>, Proof), Error> {
    let solved = segments::solve(&region.runs, region.marked, control)?;
    let pieces = list(&region.runs, &solved.chosen, control)?;
    Ok((pieces, Proof::Cells(rows::list(&solved.matched, control)?)))
}

/// One plank for each run that has cells in `chosen`, from the first of them to the last: the
/// horizontal planks row by row, then the vertical ones column by column.
pub(super) fn list(
    runs: &[Runs; 2],
    chosen: &[Plane; 2],
    control: &Control,
) -> Result<Vec<Piece>, Error> {
    let ends = [
        runs[ROWS].ends(Cells::Aligned(&chosen[ROWS]), control)?,
        runs[COLS].ends(Cells::Aligned(&chosen[COLS]), control)?,
    ];
    let mut pieces = memory::with_capacity(ends[ROWS].count + ends[COLS].count)?;
    ends[ROWS].for_each(control, |row, col, width| {
        pieces.push(Piece {
            row,
            col,
            height: 1,
            width,
        })
    });
    ends[COLS].for_each(control, |col, row, height| {
        pieces.push(Piece {
            row,
            col,
            height,
            width: 1,
        })
    });
    Ok(pieces)
}
