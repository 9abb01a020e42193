//! The fewest disjoint rectangles.
//!
//! Every reflex corner needs a cut. A *chord*, which joins two reflex corners along a grid line,
//! serves both with one, so the best partition cuts a largest set of chords that do not touch.
//! Chords are runs of grid points, so that set is what is left of a
//! minimum cover of their crossings. Point `row, col` is the top left corner of that cell.

use super::region::Region;
use super::runs::{Cells, Runs};
use super::segments::{self, COLS, ROWS};
use crate::grid::plane::Plane;
use crate::grid::rows;
use crate::runtime::memory;
use crate::{Control, Error, Piece, Proof};

/// Counts without cutting. A quarter of the convex corners and three quarters of the reflex ones
/// is the count with no chord, and each chord that is cut saves one.
pub(super) fn count(region: Region, control: &Control) -> Result<u64, Error> {
    let (to_left, to_above) = region.joins(control)?;
    let (chords, crossings) = chords_and_crossings(&region, &to_left, control)?;
    // By Euler's formula, that sum is the cells, less the joins, plus the points amid three or
    // four cells, which are those with a join of each direction around them.
    let inner_points = to_left.map_strips(control, |strip, inner| {
        let parted = to_left.strip(strip);
        for row in 1..inner.len() {
            let (left, right) = beside_points(to_above, strip, row);
            inner[row] = (parted[row - 1] | parted[row]) & (left | right);
        }
    })?;
    let without_chords = region.marked.count(control) + inner_points.count(control)
        - (to_left.count(control) + to_above.count(control));
    drop((to_left, inner_points));
    let dropped = segments::count(&chords, crossings, control)?;
    let chord_count = chords[ROWS].longer_than_one(control) + chords[COLS].longer_than_one(control);
    Ok(without_chords as u64 + dropped - chord_count as u64)
}

pub(super) fn solve(region: Region, control: &Control) -> Result<(Vec<Piece>, Proof), Error> {
    let (to_left, _) = region.joins(control)?;
    let (chords, crossings) = chords_and_crossings(&region, &to_left, control)?;
    let solved = segments::solve(&chords, crossings, control)?;

    // Only the vertical chords need cutting: stacking the row runs makes every horizontal cut.
    let uncut = to_left.map_strips(control, |strip, uncut| {
        uncut.copy_from_slice(to_left.strip(strip));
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
    let pieces = stack_row_runs(
        &region,
        Runs {
            joins: uncut.transposed(control)?,
        },
        control,
    )?;
    Ok((
        pieces,
        Proof::Crossings(rows::list(&solved.matched, control)?),
    ))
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
/// A vertical grid line is inside a shape where it parts two joined cells. At either end of
/// such a stretch, the four cells around the point have two joins at a reflex corner, one of
/// them vertical; a straight wall has no vertical join, and the interior has two.
fn vertical_chords(to_left: &Plane, to_above: &Plane, control: &Control) -> Result<Runs, Error> {
    let reflex = to_left.map_strips(control, |strip, reflex| {
        let parted = to_left.strip(strip);
        for row in 1..reflex.len() {
            let (left, right) = beside_points(to_above, strip, row);
            reflex[row] = (parted[row - 1] ^ parted[row]) & (left ^ right);
        }
    })?;
    let inside = to_left.map_strips(control, |strip, inside| {
        let parted = to_left.strip(strip);
        for row in 1..inside.len() {
            // A line goes on through a point only if it starts there or the point is interior.
            let goes_on = reflex.word(strip, row - 1) | to_above.word(strip, row - 1);
            inside[row] = parted[row - 1] & goes_on;
        }
    })?;
    Runs { joins: inside }.between(&reflex, &reflex, control)
}

/// Merges each row run with the one above it if they are joined and span the same columns.
fn stack_row_runs(region: &Region, row_runs: Runs, control: &Control) -> Result<Vec<Piece>, Error> {
    let ends = row_runs.ends(Cells::Transposed(&region.marked), control)?;
    let mut pieces: Vec<Piece> = memory::with_capacity(ends.firsts.count(control))?;
    let mut latest_at = vec![usize::MAX; region.cols];
    ends.for_each(control, |row, col, width| {
        let latest = &mut latest_at[col as usize];
        let joined = region.runs[COLS].joins.get(row as usize, col as usize);
        match pieces.get_mut(*latest) {
            Some(above) if joined && above.row + above.height == row && above.width == width => {
                above.height += 1
            }
            _ => {
                *latest = pieces.len();
                pieces.push(Piece {
                    row,
                    col,
                    height: 1,
                    width,
                });
            }
        }
    });
    pieces.shrink_to_fit();
    Ok(pieces)
}
