//! One bit for each cell, stored row by row.
//!
//! A `Plane` pads its rows to a multiple of 64, and this form does not, so it suits a grid of few
//! rows too. Each row ends in at least one spare bit. The rows are thus one string of bits, and no
//! run goes on from one into the next.
//!
//! A `direction` is [`ROWS`], to the right, or [`COLS`], downwards. `joins` are
//! the cells that are in one run with the cell before them. Each operation is O(cells / 64).

use super::runs::{COLS, ROWS};
use crate::grid::bits::ones;
use crate::grid::plane::{Plane, WORDS_WORTH_THREADS};
use crate::runtime::memory::{self, Buffer};
use crate::{Control, Error, Piece};
use fearless_simd::{dispatch, mask8x64, prelude::*, u8x64};
use std::ops::Deref;

pub(crate) struct Lines {
    pub rows: usize,
    pub cols: usize,
    /// The words in a row.
    pub stride: usize,
    words: Buffer<u64>,
}

impl Deref for Lines {
    type Target = [u64];

    #[inline(always)]
    fn deref(&self) -> &[u64] {
        &self.words
    }
}

impl Lines {
    pub fn new((rows, cols): (usize, usize)) -> Result<Self, Error> {
        let stride = cols / 64 + 1;
        Ok(Self {
            rows,
            cols,
            stride,
            words: Buffer::zeroed(rows * stride)?,
        })
    }

    /// `word(row, strip)` gives the cells of a row from column 64 × `strip` on.
    pub fn from_fn(
        size: (usize, usize),
        mut word: impl FnMut(usize, usize) -> u64,
    ) -> Result<Self, Error> {
        let mut lines = Self::new(size)?;
        for row in 0..size.0 {
            for (strip, slot) in (0..size.1.div_ceil(64)).zip(lines.row_mut(row)) {
                *slot = word(row, strip);
            }
        }
        Ok(lines)
    }

    pub fn of_plane(size: (usize, usize), plane: &Plane) -> Result<Self, Error> {
        Self::from_fn(size, |row, strip| plane.word(strip, row))
    }

    pub fn to_plane(&self) -> Result<Plane, Error> {
        Plane::from_fn(self.rows, self.cols, |strip, row| self.row(row)[strip])
    }

