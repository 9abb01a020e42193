//! The problem as the engines want it: from `0,0` to the far corner, by steps that never go back.
//!
//! A change of axes gets there. Any two steps become down and right, so they share the fastest
//! engines; more steps are divided by their common factors, and flipped if they lead up or left.

use super::Board;
use super::step::{DOWN_AND_RIGHT, Step};
use crate::{Cell, Error, Grid, State};
use std::borrow::Cow;
use std::ops::Range;

/// What kind of problem a board is.
pub(super) enum Shape<'a> {
    /// There is plainly no path.
    Impassable,
    Monotone(Course<'a>),
    /// Steps lead both up and down, or both left and right.
    Winding,
}

impl<'a> Shape<'a> {
    pub fn of(board: &Board<'a>) -> Result<Self, Error> {
        if !board.is_on_the_way(board.from()) || !board.is_on_the_way(board.to()) {
            return Ok(Self::Impassable);
        }
        let Some(axes) = Axes::for_board(board) else {
            return Ok(Self::Winding);
        };
        match axes.coordinates(Step::between(board.from(), board.to())) {
            Some(to) => Course::new(board, axes, to).map(Self::Monotone),
            None => Ok(Self::Impassable),
        }
    }

    pub fn course(&self) -> Option<&Course<'a>> {
        match self {
            Self::Monotone(course) => Some(course),
            _ => None,
        }
    }
}

/// The moves on the board that one row and one column of a course stand for.
#[derive(Clone, Copy, PartialEq)]
struct Axes([Step; 2]);

impl Axes {
    fn for_board(board: &Board<'_>) -> Option<Self> {
        let down = Step::new(signed_factor(board.steps().iter().map(|s| s.down))?, 0);
        let right = Step::new(0, signed_factor(board.steps().iter().map(|s| s.right))?);
        let offset = Step::between(board.from(), board.to());
        let wide = offset.right.abs() > offset.down.abs();
        Some(Self(match *board.steps() {
            [only] if only.down == 0 => [only, down],
            [only] => [only, right],
            [first, second] if first.cross(second) != 0 => [first, second],
            // Short rows take less memory, and turning a board that is not stored is free.
            _ if wide && board.grid().is_none() => [right, down],
            _ => [down, right],
        }))
    }

    /// How many of each axis make up `offset`, if both are whole and not negative.
    fn coordinates(self, offset: Step) -> Option<Cell> {
        let [down, right] = self.0;
        let unit = down.cross(right);
        let whole = |area: i128| match area % unit {
            0 => u64::try_from(area / unit).ok(),
            _ => None,
        };
        Some(Cell::new(
            whole(offset.cross(right))?,
            whole(down.cross(offset))?,
        ))
    }

    fn place(self, origin: Cell, cell: Cell) -> Cell {
        let times = |step: Step, n: u64| Step::new(step.down * n as i64, step.right * n as i64);
        times(self.0[1], cell.col).land(times(self.0[0], cell.row).land(origin))
    }
}

/// The greatest common divisor of `parts`, with their sign; `None` if they have both signs.
fn signed_factor(parts: impl Iterator<Item = i64> + Clone) -> Option<i64> {
    let factor = parts
        .clone()
        .fold(0, |a, b| gcd(a, b.unsigned_abs().into()));
    match (parts.clone().any(|p| p < 0), parts.clone().any(|p| p > 0)) {
        (true, true) => None,
        (true, false) => Some(-(factor as i64)),
        (false, _) => Some(factor.max(1) as i64),
    }
}

pub(super) fn gcd(mut a: u128, mut b: u128) -> u128 {
    while b != 0 {
        (a, b) = (b, a % b);
    }
    a
}

/// A rectangle to cross from `0,0` to `to`, both of which are open.
pub(super) struct Course<'a> {
    pub to: Cell,
    /// The rows and columns that each step moves, in the order of [`Board::steps`].
    pub steps: Vec<Cell>,
    /// Sorted and distinct, without the grid's marked cells.
    pub blocks: Vec<Cell>,
    /// The grid, and its cell that is `0,0` here.
    grid: Option<(Cow<'a, Grid>, Cell)>,
    origin: Cell,
    axes: Axes,
}

const DOWN_THEN_RIGHT: [Cell; 2] = [Cell::new(1, 0), Cell::new(0, 1)];

impl<'a> Course<'a> {
    fn new(board: &Board<'a>, axes: Axes, to: Cell) -> Result<Self, Error> {
        let origin = board.from();
        let steps = match board.steps() {
            [_] => DOWN_THEN_RIGHT.to_vec(),
            steps => steps.iter().filter_map(|&s| axes.coordinates(s)).collect(),
        };
        let mut blocks: Vec<Cell> = (board.blocks().iter())
            .filter_map(|&block| axes.coordinates(Step::between(origin, block)))
            .filter(|block| block.row <= to.row && block.col <= to.col)
            .collect();
        blocks.sort_unstable();
        let grid = match board.grid() {
            None => None,
            Some(grid) if axes.0 == DOWN_AND_RIGHT => Some((Cow::Borrowed(grid), origin)),
            Some(grid) => {
                let turned =
                    Grid::from_fn(to.row as usize + 1, to.col as usize + 1, |row, col| {
                        let cell = axes.place(origin, Cell::new(row as u64, col as u64));
                        grid.get(cell) == Some(State::Marked)
                    })?;
                Some((Cow::Owned(turned), Cell::default()))
            }
        };
        Ok(Self {
            to,
            steps,
            blocks,
            grid,
            origin,
            axes,
        })
    }

