//! Leads walkers across a huge open board with few blocks, without a table.
//!
//! The paths from a cell are all the down-and-right ways to the target, less, for each block, the
//! ways on which it is the last block met. Each such *term* is a constant times the binomial from
//! the cell to its block. Of the ways to a point r rows and c columns off, the share r / (r + c)
//! begins downward, so each term follows the walker without a new binomial.
//!
//! A step uses up about one bit of the rank, so the leading bits of the numbers decide the next
//! few hundred steps. Those are found on the leading bits alone, and the whole numbers then take
//! them in one *leap*, as in Lehmer's method for the greatest common divisor. A step that the
//! leading bits leave in doubt is taken on the whole numbers.
//!
//! The start takes O(blocks²) binomials. After that, a leap takes one division and two
//! multiplications of a long number by a shorter one for each term. Tested against the table of
//! counts, and against the paths that release 1.0.0 gave.

mod terms;
#[cfg(test)]
mod tests;

use super::walker::{STAGE, Walker};
use crate::paths::engines::sparse;
use crate::paths::lattice::{Lattice, gap};
use crate::paths::path::Choice;
use crate::runtime::task::Task;
use crate::{Cell, Control, Cost, Error};
use dashu_int::UBig;
use dashu_int::ops::BitTest;
use std::ops::ControlFlow;
use terms::{DOWN, RIGHT, Terms};

/// The time that a step spends on one term, and on each word of that term's number.
const TERM_NANOS: f64 = 60.0;
const WORD_NANOS: f64 = 15.5;
/// The same for each step of a leap.
const LEAP_TERM_NANOS: f64 = 280.0;
const LEAP_WORD_NANOS: f64 = 1.2;

/// Threads would queue for the shared total if they added to it at every step.
const STEPS_PER_REPORT: usize = 64;

/// Numbers shorter than this take single steps.
const LEAP_WORDS: usize = 12;
const LONGEST_LEAP: usize = 512;
/// Shortened numbers are wrong in at most this many bits. Each step adds less than 1 to a term's
/// error, so after k steps a comparison is out by less than terms × (k + 2)².
const DOUBTFUL_BITS: usize = 64;

/// The time for one of the binomials at the start, where the count has `words` words.
fn binomial_nanos(lattice: &Lattice<'_>, words: f64) -> f64 {
    sparse::estimate(lattice.to, &[], None).nanos() + words.powf(1.6)
}

/// The time for one walker's step, where the numbers have `words` words.
fn step_nanos(lattice: &Lattice<'_>, words: f64) -> f64 {
    let term = (TERM_NANOS + WORD_NANOS * words).min(LEAP_TERM_NANOS + LEAP_WORD_NANOS * words);
    (lattice.blocks.len() as f64 + 1.0) * term
}

pub(super) fn cost(lattice: &Lattice<'_>, words: f64, walkers: usize) -> Cost {
    let terms = lattice.blocks.len() as f64 + 1.0;
    let steps = walkers as f64 * (lattice.to.row as f64 + lattice.to.col as f64);
    let start = terms * (terms + 1.0) / 2.0 * binomial_nanos(lattice, words);
    // The numbers shrink to nothing on the way, so the average one is half as long as the count.
    let walking = steps * step_nanos(lattice, words / 2.0);
    Cost::from_nanos(start + walking, terms * (100.0 + 32.0 * words))
}

/// Takes every walker to the target. The count has at most `words` words.
pub(super) fn lead(
    lattice: &Lattice<'_>,
    words: f64,
    walkers: &mut [Walker],
    control: &Control<'_>,
) -> Result<(), Error> {
    let task = Task::new(control, STAGE, cost(lattice, words, walkers.len()).nanos());
    let at_start = terms_at_start(lattice, binomial_nanos(lattice, words), &task)?;
    let length = (lattice.to.row + lattice.to.col) as usize;
    let nanos = (walkers.len() as f64 * length as f64) * step_nanos(lattice, words / 2.0);
    task.map(nanos, walkers, |walker, task| {
        let mut reported = 0;
        let report = &mut |taken: usize| {
            if taken < length.min(reported + STEPS_PER_REPORT) {
                return Ok(());
            }
            let steps = taken - std::mem::replace(&mut reported, taken);
            let words_left = words * (1.0 - taken as f64 / length as f64);
            task.advance(steps as f64 * step_nanos(lattice, words_left))
        };
        let terms = at_start.clone();
        // The walker is replaced by one that holds the answer.
        *walker = match walker.given_choices() {
            Some(choices) => Walker::seeking(&follow(terms, choices, report)?),
            None => Walker::following(seek(terms, walker.rank(), report)?),
        };
        Ok(())
    })?;
    Ok(())
}

