//! Labels the live cells with their distances from the sinks, in O(live cells).
//!
//! This is a breadth-first search, but a whole level touches more rows than the cache holds. So in
//! each *round*, one group of the frontier after another goes on for several levels, and threads
//! take groups of their own. A label is then the length of some path, and close to the shortest,
//! which is all that pushing needs. Two threads may both label a cell; that only repeats a step.

use super::labels::Labels;
use super::seats::{Seats, Sign};
use crate::runtime::memory;
use crate::{Control, Error};
use std::hint::select_unpredictable;
use std::sync::atomic::{AtomicU32, Ordering::Relaxed};

/// Labels are prefetched this many cells to each side.
const ALONG_ROW: usize = 8;
const GROUP: usize = 64;
const MOST_LEVELS_A_ROUND: u32 = 32;
/// A round adds at most one level for this many before it, so that short distances stay exact.
const LEVELS_PER_LEVEL_ADDED: u32 = 8;
const STEPS_WORTH_THREADS: usize = 1 << 15;
const STEPS_PER_REPORT: usize = 1 << 18;

/// Starts a phase whose `sinks` have this `sign`. The search may stop once it has met all of the
/// `wanted` cells, if there are any. Returns about how many cells it labelled.
pub(super) fn search(
    seats: &Seats,
    labels: &mut Labels,
    (sign, sinks): (Sign, &[u32]),
    wanted: &[u32],
    control: &Control,
    report: &dyn Fn() -> Result<(), Error>,
) -> Result<usize, Error> {
    labels.start_phase();
    let base = labels.base;
    for &sink in sinks {
        labels.cells[sink as usize] = base;
    }
    let search = Search {
        arrows: &seats.arrows,
        cols: seats.cols,
        steps: seats.first_steps(),
        shift: sign.shift(),
        labels: memory::shared_u32(&mut labels.cells),
        live: labels.live,
        base,
    };
    let is_labelled = |&cell: &u32| search.labels[cell as usize].load(Relaxed) >= base;
    let (mut frontier, mut reached, mut met) = (memory::copied(sinks)?, 0, 0);
    let mut next_report = 0;
    while !frontier.is_empty() {
        while wanted.get(met).is_some_and(is_labelled) {
            met += 1;
        }
        if met > 0 && met == wanted.len() {
            return Ok(reached);
        }
        if reached >= next_report {
            next_report = reached + STEPS_PER_REPORT;
            report()?;
        }
        let level = labels.highest;
        let levels = ((level - base) / LEVELS_PER_LEVEL_ADDED).clamp(1, MOST_LEVELS_A_ROUND);
        let workers = control.threaded_if(frontier.len() * levels as usize >= STEPS_WORTH_THREADS);
        let shares = frontier.chunks(frontier.len().div_ceil(workers.threads()));
        let results = workers.map(shares, |share| search.advance(share, level, levels));
        frontier.clear();
        for result in results {
            let (cells, steps) = result?;
            memory::reserve(&mut frontier, cells.len())?;
            frontier.extend(cells);
            reached += steps;
        }
        labels.highest += levels;
    }
    labels.keep_labelled();
    Ok(reached)
}

struct Search<'a> {
    arrows: &'a [u8],
    cols: usize,
    steps: [u32; 16],
    shift: u32,
    labels: &'a [AtomicU32],
    live: u32,
    base: u32,
}

impl Search<'_> {
    /// Goes on for some `levels` from a `frontier` whose label is `level`. Returns the new frontier,
    /// and how many cells it went on from.
    fn advance(
        &self,
        frontier: &[u32],
        level: u32,
        levels: u32,
    ) -> Result<(Vec<u32>, usize), Error> {
        let (mut further, mut steps) = (Vec::new(), 0);
        let (mut cells, mut next) = (Vec::new(), Vec::new());
        for group in frontier.chunks(GROUP) {
            let mut len = group.len();
            cells.resize(cells.len().max(len), 0);
            cells[..len].copy_from_slice(group);
            for label in level + 1..=level + levels {
                steps += len;
                next.resize(next.len().max(4 * len), 0);
                len = self.step(&cells[..len], label, &mut next);
                std::mem::swap(&mut cells, &mut next);
            }
            memory::reserve(&mut further, len)?;
            further.extend_from_slice(&cells[..len]);
        }
        Ok((further, steps))
    }

    /// Gives `label` to the neighbours of `cells` that have none. Writes those to `found`, and
    /// returns how many they are.
    #[inline(never)]
    fn step(&self, cells: &[u32], label: u32, found: &mut [u32]) -> usize {
        let (labels, arrows) = (self.labels, &self.arrows[..self.labels.len()]);
        let (live, unlabelled, two_rows) = (self.live, self.base - self.live, 2 * self.cols);
        let mut count = 0;
        for &cell in cells {
            let at = cell as usize;
            for soon in [at + two_rows, at.wrapping_sub(two_rows)] {
                memory::prefetch(labels, soon);
                memory::prefetch(arrows, soon);
            }
            memory::prefetch(labels, at + ALONG_ROW);
            memory::prefetch(labels, at.wrapping_sub(ALONG_ROW));
            let mut ways = usize::from(arrows[at]) >> self.shift & 15;
            // Few cells have more than two ways on. A branch on each way would be mispredicted.
            loop {
                for _ in 0..2 {
                    let neighbour = cell.wrapping_add(self.steps[ways & 15]);
                    ways &= ways.wrapping_sub(1);
                    let slot = &labels[neighbour as usize];
                    let old = slot.load(Relaxed);
                    let is_new = old.wrapping_sub(live) < unlabelled;
                    slot.store(select_unpredictable(is_new, label, old), Relaxed);
                    found[count] = neighbour;
                    count += usize::from(is_new);
                }
                if ways == 0 {
                    break;
                }
            }
        }
        count
    }
}
