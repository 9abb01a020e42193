//! The graph of runs, with no edge stored: a run's neighbours are read off the bit planes. The
//! planes fit in the cache where neighbour lists would not, which makes up for the arithmetic.
//!
//! In the planes of the other direction, a run is the same bit of consecutive words. So one vector
//! tests eight of its cells for crossings, and `numbering` says which run passes through each.
//! Listing the neighbours of a run takes time in proportion to its length.

use super::numbering::{Numbering, runs_at};
use super::unmet::{Spares, Unmet, with_bit};
use crate::Error;
use crate::bipartite::{Side, upcoming};
use crate::grid::bits::count_ones;
use crate::grid::plane::{Plane, WINDOW};
use crate::runtime::memory::{self, Buffer};
use bytemuck::{Pod, Zeroable};
use fearless_simd::{mask32x16, prelude::*};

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
    crossings: Plane,
    /// Whether every cell of every span is a crossing, so that none need be looked up.
    solid: bool,
    spares: Spares,
}

impl<'a> RunSide<'a> {
    /// `lasts` holds the last crossing of each of `runs`, and `crossings` is transposed from it.
    #[inline(always)]
    pub fn new(
        runs: &Numbering,
        lasts: &Plane,
        across: &'a Numbering,
        crossings: Plane,
        spares: Spares,
    ) -> Result<Self, Error> {
        let mut spans = Buffer::zeroed(runs.len())?;
        let mut cells = 0;
        for &(band, strip) in &runs.tiles {
            let tile = runs.tile(strip, band).iter().zip(lasts.tile(strip, band));
            let (left, line) = (strip * 64, band * across.rows());
            for (row, (word, &last_cells)) in tile.enumerate() {
                for (run, bit) in word.starts() {
                    let extent = match last_cells >> bit {
                        0 => lasts.next_in(band * 64 + row, left + 64) - left - bit,
                        ahead => ahead.trailing_zeros() as usize,
                    };
                    cells += extent + 1;
                    spans[run] = Span {
                        first_word: (line + left + bit) as u32,
                        extent_and_bit: (extent * 64 + row) as u32,
                    };
                }
            }
        }
        Ok(Self {
            spans,
            across,
            solid: cells == count_ones(crossings.words()),
            crossings,
            spares,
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
    fn look_ahead(&self, queue: &[u32], words: &[impl Sized]) {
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

impl Side for RunSide<'_> {
    type Memo = Unmet;

    fn len(&self) -> usize {
        self.spans.len()
    }

    #[inline(always)]
    fn append_neighbours(&self, simd: impl Simd, queue: &[u32], found: &mut Vec<u32>) {
        let crossings = self.crossings.padded_words();
        let (mut start, length, bit) = self.spans[queue[0] as usize].unpack();
        let end = start + length;
        if self.solid {
            self.look_ahead(queue, self.across.words());
            let wanted = found.len() + length;
            for start in (start..end).step_by(WINDOW) {
                found.extend_from_slice(
                    runs_at(simd, &self.across.words()[start..], bit).as_slice(),
                );
            }
            return found.truncate(wanted);
        }
        self.look_ahead(queue, crossings);
        while start < end {
            let cells = with_bit(simd, &crossings[start..], end - start, bit);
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
        Unmet::new(&self.crossings, &self.spares)
    }

    #[inline(always)]
    fn append_new_neighbours(
        &self,
        simd: impl Simd,
        queue: &[u32],
        unmet: &mut Self::Memo,
        found: &mut Vec<u32>,
    ) {
        self.look_ahead(queue, unmet.words());
        let (start, length, bit) = self.spans[queue[0] as usize].unpack();
        let span = start..start + length;
        unmet.meet(simd, (span, bit), self.across.words(), found);
    }
}
