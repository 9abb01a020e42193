//! Settles the easy part of the graph of runs, 64 cells at a time.
//!
//! The graph has a vertex for each *run*, an unbroken stretch of a row or a column, and an edge for
//! each *crossing*, a cell in one run of each direction. Runs must be taken to cover all crossings.
//!
//! A crossing is *live* until a taken run covers it, and is a *leaf* if it is the only live one in
//! one of its runs. Some smallest cover takes the other run, since that covers the leaf and perhaps
//! more, and some maximum matching takes the leaf. This is the first rule of Karp and Sipser,
//! "Maximum matchings in sparse random graphs" (1981). Taking a run may make new leaves.
//!
//! A *round* works in one direction, in O(cells / 64): it takes the runs through the leaves that
//! the last round found, and then finds the leaves in its own runs. Rounds go on while they remove
//! enough to pay. Stopping or skipping a step is always safe, as what stays live, the *core*, goes
//! to the matching engine. Mazes and sparse grids all but vanish in a dozen rounds. Solid shapes
//! have next to no leaves, which a sample shows before any round is spent.

use super::round::{Counts, Round};
use crate::cover::runs::{COLS, Cells, ROWS, Runs};
use crate::grid::bits::count_ones;
use crate::grid::plane::Plane;
use crate::{Control, Error};

/// A round spends as long on this many words as the matching engine would on one leaf.
const WORDS_PER_LEAF: usize = 4;
/// With a leaf among this many live crossings, a few more rounds are likely to leave no core.
const CROSSINGS_PER_LEAF: usize = 8;
/// One strip of 64 columns in this many is looked at to decide whether to start.
const STRIPS_PER_SAMPLE: usize = 16;
/// A round takes runs, and then finds leaves. It skips either step if the last round suggests
/// that the other has this many times more to do.
const NEGLIGIBLE: usize = 16;

/// What is left of a crossing graph, and what was settled.
pub(super) struct Reduced {
    /// The live crossings, if there are any.
    pub core: Option<Plane>,
    /// How many runs were taken.
    pub taken: usize,
}

/// Takes runs for as long as that pays, and returns the crossings that are still `live`.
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
        // Taking a run makes new leaves only among the runs that cross it. So one direction often
        // does all the taking, and the other all the finding. Each first gets one look.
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
    for (direction, cells) in Cells::for_each_direction(crossings).into_iter().enumerate() {
        let strips = runs[direction].joins.strip_count();
        let samples = strips.div_ceil(STRIPS_PER_SAMPLE);
        for strip in (0..samples).map(|sample| (2 * sample + 1) * strips / (2 * samples)) {
            let [firsts, lasts] = runs[direction].ends_in(strip, cells, control)?;
            // A run whose first crossing is also its last has just one.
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
