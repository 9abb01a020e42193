//! How far the steps of a lattice reach, and what that costs.

use crate::Cell;
use crate::paths::lattice::{Lattice, gap};

/// With a step across more diagonals, the rings outgrow the cache and the plain rows are faster.
const MOST_SPAN: u64 = 32;

/// The steps that fit a lattice. There is at least one.
pub(super) struct Steps {
    pub cells: Vec<Cell>,
    /// The most rows that a step moves.
    pub depth: usize,
    /// The most diagonals that a step moves.
    pub span: usize,
    pub down_and_right: bool,
}

impl Steps {
    pub fn fitting(lattice: &Lattice<'_>) -> Option<Self> {
        let cells: Vec<Cell> = fitting(lattice).collect();
        Some(Self {
            depth: cells.iter().map(|step| step.row).max()? as usize,
            span: cells.iter().map(|step| step.row + step.col).max()? as usize,
            down_and_right: are_down_and_right(lattice),
            cells,
        })
    }
}

/// What a lattice's steps cost the wavefront, in multiples of what steps down and right cost.
#[derive(Clone, Copy)]
pub(crate) struct Effort {
    /// The time for a cell of an exact count. A modular one takes about half as many times longer.
    pub sweep: f64,
    /// The diagonals that are kept, and so the memory and the products in the middle.
    pub span: f64,
}

impl Effort {
    /// `None` if the steps are too long for the wavefront.
    pub fn of(lattice: &Lattice<'_>) -> Option<Self> {
        let span = fitting(lattice).map(|step| step.row + step.col).max();
        // The lattice may yet be transposed.
        let depth = fitting(lattice).map(|step| step.row.max(step.col)).max();
        let (span, depth) = (span.unwrap_or(1), depth.unwrap_or(1));
        let sweep = match are_down_and_right(lattice) {
            true => 1.0,
            false => 2.0 * (lattice.steps.len() as f64 + depth as f64 + 1.0),
        };
        (span <= MOST_SPAN).then_some(Self {
            sweep,
            span: span as f64,
        })
    }
}

fn fitting(lattice: &Lattice<'_>) -> impl Iterator<Item = Cell> {
    let steps = lattice.steps.iter().copied();
    steps.filter(|&step| gap(step, lattice.to).is_some())
}

/// In either order, since the lattice may have been transposed.
fn are_down_and_right(lattice: &Lattice<'_>) -> bool {
    lattice.steps.len() == 2 && lattice.steps.iter().all(|step| step.row + step.col == 1)
}
