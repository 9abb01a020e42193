//! Tries cases until one fails, and then studies it.

use super::host::{Host, Progress};
use super::trial::{Examiner, Fault, Trial};
use super::{hint, inputs, shrink};
use crate::statement::Problem;
use std::io;
use std::time::Duration;

/// Which cases to try.
#[derive(Clone, Copy)]
pub struct Plan {
    /// How many. At least one batch is tried.
    pub cases: usize,
    /// How many go into one run: at least 1, and more only where a problem's cases repeat.
    pub batch: usize,
    /// Chooses the random ones.
    pub seed: u64,
}

/// How a search ended.
pub enum Outcome {
    /// Every answer was right.
    Passed(Tally),
    /// A case failed.
    Failed(Box<Finding>),
}

/// What has been tried.
#[derive(Default)]
pub struct Tally {
    /// The number of cases.
    pub cases: usize,
    /// How many of them were traps.
    pub traps: usize,
    /// The time of the slowest run.
    pub slowest: Duration,
}

/// A failure, shrunk and studied.
pub struct Finding {
    /// The smallest run that failed in the same way as the first.
    pub trial: Trial,
    pub(super) first_failure: String,
    pub(super) shrunk: bool,
    /// Whether shrinking ran out of budget.
    pub(super) cut_short: bool,
    pub(super) hint: Option<String>,
}

/// Tests the program of `host` on `problem`. An error means that it could not be run.
pub fn search(problem: &Problem, plan: Plan, host: &dyn Host) -> io::Result<Outcome> {
    let examiner = &Examiner { problem, host };
    let total = plan.cases.max(plan.batch);
    let mut inputs = inputs::inputs(problem, plan.seed).take(total);
    let mut tally = Tally::default();
    while tally.cases < total {
        host.progress(Progress::Case(tally.cases + 1));
        let batch = inputs.by_ref().take(plan.batch);
        let (traps, cases): (Vec<_>, Vec<_>) = batch.map(|input| (input.trap, input.case)).unzip();
        let trial = examiner.examine(cases)?;
        let before = tally.cases;
        tally.cases += traps.len();
        tally.traps += traps.iter().flatten().count();
        tally.slowest = tally.slowest.max(trial.run.time);
        let first_failure = match (&trial.fault, traps.len()) {
            (None, _) => continue,
            (Some(Fault::WrongAnswer(mismatch)), _) => {
                name(before + mismatch.case, traps[mismatch.case])
            }
            (_, 1) => name(before, traps[0]),
            _ => format!("the batch of cases {} to {}", before + 1, tally.cases),
        };
        let finding = study(examiner, trial, first_failure)?;
        return Ok(Outcome::Failed(Box::new(finding)));
    }
    Ok(Outcome::Passed(tally))
}

fn name(index: usize, trap: Option<&str>) -> String {
    format!("case {} ({})", index + 1, trap.unwrap_or("random"))
}

/// Shrinks a failure and looks for its cause.
fn study(examiner: &Examiner, first: Trial, first_failure: String) -> io::Result<Finding> {
    let first_input = first.input.clone();
    let shrunk = shrink::shrink(examiner, first)?;
    Ok(Finding {
        hint: hint::hint(examiner, &shrunk.trial)?,
        shrunk: shrunk.trial.input != first_input,
        cut_short: shrunk.cut_short,
        trial: shrunk.trial,
        first_failure,
    })
}
