//! Any steps modulo m. Each addition is reduced at once, as it is for steps down and right.

use super::{Layout, Rings, lanes};
use crate::paths::engines::wavefront::steps::Steps;
use crate::paths::engines::wavefront::strip::{Lanes, VECTORS};
use crate::paths::engines::wavefront::sweep::Kernel;
use crate::runtime::vector::{Lane, Vector};
use std::ops::Range;

pub(in crate::paths::engines::wavefront) struct Residues<V: Vector> {
    zero: V,
    modulus: u64,
    layout: Layout,
    edge: Vec<V::Lane>,
    /// The diagonal of the start, until the top strip has reached it.
    source: Option<usize>,
}

impl<V: Vector> Residues<V> {
    #[inline(always)]
    pub fn new(zero: V, steps: &Steps, modulus: u64) -> Self {
        Self {
            zero,
            modulus,
            layout: Layout::new(steps),
            edge: vec![V::Lane::default(); Self::CHUNK * steps.depth],
            source: None,
        }
    }
}

impl<V: Vector> Kernel<V> for Residues<V> {
    type Strip = Rings<V>;
    type Value = u64;
    const CHUNK: usize = 4096;
    const TILE: usize = V::BITS;

    #[inline(always)]
    fn zero(&self) -> V {
        self.zero
    }

    fn empty_strip(&self) -> Rings<V> {
        Rings {
            vectors: vec![self.zero; self.layout.len()],
            next_slot: 0,
        }
    }

    fn reset_edge(&mut self, source: Option<usize>) {
        self.edge.fill(V::Lane::default());
        self.source = source;
    }

    #[inline(always)]
    fn run(&mut self, strip: &mut Rings<V>, blocked: &[Lanes<V>], diagonals: Range<usize>) {
        let (zero, modulus) = (self.zero, self.zero.splat(self.modulus));
        let (slots, depth) = (&self.layout.slots[..], self.layout.depth);
        let mut edge = &mut self.edge[diagonals.start * depth..];
        let source = self.source.take_if(|source| diagonals.contains(source));
        let (ring, mut next_slot) = (&mut strip.vectors[..], strip.next_slot);
        let (blocked, mut bit) = (&blocked[0], zero.splat(1));
        for diagonal in diagonals {
            let slot = &slots[next_slot];
            let mut counts = *lanes(ring, slot.source);
            for &other in &slot.other_sources {
                let terms = lanes(ring, other);
                for vector in 0..VECTORS {
                    let sum = counts[vector].add(terms[vector]);
                    counts[vector] = sum.min(sum.sub(modulus));
                }
            }
            if source == Some(diagonal) {
                counts[0] = zero.slide(Lane::truncated(1 % self.modulus));
            }
            for vector in 0..VECTORS {
                counts[vector] = counts[vector].keep(blocked[vector].lacks(bit));
            }
            slot.write(ring, &counts, &mut edge[..depth]);
            (next_slot, edge, bit) = (slot.next, &mut edge[depth..], bit.add(bit));
        }
        strip.next_slot = next_slot;
    }

    fn value(&self, strip: &Rings<V>, row: usize, age: usize) -> u64 {
        self.layout.read(strip, row, age).sum()
    }
}
