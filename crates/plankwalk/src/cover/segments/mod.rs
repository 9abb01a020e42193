//! The fewest horizontal and vertical runs that cover given *crossings*, cells where a run of
//! each direction meets. Runs are the vertices of a bipartite graph, and crossings its edges.
//!
//! Leaves are removed first, on bit planes. What is left, the *core*, gets a greedy matching
//! and then goes to the general engine. Tested against a plain matching of the same graph.

mod core;
mod earliest_end;
mod leaves;
mod numbering;
mod round;
mod run_graph;
mod sweep;

use super::runs::{Cells, Runs};
use crate::grid::plane::Plane;
use crate::{Control, Error};
use leaves::Reduced;

/// Index of the row runs, and of the transposed planes in which they run downwards.
pub(super) const ROWS: usize = 0;
/// Index of the column runs, and of the planes that lie as the grid does.
pub(super) const COLS: usize = 1;

pub(super) struct Solved {
    /// Crossings with no two in one run, as many as there are chosen runs.
    pub matched: Plane,
    /// For each direction, every cell of the chosen runs.
    pub chosen: [Plane; 2],
}

pub(super) fn count(runs: &[Runs; 2], crossings: Plane, control: &Control) -> Result<u64, Error> {
    let Reduced { core, mut taken } = leaves::reduce(runs, crossings, None, control)?;
    if let Some(core) = core {
        taken += self::core::count(runs, core, control)?;
    }
    Ok(taken as u64)
}

pub(super) fn solve(
    runs: &[Runs; 2],
    crossings: Plane,
    control: &Control,
) -> Result<Solved, Error> {
    let mut seeds = [runs[ROWS].joins.blank()?, runs[COLS].joins.blank()?];
    let core = leaves::reduce(runs, crossings, Some(&mut seeds), control)?.core;
    let mut matched = seeds[ROWS].transposed(control)?;
    matched.merge(&seeds[COLS], |in_rows, in_cols| in_rows | in_cols);
    if let Some(core) = core {
        self::core::solve(runs, core, (&mut seeds, &mut matched), control)?;
    }
    let chosen = [
        runs[ROWS].spread(&seeds[ROWS], control)?,
        runs[COLS].spread(&seeds[COLS], control)?,
    ];
    Ok(Solved { matched, chosen })
}

fn as_each_direction_sees(cells: &Plane) -> [Cells<'_>; 2] {
    [Cells::Transposed(cells), Cells::Aligned(cells)]
}
