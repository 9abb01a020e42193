//! Gives a table's rows from last to first, without storing the table.
//!
//! Rows can only be computed forwards, so some windows of rows are kept as checkpoints, and the rows
//! after one are computed again when they are wanted. This is the checkpointing that Griewank (1992)
//! used to reverse a computation. A window is kept every `fan`ᵏ rows, and between two of them the
//! same is done with the next smaller k. With L levels, where `fan`ᴸ is the number of rows, each row
//! is computed at most L times and about L × `fan` windows are held.

use crate::Error;
use crate::paths::engines::rolling::{Filler, Roller, Window};
use crate::paths::lattice::{Lattice, View};
use crate::runtime::task::Task;

/// Up to this size the whole table is kept: beyond it, fresh pages cost more than recomputing.
const WHOLE_TABLE_BYTES: f64 = 16e6;
/// More levels are added until the checkpoints fit in this, or more would not help.
const CHECKPOINT_BYTES: f64 = 256e6;

/// How far apart the checkpoints are, and what that costs.
#[derive(Clone, Copy)]
pub(crate) struct Spacing {
    pub fan: u64,
    pub levels: f64,
    /// The most rows that are held at once, and their size.
    pub held: f64,
    pub bytes: f64,
}

impl Spacing {
    /// For rows of `cell_bytes` a cell.
    pub fn choose(lattice: &Lattice<'_>, cell_bytes: f64) -> Self {
        let (rows, window) = (lattice.rows() as f64, lattice.depth() as f64 + 1.0);
        let row_bytes = lattice.cols() as f64 * cell_bytes + 128.0;
        let with_levels = |levels: f64| {
            let fan = rows.powf(1.0 / levels).ceil().max(2.0);
            // The last level's windows overlap, so each adds one row.
            let held = (fan * window * (levels - 1.0) + fan + window).min(rows);
            let bytes = held * row_bytes + fan * levels * window * 8.0;
            let fan = fan as u64;
            Self {
                fan,
                levels,
                held,
                bytes,
            }
        };
        let mut spacing = with_levels(1.0);
        let mut budget = WHOLE_TABLE_BYTES;
        loop {
            let next = with_levels(spacing.levels + 1.0);
            if spacing.bytes <= budget || next.bytes > 0.9 * spacing.bytes {
                return spacing;
            }
            (spacing, budget) = (next, CHECKPOINT_BYTES);
        }
    }
}

pub(super) struct Replay<'a, F: Filler> {
    roller: Roller<'a, F>,
    fan: u64,
    /// Never empty, and in order of rows done.
    checkpoints: Vec<Window<F::Row>>,
}

impl<'a, F: Filler> Replay<'a, F> {
    pub fn new(filler: &'a F, view: View<'a>, spacing: Spacing) -> Self {
        Self {
            roller: Roller::new(filler, view),
            fan: spacing.fan,
            checkpoints: vec![Window::default()],
        }
    }

    /// The window whose nearest row is `row`, with at least `width` columns. Neither may be
    /// larger than in the call before.
    pub fn window_at(
        &mut self,
        row: u64,
        width: usize,
        task: &Task<'_>,
    ) -> Result<&Window<F::Row>, Error> {
        while let Some(passed) = self.checkpoints.pop_if(|window| window.done > row + 1) {
            self.roller.recycle(passed.rows);
        }
        loop {
            let latest = self.checkpoints.len() - 1;
            let missing = row + 1 - self.checkpoints[latest].done;
            if missing == 0 {
                return Ok(&self.checkpoints[latest]);
            }
            let mut window = self.checkpoints[latest].clone();
            for _ in 0..self.fan.pow((missing - 1).max(1).ilog(self.fan)) {
                self.roller.advance(&mut window, width);
                task.advance(width as f64)?;
            }
            self.checkpoints.push(window);
        }
    }
}
