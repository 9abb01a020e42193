//! Reads a plane row by row.

use super::bits::ones;
use super::plane::Plane;
use super::transpose::{prefetch_tile, transpose_words};
use crate::runtime::memory;
use crate::{Control, Error};
use fearless_simd::{dispatch, prelude::*, u64x8};

/// A row's words lie far apart in a plane, so this keeps a copy of the band of 64 rows that it
/// is in, laid out by rows.
pub(crate) struct Rows<'a> {
    plane: &'a Plane,
    band: Option<usize>,
    /// How far apart the rows are in `words`. Each is padded to whole vectors, with at least one
    /// zero word.
    stride: usize,
    words: Vec<u64>,
    cols: Vec<u32>,
}

impl<'a> Rows<'a> {
    pub fn new(plane: &'a Plane) -> Result<Self, Error> {
        let stride = (plane.strip_count() + 1).next_multiple_of(8);
        let mut cols = Vec::new();
        memory::reserve(&mut cols, plane.cols() + 4)?;
        Ok(Self {
            plane,
            band: None,
            stride,
            words: memory::zeroed(64 * stride)?,
            cols,
        })
    }

    #[inline(always)]
    pub fn words(&mut self, simd: impl Simd, row: usize) -> &[u64] {
        if self.band != Some(row / 64) {
            self.load(simd, row / 64);
        }
        &self.words[row % 64 * self.stride..][..self.stride]
    }

    /// The set columns of `row`, rising.
    #[inline(always)]
    pub fn cols(&mut self, simd: impl Simd, row: usize) -> &[u32] {
        let mut cols = std::mem::take(&mut self.cols);
        cols.clear();
        let eights = self.words(simd, row).as_chunks::<8>().0;
        for (index, eight) in eights.iter().enumerate() {
            let occupied = u64x8::from_slice(simd, eight).simd_ne(0).to_bitmask();
            for offset in ones(occupied) {
                let left = (index * 8 + offset) as u32 * 64;
                append_bits(eight[offset % 8], left, &mut cols);
            }
        }
        self.cols = cols;
        &self.cols
    }

    #[inline(always)]
    fn load<S: Simd>(&mut self, simd: S, band: usize) {
        self.band = Some(band);
        let strips = self.plane.strip_count();
        for first in (0..strips).step_by(8) {
            let mut tiles: [&[u64]; 8] = [&[0; 64]; 8];
            for (tile, strip) in tiles.iter_mut().zip(first..strips) {
                *tile = self.plane.tile(strip, band);
            }
            for top in (0..64).step_by(8) {
                let later = first + 8 + top / 8;
                if later < strips {
                    prefetch_tile(self.plane.tile(later, band));
                }
                let mut block = [u64x8::splat(simd, 0); 8];
                for (words, tile) in block.iter_mut().zip(tiles) {
                    *words = u64x8::from_slice(simd, &tile[top..top + 8]);
                }
                for (row, words) in (top..).zip(transpose_words(block)) {
                    words.store_slice(&mut self.words[row * self.stride + first..][..8]);
                }
            }
        }
    }
}

/// Appends `left` plus the position of each set bit.
#[inline(always)]
fn append_bits(mut word: u64, left: u32, cols: &mut Vec<u32>) {
    let wanted = cols.len() + word.count_ones() as usize;
    // Four at a time, wanted or not, is quicker than a branch on each bit.
    while word != 0 {
        cols.extend_from_slice(&std::array::from_fn::<_, 4, _>(|_| {
            let col = left + word.trailing_zeros();
            word &= word.wrapping_sub(1);
            col
        }));
    }
    cols.truncate(wanted);
}

/// The set cells of `plane` as `[row, col]`, row by row.
pub(crate) fn list(plane: &Plane, control: &Control) -> Result<Vec<[u32; 2]>, Error> {
    let mut cells = memory::with_capacity(plane.count(control))?;
    let mut rows = Rows::new(plane)?;
    dispatch!(control.simd(), simd => for row in 0..plane.rows() {
        cells.extend(rows.cols(simd, row).iter().map(|&col| [row as u32, col]));
    });
    Ok(cells)
}
