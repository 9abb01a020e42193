//! What `judge`, `stress`, `gen` and `grade` share: their words, and some options.

pub mod files;

use crate::options::Lang;
use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use plankwalk_learn::problems::{self, PROBLEMS};
use plankwalk_learn::source::FileNames;
use plankwalk_learn::statement::Problem;
use plankwalk_words::{Topic, Words, pad_right, topic};
use std::io::{self, Write};
use std::time::Duration;

pub static CONTEST: Topic = topic!("contest");

pub fn words(lang: Lang) -> Words {
    CONTEST.words(lang.language())
}

/// Knows the problems' names, so that help, completions and typos all get them.
pub fn problem_parser() -> impl TypedValueParser<Value = &'static Problem> {
    PossibleValuesParser::new(problem_names())
        .try_map(|name| problems::named(&name).ok_or("no such problem"))
}

/// One of the problems, or with `None` the user's own.
#[derive(Clone, Copy)]
pub struct AnyProblem(pub Option<&'static Problem>);

pub fn any_problem_parser() -> impl TypedValueParser<Value = AnyProblem> {
    let any = PossibleValue::new("any").help("Your own problem, with --tests");
    PossibleValuesParser::new(problem_names().chain([any]))
        .map(|name| AnyProblem(problems::named(&name)))
}

fn problem_names() -> impl Iterator<Item = PossibleValue> {
    PROBLEMS.iter().map(|it| {
        PossibleValue::new(it.name)
            .help(it.title)
            .aliases(it.aliases)
    })
}

/// A number of seconds that a `Duration` holds.
pub fn parse_timeout(text: &str) -> Result<f64, &'static str> {
    let is_time =
        |&seconds: &f64| Duration::try_from_secs_f64(seconds).is_ok_and(|it| !it.is_zero());
    let seconds = text.parse().ok().filter(is_time);
    seconds.ok_or("give a number of seconds above 0, such as 2 or 0.5")
}

/// `IN,OUT`: two names of files in the program's own folder.
pub fn parse_file_names(text: &str) -> Result<FileNames, &'static str> {
    let names = text
        .split_once([',', '，'])
        .map(|(it, other)| [it.trim(), other.trim()]);
    match names {
        Some([input, output])
            if input != output && [input, output].into_iter().all(FileNames::is_plain) =>
        {
            let (inputs, outputs) = (vec![input.to_owned()], vec![output.to_owned()]);
            Ok(FileNames { inputs, outputs })
        }
        _ => Err("give two different names without a folder, such as pawn.in,pawn.out"),
    }
}

/// Replaces the line of progress on standard error.
pub fn show_progress(line: &str) {
    let _ = write!(io::stderr(), "{}\r", pad_right(line, 40));
}
