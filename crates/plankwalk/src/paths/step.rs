//! Steps, and the check that a set of them cannot loop.

use super::Fault;
use crate::{Cell, Error};
use std::fmt;
use std::str::FromStr;

/// One move of a path. It jumps, so only the cell where it lands must be open.
///
/// It prints as `DR,DC`, and parses from that or from the letters `D` and `R`.
///
/// ```
/// use plankwalk::paths::Step;
///
/// assert_eq!("1,-2".parse(), Ok(Step::new(1, -2)));
/// assert_eq!("R".parse(), Ok(Step::RIGHT));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Step {
    /// The rows to move down, or up if negative.
    pub down: i64,
    /// The columns to move right, or left if negative.
    pub right: i64,
}

/// The default steps, in the order of paths.
pub(super) const DOWN_AND_RIGHT: [Step; 2] = [Step::DOWN, Step::RIGHT];

impl Step {
    /// One row down.
    pub const DOWN: Self = Self::new(1, 0);
    /// One column to the right.
    pub const RIGHT: Self = Self::new(0, 1);

    /// The step that adds `down` to the row and `right` to the column.
    pub const fn new(down: i64, right: i64) -> Self {
        Self { down, right }
    }

    /// The step from one cell of a board to another.
    pub(super) fn between(from: Cell, to: Cell) -> Self {
        let gap = |from: u64, to: u64| to.wrapping_sub(from) as i64;
        Self::new(gap(from.row, to.row), gap(from.col, to.col))
    }

    /// Where the step leads from a cell of a board. A coordinate below 0 wraps around to one
    /// past [`Board::MAX_COORDINATE`](super::Board::MAX_COORDINATE), which is off every board.
    pub(super) fn land(self, from: Cell) -> Cell {
        Cell::new(
            from.row.wrapping_add_signed(self.down),
            from.col.wrapping_add_signed(self.right),
        )
    }

    pub(super) fn reversed(self) -> Self {
        Self::new(-self.down, -self.right)
    }

    /// Positive if `other` turns from this step as right turns from down; 0 if they are in line.
    pub(super) fn cross(self, other: Self) -> i128 {
        self.down as i128 * other.right as i128 - self.right as i128 * other.down as i128
    }

    pub(super) fn dot(self, other: Self) -> i128 {
        self.down as i128 * other.down as i128 + self.right as i128 * other.right as i128
    }
}

impl fmt::Display for Step {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{},{}", self.down, self.right)
    }
}

impl FromStr for Step {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let number = |text: &str| text.trim().parse().ok();
        let step = match text.trim() {
            "D" | "d" => Some(Self::DOWN),
            "R" | "r" => Some(Self::RIGHT),
            pair => pair
                .split_once(',')
                .and_then(|(down, right)| Some(Self::new(number(down)?, number(right)?))),
        };
        step.ok_or_else(|| Fault::NotAStep { text: text.into() }.worded())
    }
}

/// The two outermost steps of a set that cannot loop. All others point between them.
#[derive(Clone, Copy, Debug)]
pub(super) struct Cone {
    pub first: Step,
    pub last: Step,
}

impl Cone {
    pub const DEFAULT: Self = Self {
        first: Step::DOWN,
        last: Step::RIGHT,
    };

    /// Fails unless there are steps and they span less than a half turn, which is exactly when
    /// no walk can come back to a cell.
    pub fn around(steps: &[Step]) -> Result<Self, Fault> {
        if steps.contains(&Step::new(0, 0)) {
            return Err(Fault::ZeroStep);
        }
        let outermost = |sign: i128| {
            let further = |best: Step, step| match sign * best.cross(step) < 0 {
                true => step,
                false => best,
            };
            steps.iter().copied().reduce(further).ok_or(Fault::NoSteps)
        };
        let (first, last) = (outermost(1)?, outermost(-1)?);
        let advances = |&step: &Step| (first.cross(step), first.dot(step)) > (0, 0);
        if !steps.iter().all(advances) {
            return Err(Fault::StepsLoop);
        }
        Ok(Self { first, last })
    }

    /// Whether `offset` points between the two sides.
    pub fn contains(self, offset: Step) -> bool {
        self.progress(offset) >= (0, 0) && offset.cross(self.last) >= 0
    }

    /// A key that differs for any two offsets, and that every step makes larger.
    pub fn progress(self, offset: Step) -> (i128, i128) {
        (self.first.cross(offset), self.first.dot(offset))
    }
}

/// Whether `offset` is seen to be no sum of whole multiples of `steps`, as when they keep a parity.
///
/// The area of a cell of the steps' lattice is the greatest common divisor of their cross
/// products, and a point of the lattice leaves it so. Large sets are not examined.
pub(super) fn misses_lattice(steps: &[Step], offset: Step) -> bool {
    const MOST_EXAMINED: usize = 256;
    let area_with = |area: u128, other: &Step| {
        let areas = steps.iter().map(|step| step.cross(*other).unsigned_abs());
        areas.fold(area, gcd)
    };
    steps.len() <= MOST_EXAMINED && {
        let area = steps.iter().fold(0, area_with);
        area_with(area, &offset) != area
    }
}

pub(super) fn gcd(mut a: u128, mut b: u128) -> u128 {
    while b != 0 {
        (a, b) = (b, a % b);
    }
    a
}
