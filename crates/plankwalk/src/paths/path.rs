//! One path, and how it prints.

use super::board::Board;
use super::fault::Fault;
use super::step::{DOWN_AND_RIGHT, Step};
use crate::{Cell, Error};
use std::fmt;
use std::sync::Arc;

/// A step, as its place in [`Board::steps`].
pub(super) type Choice = u16;

/// Fails if paths of this many steps are too long to give.
pub(super) fn check_length(steps: f64) -> Result<(), Error> {
    let most = Path::MAX_STEPS;
    match steps <= most as f64 {
        true => Ok(()),
        false => Err(Fault::PathsTooLong { most }.into()),
    }
}

/// One path across a [`Board`], at two bytes a step.
///
/// It prints as letters `D` and `R` if the board has the default steps, and else as `DR,DC`
/// parted by spaces.
///
/// ```
/// use plankwalk::paths::{self, Board};
/// use plankwalk::{Cell, Control, Count};
///
/// let path = paths::nth(&Board::open(Cell::new(1, 2))?, &Count::from(1u64), &Control::default())?;
/// assert_eq!(path.to_string(), "RDR");
/// assert_eq!(path.cells().nth(2), Some(Cell::new(1, 1)));
/// # Ok::<(), plankwalk::Error>(())
/// ```
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Path {
    from: Cell,
    steps: Arc<[Step]>,
    choices: Vec<Choice>,
}

impl Path {
    /// Boards whose paths all have more steps than this, 2²⁷, can only be counted.
    pub const MAX_STEPS: usize = 1 << 27;

    /// The path that takes `steps` from the start of `board`. Fails, naming the first wrong
    /// step, unless they lead to the target by the board's own steps and meet nothing blocked.
    /// Nothing is counted, so the board may be of any size.
    ///
    /// ```
    /// use plankwalk::Cell;
    /// use plankwalk::paths::{Board, Path, Step};
    ///
    /// let board = Board::open(Cell::new(1, 1))?;
    /// assert_eq!(Path::from_steps(&board, [Step::RIGHT, Step::DOWN])?.to_string(), "RD");
    /// assert!(Path::from_steps(&board, [Step::RIGHT]).is_err());
    /// # Ok::<(), plankwalk::Error>(())
    /// ```
    pub fn from_steps(
        board: &Board<'_>,
        steps: impl IntoIterator<Item = Step>,
    ) -> Result<Self, Fault> {
        let (mut cell, mut choices) = (board.from(), Vec::new());
        if board.is_blocked(cell) {
            return Err(Fault::StartBlocked { cell });
        }
        for (number, step) in (1u64..).zip(steps) {
            let choice = board.steps().iter().position(|&allowed| allowed == step);
            choices.push(choice.ok_or(Fault::StepNotAllowed { number, step })? as Choice);
            let from = cell;
            cell = step.land(from);
            if board.is_step_blocked(from, cell) {
                let to = cell;
                return Err(Fault::StepBetweenBlocked { number, from, to });
            }
            if !board.contains(cell) {
                return Err(Fault::StepLeavesBoard { number });
            }
            if board.is_blocked(cell) {
                return Err(Fault::StepBlocked { number, cell });
            }
        }
        let (end, to) = (cell, board.to());
        match end == to {
            true => Ok(Self::new(board, choices)),
            false => Err(Fault::WrongEnd { end, to }),
        }
    }

    pub(super) fn into_choices(self) -> Vec<Choice> {
        self.choices
    }

    pub(super) fn new(board: &Board<'_>, choices: Vec<Choice>) -> Self {
        Self {
            from: board.from(),
            steps: board.steps.clone(),
            choices,
        }
    }

    /// The steps taken, in order: none if the start is the target.
    pub fn steps(&self) -> impl ExactSizeIterator<Item = Step> + Clone + '_ {
        let step = |&choice| self.steps[usize::from(choice)];
        self.choices.iter().map(step)
    }

    /// The cells landed on, the start and the target included.
    pub fn cells(&self) -> impl Iterator<Item = Cell> + Clone + '_ {
        let landings = self.steps().scan(self.from, |cell, step| {
            *cell = step.land(*cell);
            Some(*cell)
        });
        std::iter::once(self.from).chain(landings)
    }
}

impl fmt::Display for Path {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if *self.steps != DOWN_AND_RIGHT {
            return self.steps().enumerate().try_for_each(|(index, step)| {
                write!(f, "{}{step}", if index == 0 { "" } else { " " })
            });
        }
        let mut letters = [0; 256];
        for choices in self.choices.chunks(letters.len()) {
            for (letter, &choice) in letters.iter_mut().zip(choices) {
                *letter = if choice == 0 { b'D' } else { b'R' };
            }
            f.write_str(str::from_utf8(&letters[..choices.len()]).map_err(|_| fmt::Error)?)?;
        }
        Ok(())
    }
}

impl fmt::Debug for Path {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Path({}: {self})", self.from)
    }
}
