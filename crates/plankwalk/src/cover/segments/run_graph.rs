//! The graph of runs, with no edge stored: a run's neighbours are read off the bit planes.
//!
//! The planes fit in the cache where neighbour lists would not, which makes up for the
//! arithmetic even on short runs. A search keeps a plane of the crossings whose run it has not
//! yet met, with those runs along the rows. Looking along a run then tests one bit of
//! consecutive words, a vector at a time, and meeting a run clears its part of one word.

use super::numbering::{Numbering, runs_at};
use crate::Error;
use crate::bipartite::{Side, upcoming};
use crate::cover::plane::{Plane, bits};
use crate::memory::{self, Buffer};
use fearless_simd::{mask32x16, prelude::*, u64x8};

/// Where a run lies: its row, and the columns of its first and last crossing.
type Span = [u32; 3];

/// The runs of one direction, which lie along the rows of `crossings[0]`.
pub(super) struct RunSide<'a> {
    spans: Buffer<Span>,
    /// The crossings, and the same transposed.
    crossings: [&'a Plane; 2],
    /// The runs of the other direction.
    across: &'a Numbering,
}

impl<'a> RunSide<'a> {
    /// `lasts` holds the last crossing of each of `runs`.
    #[inline(always)]
    pub fn new(
        runs: &Numbering,
        across: &'a Numbering,
        crossings: [&'a Plane; 2],
        lasts: &Plane,
    ) -> Result<Self, Error> {
        let mut spans = Buffer::zeroed(runs.len())?;
        runs.for_each(
            #[inline(always)]
            |run, row, first| {
                spans[run] = [row as u32, first as u32, lasts.next_in(row, first) as u32];
            },
        );
        Ok(Self {
            spans,
            crossings,
            across,
        })
    }

    /// The row of `run` and the column of its first crossing.
    #[inline(always)]
    pub fn start(&self, run: usize) -> (usize, usize) {
        let [row, first, _] = self.span(run);
        (row, first)
    }

    #[inline(always)]
    fn span(&self, run: usize) -> [usize; 3] {
        let [row, first, last] = self.spans[run];
        [row as usize, first as usize, last as usize]
    }

    /// Prefetches for the runs that come next in `queue`, and returns the span of an early one.
    #[inline(always)]
    fn look_ahead(&self, queue: &[u32]) -> Option<[usize; 3]> {
        let (soon, later) = upcoming(queue)?;
        memory::prefetch(&self.spans, later);
        Some(self.span(soon))
    }
}

/// Which of the 64 columns from `start` on lie from `first` to `last`. Some must.
#[inline(always)]
fn within(start: usize, first: usize, last: usize) -> u64 {
    u64::MAX << first.saturating_sub(start) & u64::MAX >> (start + 63).saturating_sub(last)
}

impl Side for RunSide<'_> {
    type Memo = Plane;

    fn len(&self) -> usize {
        self.spans.len()
    }

    #[inline(always)]
    fn append_neighbours(&self, simd: impl Simd, queue: &[u32], found: &mut Vec<u32>) {
        if let Some([row, first, last]) = self.look_ahead(queue) {
            memory::prefetch(self.crossings[0].strip(first / 64), row);
            memory::prefetch(self.crossings[0].strip(last / 64), row);
            let columns = self.across.strip(row / 64);
            for line in 0..4 {
                memory::prefetch(columns, first / 16 * 16 + 4 * line);
            }
        }
        let [row, first, last] = self.span(queue[0] as usize);
        let columns = self.across.strip(row / 64);
        for start in (first / 16..last / 16 + 1).map(|chunk| chunk * 16) {
            let cells = self.crossings[0].word(start / 64, row) >> (start % 64)
                & within(start, first, last)
                & 0xffff;
            let wanted = found.len() + cells.count_ones() as usize;
            let runs = runs_at(simd, &columns[start..], row % 64);
            found.extend_from_slice(
                runs.compress(mask32x16::from_bitmask(simd, cells))
                    .as_slice(),
            );
            found.truncate(wanted);
        }
    }

    fn memo(&self) -> Result<Plane, Error> {
        self.crossings[1].copy()
    }

    #[inline(always)]
    fn append_new_neighbours(
        &self,
        simd: impl Simd,
        queue: &[u32],
        unmet: &mut Plane,
        found: &mut Vec<u32>,
    ) {
        if let Some([row, first, last]) = self.look_ahead(queue) {
            for line in 0..4 {
                memory::prefetch(unmet.strip(row / 64), (first + 8 * line).min(last));
            }
            memory::prefetch(self.across.strip(row / 64), first);
            memory::prefetch(self.across.strip(row / 64), last);
        }
        let [row, first, last] = self.span(queue[0] as usize);
        let (unmet, columns, bit) = (
            unmet.strip_mut(row / 64),
            self.across.strip(row / 64),
            row % 64,
        );
        let mut start = first / 8 * 8;
        while start <= last {
            let mut new = 0;
            for (eighth, words) in unmet[start..(last / 8 * 8 + 8).min(start + 64)]
                .chunks_exact(8)
                .enumerate()
            {
                new |= (u64x8::from_slice(simd, words) & (1 << bit))
                    .simd_ne(0)
                    .to_bitmask()
                    << (eighth * 8);
            }
            for offset in bits(new & within(start, first, last)) {
                let column = columns[start + offset];
                found.push(column.run_at(bit));
                unmet[start + offset] &= !column.bits_of_run_at(bit);
            }
            start += 64;
        }
    }
}
