//! The fewest disjoint rectangles.
//!
//! Every reflex corner needs a cut. A *chord*, which joins two reflex corners along a grid line,
//! serves both with one, so the best partition cuts a largest set of chords that do not touch.
//! Chords are runs of grid points, so that set is what is left of a
//! minimum cover of their crossings. Point `row, col` is the top left corner of that cell.

use super::plane::Plane;
use super::region::Region;
use super::rows;
use super::runs::Runs;
use super::segments::{self, COLS, ROWS};
use crate::{Control, Error, Piece, Proof, memory};

pub(super) fn solve(region: Region, control: &Control) -> Result<(Vec<Piece>, Proof), Error> {
    let (to_left, to_above) = region.joins(control)?;
    let chords = [
        vertical_chords(
            &to_above.transposed(control)?,
            &region.runs[ROWS].joins,
            control,
        )?,
        vertical_chords(&to_left, to_above, control)?,
    ];
    let mut crossings = chords[ROWS].joined_cells(control)?.transposed(control)?;
    crossings.merge(
        &chords[COLS].joined_cells(control)?,
        |horizontal, vertical| horizontal & vertical,
    );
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

/// The chords that run down the plane, as runs of grid points.
///
/// A vertical grid line is inside a shape where it parts two joined cells. At either end of
/// such a stretch, the four cells around the point have two joins at a reflex corner, one of
/// them vertical; a straight wall has no vertical join, and the interior has two.
fn vertical_chords(to_left: &Plane, to_above: &Plane, control: &Control) -> Result<Runs, Error> {
    let reflex = to_left.map_strips(control, |strip, reflex| {
        let parted = to_left.strip(strip);
        for row in 1..reflex.len() {
            let right = to_above.word(strip, row);
            let left = right << 1
                | strip
                    .checked_sub(1)
                    .map_or(0, |before| to_above.word(before, row) >> 63);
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
    let ends = row_runs.ends(&region.marked.transposed(control)?, control)?;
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
