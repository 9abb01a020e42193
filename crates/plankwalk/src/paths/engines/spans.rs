//! Counts paths in a region row by row, visiting only each row's *span*: its columns inside.
//!
//! It is the dynamic programming of `rolling`, on rows that each start at a column of their own.
//! It takes any steps that do not lead both up and down, and knows of blocked steps.
//!
//! It takes O(cells inside × steps) additions, and memory for as many spans as a step can cross.
//! Tested against a search of every path, and against `frontier`.

use super::arithmetic::Arithmetic;
use crate::paths::board::Board;
use crate::paths::step::Step;
use crate::runtime::task::Task;
use crate::{Cell, Control, Cost, Error, State};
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

/// The cell is blocked.
const CLOSED: u8 = 1;
/// A step to the cell may be blocked.
const JUNCTION: u8 = 2;

/// The way across a board from one of its ends to the other, which the steps' directions allow.
pub(crate) struct Course<'a> {
    board: &'a Board<'a>,
    origin: Cell,
    goal: Cell,
    steps: Vec<Step>,
    /// Whether the steps within a row lead left.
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

    /// Where the span of `columns` holds the values of those among them that are in `part`.
    #[inline]
    fn indices(&self, columns: &Range<u64>, part: Range<u64>) -> Range<usize> {
        let part = overlap(columns, &part);
        if part.is_empty() {
            return 0..0;
        }
        let [one, other] = [part.start, part.end - 1].map(|col| self.index(columns, col));
        one.min(other)..one.max(other) + 1
    }

    /// Computes the next row.
    pub fn advance<T: Tally>(
        &self,
        tally: &T,
        trail: &mut Trail<T::Value>,
        task: &Task<'_>,
    ) -> Result<(), Error> {
        let row = match self.goal.row < self.origin.row {
            true => self.origin.row - trail.done,
            false => self.origin.row + trail.done,
        };
        let is_full = trail.spans.len() as u64 > self.depth;
        let oldest = trail.spans.pop_back_if(|_| is_full);
        let mut shared = oldest
            .filter(|span| Rc::strong_count(span) == 1)
            .unwrap_or_default();
        let span = Rc::get_mut(&mut shared).expect("no other trail holds the span");
        span.columns = match self.strays {
            true => self.columns.clone(),
            false => overlap(&self.columns, &self.board.columns(row)),
        };
        self.flag(row, &span.columns, &mut trail.flags);
        self.descend(tally, trail, span);
        self.finish(tally, trail, row, span);
        trail.spans.push_front(shared);
        trail.done += 1;
        task.advance(trail.flags.len() as f64 + 1.0)
    }

    fn flag(&self, row: u64, columns: &Range<u64>, flags: &mut Vec<u8>) {
        flags.clear();
        flags.resize((columns.end - columns.start) as usize, CLOSED);
        flags[self.indices(columns, self.board.columns(row))].fill(0);
        if let Some(grid) = self.board.grid() {
            for col in columns.clone() {
                let is_marked = grid.get(Cell::new(row, col)) == Some(State::Marked);
                flags[self.index(columns, col)] |= CLOSED * u8::from(is_marked);
            }
        }
        let (first, end) = (Cell::new(row, columns.start), Cell::new(row, columns.end));
        for (cells, flag) in [(self.board.blocks(), CLOSED), (&self.junctions, JUNCTION)] {
            let from_first = &cells[cells.partition_point(|&cell| cell < first)..];
            for cell in from_first.iter().take_while(|&&cell| cell < end) {
                flags[self.index(columns, cell.col)] |= flag;
            }
        }
    }

    /// Sets each value to the sum of what the steps from earlier rows bring.
    fn descend<T: Tally>(&self, tally: &T, trail: &Trail<T::Value>, span: &mut Span<T::Value>) {
        span.values.clear();
        span.values.resize(trail.flags.len(), T::Value::default());
        if trail.done == 0 && span.columns.contains(&self.origin.col) {
            span.values[self.index(&span.columns, self.origin.col)] = tally.at_start();
        }
        for step in self.steps.iter().filter(|step| step.down != 0) {
            let Some(earlier) = trail.spans.get(step.down.unsigned_abs() as usize - 1) else {
                continue;
            };
            let sums = self.indices(&span.columns, shifted(&earlier.columns, step.right));
            let terms = self.indices(&earlier.columns, shifted(&span.columns, -step.right));
            for (sum, term) in span.values[sums].iter_mut().zip(&earlier.values[terms]) {
                tally.join(sum, term);
            }
        }
    }

    /// Adds what the steps within the row bring, and stops the paths that are blocked.
    fn finish<T: Tally>(
        &self,
        tally: &T,
        trail: &Trail<T::Value>,
        row: u64,
        Span { columns, values }: &mut Span<T::Value>,
    ) {
        let within = self.steps.iter().filter(|step| step.down == 0);
        let strides: Vec<usize> = within.map(|s| s.right.unsigned_abs() as usize).collect();
        for (index, &flags) in trail.flags.iter().enumerate() {
            let (behind, [sum, ..]) = values.split_at_mut(index) else {
                break;
            };
            for source in strides.iter().filter_map(|&by| index.checked_sub(by)) {
                tally.join(sum, &behind[source]);
            }
            if flags & JUNCTION != 0 {
                let cell = match self.leftward {
                    true => Cell::new(row, columns.end - 1 - index as u64),
                    false => Cell::new(row, columns.start + index as u64),
                };
                let source = |from: Cell| match from.row == row {
                    true => (columns.contains(&from.col))
                        .then(|| &behind[self.index(columns, from.col)]),
                    false if trail.done == 0 => None,
                    false => self.value(trail, from),
                };
                self.join_step_by_step(tally, cell, sum, source);
            }
            if flags & CLOSED != 0 {
                tally.stop(sum);
            }
        }
    }

    /// Finds the `sum` at `cell` anew, looking at each step to see whether it is blocked.
    #[cold]
    fn join_step_by_step<'v, T: Tally<Value: 'v>>(
        &self,
        tally: &T,
        cell: Cell,
        sum: &mut T::Value,
        source: impl Fn(Cell) -> Option<&'v T::Value>,
    ) {
        if cell == self.origin {
            return;
        }
        *sum = T::Value::default();
        for from in self.steps.iter().map(|step| step.reversed().land(cell)) {
            let mut term = source(from).cloned().unwrap_or_default();
            if self.board.is_step_blocked(from, cell) {
                tally.stop(&mut term);
            }
            tally.join(sum, &term);
        }
    }
}

fn overlap(one: &Range<u64>, other: &Range<u64>) -> Range<u64> {
    let start = one.start.max(other.start);
    start..one.end.min(other.end).max(start)
}

fn shifted(columns: &Range<u64>, right: i64) -> Range<u64> {
    columns.start.saturating_add_signed(right)..columns.end.saturating_add_signed(right)
}
