//! Tries cases until one fails, and then studies it.

use super::hint::Hint;
use super::host::{Host, Progress, Streams};
use super::trial::{Examiner, Fault, Trial};
use super::{hint, inputs, shrink, warnings};
use crate::statement::{Phrase, Problem};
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
    /// Where the last run read and wrote.
    pub streams: Streams,
    /// What could still fail on a judge.
    pub warnings: Vec<Phrase>,
}

/// A failure, shrunk and studied.
pub struct Finding {
    /// The smallest run that failed in the same way as the first.
    pub trial: Trial,
    pub(super) first_failure: Place,
    pub(super) shrunk: bool,
    /// Whether shrinking ran out of budget.
    pub(super) cut_short: bool,
    pub(super) hint: Option<Hint>,
}

/// The input that failed first.
pub enum Place {
    /// A case's number from 1, and its trap.
    Case(usize, Option<&'static str>),
    /// The numbers of a batch's first and last case.
    Batch(usize, usize),
    /// The name of a test in a teacher's folder.
    Test(String),
}

impl Finding {
    /// A failure as it came, where no smaller input or model can be trusted.
    pub(crate) fn unstudied(trial: Trial, first_failure: Place) -> Self {
        Self {
            trial,
            first_failure,
            shrunk: false,
            cut_short: false,
            hint: None,
        }
    }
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
        tally.streams = trial.run.streams.clone();
        let first_failure = match (&trial.fault, traps.len()) {
            (None, _) => continue,
            (Some(Fault::WrongAnswer(mismatch)), _) => {
                Place::Case(before + mismatch.case + 1, traps[mismatch.case])
            }
            (_, 1) => Place::Case(before + 1, traps[0]),
            _ => Place::Batch(before + 1, tally.cases),
        };
        let finding = study(examiner, trial, first_failure)?;
        return Ok(Outcome::Failed(Box::new(finding)));
    }
    tally.warnings = warnings(examiner, &tally.streams)?;
    Ok(Outcome::Passed(tally))
}

/// Shrinks a failure and looks for its cause.
pub fn study(examiner: &Examiner, first: Trial, first_failure: Place) -> io::Result<Finding> {
    let shrunk = shrink::shrink(examiner, first.clone())?;
    Ok(Finding {
        hint: hint::hint(examiner, &shrunk.trial, &first)?,
        shrunk: shrunk.trial.input != first.input,
        cut_short: shrunk.cut_short,
        trial: shrunk.trial,
        first_failure,
    })
}
