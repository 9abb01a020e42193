//! Maximum matching by push-relabel, and the minimum vertex cover that follows from it.
//!
//! A vertex is *free* if it has no mate. An *augmenting path* joins two free vertices by edges that
//! are in turn outside and inside the matching, and swapping those grows the matching by one. The
//! matching is maximum when no such path is left. Each *phase* has two steps:
//!
//! 1. `search` starts from the free vertices of one side, and *labels* that side's vertices with
//!    their distance from a free one. This is known as global relabelling.
//! 2. `push` matches the other side's free vertices. In a *push*, one takes its neighbour with the
//!    lowest label, whose old mate is then free in turn. Pushes make the labels stale, so a phase
//!    may make only so many.
//!
//! A search may stop early, once it has met enough free vertices. What a search that ran to its end
//! does not reach can never lie on an augmenting path. It is *dead*, and later phases look only at
//! the *live* rest. The work ends when one side has no live free vertex. Where one side has far
//! fewer than the other, `augment` tries them one by one before the phase.
//!
//! A phase takes O(V + E) for its search, and about as long for its pushes. A few tens of phases
//! are usual. The method is that of Goldberg and Tarjan (1988), in the form for matchings that
//! Kaya, Langguth, Manne and Uçar study in "Push-relabel based algorithms for the maximum
//! transversal problem" (2013). Tested against one plain augmenting search a vertex, and by the
//! cover it proves.

use super::augment::augment_each;
use super::graph::{FREE, Side};
use super::push::{Budget, push};
use super::search::search;
use super::vertices::{LIVE, UNREACHED, Vertices};
use super::workers::Workers;
use crate::runtime::memory::{self, Buffer};
use crate::{Control, Error};
use fearless_simd::{Simd, dispatch};

/// A phase pushes once for each free vertex that it met, and once for this many that it labelled.
const LABELS_PER_PUSH: usize = 6;
/// No free vertex is pushed more often than this for each level of the search. One that has gone so
/// much further than any label has most likely lost its path, and would use up the phase's pushes.
const PUSHES_PER_LEVEL: usize = 8;
/// It may go on while the pushes have read fewer edges than this for each label, since giving up
/// costs another search, which is dearer.
const GRACE_EDGES_PER_LABEL: usize = 3;
/// With this many times more free vertices on one side, those of the other are tried one by one.
const LOPSIDED: usize = 10;
/// Those tries give up after visiting the live vertices divided by this, as a search is then cheaper.
const LIVE_PER_VISIT: usize = 4;
const VERTICES_WORTH_THREADS: usize = 1 << 15;

/// For the left and the right side, each vertex's mate or [`FREE`].
pub(crate) type Mates = [Buffer<u32>; 2];

pub(crate) fn no_mates(graph: &[impl Side; 2]) -> Result<Mates, Error> {
    Ok([
        Buffer::filled(graph[0].len(), FREE)?,
        Buffer::filled(graph[1].len(), FREE)?,
    ])
}

/// Grows `mates` to a maximum matching.
pub(crate) fn match_all<S: Side>(
    graph: &[S; 2],
    mates: &mut Mates,
    control: &Control,
) -> Result<(), Error> {
    dispatch!(control.simd(), simd => run_phases(simd, graph, mates, control))
}

#[inline(always)]
fn run_phases<S: Side>(
    simd: impl Simd,
    graph: &[S; 2],
    [left, right]: &mut Mates,
    control: &Control,
) -> Result<(), Error> {
    let (mut source, mut other) = (
        Vertices::new(&graph[0], left)?,
        Vertices::new(&graph[1], right)?,
    );
    let mut labels = Buffer::zeroed(source.states.len().max(other.states.len()))?;
    let (mut most_free, mut threaded) = (0, labels.len() >= VERTICES_WORTH_THREADS);
    let mut live = labels.len();
    loop {
        let (mut to_search, mut to_push) = (source.free(simd)?, other.free(simd)?);
        // Pushing the side with fewer free vertices wastes less on those that will stay free.
        if to_search.len() < to_push.len() {
            std::mem::swap(&mut source, &mut other);
            std::mem::swap(&mut to_search, &mut to_push);
        }
        if to_push.is_empty() {
            return Ok(());
        }
        // The free vertices shrink by about the same factor in each phase, so progress goes by
        // their logarithm.
        most_free = most_free.max(to_push.len());
        let progress = 1.0 - (to_push.len() as f64).ln_1p() / (most_free as f64).ln_1p();
        let workers = Workers {
            control: control.threaded_if(threaded),
            progress,
        };
        workers.report()?;

        let labels = &mut labels[..source.states.len()];
        let budget = live / LIVE_PER_VISIT;
        if to_push.len() * LOPSIDED <= to_search.len() && to_push.len() <= budget {
            let sides = (&mut other, &mut source);
            // It borrows the labels as scratch space, and says whether it settled every vertex.
            if augment_each(simd, sides, &to_push, budget, labels, &workers)? {
                return Ok(());
            }
            (to_search, to_push) = (source.free(simd)?, other.free(simd)?);
        }
        labels.fill(UNREACHED);
        let sides = (source.side, &mut other);
        let found = search(sides, &to_search, to_push.len(), labels, &workers)?;
        if !found.cut_short {
            source.keep_labelled(labels);
            live = found.reached;
        }
        other.end_search(!found.cut_short);
        let budget = Budget {
            in_all: found.met.len() + found.reached / LABELS_PER_PUSH,
            each: found.depth.saturating_mul(PUSHES_PER_LEVEL),
            grace_edges: found.reached.saturating_mul(GRACE_EDGES_PER_LABEL),
        };
        let sides = (&mut source, &mut other);
        let grown = push(sides, &found.met, budget, labels, &workers)?;
        // Racing threads may undo each other's pushes. A phase on a single thread always grows the
        // matching, so that is what follows a fruitless one.
        threaded = found.reached >= VERTICES_WORTH_THREADS && grown > 0;
    }
}

/// Which vertices of each side form a minimum vertex cover, given a maximum matching.
///
/// By König's theorem: search from the free right vertices, and take the left vertices that
/// were reached and the right ones that were not. Every maximum matching gives the same cover.
pub(crate) fn vertex_cover<S: Side>(
    graph: &[S; 2],
    [left, right]: &mut Mates,
    control: &Control,
) -> Result<[Vec<bool>; 2], Error> {
    let (mut left, right) = (
        Vertices::new(&graph[0], left)?,
        Vertices::new(&graph[1], right)?,
    );
    let mut labels = Buffer::filled(right.mates.len(), UNREACHED)?;
    let workers = Workers {
        control: control.threaded_if(labels.len() >= VERTICES_WORTH_THREADS),
        progress: 1.0,
    };
    let free = dispatch!(control.simd(), simd => right.free(simd))?;
    let outcome = search(
        (right.side, &mut left),
        &free,
        usize::MAX,
        &mut labels,
        &workers,
    )?;
    assert!(outcome.met.is_empty(), "the matching is not maximum");
    // The search cleared `UNSEEN` in the left vertices that it reached, which leaves `LIVE` alone.
    // A state of 0 is a number that the graph does not use.
    let left_states = left.states[..left.mates.len()].iter();
    let right_states = right.states.iter().zip(labels.iter());
    Ok([
        memory::collect(left_states.map(|&state| state == LIVE))?,
        memory::collect(right_states.map(|(&state, &label)| (state != 0) & (label == UNREACHED)))?,
    ])
}
