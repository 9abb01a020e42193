//! A number for every cell of a board: the paths to it, or the share of the paths through it.
//!
//! Cells are taken in an order that every step respects, and each adds its paths to the cells that
//! it leads to. The result is as large as the board, so there is nothing to gain from an engine.
//! It takes O(cells × steps) additions. Tested against a search of every path.

use super::board::Board;
use super::engines::arithmetic::{Arithmetic, Exact, Floats, Modulo};
use super::fault::{Remedy, Work};
use super::plan::size::Size;
use super::share::MIN_SHARE;
use super::step::Step;
use crate::runtime::cost::{self, Cost};
use crate::runtime::memory;
use crate::runtime::task::Task;
use crate::{Cell, Control, Count, Error};

pub(super) fn counts(board: &Board<'_>, control: &Control<'_>) -> Result<Vec<Count>, Error> {
    let table = Table::new(board, Some(most_words(board)), control)?;
    let counts = table.spread(&Exact, false)?;
    let mut table = memory::with_capacity(counts.len())?;
    table.extend(counts.into_iter().map(Count::from_ubig));
    Ok(table)
}

pub(super) fn residues(
    board: &Board<'_>,
    modulus: u64,
    control: &Control<'_>,
) -> Result<Vec<u64>, Error> {
    Table::new(board, None, control)?.spread(&Modulo(modulus), false)
}

pub(super) fn shares(board: &Board<'_>, control: &Control<'_>) -> Result<Vec<f64>, Error> {
    let table = Table::new(board, Some(0.0), control)?;
    let (to, onward) = (table.spread(&Floats, false)?, table.spread(&Floats, true)?);
    let all = to[table.index(board.to())];
    let through = to.iter().zip(&onward).map(|(to, onward)| to.times(*onward));
    memory::collect(through.map(|through| through.share_of(all, MIN_SHARE)))
}

/// About the words in the largest count, which is near a corner if it is not the target's.
fn most_words(board: &Board<'_>) -> f64 {
    let (row, col) = (board.rows() - 1, board.cols() - 1);
    let corners = [(0, 0), (0, col), (row, 0), (row, col)].map(|(row, col)| Cell::new(row, col));
    let ends = corners.into_iter().chain([board.to()]);
    let ahead = ends.filter(|&end| board.cone.contains(Step::between(board.from(), end)));
    let words = ahead.filter_map(|end| Some(Size::of(&board.cleared().with_to(end).ok()?).words()));
    words.fold(1.0, f64::max)
}

struct Table<'a> {
    board: &'a Board<'a>,
    /// The cells' places in the order of the steps, unless that is the order of the rows.
    order: Option<Vec<usize>>,
    task: Task<'a>,
}

impl<'a> Table<'a> {
    /// For numbers of up to so many `words`, or for residues. Fails past the limit.
    fn new(board: &'a Board<'a>, words: Option<f64>, control: &Control<'a>) -> Result<Self, Error> {
        let cells = board.rows() as f64 * board.cols() as f64;
        let is_in_order = board.steps().iter().all(|&step| step > Step::new(0, 0));
        let (sorting, order_bytes) = if is_in_order {
            (0.0, 0.0)
        } else {
            (200.0, 56.0)
        };
        let (addition, bytes) = words.map_or((15.0, 8.0), |w| (60.0 + 1.5 * w, 56.0 + 4.0 * w));
        let cost = Cost::from_nanos(
            cells * (sorting + board.steps().len() as f64 * addition),
            cells * (order_bytes + bytes),
        );
        cost::cheapest(vec![((), cost)], control.limit())
            .map_err(|excess| board.too_much(Work::Table, excess, Remedy::SmallerBoard))?;
        let mut table = Self {
            board,
            order: None,
            task: Task::new(control, "counting", cells),
        };
        if !is_in_order {
            let mut order = memory::collect(0..cells as usize)?;
            let from_start = |index| Step::between(board.from(), table.cell(index));
            order.sort_by_cached_key(|&index| board.cone.progress(from_start(index)));
            table.order = Some(order);
        }
        Ok(table)
    }

    fn index(&self, cell: Cell) -> usize {
        (cell.row * self.board.cols() + cell.col) as usize
    }

    fn cell(&self, index: usize) -> Cell {
        let cols = self.board.cols();
        Cell::new(index as u64 / cols, index as u64 % cols)
    }

    /// The paths from the start to each cell, or if `backward` from each cell to the target.
    fn spread<A: Arithmetic>(&self, numbers: &A, backward: bool) -> Result<Vec<A::Value>, Error> {
        let board = self.board;
        let len = (board.rows() * board.cols()) as usize;
        let mut paths = memory::filled(len, A::Value::default())?;
        paths[self.index(if backward { board.to() } else { board.from() })] = numbers.one();
        for turn in 0..len {
            self.task.advance_in_loop(turn, 1.0)?;
            let place = if backward { len - 1 - turn } else { turn };
            let index = self.order.as_ref().map_or(place, |order| order[place]);
            let (cell, here) = (self.cell(index), std::mem::take(&mut paths[index]));
            if board.is_blocked(cell) {
                continue;
            }
            for &step in board.steps() {
                let next = if backward { step.reversed() } else { step }.land(cell);
                if board.contains(next) && !board.is_step_blocked(cell, next) {
                    numbers.add(&mut paths[self.index(next)], &here);
                }
            }
            paths[index] = here;
        }
        Ok(paths)
    }
}
