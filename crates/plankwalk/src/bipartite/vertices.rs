//! One side's vertices, with their mates and what is known of them.

use super::graph::{FREE, Side};
use crate::Error;
use crate::memory::Buffer;

/// The label of a vertex that no search reached.
pub(super) const UNREACHED: u32 = u32::MAX;

/// State bit: the vertex may yet lie on an augmenting path.
pub(super) const LIVE: u8 = 2;
/// State bit: the vertex is live, and the current search has not met it.
pub(super) const UNSEEN: u8 = 1;

pub(super) struct Vertices<'a, S> {
    pub side: &'a S,
    pub mates: &'a mut [u32],
    /// One a vertex, and a last, dead one that stands for every number past them.
    pub states: Buffer<u8>,
}

impl<'a, S: Side> Vertices<'a, S> {
    #[inline(always)]
    pub fn new(side: &'a S, mates: &'a mut [u32]) -> Result<Self, Error> {
        let mut states = Buffer::zeroed(mates.len() + 1)?;
        for (vertex, state) in states[..mates.len()].iter_mut().enumerate() {
            *state = u8::from(side.contains(vertex as u32)) * (LIVE | UNSEEN);
        }
        Ok(Self {
            side,
            mates,
            states,
        })
    }

    /// The live vertices that have no mate, rising.
    #[inline(always)]
    pub fn free(&self) -> Vec<u32> {
        const CHUNK: usize = 32;
        let mut free = Vec::new();
        for (chunk, (mates, states)) in self
            .mates
            .chunks(CHUNK)
            .zip(self.states.chunks(CHUNK))
            .enumerate()
        {
            let mut flags = 0_u32;
            for (bit, (&mate, &state)) in mates.iter().zip(states).enumerate() {
                flags |= u32::from((mate == FREE) & (state != 0)) << bit;
            }
            while flags != 0 {
                free.push((chunk * CHUNK) as u32 + flags.trailing_zeros());
                flags &= flags - 1;
            }
        }
        free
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
