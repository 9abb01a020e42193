//! Counts paths modulo a prime power, by inclusion–exclusion over the first block that a path hits.
//!
//! Pretend that the board is open, and put a *source* of weight 1 at the start. What arrives at a
//! cell is the sum, over the sources above and left of it, of the weight times the binomial for the
//! way between. Make each block a source too, whose weight is minus what arrives at it. It then
//! cancels exactly the paths that hit it first, and what arrives at the target is the count.
//!
//! It takes one binomial for each pair of blocks: O(blocks²). Blocks are taken in row order and the
//! sources are kept in column order, so the sources that reach a block are a prefix of the list.
//! Blocks go in batches, so that threads can share out the sources from earlier batches.

use super::problem::{Problem, Survey};
use crate::number::modular::{GaussFactorials, GaussPlan};
use crate::number::ring::Ring;
use crate::runtime::task::Task;
use crate::{Cell, Cost, Error};

const BATCH: usize = 256;
/// The most sources in a job: they stay in the cache while the batch passes over them.
const JOB_SOURCES: usize = 1024;
/// Sources further left reach more blocks, so it takes several jobs to keep two threads busy.
const FEWEST_JOBS: usize = 4;
const BLOCK_NANOS: f64 = 250.0;
const MERGE_NANOS: f64 = 3.0;
const INVERSION_NANOS: f64 = 500.0;

/// A cell from which `weight` paths set out.
#[derive(Clone, Copy)]
pub(super) struct Source {
    pub(super) cell: Cell,
    /// An encoded residue.
    pub(super) weight: u64,
}

/// The cost of [`count`], apart from the binomials.
pub(super) fn overhead(problem: Problem) -> Cost {
    let blocks = problem.blocks.len() as f64;
    let merges = blocks / BATCH as f64 / 2.0 * MERGE_NANOS;
    Cost::from_nanos(blocks * (BLOCK_NANOS + merges), blocks * 48.0)
}

/// The plain residue of the count. `arrivals(sources, cell, task)` sums what reaches the cell
/// from sources above and left of it, in about `pair_nanos` each.
pub(super) fn count(
    Problem { to, blocks }: Problem,
    ring: Ring,
    pair_nanos: f64,
    task: &Task,
    arrivals: impl Fn(&[Source], Cell, &Task) -> Result<u64, Error> + Sync,
) -> Result<u64, Error> {
    let reaching = |sources: &[Source], cell: Cell, task: &Task| match sources
        .partition_point(|source| source.cell.col <= cell.col)
    {
        0 => Ok(0),
        count => arrivals(&sources[..count], cell, task),
    };
    let (cell, weight) = (Cell::default(), ring.one());
    let mut sources = vec![Source { cell, weight }];
    // Threads start once for all batches, so the whole work says whether they pay.
    let nanos = (blocks.len() as f64).powi(2) / 4.0 * pair_nanos;
    for batch in blocks.chunks(BATCH) {
        let job = (sources.len() / FEWEST_JOBS).clamp(BATCH / 2, JOB_SOURCES);
        let older = task.map(nanos, sources.chunks(job), |sources, task| {
            let sums = batch.iter().map(|&cell| reaching(sources, cell, task));
            sums.collect::<Result<Vec<_>, _>>()
        })?;
        let mut newer: Vec<Source> = Vec::with_capacity(batch.len());
        for (index, &cell) in batch.iter().enumerate() {
            let sum = reaching(&newer, cell, task)?;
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
        task.advance(batch.len() as f64 * BLOCK_NANOS + sources.len() as f64 * MERGE_NANOS)?;
    }
    Ok(ring.decode(reaching(&sources, to, task)?))
}

pub(super) fn gauss_cost(problem: Problem, survey: &Survey, plan: &GaussPlan) -> Cost {
    let binomials = survey.total(|rows, cols| plan.binomial_nanos(rows, cols));
    let inversions = 2.0 * problem.blocks.len() as f64 * INVERSION_NANOS;
    let nanos = plan.setup_nanos() + binomials + inversions;
    overhead(problem).then(Cost::from_nanos(nanos, plan.bytes()))
}

/// The count for any board and prime power, with no table of all factorials.
pub(super) fn count_by_gauss(problem: Problem, plan: GaussPlan, task: &Task) -> Result<u64, Error> {
    /// Binomials between two reports of progress.
    const RUN: usize = 16;
    let (factorials, ring) = (GaussFactorials::new(plan, task)?, plan.ring());
    let survey = Survey::new(problem);
    let pair_nanos = survey.total(|rows, cols| plan.binomial_nanos(rows, cols)) / survey.pairs();
    count(problem, ring, pair_nanos, task, |sources, to, task| {
        let mut sum = ring.whole(0);
        for run in sources.chunks(RUN) {
            for Source { cell, weight } in run {
                let mut term = factorials.binomial(to.row - cell.row, to.col - cell.col, task)?;
                term.numerator = ring.mul(term.numerator, *weight);
                sum = ring.add_fractions(sum, term);
            }
            task.advance(run.len() as f64 * pair_nanos.min(GaussFactorials::UNREPORTED_NANOS))?;
        }
        Ok(ring.divide(sum))
    })
}
