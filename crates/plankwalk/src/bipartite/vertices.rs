//! One side's vertices, with their mates and what is known of them.

use super::graph::{FREE, Side};
use crate::Error;
use crate::grid::bits::ones;
use crate::runtime::memory::{self, Buffer};
use fearless_simd::{prelude::*, u8x64, u32x16};

/// The label of a vertex that no search reached.
pub(super) const UNREACHED: u32 = u32::MAX;

/// State bit: the vertex may yet lie on an augmenting path.
pub(super) const LIVE: u8 = 2;
/// State bit: the vertex is live, and the current search has not met it.
pub(super) const UNSEEN: u8 = 1;

pub(super) struct Vertices<'a, S> {
    pub side: &'a S,
    pub mates: &'a mut [u32],
    /// Each vertex's state bits; 0 if it is dead. One more, dead entry stands for every number
    /// past the last vertex.
    pub states: Buffer<u8>,
}

impl<'a, S: Side> Vertices<'a, S> {
    #[inline(always)]
    pub fn new(side: &'a S, mates: &'a mut [u32]) -> Result<Self, Error> {
        let mut states = Buffer::zeroed(mates.len() + 1)?;
        states[..mates.len()].fill(LIVE | UNSEEN);
        side.clear_unused(&mut states);
        Ok(Self {
            side,
            mates,
            states,
        })
    }

    /// The live vertices that have no mate, rising.
    #[inline(always)]
    pub fn free(&self, simd: impl Simd) -> Result<Vec<u32>, Error> {
        let (mates, rest) = self.mates.as_chunks::<64>();
        let mut free = Vec::new();
        for (chunk, (mates, states)) in mates.iter().zip(self.states.chunks_exact(64)).enumerate() {
            let mut unmatched = 0;
            for (quarter, mates) in mates.chunks_exact(16).enumerate() {
                unmatched |=
                    u32x16::from_slice(simd, mates).simd_eq(FREE).to_bitmask() << (16 * quarter);
            }
            let live = u8x64::from_slice(simd, states).simd_ne(0).to_bitmask();
            for offset in ones(unmatched & live) {
                memory::push(&mut free, (chunk * 64 + offset) as u32)?;
            }
        }
        for vertex in self.mates.len() - rest.len()..self.mates.len() {
            if self.mates[vertex] == FREE && self.states[vertex] != 0 {
                memory::push(&mut free, vertex as u32)?;
            }
        }
        Ok(free)
    }

    /// After a complete search from this side: what it did not label is dead.
    #[inline(always)]
    pub fn keep_labelled(&mut self, labels: &[u32]) {
        for (state, &label) in self.states.iter_mut().zip(labels) {
            *state = if label == UNREACHED { 0 } else { *state };
        }
    }

    /// After a search from the other side. If it was `complete`, what it did not see is dead.
    #[inline(always)]
    pub fn end_search(&mut self, complete: bool) {
        let unseen_becomes = if complete { 0 } else { LIVE | UNSEEN };
        for state in self.states.iter_mut() {
            *state = if *state == LIVE {
                LIVE | UNSEEN
            } else {
                *state & unseen_becomes
            };
        }
    }
}
