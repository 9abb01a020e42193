//! The wavefront's exact arithmetic for steps down and right, on numbers cut into 56-bit *limbs*.
//!
//! Counts are only ever added, so each limb can run through the diagonals by itself, with one
//! masked addition a vector, as long as it does not overflow. The 8 spare bits of a 64-bit lane let
//! the carries wait, as in a carry-save adder. A tile is run once for each limb, lowest first.
//!
//! At every 8th diagonal all limbs are below 2⁵⁶. A diagonal at most doubles them, so 8 more leave
//! them at most 2⁶⁴ − 2⁸. That has room for the carry from the limb below, which is less than 2⁸.
//! Then the top 8 bits go on as the carry to the limb above. All strips carry at the same
//! diagonals, so the values on the edge keep the same bounds.

use super::strip::{Lanes, VECTORS, above, all_zero, of_row};
use super::sweep::Kernel;
use crate::runtime::vector::Vector;
use dashu_int::UBig;
use std::ops::Range;

pub(crate) const LIMB_BITS: u32 = 56;
const DIAGONALS_PER_CARRY: usize = 64 - LIMB_BITS as usize;
pub(crate) const CHUNK: usize = 256;

/// One limb of the count of every row of a strip.
type Plane<V> = Lanes<V>;
/// One limb for each diagonal. The 8 spare words keep the edges of neighbouring limbs from lying a
/// multiple of 4 KB apart, where the CPU would confuse their addresses and stall (4K aliasing).
type Edge = [u64; CHUNK + 8];

pub(super) struct Planes<V: Vector> {
    zero: V,
    /// The edge, one limb at a time. Limbs that are zero at the top are dropped.
    edge: Vec<Edge>,
    /// For each diagonal of the tile, the open cells: made once and used for every limb.
    open: Vec<[V::Mask; VECTORS]>,
    /// What the limb below hands up at each carry of the tile. All zero between tiles.
    carries: Vec<Plane<V>>,
}

impl<V: Vector<Lane = u64>> Planes<V> {
    #[inline(always)]
    pub fn new(zero: V) -> Self {
        Self {
            zero,
            edge: Vec::new(),
            open: vec![[zero.lacks(zero); VECTORS]; Self::TILE],
            carries: vec![[zero; VECTORS]; Self::TILE / DIAGONALS_PER_CARRY],
        }
    }

    #[inline(always)]
    fn expand_masks(&mut self, blocked: &[Plane<V>]) {
        for (blocked, masks) in blocked.iter().zip(self.open.chunks_exact_mut(64)) {
            let mut bit = self.zero.splat(1);
            for open in masks {
                for vector in 0..VECTORS {
                    open[vector] = blocked[vector].lacks(bit);
                }
                bit = bit.add(bit);
            }
        }
    }

    /// Runs `N` limbs from `lowest` up through the tile.
    #[inline(always)]
    fn run_limbs<const N: usize>(
        &mut self,
        strip: &mut Vec<Plane<V>>,
        lowest: usize,
        diagonals: Range<usize>,
    ) {
        let (zero, limb_bits) = (self.zero, self.zero.splat((1 << LIMB_BITS) - 1));
        strip.resize(strip.len().max(lowest + N), [zero; VECTORS]);
        self.edge.resize(self.edge.len().max(lowest + N), [0; _]);
        let edges = &mut self.edge[lowest..][..N];
        let mut planes: [Plane<V>; N] = std::array::from_fn(|limb| strip[lowest + limb]);
        let (masks, _) = self.open[..diagonals.len()].as_chunks::<DIAGONALS_PER_CARRY>();
        let mut diagonal = diagonals.start;
        for (masks, carry) in masks.iter().zip(&mut self.carries) {
            // The compiler unrolls four diagonals, which saves a tenth of the time with AVX2.
            for four in masks.as_chunks::<4>().0 {
                for open in four {
                    Self::advance(&mut planes, open, edges, diagonal);
                    diagonal += 1;
                }
            }
            for counts in &mut planes {
                for vector in 0..VECTORS {
                    let sum = counts[vector].add(carry[vector]);
                    carry[vector] = sum.shr(LIMB_BITS);
                    counts[vector] = sum.and(limb_bits);
                }
            }
        }
        strip[lowest..][..N].copy_from_slice(&planes);
    }

    /// Moves each limb's plane one diagonal on.
    #[inline(always)]
    fn advance<const N: usize>(
        planes: &mut [Plane<V>; N],
        open: &[V::Mask; VECTORS],
        edges: &mut [Edge],
        diagonal: usize,
    ) {
        let mut previous = *planes;
        for limb in 0..N {
            previous[limb] = above(&planes[limb], &mut edges[limb][diagonal % CHUNK]);
        }
        for vector in (0..VECTORS).rev() {
            for limb in 0..N {
                planes[limb][vector] = planes[limb][vector]
                    .add(previous[limb][vector])
                    .keep(open[vector]);
            }
        }
    }
}

impl<V: Vector<Lane = u64>> Kernel<V> for Planes<V> {
    /// A plane for each limb, lowest first.
    type Strip = Vec<Plane<V>>;
    type Value = UBig;
    const CHUNK: usize = CHUNK;
    /// As long as leaves the masks in the first-level cache.
    const TILE: usize = if size_of::<V::Mask>() > 16 { 64 } else { CHUNK };

    #[inline(always)]
    fn zero(&self) -> V {
        self.zero
    }

    fn empty_strip(&self) -> Self::Strip {
        Vec::new()
    }

    fn reset_edge(&mut self, source: Option<usize>) {
        self.edge.clear();
        if let Some(diagonal) = source {
            self.edge.push([0; _]);
            self.edge[0][diagonal] = 1;
        }
    }

    #[inline(always)]
    fn run(&mut self, strip: &mut Self::Strip, blocked: &[Plane<V>], diagonals: Range<usize>) {
        self.expand_masks(blocked);
        let limbs = strip.len().max(self.edge.len());
        let mut limb = 0;
        // With AVX-512, loading a mask costs as much as an addition, so three limbs share each.
        while V::LEN == 8 && limb + 3 <= limbs {
            self.run_limbs::<3>(strip, limb, diagonals.clone());
            limb += 3;
        }
        while limb < limbs || !all_zero(self.zero, self.carries.as_flattened()) {
            self.run_limbs::<1>(strip, limb, diagonals.clone());
            limb += 1;
        }
        while let Some(top) = strip.last()
            && all_zero(self.zero, top)
        {
            strip.pop();
        }
        let is_zero = |limbs: &mut Edge| limbs.iter().fold(0, |any, limb| any | limb) == 0;
        while self.edge.pop_if(is_zero).is_some() {}
    }

    fn value(&self, strip: &Self::Strip, row: usize, _age: usize) -> UBig {
        const LIMB_BYTES: usize = LIMB_BITS as usize / 8;
        let mut bytes = vec![0; strip.len() * LIMB_BYTES];
        for (bytes, plane) in bytes.chunks_exact_mut(LIMB_BYTES).zip(strip) {
            bytes.copy_from_slice(&of_row(plane, row).to_le_bytes()[..LIMB_BYTES]);
        }
        UBig::from_le_bytes(&bytes)
    }
}
