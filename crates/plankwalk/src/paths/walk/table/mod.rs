//! Leads walkers by a table of the paths from every cell.

mod fronts;
#[cfg(test)]
mod tests;

use super::replay::{Replay, Spacing};
use super::walker::{STAGE, Walker};
use crate::paths::engines::limbs::Packed;
use crate::paths::lattice::{Lattice, View};
use crate::runtime::task::Task;
use crate::{Cell, Control, Error};
use dashu_int::Word;

/// For progress: a walker's step takes about as long as filling this many cells.
const CELLS_PER_STEP: f64 = 2.0;

/// Leads the walkers across a lattice, in about the memory of that `spacing` and at most its time.
pub(super) fn lead_by_rows(
    lattice: &Lattice<'_>,
    spacing: Spacing,
    walkers: &mut [Walker],
    control: &Control<'_>,
) -> Result<(), Error> {
    match fronts::Plan::if_faster(lattice, spacing) {
        Some(plan) => control.pooled(|control| fronts::lead(lattice, plan, walkers, control)),
        None => lead_by_replay(lattice, spacing, walkers, control),
    }
}

/// Moves all the walkers down a row at a time, so that one replay of the table serves them all.
/// Places are counted from the target, as the table's are.
fn lead_by_replay(
    lattice: &Lattice<'_>,
    spacing: Spacing,
    walkers: &mut [Walker],
    control: &Control<'_>,
) -> Result<(), Error> {
    let most_steps = walkers.len() as f64 * (lattice.to.row as f64 + lattice.to.col as f64);
    let work = lattice.cells() * spacing.levels + most_steps * CELLS_PER_STEP;
    let task = Task::new(control, STAGE, work);
    let mut replay = Replay::new(&Packed, View::backward(lattice), spacing);
    let mut places = vec![lattice.to; walkers.len()];
    loop {
        // What lies behind every walker is not computed again.
        let furthest = |part: fn(&Cell) -> u64| places.iter().map(part).max().unwrap_or(0);
        let (row, col) = (furthest(|place| place.row), furthest(|place| place.col));
        if (row, col) == (0, 0) {
            return Ok(());
        }
        let window = replay.window_at(row, col as usize + 1, &task)?;
        let paths = |from: Cell, step: Cell| -> &[Word] {
            match from.col.checked_sub(step.col) {
                Some(col) if step.row <= row => window.rows[step.row as usize].get(col as usize),
                _ => &[],
            }
        };
        let mut taken = 0_u64;
        for (walker, place) in walkers.iter_mut().zip(&mut places) {
            while place.row == row && *place != Cell::default() {
                let steps = &lattice.steps;
                let step = steps[walker.step(steps.len(), |choice| paths(*place, steps[choice]))];
                *place = Cell::new(place.row - step.row, place.col - step.col);
                taken += 1;
            }
        }
        task.advance(taken as f64 * CELLS_PER_STEP)?;
    }
}
