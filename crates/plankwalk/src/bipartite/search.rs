//! Labels one side of a graph with its distances from that side's free vertices, in O(V + E).
//!
//! This is a breadth-first search along alternating paths. A step leaves a vertex of the *source*
//! side by any edge and comes back by a matched one. So a free vertex of the other side that the
//! search meets is the end of an augmenting path.
//!
//! Each level is taken in batches: list the neighbours, drop those already seen, look up the mates.
//! Each of those is a loop of its own with no branch on what it loads, so its cache misses overlap.
//!
//! Threads search from their own shares of the sources and never wait for each other. A label is
//! then the length of some path, if not of the shortest, which is all that pushing needs. Two
//! threads may both take a vertex for unseen; that only repeats a step.

use super::graph::{FREE, Side};
use super::vertices::{LIVE, UNSEEN, Vertices};
use super::workers::Workers;
use crate::Error;
use crate::runtime::memory;
use fearless_simd::{dispatch, prelude::*, u32x16};
use std::sync::atomic::{AtomicU8, AtomicU32, AtomicUsize, Ordering::Relaxed};

/// A batch ends once it holds this many edges, which fit in the first-level cache.
const BATCH_EDGES: usize = 2048;
const BATCHES_PER_REPORT: usize = 1 << 11;
const LANES: usize = 16;

/// What a search found.
#[derive(Default)]
pub(super) struct Outcome {
    /// The free vertices of the other side that it met, rising.
    pub met: Vec<u32>,
    /// How many source-side vertices it labelled.
    pub reached: usize,
    /// How many levels it went through.
    pub depth: usize,
    /// Whether it stopped before it ran out of vertices.
    pub cut_short: bool,
}

/// Labels the source side with distances from `sources`, and marks what it sees of `other`.
/// It stops after the level at which it has met `enough` free vertices.
pub(super) fn search<S: Side>(
    (side, other): (&S, &mut Vertices<S>),
    sources: &[u32],
    enough: usize,
    labels: &mut [u32],
    workers: &Workers,
) -> Result<Outcome, Error> {
    let search = Search {
        side,
        labels: memory::shared_u32(labels),
        other_mates: other.mates,
        other_states: memory::shared_u8(&mut other.states),
        enough,
        met: AtomicUsize::new(0),
    };
    let mut whole = Outcome::default();
    for outcome in workers.share(
        sources,
        |share| dispatch!(workers.simd(), simd => search.run(simd, share, workers)),
    )? {
        memory::reserve(&mut whole.met, outcome.met.len())?;
        whole.met.extend(outcome.met);
        whole.reached += outcome.reached;
        whole.depth = whole.depth.max(outcome.depth);
        whole.cut_short |= outcome.cut_short;
    }
    whole.met.sort_unstable();
    whole.met.dedup();
    Ok(whole)
}

struct Search<'a, S> {
    side: &'a S,
    labels: &'a [AtomicU32],
    other_mates: &'a [u32],
    other_states: &'a [AtomicU8],
    enough: usize,
    met: AtomicUsize,
}

impl<S: Side> Search<'_, S> {
    #[inline(always)]
    fn run(&self, simd: impl Simd, sources: &[u32], workers: &Workers) -> Result<Outcome, Error> {
        let Self { side, labels, .. } = *self;
        let mut memo = side.memo()?;
        let (mut frontier, mut next, mut batch) =
            (memory::copied(sources)?, Vec::new(), Vec::new());
        let (mut outcome, mut level, mut batches) = (Outcome::default(), 0, 0);
        while !frontier.is_empty() {
            outcome.reached += frontier.len();
            if self.met.load(Relaxed) >= self.enough {
                frontier
                    .iter()
                    .for_each(|&vertex| labels[vertex as usize].store(level, Relaxed));
                outcome.cut_short = true;
                break;
            }
            let mut waiting = frontier.as_slice();
            while !waiting.is_empty() {
                // Moved into a local, the vector keeps its length in a register.
                let mut edges = batch;
                edges.clear();
                while edges.len() < BATCH_EDGES && !waiting.is_empty() {
                    labels[waiting[0] as usize].store(level, Relaxed);
                    side.append_new_neighbours(simd, waiting, &mut memo, &mut edges);
                    waiting = &waiting[1..];
                }
                batch = edges;
                keep_unseen(simd, &mut batch, self.other_states);
                self.follow_mates(simd, &batch, &mut next, &mut outcome.met)?;
                batches += 1;
                if batches % BATCHES_PER_REPORT == 0 {
                    workers.report()?;
                }
            }
            std::mem::swap(&mut frontier, &mut next);
            next.clear();
            level += 1;
        }
        outcome.depth = level as usize;
        Ok(outcome)
    }

    /// Adds the mates of `vertices` to `next`, and those that have none to `met`.
    #[inline(always)]
    fn follow_mates(
        &self,
        simd: impl Simd,
        vertices: &[u32],
        next: &mut Vec<u32>,
        met: &mut Vec<u32>,
    ) -> Result<(), Error> {
        let (mates, known) = (self.other_mates, next.len());
        memory::reserve(next, vertices.len() + LANES)?;
        next.extend(vertices.iter().map(|&vertex| mates[vertex as usize]));
        if next[known..].contains(&FREE) {
            memory::reserve(met, vertices.len())?;
            met.extend(
                vertices
                    .iter()
                    .filter(|&&vertex| mates[vertex as usize] == FREE),
            );
            remove_free(simd, next, known);
            self.met
                .fetch_add(known + vertices.len() - next.len(), Relaxed);
        }
        Ok(())
    }
}

/// Keeps the vertices not seen before, and marks them seen.
#[inline(always)]
fn keep_unseen(simd: impl Simd, vertices: &mut Vec<u32>, states: &[AtomicU8]) {
    let Some(past_last) = states.len().checked_sub(1) else {
        return;
    };
    for vertex in vertices.iter_mut() {
        let slot = &states[(*vertex as usize).min(past_last)];
        let state = slot.load(Relaxed);
        slot.store(state & LIVE, Relaxed);
        // All ones is `FREE`, which marks a vertex that was seen before.
        *vertex |= u32::from(state & UNSEEN).wrapping_sub(1);
    }
    remove_free(simd, vertices, 0);
}

/// Removes each `FREE` from `vertices[start..]`.
#[inline(always)]
fn remove_free(simd: impl Simd, vertices: &mut Vec<u32>, start: usize) {
    let end = vertices.len();
    vertices.extend_from_slice(&[FREE; LANES]);
    let mut kept = start;
    for position in (start..end).step_by(LANES) {
        let chunk = u32x16::from_slice(simd, &vertices[position..position + LANES]);
        let wanted = chunk.simd_ne(FREE);
        chunk
            .compress(wanted)
            .store_slice(&mut vertices[kept..kept + LANES]);
        kept += wanted.to_bitmask().count_ones() as usize;
    }
    vertices.truncate(kept);
}
