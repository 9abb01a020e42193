//! Counts paths by any steps of a lattice, with the textbook's dynamic programming.
//!
//! The paths to a cell are the sum of the paths to the cells that a step leads from, or 0 if it is
//! blocked. Rows are filled from the top, and only the last few are kept: as many as a step can
//! span. That *window* of rows rolls down the lattice.
//!
//! It takes O(cells × steps) additions, and memory for one window. The tests hold it equal to a
//! search of every path, and the faster engines equal to it. So it stays plain, and `wavefront`
//! takes the large lattices whose steps are short.

use super::arithmetic::Arithmetic;
use crate::paths::lattice::{Lattice, View};
use crate::runtime::task::Task;
use crate::{Cell, Control, Error};
use std::collections::VecDeque;
use std::rc::Rc;

/// All that a row's counts follow from.
pub(crate) struct Sources<'a, Row> {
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
pub(crate) trait Filler {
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
pub(crate) struct Window<Row> {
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

/// Moves windows down a lattice.
pub(crate) struct Roller<'a, F: Filler> {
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
            depth: view.lattice.depth() as usize,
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
            steps: &self.view.lattice.steps,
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
pub(crate) fn last_row<F: Filler>(
    lattice: &Lattice<'_>,
    filler: &F,
    control: &Control<'_>,
) -> Result<Rc<F::Row>, Error> {
    let task = Task::new(control, "counting", lattice.cells());
    let mut roller = Roller::new(filler, View::forward(lattice));
    let mut window = Window::default();
    for _ in 0..lattice.rows() {
        roller.advance(&mut window, lattice.cols() as usize);
        task.advance(lattice.cols() as f64)?;
    }
    Ok(window.rows[0].clone())
}