    /// `control`, on one thread if these lines are few.
    pub fn workers<'a>(&self, control: &Control<'a>) -> Control<'a> {
        control.threaded_if(self.len() >= WORDS_WORTH_THREADS)
    }

    pub fn size(&self) -> (usize, usize) {
        (self.rows, self.cols)
    }

    #[inline(always)]
    pub fn row(&self, row: usize) -> &[u64] {
        &self.words[row * self.stride..][..self.stride]
    }

    #[inline(always)]
    pub fn row_mut(&mut self, row: usize) -> &mut [u64] {
        &mut self.words[row * self.stride..][..self.stride]
    }

    #[inline(always)]
    pub fn has(&self, row: usize, col: usize) -> bool {
        self.word(row * self.stride + col / 64) >> (col % 64) & 1 != 0
    }

    #[inline(always)]
    pub fn set(&mut self, row: usize, col: usize) {
        self.words[row * self.stride + col / 64] |= 1 << (col % 64);
    }

    #[inline(always)]
    pub fn clear(&mut self, row: usize, col: usize) {
        self.words[row * self.stride + col / 64] &= !(1 << (col % 64));
    }

    #[inline(always)]
    fn word(&self, index: usize) -> u64 {
        self.words.get(index).copied().unwrap_or(0)
    }

    /// For each cell of a word, the bit of the cell before it.
    #[inline(always)]
    pub fn before(&self, direction: usize, index: usize) -> u64 {
        match direction {
            ROWS => self.words[index] << 1 | self.word(index.wrapping_sub(1)) >> 63,
            _ => self.word(index.wrapping_sub(self.stride)),
        }
    }

    /// For each cell of a word, the bit of the cell after it.
    #[inline(always)]
    pub fn after(&self, direction: usize, index: usize) -> u64 {
        match direction {
            ROWS => self.words[index] >> 1 | self.word(index + 1) << 63,
            _ => self.word(index + self.stride),
        }
    }

    /// Lines of this size whose words are `word(index)`.
    #[inline(always)]
    pub fn map(&self, word: impl Fn(usize) -> u64) -> Result<Self, Error> {
        Ok(Self::new(self.size())?.update(|index, _| word(index)))
    }

    /// Replaces each word with `change(index, word)`.
    #[inline(always)]
    pub fn update(mut self, change: impl Fn(usize, u64) -> u64) -> Self {
        for (index, word) in self.words.iter_mut().enumerate() {
            *word = change(index, *word);
        }
        self
    }

    pub fn count(&self, control: &Control) -> usize {
        count(self.iter().copied(), control)
    }

    /// Each word from `first` on, with [`Self::before`] for it. Unlike an index, this runs on
    /// vectors. There must be a word before the first, or a row for [`COLS`].
    #[inline(always)]
    pub fn pairs(&self, direction: usize, first: usize) -> impl Iterator<Item = (u64, u64)> {
        let back = if direction == ROWS { 1 } else { self.stride };
        let words = self.words[first..].iter().zip(&self.words[first - back..]);
        words.map(move |(&word, &earlier)| match direction {
            ROWS => (word, word << 1 | earlier >> 63),
            _ => (word, earlier),
        })
    }

    /// Lines of this size that have these `words` from `first` on.
    #[inline(always)]
    pub fn like(&self, first: usize, words: impl Iterator<Item = u64>) -> Result<Self, Error> {
        let mut lines = Self::new(self.size())?;
        (lines.words[first..].iter_mut().zip(words)).for_each(|(slot, word)| *slot = word);
        Ok(lines)
    }

    /// For each direction, the cells that follow another.
    pub fn joins(&self) -> Result<[Self; 2], Error> {
        let both = |(word, before)| word & before;
        let mut along = self.like(1, self.pairs(ROWS, 1).map(both))?;
        along.words[0] = self[0] & self[0] << 1;
        let down = self.pairs(COLS, self.stride).map(both);
        Ok([along, self.like(self.stride, down)?])
    }

    /// The set cells as `[row, col]`, row by row.
    pub fn list(&self, control: &Control) -> Result<Vec<[u32; 2]>, Error> {
        let mut cells = memory::with_capacity(self.count(control))?;
        self.for_each(|row, col| cells.push([row as u32, col as u32]));
        Ok(cells)
    }

    #[inline(always)]
    pub fn for_each(&self, mut visit: impl FnMut(usize, usize)) {
        for row in 0..self.rows {
            for (strip, &word) in self.row(row).iter().enumerate() {
                ones(word).for_each(|bit| visit(row, strip * 64 + bit));
            }
        }
    }

    /// A byte for each cell, row by row with no gaps, whose bits are from `words(index)`.
    #[inline(always)]
    pub fn bytes<const BITS: usize>(
        &self,
        simd: impl Simd,
        words: impl Fn(usize) -> [u64; BITS],
    ) -> Result<Buffer<u8>, Error> {
        let mut all = Buffer::zeroed(self.rows * self.cols)?;
        for (row, line) in all.chunks_exact_mut(self.cols).enumerate() {
            for (strip, target) in line.chunks_mut(64).enumerate() {
                let mut bytes = u8x64::splat(simd, 0);
                for (bit, cells) in words(row * self.stride + strip).into_iter().enumerate() {
                    bytes = mask8x64::from_bitmask(simd, cells).select(bytes | 1 << bit, bytes);
                }
                target.copy_from_slice(&bytes.as_slice()[..target.len()]);
            }
        }
        Ok(all)
    }

    /// These cells, and those that come after one in its run.
    pub fn onwards(&self, joins: &Self, direction: usize) -> Result<Self, Error> {
        let (mut filled, mut carry) = (Self::new(self.size())?, false);
        for (index, (&seeds, &joins)) in self.iter().zip(joins.iter()).enumerate() {
            filled.words[index] = match direction {
                ROWS => fill_upwards(seeds, joins, &mut carry),
                _ => seeds | joins & filled.before(direction, index),
            };
        }
        Ok(filled)
    }

    /// These cells, and those that come before one in its run.
    pub fn backwards(&self, joins: &Self, direction: usize) -> Result<Self, Error> {
        let (mut filled, mut carry) = (Self::new(self.size())?, false);
        for (index, &seeds) in self.iter().enumerate().rev() {
            let joins = joins.after(direction, index);
            filled.words[index] = match direction {
                ROWS => fill_downwards(seeds, joins, &mut carry),
                _ => seeds | joins & filled.after(direction, index),
            };
        }
        Ok(filled)
    }

    /// The first of these cells in each run.
    pub fn firsts(&self, joins: &Self, direction: usize) -> Result<Self, Error> {
        let seen = self.onwards(joins, direction)?;
        self.map(|index| self[index] & !(joins[index] & seen.before(direction, index)))
    }

    /// The last of these cells in each run.
    pub fn lasts(&self, joins: &Self, direction: usize) -> Result<Self, Error> {
        let seen = self.backwards(joins, direction)?;
        let is_followed = |index| joins.after(direction, index) & seen.after(direction, index);
        self.map(|index| self[index] & !is_followed(index))
    }

    /// The `joins` that lie between two of these cells in one run.
    pub fn between(&self, direction: usize, mut joins: Self) -> Self {
        match direction {
            ROWS => self.trim_rows(&mut joins.words),
            _ => self.trim_columns(&mut joins.words),
        }
        joins
    }

    fn trim_rows(&self, joins: &mut [u64]) {
        let (mut carry, mut earlier) = (false, 0);
        for (joins, &ends) in joins.iter_mut().zip(self.iter()) {
            let seeds = *joins & (ends << 1 | earlier >> 63);
            (*joins, earlier) = (fill_upwards(seeds, *joins, &mut carry), ends);
        }
        carry = false;
        for (joins, &ends) in joins.iter_mut().zip(self.iter()).rev() {
            match *joins {
                0 => carry = false,
                kept => *joins = fill_downwards(kept & ends, kept, &mut carry),
            }
        }
    }

    fn trim_columns(&self, joins: &mut [u64]) {
        let stride = self.stride;
        for row in 1..self.rows {
            let (above, own) = joins[(row - 1) * stride..].split_at_mut(stride);
            for ((own, above), ends) in own.iter_mut().zip(&*above).zip(self.row(row - 1)) {
                *own &= ends | above;
            }
        }
        let mut rows = joins
            .chunks_exact_mut(stride)
            .zip(self.chunks_exact(stride));
        let Some((mut below, ends)) = rows.next_back() else {
            return;
        };
        (below.iter_mut().zip(ends)).for_each(|(own, ends)| *own &= ends);
        for (own, ends) in rows.rev() {
            for ((own, below), ends) in own.iter_mut().zip(&*below).zip(ends) {
                *own &= ends | below;
            }
            below = own;
        }
    }
}

