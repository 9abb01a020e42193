//! The fewest disjoint rectangles.
//!
//! A corner of a shape is *reflex* if three of the four cells around it are inside. No rectangle
//! has such a corner, so each needs a cut. A *chord* is a grid line through the inside from one
//! reflex corner to another, and serves both with one cut. So the best partition cuts along a
//! largest set of chords that do not touch, and then once from each reflex corner that is left. See
//! Eppstein, "Graph-theoretic solutions to computational geometry problems" (2009).
//!
//! Only a horizontal and a vertical chord can touch. A chord is a *run*, an unbroken stretch, of
//! grid points, so `run_cover` finds the fewest chords to drop so that none touch. The matching
//! behind it is the proof: each matched pair of chords touches, so one of the two must go. Besides
//! that matching, the work is O(cells / 64 + runs).
//!
//! Point `row, col` is the top left corner of that cell. Two neighbouring cells are *joined* if one
//! rectangle may hold both. A `Plane` has a bit a cell, in *strips* of 64 columns with a word a
//! row. The planes for `ROWS` are stored transposed, so the code for columns serves rows too.

use super::region::Region;
use super::run_cover;
use super::runs::{COLS, Cells, ROWS, Runs};
use crate::grid::plane::Plane;
use crate::grid::rows;
use crate::runtime::memory;
use crate::{Control, Error, Piece, Proof};

/// Counts without cutting: the rectangles that one cut from each reflex corner would make, less one
/// for each chord that is kept.
pub(super) fn count(region: Region, control: &Control) -> Result<u64, Error> {
    let (to_left, to_above) = region.joins(control)?;
    let (chords, crossings) = chords_and_crossings(&region, &to_left, control)?;
    // Cells − joins + points inside four cells is the shapes less their holes (Euler's formula),
    // and a cut from each reflex corner adds one. So count the *inner* points: those with three or
    // four cells of one shape around them, and so with a join of each direction.
    let inner_points = to_left.map_strips(control, |strip, inner| {
        let joined_across = to_left.strip(strip);
        for row in 1..inner.len() {
            let (left, right) = beside_points(to_above, strip, row);
            inner[row] = (joined_across[row - 1] | joined_across[row]) & (left | right);
        }
    })?;
    let without_chords = region.marked.count(control) + inner_points.count(control)
        - (to_left.count(control) + to_above.count(control));
    drop((to_left, inner_points));
    let dropped = run_cover::count(&chords, crossings, control)?;
    let chord_count = chords[ROWS].longer_than_one(control) + chords[COLS].longer_than_one(control);
    Ok(without_chords as u64 + dropped - chord_count as u64)
}

pub(super) fn solve(region: Region, control: &Control) -> Result<(Vec<Piece>, Proof), Error> {
    let (to_left, _) = region.joins(control)?;
    let (chords, crossings) = chords_and_crossings(&region, &to_left, control)?;
    let solved = run_cover::solve(&chords, crossings, control)?;

    // Only the kept vertical chords need cutting; those that `run_cover` chose are the dropped ones.
    // Stacking the row runs then ends a piece exactly where its width changes. That is one
    // horizontal cut from each reflex corner that is left, and along a kept chord two of them coincide.
    let uncut = to_left.map_strips(control, |strip, uncut| {
        uncut.copy_from_slice(to_left.strip(strip));
        // A stretch of chord is stored at its lower point, one row below the cells that it parts.
        let below = chords[COLS]
            .joins
            .strip(strip)
            .iter()
            .zip(solved.chosen[COLS].strip(strip))
            .skip(1);
        uncut
            .iter_mut()
            .zip(below)
            .for_each(|(join, (chord, dropped))| *join &= !(chord & !dropped));
    })?;
    let joins = uncut.transposed(control)?;
    let pieces = stack_row_runs(&region, Runs { joins }, control)?;
    let crossings = rows::list(&solved.matched, control)?;
    Ok((pieces, Proof::Crossings(crossings)))
}

fn chords_and_crossings(
    region: &Region,
    to_left: &Plane,
    control: &Control,
) -> Result<([Runs; 2], Plane), Error> {
    let to_above = &region.runs[COLS].joins;
    let chords = [
        vertical_chords(
            &to_above.transposed(control)?,
            &region.runs[ROWS].joins,
            control,
        )?,
        vertical_chords(to_left, to_above, control)?,
    ];
    let mut crossings = chords[ROWS].joined_cells(control)?.transposed(control)?;
    crossings.merge(
        &chords[COLS].joined_cells(control)?,
        |horizontal, vertical| horizontal & vertical,
    );
    Ok((chords, crossings))
}

/// The cells of `plane` just left and just right of 64 grid points.
#[inline(always)]
fn beside_points(plane: &Plane, strip: usize, row: usize) -> (u64, u64) {
    let right = plane.word(strip, row);
    let before = strip
        .checked_sub(1)
        .map_or(0, |before| plane.word(before, row));
    (right << 1 | before >> 63, right)
}

/// The chords that run down the plane, as runs of grid points.
///
/// A vertical grid line is inside a shape where the cells on its two sides are joined. Where
/// such a stretch ends, look at the cells left and right of the point. At a straight wall neither
/// is joined to the cell above it, and at a reflex corner exactly one is.
fn vertical_chords(to_left: &Plane, to_above: &Plane, control: &Control) -> Result<Runs, Error> {
    let reflex = to_left.map_strips(control, |strip, reflex| {
        let joined_across = to_left.strip(strip);
        for row in 1..reflex.len() {
            let (left, right) = beside_points(to_above, strip, row);
            reflex[row] = (joined_across[row - 1] ^ joined_across[row]) & (left ^ right);
        }
    })?;
    let inside = to_left.map_strips(control, |strip, inside| {
        let joined_across = to_left.strip(strip);
        for row in 1..inside.len() {
            // A line goes on through a point if it starts there, at a reflex corner, or if the cells
            // right of it are joined, for at a point that is no corner those left of it then are too.
            let goes_on = reflex.word(strip, row - 1) | to_above.word(strip, row - 1);
            inside[row] = joined_across[row - 1] & goes_on;
        }
    })?;
    Runs { joins: inside }.between(&reflex, &reflex, control)
}

/// Merges each row run with the one above it if they are joined and span the same columns.
fn stack_row_runs(region: &Region, row_runs: Runs, control: &Control) -> Result<Vec<Piece>, Error> {
    let ends = row_runs.ends(Cells::Transposed(&region.marked), control)?;
    let mut pieces: Vec<Piece> = memory::with_capacity(ends.firsts.count(control))?;
    // For each column, the latest piece whose left edge is there.
    let mut latest_at = memory::filled(region.cols, usize::MAX)?;
    ends.for_each(control, |row, col, width| {
        let latest = &mut latest_at[col as usize];
        let joined = region.runs[COLS].joins.get(row as usize, col as usize);
        match pieces.get_mut(*latest) {
            Some(above) if joined && above.row + above.height == row && above.width == width => {
                above.height += 1
            }
            _ => {
                *latest = pieces.len();
                pieces.push(Piece::new(row, col, 1, width));
            }
        }
    })?;
    pieces.shrink_to_fit();
    Ok(pieces)
}
