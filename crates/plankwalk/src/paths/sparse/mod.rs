//! Counts right-and-down paths from 0,0 on a board that is never stored, from its list of blocks.
//!
//! Blocks arrive sorted, distinct and inside the rectangle, and are never the start or the target.
//! Each engine states its cost on one core, and the cheapest one runs.

mod bands;
mod exact;
mod pairs;
mod residues;
mod strip;
mod survey;
mod tables;
#[cfg(test)]
mod tests;

use crate::number::{Meter, PrimePower, Ring, UnitPlan, prime_powers};
use crate::{Cell, Control, Count, Error};
use survey::Survey;

/// What a count is expected to cost on one core.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Estimate {
    pub(super) seconds: f64,
    pub(super) bytes: f64,
}

impl Estimate {
    const IMPOSSIBLE: Self = Self::new(f64::INFINITY, f64::INFINITY);

    const fn new(nanos: f64, bytes: f64) -> Self {
        let seconds = nanos / 1e9;
        Self { seconds, bytes }
    }

    fn nanos(self) -> f64 {
        self.seconds * 1e9
    }

    /// The cost of this work and then the `next`.
    fn then(self, next: Self) -> Self {
        Self {
            seconds: self.seconds + next.seconds,
            bytes: self.bytes.max(next.bytes),
        }
    }
}

/// A board whose paths have fewer than 2⁶⁴ steps.
#[derive(Clone, Copy, Debug)]
struct Problem<'a> {
    to: Cell,
    blocks: &'a [Cell],
}

impl<'a> Problem<'a> {
    fn new(to: Cell, blocks: &'a [Cell]) -> Result<Self, Error> {
        match to.row.checked_add(to.col) {
            Some(_) => Ok(Self { to, blocks }),
            None => Err(super::Fault::LengthOverflows.into()),
        }
    }

    fn steps(self) -> u64 {
        self.to.row + self.to.col
    }

    fn short_side(self) -> u64 {
        self.to.row.min(self.to.col)
    }

    fn long_side(self) -> u64 {
        self.to.row.max(self.to.col)
    }
}

/// `blocks` less those with a block or an edge both above and to the left. No path hits one of
/// them first, so the count stays the same, and a solid obstacle costs what its outline does.
pub(super) fn exposed(blocks: &[Cell]) -> Vec<Cell> {
    let is_exposed = |&(index, &Cell { row, col }): &(usize, &Cell)| {
        let earlier = &blocks[..index];
        (col > 0 && earlier.last() != Some(&Cell::new(row, col - 1)))
            || (row > 0 && earlier.binary_search(&Cell::new(row - 1, col)).is_err())
    };
    let exposed = blocks.iter().enumerate().filter(is_exposed);
    exposed.map(|(_, &block)| block).collect()
}

/// The expected cost of [`count`], or with a modulus of [`count_mod`]. It takes milliseconds at most.
pub(super) fn estimate(to: Cell, blocks: &[Cell], modulus: Option<u64>) -> Estimate {
    let Ok(problem) = Problem::new(to, blocks) else {
        return Estimate::IMPOSSIBLE;
    };
    match modulus {
        None => cheapest(ExactEngine::all(problem)).1,
        Some(modulus) => modular_plan(problem, modulus).1,
    }
}

/// The number of paths to `to`.
pub(super) fn count(to: Cell, blocks: &[Cell], control: &Control) -> Result<Count, Error> {
    let problem = Problem::new(to, blocks)?;
    let (engine, cost) = cheapest(ExactEngine::all(problem));
    Meter::run(control, cost.nanos(), |meter| engine.count(problem, meter))
}

/// The number of paths to `to`, modulo any number from 1 to 2⁶³.
pub(super) fn count_mod(
    to: Cell,
    blocks: &[Cell],
    modulus: u64,
    control: &Control,
) -> Result<u64, Error> {
    let problem = Problem::new(to, blocks)?;
    let (parts, cost) = modular_plan(problem, modulus);
    Meter::run(control, cost.nanos(), |meter| {
        // Each residue corrects the count by a multiple of the moduli before it.
        let (mut count, mut settled) = (0, 1);
        for (power, engine) in parts {
            let ring = Ring::new(power.value());
            let residue = engine.count(problem, power, meter)?;
            count += settled * ring.correction(count, settled, residue);
            settled *= power.value();
        }
        Ok(count)
    })
}

fn cheapest<E>(engines: Vec<(E, Estimate)>) -> (E, Estimate) {
    let engines = engines.into_iter();
    let best = engines.min_by(|a, b| a.1.seconds.total_cmp(&b.1.seconds));
    best.expect("some engine takes any board")
}

/// The engine for each prime power of the modulus, and their cost together.
fn modular_plan(problem: Problem, modulus: u64) -> (Vec<(PrimePower, ModularEngine)>, Estimate) {
    let survey = Survey::new(problem);
    let mut total = Estimate::default();
    let choose = |power| {
        let (engine, cost) = cheapest(ModularEngine::all(problem, &survey, power));
        total = total.then(cost);
        (power, engine)
    };
    (
        prime_powers(modulus).into_iter().map(choose).collect(),
        total,
    )
}

#[derive(Clone, Copy, Debug)]
enum ExactEngine {
    Factored,
    Residues,
    Strip,
}

impl ExactEngine {
    /// The engines that apply, with their costs.
    fn all(problem: Problem) -> Vec<(Self, Estimate)> {
        let mut engines = vec![
            (Self::Factored, exact::cost(problem)),
            (Self::Strip, strip::cost(problem, None)),
        ];
        engines.extend(residues::cost(problem).map(|cost| (Self::Residues, cost)));
        engines
    }

    fn count(self, problem: Problem, meter: Meter) -> Result<Count, Error> {
        match self {
            Self::Factored => exact::count(problem, meter).map(Count::from_decimal),
            Self::Residues => residues::count(problem, meter).map(Count::from_ubig),
            Self::Strip => strip::count(problem, None, meter).map(Count::from_ubig),
        }
    }
}

#[derive(Clone, Copy, Debug)]
enum ModularEngine {
    Tables,
    Units(UnitPlan),
    Bands { height: usize },
    Strip,
}

impl ModularEngine {
    /// The engines that apply, with their costs.
    fn all(problem: Problem, survey: &Survey, power: PrimePower) -> Vec<(Self, Estimate)> {
        let mut engines = vec![(Self::Strip, strip::cost(problem, Some(power.value())))];
        engines.extend(tables::cost(problem, survey, power).map(|cost| (Self::Tables, cost)));
        let bands = bands::costs(problem, survey, power);
        engines.extend(bands.map(|(height, cost)| (Self::Bands { height }, cost)));
        for reach in [problem.short_side(), problem.steps()] {
            let plan = UnitPlan::new(power, reach, survey.pairs());
            engines.push((Self::Units(plan), pairs::units_cost(problem, survey, &plan)));
        }
        engines
    }

    fn count(self, problem: Problem, power: PrimePower, meter: Meter) -> Result<u64, Error> {
        match self {
            Self::Tables => tables::count(problem, power, meter),
            Self::Bands { height } => bands::count(problem, power, height, meter),
            Self::Units(plan) => pairs::count_by_units(problem, plan, meter),
            Self::Strip => Ok(strip::count(problem, Some(power.value()), meter)? % power.value()),
        }
    }
}
