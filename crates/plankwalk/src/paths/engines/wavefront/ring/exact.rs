//! Any steps, exactly. Each limb has a ring of its own, and runs through a few diagonals at a time.
//!
//! With s steps, a limb leaves ⌈log₂ s⌉ bits of its lane spare. So the sum of s limbs and a carry
//! below s fits the lane, and its spare bits are the carry to the limb above, again below s.

use super::{Layout, Rings, lanes};
use crate::paths::engines::wavefront::exact::CHUNK;
use crate::paths::engines::wavefront::steps::Steps;
use crate::paths::engines::wavefront::strip::{Lanes, VECTORS, all_zero};
use crate::paths::engines::wavefront::sweep::Kernel;
use crate::runtime::memory::prefetch;
use crate::runtime::vector::Vector;
use dashu_int::{UBig, Word};
use std::ops::Range;

/// The diagonals that a limb runs at a time. Their carries and masks fit the first-level cache.
const BATCH: usize = 16;
/// The vectors of a ring that are asked for at once. More would only queue.
const MOST_PREFETCHED: usize = 32;

pub(in crate::paths::engines::wavefront) struct Planes<V: Vector> {
    zero: V,
    layout: Layout,
    limb_bits: u32,
    /// The edge, one limb at a time. Limbs that are zero at the top are dropped.
    edge: Vec<Vec<u64>>,
    /// The diagonal of the start, until the top strip has reached it.
    source: Option<usize>,
    /// For each diagonal of the batch, the open cells: made once and used for every limb.
    open: [[V::Mask; VECTORS]; BATCH],
    /// What the limb below hands up on each diagonal of the batch. All zero between batches.
    carries: [Lanes<V>; BATCH],
}

impl<V: Vector<Lane = u64>> Planes<V> {
    #[inline(always)]
    pub fn new(zero: V, steps: &Steps) -> Self {
        Self {
            zero,
            layout: Layout::new(steps),
            limb_bits: 64 - steps.cells.len().max(2).next_power_of_two().ilog2(),
            edge: Vec::new(),
            source: None,
            open: [[zero.lacks(zero); VECTORS]; BATCH],
            carries: [[zero; VECTORS]; BATCH],
        }
    }

    /// Runs one limb through the batch that starts at the diagonal `first`.
    #[inline(always)]
    fn run_limb(&mut self, strip: &mut Rings<V>, limb: usize, first: usize) {
        let (layout, limb_bits) = (&self.layout, self.limb_bits);
        if strip.vectors.len() == limb * layout.len() {
            strip.vectors.resize((limb + 1) * layout.len(), self.zero);
        }
        if self.edge.len() == limb {
            self.edge.push(vec![0; CHUNK * layout.depth]);
        }
        // The next limb loads behind the arithmetic.
        for vector in (0..layout.len().min(MOST_PREFETCHED)).step_by(8 / V::LEN) {
            prefetch(&strip.vectors, (limb + 1) * layout.len() + vector);
        }
        if let Some(edge) = self.edge.get(limb + 1) {
            for count in [0, 8, 16] {
                prefetch(edge, first * layout.depth + count);
            }
        }
        let ring = &mut strip.vectors[limb * layout.len()..][..layout.len()];
        let (slots, depth) = (&layout.slots[..], layout.depth);
        let mut edge = &mut self.edge[limb][first * depth..];
        let (mut next_slot, limb_mask) = (strip.next_slot, self.zero.splat((1 << limb_bits) - 1));
        for (carries, open) in self.carries.iter_mut().zip(&self.open) {
            let slot = &slots[next_slot];
            let mut counts = *carries;
            for &other in &slot.other_sources {
                let terms = lanes(ring, other);
                for vector in 0..VECTORS {
                    counts[vector] = counts[vector].add(terms[vector]);
                }
            }
            let terms = lanes(ring, slot.source);
            for vector in 0..VECTORS {
                let sum = counts[vector].add(terms[vector]).keep(open[vector]);
                carries[vector] = sum.shr(limb_bits);
                counts[vector] = sum.and(limb_mask);
            }
            slot.write(ring, &counts, &mut edge[..depth]);
            (next_slot, edge) = (slot.next, &mut edge[depth..]);
        }
    }
}

impl<V: Vector<Lane = u64>> Kernel<V> for Planes<V> {
    type Strip = Rings<V>;
    type Value = UBig;
    const CHUNK: usize = CHUNK;
    const TILE: usize = 64;

    #[inline(always)]
    fn zero(&self) -> V {
        self.zero
    }

    fn empty_strip(&self) -> Rings<V> {
        Rings {
            vectors: Vec::new(),
            next_slot: 0,
        }
    }

    fn reset_edge(&mut self, source: Option<usize>) {
        self.edge.clear();
        self.source = source;
    }

    #[inline(always)]
    fn run(&mut self, strip: &mut Rings<V>, blocked: &[Lanes<V>], diagonals: Range<usize>) {
        let (zero, ring) = (self.zero, self.layout.len());
        let mut bit = zero.splat(1);
        for first in diagonals.step_by(BATCH) {
            for open in &mut self.open {
                for vector in 0..VECTORS {
                    open[vector] = blocked[0][vector].lacks(bit);
                }
                bit = bit.add(bit);
            }
            // The empty path enters as a carry into the lowest limb.
            if let Some(source) = self.source.take_if(|source| *source < first + BATCH) {
                self.carries[source - first][0] = zero.slide(1);
            }
            let limbs = self.edge.len().max(strip.vectors.len() / ring);
            let mut limb = 0;
            while limb < limbs || !all_zero(zero, self.carries.as_flattened()) {
                self.run_limb(strip, limb, first);
                limb += 1;
            }
            strip.next_slot = (strip.next_slot + BATCH) % self.layout.slots.len();
        }
        while let Some(top) = strip.vectors.len().checked_sub(ring)
            && all_zero(zero, &strip.vectors[top..])
        {
            strip.vectors.truncate(top);
        }
        let is_zero = |limbs: &mut Vec<u64>| limbs.iter().fold(0, |any, limb| any | limb) == 0;
        while self.edge.pop_if(is_zero).is_some() {}
    }

    fn value(&self, strip: &Rings<V>, row: usize, age: usize) -> UBig {
        joined(self.layout.read(strip, row, age), self.limb_bits)
    }
}

/// The number whose `limbs`, lowest first, have `bits` bits each.
fn joined(limbs: impl ExactSizeIterator<Item = u64>, bits: u32) -> UBig {
    let mut words = vec![0; limbs.len() * bits as usize / Word::BITS as usize + 1];
    let (mut full, mut waiting, mut waiting_bits) = (0, 0, 0);
    for limb in limbs {
        waiting |= u128::from(limb) << waiting_bits;
        waiting_bits += bits;
        while waiting_bits >= Word::BITS {
            words[full] = waiting as Word;
            full += 1;
            waiting >>= Word::BITS;
            waiting_bits -= Word::BITS;
        }
    }
    words[full] = waiting as Word;
    UBig::from_words(&words)
}
