//! Counts paths in a region row by row, visiting only each row's *span*: its columns inside.
//!
//! It is the dynamic programming of `rolling`, on rows that each start at a column of their own.
//! It takes any steps that do not lead both up and down, and knows of blocked steps.
//!
//! It takes O(cells inside × steps) additions, and memory for as many spans as a step can cross.
//! Tested against a search of every path, and against `frontier`.

mod fill;

use super::arithmetic::Arithmetic;
use crate::paths::board::Board;
use crate::paths::step::Step;
use crate::runtime::task::Task;
use crate::{Cell, Control, Cost, Error};
use std::collections::VecDeque;
use std::ops::Range;
use std::rc::Rc;

/// What is kept for each cell about the paths to it.
pub(crate) trait Tally {
    /// Its default stands for no path.
    type Value: Clone + Default;

    fn at_start(&self) -> Self::Value;
    fn join(&self, sum: &mut Self::Value, term: &Self::Value);
    /// Records that these paths have met something blocked.
    fn stop(&self, paths: &mut Self::Value);
}

impl<A: Arithmetic> Tally for A {
    type Value = A::Value;

    fn at_start(&self) -> A::Value {
        self.one()
    }

    #[inline]
    fn join(&self, sum: &mut A::Value, term: &A::Value) {
        self.add(sum, term);
    }

    #[inline]
    fn stop(&self, paths: &mut A::Value) {
        *paths = A::Value::default();
    }
}

/// The values of one row, in the direction of the steps within a row.
#[derive(Default)]
struct Span<V> {
    columns: Range<u64>,
    values: Vec<V>,
}

/// The latest spans, nearest first. A copy shares them.
#[derive(Clone, Default)]
pub(crate) struct Trail<V> {
    spans: VecDeque<Rc<Span<V>>>,
    /// How many rows have been computed.
    pub done: u64,
    /// The flags of the latest span's cells, kept for their memory.
    flags: Vec<u8>,
}

/// The way across a board from one of its ends to the other, which the steps' directions allow.
pub(crate) struct Course<'a> {
    board: &'a Board<'a>,
    origin: Cell,
    goal: Cell,
    steps: Vec<Step>,
    /// How many columns each step within a row moves.
    strides: Vec<usize>,
    /// Whether those steps lead left.
    leftward: bool,
    /// The columns that the steps' directions allow.
    columns: Range<u64>,
    /// Whether the cells outside the region are visited too.
    strays: bool,
    /// The most rows that a step crosses.
    depth: u64,
    /// The ends of the blocked steps, sorted.
    junctions: Vec<Cell>,
}

impl<'a> Course<'a> {
    pub fn forward(board: &'a Board<'a>) -> Option<Self> {
        Self::new(board, board.from(), board.to(), board.steps().to_vec())
    }

    pub fn backward(board: &'a Board<'a>) -> Option<Self> {
        let steps = board.steps().iter().map(|step| step.reversed());
        Self::new(board, board.to(), board.from(), steps.collect())
    }

    /// The same course, for a tally that follows paths on after they are stopped.
    pub fn straying(self) -> Self {
        let strays = true;
        Self { strays, ..self }
    }

    fn new(board: &'a Board<'a>, origin: Cell, goal: Cell, mut steps: Vec<Step>) -> Option<Self> {
        let any = |test: fn(&Step) -> bool| steps.iter().any(test);
        if any(|step| step.down < 0) && any(|step| step.down > 0) {
            return None;
        }
        let columns = match any(|step| step.right < 0) && any(|step| step.right > 0) {
            true => 0..board.cols(),
            false => origin.col.min(goal.col)..origin.col.max(goal.col) + 1,
        };
        let leftward = any(|step| step.down == 0 && step.right < 0);
        steps.retain(|step| {
            step.down.unsigned_abs() <= origin.row.abs_diff(goal.row)
                && step.right.unsigned_abs() < columns.end - columns.start
        });
        let within = steps.iter().filter(|step| step.down == 0);
        let ends = board.blocked_steps().iter();
        let mut junctions: Vec<Cell> = ends.flat_map(|&(one, other)| [one, other]).collect();
        junctions.sort_unstable();
        Some(Self {
            board,
            origin,
            goal,
            depth: steps
                .iter()
                .fold(0, |most, s| s.down.unsigned_abs().max(most)),
            strides: within.map(|s| s.right.unsigned_abs() as usize).collect(),
            steps,
            leftward,
            columns,
            strays: false,
            junctions,
        })
    }

    pub fn rows(&self) -> u64 {
        self.origin.row.abs_diff(self.goal.row) + 1
    }

    /// The most cells that are visited, and the most of them in a [`Trail`].
    fn extent(&self) -> (f64, f64) {
        let (rows, region) = (self.rows() as f64, &self.board.region);
        let mut width = (self.columns.end - self.columns.start) as f64;
        let mut cells = rows * width;
        if !self.strays {
            width = width.min(region.widest as f64);
            cells = (rows * width).min(region.cells as f64);
        }
        (cells, cells.min(width * (self.depth as f64 + 1.0)))
    }

    /// The cost of crossing, with values of `value_bytes` that take `join_nanos` to add.
    pub fn cost(&self, join_nanos: f64, value_bytes: f64) -> Cost {
        let (steps, (cells, held)) = (self.steps.len() as f64, self.extent());
        let marks = if self.board.grid().is_some() {
            3.0
        } else {
            0.0
        };
        Cost::from_nanos(
            self.rows() as f64 * (60.0 + 15.0 * steps) + cells * (marks + steps * join_nanos),
            held * (value_bytes + 1.0) + (self.depth as f64 + 1.0) * 128.0,
        )
    }

    /// A task that [`Course::advance`] completes in so many `passes`.
    pub fn task<'c>(&self, control: &Control<'c>, stage: &'static str, passes: f64) -> Task<'c> {
        Task::new(
            control,
            stage,
            passes * (self.extent().0 + self.rows() as f64),
        )
    }

    /// The value at the goal.
    pub fn cross<T: Tally>(&self, tally: &T, control: &Control<'_>) -> Result<T::Value, Error> {
        let (task, mut trail) = (self.task(control, "counting", 1.0), Trail::default());
        for _ in 0..self.rows() {
            self.advance(tally, &mut trail, &task)?;
        }
        Ok(self.value(&trail, self.goal).cloned().unwrap_or_default())
    }

    /// The value at `cell`, if `trail` holds it.
    #[inline]
    pub fn value<'t, V>(&self, trail: &'t Trail<V>, cell: Cell) -> Option<&'t V> {
        let back = (trail.done - 1).checked_sub(self.rows_to(cell.row)?)?;
        let span = trail.spans.get(usize::try_from(back).ok()?)?;
        let inside = span.columns.contains(&cell.col);
        inside.then(|| &span.values[self.index(&span.columns, cell.col)])
    }

    /// How many rows come before `row`, if the course leads that way.
    #[inline]
    pub fn rows_to(&self, row: u64) -> Option<u64> {
        match self.goal.row < self.origin.row {
            true => self.origin.row.checked_sub(row),
            false => row.checked_sub(self.origin.row),
        }
    }

    /// Where the span of `columns` holds the value of `col`.
    #[inline]
    fn index(&self, columns: &Range<u64>, col: u64) -> usize {
        match self.leftward {
            true => (columns.end - 1 - col) as usize,
            false => (col - columns.start) as usize,
        }
    }
}
