//! Counts on the cells that the steps can reach, and on no others.
//!
//! Cells are taken in an order that every step respects, and each hands its count on to those
//! that it leads to. This suits any steps that cannot loop, and long steps on a huge board; a
//! cell costs many times what it does in a rolling row. Tested against a search of every path.

use super::arithmetic::Arithmetic;
use super::{Board, Step};
use crate::number::Tally;
use crate::{Cell, Error};
use std::collections::{BTreeMap, HashMap};

/// The paths from the start to the target.
pub(super) fn count<A: Arithmetic>(
    board: &Board<'_>,
    arithmetic: &A,
    tally: &Tally<'_>,
) -> Result<A::Value, Error> {
    let mut count = A::Value::default();
    spread(board, false, arithmetic, tally, |cell, paths| {
        if cell == board.to() {
            count = paths;
        }
    })?;
    Ok(count)
}

/// For each cell that has any, the paths from it to the target.
pub(super) fn remaining<A: Arithmetic>(
    board: &Board<'_>,
    arithmetic: &A,
    tally: &Tally<'_>,
) -> Result<HashMap<Cell, A::Value>, Error> {
    let mut table = HashMap::new();
    spread(board, true, arithmetic, tally, |cell, paths| {
        table.insert(cell, paths);
    })?;
    Ok(table)
}

/// Visits each cell with the paths to it from the start, or if `backward` from the target.
/// Both of those must be open.
pub(super) fn spread<A: Arithmetic>(
    board: &Board<'_>,
    backward: bool,
    arithmetic: &A,
    tally: &Tally<'_>,
    mut visit: impl FnMut(Cell, A::Value),
) -> Result<(), Error> {
    let origin = if backward { board.to() } else { board.from() };
    let turned = |step: Step| if backward { step.reversed() } else { step };
    let order = |cell| board.cone.progress(turned(Step::between(origin, cell)));
    let mut frontier = BTreeMap::from([(order(origin), (origin, arithmetic.one()))]);
    while let Some((_, (cell, paths))) = frontier.pop_first() {
        for next in board.steps().iter().map(|&step| turned(step).land(cell)) {
            if board.is_on_the_way(next) {
                let entry = frontier.entry(order(next));
                let (_, sum) = entry.or_insert_with(|| (next, A::Value::default()));
                arithmetic.add(sum, &paths);
            }
        }
        visit(cell, paths);
        tally.add(1)?;
    }
    Ok(())
}
