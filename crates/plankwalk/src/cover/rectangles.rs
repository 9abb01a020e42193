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

mod chords;

use super::region::Region;
use super::run_cover;
use super::runs::{COLS, Cells, ROWS, Runs};
use crate::grid::rows;
use crate::runtime::memory;
use crate::{Control, Error, Piece, Proof};
use chords::Chords;

/// Counts without cutting: the rectangles that one cut from each reflex corner would make, less one
/// for each chord that is kept.
pub(super) fn count(region: Region, control: &Control) -> Result<u64, Error> {
    let chords = Chords::new(&region.runs, control)?;
    // Cells − joins + points inside four cells is the shapes less their holes (Euler's formula),
    // and a cut from each reflex corner adds one. So count the points inside three or four.
    let joins = region.runs[ROWS].joins.count(control) + region.runs[COLS].joins.count(control);
    let without_chords = region.marked.count(control) + chords.inner_points - joins;
    drop(region);
    let (crossings, chords) = (chords.crossings(control)?, chords.runs);
    let dropped = run_cover::count(&chords, crossings, control)?;
    let chord_count = chords[ROWS].longer_than_one(control) + chords[COLS].longer_than_one(control);
    Ok(without_chords as u64 + dropped - chord_count as u64)
}

pub(super) fn solve(region: Region, control: &Control) -> Result<(Vec<Piece>, Proof), Error> {
    let chords = Chords::new(&region.runs, control)?;
    let (crossings, chords) = (chords.crossings(control)?, chords.runs);
    let solved = run_cover::solve(&chords, crossings, control)?;

    // Only the kept vertical chords need cutting; those that `run_cover` chose are the dropped ones.
    // Stacking the row runs then ends a piece exactly where its width changes. That is one
    // horizontal cut from each reflex corner that is left, and along a kept chord two of them coincide.
    let uncut = region.marked.map_strips(control, |strip, uncut| {
        region.runs[ROWS].joins.read_band(strip, uncut, control);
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

#[cfg(test)]
mod tests {
    use crate::{Control, Grid, Kind, cover, verify};

    /// Defects give such patterns a few very long chords, and free vertices that wander far.
    #[test]
    fn patterns_with_defects_are_proved_smallest() {
        let holes: [fn(usize, usize) -> bool; 2] = [
            |row, col| row % 3 == 1 && col % 3 == 1,
            |row, col| (row + 2 * col) % 5 == 0,
        ];
        let mut rng = fastrand::Rng::with_seed(1);
        for is_hole in holes {
            for (rows, cols) in [(63, 129), (128, 64), (193, 256)] {
                let grid = Grid::from_fn(rows, cols, |row, col| {
                    is_hole(row, col) == (rng.u32(..200) == 0)
                });
                let grid = grid.unwrap();
                for control in Control::each_simd_level() {
                    for kind in [Kind::Planks, Kind::Rectangles] {
                        let cover = cover::solve(&grid, kind, &control).unwrap();
                        verify::cover(&grid, &cover, &control).unwrap();
                        assert_eq!(cover::count(&grid, kind, &control), Ok(cover.count()));
                    }
                }
            }
        }
    }
}
