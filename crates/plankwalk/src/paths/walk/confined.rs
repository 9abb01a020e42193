//! Leads walkers across a board that has a region or blocked steps.
//!
//! The paths from each cell are counted from the target back, by `spans`, and walkers need them in
//! the other order. So the rows are cut into pieces, and only the trail at the start of each is
//! kept. The pieces are then computed again from the last to the first, each in the same way.
//! With L levels of pieces, a row is computed L times. Tested against a search of every path.

use super::walker::{STAGE, Walker};
use crate::paths::board::Board;
use crate::paths::engines::arithmetic::Exact;
use crate::paths::engines::frontier;
use crate::paths::engines::spans::{Course, Trail};
use crate::paths::plan::costs;
use crate::paths::plan::size::Size;
use crate::runtime::task::Task;
use crate::{Cell, Control, Cost, Error};
use dashu_int::UBig;

/// Levels are added until the trails fit in this, or more would not help.
const TRAIL_BYTES: f64 = 256e6;

/// Into how many pieces the rows are cut at each level, and what all the counting then costs.
pub(crate) fn plan(course: &Course<'_>, words: f64) -> (u64, Cost) {
    let (pass, rows) = (costs::spans(course, Some(words)), course.rows() as f64);
    let with_levels = |levels: f64| {
        let pieces = rows.powf(levels.recip()).ceil().max(2.0);
        let bytes = pieces * levels * pass.bytes;
        (
            pieces as u64,
            Cost::from_nanos(levels * pass.nanos(), bytes),
        )
    };
    let mut levels = 1.0;
    while with_levels(levels).1.bytes > TRAIL_BYTES.max(with_levels(levels + 1.0).1.bytes / 0.9) {
        levels += 1.0;
    }
    with_levels(levels)
}

/// Moves all the walkers on a row at a time. The steps must suit a [`Course`].
pub(super) fn lead_by_spans(
    board: &Board<'_>,
    pieces: u64,
    walkers: &mut [Walker],
    control: &Control<'_>,
) -> Result<(), Error> {
    let course = &Course::backward(board).expect("the guide was chosen for these steps");
    let levels = (course.rows() as f64).log(pieces as f64).ceil();
    let task = &course.task(control, STAGE, levels);
    let mut places = vec![board.from(); walkers.len()];
    // The pieces to come, the next one last: a trail, and how many rows after it are wanted.
    let mut pending = vec![(Trail::default(), course.rows())];
    while let Some((mut trail, rows)) = pending.pop() {
        let piece = rows.div_ceil(pieces);
        if rows > 0 {
            for done in (0..rows).step_by(piece as usize) {
                // The last row of a piece is visited as it is; the others are a piece below it.
                let len = piece.min(rows - done);
                if len > 1 {
                    pending.push((trail.clone(), len - 1));
                }
                (0..len).try_for_each(|_| course.advance(&Exact, &mut trail, task))?;
                pending.push((trail.clone(), 0));
            }
            continue;
        }
        for (walker, place) in walkers.iter_mut().zip(&mut places) {
            while *place != board.to() && course.rows_to(place.row) == Some(trail.done - 1) {
                *place = step(board, walker, *place, |cell| course.value(&trail, cell));
            }
        }
        task.report()?;
    }
    Ok(())
}

/// Stores the paths from every cell that the steps can reach, and moves one walker at a time.
/// This suits any board, with a region or without.
pub(super) fn lead_by_frontier(
    board: &Board<'_>,
    walkers: &mut [Walker],
    control: &Control<'_>,
) -> Result<(), Error> {
    let size = Size::of(board);
    let task = Task::new(
        control,
        STAGE,
        size.cells + walkers.len() as f64 * size.longest,
    );
    let onward = frontier::remaining(board, &Exact, &task)?;
    walkers.iter_mut().try_for_each(|walker| {
        let mut place = board.from();
        while place != board.to() {
            place = step(board, walker, place, |cell| onward.get(&cell));
            task.advance(1.0)?;
        }
        Ok(())
    })
}

/// Where `walker` goes from `place`, given the paths `onward` from each cell that has any.
fn step<'a>(
    board: &Board<'_>,
    walker: &mut Walker,
    place: Cell,
    onward: impl Fn(Cell) -> Option<&'a UBig>,
) -> Cell {
    let steps = board.steps();
    let choice = walker.step(steps.len(), |choice| {
        let next = steps[choice].land(place);
        let paths = onward(next).filter(|_| !board.is_step_blocked(place, next));
        paths.map_or(&[], UBig::as_words)
    });
    steps[choice].land(place)
}
