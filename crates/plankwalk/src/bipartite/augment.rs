//! Settles a few free vertices one at a time, when the other side has many.
//!
//! A phase searches the whole live graph, however few vertices are left to match. But with free
//! vertices all around, an augmenting path is short, and a breadth-first search from its start
//! finds it nearby. A search that finds none has met a *Hungarian tree*, which no later path can
//! use, so its vertices are dead. This is the step of Kuhn's Hungarian method (1955).
//!
//! One search could take O(E), so all share a budget, and the phases take over if it runs out. They
//! can at any point: between searches the mates are a matching, and no vertex is marked as seen.

use super::graph::{FREE, Side};
use super::vertices::{LIVE, UNSEEN, Vertices};
use super::workers::Workers;
use crate::Error;
use crate::runtime::memory;
use fearless_simd::Simd;

/// Tries to match or kill each of `starts`, the free vertices of `few`, and says whether it did.
/// It visits at most about `budget` vertices. `parents` is scratch space, one for each of `many`.
#[inline(always)]
pub(super) fn augment_each<S: Side>(
    simd: impl Simd,
    (few, many): (&mut Vertices<S>, &mut Vertices<S>),
    starts: &[u32],
    budget: usize,
    parents: &mut [u32],
    workers: &Workers,
) -> Result<bool, Error> {
    let mut tree = Tree {
        parents,
        queue: Vec::new(),
        seen: Vec::new(),
        neighbours: Vec::new(),
    };
    // Most of the budget is earned start by start, so that a hopeless attempt ends early.
    let mut allowance = budget / 4;
    for &start in starts {
        allowance += (budget - budget / 4) / starts.len();
        match tree.grow(simd, (few.side, many), start, &mut allowance, workers)? {
            Growth::Met(end) => {
                tree.mark(many, LIVE | UNSEEN);
                tree.augment(few, many, end);
            }
            Growth::Exhausted => {
                tree.mark(many, 0);
                for &vertex in &tree.queue {
                    few.states[vertex as usize] = 0;
                }
            }
            Growth::TooLong => {
                tree.mark(many, LIVE | UNSEEN);
                return Ok(false);
            }
        }
    }
    Ok(true)
}

const VISITS_PER_REPORT: usize = 1 << 12;

enum Growth {
    /// The search met this free vertex.
    Met(u32),
    Exhausted,
    TooLong,
}

/// The alternating paths from one start.
struct Tree<'a> {
    /// For each of `seen`, the vertex that it was seen from.
    parents: &'a mut [u32],
    /// The tree's vertices on the start's side.
    queue: Vec<u32>,
    /// Those on the other side.
    seen: Vec<u32>,
    neighbours: Vec<u32>,
}

impl Tree<'_> {
    #[inline(always)]
    fn grow<S: Side>(
        &mut self,
        simd: impl Simd,
        (side, many): (&S, &mut Vertices<S>),
        start: u32,
        allowance: &mut usize,
        workers: &Workers,
    ) -> Result<Growth, Error> {
        self.seen.clear();
        self.queue.clear();
        self.queue.push(start);
        let mut visited = 0;
        while let Some(&vertex) = self.queue.get(visited) {
            if *allowance == 0 {
                return Ok(Growth::TooLong);
            }
            *allowance -= 1;
            if allowance.is_multiple_of(VISITS_PER_REPORT) {
                workers.report()?;
            }
            self.neighbours.clear();
            side.append_neighbours(simd, &self.queue[visited..], &mut self.neighbours);
            visited += 1;
            memory::reserve(&mut self.seen, self.neighbours.len())?;
            memory::reserve(&mut self.queue, self.neighbours.len())?;
            for &neighbour in &self.neighbours {
                let index = neighbour as usize;
                if many.states.get(index) != Some(&(LIVE | UNSEEN)) {
                    continue;
                }
                many.states[index] = LIVE;
                self.seen.push(neighbour);
                self.parents[index] = vertex;
                match many.mates[index] {
                    FREE => return Ok(Growth::Met(neighbour)),
                    mate => self.queue.push(mate),
                }
            }
        }
        Ok(Growth::Exhausted)
    }

    fn mark<S>(&self, many: &mut Vertices<S>, state: u8) {
        for &vertex in &self.seen {
            many.states[vertex as usize] = state;
        }
    }

    /// Flips the path from the start to `end`.
    fn augment<S>(&self, few: &mut Vertices<S>, many: &mut Vertices<S>, mut end: u32) {
        while end != FREE {
            let parent = self.parents[end as usize];
            many.mates[end as usize] = parent;
            end = std::mem::replace(&mut few.mates[parent as usize], end);
        }
    }
}
