//! Finds that a board has no path, where counting them would be slow or refused.

use crate::Cell;
use crate::paths::board::Board;
use crate::paths::lattice::{Lattice, Shape};
use crate::paths::step::Step;
use std::collections::HashSet;

/// The steps that a search from one end may try: about a tenth of a second.
const MOST_TRIES: usize = 1 << 20;
/// With nothing blocked only a corner or a band can shut an end in, and that shows at once.
const MOST_TRIES_IF_CLEAR: usize = 1 << 12;

/// Whether the start or the target is shut off from the other. `true` is certain.
///
/// With two steps on an open board the answer is exact. Otherwise each end is searched from in
/// turn, so an enclosure is found if it holds up to some hundred thousand cells.
pub(crate) fn is_walled_in(board: &Board<'_>, shape: &Shape<'_>) -> bool {
    if let Some(corridors) = Corridors::of(shape) {
        return !corridors.contains(Cell::default());
    }
    let meets = search(board, board.from(), board.to(), |step| step)
        .or_else(|| search(board, board.to(), board.from(), Step::reversed));
    meets == Some(false)
}

/// Whether the `turned` steps lead from `origin` to `goal`, or `None` if it takes too long to say.
fn search(board: &Board<'_>, origin: Cell, goal: Cell, turned: fn(Step) -> Step) -> Option<bool> {
    let is_listed = !board.blocks().is_empty() || !board.blocked_steps().is_empty();
    let is_clear = board.grid().is_none() && !is_listed && !board.has_between();
    let mut tries_left = match is_clear {
        true => MOST_TRIES_IF_CLEAR,
        false => MOST_TRIES,
    };
    let (mut seen, mut pending) = (HashSet::new(), vec![origin]);
    while let Some(cell) = pending.pop() {
        if cell == goal {
            return Some(true);
        }
        tries_left = tries_left.checked_sub(board.steps().len())?;
        let landings = (board.steps().iter()).filter_map(|&step| board.landing(cell, turned(step)));
        pending.extend(landings.filter(|&next| seen.insert(next)));
    }
    Some(false)
}

/// The first and the last column of a stretch of a row.
type Stretch = (u64, u64);

/// The cells of an open lattice from which steps down and right reach the target, in O(blocks).
///
/// Between two blocks of a row, those cells run up to the last that has such a cell below it.
/// An open row is the same as the row below if that is open too, so only the lowest is kept.
pub(crate) struct Corridors {
    /// From the bottom up: a row, and the stretches in it and in the unlisted rows above it.
    rows: Vec<(u64, Vec<Stretch>)>,
}

impl Corridors {
    /// The corridors of a board that is not stored and has two steps.
    pub fn of(shape: &Shape<'_>) -> Option<Self> {
        let suits = |lattice: &&Lattice<'_>| lattice.is_down_and_right() && !lattice.is_stored();
        shape.lattice().filter(suits).map(Self::new)
    }

    fn new(lattice: &Lattice<'_>) -> Self {
        let to = lattice.to;
        let mut wanted: Vec<u64> = (lattice.blocks.iter())
            .flat_map(|block| [block.row.saturating_sub(1), block.row])
            .chain([to.row])
            .collect();
        wanted.sort_unstable();
        wanted.dedup();
        let mut below = vec![(to.col, to.col)];
        let mut blocks = &lattice.blocks[..];
        let rows = wanted.into_iter().rev().map(|row| {
            let (above, in_row) = blocks.split_at(blocks.partition_point(|b| b.row < row));
            blocks = above;
            below = leading_to(&below, in_row, lattice.cols());
            (row, below.clone())
        });
        let rows = rows.collect();
        Self { rows }
    }

    pub fn contains(&self, cell: Cell) -> bool {
        let at_or_below = self.rows.partition_point(|(row, _)| *row >= cell.row);
        self.rows[..at_or_below]
            .last()
            .is_some_and(|(_, stretches)| last_column(stretches, cell.col + 1) == Some(cell.col))
    }
}

/// The stretches of a row with `blocks` that lead to those `below`.
fn leading_to(below: &[Stretch], blocks: &[Cell], cols: u64) -> Vec<Stretch> {
    let starts = [0]
        .into_iter()
        .chain(blocks.iter().map(|block| block.col + 1));
    let ends = blocks.iter().map(|block| block.col).chain([cols]);
    let stretch = |(start, end)| Some((start, last_column(below, end).filter(|&l| l >= start)?));
    starts.zip(ends).filter_map(stretch).collect()
}

/// The last column of `stretches` before `end`.
fn last_column(stretches: &[Stretch], end: u64) -> Option<u64> {
    let begun = stretches.partition_point(|&(first, _)| first < end);
    stretches[..begun]
        .last()
        .map(|&(_, last)| last.min(end - 1))
}
