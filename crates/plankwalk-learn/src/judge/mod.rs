//! Answers a judge's input in the judge's own format.

mod error;
mod reader;
mod scanner;

pub use error::{Error, Flaw, Number};

use crate::statement::{Layout, Problem};
use plankwalk::Control;
use reader::Reader;
use std::fmt::Write;

/// What a judge expects for an input.
#[derive(Debug)]
pub struct Judged {
    /// The whole output.
    pub output: String,
    /// The number of lines skipped as a title.
    pub title_lines: usize,
}

/// Answers every case in `input`, which is UTF-8 without a byte order mark.
pub fn answer(problem: &Problem, input: &[u8], control: &Control) -> Result<Judged, Error> {
    let mut reader = Reader::new(problem, input);
    let title_lines = reader.skip_title();
    let mut output = String::new();
    loop {
        let answer = match problem.layout {
            Layout::Field { symbols, solve } => solve(&reader.field(symbols)?, control),
            Layout::List { base, solve } => solve(&reader.list(base)?, control),
            Layout::Knight { solve } => solve(&reader.knight()?, control),
        };
        let _ = write!(output, "{}", answer?);
        if reader.at_end() {
            return Ok(Judged {
                output,
                title_lines,
            });
        }
    }
}
