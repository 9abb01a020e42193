//! `plankwalk stress`: finds a small input on which a learner's program fails.

mod args;
#[cfg_attr(windows, path = "children_windows.rs")]
mod children;
mod program;
mod report;

pub use args::{ABOUT, Args};

use crate::failure::Failure;
use plankwalk_learn::problems::PROBLEMS;
use plankwalk_learn::stress::{self, Outcome, Plan};
use program::Program;
use std::io::Write;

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
    let Args {
        cases, batch, seed, ..
    } = args;
    let program = Program::new(&args);
    let outcome = stress::search(problem, Plan { cases, batch, seed }, &program);
    program.show_progress("");
    match outcome.map_err(Failure::usage)? {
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
