//! Exact inclusion–exclusion over the first block that a path hits, for few blocks.
//!
//! The paths that reach a cell unblocked are all paths to it, less those that first hit some
//! earlier block. Terms stay [`Factored`], so a cluster of blocks costs about as much as one.

use super::survey::gap;
use super::{Estimate, Problem, Survey};
use crate::number::{Binomials, Decimal, Factored, Meter, binomial_digits};
use crate::{Cell, Error};

/// How many of the latest sums a term tries to join.
const OPEN_SUMS: usize = 4;
/// The time to form a term and compare it with the open sums.
const TERM_NANOS: f64 = 2e3;
/// About how many primes set two terms apart, for each step between their blocks.
const PRIMES_PER_STEP: f64 = 3.0;
const DIGIT_BYTES: f64 = 4.0 / 9.0;
/// The transforms, factors and tree of the largest product, for each of its digits.
const WORKING_BYTES: f64 = 6.0;

pub(super) fn cost(problem: Problem) -> Estimate {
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
    let terms = Survey::new(problem).total(|rows, cols| match drift((rows, cols)) <= reach {
        true => TERM_NANOS + joining_nanos(rows + cols),
        false => TERM_NANOS,
    });
    let nanos = Binomials::setup_nanos(to.row, to.col) + expansions + terms + joining;
    let digits = binomial_digits(to.row, to.col);
    Estimate::new(nanos, digits * (WORKING_BYTES + expanded * DIGIT_BYTES))
}

/// The most integers by which the factorials of two terms should differ and stay close.
fn reach(problem: Problem) -> u64 {
    match Binomials::is_wide(problem.to.row, problem.to.col) {
        true => Factored::reach(problem.steps() / 2),
        false => 0,
    }
}

/// The integers by which a block's factorials differ from the term of one this far before it.
fn drift((rows, cols): (u64, u64)) -> u64 {
    let once = (rows + cols).saturating_add(rows.min(cols));
    once.saturating_mul(2)
}

fn joining_nanos(steps: u64) -> f64 {
    steps as f64 * PRIMES_PER_STEP * Factored::PRIME_NANOS
}

/// The block that opens each of the target's sums, and the time that the others take to join.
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
                count += usize::from(drift((block.row - top, block.col - left)) > reach);
            }
        }
    }
    count
}

pub(super) fn count(Problem { to, blocks }: Problem, meter: Meter) -> Result<Decimal, Error> {
    let mut counter = Counter {
        binomials: Binomials::new(to.row, to.col, meter)?,
        first_hits: Vec::new(),
    };
    for &block in blocks {
        let paths = counter.unblocked_paths(block, meter)?;
        if !paths.is_zero() {
            counter.first_hits.push((block, paths));
        }
    }
    counter
        .unblocked_paths(to, meter)?
        .expand(&counter.binomials, meter)
}

struct Counter {
    binomials: Binomials,
    /// The blocks so far, each with the paths that reach it and no other block.
    first_hits: Vec<(Cell, Factored)>,
}

impl Counter {
    fn unblocked_paths(&self, to: Cell, meter: Meter) -> Result<Factored, Error> {
        let binomials = &self.binomials;
        let mut all =
            Factored::from(Decimal::from(1)).times_binomial((to.row, to.col), binomials, meter)?;
        let mut apart = Vec::new();
        for blocked in self.blocked_paths(to, meter)? {
            if !all.combine_if_close(&blocked, Decimal::subtract, binomials, meter)? {
                apart.push(blocked);
            }
        }
        if apart.is_empty() {
            return Ok(all);
        }
        let nanos = Binomials::nanos(to.row, to.col) * apart.len() as f64;
        let terms = std::iter::once(all).chain(apart);
        let mut terms = meter.map(nanos, terms, |term, meter| term.expand(binomials, meter))?;
        let mut unblocked = terms.swap_remove(0);
        terms.iter().for_each(|blocked| unblocked.subtract(blocked));
        Ok(unblocked.into())
    }

    /// The paths to `to` that hit a block, as a sum with about one term for each cluster.
    fn blocked_paths(&self, to: Cell, meter: Meter) -> Result<Vec<Factored>, Error> {
        let mut sums: Vec<Factored> = Vec::new();
        'terms: for (block, paths) in &self.first_hits {
            let Some(gap) = gap(*block, to) else { continue };
            let term = paths.times_binomial(gap, &self.binomials, meter)?;
            meter.spend(TERM_NANOS)?;
            for sum in sums.iter_mut().rev().take(OPEN_SUMS) {
                if sum.combine_if_close(&term, Decimal::add, &self.binomials, meter)? {
                    continue 'terms;
                }
            }
            sums.push(term);
        }
        Ok(sums)
    }
}
