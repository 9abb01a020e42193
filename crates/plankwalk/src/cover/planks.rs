//! The fewest planks that may overlap: a minimum vertex cover of the graph whose vertices are
//! the runs and whose edges are the marked cells.

use super::plane::Plane;
use super::region::Region;
use super::runs::Runs;
use super::segments::{self, COLS, ROWS};
use crate::{Control, Error, Piece, Proof, memory};

pub(super) fn count(region: Region, control: &Control) -> Result<u64, Error> {
    Ok(segments::solve(&region.runs, region.marked, true, control)?.0)
}

pub(super) fn solve(region: Region, control: &Control) -> Result<(Vec<Piece>, Proof), Error> {
    let solved = segments::solve(&region.runs, region.marked, false, control)?
        .1
        .unwrap();
    let pieces = list(&region.runs, &solved.chosen, control)?;
    Ok((pieces, Proof::Cells(solved.matched.list(control)?)))
}

/// One plank for each run that has cells in `chosen`, from the first of them to the last: the
/// horizontal planks row by row, then the vertical ones column by column.
pub(super) fn list(
    runs: &[Runs; 2],
    chosen: &[Plane; 2],
    control: &Control,
) -> Result<Vec<Piece>, Error> {
    let ends = [
        runs[ROWS].ends(&chosen[ROWS], control)?,
        runs[COLS].ends(&chosen[COLS], control)?,
    ];
    let mut pieces =
        memory::with_capacity(ends[ROWS].firsts.count(control) + ends[COLS].firsts.count(control))?;
    ends[ROWS].for_each(|row, first, last| {
        pieces.push(Piece {
            row: row as u32,
            col: first as u32,
            height: 1,
            width: (last + 1 - first) as u32,
        });
    });
    ends[COLS].for_each(|col, first, last| {
        pieces.push(Piece {
            row: first as u32,
            col: col as u32,
            height: (last + 1 - first) as u32,
            width: 1,
        });
    });
    Ok(pieces)
}
