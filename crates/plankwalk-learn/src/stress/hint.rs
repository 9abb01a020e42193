//! Chooses the one thing to say about a failure's cause, or nothing rather than mislead.

use super::trial::{Examiner, Fault, Trial};
use super::{inputs, mistakes};
use crate::statement::{Case, Problem, Topic};
use crate::trace::RunGraph;
use std::io;
use std::time::Duration;

const LEFTOVER_STATE: &str = "It takes more than one case to fail, so state is left over from \
    the case before. Reset every array and counter at the start of each case.";
const UNSTEADY: &str = "A second run on this input passed. Look for a variable that is never \
    set, or a read past the end of an array.";

/// No mistake gives an answer of this size by chance.
const TELLING_ANSWER: u64 = 10_000;
/// The bounds of the search for more wrong answers.
const PROBED_INPUTS: usize = 60;
const PROBED_CELLS: u64 = 2500;
const PROBE_TIME: Duration = Duration::from_secs(3);

pub fn hint(examiner: &Examiner, trial: &Trial) -> io::Result<Option<String>> {
    let problem = examiner.problem;
    let mut fits = mistakes::fitting(problem, trial);
    let timed_out = trial.timed_out();
    if !timed_out && examiner.examine(trial.cases.clone())?.fault.is_none() {
        return Ok(Some(UNSTEADY.to_owned()));
    }
    if !fits.contains(&mistakes::ONE_CASE_READ) && fails_only_together(examiner, &trial.cases)? {
        return Ok(Some(LEFTOVER_STATE.to_owned()));
    }
    if !fits.is_empty() && may_fit_by_chance(trial) {
        let others = other_fits(examiner)?;
        let support = |fit: &&str| others.iter().filter(|fits| fits.contains(fit)).count();
        fits.retain(|fit| 2 * support(fit) >= others.len());
        fits.sort_by_key(|fit| std::cmp::Reverse(support(fit)));
    }
    Ok(match (fits.first(), &trial.cases[..]) {
        (Some(mistake), _) => Some(format!("This fits a known mistake: {mistake}")),
        (None, [case]) if !timed_out => size_hint(problem, case),
        _ => None,
    })
}

fn fails_only_together(examiner: &Examiner, cases: &[Case]) -> io::Result<bool> {
    // A longer batch is left only when shrinking has used up its budget.
    if !(2..=5).contains(&cases.len()) {
        return Ok(false);
    }
    for case in cases {
        if examiner.examine(vec![case.clone()])?.fault.is_some() {
            return Ok(false);
        }
    }
    Ok(true)
}

fn may_fit_by_chance(trial: &Trial) -> bool {
    match (&trial.fault, &trial.answers[..]) {
        (Some(Fault::WrongAnswer(_)), [answer]) => answer.number < TELLING_ANSWER.into(),
        _ => false,
    }
}

/// For each of some more small inputs that the program gets wrong, the mistakes that fit.
fn other_fits(examiner: &Examiner) -> io::Result<Vec<Vec<&'static str>>> {
    let (start, mut found) = (examiner.host.clock(), Vec::new());
    let cases = inputs::inputs(examiner.problem, 0).map(|input| input.case);
    for case in cases
        .filter(|case| case.rows * case.cols <= PROBED_CELLS)
        .take(PROBED_INPUTS)
    {
        let trial = examiner.examine(vec![case])?;
        if trial.timed_out() || examiner.host.clock() > start + PROBE_TIME {
            break;
        }
        if let Some(Fault::WrongAnswer(_)) = trial.fault {
            found.push(mistakes::fitting(examiner.problem, &trial));
        }
    }
    Ok(found)
}

/// What the size of a fully shrunk case suggests, when no replayed mistake fits.
fn size_hint(problem: &Problem, case: &Case) -> Option<String> {
    let side = *problem.bounds.sides.end();
    if problem.family.topic == Topic::Planks {
        let graph = RunGraph::of(&case.to_grid().ok()?);
        let (across, down) = (graph.row_runs.len(), graph.col_runs.len());
        let most = side * side.div_ceil(2);
        if (across + down) as u64 > side {
            return Some(format!(
                "This input has {across} row runs and {down} column runs, and the smaller ones \
                 tried pass. Are your arrays too small? A {side} × {side} checkerboard has {most} runs each way."
            ));
        }
    }
    let is_large = case.rows.max(case.cols) > side.min(100) * 2 / 3 || case.marked.len() > 100;
    let hint = "The smaller inputs tried pass. Check the sizes of your arrays, the width of your \
                integers and the depth of any recursion.";
    is_large.then(|| hint.to_owned())
}
