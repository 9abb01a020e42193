//! The first matching: from top to bottom, each row run takes the free column run that ends
//! soonest.
//!
//! This is Glover's rule for convex graphs, so it is optimal on discs, bands and staircases,
//! and it comes within a few percent on noise. Each column holds the last row of the run that
//! is passing through it, which makes a choice one vector minimum for every 16 cells.

use crate::cover::plane::Plane;
use crate::cover::rows::Rows;
use crate::cover::runs::Ends;
use crate::{Control, Error};
use fearless_simd::{mask32x16, prelude::*, u32x16};
use std::ops::Range;

const LANES: usize = 16;
/// Stands for the last row of a column whose run is matched.
const TAKEN: u32 = u32::MAX;

/// Chooses among `crossings`. `column_firsts` is laid out like them, as are `row_runs`;
/// `column_lasts` is transposed.
#[inline(always)]
pub(super) fn matching(
    simd: impl Simd,
    crossings: &Plane,
    row_runs: &Ends,
    (column_firsts, column_lasts): (&Plane, &Plane),
    control: &Control,
) -> Result<Plane, Error> {
    let mut matched = crossings.blank()?;
    let (mut last_rows, mut choices) = (vec![TAKEN; crossings.cols() + LANES], Vec::new());
    let [mut cells, mut firsts, mut lasts, mut tops] =
        [crossings, &row_runs.firsts, &row_runs.lasts, column_firsts].map(Rows::new);
    for row in 0..crossings.rows() {
        if row % 256 == 0 {
            control.report("matching", 0.0)?;
        }
        for &col in tops.cols(simd, row) {
            last_rows[col as usize] = column_lasts.next_in(col as usize, row) as u32;
        }
        let cells = cells.words(simd, row);
        choices.clear();
        for (&first, &last) in firsts.cols(simd, row).iter().zip(lasts.cols(simd, row)) {
            choices.push(soonest(
                simd,
                &last_rows,
                cells,
                first as usize..last as usize + 1,
            ));
        }
        // Runs of one row share no column, so marking can wait; at once it would stall the loads.
        for &(col, free) in &choices {
            last_rows[col] |= u32::from(free).wrapping_neg();
            matched.set_if(free, row, col);
        }
    }
    Ok(matched)
}

/// The crossing in `cols` whose column run ends soonest, and whether that run is free.
#[inline(always)]
fn soonest(simd: impl Simd, last_rows: &[u32], cells: &[u64], cols: Range<usize>) -> (usize, bool) {
    let mut start = cols.start;
    let mut lowest = Lowest {
        last_rows: u32x16::splat(simd, TAKEN),
        starts: u32x16::splat(simd, start as u32),
    };
    while start + 64 <= cols.end {
        let (crossings, last_rows) = (word_from(cells, start), &last_rows[start..start + 64]);
        for offset in (0..64).step_by(LANES) {
            lowest.include(
                simd,
                &last_rows[offset..],
                crossings >> offset,
                start + offset,
            );
        }
        start += 64;
    }
    while start < cols.end {
        let inside = (1 << (cols.end - start).min(LANES)) - 1;
        lowest.include(
            simd,
            &last_rows[start..],
            word_from(cells, start) & inside,
            start,
        );
        start += LANES;
    }
    let last_row = lowest.last_rows.reduce_min();
    let lane = lowest
        .last_rows
        .simd_eq(last_row)
        .to_bitmask()
        .trailing_zeros() as usize
        % LANES;
    (lowest.starts[lane] as usize + lane, last_row != TAKEN)
}

/// The 64 cells from column `start` on.
#[inline(always)]
fn word_from(cells: &[u64], start: usize) -> u64 {
    let pair = u128::from(cells[start / 64 + 1]) << 64 | u128::from(cells[start / 64]);
    (pair >> (start % 64)) as u64
}

/// For each lane, the lowest last row so far, and the column at which its vector started.
struct Lowest<S: Simd> {
    last_rows: u32x16<S>,
    starts: u32x16<S>,
}

impl<S: Simd> Lowest<S> {
    /// Includes those of a vector of columns that have their bit in `crossings`.
    #[inline(always)]
    fn include(&mut self, simd: S, last_rows: &[u32], crossings: u64, start: usize) {
        let candidates = mask32x16::from_bitmask(simd, crossings & 0xffff).select(
            u32x16::from_slice(simd, &last_rows[..LANES]),
            u32x16::splat(simd, TAKEN),
        );
        self.starts = candidates
            .simd_lt(self.last_rows)
            .select(u32x16::splat(simd, start as u32), self.starts);
        self.last_rows = self.last_rows.min(candidates);
    }
}
