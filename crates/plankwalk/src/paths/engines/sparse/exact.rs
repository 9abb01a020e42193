//! Counts paths exactly, by inclusion–exclusion over the first block that a path hits.
//!
//! The paths that reach a cell unblocked are all the paths to it, less one term for each earlier
//! block: the paths that reach that block unblocked, times all the ways on from it. Taking the
//! blocks in order, and then the target, gives the count.
//!
//! That is O(blocks²) terms, each with as many digits as the count. Terms stay [`Factored`], so
//! those of blocks that lie close together are added before they are multiplied out, and a cluster
//! of blocks costs about as much as one.

use super::problem::{Problem, Survey};
use crate::number::big::{Binomials, Decimal, Factored, binomial_digits};
use crate::paths::fault::Fault;
use crate::paths::lattice::gap;
use crate::runtime::task::Task;
use crate::{Cell, Cost, Error};

/// How many of the latest sums a term tries to join.
const OPEN_SUMS: usize = 4;
/// The time to form a term and compare it with the open sums.
const TERM_NANOS: f64 = 2e3;
/// About how many primes set two terms apart, for each step between their blocks.
const PRIMES_PER_STEP: f64 = 3.0;
const DIGIT_BYTES: f64 = 4.0 / 9.0;
/// The transforms, factors and tree of the largest product, for each of its digits.
const WORKING_BYTES: f64 = 6.0;

pub(super) fn cost(problem: Problem) -> Cost {
    let Problem { to, blocks } = problem;
    let reach = reach(problem);
    let (clusters, joining) = clusters(blocks, reach);
    // A cluster is expanded once, but a block that lies far behind another expands its own terms.
    let expanded = match clusters.len() {
        0 | 1 => 1,
        count => count.max(far_followers(blocks, reach)),
    } as f64;
    let survey = Survey::new(Problem {
        to,
        blocks: &clusters,
    });
    let whole = Binomials::nanos(to.row, to.col);
    let copies = expanded / clusters.len().max(1) as f64;
    let expansions = whole + copies * (survey.total(Binomials::nanos) - whole);
    let terms = Survey::new(problem).total(|rows, cols| match drift(rows, cols) <= reach {
        true => TERM_NANOS + joining_nanos(rows + cols),
        false => TERM_NANOS,
    });
    let nanos = Binomials::setup_nanos(to.row, to.col) + expansions + terms + joining;
    let digits = binomial_digits(to.row, to.col);
    Cost::from_nanos(nanos, digits * (WORKING_BYTES + expanded * DIGIT_BYTES))
}

/// The most [`drift`] at which two terms can be added without being multiplied out.
fn reach(problem: Problem) -> u64 {
    match Binomials::is_wide(problem.to.row, problem.to.col) {
        true => Factored::reach(problem.steps() / 2),
        false => 0,
    }
}

/// How many factors the terms of two blocks this far apart do not share.
fn drift(rows: u64, cols: u64) -> u64 {
    let once = (rows + cols).saturating_add(rows.min(cols));
    once.saturating_mul(2)
}

fn joining_nanos(steps: u64) -> f64 {
    steps as f64 * PRIMES_PER_STEP * Factored::PRIME_NANOS
}

/// Groups the blocks as the count will group their terms. Returns the first block of each cluster,
/// and the time that adding the others' terms to it takes.
fn clusters(blocks: &[Cell], reach: u64) -> (Vec<Cell>, f64) {
    let (mut firsts, mut nanos) = (Vec::<Cell>::new(), 0.0);
    for &block in blocks {
        let steps_if_close = |first: &Cell| {
            let steps = block.row.abs_diff(first.row) + block.col.abs_diff(first.col);
            let diagonals = (block.row + block.col).abs_diff(first.row + first.col);
            (steps.saturating_add(diagonals) <= reach / 2).then_some(steps)
        };
        match firsts.iter().rev().take(OPEN_SUMS).find_map(steps_if_close) {
            Some(steps) => nanos += joining_nanos(steps),
            None => firsts.push(block),
        }
    }
    (firsts, nanos)
}

/// At least the number of blocks to which a path leads from a block that is out of `reach`.
fn far_followers(blocks: &[Cell], reach: u64) -> usize {
    // The blocks that follow no other: a staircase that falls to the left.
    let mut leaders: Vec<Cell> = Vec::new();
    let mut count = 0;
    for &block in blocks {
        match &leaders[leaders.partition_point(|leader| leader.col > block.col)..] {
            [] => leaders.push(block),
            before => {
                let (top, left) = (before[0].row, before[before.len() - 1].col);
                count += usize::from(drift(block.row - top, block.col - left) > reach);
            }
        }
    }
    count
}

pub(super) fn count(Problem { to, blocks }: Problem, task: &Task) -> Result<Decimal, Error> {
    let limit = Binomials::sieve_limit(to.row, to.col);
    let limit = limit.try_into().map_err(|_| Fault::TooManyDigits)?;
    let mut counter = Counter {
        binomials: Binomials::new(limit, task)?,
        first_hits: Vec::new(),
    };
    for &block in blocks {
        let paths = counter.unblocked_paths(block, task)?;
        if !paths.is_zero() {
            counter.first_hits.push((block, paths));
        }
    }
    counter
        .unblocked_paths(to, task)?
        .expand(&counter.binomials, task)
}

struct Counter {
    binomials: Binomials,
    /// The blocks so far, each with the paths that reach it and no other block.
    first_hits: Vec<(Cell, Factored)>,
}

impl Counter {
    fn unblocked_paths(&self, to: Cell, task: &Task) -> Result<Factored, Error> {
        let binomials = &self.binomials;
        let mut all =
            Factored::from(Decimal::from(1)).times_binomial(to.row, to.col, binomials, task)?;
        let mut apart = Vec::new();
        for blocked in self.blocked_paths(to, task)? {
            if !all.combine_if_close(&blocked, Decimal::subtract, binomials, task)? {
                apart.push(blocked);
            }
        }
        if apart.is_empty() {
            return Ok(all);
        }
        let nanos = Binomials::nanos(to.row, to.col) * apart.len() as f64;
        let terms = std::iter::once(all).chain(apart);
        let mut terms = task.map(nanos, terms, |term, task| term.expand(binomials, task))?;
        let mut unblocked = terms.swap_remove(0);
        terms.iter().for_each(|blocked| unblocked.subtract(blocked));
        Ok(unblocked.into())
    }

    /// The paths to `to` that hit a block, as a sum with about one term for each cluster.
    fn blocked_paths(&self, to: Cell, task: &Task) -> Result<Vec<Factored>, Error> {
        let mut sums: Vec<Factored> = Vec::new();
        'terms: for (block, paths) in &self.first_hits {
            let Some(gap) = gap(*block, to) else { continue };
            let term = paths.times_binomial(gap.row, gap.col, &self.binomials, task)?;
            task.advance(TERM_NANOS)?;
            for sum in sums.iter_mut().rev().take(OPEN_SUMS) {
                if sum.combine_if_close(&term, Decimal::add, &self.binomials, task)? {
                    continue 'terms;
                }
            }
            sums.push(term);
        }
        Ok(sums)
    }
}
