//! `plankwalk stress`: finds a small input on which a learner's program fails.

mod hint;
mod inputs;
mod mistakes;
mod program;
mod report;
mod shrink;
mod verdict;

use super::judge::problem_parser;
use crate::failure::Failure;
use clap::builder::RangedU64ValueParser;
use plankwalk_formats::judge::{PROBLEMS, Problem};
use program::Program;
use report::Finding;
use std::ffi::OsString;
use std::io::{self, IsTerminal, Write};
use std::time::Duration;
use verdict::{Examiner, Fault, Trial};

const DEFAULT_CASES: usize = 200;
const DEFAULT_TIMEOUT: &str = "10";
const MAX_BATCH: u64 = 1000;

pub const ABOUT: &str = "Find a small input on which your contest program fails";

#[derive(clap::Args)]
#[command(
    about = ABOUT,
    before_help = "Examples:
  plankwalk stress p1002 -- ./a.out
  plankwalk stress poj2226 --batch 5 -- python3 muddy.py
  plankwalk stress dp-h --cases 2000 --seed 7 --timeout 2 -- java Main"
)]
pub struct Args {
    /// The problem that your program solves; `plankwalk judge` lists the formats
    #[arg(value_parser = problem_parser(), ignore_case = true)]
    problem: &'static Problem,
    /// How many cases to try: the named traps first, then random ones
    #[arg(long, value_name = "N", default_value_t = DEFAULT_CASES)]
    #[arg(value_parser = RangedU64ValueParser::<usize>::new().range(1..))]
    cases: usize,
    /// Put K cases into each run, to catch state left over from the case before
    #[arg(long, value_name = "K", default_value_t = 1)]
    #[arg(value_parser = RangedU64ValueParser::<usize>::new().range(1..=MAX_BATCH))]
    batch: usize,
    /// Chooses the random cases
    #[arg(long, value_name = "S", default_value_t = 0)]
    seed: u64,
    /// How long one run may take
    #[arg(long, value_name = "SECONDS", default_value = DEFAULT_TIMEOUT)]
    #[arg(value_parser = parse_timeout, allow_negative_numbers = true)]
    timeout: Duration,
    /// Show no progress
    #[arg(long, short)]
    quiet: bool,
    /// Your program and its arguments, run without a shell
    #[arg(last = true, required = true)]
    command: Vec<OsString>,
}

fn parse_timeout(text: &str) -> Result<Duration, &'static str> {
    let timeout = text
        .parse()
        .ok()
        .and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    let positive = timeout.filter(|timeout| !timeout.is_zero());
    positive.ok_or("give a number of seconds above 0, such as 2 or 0.5")
}

pub fn run(args: Args) -> Result<(), Failure> {
    let problem = args.problem;
    if args.batch > 1 && !problem.repeats {
        let repeating = PROBLEMS.iter().filter(|problem| problem.repeats);
        return Err(Failure::usage(format!(
            "an input of {} holds one case, so --batch cannot apply; leave it out (it is for {})",
            problem.name,
            repeating
                .map(|problem| problem.name)
                .collect::<Vec<_>>()
                .join(", ")
        )));
    }
    let program = Program::new(&args.command, args.timeout)?;
    let examiner = Examiner { problem, program };
    let outcome = search(&args, &examiner);
    args.show_progress("");
    match outcome.map_err(|error| Failure::usage(error.to_string()))? {
        Outcome::Passed(tally) => {
            Ok(anstream::stdout().write_all(report::passed(&args, &tally).as_bytes())?)
        }
        Outcome::Failed(finding) => {
            // The status must say that the program failed, even if no one reads the report.
            let _ = anstream::stdout().write_all(report::failed(&args, &finding).as_bytes());
            Err(Failure::CheckFailed)
        }
    }
}

impl Args {
    /// Replaces the line of progress, on a terminal.
    fn show_progress(&self, line: &str) {
        if !self.quiet && io::stderr().is_terminal() {
            let _ = write!(io::stderr(), "{line:40}\r");
        }
    }
}

enum Outcome {
    Passed(Tally),
    Failed(Box<Finding>),
}

/// What has been tried.
#[derive(Default)]
struct Tally {
    cases: usize,
    traps: usize,
    slowest: Duration,
}

fn search(args: &Args, examiner: &Examiner) -> io::Result<Outcome> {
    let total = args.cases.max(args.batch);
    let mut inputs = inputs::inputs(args.problem, args.seed).take(total);
    let mut tally = Tally::default();
    while tally.cases < total {
        args.show_progress(&format!("case {} of {total}", tally.cases + 1));
        let batch = inputs.by_ref().take(args.batch);
        let (traps, cases): (Vec<_>, Vec<_>) = batch.map(|input| (input.trap, input.case)).unzip();
        let trial = examiner.examine(cases)?;
        let before = tally.cases;
        tally.cases += traps.len();
        tally.traps += traps.iter().flatten().count();
        tally.slowest = tally.slowest.max(trial.run.time);
        let origin = match (&trial.fault, traps.len()) {
            (None, _) => continue,
            (Some(Fault::WrongAnswer(mismatch)), _) => {
                name(before + mismatch.case, traps[mismatch.case])
            }
            (_, 1) => name(before, traps[0]),
            _ => format!("the batch of cases {} to {}", before + 1, tally.cases),
        };
        let finding = study(args, examiner, trial, origin)?;
        return Ok(Outcome::Failed(Box::new(finding)));
    }
    Ok(Outcome::Passed(tally))
}

fn name(index: usize, trap: Option<&str>) -> String {
    format!("case {} ({})", index + 1, trap.unwrap_or("random"))
}

/// Shrinks a failure and looks for its cause.
fn study(args: &Args, examiner: &Examiner, first: Trial, origin: String) -> io::Result<Finding> {
    let first_input = first.input.clone();
    let on_run = |runs| args.show_progress(&format!("shrinking, run {runs}"));
    let shrunk = shrink::shrink(examiner, first, &on_run)?;
    Ok(Finding {
        hint: hint::hint(examiner, &shrunk.trial)?,
        shrunk: shrunk.trial.input != first_input,
        cut_short: shrunk.cut_short,
        trial: shrunk.trial,
        origin,
    })
}