/// Hears how many steps have been taken.
type Report<'a> = &'a mut dyn FnMut(usize) -> Result<(), Error>;

/// The path of a `rank`.
fn seek(mut terms: Terms, mut rank: UBig, report: Report<'_>) -> Result<Vec<Choice>, Error> {
    let mut choices = Vec::new();
    while !terms.has_arrived() {
        let foreseen = leap_length(&terms).map_or(Vec::new(), |most| foresee(&terms, &rank, most));
        if foreseen.is_empty() {
            let downward = terms.split();
            choices.push(step_by_rank(&mut terms, &mut rank, &downward));
        } else {
            rank -= terms.leap(&foreseen);
            choices.extend(foreseen);
        }
        report(choices.len())?;
    }
    assert!(rank.is_zero(), "one path leads from the target to itself");
    Ok(choices)
}

/// The rank of a path.
fn follow(mut terms: Terms, choices: &[Choice], report: Report<'_>) -> Result<UBig, Error> {
    let (mut rank, mut taken) = (UBig::ZERO, 0);
    while taken < choices.len() {
        let steps = leap_length(&terms).unwrap_or(1).min(choices.len() - taken);
        if steps == 1 {
            let downward = terms.split();
            if choices[taken] == RIGHT {
                rank += downward;
            }
            terms.step(choices[taken]);
        } else {
            rank += terms.leap(&choices[taken..][..steps]);
        }
        taken += steps;
        report(taken)?;
    }
    Ok(rank)
}

/// The most steps for a leap, if one pays. Its shares should stay well short of the terms.
fn leap_length(terms: &Terms) -> Option<usize> {
    let words = terms.words();
    (words >= LEAP_WORDS).then(|| (words / 2 + 32).min(LONGEST_LEAP))
}

/// Up to `most` of the next steps: as many as the leading bits of the numbers make certain.
fn foresee(terms: &Terms, rank: &UBig, most: usize) -> Vec<Choice> {
    let dropped = terms.bits().saturating_sub(most + DOUBTFUL_BITS);
    let (mut terms, mut rank) = (terms.shortened(dropped), rank >> dropped);
    let mut choices = Vec::with_capacity(most);
    while choices.len() < most && !terms.has_arrived() {
        let downward = terms.split();
        let distance = (&rank).max(&downward) - (&rank).min(&downward);
        if distance.bit_len() <= DOUBTFUL_BITS {
            break;
        }
        choices.push(step_by_rank(&mut terms, &mut rank, &downward));
    }
    choices
}

/// Takes the step whose paths hold the `rank`, which becomes the rank among those.
fn step_by_rank(terms: &mut Terms, rank: &mut UBig, downward: &UBig) -> Choice {
    let choice = if *rank < *downward { DOWN } else { RIGHT };
    if choice == RIGHT {
        *rank -= downward;
    }
    terms.step(choice);
    choice
}

/// The target's term, and then the blocks' from last to first.
fn terms_at_start(
    lattice: &Lattice<'_>,
    binomial_nanos: f64,
    task: &Task<'_>,
) -> Result<Terms, Error> {
    let ways = |offset: Cell| -> Result<UBig, Error> {
        // The binomial's own reports only ask whether to stop, and leave the progress as it is.
        let watch = |_| {
            task.report()
                .map_or(ControlFlow::Break(()), ControlFlow::Continue)
        };
        let ways = sparse::count(offset, &[], &task.control().with_progress(&watch))?;
        task.advance(binomial_nanos)?;
        Ok(ways.to_ubig())
    };
    // For each point, the ways on from it that meet no further block.
    let mut onward = vec![(lattice.to, UBig::ONE)];
    for &block in lattice.blocks.iter().rev() {
        let mut clear = ways(Cell::new(
            lattice.to.row - block.row,
            lattice.to.col - block.col,
        ))?;
        for (later, rest) in &onward[1..] {
            if let Some(offset) = gap(block, *later) {
                clear -= ways(offset)? * rest;
            }
        }
        onward.push((block, clear));
    }
    for (through, rest) in &mut onward {
        *rest *= ways(*through)?;
    }
    Ok(Terms::new(Cell::default(), onward))
}
