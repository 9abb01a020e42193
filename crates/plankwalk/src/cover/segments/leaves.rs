//! Removes leaves from the crossing graph, 64 cells at a time.
//!
//! If a run has one live crossing, some optimal cover takes the other run through it, and some
//! maximum matching takes the crossing (the first rule of Karp and Sipser). Taking that run
//! kills its crossings, which makes new leaves. A round does this for all leaves of one
//! direction at once. Mazes and sparse grids all but vanish in a dozen rounds.

use super::sweep::{Sweep, Trail};
use crate::cover::plane::{Plane, count_ones};
use crate::cover::runs::Runs;
use crate::{Control, Error};
use fearless_simd::{dispatch, prelude::*, u64x8};

/// A round costs as much as the matching engine spends on one crossing for every this many words.
const WORDS_PER_CROSSING: usize = 4;

/// What is left of a crossing graph, and what was settled.
pub(super) struct Reduced {
    /// The live crossings, if there are any, as each direction sees them.
    pub core: Option<[Plane; 2]>,
    /// For each direction, one matched crossing in each run that was taken.
    pub taken: [Plane; 2],
}

pub(super) fn reduce(
    runs: &[Runs; 2],
    crossings: Plane,
    control: &Control,
) -> Result<Reduced, Error> {
    let control = &crossings.workers(control);
    let worthwhile = crossings.words().len() / WORDS_PER_CROSSING;
    let blanks = || Ok::<_, Error>([runs[0].joins.blank()?, runs[1].joins.blank()?]);
    let (mut live, mut leaves, mut taken) =
        ([runs[0].joins.blank()?, crossings], blanks()?, blanks()?);
    let mut counts = [usize::MAX; 3];
    let mut direction = 0;
    loop {
        control.report("reducing", 0.0)?;
        let ((live_here, live_across), (leaves_here, leaves_across)) =
            (split(&mut live, direction), split(&mut leaves, direction));
        let strips = live_here
            .strips_mut()
            .zip(leaves_here.strips_mut())
            .zip(taken[direction].strips_mut());
        let remaining = control.map(strips.enumerate(), |(strip, ((live, leaves), taken))| {
            live_across.transpose_band(strip, live, control);
            leaves_across.transpose_band(strip, leaves, control);
            let joins = runs[direction].joins.strip(strip);
            dispatch!(control.simd(), simd => take_and_find_leaves(simd, joins, live, leaves, taken))
        });
        counts = [counts[1], counts[2], remaining.into_iter().sum()];
        if counts[2] == 0 {
            return Ok(Reduced { core: None, taken });
        }
        if counts[0] - counts[2] <= 2 * worthwhile {
            live[1 - direction] = live[direction].transposed(control)?;
            return Ok(Reduced {
                core: Some(live),
                taken,
            });
        }
        direction = 1 - direction;
    }
}

fn split(planes: &mut [Plane; 2], direction: usize) -> (&mut Plane, &Plane) {
    let [first, second] = planes;
    if direction == 0 {
        (first, second)
    } else {
        (second, first)
    }
}

/// Takes each run of one strip that holds one of `leaves`, then replaces `leaves` with the
/// crossings that are alone in their run. Returns how many crossings are still live.
#[inline(always)]
fn take_and_find_leaves<S: Simd>(
    simd: S,
    joins: &[u64],
    live: &mut [u64],
    leaves: &mut [u64],
    taken: &mut [u64],
) -> usize {
    let (mut sweep, mut past_leaf, mut past_live) = (
        Sweep::<S, true>::new(simd),
        Trail::<S, true>::new(simd),
        Trail::<S, true>::new(simd),
    );
    for ((joins, live, leaves), taken) in
        vectors(joins, live, leaves).zip(taken.as_chunks_mut::<8>().0)
    {
        let reach = sweep.reach(u64x8::from_slice(simd, joins));
        let (cells, leaf) = (
            u64x8::from_slice(simd, live),
            u64x8::from_slice(simd, leaves),
        );
        let below_leaf = past_leaf.after(leaf, reach);
        (u64x8::from_slice(simd, taken) | leaf & !below_leaf).store_slice(taken);
        let spared = cells & !(leaf | below_leaf);
        spared.store_slice(live);
        // One plane carries both to the second pass: the leaves are dead, and the topmost live.
        (leaf | spared & !past_live.after(cells, reach)).store_slice(leaves);
    }
    let (mut sweep, mut past_leaf, mut past_live) = (
        Sweep::<S, false>::new(simd),
        Trail::<S, false>::new(simd),
        Trail::<S, false>::new(simd),
    );
    for (joins, live, leaves) in vectors(joins, live, leaves).rev() {
        let reach = sweep.reach(u64x8::from_slice(simd, joins));
        let (cells, both) = (
            u64x8::from_slice(simd, live),
            u64x8::from_slice(simd, leaves),
        );
        let spared = cells & !past_leaf.after(both & !cells, reach);
        spared.store_slice(live);
        (both & spared & !past_live.after(cells, reach)).store_slice(leaves);
    }
    count_ones(live)
}

type Vectors<'a> = (&'a [u64; 8], &'a mut [u64; 8], &'a mut [u64; 8]);

#[inline(always)]
fn vectors<'a>(
    joins: &'a [u64],
    live: &'a mut [u64],
    leaves: &'a mut [u64],
) -> impl DoubleEndedIterator<Item = Vectors<'a>> {
    let pairs = joins.as_chunks().0.iter().zip(live.as_chunks_mut().0);
    pairs
        .zip(leaves.as_chunks_mut().0)
        .map(|((joins, live), leaves)| (joins, live, leaves))
}
