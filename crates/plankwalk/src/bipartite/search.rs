//! Alternating breadth-first search from the free vertices of one side.
//!
//! A step leaves a vertex of the *source* side by any edge and comes back by a matched one, so
//! a free vertex of the other side that the search meets ends an augmenting path. The frontier
//! is taken in batches, and each stage of a batch is a loop without unpredictable branches, so
//! that its cache misses overlap.

use super::graph::{FREE, Side};
use crate::{Error, memory};

/// The label of a vertex that no search reached.
pub(super) const UNREACHED: u32 = u32::MAX;

/// State bit: the vertex may yet lie on an augmenting path.
pub(super) const LIVE: u8 = 2;
/// State bit: the vertex is live, and the current search has not met it.
pub(super) const UNSEEN: u8 = 1;

/// A batch ends once it holds this many edges, which fit in the first-level cache.
const BATCH_EDGES: usize = 2048;
/// Vertices are prefetched this far, and twice this far, ahead in a queue.
pub(super) const LOOKAHEAD: usize = 8;
const VERTICES_PER_REPORT: usize = 1 << 20;

/// A range of one side's vertices, with their mates.
pub(super) struct Part<'a, S> {
    pub side: &'a S,
    pub first: u32,
    pub mates: &'a mut [u32],
    /// One a vertex, and a last, dead one that stands for every vertex outside the range.
    pub states: Vec<u8>,
}

impl<'a, S: Side> Part<'a, S> {
    /// Vertices from `first` on. Those whose mate is outside `partners` are left alone.
    pub fn new(
        side: &'a S,
        first: u32,
        mates: &'a mut [u32],
        partners: std::ops::Range<u32>,
    ) -> Result<Self, Error> {
        let mut states = memory::with_capacity(mates.len() + 1)?;
        states.extend(mates.iter().enumerate().map(|(index, mate)| {
            let live =
                side.contains(first + index as u32) & ((*mate == FREE) | partners.contains(mate));
            u8::from(live) * (LIVE | UNSEEN)
        }));
        states.push(0);
        Ok(Self {
            side,
            first,
            mates,
            states,
        })
    }

    /// Replaces `free` with the live vertices that have no mate.
    pub fn list_free(&self, free: &mut Vec<u32>) {
        free.clear();
        const CHUNK: usize = 32;
        for (chunk, (mates, states)) in self
            .mates
            .chunks(CHUNK)
            .zip(self.states.chunks(CHUNK))
            .enumerate()
        {
            let is_free = |(&mate, &state): (&u32, &u8)| (mate == FREE) & (state != 0);
            if mates
                .iter()
                .zip(states)
                .fold(false, |any, vertex| any | is_free(vertex))
            {
                let vertices = mates
                    .iter()
                    .zip(states)
                    .zip(self.first + (chunk * CHUNK) as u32..);
                free.extend(
                    vertices
                        .filter(|&(vertex, _)| is_free(vertex))
                        .map(|(_, number)| number),
                );
            }
        }
    }
}

/// What a search did.
pub(super) struct Outcome {
    /// The source-side vertices that it labelled.
    pub reached: usize,
    /// Whether it ran out of vertices, so that whatever it did not reach is dead.
    pub complete: bool,
}

/// Labels the source side with distances from `sources`, and lists in `met` the free vertices
/// of `other` that it meets, nearest first. It stops after the level at which it has `enough`.
///
/// `labels` is indexed like the source part, and must be all `UNREACHED`.
#[inline(always)]
pub(super) fn search<S: Side>(
    (source, other): (&Part<S>, &mut Part<S>),
    sources: &[u32],
    enough: usize,
    labels: &mut [u32],
    met: &mut Vec<u32>,
    mut report: impl FnMut() -> Result<(), Error>,
) -> Result<Outcome, Error> {
    let (mut frontier, mut next, mut edges) = (sources.to_vec(), Vec::new(), Vec::new());
    let (mut level, mut reached, mut reported) = (0, 0, 0);
    met.clear();
    loop {
        for &vertex in &frontier {
            labels[(vertex - source.first) as usize] = level;
        }
        if frontier.is_empty() || met.len() >= enough {
            return Ok(Outcome {
                reached: reached + frontier.len(),
                complete: frontier.is_empty(),
            });
        }
        let mut position = 0;
        while position < frontier.len() {
            position = gather_edges(source.side, &frontier, position, &mut edges);
            keep_unseen(&mut edges, other.first, &mut other.states);
            for &index in &edges {
                match other.mates[index as usize] {
                    FREE => met.push(other.first + index),
                    mate => next.push(mate),
                }
            }
            if reached + position >= reported + VERTICES_PER_REPORT {
                reported = reached + position;
                report()?;
            }
        }
        reached += frontier.len();
        level += 1;
        std::mem::swap(&mut frontier, &mut next);
        next.clear();
    }
}

/// Fills `edges` with one batch of neighbours of `frontier[position..]`; returns where it ended.
#[inline(always)]
fn gather_edges(
    side: &impl Side,
    frontier: &[u32],
    mut position: usize,
    edges: &mut Vec<u32>,
) -> usize {
    // As a local, the vector's length stays in a register.
    let mut batch = std::mem::take(edges);
    batch.clear();
    while position < frontier.len() && batch.len() < BATCH_EDGES {
        if let Some(&later) = frontier.get(position + 2 * LOOKAHEAD) {
            side.prefetch(frontier[position + LOOKAHEAD], later);
        }
        side.append_neighbours(frontier[position], &mut batch);
        position += 1;
    }
    *edges = batch;
    position
}

/// Keeps the vertices not seen before, as indices into their part, and marks them seen.
#[inline(always)]
fn keep_unseen(vertices: &mut Vec<u32>, first: u32, states: &mut [u8]) {
    let Some(outside) = states.len().checked_sub(1) else {
        return;
    };
    let slots = vertices.as_mut_slice();
    let mut kept = 0;
    for position in 0..slots.len() {
        let index = (slots[position].wrapping_sub(first) as usize).min(outside);
        let state = states[index];
        states[index] = state & LIVE;
        slots[kept] = index as u32;
        kept += usize::from(state & UNSEEN);
    }
    vertices.truncate(kept);
}
