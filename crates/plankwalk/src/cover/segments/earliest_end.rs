//! The first matching: from top to bottom, each row run takes the free column run that ends
//! soonest.
//!
//! This is Glover's rule for convex graphs, so it is optimal on discs, bands and staircases,
//! and it comes within a few percent on noise. Each column holds a key for the run that is
//! passing through it, which makes a choice one vector minimum for every 16 cells.

use crate::cover::plane::Plane;
use crate::cover::runs::Ends;
use crate::{Control, Error};
use fearless_simd::{dispatch, mask32x16, prelude::*, u32x16};

const LANES: usize = 16;
/// The key of a column whose run is matched.
const TAKEN: u32 = u32::MAX;
/// A key is a run's last row times `LANES`. Rows past this one tie, which costs only speed.
const LAST_ROW: usize = (TAKEN as usize / LANES) - 1;

/// Chooses among `crossings`. `column_firsts` is laid out like them, as are `rows`;
/// `column_lasts` is transposed.
pub(super) fn matching(
    crossings: &Plane,
    rows: &Ends,
    column_firsts: &Plane,
    column_lasts: &Plane,
    control: &Control,
) -> Result<Plane, Error> {
    let mut matched = crossings.blank()?;
    let mut keys = vec![TAKEN; crossings.cols() + LANES];
    for row in 0..crossings.rows() {
        if row % 256 == 0 {
            control.report("matching", 0.0)?;
        }
        column_firsts.cols_in(row).for_each(|col| {
            keys[col] = (column_lasts.next_in(col, row).min(LAST_ROW) * LANES) as u32;
        });
        dispatch!(control.simd(), simd => match_row(simd, crossings, rows, row, &mut keys, &mut matched));
    }
    Ok(matched)
}

#[inline(always)]
fn match_row<S: Simd>(
    simd: S,
    crossings: &Plane,
    rows: &Ends,
    row: usize,
    keys: &mut [u32],
    matched: &mut Plane,
) {
    let lanes = u32x16::from_fn(simd, |lane| lane as u32);
    let mut choices = Vec::new();
    for first in rows.firsts.cols_in(row) {
        let end = rows.lasts.next_in(row, first) + 1;
        let (mut best, mut start) = (u64::MAX, first);
        while start < end {
            let inside = crossings.window(row, start) & ((1 << (end - start).min(LANES)) - 1);
            let candidates = u32x16::from_slice(simd, &keys[start..start + LANES]) | lanes;
            let key = mask32x16::from_bitmask(simd, inside)
                .select(candidates, u32x16::splat(simd, TAKEN))
                .reduce_min();
            let (last_row, lane) = (key as usize / LANES, key as usize % LANES);
            best = best.min((last_row as u64) << 32 | (start + lane) as u64);
            start += LANES;
        }
        if (best >> 32) as usize <= LAST_ROW {
            choices.push(best as u32 as usize);
        }
    }
    // Runs of one row share no column. Writing keys later keeps the stores from stalling the loads.
    for col in choices {
        keys[col] = TAKEN;
        matched.set(row, col);
    }
}
