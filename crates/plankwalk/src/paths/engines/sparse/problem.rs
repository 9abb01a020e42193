//! What every sparse engine is given, and a sample of it for their estimates.

use crate::paths::fault::Fault;
use crate::paths::lattice::gap;
use crate::{Cell, Error};

const SAMPLED_BLOCKS: usize = 32;

/// A board whose paths have fewer than 2⁶⁴ steps.
#[derive(Clone, Copy, Debug)]
pub(super) struct Problem<'a> {
    pub to: Cell,
    pub blocks: &'a [Cell],
}

impl<'a> Problem<'a> {
    pub fn new(to: Cell, blocks: &'a [Cell]) -> Result<Self, Error> {
        match to.row.checked_add(to.col) {
            Some(_) => Ok(Self { to, blocks }),
            None => Err(Fault::LengthOverflows.into()),
        }
    }

    pub fn steps(self) -> u64 {
        self.to.row + self.to.col
    }

    pub fn short_side(self) -> u64 {
        self.to.row.min(self.to.col)
    }

    pub fn long_side(self) -> u64 {
        self.to.row.max(self.to.col)
    }
}

/// A sample of the gaps between cells for which inclusion–exclusion needs a binomial. The
/// estimates use it, since looking at every pair would cost as much as the count.
pub(super) struct Survey {
    /// Each sampled gap, with the number of gaps that it stands for.
    gaps: Vec<(Cell, f64)>,
}

impl Survey {
    pub(super) fn new(Problem { to, blocks }: Problem) -> Self {
        let stride = blocks.len().div_ceil(SAMPLED_BLOCKS).max(1);
        // A scrambled place in each stride keeps the sample out of step with a lattice of blocks.
        let pick = |(index, run): (usize, &[Cell])| run[index * index * 7919 % run.len()];
        let sample: Vec<Cell> = blocks.chunks(stride).enumerate().map(pick).collect();
        let (all, some) = (blocks.len() as f64, sample.len() as f64);
        let mut gaps = vec![(to, 1.0)];
        for (index, &block) in sample.iter().enumerate() {
            let ends = [gap(Cell::default(), block), gap(block, to)];
            gaps.extend(ends.into_iter().flatten().map(|gap| (gap, all / some)));
            let between = sample[..index].iter().filter_map(|&from| gap(from, block));
            gaps.extend(between.map(|gap| (gap, all * (all - 1.0) / (some * (some - 1.0)))));
        }
        Self { gaps }
    }

    /// About how many pairs of cells a path can join.
    pub(super) fn pairs(&self) -> f64 {
        self.total(|_, _| 1.0)
    }

    /// About the sum of `cost(rows, cols)` over those pairs.
    pub(super) fn total(&self, cost: impl Fn(u64, u64) -> f64) -> f64 {
        let costs = self
            .gaps
            .iter()
            .map(|&(gap, weight)| weight * cost(gap.row, gap.col));
        costs.sum()
    }
}
