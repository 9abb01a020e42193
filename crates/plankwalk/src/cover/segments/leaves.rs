//! Removes leaves from the crossing graph, 64 cells at a time.
//!
//! If a run has one live crossing, some optimal cover takes the other run through it, and some
//! maximum matching takes the crossing (the first rule of Karp and Sipser). Taking that run
//! kills its crossings, which makes new leaves. A round does this for all leaves of one
//! direction at once. Mazes and sparse grids all but vanish in a dozen rounds. Solid shapes
//! have next to no leaves, which a sample shows before any round is spent.

use super::round::{Counts, Round};
use super::{COLS, ROWS, as_each_direction_sees};
use crate::cover::runs::Runs;
use crate::grid::bits::count_ones;
use crate::grid::plane::Plane;
use crate::{Control, Error};

/// A round costs as much as the matching engine spends on one leaf for every this many words.
const WORDS_PER_LEAF: usize = 4;
/// With a leaf among this many live crossings, a few more rounds are likely to leave no core.
const CROSSINGS_PER_LEAF: usize = 8;
/// One strip in this many is looked at to decide whether to start.
const STRIPS_PER_SAMPLE: usize = 16;
/// A half of a round is left out if the other has this many times more to do.
const NEGLIGIBLE: usize = 16;

/// What is left of a crossing graph, and what was settled.
pub(super) struct Reduced {
    /// The live crossings, if there are any.
    pub core: Option<Plane>,
    /// How many runs were taken.
    pub taken: usize,
}

/// Adds one matched crossing in each run that it takes to that direction's plane of `record`.
pub(super) fn reduce(
    runs: &[Runs; 2],
    mut live: Plane,
    mut record: Option<&mut [Plane; 2]>,
    control: &Control,
) -> Result<Reduced, Error> {
    let control = &live.workers(control);
    let words = live.words().len();
    // Whether two more rounds pay, given the leaves of both directions.
    let pays = |leaves: usize, crossings: usize| {
        leaves * WORDS_PER_LEAF >= 2 * words || leaves * CROSSINGS_PER_LEAF >= crossings
    };
    let sample = estimate(runs, &live, control)?;
    if !pays(sample.leaves, sample.live) {
        let core = Some(live);
        return Ok(Reduced { core, taken: 0 });
    }
    let mut leaves = live.blank()?;
    let (mut taken, mut last) = (0, sample);
    for index in 0.. {
        control.report("reducing", 0.0)?;
        let direction = [COLS, ROWS][index % 2];
        // Only runs taken across make new leaves. Often that happens in one direction alone.
        let round = Round {
            joins: &runs[direction].joins,
            takes: index > 0 && last.leaves * NEGLIGIBLE >= last.taken,
            finds: index < 2 || last.taken * NEGLIGIBLE >= last.leaves,
            control,
        };
        let record = record.as_mut().map(|planes| &mut planes[direction]);
        let counts = match direction {
            COLS => round.down_columns(&mut live, &mut leaves, record)?,
            _ => round.along_rows(&mut live, &mut leaves, record)?,
        };
        taken += counts.taken;
        let goes_on = counts.live > 0 && pays(last.leaves + counts.leaves, counts.live);
        last = counts;
        if !goes_on {
            break;
        }
    }
    let core = (last.live > 0).then_some(live);
    Ok(Reduced { core, taken })
}

/// About how many leaves there are in both directions, and how many crossings.
fn estimate(runs: &[Runs; 2], crossings: &Plane, control: &Control) -> Result<Counts, Error> {
    let mut counts = Counts::default();
    for (direction, cells) in as_each_direction_sees(crossings).into_iter().enumerate() {
        let strips = runs[direction].joins.strip_count();
        let samples = strips.div_ceil(STRIPS_PER_SAMPLE);
        for strip in (0..samples).map(|sample| (2 * sample + 1) * strips / (2 * samples)) {
            let [firsts, lasts] = runs[direction].ends_in(strip, cells, control)?;
            let alone = firsts
                .iter()
                .zip(lasts)
                .map(|(first, last)| (first & last).count_ones() as usize);
            counts.leaves += alone.sum::<usize>() * strips / samples;
            if direction == COLS {
                counts.live += count_ones(crossings.strip(strip)) * strips / samples;
            }
        }
    }
    Ok(counts)
}
