//! Marks a pupil's program on a set of tests, and tabulates a class.

pub mod class;
mod page;
mod table;

pub use table::Table;

use crate::source::{Source, Syntax};
use crate::statement::{Problem, finding};
use crate::stress::{self, Conclusion, Examiner, Finding, Host, Purpose, Report, Tally, Verdict};
use crate::test_set::Test;
use class::Submission;
use plankwalk_words::Diagnostic;
use std::sync::Arc;
use std::time::Duration;

/// The CPU time of a run, unless the teacher sets another.
pub const DEFAULT_SECONDS: f64 = 3.0;
/// The memory of a run, likewise.
pub const DEFAULT_MEBIBYTES: u32 = 512;
/// A program that times out on this many of the smallest tests is not given the others.
const HOPELESS_TIME_OUTS: usize = 5;

/// What a class is marked on.
#[derive(Clone, Copy)]
pub struct Request<'a> {
    /// Absent for the teacher's own problem.
    pub problem: Option<&'static Problem>,
    /// At least one test.
    pub tests: &'a [Arc<Test>],
    /// The CPU time that a run may take, before its language's multiple.
    pub timeout: Duration,
}

/// The marks of one source, or of a pupil who has none.
pub struct Row<'a> {
    /// Whose it is.
    pub submission: &'a Submission,
    /// The verdict of each test that was run, in the order of the tests.
    pub verdicts: Vec<Option<Verdict>>,
    /// Its smallest failure, and the causes.
    pub report: Report,
}

/// Marks a source as a judge would, and then looks for its causes as `stress` does.
pub fn mark<'a>(request: &Request, submission: &'a Submission, host: &dyn Host) -> Row<'a> {
    let mut verdicts = vec![None; request.tests.len()];
    let unrun = |conclusion| Report::new(request.problem, None, conclusion);
    let report = match &submission.source {
        None => unrun(Conclusion::NoSource),
        Some(source) => (source.as_ref().map_err(Clone::clone))
            .and_then(|source| report(request, source, host, &mut verdicts))
            .unwrap_or_else(|reason| unrun(Conclusion::NotRun(reason))),
    };
    Row {
        submission,
        verdicts,
        report,
    }
}

fn report(
    request: &Request,
    source: &Source,
    host: &dyn Host,
    verdicts: &mut [Option<Verdict>],
) -> Result<Report, Diagnostic> {
    let (problem, build) = (request.problem, host.build(source, Purpose::Judging)?);
    if build.program.is_none() {
        return Ok(Report::unbuilt(problem, source, &build.log));
    }
    let built = Some((source, Purpose::Judging));
    let judge = Examiner::new(problem, host, built, build, request.timeout);
    let mut order = Vec::from_iter(0..request.tests.len());
    order.sort_by_key(|&index| request.tests[index].size());
    let tests = Vec::from_iter(order.iter().map(|&index| request.tests[index].clone()));
    let (mut done, mut time_outs) = (0, 0);
    let trials = judge.examine_until(&tests, |trial| {
        verdicts[order[done]] = Some(trial.verdict());
        (done, time_outs) = (done + 1, time_outs + usize::from(trial.timed_out()));
        (done, time_outs) == (HOPELESS_TIME_OUTS, HOPELESS_TIME_OUTS)
    })?;

    let checked = match source.syntax {
        Syntax::Python | Syntax::Java => None,
        _ => judge.rebuilt(source, Purpose::Checking)?,
    };
    let checked = checked.as_ref().unwrap_or(&judge);
    let Some(first) = trials.iter().find(|trial| trial.fails()) else {
        let (causes, _) = stress::diagnose(checked, request.tests, &[])?;
        let mut warnings = Vec::from_iter((!causes.is_empty()).then(|| finding!("passes-anyway")));
        warnings.extend(stress::warnings(&judge, &trials[0].run.streams)?);
        let conclusion = Conclusion::Passed(Tally {
            cases: done,
            ..Tally::default()
        });
        return Ok(Report {
            causes,
            warnings,
            ..Report::new(problem, Some(source), conclusion)
        });
    };
    let finding = Finding::of(&judge, first, Finding::place_of(&first.test))?;
    let (causes, mut warnings) =
        stress::diagnose(checked, request.tests, &[&finding.trial, first])?;
    warnings.extend((done < tests.len()).then(|| finding!("given-up", count = done)));
    let conclusion = Conclusion::Failed(Box::new(finding));
    Ok(Report {
        causes,
        warnings,
        ..Report::new(problem, Some(source), conclusion)
    })
}

impl Row<'_> {
    /// The number of tests that it passed.
    pub fn passed(&self) -> usize {
        self.verdicts
            .iter()
            .filter(|it| **it == Some(Verdict::Passed))
            .count()
    }

    /// The share of the tests that it passed, out of 100. Only all of them round to 100.
    /// A source that this machine could not build or run has none.
    pub fn score(&self) -> Option<usize> {
        let (passed, cases) = (self.passed(), self.verdicts.len());
        let is_unmarked = self.report.verdict() == Verdict::NotRun
            && matches!(self.submission.source, Some(Ok(_)));
        let most = if passed < cases { 99 } else { 100 };
        (!is_unmarked).then(|| most.min((200 * passed + cases) / (2 * cases)))
    }
}