    pub fn rows(&self) -> u64 {
        self.to.row + 1
    }

    pub fn cols(&self) -> u64 {
        self.to.col + 1
    }

    pub fn cells(&self) -> f64 {
        self.rows() as f64 * self.cols() as f64
    }

    pub fn is_stored(&self) -> bool {
        self.grid.is_some()
    }

    pub fn is_down_and_right(&self) -> bool {
        self.steps == DOWN_THEN_RIGHT
    }

    /// The most rows that a step can move within the course, and at least 1.
    pub fn depth(&self) -> u64 {
        let fitting = |step: &&Cell| step.row <= self.to.row && step.col <= self.to.col;
        let rows = self.steps.iter().filter(fitting).map(|step| step.row);
        rows.fold(1, u64::max)
    }

    /// The cell of the board that `cell` stands for.
    pub fn on_board(&self, cell: Cell) -> Cell {
        self.axes.place(self.origin, cell)
    }

    /// Every blocked cell in order, the grid's too, unless the grid has more than `most`.
    pub fn few_blocks(&self, most: usize) -> Option<Cow<'_, [Cell]>> {
        if !self.is_stored() {
            return Some(Cow::Borrowed(&self.blocks));
        }
        let mut blocks = Vec::new();
        let mut words = vec![0; self.cols().div_ceil(64) as usize];
        for row in 0..self.rows() {
            self.read_row(row, 0, &mut words);
            for (first, &(mut word)) in (0..).step_by(64).zip(&words) {
                while word != 0 && first + u64::from(word.trailing_zeros()) <= self.to.col {
                    blocks.push(Cell::new(row, first + u64::from(word.trailing_zeros())));
                    word &= word - 1;
                }
                if blocks.len() > most {
                    return None;
                }
            }
        }
        Some(Cow::Owned(blocks))
    }

    pub fn forward(&self) -> View<'_> {
        View {
            course: self,
            backward: false,
        }
    }

    pub fn backward(&self) -> View<'_> {
        View {
            course: self,
            backward: true,
        }
    }

    #[inline(always)]
    fn read_row(&self, row: u64, first_col: i64, blocked: &mut [u64]) {
        let len = blocked.len() as i64 * 64;
        match &self.grid {
            Some((grid, corner)) => {
                let row_start = (corner.row + row) * grid.words_per_row() as u64 * 64;
                let first_bit = (row_start + corner.col) as i64 + first_col;
                copy_bits(grid.marked_words(), first_bit, blocked);
            }
            None => blocked.fill(0),
        }
        let first = Cell::new(row, first_col.max(0) as u64);
        for block in &self.blocks[self.blocks.partition_point(|&block| block < first)..] {
            let bit = block.col as i64 - first_col;
            if block.row != row || bit >= len {
                break;
            }
            blocked[bit as usize / 64] |= 1 << (bit % 64);
        }
        let bit_of = |col: i64| (col - first_col).clamp(0, len) as usize;
        block_outside(bit_of(0)..bit_of(self.cols() as i64), blocked);
    }
}

/// A course as it is, or turned half way round, so that paths run from the target to the start.
#[derive(Clone, Copy)]
pub(super) struct View<'a> {
    pub course: &'a Course<'a>,
    backward: bool,
}

impl View<'_> {
    /// Fills `blocked` with a bit for each column from `first_col` on. All is blocked outside.
    #[inline(always)]
    pub fn read_row(&self, row: u64, first_col: i64, blocked: &mut [u64]) {
        let course = self.course;
        if row > course.to.row {
            blocked.fill(u64::MAX);
        } else if self.backward {
            let first_col = course.cols() as i64 - first_col - blocked.len() as i64 * 64;
            course.read_row(course.to.row - row, first_col, blocked);
            blocked.reverse();
            for word in blocked {
                *word = word.reverse_bits();
            }
        } else {
            course.read_row(row, first_col, blocked);
        }
    }
}

/// Copies the bits from `first_bit` on, with zeroes for those outside `words`.
#[inline(always)]
fn copy_bits(words: &[u64], first_bit: i64, out: &mut [u64]) {
    let (first, shift) = (first_bit.div_euclid(64), first_bit.rem_euclid(64));
    let join = |low: u64, high: u64| low >> shift | high << 1 << (63 - shift);
    let inside = usize::try_from(first).ok();
    if let Some(words) = inside.and_then(|first| words.get(first..=first + out.len())) {
        for ((out, &low), &high) in out.iter_mut().zip(words).zip(&words[1..]) {
            *out = join(low, high);
        }
    } else {
        let word = |index: i64| words.get(index as usize).copied().unwrap_or(0);
        for (index, out) in (first..).zip(out) {
            *out = join(word(index), word(index + 1));
        }
    }
}

#[inline(always)]
fn block_outside(inside: Range<usize>, blocked: &mut [u64]) {
    if inside.start > 0 {
        let (whole, rest) = blocked.split_at_mut((inside.start - 1) / 64);
        whole.fill(u64::MAX);
        rest[0] |= u64::MAX >> (63 - (inside.start - 1) % 64);
    }
    if let Some((partial, whole)) = blocked[inside.end / 64..].split_first_mut() {
        *partial |= u64::MAX << (inside.end % 64);
        whole.fill(u64::MAX);
    }
}
