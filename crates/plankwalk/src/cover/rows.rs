//! Reads a plane row by row.

use super::plane::Plane;
use crate::{Control, Error, memory};
use fearless_simd::dispatch;

/// A row's words lie far apart in a plane, so this keeps a copy of the band of 64 rows that it
/// is in, laid out by rows.
pub(super) struct Rows<'a> {
    plane: &'a Plane,
    band: Option<usize>,
    /// The words of a row, and one more of zeroes.
    stride: usize,
    words: Vec<u64>,
    cols: Vec<u32>,
}

impl<'a> Rows<'a> {
    pub fn new(plane: &'a Plane) -> Self {
        let stride = plane.strip_count() + 1;
        Self {
            plane,
            band: None,
            stride,
            words: vec![0; 64 * stride],
            cols: Vec::new(),
        }
    }

    #[inline(always)]
    pub fn words(&mut self, row: usize) -> &[u64] {
        if self.band != Some(row / 64) {
            self.load(row / 64);
        }
        &self.words[row % 64 * self.stride..][..self.stride]
    }

    /// The set columns of `row`, rising.
    #[inline(always)]
    pub fn cols(&mut self, row: usize) -> &[u32] {
        let mut cols = std::mem::take(&mut self.cols);
        cols.clear();
        for (&word, left) in self.words(row).iter().zip((0_u32..).step_by(64)) {
            let (mut rest, wanted) = (word, cols.len() + word.count_ones() as usize);
            // Four at a time, wanted or not, is quicker than a branch on each bit.
            loop {
                cols.extend_from_slice(&std::array::from_fn::<_, 4, _>(|_| {
                    let col = left + rest.trailing_zeros();
                    rest &= rest.wrapping_sub(1);
                    col
                }));
                if rest == 0 {
                    break;
                }
            }
            cols.truncate(wanted);
        }
        self.cols = cols;
        &self.cols
    }

    fn load(&mut self, band: usize) {
        self.band = Some(band);
        for strip in 0..self.stride - 1 {
            let tile = self.plane.tile(strip, band);
            for (slot, &word) in self.words[strip..]
                .iter_mut()
                .step_by(self.stride)
                .zip(tile)
            {
                *slot = word;
            }
        }
    }
}

/// The set cells of `plane` as `[row, col]`, row by row.
pub(super) fn list(plane: &Plane, control: &Control) -> Result<Vec<[u32; 2]>, Error> {
    let (mut cells, mut rows) = (
        memory::with_capacity(plane.count(control))?,
        Rows::new(plane),
    );
    dispatch!(control.simd(), _simd => for row in 0..plane.rows() {
        cells.extend(rows.cols(row).iter().map(|&col| [row as u32, col]));
    });
    Ok(cells)
}
