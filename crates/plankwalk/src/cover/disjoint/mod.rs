//! The fewest planks that share no cell.
//!
//! Start with one plank for each marked cell. A *link* joins two marked cells that follow each
//! other in a run, and each link that is kept merges two planks into one. A horizontal and a
//! vertical link *conflict* if they share a cell, since a plank cannot bend or cross another. So
//! the best links to keep are a largest independent set of a bipartite graph. That is all but a
//! minimum vertex cover, which follows from a maximum matching (König's theorem, 1931).
//!
//! 1. `run_cover` solves the far smaller problem in which planks may overlap.
//! 2. `seats` turns its proof into a matching of links that gives the same bound. Only the planks
//!    that overlapping saves are then left to find, and on a dense grid they are few.
//! 3. `flow` completes the matching. If any cell is optional, `links` does.
//!
//! Memory is O(cells), and so is the time for each phase of the matching. Tested against a plain
//! matching of the same graph.

mod flow;
mod labels;
mod links;
mod push;
mod search;
mod seats;

use super::lines::Lines;
use super::region::Region;
use super::runs::{COLS, ROWS, Runs};
use super::sheet::Sheet;
use super::{planks, run_cover};
use crate::{Control, Error, Piece, Proof};
use flow::Flow;
use seats::Seats;

pub(super) fn count(region: Region, control: &Control) -> Result<u64, Error> {
    let (sheet, matched) = with_overlap(region, control)?;
    fewest(&sheet, matched, control)
}

pub(super) fn solve(region: Region, control: &Control) -> Result<(Vec<Piece>, Proof), Error> {
    let (sheet, matched) = with_overlap(region, control)?;
    let (kept, proof) = best_links(&sheet, matched, control)?;
    let chosen = cells_by_direction(&sheet.marked, &kept)?;
    drop(sheet);
    let planes = |[along, down]: [Lines; 2]| {
        Ok::<_, Error>([along.to_plane()?.transposed(control)?, down.to_plane()?])
    };
    let runs = planes(kept)?.map(|joins| Runs { joins });
    Ok((planks::list(&runs, &planes(chosen)?, control)?, proof))
}

/// The region as a sheet, and a largest set of its marked cells with no two in one run.
fn with_overlap(region: Region, control: &Control) -> Result<(Sheet, Lines), Error> {
    let sheet = Sheet::of_region(&region, control)?;
    let matched = run_cover::matching(&region.runs, region.marked, control)?;
    let matched = Lines::of_plane(sheet.marked.size(), &matched)?;
    Ok((sheet, matched))
}

/// The number of planks. `matched` is a largest set of marked cells with no two in one run.
pub(super) fn fewest(sheet: &Sheet, matched: Lines, control: &Control) -> Result<u64, Error> {
    let bound = matched.count(control);
    for joins in &sheet.joins {
        // The runs of one direction are a cover, and none is smaller than the bound.
        let firsts = joins.map(|index| sheet.marked[index] & !joins[index])?;
        if firsts.count(control) == bound {
            return Ok(bound as u64);
        }
    }
    // Each pair that the matching gains raises the bound by one.
    let seats = Seats::new(sheet, matched, control)?;
    let growth = match &sheet.contested {
        None => Flow::new(seats)?.maximise(control)?,
        Some(contested) => links::growth(sheet, contested, seats, control)?,
    };
    Ok((bound + growth) as u64)
}

/// For each direction, the cells that are in one plank with the cell before them; and the proof.
pub(super) fn best_links(
    sheet: &Sheet,
    matched: Lines,
    control: &Control,
) -> Result<([Lines; 2], Proof), Error> {
    let seats = Seats::new(sheet, matched, control)?;
    if let Some(contested) = &sheet.contested {
        return links::solve(sheet, contested, seats, control);
    }
    let mut flow = Flow::new(seats)?;
    flow.maximise(control)?;
    let (vertical, seats) = flow.into_cut(control)?;
    let [along, down] = &sheet.joins;
    let kept = [
        along.map(|index| along[index] & !(vertical[index] | vertical.before(ROWS, index)))?,
        down.map(|index| down[index] & vertical[index] & vertical.before(COLS, index))?,
    ];
    Ok((kept, Proof::Conflicts(seats.conflicts()?)))
}

/// The marked cells of the horizontal planks and of the vertical ones. A cell that is alone counts
/// as horizontal.
pub(super) fn cells_by_direction(marked: &Lines, kept: &[Lines; 2]) -> Result<[Lines; 2], Error> {
    let vertical = |index| kept[COLS][index] | kept[COLS].after(COLS, index);
    Ok([
        marked.map(|index| marked[index] & !vertical(index))?,
        marked.map(|index| marked[index] & vertical(index))?,
    ])
}
