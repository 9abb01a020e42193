//! Moves units of surplus or deficit towards the lower labels of a search.
//!
//! A unit goes to the neighbour with the lowest label, which reverses that arrow. Any path from its
//! cell must then take another way, so the cell's label becomes the second lowest plus 1.
//!
//! After a search on one thread, each labelled cell leads to a lower one, and no unit has been below
//! the lowest unit. So that one descends at each turn, and some unit is sure to reach a sink.

use super::labels::Labels;
use super::seats::{Seats, Sign};
use crate::Error;
use crate::runtime::memory;
use std::hint::select_unpredictable;

/// `GROUP` units take turns, so that their cache misses overlap. They are moved `TURNS_IN_A_ROW`
/// times before the next group, while what they touch is still in the cache.
const GROUP: usize = 16;
const TURNS_IN_A_ROW: usize = 64;
const PUSHES_PER_REPORT: usize = 1 << 17;

/// Moves `units` about `budget` times in all, and if it is to `insist`, until one meets a sink.
/// Returns how many did, and leaves the rest in `units`.
pub(super) fn push(
    seats: &mut Seats,
    labels: &mut Labels,
    (sign, units): (Sign, &mut Vec<u32>),
    budget: usize,
    insist: bool,
    report: &dyn Fn() -> Result<(), Error>,
) -> Result<usize, Error> {
    let mut pusher = Pusher {
        steps: seats.first_steps(),
        stuck: memory::with_capacity(units.len())?,
        seats,
        labels,
        sign,
        growth: 0,
    };
    let (mut pushes, mut next_report) = (0, PUSHES_PER_REPORT);
    while !units.is_empty() && (pushes < budget || insist && pusher.growth == 0) {
        let mut still_moving = 0;
        for start in (0..units.len()).step_by(GROUP) {
            let mut end = units.len().min(start + GROUP);
            for _ in 0..TURNS_IN_A_ROW {
                pushes += end - start;
                end = start + pusher.move_each(&mut units[start..end]);
                if end == start {
                    break;
                }
            }
            units.copy_within(start..end, still_moving);
            still_moving += end - start;
            if pushes >= next_report {
                next_report = pushes + PUSHES_PER_REPORT;
                report()?;
            }
        }
        units.truncate(still_moving);
    }
    units.append(&mut pusher.stuck);
    units.sort_unstable();
    Ok(pusher.growth)
}

struct Pusher<'a> {
    seats: &'a mut Seats,
    labels: &'a mut Labels,
    sign: Sign,
    steps: [u32; 16],
    /// The units that have nowhere to go.
    stuck: Vec<u32>,
    growth: usize,
}

impl Pusher<'_> {
    /// Moves each of `units` by one cell. Keeps those that can go on, and returns how many they are.
    #[inline(always)]
    fn move_each(&mut self, units: &mut [u32]) -> usize {
        let (base, lost, sign) = (self.labels.base, self.labels.lost(), self.sign);
        let (labels, cols) = (&mut self.labels.cells[..], self.seats.cols);
        let (arrows, too_far) = (&mut self.seats.arrows[..labels.len()], labels.len() as u32);
        let mut kept = 0;
        for index in 0..units.len() {
            let cell = units[index];
            let here = arrows[cell as usize];
            // A cell may be listed more often than it has units.
            if !sign.is_at(here) {
                continue;
            }
            let ways = usize::from(here >> sign.shift());
            let (best, lowest, second) = two_lowest(ways, |ways| {
                labels[cell.wrapping_add(self.steps[ways]) as usize].wrapping_sub(base)
            });
            if lowest >= too_far {
                self.stuck.push(cell);
                continue;
            }
            let raised = (base + 1).wrapping_add(second);
            labels[cell as usize] = select_unpredictable(second < too_far, raised, lost);
            self.labels.highest = self.labels.highest.max(labels[cell as usize]);

            let target = cell.wrapping_add(self.steps[best & 15]) as usize;
            let (there, side) = (arrows[target], best.trailing_zeros());
            arrows[cell as usize] = Seats::reversed(here, side);
            arrows[target] = Seats::reversed(there, side ^ 1);
            if sign.opposite().is_at(there) {
                self.growth += 1;
                continue;
            }
            for beyond in [target + cols, target.wrapping_sub(cols)] {
                memory::prefetch(labels, beyond);
                memory::prefetch(arrows, beyond);
            }
            units[kept] = target as u32;
            kept += 1;
        }
        kept
    }
}

/// The set of `ways` that starts with the best one, and the two lowest distances.
#[inline(always)]
fn two_lowest(mut ways: usize, distance_by_first: impl Fn(usize) -> u32) -> (usize, u32, u32) {
    let (mut best, mut lowest, mut second) = (0, u32::MAX, u32::MAX);
    // Few cells have four ways on. A branch on each way would be mispredicted.
    loop {
        for _ in 0..3 {
            ways &= 15;
            let distance = select_unpredictable(ways == 0, u32::MAX, distance_by_first(ways));
            best = select_unpredictable(distance < lowest, ways, best);
            (lowest, second) = (lowest.min(distance), second.min(lowest.max(distance)));
            ways &= ways.wrapping_sub(1);
        }
        if ways == 0 {
            return (best, lowest, second);
        }
    }
}
