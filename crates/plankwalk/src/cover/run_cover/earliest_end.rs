//! A first matching: from top to bottom, each row run takes the free column run that ends soonest,
//! since the rows below have the least use for that one.
//!
//! This is the rule of Glover, "Maximum matching in a convex bipartite graph" (1967). It is optimal
//! on discs, bands and staircases, and comes within a few percent on noise.
//!
//! Each column holds the last row of the run that is passing through it. A choice is then the
//! minimum of a stretch of that array, so the pass costs one vector step for every 16 cells of a
//! run. A long run reuses the minimum of each 64 columns that have not changed since the row above.

use crate::cover::runs::Ends;
use crate::grid::plane::Plane;
use crate::grid::rows::Rows;
use crate::runtime::memory;
use crate::{Control, Error};
use fearless_simd::{mask32x16, prelude::*, u32x16};
use std::ops::Range;

const LANES: usize = 16;
/// Stands for the last row of a column whose run is matched.
const TAKEN: u32 = u32::MAX;
/// A run this long has at least two whole words.
const LONG_RUN: usize = 3 * 64;

/// The last row of a column's run in the high half, and the column in the low. The least is best.
type Choice = u64;
/// A choice's column is rotated by this many bits, so that ties do not all go to the leftmost.
/// They fall all along a run, which leaves free columns within reach of every later one.
const SPREAD: u32 = 4;

/// Chooses among `crossings`, and says how many it chose.
#[inline(always)]
pub(super) fn matching(
    simd: impl Simd,
    crossings: &Plane,
    [row_runs, column_runs]: &[Ends; 2],
    control: &Control,
) -> Result<(Plane, usize), Error> {
    let (mut matched, mut size, mut choices) = (crossings.blank()?, 0, Vec::new());
    let tops = column_runs.firsts.transposed(control)?;
    let mut columns = Columns {
        last_rows: memory::filled(crossings.cols() + LANES, TAKEN)?,
        best_of_word: memory::filled(crossings.strip_count(), None)?,
    };
    memory::reserve(&mut choices, crossings.cols())?;
    let (mut cells, mut tops) = (Rows::new(crossings)?, Rows::new(&tops)?);
    let (mut firsts, mut lasts) = (Rows::new(&row_runs.firsts)?, Rows::new(&row_runs.lasts)?);
    for row in 0..crossings.rows() {
        if row % 256 == 0 {
            control.report("matching", 0.0)?;
        }
        // Each row prefetches its share of the next band's column ends.
        let share = crossings.strip_count();
        for word in ((row + 64) * share..(row + 65) * share).step_by(8) {
            memory::prefetch(column_runs.lasts.padded_words(), word);
        }
        for &col in tops.cols(simd, row) {
            *columns.last_row_mut(col as usize) =
                column_runs.lasts.next_in(col as usize, row) as u32;
        }
        let cells = cells.words(simd, row);
        choices.clear();
        for (&first, &last) in firsts.cols(simd, row).iter().zip(lasts.cols(simd, row)) {
            choices.push(columns.choose(simd, cells, first as usize..last as usize + 1));
        }
        // Runs of one row share no column, so the taken ones can be marked once all have chosen.
        // Marking each at once would make the next run's vector load wait for the store.
        for &choice in &choices {
            let (col, free) = (
                (choice as u32).rotate_left(SPREAD) as usize,
                (choice >> 32) as u32 != TAKEN,
            );
            *columns.last_row_mut(col) |= u32::from(free).wrapping_neg();
            matched.set_if(free, row, col);
            size += usize::from(free);
        }
    }
    Ok((matched, size))
}

/// The column runs that pass through the current row.
struct Columns {
    last_rows: Vec<u32>,
    best_of_word: Vec<Option<Choice>>,
}

impl Columns {
    #[inline(always)]
    fn last_row_mut(&mut self, col: usize) -> &mut u32 {
        self.best_of_word[col / 64] = None;
        &mut self.last_rows[col]
    }

    #[inline(always)]
    fn choose(&mut self, simd: impl Simd, cells: &[u64], cols: Range<usize>) -> Choice {
        if cols.len() < LONG_RUN {
            return soonest(simd, &self.last_rows, cells, cols);
        }
        let mut best = Choice::MAX;
        for word in cols.start / 64..cols.end.div_ceil(64) {
            let part = cols.start.max(word * 64)..cols.end.min(word * 64 + 64);
            let is_whole = part.len() == 64 && cells[word] == u64::MAX;
            let choice = match self.best_of_word[word] {
                Some(known) if is_whole => known,
                _ => soonest(simd, &self.last_rows, cells, part),
            };
            if is_whole {
                self.best_of_word[word] = Some(choice);
            }
            best = best.min(choice);
        }
        best
    }
}

/// The crossing in `cols` whose column run ends soonest.
#[inline(always)]
fn soonest(simd: impl Simd, last_rows: &[u32], cells: &[u64], cols: Range<usize>) -> Choice {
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
    Choice::from(last_row) << 32
        | Choice::from((lowest.starts[lane] + lane as u32).rotate_right(SPREAD))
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
