//! `plankwalk judge`: a contest problem, in its judge's own format.

use crate::console::Console;
use crate::failure::Failure;
use crate::input;
use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use plankwalk_learn::judge;
use plankwalk_learn::problems::{self, PROBLEMS};
use plankwalk_learn::statement::Problem;
use std::io::{self, Write};
use std::path::PathBuf;

pub const ABOUT: &str = "Answer a contest problem in its judge's own format";

#[derive(clap::Args)]
#[command(
    about = ABOUT,
    before_help = "Examples:
  plankwalk judge                          list the problems and their formats
  echo 6 6 3 3 | plankwalk judge p1002
  plankwalk judge poj2226 cases.txt"
)]
pub struct Args {
    /// The problem; leave it out to list them
    #[arg(value_parser = problem_parser(), ignore_case = true)]
    problem: Option<&'static Problem>,
    /// The judge's input; standard input if left out or `-`
    file: Option<PathBuf>,
    #[command(flatten)]
    console: Console,
}

/// Knows the problems' names, so that help, completions and typos all get them.
pub fn problem_parser() -> impl TypedValueParser<Value = &'static Problem> {
    let value = |problem: &&Problem| PossibleValue::new(problem.name).help(problem.title);
    PossibleValuesParser::new(PROBLEMS.iter().map(value))
        .try_map(|name| problems::named(&name).ok_or("no such problem"))
}

pub fn run(args: Args) -> Result<(), Failure> {
    let Some(problem) = args.problem else {
        return Ok(io::stdout().write_all(listing().as_bytes())?);
    };
    let source = input::open(args.file.as_deref(), "judge")?;
    let text = source.text()?;
    let judged = args
        .console
        .working(|control| judge::answer(problem, text.as_bytes(), control));
    let judged = judged.map_err(|error| match error {
        judge::Error::Solver(error) => Failure::from(error),
        judge::Error::TooLarge { .. } => Failure::usage(format!("{}, {error}", source.name())),
        judge::Error::Format { .. } => {
            let Problem { name, input, .. } = problem;
            Failure::usage(format!("{}, {error}; {name} reads {input}", source.name()))
        }
    })?;
    if judged.title_lines > 0 {
        args.console
            .note("skipped the text above the first number as a title");
    }
    Ok(io::stdout().write_all(judged.output.as_bytes())?)
}

fn listing() -> String {
    let entry = |problem: &&Problem| {
        let Problem {
            name,
            title,
            input,
            output,
            ..
        } = problem;
        format!("{name}: {title}\n  in:  {input}\n  out: {output}\n")
    };
    PROBLEMS.iter().map(entry).collect::<Vec<_>>().join("\n")
}
