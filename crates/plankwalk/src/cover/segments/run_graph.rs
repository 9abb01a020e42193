//! The graph of runs, with no edge stored: a run's neighbours are read off the bit planes.
//!
//! The planes fit in the cache where neighbour lists would not, which makes up for the
//! arithmetic even on short runs. A run is looked at in the other direction's planes, where it
//! is one bit of consecutive words, so a vector tests eight of its cells. A search keeps its own
//! plane of the crossings whose run it has not yet met, and meeting one clears its part of a word.

use super::numbering::{Numbering, WINDOW, runs_at};
use crate::Error;
use crate::bipartite::{Side, upcoming};
use crate::cover::plane::{Plane, bits};
use crate::memory::{self, Buffer};
use bytemuck::{Pod, Zeroable};
use fearless_simd::{mask32x16, prelude::*, u64x8};

/// Where a run lies in the other direction's planes, from its first crossing to its last.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
struct Span {
    first_word: u32,
    /// 64 × the words after the first, plus the bit. A plane has at most 2²⁶ words.
    extent_and_bit: u32,
}

impl Span {
    /// The first word, the number of words, and the bit.
    #[inline(always)]
    fn unpack(self) -> (usize, usize, usize) {
        let packed = self.extent_and_bit as usize;
        (self.first_word as usize, packed / 64 + 1, packed % 64)
    }
}

/// The runs of one direction.
pub(super) struct RunSide<'a> {
    spans: Buffer<Span>,
    /// The runs of the other direction.
    across: &'a Numbering,
    /// The crossings, laid out as `across` is.
    crossings: Buffer<u64>,
}

impl<'a> RunSide<'a> {
    /// `lasts` holds the last crossing of each of `runs`, and `crossings` is transposed from it.
    #[inline(always)]
    pub fn new(
        runs: &Numbering,
        lasts: &Plane,
        across: &'a Numbering,
        crossings: &Plane,
    ) -> Result<Self, Error> {
        let mut spans = Buffer::zeroed(runs.len())?;
        runs.for_each(
            #[inline(always)]
            |run, row, first| {
                spans[run] = Span {
                    first_word: (row / 64 * across.rows() + first) as u32,
                    extent_and_bit: ((lasts.next_in(row, first) - first) * 64 + row % 64) as u32,
                };
            },
        );
        Ok(Self {
            spans,
            across,
            crossings: padded(crossings.words(), WINDOW)?,
        })
    }

    /// The line that `run` lies in, and where along it its first crossing is.
    #[inline(always)]
    pub fn start(&self, run: usize) -> (usize, usize) {
        let (span, rows) = (self.spans[run], self.across.rows() as u32);
        let line = span.first_word / rows * 64 + span.extent_and_bit % 64;
        (line as usize, (span.first_word % rows) as usize)
    }

    /// Prefetches for the runs that come next in `queue`, which will read these `words`.
    #[inline(always)]
    fn look_ahead(&self, queue: &[u32], words: &[u64]) {
        if let Some((soon, later)) = upcoming(queue) {
            memory::prefetch(&self.spans, later);
            let (first, length, _) = self.spans[soon].unpack();
            for word in [first, first + 8, first + 16] {
                memory::prefetch(words, word);
            }
            for word in [first, first + length / 2] {
                memory::prefetch(self.across.words(), word);
            }
        }
    }
}

fn padded(words: &[u64], padding: usize) -> Result<Buffer<u64>, Error> {
    let mut copy = Buffer::zeroed(words.len() + padding)?;
    copy[..words.len()].copy_from_slice(words);
    Ok(copy)
}

/// Which of the first `WINDOW` of `words`, and no more than `count`, have `bit` set.
#[inline(always)]
fn with_bit(simd: impl Simd, words: &[u64], count: usize, bit: usize) -> u64 {
    let mut found = 0;
    for (index, words) in words[..WINDOW].chunks_exact(8).enumerate() {
        found |= (u64x8::from_slice(simd, words) & (1 << bit))
            .simd_ne(0)
            .to_bitmask()
            << (index * 8);
    }
    found & !(u64::MAX << count.min(WINDOW))
}

impl Side for RunSide<'_> {
    type Memo = Buffer<u64>;

    fn len(&self) -> usize {
        self.spans.len()
    }

    #[inline(always)]
    fn append_neighbours(&self, simd: impl Simd, queue: &[u32], found: &mut Vec<u32>) {
        self.look_ahead(queue, &self.crossings);
        let (mut start, length, bit) = self.spans[queue[0] as usize].unpack();
        let end = start + length;
        while start < end {
            let cells = with_bit(simd, &self.crossings[start..], end - start, bit);
            let wanted = found.len() + cells.count_ones() as usize;
            let runs = runs_at(simd, &self.across.words()[start..], bit);
            found.extend_from_slice(
                runs.compress(mask32x16::from_bitmask(simd, cells))
                    .as_slice(),
            );
            found.truncate(wanted);
            start += WINDOW;
        }
    }

    fn memo(&self) -> Result<Self::Memo, Error> {
        padded(&self.crossings, 0)
    }

    #[inline(always)]
    fn append_new_neighbours(
        &self,
        simd: impl Simd,
        queue: &[u32],
        unmet: &mut Self::Memo,
        found: &mut Vec<u32>,
    ) {
        self.look_ahead(queue, unmet);
        let (mut start, length, bit) = self.spans[queue[0] as usize].unpack();
        let end = start + length;
        while start < end {
            let unmet = &mut unmet[start..start + WINDOW];
            let numbers = &self.across.words()[start..start + WINDOW];
            for offset in bits(with_bit(simd, unmet, end - start, bit)) {
                let word = numbers[offset % WINDOW];
                found.push(word.run_at(bit));
                unmet[offset % WINDOW] &= !word.bits_of_run_at(bit);
            }
            start += WINDOW;
        }
    }
}
