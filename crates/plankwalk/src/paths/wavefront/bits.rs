//! A strip's blocked cells, skewed and transposed so that each lane holds its row's bits.

use super::VECTORS;
use super::sweep::Lanes;
use crate::paths::view::View;
use crate::runtime::vector::{MOST_LANES, Vector};

pub(super) struct Bits<V> {
    zero: V,
    /// The rows of one vector, `stride` words apart.
    rows: Vec<u64>,
    stride: usize,
    groups: Vec<Lanes<V>>,
}

impl<V: Vector> Bits<V> {
    #[inline(always)]
    pub fn new(zero: V, ticks: usize) -> Self {
        let groups = (ticks / V::BITS).next_multiple_of(V::LEN);
        let stride = groups * V::BITS / 64;
        Self {
            zero,
            rows: vec![0; V::LEN * stride],
            stride,
            groups: vec![[zero; VECTORS]; groups],
        }
    }

    /// Reads the strip at `top`, each row starting one column further left than the one above.
    #[inline(always)]
    pub fn load(&mut self, view: View<'_>, top: u64, first_col: i64, ticks: usize) -> &[Lanes<V>] {
        let (lanes, groups) = (V::LEN, ticks / V::BITS);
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
                    .for_each(|word| *word = word.rotate_left(V::BITS as u32));
            }
            let rows: &[V::Lane] = bytemuck::cast_slice(&self.rows);
            for first in (0..groups).step_by(lanes) {
                let square = transposed(self.zero, &rows[first..], rows.len() / lanes);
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
fn transposed<V: Vector>(zero: V, rows: &[V::Lane], stride: usize) -> [V; MOST_LANES] {
    let lanes = V::LEN;
    let mut square = [zero; MOST_LANES];
    for row in 0..lanes {
        square[row] = zero.load(&rows[row * stride..][..lanes]);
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
