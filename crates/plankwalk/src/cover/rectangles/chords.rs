//! Finds a region's chords, and the points where they touch, in O(cells / 64).
//!
//! A vertical grid line is inside a shape where the cells on its two sides are joined. Where such a
//! stretch ends, look at the cells left and right of the point. At a straight wall neither is joined
//! to the cell above it, and at a reflex corner exactly one is.
//!
//! Each strip is finished while it is in the cache, so no step needs a plane of its own. On a small
//! grid the page faults of a new plane cost more than a pass over it. Tested through the
//! rectangles, against a plain search for chords and by the proof that `verify` checks.

use crate::cover::runs::{COLS, ROWS, Runs, joined_in};
use crate::grid::plane::Plane;
use crate::runtime::memory;
use crate::{Control, Error};
use fearless_simd::dispatch;

pub(super) struct Chords {
    /// The chords of each direction, as runs of grid points.
    pub runs: [Runs; 2],
    /// The points with three or four cells of one shape around them.
    pub inner_points: usize,
}

impl Chords {
    pub fn new([rows, cols]: &[Runs; 2], control: &Control) -> Result<Self, Error> {
        let (horizontal, _) = chords_along(&rows.joins, &cols.joins, control)?;
        let (vertical, inner_points) = chords_along(&cols.joins, &rows.joins, control)?;
        Ok(Self {
            runs: [horizontal, vertical],
            inner_points,
        })
    }

    /// The points that lie on a chord of each direction.
    pub fn crossings(&self, control: &Control) -> Result<Plane, Error> {
        let mut crossings = self.runs[COLS].joined_cells(control)?;
        let horizontal = &self.runs[ROWS].joins;
        let bands = crossings.bands_mut().into_iter().enumerate();
        let done = horizontal.workers(control).map(bands, |(strip, mut band)| {
            let mut points = memory::zeroed(horizontal.rows())?;
            band.read(&mut points, control);
            for (points, on_chord) in points.iter_mut().zip(joined_in(horizontal.strip(strip))) {
                *points &= on_chord;
            }
            band.write(&points, false, control);
            Ok(())
        });
        done.into_iter().collect::<Result<(), Error>>()?;
        Ok(crossings)
    }
}

/// The chords that run down the plane `to_above`, and the number of inner points. `to_left` holds
/// the joins of the other direction, and is transposed from it.
fn chords_along(
    to_above: &Plane,
    to_left: &Plane,
    control: &Control,
) -> Result<(Runs, usize), Error> {
    let mut joins = to_above.blank()?;
    let strips = joins.strips_mut().enumerate();
    let inner_points = to_above.workers(control).map(strips, |(strip, lines)| {
        to_left.read_band(strip, lines, control);
        let mut reflex = memory::zeroed(lines.len())?;
        dispatch!(control.simd(), _simd => {
            let inner_points = find_corners(lines, (to_above, strip), &mut reflex);
            keep_chords(lines, to_above.strip(strip), &reflex);
            Ok(inner_points)
        })
    });
    let inner_points = inner_points.into_iter().sum::<Result<_, Error>>()?;
    Ok((Runs { joins }, inner_points))
}

/// Marks a strip's `reflex` corners, and counts its inner points. `lines` holds the cells that are
/// joined to their left neighbour.
#[inline(always)]
fn find_corners(lines: &[u64], (to_above, strip): (&Plane, usize), reflex: &mut [u64]) -> usize {
    let rows = lines.len();
    let (right, reflex) = (&to_above.strip(strip)[..rows], &mut reflex[..rows]);
    let before = &to_above.strip(strip.saturating_sub(1))[..rows];
    let mut inner_points = 0;
    for row in 1..rows {
        let left = right[row] << 1 | before[row] >> 63 & u64::from(strip > 0);
        reflex[row] = (lines[row - 1] ^ lines[row]) & (left ^ right[row]);
        let inner = (lines[row - 1] | lines[row]) & (left | right[row]);
        inner_points += inner.count_ones() as usize;
    }
    inner_points
}

/// Cuts `lines` down to the stretches between two reflex corners, each stored at its lower point.
#[inline(always)]
fn keep_chords(lines: &mut [u64], to_above: &[u64], reflex: &[u64]) {
    let mut falling = 0;
    for ((line, &joined), &reflex) in lines.iter_mut().zip(to_above).zip(reflex) {
        // A line starts at a reflex corner. It goes on through another point if the cells right of
        // it are joined, for at a point that is no corner those left of it then are too.
        (*line, falling) = (falling, *line & (reflex | falling & joined));
    }
    let mut rising = 0;
    for (line, &reflex) in lines.iter_mut().zip(reflex).rev() {
        *line &= rising | reflex;
        rising = *line;
    }
}
