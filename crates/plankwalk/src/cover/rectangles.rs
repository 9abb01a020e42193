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
//! rectangle may hold both. Tested against a plain search for chords, and by the proof.

use super::fewest_runs;
use super::lines::{self, Lines, along};
use super::runs::{COLS, ROWS};
use super::sheet::Sheet;
use crate::runtime::memory;
use crate::{Control, Error, Piece, Proof};

/// Counts without cutting: the rectangles that one cut from each reflex corner would make, less one
/// for each chord that is kept.
pub(super) fn count(sheet: Sheet, control: &Control) -> Result<u64, Error> {
    // Cells − joins + points inside four cells is the shapes less their holes (Euler's formula),
    // and a cut from each reflex corner adds one. So count the points inside three or four.
    let inner = at_points(&sheet).map(|((down, up), (right, left))| (down | up) & (right | left));
    let joins = sheet.joins[ROWS].count(control) + sheet.joins[COLS].count(control);
    let without_chords = sheet.marked.count(control) + lines::count(inner, control) - joins;
    let (chords, crossings) = Chords::of(&sheet, control)?.with_crossings();
    drop(sheet);
    // No chord lies in the first row, or ends there.
    let (first, starts) = (crossings.stride, |(joins, before): (u64, u64)| {
        joins & !before
    });
    let all = lines::count(chords[ROWS].pairs(ROWS, first).map(starts), control)
        + lines::count(chords[COLS].pairs(COLS, first).map(starts), control);
    let dropped = fewest_runs::count(chords, crossings, control)?;
    Ok(without_chords as u64 + dropped - all as u64)
}

pub(super) fn solve(sheet: &Sheet, control: &Control) -> Result<(Vec<Piece>, Proof), Error> {
    let (chords, crossings) = Chords::of(sheet, control)?.with_crossings();
    let (matched, dropped) = fewest_runs::solve(&chords, &crossings, control)?;
    control.report("choosing pieces", 0.0)?;
    // Only the kept vertical chords need cutting. Stacking the row runs then ends a piece exactly
    // where its width changes. That is one horizontal cut from each reflex corner that is left, and
    // along a kept chord two of them coincide.
    let kept = dropped.update(|index, dropped| chords[COLS][index] & !dropped);
    // A stretch of chord is stored at its lower point, one row below the cells that it parts.
    let uncut = crossings.update(|index, _| sheet.joins[ROWS][index] & !kept.after(COLS, index));
    let pieces = stack_row_runs(sheet, &uncut, control)?;
    Ok((pieces, Proof::Crossings(matched.list(control)?)))
}

/// For the points below the first row, which of their four grid lines are inside a shape: the ones
/// that go down and up, and right and left. A line is if the cells on its two sides are joined.
#[inline(always)]
fn at_points(sheet: &Sheet) -> impl Iterator<Item = ((u64, u64), (u64, u64))> {
    let ([to_left, to_above], first) = (&sheet.joins, sheet.marked.stride);
    to_left.pairs(COLS, first).zip(to_above.pairs(ROWS, first))
}

pub(crate) struct Chords {
    pub reflex: Lines,
    /// For each direction, the points that are on one chord with the point before them.
    pub joins: [Lines; 2],
}

impl Chords {
    /// At a reflex corner, just one vertical and one horizontal line are inside the shape.
    pub fn of(sheet: &Sheet, control: &Control) -> Result<Self, Error> {
        let corners =
            at_points(sheet).map(|((down, up), (right, left))| (down ^ up) & (right ^ left));
        let reflex = sheet.marked.like(sheet.marked.stride, corners)?;
        let workers = reflex.workers(control);
        let joins = workers.both([ROWS, COLS], |direction| {
            let lines = match direction {
                ROWS => lines_inside::<ROWS>(sheet, &reflex)?,
                _ => lines_inside::<COLS>(sheet, &reflex)?,
            };
            Ok(reflex.between(direction, lines))
        })?;
        Ok(Self { reflex, joins })
    }

    /// The joins, and the points that lie on a chord of each direction.
    fn with_crossings(self) -> ([Lines; 2], Lines) {
        let [level, upright] = &self.joins;
        let crossings = self.reflex.update(|index, _| {
            (level[index] | level.after(ROWS, index))
                & (upright[index] | upright.after(COLS, index))
        });
        (self.joins, crossings)
    }
}

/// The stretches of grid line that a chord may use. A line starts at a reflex corner. It goes on
/// through another point if the cells on one side are joined, for at a point that is no corner those
/// on the other side then are too.
fn lines_inside<const DIRECTION: usize>(sheet: &Sheet, reflex: &Lines) -> Result<Lines, Error> {
    let first = reflex.stride;
    let [reflex_before, along, across] =
        [reflex, &sheet.joins[DIRECTION], &sheet.joins[1 - DIRECTION]]
            .map(|lines| lines.pairs(DIRECTION, first).map(|(_, before)| before));
    let inside = reflex_before.zip(along).zip(across);
    reflex.like(
        first,
        inside.map(|((reflex, along), across)| across & (reflex | along)),
    )
}

/// Merges each row run with the one above it if they are joined and span the same columns.
pub(crate) fn stack_row_runs(
    sheet: &Sheet,
    joins: &Lines,
    control: &Control,
) -> Result<Vec<Piece>, Error> {
    let Sheet { marked, .. } = sheet;
    // The cells that show a run to be unlike the one above it. Such a run is the top of a piece.
    let unlike = marked.map(|index| {
        let above = index.wrapping_sub(marked.stride);
        match sheet.joins[COLS][index] {
            0 => marked[index],
            joined => {
                let edges_differ = joins[index] ^ joins[above]
                    | joins.after(ROWS, index) ^ joins.after(ROWS, above);
                marked[index] & (!joined | edges_differ)
            }
        }
    })?;
    let top_lefts = unlike.backwards(joins, ROWS)?;
    let top_lefts = top_lefts.update(|index, top| top & !joins[index]);
    let top_rights = unlike.onwards(joins, ROWS)?;
    let top_rights = top_rights.update(|index, top| top & !joins.after(ROWS, index));
    let left_edges = unlike.update(|index, _| marked[index] & !joins[index] & !top_lefts[index]);
    let mut pieces = memory::with_capacity(top_lefts.count(control))?;
    along(&top_lefts, &top_rights, |mut piece| {
        while left_edges.has((piece.row + piece.height) as usize, piece.col as usize) {
            piece.height += 1;
        }
        pieces.push(piece);
    });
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
