//! The directions in which a set of steps can lead, and the check that they cannot loop.

use super::fault::Fault;
use super::step::Step;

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
/// Those sums form a regular pattern of points, with one point for each so much area. That area
/// is the greatest common divisor of the steps' cross products. If adding `offset` to the steps
/// makes it smaller, then `offset` is a new point. Large sets are not examined.
pub(super) fn is_no_combination(steps: &[Step], offset: Step) -> bool {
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
