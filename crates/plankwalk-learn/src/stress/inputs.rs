//! The inputs to try: named traps, then seeded random cases. The statement allows them all.

use crate::statement::{Case, Layout, Problem};
use fastrand::Rng;
use plankwalk::Cell;
use std::collections::HashSet;

/// This many inputs hold every trap, and reach every bound of a statement.
pub const DEFAULT_CASES: usize = 200;

/// A case to try.
pub struct Input {
    /// The name of its trap in `traps.ftl`, unless it is random.
    pub trap: Option<&'static str>,
    /// The case.
    pub case: Case,
}

/// Never ends. The traps are the same for every seed.
pub fn inputs(problem: &Problem, seed: u64) -> impl Iterator<Item = Input> {
    let mut trap_rng = Rng::with_seed(0);
    let traps = (problem.family.traps)(problem)
        .into_iter()
        .filter_map(move |(name, make)| {
            let case = fit(problem, make(&mut trap_rng), &mut trap_rng)?;
            let trap = Some(name);
            Some(Input { trap, case })
        });
    let mut rng = Rng::with_seed(seed);
    let random = (0..).filter_map(move |index| {
        let sketch = (problem.family.random)(problem, index, &mut rng);
        let case = fit(problem, sketch, &mut rng)?;
        Some(Input { trap: None, case })
    });
    traps.chain(random)
}

/// Brings a sketch within the statement's guarantees, or gives it up.
fn fit(problem: &Problem, mut case: Case, rng: &mut Rng) -> Option<Case> {
    if problem.square {
        let side = case.rows.max(case.cols);
        (case.rows, case.cols) = (side, side);
    }
    if problem.bounds.open_ends {
        let ends = [Cell::new(0, 0), case.target()];
        case.marked.retain(|cell| !ends.contains(cell));
    }
    match problem.layout {
        Layout::Field { symbols, .. } => {
            case.marked.sort_unstable();
            case.marked.dedup();
            let marked = &case.marked;
            case.optional
                .retain(|cell| symbols.optional.is_some() && marked.binary_search(cell).is_err());
        }
        Layout::List { .. } => {
            let mut seen = HashSet::new();
            case.marked.retain(|&cell| seen.insert(cell));
            let most = *problem.bounds.marked.end();
            if case.marked.len() > most {
                rng.shuffle(&mut case.marked);
                case.marked.truncate(most);
            }
            case.optional.clear();
        }
        Layout::Knight { .. } => {}
    }
    problem.allows(&case).then_some(case)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::problems::PROBLEMS;

    #[test]
    fn the_default_inputs_reach_every_bound() {
        for problem in PROBLEMS {
            let inputs = inputs(problem, 0).take(DEFAULT_CASES);
            let cases: Vec<Case> = inputs.map(|input| input.case).collect();
            let span = |measure: fn(&Case) -> u64| {
                let values = cases.iter().map(measure);
                values.clone().min().unwrap()..=values.max().unwrap()
            };
            let (name, bounds) = (problem.name, &problem.bounds);
            assert_eq!(span(|case| case.rows), bounds.sides, "{name}");
            assert_eq!(span(|case| case.cols), bounds.sides, "{name}");
            let marked = span(|case| case.marked.len() as u64);
            assert_eq!(*marked.start(), *bounds.marked.start() as u64, "{name}");
            if let Layout::List { .. } = problem.layout {
                assert_eq!(*marked.end(), *bounds.marked.end() as u64, "{name}");
            }
        }
    }
}
