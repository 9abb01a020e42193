//! Modular inclusion–exclusion over the first block that a path hits.
//!
//! Idea: on an open board, put a source of weight 1 at the start, and at each block one that
//! cancels all that arrives there. What arrives at a cell is the sum, over the sources above and
//! left of it, of the weight times a binomial.
//!
//! Invariant: blocks are settled in row order and sources are kept in column order, so the sources
//! that reach a block are a prefix. A batch of blocks shares out the older sources among threads.

use super::{Estimate, Problem, Survey};
use crate::number::{Meter, Ring, UnitPlan, Units};
use crate::{Cell, Error};

const BATCH: usize = 256;
/// The most sources in a job: they stay in the cache while the batch passes over them.
const JOB_SOURCES: usize = 1024;
/// Sources further left reach more blocks, so it takes several jobs to keep two threads busy.
const FEWEST_JOBS: usize = 4;
const BLOCK_NANOS: f64 = 250.0;
const MERGE_NANOS: f64 = 3.0;
const INVERSION_NANOS: f64 = 500.0;

#[derive(Clone, Copy)]
pub(super) struct Source {
    pub(super) cell: Cell,
    /// A held residue.
    pub(super) weight: u64,
}

/// The cost of [`count`], apart from the binomials.
pub(super) fn overhead(problem: Problem) -> Estimate {
    let blocks = problem.blocks.len() as f64;
    let merges = blocks / BATCH as f64 / 2.0 * MERGE_NANOS;
    Estimate::new(blocks * (BLOCK_NANOS + merges), blocks * 48.0)
}

/// The plain residue of the count. `arrivals(sources, cell, meter)` sums what reaches the cell
/// from sources above and left of it, in about `pair_nanos` each.
pub(super) fn count(
    Problem { to, blocks }: Problem,
    ring: Ring,
    pair_nanos: f64,
    meter: Meter,
    arrivals: impl Fn(&[Source], Cell, Meter) -> Result<u64, Error> + Sync,
) -> Result<u64, Error> {
    let reaching = |sources: &[Source], cell: Cell, meter: Meter| match sources
        .partition_point(|source| source.cell.col <= cell.col)
    {
        0 => Ok(0),
        count => arrivals(&sources[..count], cell, meter),
    };
    let (cell, weight) = (Cell::default(), ring.one());
    let mut sources = vec![Source { cell, weight }];
    // Threads start once for all batches, so the whole work says whether they pay.
    let nanos = (blocks.len() as f64).powi(2) / 4.0 * pair_nanos;
    for batch in blocks.chunks(BATCH) {
        let job = (sources.len() / FEWEST_JOBS).clamp(BATCH / 2, JOB_SOURCES);
        let older = meter.map(nanos, sources.chunks(job), |sources, meter| {
            let sums = batch.iter().map(|&cell| reaching(sources, cell, meter));
            sums.collect::<Result<Vec<_>, _>>()
        })?;
        let mut newer: Vec<Source> = Vec::with_capacity(batch.len());
        for (index, &cell) in batch.iter().enumerate() {
            let sum = reaching(&newer, cell, meter)?;
            let sum = older
                .iter()
                .fold(sum, |sum, sums| ring.add(sum, sums[index]));
            if sum != 0 {
                let place = newer.partition_point(|source| source.cell.col <= cell.col);
                let weight = ring.sub(0, sum);
                newer.insert(place, Source { cell, weight });
            }
        }
        sources.append(&mut newer);
        // The stable sort merges two sorted runs in linear time.
        sources.sort_by_key(|source| source.cell.col);
        meter.spend(batch.len() as f64 * BLOCK_NANOS + sources.len() as f64 * MERGE_NANOS)?;
    }
    Ok(ring.release(reaching(&sources, to, meter)?))
}

pub(super) fn units_cost(problem: Problem, survey: &Survey, plan: &UnitPlan) -> Estimate {
    let binomials = survey.total(|rows, cols| plan.binomial_nanos(rows, cols));
    let inversions = 2.0 * problem.blocks.len() as f64 * INVERSION_NANOS;
    let nanos = plan.setup_nanos() + binomials + inversions;
    overhead(problem).then(Estimate::new(nanos, plan.bytes()))
}

/// The count for any board and prime power, with no table of all factorials.
pub(super) fn count_by_units(problem: Problem, plan: UnitPlan, meter: Meter) -> Result<u64, Error> {
    /// Binomials between two looks at the meter.
    const RUN: usize = 16;
    let (units, ring) = (Units::new(plan, meter)?, plan.ring());
    let survey = Survey::new(problem);
    let pair_nanos = survey.total(|rows, cols| plan.binomial_nanos(rows, cols)) / survey.pairs();
    count(problem, ring, pair_nanos, meter, |sources, to, meter| {
        let mut sum = ring.whole(0);
        for run in sources.chunks(RUN) {
            for Source { cell, weight } in run {
                let mut term = units.binomial(to.row - cell.row, to.col - cell.col, meter)?;
                term.above = ring.mul(term.above, *weight);
                sum = ring.add_fractions(sum, term);
            }
            meter.spend(run.len() as f64 * pair_nanos.min(Units::UNMETERED_NANOS))?;
        }
        Ok(ring.divide(sum))
    })
}
