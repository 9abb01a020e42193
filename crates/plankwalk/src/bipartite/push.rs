//! Grows a matching by moving free vertices towards the lower labels of a search.
//!
//! A free vertex takes its neighbour with the lowest label, which is the nearest to a free one. If
//! that neighbour is free itself, the matching has grown. Otherwise its old mate is evicted, and is
//! pushed next. The neighbour's label becomes the second lowest plus 1, since any path from it now
//! goes on through its new mate. This is the *double push* of Goldberg and Kennedy (1995), and
//! costs one look at each of the vertex's edges.
//!
//! Threads race, but the labels only steer, and the mates stay a matching whatever they hold: a
//! free vertex is in one thread's queue, and an atomic swap hands each evicted one to one thread.
//! Vertices choose in batches so that their cache misses overlap, and choose again if the label has
//! changed.

use super::graph::{FREE, Side};
use super::vertices::{UNREACHED, Vertices};
use super::workers::Workers;
use crate::Error;
use crate::runtime::memory;
use fearless_simd::{dispatch, mask32x16, prelude::*, u32x16};
use std::sync::atomic::Ordering::{AcqRel, Relaxed};
use std::sync::atomic::{AtomicU32, AtomicUsize};

const BATCH_EDGES: usize = 256;
/// `GROUP` vertices with close numbers are pushed `ROUNDS_IN_A_ROW` times before the next group,
/// while what they touch is still in the cache.
const GROUP: usize = 64;
const ROUNDS_IN_A_ROW: usize = 8;
const PUSHES_PER_REPORT: usize = 1 << 17;
const LANES: usize = 16;

/// About how many pushes a phase may make.
#[derive(Clone, Copy)]
pub(super) struct Budget {
    pub in_all: usize,
    /// For one free vertex and those that it evicts in turn.
    pub each: usize,
    /// `each` applies only once a thread has read this many edges.
    pub grace_edges: usize,
}

/// Pushes the `active` vertices of `other` until the `budget` is spent, and returns how much the
/// matching grew. One thread goes on until it has grown at all, which it is sure to do.
pub(super) fn push<S: Side>(
    (source, other): (&mut Vertices<S>, &mut Vertices<S>),
    active: &[u32],
    budget: Budget,
    labels: &mut [u32],
    workers: &Workers,
) -> Result<usize, Error> {
    let pusher = Pusher {
        side: other.side,
        mates: memory::shared_u32(other.mates),
        source_mates: memory::shared_u32(source.mates),
        labels: memory::shared_u32(labels),
        alone: workers.control.threads() == 1,
        budget,
        growth: AtomicUsize::new(0),
        pushes: AtomicUsize::new(0),
    };
    workers.share(
        active,
        |share| dispatch!(workers.simd(), simd => pusher.run(simd, share, workers)),
    )?;
    Ok(pusher.growth.into_inner())
}

struct Pusher<'a, S> {
    side: &'a S,
    mates: &'a [AtomicU32],
    source_mates: &'a [AtomicU32],
    labels: &'a [AtomicU32],
    /// One thread needs no atomic swap, which costs as much as the rest of a push.
    alone: bool,
    budget: Budget,
    growth: AtomicUsize,
    pushes: AtomicUsize,
}

struct Choice {
    neighbour: u32,
    label: u32,
    second_label: u32,
}

/// Buffers that one batch after another reuses.
#[derive(Default)]
struct Batch {
    neighbours: Vec<u32>,
    labels: Vec<u32>,
    /// Where each vertex's neighbours end.
    ends: Vec<usize>,
    choices: Vec<Choice>,
    /// The edges of all batches so far.
    edges_read: usize,
}

