//! The wavefront's kernels for any steps.
//!
//! A step may cross several diagonals, so a strip keeps its latest ones in a *ring*, where each new
//! diagonal replaces the oldest. A step may also cross several rows. So a diagonal's vectors are
//! preceded by a *halo*, which continues their layout upwards: a vector of the halo is the one that
//! lies [`VECTORS`] after it, moved by a lane, with a count from the edge in the lane that is freed.
//! Whatever a step leads from is then a run of whole vectors, at a place known beforehand.

mod exact;
mod modular;

pub(super) use exact::Planes;
pub(super) use modular::Residues;

use super::steps::Steps;
use super::strip::{Lanes, VECTORS, of_row, slid};
use crate::Cell;
use crate::runtime::vector::Vector;

/// A strip's counts: one ring, or one for each limb, lowest first.
pub(super) struct Rings<V> {
    vectors: Vec<V>,
    next_slot: usize,
}

/// Where everything lies in a ring. A *slot* holds one diagonal, halo first.
struct Layout {
    /// The vectors in a halo, which is also the counts that the edge holds for a diagonal.
    depth: usize,
    slots: Vec<Slot>,
}

/// Places in a ring. In 32 bits they cannot overflow, which saves the kernels a check on each.
struct Slot {
    halo: u32,
    /// The first vector that one step into the slot leads from, and those of the other steps.
    source: u32,
    other_sources: Box<[u32]>,
    next: usize,
}

impl Layout {
    fn new(steps: &Steps) -> Self {
        let (depth, slots) = (steps.depth, steps.span);
        let place = |slot: usize, vector: usize| {
            let place = slot % slots * (depth + VECTORS) + vector;
            u32::try_from(place).expect("such long steps get another engine")
        };
        let slot = |slot: usize| {
            let source = |step: &Cell| {
                let earlier = slot + slots - (step.row + step.col) as usize;
                place(earlier, depth - step.row as usize)
            };
            Slot {
                halo: place(slot, 0),
                source: source(&steps.cells[0]),
                other_sources: steps.cells[1..].iter().map(source).collect(),
                next: (slot + 1) % slots,
            }
        };
        let slots = (0..slots).map(slot).collect();
        Self { depth, slots }
    }

    /// The vectors in a ring.
    #[inline(always)]
    fn len(&self) -> usize {
        self.slots.len() * (self.depth + VECTORS)
    }

    /// A row's count in each ring, `age` diagonals before the latest.
    fn read<V: Vector>(
        &self,
        strip: &Rings<V>,
        row: usize,
        age: usize,
    ) -> impl ExactSizeIterator<Item = u64> {
        let slot = (strip.next_slot + self.slots.len() - 1 - age) % self.slots.len();
        let first = self.slots[slot].halo + self.depth as u32;
        let rings = strip.vectors.chunks_exact(self.len());
        rings.map(move |ring| of_row(lanes(ring, first), row))
    }
}

impl Slot {
    /// Stores a diagonal's `counts`, and trades its bottom rows for the halo's on the `edge`.
    #[inline(always)]
    fn write<V: Vector>(&self, ring: &mut [V], counts: &Lanes<V>, edge: &mut [V::Lane]) {
        let vectors = &mut ring[self.halo as usize..][..edge.len() + VECTORS];
        let own: &mut Lanes<V> = vectors.last_chunk_mut().expect("they follow the halo");
        *own = *counts;
        // Reading back what was just stored would stall, so the nearest come from the registers.
        for rows_up in 1..VECTORS + 1 {
            let Some(halo) = edge.len().checked_sub(rows_up) else {
                return;
            };
            vectors[halo] = slid(counts[VECTORS - rows_up], &mut edge[halo]);
        }
        for halo in (0..edge.len() - VECTORS).rev() {
            vectors[halo] = slid(vectors[halo + VECTORS], &mut edge[halo]);
        }
    }
}

#[inline(always)]
fn lanes<V>(ring: &[V], first: u32) -> &Lanes<V> {
    &ring[first as usize..first as usize + VECTORS].as_chunks().0[0]
}
