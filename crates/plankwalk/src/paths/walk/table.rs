//! Leads walkers by a table of the paths from every cell.

use super::STAGE;
use super::walker::Walker;
use crate::number::Tally;
use crate::paths::arithmetic::Exact;
use crate::paths::course::Course;
use crate::paths::limbs::Packed;
use crate::paths::replay::{Replay, Spacing};
use crate::paths::size::Size;
use crate::paths::view::View;
use crate::paths::{Board, frontier};
use crate::{Cell, Control, Error};
use dashu_int::{UBig, Word};

/// Moves all the walkers down a row at a time, so that one replay of the table serves them all.
/// Places are counted from the target, as the table's are.
pub(super) fn lead_by_rows(
    course: &Course<'_>,
    spacing: Spacing,
    walkers: &mut [Walker],
    control: &Control<'_>,
) -> Result<(), Error> {
    let work = course.cells() * (1.0 + spacing.levels) / 2.0;
    let walking = walkers.len() as f64 * course.rows() as f64;
    let tally = Tally::new(control, STAGE, work + walking);
    let mut replay = Replay::new(&Packed, View::backward(course), spacing);
    let mut places = vec![course.to; walkers.len()];
    loop {
        // What lies behind every walker is not computed again.
        let furthest = |part: fn(&Cell) -> u64| places.iter().map(part).max().unwrap_or(0);
        let (row, col) = (furthest(|place| place.row), furthest(|place| place.col));
        if (row, col) == (0, 0) {
            return Ok(());
        }
        let window = replay.window_at(row, col as usize + 1, &tally)?;
        let paths = |from: Cell, step: Cell| -> &[Word] {
            match from.col.checked_sub(step.col) {
                Some(col) if step.row <= row => window.rows[step.row as usize].get(col as usize),
                _ => &[],
            }
        };
        for (walker, place) in walkers.iter_mut().zip(&mut places) {
            while place.row == row && *place != Cell::default() {
                let steps = &course.steps;
                let step = steps[walker.step(steps.len(), |choice| paths(*place, steps[choice]))];
                *place = Cell::new(place.row - step.row, place.col - step.col);
            }
        }
        tally.add(walkers.len() as u64)?;
    }
}

pub(super) fn lead_by_cells(
    board: &Board<'_>,
    walkers: &mut [Walker],
    control: &Control<'_>,
) -> Result<(), Error> {
    let size = Size::of(board);
    let tally = Tally::new(
        control,
        STAGE,
        size.cells + walkers.len() as f64 * size.longest,
    );
    let table = frontier::remaining(board, &Exact, &tally)?;
    let steps = board.steps();
    for walker in walkers {
        let mut cell = board.from();
        while cell != board.to() {
            let paths = |choice: usize| {
                let paths = table.get(&steps[choice].land(cell));
                paths.map_or(&[][..], UBig::as_words)
            };
            cell = steps[walker.step(steps.len(), paths)].land(cell);
            tally.add(1)?;
        }
    }
    Ok(())
}