impl<S: Side> Pusher<'_, S> {
    #[inline(always)]
    fn run(&self, simd: impl Simd, active: &[u32], workers: &Workers) -> Result<(), Error> {
        let (mut active, mut still_active) = (memory::copied(active)?, Vec::new());
        memory::reserve(&mut still_active, active.len())?;
        let (mut group, mut next, mut batch) = (Vec::new(), Vec::new(), Batch::default());
        let (mut unreported, mut rounds) = (0, 0);
        while !active.is_empty() {
            let (mut pushes, mut growth) = (0, 0);
            active.sort_unstable();
            for neighbouring in active.chunks(GROUP) {
                group.extend_from_slice(neighbouring);
                for _ in 0..ROUNDS_IN_A_ROW {
                    pushes += group.len();
                    unreported += group.len();
                    growth += self.push_each(simd, &group, &mut next, &mut batch);
                    std::mem::swap(&mut group, &mut next);
                    next.clear();
                }
                still_active.append(&mut group);
                if unreported >= PUSHES_PER_REPORT {
                    unreported = 0;
                    workers.report()?;
                }
            }
            growth += self.growth.fetch_add(growth, Relaxed);
            pushes += self.pushes.fetch_add(pushes, Relaxed);
            rounds += ROUNDS_IN_A_ROW;
            let astray = rounds >= self.budget.each && batch.edges_read >= self.budget.grace_edges;
            let spent = pushes >= self.budget.in_all || astray;
            if spent && (growth > 0 || !self.alone) {
                break;
            }
            std::mem::swap(&mut active, &mut still_active);
            still_active.clear();
        }
        Ok(())
    }

    /// Pushes each of `waiting` once, adds those then free to `next`, and returns the growth.
    #[inline(always)]
    fn push_each(
        &self,
        simd: impl Simd,
        mut waiting: &[u32],
        next: &mut Vec<u32>,
        batch: &mut Batch,
    ) -> usize {
        let mut growth = 0;
        while !waiting.is_empty() {
            self.choose(simd, waiting, batch);
            for (&vertex, choice) in waiting.iter().zip(&batch.choices) {
                match self.take(vertex, choice) {
                    Some(FREE) => growth += 1,
                    Some(vertex) => next.push(vertex),
                    None => {}
                }
            }
            waiting = &waiting[batch.choices.len()..];
        }
        growth
    }

    /// Makes the choices of the first few of `waiting`.
    #[inline(always)]
    fn choose(&self, simd: impl Simd, mut waiting: &[u32], batch: &mut Batch) {
        let Self { side, labels, .. } = *self;
        let mut neighbours = std::mem::take(&mut batch.neighbours);
        neighbours.clear();
        batch.ends.clear();
        while neighbours.len() < BATCH_EDGES && !waiting.is_empty() {
            side.append_neighbours(simd, waiting, &mut neighbours);
            batch.ends.push(neighbours.len());
            waiting = &waiting[1..];
        }
        batch.edges_read += neighbours.len();
        batch
            .labels
            .resize(batch.labels.len().max(neighbours.len() + LANES), 0);
        let eights = neighbours.len().div_ceil(8);
        neighbours.extend_from_slice(&[0; LANES]);
        let gathered = batch.labels.as_chunks_mut::<8>().0[..eights].iter_mut();
        for (gathered, neighbours) in gathered.zip(neighbours.as_chunks::<8>().0) {
            for (label, &neighbour) in gathered.iter_mut().zip(neighbours) {
                *label = labels
                    .get(neighbour as usize)
                    .map_or(UNREACHED, |label| label.load(Relaxed));
            }
        }
        batch.choices.clear();
        let mut start = 0;
        for &end in &batch.ends {
            let choice = two_lowest(
                simd,
                &batch.labels[start..],
                &neighbours[start..],
                end - start,
            );
            memory::prefetch(self.source_mates, choice.neighbour as usize);
            batch.choices.push(choice);
            start = end;
        }
        batch.neighbours = neighbours;
    }

    /// Acts on a choice. Returns the vertex that is then to be pushed, `FREE` if the matching
    /// grew, or `None` if `vertex` has nowhere to go.
    #[inline(always)]
    fn take(&self, vertex: u32, choice: &Choice) -> Option<u32> {
        if choice.label == UNREACHED {
            return None;
        }
        let (label, mate) = (
            &self.labels[choice.neighbour as usize],
            &self.source_mates[choice.neighbour as usize],
        );
        if label.load(Relaxed) != choice.label {
            return Some(vertex);
        }
        label.store(choice.second_label.saturating_add(1), Relaxed);
        self.mates[vertex as usize].store(choice.neighbour, Relaxed);
        let evicted = if self.alone {
            let evicted = mate.load(Relaxed);
            mate.store(vertex, Relaxed);
            evicted
        } else {
            mate.swap(vertex, AcqRel)
        };
        if evicted != FREE {
            self.mates[evicted as usize].store(FREE, Relaxed);
        }
        Some(evicted)
    }
}

/// Chooses among the first `count` of `vertices`. Both slices run on for a vector past them.
#[inline(always)]
fn two_lowest(simd: impl Simd, labels: &[u32], vertices: &[u32], count: usize) -> Choice {
    let unreached = u32x16::splat(simd, UNREACHED);
    let (mut lowest, mut second, mut chosen) = (unreached, unreached, unreached);
    for start in (0..count).step_by(LANES) {
        let inside = mask32x16::from_bitmask(simd, (1 << (count - start).min(LANES)) - 1);
        let labels = inside.select(
            u32x16::from_slice(simd, &labels[start..start + LANES]),
            unreached,
        );
        chosen = labels.simd_lt(lowest).select(
            u32x16::from_slice(simd, &vertices[start..start + LANES]),
            chosen,
        );
        second = second.min(lowest.max(labels));
        lowest = lowest.min(labels);
    }
    let label = lowest.reduce_min();
    let lane = lowest.simd_eq(label).to_bitmask().trailing_zeros() as usize % LANES;
    let second_label = mask32x16::from_bitmask(simd, 1 << lane)
        .select(second, lowest)
        .reduce_min();
    Choice {
        neighbour: chosen[lane],
        label,
        second_label,
    }
}
