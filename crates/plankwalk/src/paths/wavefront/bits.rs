//! A strip's blocked cells, skewed and transposed so that each lane holds its row's bits.

use super::VECTORS;
use super::sweep::{Lane, Lanes};
use crate::paths::view::View;
use fearless_simd::prelude::*;

/// The most lanes in any vector.
const MOST_LANES: usize = 16;

pub(super) struct Bits<S: Simd, T: Lane> {
    simd: S,
    /// The rows of one vector, `stride` words apart.
    rows: Vec<u64>,
    stride: usize,
    groups: Vec<Lanes<S, T>>,
}

impl<S: Simd, T: Lane> Bits<S, T> {
    #[inline(always)]
    pub fn new(simd: S, ticks: usize) -> Self {
        let (zero, lanes) = (
            T::Native::<S>::splat(simd, T::default()),
            T::Native::<S>::LEN,
        );
        let groups = (ticks / T::BITS).next_multiple_of(lanes);
        let stride = groups * T::BITS / 64;
        Self {
            simd,
            rows: vec![0; lanes * stride],
            stride,
            groups: vec![[zero; VECTORS]; groups],
        }
    }

    /// Reads the strip at `top`, each row starting one column further left than the one above.
    #[inline(always)]
    pub fn load(
        &mut self,
        view: View<'_>,
        top: u64,
        first_col: i64,
        ticks: usize,
    ) -> &[Lanes<S, T>] {
        let (lanes, groups) = (T::Native::<S>::LEN, ticks / T::BITS);
        for vector in 0..VECTORS {
            // The top row has the last lane.
            for (words, row) in self
                .rows
                .chunks_exact_mut(self.stride)
                .rev()
                .zip((vector..).step_by(VECTORS))
            {
                view.read_row(
                    top + row as u64,
                    first_col - row as i64,
                    &mut words[..ticks / 64],
                );
            }
            if cfg!(target_endian = "big") {
                // The earlier ticks of a word must come first in memory.
                self.rows
                    .iter_mut()
                    .for_each(|word| *word = word.rotate_left(T::BITS as u32));
            }
            let rows: &[T] = bytemuck::cast_slice(&self.rows);
            for first in (0..groups).step_by(lanes) {
                let square = transposed::<S, T>(self.simd, &rows[first..], rows.len() / lanes);
                for (group, bits) in self.groups[first..first + lanes].iter_mut().zip(square) {
                    group[vector] = bits;
                }
            }
        }
        &self.groups[..groups]
    }
}

/// The columns of a square as wide as a vector, whose rows start `stride` apart.
#[inline(always)]
fn transposed<S: Simd, T: Lane>(simd: S, rows: &[T], stride: usize) -> [T::Native<S>; MOST_LANES] {
    let lanes = T::Native::<S>::LEN;
    let mut square = [T::Native::<S>::splat(simd, T::default()); MOST_LANES];
    for row in 0..lanes {
        square[row] = T::Native::<S>::from_slice(simd, &rows[row * stride..][..lanes]);
    }
    // Each perfect shuffle moves one bit of an entry's row number into its column number.
    for _ in 0..lanes.ilog2() {
        let before = square;
        for pair in 0..lanes / 2 {
            (square[2 * pair], square[2 * pair + 1]) =
                before[pair].interleave(before[pair + lanes / 2]);
        }
    }
    square
}
