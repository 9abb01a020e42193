//! A finding in words. The front end adds colours, and the commands that a user can paste.

use super::host::{Crash, Ending};
use super::search::Finding;
use super::trial::{self, Fault, Mismatch};
use crate::explain::wrap;
use crate::statement::Problem;
use plankwalk_formats::wording::escaped;

/// An input up to this long is printed whole, which every field up to 200 × 200 is.
const MAX_INPUT_LINES: usize = 201;
const MAX_INPUT_BYTES: usize = 50_000;
/// Of anything else, this much is shown.
const EXCERPT_LINES: usize = 12;
const EXCERPT_COLUMNS: usize = 200;

impl Finding {
    /// The first sentence, without its full stop: the kind of failure, and the rest.
    pub fn headline(&self) -> (&'static str, String) {
        let (kind, detail) = match &self.trial.fault {
            Some(Fault::Unfinished(Ending::Crashed(how))) => ("Crash", format!(": {}", crash(how))),
            Some(Fault::Unfinished(Ending::TimedOut(limit))) => {
                let seconds = limit.as_secs_f64();
                ("Time-out", format!(": still running after {seconds} s"))
            }
            Some(Fault::Unfinished(Ending::Flooded { stream, limit })) => (
                "Output flood",
                format!(": more than {limit} bytes on {stream}"),
            ),
            Some(Fault::WrongAnswer(Mismatch {
                reason: Some(reason),
                ..
            })) => ("Wrong answer", format!(": {reason}")),
            _ => ("Wrong answer", String::new()),
        };
        (kind, format!("on {}{detail}", self.first_failure))
    }

    /// Headings and their text: the input, both outputs, and any hint. A long input is cut short
    /// if the user can find it whole elsewhere.
    pub fn sections(&self, problem: &Problem, is_input_saved: bool) -> Vec<(&'static str, String)> {
        let trial = &self.trial;
        let mut sections = Vec::new();
        let mut section = |heading, text| sections.push((heading, text));
        let is_long =
            trial.input.len() > MAX_INPUT_BYTES || trial.input.lines().count() > MAX_INPUT_LINES;
        let heading = match (self.shrunk, self.cut_short) {
            (false, _) => "Input",
            (true, false) => "Input, shrunk",
            (true, true) => "Input, shrunk as far as the budget allowed",
        };
        match is_long && is_input_saved {
            true => section(heading, excerpt(&trial.input)),
            false => section(heading, trial.input.clone()),
        }
        let heading = match problem.check_pairs {
            Some(_) => "Expected (one of the right answers)",
            None => "Expected",
        };
        section(heading, excerpt(&trial::text(&trial.answers)));
        section("Your output", excerpt(&trial.run.stdout));
        let errors: Vec<&str> = trial.run.stderr.trim_end().lines().collect();
        if !errors.is_empty() {
            let last = errors[errors.len().saturating_sub(EXCERPT_LINES)..].join("\n");
            section("The end of your standard error", excerpt(&last));
        }
        if let Some(hint) = &self.hint {
            section("Hint", wrap(hint) + "\n");
        }
        sections
    }
}

fn crash(how: &Crash) -> String {
    // These three have the same numbers on every Unix.
    const SIGABRT: i32 = 6;
    const SIGFPE: i32 = 8;
    const SIGSEGV: i32 = 11;
    match how {
        Crash::Status(status) => format!("exit status {status}, where a judge wants 0"),
        Crash::Signal(number, name) => {
            let cause = match *number {
                SIGSEGV => ", which a bad index or too deep a recursion causes",
                SIGFPE => ", which a division by zero causes",
                SIGABRT => ", which a failed assertion or an uncaught exception causes",
                _ => "",
            };
            format!("ended by {name}{cause}")
        }
    }
}

/// The start of `text`, with nothing in it that could steer the terminal.
fn excerpt(text: &str) -> String {
    let mut lines = text.lines();
    let mut shown = String::new();
    for line in lines.by_ref().take(EXCERPT_LINES) {
        let mut symbols = line.chars();
        for symbol in symbols.by_ref().take(EXCERPT_COLUMNS) {
            match symbol {
                '\t' => shown.push(symbol),
                // A byte order mark makes an answer wrong, and cannot be seen.
                '\u{feff}' => shown.extend(symbol.escape_default()),
                _ => shown += &escaped(&symbol.to_string()),
            }
        }
        shown += if symbols.next().is_some() {
            "…\n"
        } else {
            "\n"
        };
    }
    match lines.count() {
        _ if text.trim().is_empty() => "(nothing)\n".to_owned(),
        0 => shown,
        more => format!("{shown}(and {more} more)\n"),
    }
}
