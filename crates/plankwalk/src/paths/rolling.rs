//! The plain method: a cell's count is the sum of those that a step leads from, row by row.
//!
//! It takes any steps of a course and keeps only the rows that a step can span. The tests hold
//! it equal to a search of every path, and the tuned engines equal to it.

use super::arithmetic::Arithmetic;
use super::course::Course;
use super::view::View;
use crate::number::Tally;
use crate::{Cell, Control, Error};
use std::collections::VecDeque;
use std::rc::Rc;

/// All that a row's counts follow from.
pub(super) struct Sources<'a, Row> {
    pub steps: &'a [Cell],
    /// The rows above, nearest first. With none, the row starts with the one empty path.
    pub above: &'a VecDeque<Rc<Row>>,
    pub blocked: &'a [u64],
    /// How many columns are wanted.
    pub width: usize,
}

impl<Row> Sources<'_, Row> {
    #[inline]
    pub fn is_blocked(&self, col: usize) -> bool {
        self.blocked[col / 64] >> (col % 64) & 1 != 0
    }

    /// For each step that comes from a row above: that row, and the columns that it moves.
    pub fn descents(&self) -> impl Iterator<Item = (&Row, usize)> {
        let fitting = self.steps.iter().filter(|s| s.col < self.width as u64);
        fitting.filter_map(|step| {
            let distance = usize::try_from(step.row.checked_sub(1)?).ok()?;
            Some((&**self.above.get(distance)?, step.col as usize))
        })
    }

    /// For each step within the row, the columns that it moves.
    pub fn strides(&self) -> impl Iterator<Item = usize> {
        let along = |step: &&Cell| step.row == 0 && step.col < self.width as u64;
        self.steps.iter().filter(along).map(|s| s.col as usize)
    }
}

/// A way to store and compute a row of counts.
pub(super) trait Filler {
    type Row: Default;

    /// Overwrites `row`, which is given for its memory.
    fn fill(&self, row: &mut Self::Row, sources: &Sources<'_, Self::Row>);
}

impl<A: Arithmetic> Filler for A {
    type Row = Vec<A::Value>;

    fn fill(&self, row: &mut Self::Row, sources: &Sources<'_, Self::Row>) {
        row.clear();
        row.resize(sources.width, A::Value::default());
        if sources.above.is_empty() {
            row[0] = self.one();
        }
        for (above, shift) in sources.descents() {
            for (sum, term) in row[shift..].iter_mut().zip(above) {
                self.add(sum, term);
            }
        }
        if sources.strides().eq([1]) {
            // The usual case keeps its running sum in a register.
            let mut left = A::Value::default();
            for (col, sum) in row.iter_mut().enumerate() {
                self.add(&mut left, sum);
                let blocked = sources.is_blocked(col);
                left = std::hint::select_unpredictable(blocked, A::Value::default(), left);
                sum.clone_from(&left);
            }
            return;
        }
        let strides: Vec<usize> = sources.strides().collect();
        for col in 0..sources.width {
            let (left, rest) = row.split_at_mut(col);
            for source in strides.iter().filter_map(|&stride| col.checked_sub(stride)) {
                self.add(&mut rest[0], &left[source]);
            }
            if sources.is_blocked(col) {
                rest[0] = A::Value::default();
            }
        }
    }
}

/// The latest rows, nearest first. A copy shares them, so it is cheap.
pub(super) struct Window<Row> {
    pub rows: VecDeque<Rc<Row>>,
    /// How many rows have been computed.
    pub done: u64,
}

impl<Row> Default for Window<Row> {
    fn default() -> Self {
        let rows = VecDeque::new();
        Self { rows, done: 0 }
    }
}

impl<Row> Clone for Window<Row> {
    fn clone(&self) -> Self {
        let rows = self.rows.clone();
        Self { rows, ..*self }
    }
}

/// Moves windows down a course.
pub(super) struct Roller<'a, F: Filler> {
    filler: &'a F,
    view: View<'a>,
    depth: usize,
    blocked: Vec<u64>,
    /// Rows that no window holds any more, kept for their memory.
    spare: Vec<Rc<F::Row>>,
}

impl<'a, F: Filler> Roller<'a, F> {
    pub fn new(filler: &'a F, view: View<'a>) -> Self {
        Self {
            filler,
            view,
            depth: view.course.depth() as usize,
            blocked: Vec::new(),
            spare: Vec::new(),
        }
    }

    /// Computes the first `width` columns of the next row. The window keeps every row that a
    /// step into that one can come from.
    pub fn advance(&mut self, window: &mut Window<F::Row>, width: usize) {
        if window.rows.len() > self.depth {
            self.recycle(window.rows.pop_back());
        }
        self.blocked.resize(width.div_ceil(64), 0);
        self.view.read_row(window.done, 0, &mut self.blocked);
        let sources = Sources {
            steps: &self.view.course.steps,
            above: &window.rows,
            blocked: &self.blocked,
            width,
        };
        let mut row = self.spare.pop().unwrap_or_default();
        let unshared = Rc::get_mut(&mut row).expect("no window holds a spare row");
        self.filler.fill(unshared, &sources);
        window.rows.push_front(row);
        window.done += 1;
    }

    pub fn recycle(&mut self, rows: impl IntoIterator<Item = Rc<F::Row>>) {
        let unshared = rows.into_iter().filter(|row| Rc::strong_count(row) == 1);
        self.spare.extend(unshared);
    }
}

/// The counts of the last row.
pub(super) fn last_row<F: Filler>(
    course: &Course<'_>,
    filler: &F,
    control: &Control<'_>,
) -> Result<Rc<F::Row>, Error> {
    let tally = Tally::new(control, "counting", course.cells());
    let mut roller = Roller::new(filler, View::forward(course));
    let mut window = Window::default();
    for _ in 0..course.rows() {
        roller.advance(&mut window, course.cols() as usize);
        tally.add(course.cols())?;
    }
    Ok(window.rows[0].clone())
}
