//! A region of a lattice whose steps are down and right.
//!
//! Such a path never goes left. So a row's first column binds every row below it, and its last
//! column every row above. Tightened like that, both sides of a region are staircases, and each
//! cell between them is on a path.

use super::{Lattice, View};
use crate::paths::board::Board;
use crate::paths::step::Step;
use crate::runtime::memory;
use crate::{Cell, Error, Grid};

/// A lattice, with the region and the blocked steps that it knows nothing of.
pub(crate) struct Staircase<'a> {
    /// Its blocks are all inside the region.
    pub lattice: Lattice<'a>,
    /// Where each blocked step inside the region starts and lands.
    pub blocked_steps: Vec<(Cell, Cell)>,
    /// The narrowest band that holds the region.
    band: (i64, i64),
    /// The first and the last column of each row, unless the region is all of that band.
    rows: Option<Vec<(i64, i64)>>,
}

impl<'a> Staircase<'a> {
    /// Whether the board's region is a staircase on `lattice`.
    pub fn suits(board: &Board<'_>, lattice: &Lattice<'_>) -> bool {
        lattice.is_down_and_right()
            && match board.has_between() {
                true => lattice.axes.0[1].down == 0,
                false => band_on(board, lattice).is_some(),
            }
    }

    /// `None` if the region leaves no path. O(rows) if the rows have their own bounds.
    pub fn new(board: &Board<'_>, lattice: Lattice<'a>) -> Result<Option<Self>, Error> {
        let (band, rows) = match board.has_between() {
            true => {
                let rows = tightened(board, &lattice)?;
                if rows.windows(2).any(|pair| pair[1].0 > pair[0].1) {
                    return Ok(None);
                }
                (band_around(&rows), Some(rows))
            }
            false => (band_on(board, &lattice).expect("the region suits"), None),
        };
        if band.0 == band.1 && lattice.to != Cell::default() {
            return Ok(None);
        }
        let mut staircase = Self {
            lattice,
            blocked_steps: Vec::new(),
            band,
            rows: None,
        };
        let fills_band = |(row, &(first, last)): (u64, &(i64, i64))| {
            staircase.span(row) == (first as u64, last as u64)
        };
        staircase.rows = rows.filter(|rows| !(0..).zip(rows).all(fills_band));
        let mut blocks = std::mem::take(&mut staircase.lattice.blocks);
        blocks.retain(|&block| staircase.contains(block));
        staircase.lattice.blocks = blocks;
        let steps = board.blocked_steps().iter();
        staircase.blocked_steps = steps.filter_map(|&pair| staircase.step(pair)).collect();
        Ok(Some(staircase))
    }

    /// The step inside the region that joins two cells of the board.
    fn step(&self, (one, other): (Cell, Cell)) -> Option<(Cell, Cell)> {
        let inside = |cell| self.lattice.locate(cell).filter(|&at| self.contains(at));
        let (one, other) = (inside(one)?, inside(other)?);
        let (start, landing) = (one.min(other), one.max(other));
        let step = Step::between(start, landing);
        (step == Step::DOWN || step == Step::RIGHT).then_some((start, landing))
    }

    fn contains(&self, cell: Cell) -> bool {
        cell.row <= self.lattice.to.row && {
            let (first, last) = self.span(cell.row);
            (first..=last).contains(&cell.col)
        }
    }

    /// The first and the last column of a row. Neither falls from one row to the next.
    #[inline]
    pub fn span(&self, row: u64) -> (u64, u64) {
        let (first, last) = match &self.rows {
            Some(rows) => rows[row as usize],
            None => (
                self.band.0 + row as i64,
                self.band.1.saturating_add(row as i64),
            ),
        };
        (first.max(0) as u64, self.lattice.to.col.min(last as u64))
    }

    /// The least and the most column − row, if nothing else bounds the region.
    pub fn band(&self) -> Option<(i64, i64)> {
        self.rows.is_none().then_some(self.band)
    }

    /// Whether the region is all of the lattice.
    pub fn is_whole(&self) -> bool {
        let to = self.lattice.to;
        self.span(0).1 == to.col && self.span(to.row).0 == 0
    }

