//! A first matching: from top to bottom, each row run takes the free column run that ends soonest,
//! since the rows below have the least use for that one.
//!
//! This is the rule of Glover, "Maximum matching in a convex bipartite graph" (1967). It is optimal
//! on discs, bands and staircases, and comes within a few percent on noise.
//!
//! Each column holds the last row of the run that is passing through it. A choice is then the
//! minimum of a stretch of that array, so the pass costs one vector step for every 16 cells of a
//! run. A long run reuses the minimum of each 64 columns that have not changed since the row above.
//! Tested against the rule applied cell by cell.

use crate::cover::runs::Ends;
use crate::grid::plane::Plane;
use crate::grid::rows::Rows;
use crate::runtime::memory;
use crate::{Control, Error};
use fearless_simd::{mask32x16, prelude::*, u32x16};
use std::hint::select_unpredictable;
use std::ops::Range;

const LANES: usize = 16;
/// The key of a column whose run is matched.
const TAKEN: u32 = u32::MAX;
/// A key is a last row, which fits in 26 bits, with this many below it for a place in a word.
const PLACE_BITS: u32 = 6;

/// The last row of a column's run in the high half, and the column in the low. The least is best.
type Choice = u64;
/// Stands for a choice that must be made anew. Mistaking a real one for it only costs that time.
const UNKNOWN: Choice = 0;
/// A choice's column is rotated by this many bits, so that ties between words do not all go to the
/// leftmost. They fall all along a run, which leaves free columns within reach of every later one.
const SPREAD: u32 = 4;

/// Chooses among `crossings`, and says how many it chose.
#[inline(always)]
pub(super) fn matching(
    simd: impl Simd,
    crossings: &Plane,
    [row_runs, column_runs]: &[Ends; 2],
    control: &Control,
) -> Result<(Plane, usize), Error> {
    let (mut matched, mut size, mut choices) =
        (crossings.blank()?, 0, memory::zeroed(crossings.cols())?);
    let tops = column_runs.firsts.transposed(control)?;
    let mut columns = Columns {
        keys: memory::filled(crossings.cols() + LANES, TAKEN)?,
        best_of_word: memory::filled(crossings.strip_count(), UNKNOWN)?,
    };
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
        let bottoms = column_runs.lasts.strip(row / 64);
        for &col in tops.cols(simd, row) {
            let last_row = match bottoms[col as usize] >> (row % 64) {
                0 => column_runs.lasts.next_in(col as usize, row),
                below => row + below.trailing_zeros() as usize,
            };
            *columns.key_mut(col as usize) = (last_row as u32) << PLACE_BITS;
        }
        let cells = cells.words(simd, row);
        let (firsts, lasts) = (firsts.cols(simd, row), lasts.cols(simd, row));
        let choices = &mut choices[..firsts.len()];
        for ((choice, &first), &last) in choices.iter_mut().zip(firsts).zip(lasts) {
            *choice = columns.choose(simd, cells, first as usize..last as usize + 1);
        }
        // Runs of one row share no column, so the taken ones can be marked once all have chosen.
        // Marking each at once would make the next run's vector load wait for the store.
        for &choice in &*choices {
            let free = (choice >> 32) as u32 != TAKEN >> PLACE_BITS;
            // A run that found nothing names no column. It marks the first with nothing instead.
            let col = select_unpredictable(free, (choice as u32).rotate_left(SPREAD), 0) as usize;
            *columns.key_mut(col) |= u32::from(free).wrapping_neg();
            matched.set_if(free, row, col);
            size += usize::from(free);
        }
    }
    Ok((matched, size))
}

/// The column runs that pass through the current row.
struct Columns {
    keys: Vec<u32>,
    /// The best of each 64 columns, if all of them are crossings.
    best_of_word: Vec<Choice>,
}

impl Columns {
    #[inline(always)]
    fn key_mut(&mut self, col: usize) -> &mut u32 {
        self.best_of_word[col / 64] = UNKNOWN;
        &mut self.keys[col]
    }

    #[inline(always)]
    fn choose(&mut self, simd: impl Simd, cells: &[u64], cols: Range<usize>) -> Choice {
        if cols.len() <= 64 {
            return soonest(simd, &self.keys, word_from(cells, cols.start), cols);
        }
        let (first, last) = (cols.start / 64, (cols.end - 1) / 64);
        let (head, tail) = (cols.start..first * 64 + 64, last * 64..cols.end);
        let mut best = soonest(simd, &self.keys, cells[first] >> (cols.start % 64), head)
            .min(soonest(simd, &self.keys, cells[last], tail));
        let between = cells[first + 1..last]
            .iter()
            .zip(&mut self.best_of_word[first + 1..last]);
        for (word, (&crossings, known)) in (first + 1..).zip(between) {
            if crossings == u64::MAX && *known != UNKNOWN {
                best = best.min(*known);
            } else if crossings != 0 {
                let choice = soonest(simd, &self.keys, crossings, word * 64..word * 64 + 64);
                *known = if crossings == u64::MAX {
                    choice
                } else {
                    UNKNOWN
                };
                best = best.min(choice);
            }
        }
        best
    }
}

/// Of 1 to 64 `cols`, the one among `crossings` whose column run ends soonest. The lowest bit of
/// `crossings` is the first column's.
#[inline(always)]
fn soonest(simd: impl Simd, keys: &[u32], crossings: u64, cols: Range<usize>) -> Choice {
    let crossings = crossings & u64::MAX >> (64 - cols.len());
    let mut lowest = candidates(simd, &keys[cols.start..], crossings, 0);
    let mut offset = LANES;
    while offset < cols.len() {
        lowest = lowest.min(candidates(simd, &keys[cols.start..], crossings, offset));
        offset += LANES;
    }
    let key = lowest.reduce_min();
    let col = cols.start as u32 + key % 64;
    Choice::from(key >> PLACE_BITS) << 32 | Choice::from(col.rotate_right(SPREAD))
}

/// A vector of `keys` from `offset` on, each with its place. Those not in `crossings` are `TAKEN`.
#[inline(always)]
fn candidates<S: Simd>(simd: S, keys: &[u32], crossings: u64, offset: usize) -> u32x16<S> {
    let places = u32x16::from_fn(simd, |lane| lane as u32) | offset as u32;
    mask32x16::from_bitmask(simd, crossings >> offset & 0xffff).select(
        u32x16::from_slice(simd, &keys[offset..offset + LANES]) | places,
        u32x16::splat(simd, TAKEN),
    )
}

/// The 64 cells from column `start` on.
#[inline(always)]
fn word_from(cells: &[u64], start: usize) -> u64 {
    let pair = u128::from(cells[start / 64 + 1]) << 64 | u128::from(cells[start / 64]);
    (pair >> (start % 64)) as u64
}