/// The set bits in all the `words`.
#[inline(always)]
pub(super) fn count(words: impl Iterator<Item = u64>, control: &Control) -> usize {
    dispatch!(control.simd(), _simd => {
        let mut count = 0;
        for word in words {
            count += word.count_ones() as usize;
        }
        count
    })
}

/// Visits the horizontal planks that have these ends, row by row.
#[inline(always)]
pub(super) fn along(firsts: &Lines, lasts: &Lines, mut visit: impl FnMut(Piece)) {
    for row in 0..firsts.rows {
        let (mut strip, lasts) = (0, lasts.row(row));
        let mut unpaired = lasts[0];
        for (left, &word) in (0..).step_by(64).zip(firsts.row(row)) {
            for first in ones(word).map(|bit| left + bit as u32) {
                while unpaired == 0 {
                    strip += 1;
                    unpaired = lasts[strip];
                }
                let last = strip as u32 * 64 + unpaired.trailing_zeros();
                unpaired &= unpaired - 1;
                visit(Piece::new(row as u32, first, 1, last + 1 - first));
            }
        }
    }
}

/// Each of `seeds`, and the unbroken stretch of `joins` above it. In a sum, a seed starts a carry
/// that runs along just that stretch.
#[inline(always)]
fn fill_upwards(seeds: u64, joins: u64, carry: &mut bool) -> u64 {
    let passable = joins | seeds;
    let sum;
    (sum, *carry) = passable.carrying_add(seeds, *carry);
    passable & !sum | seeds
}

/// The same towards the lower bits.
#[inline(always)]
fn fill_downwards(seeds: u64, joins: u64, carry: &mut bool) -> u64 {
    fill_upwards(seeds.reverse_bits(), joins.reverse_bits(), carry).reverse_bits()
}
