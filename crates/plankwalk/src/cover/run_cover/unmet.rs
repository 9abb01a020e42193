//! The crossings that one search has yet to meet, and how to read a run's cells off a plane.
//!
//! In the planes of the other direction, a run is the same bit of consecutive words. A search needs
//! each neighbour only once, so on meeting a run it clears all that run's crossings in the word at
//! hand. Where runs are long, the first to pass clears the way for dozens beside it. Those then skip
//! the empty stretches by a summary, which has one word for each window of words. Tested against
//! the runs' whole lists of neighbours.

use super::numbering::Word;
use crate::Error;
use crate::grid::bits::ones;
use crate::grid::plane::{Plane, WINDOW};
use crate::runtime::memory::{self, Buffer};
use fearless_simd::{prelude::*, u64x8};
use std::ops::Range;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

/// A run of up to this many cells is quicker to read than to look up in the summary.
const SHORT_RUN: usize = 64;

/// The storage of finished searches. New pages would cost more than a search over long runs does.
#[derive(Clone, Default)]
pub(super) struct Spares(Arc<Mutex<Vec<Buffer<u64>>>>);

impl Spares {
    fn lock(&self) -> MutexGuard<'_, Vec<Buffer<u64>>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

pub(super) struct Unmet {
    words: Buffer<u64>,
    /// For each window of `words`, at least the bits that are set in any of them.
    summary: Vec<u64>,
    spares: Spares,
}

impl Drop for Unmet {
    fn drop(&mut self) {
        if let Ok(nothing) = Buffer::zeroed(0) {
            let words = std::mem::replace(&mut self.words, nothing);
            self.spares.lock().push(words);
        }
    }
}

impl Unmet {
    /// All of `crossings`. The planes that share `spares` must have as many words.
    pub fn new(crossings: &Plane, spares: &Spares) -> Result<Self, Error> {
        let crossings = crossings.padded_words();
        let spare = spares.lock().pop();
        let mut words = spare.map_or_else(|| Buffer::zeroed(crossings.len()), Ok)?;
        words.copy_from_slice(crossings);
        Ok(Self {
            summary: memory::filled(words.len() / WINDOW + WINDOW, u64::MAX)?,
            words,
            spares: spares.clone(),
        })
    }

    #[inline(always)]
    pub fn words(&self) -> &[u64] {
        &self.words
    }

    /// Appends to `found` the unmet runs of `across` that cross `bit` of the words in `span`.
    #[inline(always)]
    pub fn meet(
        &mut self,
        simd: impl Simd,
        (span, bit): (Range<usize>, usize),
        across: &[Word],
        found: &mut Vec<u32>,
    ) {
        if span.len() <= SHORT_RUN {
            let cells = up_to_64_with_bit(simd, &self.words[span.start..], span.len(), bit);
            return self.meet_at(cells, (span.start, bit), across, found);
        }
        let windows = span.start / WINDOW..span.end.div_ceil(WINDOW);
        for first in windows.clone().step_by(64) {
            let occupied =
                up_to_64_with_bit(simd, &self.summary[first..], windows.end - first, bit);
            for offset in ones(occupied) {
                let start = (first + offset) * WINDOW;
                let cells = with_bit(simd, &self.words[start..], span.end - start, bit)
                    & u64::MAX << span.start.saturating_sub(start);
                self.meet_at(cells, (start, bit), across, found);
                let window = self.words[start..start + WINDOW].iter();
                self.summary[first + offset] = window.fold(0, |any, word| any | word);
            }
        }
    }

    #[inline(always)]
    fn meet_at(
        &mut self,
        cells: u64,
        (start, bit): (usize, usize),
        across: &[Word],
        found: &mut Vec<u32>,
    ) {
        for offset in ones(cells) {
            let word = across[start + offset];
            found.push(word.run_at(bit));
            self.words[start + offset] &= !word.bits_of_run_at(bit);
        }
    }
}

/// Which of the first `WINDOW` of `words`, and no more than `count`, have `bit` set.
#[inline(always)]
pub(super) fn with_bit(simd: impl Simd, words: &[u64], count: usize, bit: usize) -> u64 {
    let mut found = 0;
    for (index, words) in words[..WINDOW].chunks_exact(8).enumerate() {
        found |= (u64x8::from_slice(simd, words) & (1 << bit))
            .simd_ne(0)
            .to_bitmask()
            << (index * 8);
    }
    found & !(u64::MAX << count.min(WINDOW))
}

/// [`with_bit`] for 1 to 64 words. One loop over that many bits mispredicts less than four over 16.
#[inline(always)]
fn up_to_64_with_bit(simd: impl Simd, words: &[u64], count: usize, bit: usize) -> u64 {
    let count = count.min(64);
    let mut found = with_bit(simd, words, WINDOW, bit);
    let mut offset = WINDOW;
    while offset < count {
        found |= with_bit(simd, &words[offset..], WINDOW, bit) << offset;
        offset += WINDOW;
    }
    found & u64::MAX >> (64 - count)
}
