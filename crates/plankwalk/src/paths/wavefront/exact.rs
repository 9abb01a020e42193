//! The exact wavefront: one pass over a tile for each 56-bit limb of its numbers, lowest first.
//!
//! The recurrence is linear, so each limb obeys it alone, with one masked addition a vector, and
//! carries can wait. Invariant: every 8 ticks, all limbs are below 2⁵⁶. A tick at most doubles
//! them, so 8 ticks leave them at most 2⁶⁴ − 2⁸, with room for the carry from the limb below,
//! which is less than 2⁸. Then the top 8 bits go on as the carry to the limb above. All strips
//! carry at the same ticks, so values on the edge keep the same bounds.

use super::VECTORS;
use super::sweep::{Kernel, Lanes, above, of_row};
use crate::runtime::vector::Vector;
use dashu_int::UBig;
use std::ops::Range;

pub(in crate::paths) const LIMB_BITS: u32 = 56;
const TICKS_PER_CARRY: usize = 64 - LIMB_BITS as usize;
const CHUNK: usize = 256;

type Plane<V> = Lanes<V>;
/// One limb for each tick. Without the spare line, limbs that run together would lie exactly a
/// page apart, and the CPU would take a store to one for a store to the other.
type Edge = [u64; CHUNK + 8];

pub(super) struct Planes<V: Vector> {
    zero: V,
    /// A chunk's ticks for each limb. The top limb is not all zero.
    edge: Vec<Edge>,
    /// For each tick of the tile, the open cells: made once and used for every limb.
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
            carries: vec![[zero; VECTORS]; Self::TILE / TICKS_PER_CARRY],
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
        ticks: Range<usize>,
    ) {
        let (zero, limb_bits) = (self.zero, self.zero.splat((1 << LIMB_BITS) - 1));
        strip.resize(strip.len().max(lowest + N), [zero; VECTORS]);
        self.edge.resize(self.edge.len().max(lowest + N), [0; _]);
        let edges = &mut self.edge[lowest..][..N];
        let mut planes: [Plane<V>; N] = std::array::from_fn(|limb| strip[lowest + limb]);
        let (masks, _) = self.open[..ticks.len()].as_chunks::<TICKS_PER_CARRY>();
        let mut tick = ticks.start;
        for (masks, carry) in masks.iter().zip(&mut self.carries) {
            // The compiler unrolls four ticks, which saves a tenth of the time with AVX2.
            for four in masks.as_chunks::<4>().0 {
                for open in four {
                    Self::advance(&mut planes, open, edges, tick);
                    tick += 1;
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

    /// Moves each limb's plane one tick on.
    #[inline(always)]
    fn advance<const N: usize>(
        planes: &mut [Plane<V>; N],
        open: &[V::Mask; VECTORS],
        edges: &mut [Edge],
        tick: usize,
    ) {
        let mut previous = *planes;
        for limb in 0..N {
            previous[limb] = above(&planes[limb], &mut edges[limb][tick % CHUNK]);
        }
        for vector in (0..VECTORS).rev() {
            for limb in 0..N {
                planes[limb][vector] = planes[limb][vector]
                    .add(previous[limb][vector])
                    .keep(open[vector]);
            }
        }
    }

    #[inline(always)]
    fn all_zero(&self, planes: &[Plane<V>]) -> bool {
        let mut any = self.zero;
        for &vector in planes.as_flattened() {
            any = any.or(vector);
        }
        any.is_zero()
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
        if let Some(tick) = source {
            self.edge.push([0; _]);
            self.edge[0][tick] = 1;
        }
    }

    #[inline(always)]
    fn run(&mut self, strip: &mut Self::Strip, blocked: &[Plane<V>], ticks: Range<usize>) {
        self.expand_masks(blocked);
        let limbs = strip.len().max(self.edge.len());
        let mut limb = 0;
        // With AVX-512, loading a mask costs as much as an addition, so three limbs share each.
        while V::LEN == 8 && limb + 3 <= limbs {
            self.run_limbs::<3>(strip, limb, ticks.clone());
            limb += 3;
        }
        while limb < limbs || !self.all_zero(&self.carries) {
            self.run_limbs::<1>(strip, limb, ticks.clone());
            limb += 1;
        }
        while !strip.is_empty() && self.all_zero(&strip[strip.len() - 1..]) {
            strip.pop();
        }
        let is_zero = |limbs: &mut Edge| limbs.iter().fold(0, |any, limb| any | limb) == 0;
        while self.edge.pop_if(is_zero).is_some() {}
    }

    fn value(&self, strip: &Self::Strip, row: usize) -> UBig {
        const LIMB_BYTES: usize = LIMB_BITS as usize / 8;
        let mut bytes = vec![0; strip.len() * LIMB_BYTES];
        for (bytes, plane) in bytes.chunks_exact_mut(LIMB_BYTES).zip(strip) {
            bytes.copy_from_slice(&of_row(plane, row).to_le_bytes()[..LIMB_BYTES]);
        }
        UBig::from_le_bytes(&bytes)
    }
}
