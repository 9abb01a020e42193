//! The checker's own bit matrix, row by row.

use crate::runtime::memory::Buffer;
use crate::{Cell, Error};

pub(super) struct Bits {
    rows: usize,
    pub stride: usize,
    pub words: Buffer<u64>,
}

impl Bits {
    pub fn new(rows: usize, cols: usize) -> Result<Self, Error> {
        let stride = cols.div_ceil(64);
        Ok(Self {
            rows,
            stride,
            words: Buffer::zeroed(rows * stride)?,
        })
    }

    pub fn from_fn(
        rows: usize,
        cols: usize,
        test: impl Fn(usize, usize) -> bool,
    ) -> Result<Self, Error> {
        let mut bits = Self::new(rows, cols)?;
        for (row, words) in bits.words.chunks_exact_mut(bits.stride).enumerate() {
            for (word, left) in words.iter_mut().zip((0..).step_by(64)) {
                *word = (left..cols.min(left + 64)).fold(0, |word, col| {
                    word | u64::from(test(row, col)) << (col - left)
                });
            }
        }
        Ok(bits)
    }

    /// A matrix of this size whose words are `word(index)`.
    pub fn map(&self, word: impl Fn(usize) -> u64) -> Result<Self, Error> {
        let mut bits = self.blank()?;
        for (index, slot) in bits.words.iter_mut().enumerate() {
            *slot = word(index);
        }
        Ok(bits)
    }

    pub fn blank(&self) -> Result<Self, Error> {
        Ok(Self {
            rows: self.rows,
            stride: self.stride,
            words: Buffer::zeroed(self.words.len())?,
        })
    }

    #[inline]
    fn locate(&self, row: usize, col: usize) -> Option<usize> {
        (row < self.rows && col / 64 < self.stride).then(|| row * self.stride + col / 64)
    }

    /// False off the matrix.
    #[inline]
    pub fn get(&self, row: usize, col: usize) -> bool {
        self.locate(row, col)
            .is_some_and(|index| self.words[index] >> (col % 64) & 1 != 0)
    }

    /// Flips a bit and tells whether it was set. Does nothing off the matrix.
    #[inline]
    pub fn flip(&mut self, row: usize, col: usize) -> bool {
        self.locate(row, col).is_some_and(|index| {
            self.words[index] ^= 1 << (col % 64);
            self.words[index] >> (col % 64) & 1 == 0
        })
    }

    /// A matrix in which each cell holds the bit of the cell to its left.
    pub fn left_neighbours(&self) -> Result<Self, Error> {
        let mut lefts = self.blank()?;
        let rows = lefts.words.chunks_exact_mut(self.stride);
        for (lefts, cells) in rows.zip(self.words.chunks_exact(self.stride)) {
            let mut before = 0;
            for (left, &cells) in lefts.iter_mut().zip(cells) {
                *left = cells << 1 | before >> 63;
                before = cells;
            }
        }
        Ok(lefts)
    }

    /// The bits of the cells above those in word `index`.
    #[inline]
    pub fn above(&self, index: usize) -> u64 {
        index
            .checked_sub(self.stride)
            .map_or(0, |index| self.words[index])
    }

    /// The number of bits set in `word(index)`, over the whole matrix.
    pub fn count(&self, word: impl Fn(usize) -> u64) -> u64 {
        (0..self.words.len())
            .map(|index| u64::from(word(index).count_ones()))
            .sum()
    }

    /// The first cell in reading order whose bit is set in `word(index)`.
    pub fn first(&self, word: impl Fn(usize) -> u64) -> Option<Cell> {
        let (row, col) = self.find(word).next()?;
        Some(Cell::new(row as u64, col as u64))
    }

    /// The `(row, col)` of each bit set in `word(index)`, in reading order.
    pub fn find(&self, word: impl Fn(usize) -> u64) -> impl Iterator<Item = (usize, usize)> {
        let stride = self.stride;
        let set = (0..self.words.len())
            .map(move |index| (index, word(index)))
            .filter(|&(_, word)| word != 0);
        set.flat_map(move |(index, word)| {
            let rest = std::iter::successors(Some(word), |word| {
                Some(word & (word - 1)).filter(|&rest| rest != 0)
            });
            rest.map(move |rest| {
                (
                    index / stride,
                    index % stride * 64 + rest.trailing_zeros() as usize,
                )
            })
        })
    }
}
