//! A sample of the binomials that inclusion–exclusion needs, for the cost models.

use super::Problem;
use crate::Cell;

const SAMPLED_BLOCKS: usize = 32;

/// The rows and columns from `from` to `to`, if a path can go that way.
pub(super) fn gap(from: Cell, to: Cell) -> Option<(u64, u64)> {
    to.row
        .checked_sub(from.row)
        .zip(to.col.checked_sub(from.col))
}

pub(super) struct Survey {
    /// Each sampled gap, with the number of gaps that it stands for.
    gaps: Vec<((u64, u64), f64)>,
}

impl Survey {
    pub(super) fn new(Problem { to, blocks }: Problem) -> Self {
        let stride = blocks.len().div_ceil(SAMPLED_BLOCKS).max(1);
        // A scrambled place in each stride keeps the sample out of step with a lattice of blocks.
        let pick = |(index, run): (usize, &[Cell])| run[index * index * 7919 % run.len()];
        let sample: Vec<Cell> = blocks.chunks(stride).enumerate().map(pick).collect();
        let (all, some) = (blocks.len() as f64, sample.len() as f64);
        let mut gaps = vec![((to.row, to.col), 1.0)];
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
            .map(|&((rows, cols), weight)| weight * cost(rows, cols));
        costs.sum()
    }
}
