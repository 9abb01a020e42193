//! The wavefront's arithmetic modulo m, for steps down and right.
//!
//! Every lane is below m, and m is at most half the lane's range, so a sum x of two cannot
//! overflow. If x is below m then x − m wraps around to a huge number, so x mod m is always the
//! lesser of x and x − m. A vector of cells thus takes four instructions: test the blocked bit, add
//! under that mask, subtract, and take the lesser.

use super::strip::{Lanes, VECTORS, above, of_row};
use super::sweep::Kernel;
use crate::runtime::vector::{Lane, Vector};
use std::ops::Range;

pub(super) struct Residues<V: Vector> {
    zero: V,
    modulus: u64,
    edge: Vec<V::Lane>,
}

impl<V: Vector> Residues<V> {
    #[inline(always)]
    pub fn new(zero: V, modulus: u64) -> Self {
        let edge = vec![V::Lane::default(); Self::CHUNK];
        Self {
            zero,
            modulus,
            edge,
        }
    }
}

impl<V: Vector> Kernel<V> for Residues<V> {
    type Strip = Lanes<V>;
    type Value = u64;
    /// Long enough to read the rows in large pieces; a strip's bits still fit the second-level cache.
    const CHUNK: usize = 8192;
    const TILE: usize = V::BITS;

    #[inline(always)]
    fn zero(&self) -> V {
        self.zero
    }

    #[inline(always)]
    fn empty_strip(&self) -> Lanes<V> {
        [self.zero; VECTORS]
    }

    fn reset_edge(&mut self, source: Option<usize>) {
        self.edge.fill(V::Lane::default());
        if let Some(diagonal) = source {
            self.edge[diagonal] = Lane::truncated(1 % self.modulus);
        }
    }

    #[inline(always)]
    fn run(&mut self, strip: &mut Lanes<V>, blocked: &[Lanes<V>], diagonals: Range<usize>) {
        let (one, modulus) = (self.zero.splat(1), self.zero.splat(self.modulus));
        let mut counts = *strip;
        for (blocked, edge) in blocked
            .iter()
            .zip(self.edge[diagonals].chunks_exact_mut(V::BITS))
        {
            let mut bit = one;
            for edge in edge {
                let above = above(&counts, edge);
                for vector in (0..VECTORS).rev() {
                    let open = blocked[vector].lacks(bit);
                    let sum = counts[vector].add(above[vector]).keep(open);
                    counts[vector] = sum.min(sum.sub(modulus));
                }
                bit = bit.add(bit);
            }
        }
        *strip = counts;
    }

    fn value(&self, strip: &Lanes<V>, row: usize, _age: usize) -> u64 {
        of_row(strip, row)
    }
}
