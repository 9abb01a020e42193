//! Every kind of cover on a long, thin grid, which would leave most of each 64 × 64 tile empty.
//!
//! The grid is laid with its long side along the rows, and kept as a `Sheet`, which has no tiles.
//! Only `run_cover` needs them, and `ribbon` folds its problem into a square. All else is linear in
//! the cells. Tested against the plain solvers.

mod planks;
mod rectangles;
mod ribbon;

use super::disjoint;
use super::sheet::Sheet;
use crate::{Control, Error, Kind, Piece, Proof};
use ribbon::{FEWEST_STRIPS, Ribbon};

/// With one more row, the tiles are full.
const MOST_ROWS: usize = 63;

pub(super) fn is_thin((rows, cols): (usize, usize)) -> bool {
    rows.min(cols) <= MOST_ROWS && rows.max(cols) > FEWEST_STRIPS * 64
}

pub(super) fn count(sheet: &Sheet, kind: Kind, control: &Control) -> Result<u64, Error> {
    let ribbon = Ribbon::new(&sheet.joins, &sheet.marked);
    match kind {
        Kind::Planks => ribbon.count(control),
        Kind::DisjointPlanks => disjoint::fewest(sheet, ribbon.solve(control)?.matched()?, control),
        Kind::Rectangles => rectangles::count(sheet, control),
    }
}

/// The answer is for the transpose of the sheet if that was `turned`.
pub(super) fn solve(
    sheet: &Sheet,
    turned: bool,
    kind: Kind,
    control: &Control,
) -> Result<(Vec<Piece>, Proof), Error> {
    let ribbon = Ribbon::new(&sheet.joins, &sheet.marked);
    let (mut pieces, mut proof) = match kind {
        Kind::Planks => {
            let solved = ribbon.solve(control)?;
            let chosen = solved.chosen(&sheet.marked, control)?;
            let pieces = planks::list(&sheet.joins, &chosen, turned, control)?;
            (pieces, Proof::Cells(solved.matched()?.list(control)?))
        }
        Kind::DisjointPlanks => {
            let matched = ribbon.solve(control)?.matched()?;
            let (kept, proof) = disjoint::best_links(sheet, matched, control)?;
            let chosen = disjoint::cells_by_direction(&sheet.marked, &kept)?;
            (planks::list(&kept, &chosen, turned, control)?, proof)
        }
        Kind::Rectangles => rectangles::solve(sheet, control)?,
    };
    if turned {
        for piece in &mut pieces {
            *piece = Piece::new(piece.col, piece.row, piece.width, piece.height);
        }
        match &mut proof {
            Proof::Cells(places) | Proof::Crossings(places) => {
                places.iter_mut().for_each(|place| place.reverse())
            }
            // The two links change roles, as well as rows for columns.
            Proof::Conflicts(pairs) => pairs.iter_mut().for_each(|pair| pair.reverse()),
        }
    }
    Ok((pieces, proof))
}
