//! The blocked cells of a strip, laid out for the kernels.
//!
//! On one diagonal, each row is one column further left than the row above. So each row is read
//! with that shift, and its words are moved into that row's lane. Bit t of every lane is then the
//! same diagonal, and one test of a vector finds the open cells on it.

use super::strip::{Lanes, VECTORS};
use crate::grid::transpose::transpose_lanes;
use crate::paths::lattice::View;
use crate::runtime::vector::{MOST_LANES, Vector};

pub(super) struct Bits<V> {
    zero: V,
    /// The rows of one vector, `stride` words apart.
    rows: Vec<u64>,
    stride: usize,
    /// For each `V::BITS` diagonals, every row's blocked bits in that row's lane.
    groups: Vec<Lanes<V>>,
}

impl<V: Vector> Bits<V> {
    #[inline(always)]
    pub fn new(zero: V, diagonals: usize) -> Self {
        let groups = (diagonals / V::BITS).next_multiple_of(V::LEN);
        let stride = groups * V::BITS / 64;
        Self {
            zero,
            rows: vec![0; V::LEN * stride],
            stride,
            groups: vec![[zero; VECTORS]; groups],
        }
    }

    /// Reads the strip at `top`, each row starting one column further left than the one above.
    #[inline(never)]
    pub fn load(
        &mut self,
        view: View<'_>,
        top: u64,
        first_col: i64,
        diagonals: usize,
    ) -> &[Lanes<V>] {
        self.zero.enabling(
            #[inline(always)]
            || self.read(view, top, first_col, diagonals),
        );
        &self.groups[..diagonals / V::BITS]
    }

    #[inline(always)]
    fn read(&mut self, view: View<'_>, top: u64, first_col: i64, diagonals: usize) {
        let (lanes, groups) = (V::LEN, diagonals / V::BITS);
        for vector in 0..VECTORS {
            // The top row has the last lane. Rows below the lattice are blocked in one go.
            let rows_left = (view.lattice.rows() - top).saturating_sub(vector as u64);
            let inside = rows_left.div_ceil(VECTORS as u64).min(lanes as u64) as usize;
            let (below, inside) = self.rows.split_at_mut((lanes - inside) * self.stride);
            if !below.is_empty() {
                below.fill(u64::MAX);
            }
            for (words, row) in inside
                .chunks_exact_mut(self.stride)
                .rev()
                .zip((vector..).step_by(VECTORS))
            {
                view.read_row(
                    top + row as u64,
                    first_col - row as i64,
                    &mut words[..diagonals / 64],
                );
            }
            if cfg!(target_endian = "big") {
                // The earlier diagonals of a word must come first in memory.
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
    transpose_lanes(
        square,
        lanes,
        #[inline(always)]
        |upper, lower| upper.interleave(lower),
    )
}