    /// Whether nothing is blocked inside the region. `true` is certain.
    pub fn is_clear(&self) -> bool {
        let blocks = self.lattice.few_blocks(0);
        self.blocked_steps.is_empty() && blocks.is_some_and(|blocks| blocks.is_empty())
    }

    /// About how many cells are inside.
    pub fn cells(&self) -> f64 {
        const SAMPLED_ROWS: u64 = 1 << 10;
        let rows = self.lattice.rows();
        let stride = rows.div_ceil(SAMPLED_ROWS);
        let spans = (0..rows / stride).map(|index| self.span(index * stride + stride / 2));
        let widths = spans.map(|(first, last)| (last - first) as f64 + 1.0);
        widths.sum::<f64>() / (rows / stride) as f64 * rows as f64
    }

    /// The most cells inside that have the same row + column.
    pub fn longest_diagonal(&self) -> u64 {
        let to = self.lattice.to;
        let across = self.band.1.abs_diff(self.band.0) / 2;
        across.min(to.row).min(to.col) + 1
    }

    /// The lattice as a grid that marks every cell that is blocked or outside the region.
    pub fn drawn(&self) -> Result<Grid, Error> {
        let (rows, cols) = (self.lattice.rows() as usize, self.lattice.cols() as usize);
        let mut words = memory::filled(Grid::word_count(rows, cols)?, u64::MAX)?;
        for (row, words) in (0..).zip(words.chunks_exact_mut(cols.div_ceil(64))) {
            let (first, last) = self.span(row);
            let words = &mut words[first as usize / 64..=last as usize / 64];
            View::forward(&self.lattice).read_row(row, first as i64 / 64 * 64, words);
            words[0] |= !(u64::MAX << (first % 64));
            words[words.len() - 1] |= u64::MAX << (last % 64) << 1;
        }
        Grid::from_words(rows, cols, words, Vec::new())
    }
}

/// The board's band as one of the lattice, if it is one there. Both ends are inside it.
fn band_on(board: &Board<'_>, lattice: &Lattice<'_>) -> Option<(i64, i64)> {
    let (rows, cols) = (lattice.to.row as i64, lattice.to.col as i64);
    let drift = |step: Step| i128::from(step.right) - i128::from(step.down);
    let [down, right] = lattice.axes.0.map(drift);
    // If all steps drift the same way, the two ends are the furthest cells of any path.
    let binding = board.band().filter(|_| down.signum() * right.signum() < 0);
    let Some((low, high)) = binding else {
        return Some((-rows, cols));
    };
    let start = drift(Step::between(Cell::default(), lattice.origin));
    let [one, other] = [low, high].map(|side| (i128::from(side) - start) / right);
    (down == -right).then(|| {
        let (low, high) = (one.min(other), one.max(other));
        (low.max((-rows).into()) as i64, high.min(cols.into()) as i64)
    })
}

fn band_around(rows: &[(i64, i64)]) -> (i64, i64) {
    let offsets = (0..).zip(rows);
    offsets.fold((0, 0), |(low, high), (row, (first, last))| {
        (low.min(first - row), high.max(last - row))
    })
}

/// The first and the last column of each row of a lattice whose rows lie along the board's.
fn tightened(board: &Board<'_>, lattice: &Lattice<'_>) -> Result<Vec<(i64, i64)>, Error> {
    let stride = lattice.axes.0[1].right;
    let strides = |cols: i64| match stride {
        1 => cols,
        _ => cols.div_euclid(stride.abs()),
    };
    let mut rows = memory::with_capacity(lattice.rows() as usize)?;
    let mut first = 0;
    for row in 0..lattice.rows() {
        let start = lattice.on_board(Cell::new(row, 0));
        let columns = board.columns(start.row);
        let left = columns.start as i64 - start.col as i64;
        let right = columns.end.wrapping_sub(1) as i64 - start.col as i64;
        let (behind, ahead) = if stride > 0 {
            (-left, right)
        } else {
            (right, -left)
        };
        first = strides(behind).saturating_neg().max(first);
        rows.push((first, strides(ahead)));
    }
    let mut least = lattice.to.col as i64;
    for (_, last) in rows.iter_mut().rev() {
        least = least.min(*last);
        *last = least;
    }
    Ok(rows)
}
