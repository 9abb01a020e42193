//! Removes leaves from the crossing graph, 64 cells at a time.
//!
//! If a run has one live crossing, some optimal cover takes the other run through it, and some
//! maximum matching takes the crossing (the first rule of Karp and Sipser). Taking that run
//! kills its crossings, which makes new leaves. A round does this for all leaves of one
//! direction at once. Mazes and sparse grids all but vanish in a dozen rounds.

use crate::cover::plane::{Plane, count_ones};
use crate::cover::runs::Runs;
use crate::{Control, Error};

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
            fearless_simd::dispatch!(control.simd(), _simd => take_and_find_leaves(joins, live, leaves, taken))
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
fn take_and_find_leaves(
    joins: &[u64],
    live: &mut [u64],
    leaves: &mut [u64],
    taken: &mut [u64],
) -> usize {
    let mut doomed = vec![0; joins.len()];
    let (mut leaf_above, mut live_above) = (0, 0);
    let words = joins
        .iter()
        .zip(&*live)
        .zip(&mut *leaves)
        .zip(taken)
        .zip(&mut doomed);
    for ((((&join, &live), leaf), taken), doomed) in words {
        (leaf_above, live_above) = (leaf_above & join, live_above & join);
        *taken |= *leaf & !leaf_above;
        leaf_above |= *leaf;
        *doomed = leaf_above;
        *leaf = live & !live_above;
        live_above |= live;
    }
    let (mut leaf_below, mut live_below) = (0, 0);
    for (((&join, live), leaf), doomed) in
        joins.iter().zip(&mut *live).zip(leaves).zip(doomed).rev()
    {
        leaf_below |= doomed;
        *live &= !leaf_below;
        *leaf &= *live & !live_below;
        (leaf_below, live_below) = (leaf_below & join, (live_below | *live) & join);
    }
    count_ones(live)
}
