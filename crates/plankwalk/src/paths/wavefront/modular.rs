//! The wavefront modulo m.
//!
//! Invariant: every lane is below m, and m is at most half the lane's range. So a sum x of two
//! cannot overflow, and x mod m is the lesser of x and x − m with wrapping. A vector of cells then
//! takes four instructions: test the blocked bit, add under that mask, subtract, take the least.

use super::VECTORS;
use super::sweep::{Kernel, Lane, Lanes, above, slot};
use fearless_simd::prelude::*;
use std::ops::Range;

pub(super) struct Residues<S, T> {
    simd: S,
    modulus: u64,
    edge: Vec<T>,
}

impl<S: Simd, T: Lane> Residues<S, T> {
    pub fn new(simd: S, modulus: u64) -> Self {
        Self {
            simd,
            modulus,
            edge: vec![T::default(); <Self as Kernel<S>>::CHUNK],
        }
    }

    #[inline(always)]
    fn splat(&self, value: u64) -> T::Native<S> {
        T::Native::<S>::splat(self.simd, T::truncated(value))
    }
}

impl<S: Simd, T: Lane> Kernel<S> for Residues<S, T> {
    type Lane = T;
    type Strip = Lanes<S, T>;
    type Value = u64;
    /// As long as leaves a strip's blocked bits in the first-level cache.
    const CHUNK: usize = 2048;
    const TILE: usize = T::BITS;

    #[inline(always)]
    fn empty_strip(&self) -> Lanes<S, T> {
        [self.splat(0); VECTORS]
    }

    fn reset_edge(&mut self, source: Option<usize>) {
        self.edge.fill(T::default());
        if let Some(tick) = source {
            self.edge[tick] = T::truncated(1 % self.modulus);
        }
    }

    #[inline(always)]
    fn run(&mut self, strip: &mut Lanes<S, T>, blocked: &[Lanes<S, T>], ticks: Range<usize>) {
        let (zero, one, modulus) = (self.splat(0), self.splat(1), self.splat(self.modulus));
        let mut counts = *strip;
        for (blocked, edge) in blocked
            .iter()
            .zip(self.edge[ticks].chunks_exact_mut(T::BITS))
        {
            let mut bit = one;
            for edge in edge {
                let above = above::<S, T>(&counts, edge);
                for vector in (0..VECTORS).rev() {
                    let open = (blocked[vector] & bit).simd_eq(zero);
                    let sum = open.select(counts[vector] + above[vector], zero);
                    counts[vector] = sum.min(sum - modulus);
                }
                bit += bit;
            }
        }
        *strip = counts;
    }

    fn value(&self, strip: &Lanes<S, T>, row: usize) -> u64 {
        let (vector, lane) = slot::<S, T>(row);
        strip[vector][lane].into()
    }
}
