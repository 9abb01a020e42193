//! A bit plane: one bit for each cell of a grid.
//!
//! A *strip* is 64 columns, a *band* is 64 rows, and a *tile* is the square that they share. The
//! plane is stored strip by strip, each with one word a row. So a pass down a strip reads memory in
//! order and handles 64 columns at once. To work along rows, a solver transposes the plane, or one
//! band of it, and makes the same pass.

use super::bits::count_ones;
use super::transpose::{self, Band};
use crate::runtime::memory::Buffer;
use crate::{Control, Error};
use fearless_simd::dispatch;

/// Planes with fewer words than this are handled on one thread.
pub(crate) const WORDS_WORTH_THREADS: usize = 1 << 16;

/// With 64 words a tile, any word's index fits in 26 bits. Of the grids that may be covered, only
/// a very thin one has more tiles, which are then mostly padding.
const MOST_TILES: u64 = 1 << 20;

/// Words are read this many at a time, so storage runs on this far past the last.
pub(crate) const WINDOW: usize = 16;

/// Both sides are padded with zeroes to whole tiles.
pub(crate) struct Plane {
    rows: usize,
    words: Buffer<u64>,
}

impl Plane {
    pub fn new(rows: usize, cols: usize) -> Result<Self, Error> {
        if rows.div_ceil(64) as u64 * cols.div_ceil(64) as u64 > MOST_TILES {
            return Err(Error::TooLongToCover { rows, cols });
        }
        let rows = rows.next_multiple_of(64);
        Ok(Self {
            rows,
            words: Buffer::zeroed(rows * cols.div_ceil(64) + WINDOW)?,
        })
    }

    /// A plane of `rows × cols` whose words are `word(strip, row)`.
    pub fn from_fn(
        rows: usize,
        cols: usize,
        mut word: impl FnMut(usize, usize) -> u64,
    ) -> Result<Self, Error> {
        let mut plane = Self::new(rows, cols)?;
        for top in (0..rows).step_by(64) {
            for (strip, words) in plane.strips_mut().enumerate() {
                for (row, slot) in (top..rows).zip(&mut words[top..top + 64]) {
                    *slot = word(strip, row);
                }
            }
        }
        Ok(plane)
    }

    /// An empty plane of the same size.
    pub fn blank(&self) -> Result<Self, Error> {
        Self::new(self.rows(), self.cols())
    }

    /// The number of rows, padding included.
    pub fn rows(&self) -> usize {
        self.rows
    }

    /// The number of columns, padding included.
    pub fn cols(&self) -> usize {
        self.strip_count() * 64
    }

    pub fn strip_count(&self) -> usize {
        self.words.len() / self.rows
    }

    pub fn words(&self) -> &[u64] {
        &self.words[..self.words.len() - WINDOW]
    }

    /// The words, and a [`WINDOW`] of zeroes.
    #[inline(always)]
    pub fn padded_words(&self) -> &[u64] {
        &self.words
    }

    #[inline(always)]
    pub fn strip(&self, strip: usize) -> &[u64] {
        &self.words[strip * self.rows..][..self.rows]
    }

    /// The 64 words of one tile.
    #[inline(always)]
    pub fn tile(&self, strip: usize, band: usize) -> &[u64] {
        &self.words[strip * self.rows + band * 64..][..64]
    }

    pub fn strips_mut(&mut self) -> impl Iterator<Item = &mut [u64]> {
        self.words.chunks_exact_mut(self.rows)
    }

    /// The 64 cells of `row` in `strip`; none past the last strip.
    #[inline(always)]
    pub fn word(&self, strip: usize, row: usize) -> u64 {
        self.words
            .get(strip * self.rows + row)
            .copied()
            .unwrap_or(0)
    }

    #[cfg(test)]
    pub fn get(&self, row: usize, col: usize) -> bool {
        self.word(col / 64, row) >> (col % 64) & 1 != 0
    }

    #[inline(always)]
    pub fn set(&mut self, row: usize, col: usize) {
        self.set_if(true, row, col);
    }

    #[inline(always)]
    pub fn set_if(&mut self, condition: bool, row: usize, col: usize) {
        self.words[col / 64 * self.rows + row] |= u64::from(condition) << (col % 64);
    }

    /// The first set column of `row` from `col` on. There must be one.
    #[inline(always)]
    pub fn next_in(&self, row: usize, col: usize) -> usize {
        let mut strip = col / 64;
        let mut word = self.words[strip * self.rows + row] & u64::MAX << (col % 64);
        while word == 0 {
            strip += 1;
            word = self.words[strip * self.rows + row];
        }
        strip * 64 + word.trailing_zeros() as usize
    }

    pub fn count(&self, control: &Control) -> usize {
        dispatch!(control.simd(), _simd => count_ones(&self.words))
    }

    /// Replaces each word with `combine(word, the word of other)`.
    pub fn merge(&mut self, other: &Self, combine: impl Fn(u64, u64) -> u64) {
        for (word, &other) in self.words.iter_mut().zip(other.words()) {
            *word = combine(*word, other);
        }
    }

    /// `control`, on one thread if this plane is small.
    pub fn workers<'a>(&self, control: &Control<'a>) -> Control<'a> {
        control.threaded_if(self.words.len() >= WORDS_WORTH_THREADS)
    }

    /// A plane of this size whose strips `fill(strip, words)` writes, on several threads.
    pub fn map_strips(
        &self,
        control: &Control,
        fill: impl Fn(usize, &mut [u64]) + Sync,
    ) -> Result<Self, Error> {
        let mut result = self.blank()?;
        self.workers(control)
            .map(result.strips_mut().enumerate(), |(strip, words)| {
                fill(strip, words)
            });
        Ok(result)
    }

    pub fn transposed(&self, control: &Control) -> Result<Self, Error> {
        self.map_transposed(control, |_| ())
    }

    /// The transposed plane, each strip of which `change` is given while it is in the cache.
    pub fn map_transposed(
        &self,
        control: &Control,
        change: impl Fn(&mut [u64]) + Sync,
    ) -> Result<Self, Error> {
        let mut result = Self::new(self.cols(), self.rows())?;
        self.workers(control)
            .map(result.strips_mut().enumerate(), |(band, words)| {
                self.read_band(band, words, control);
                change(words);
            });
        Ok(result)
    }

    /// Writes strip number `band` of the transposed plane to `target`, which holds zeroes.
    pub fn read_band(&self, band: usize, target: &mut [u64], control: &Control) {
        let tiles = (0..self.strip_count()).map(|strip| self.tile(strip, band));
        transpose::read(&tiles.collect::<Vec<_>>(), target, control);
    }

    /// Each band of 64 rows, to be read and written as a strip of the transposed plane.
    pub fn bands_mut(&mut self) -> Vec<Band<'_>> {
        let mut bands: Vec<_> = (0..self.rows / 64).map(|_| Band::default()).collect();
        for strip in self.strips_mut() {
            for (band, tile) in bands.iter_mut().zip(strip.chunks_exact_mut(64)) {
                band.tiles.push(tile);
            }
        }
        bands
    }
}
