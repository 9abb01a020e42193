//! Which known mistakes fit a failure.
//!
//! Those of input and output are here. A wrong number goes to the problem's family, which works
//! out what a program with each of its mistakes would print.

use super::host::Ending;
use super::trial::{Fault, Trial};
use crate::statement::{Problem, WrongNumber};

pub const ONE_CASE_READ: &str = "one-case-read";
const FLOAT_PRINTED: &str = "float-printed";
const PROMPT_PRINTED: &str = "prompt-printed";
/// These show in the output itself, so they need no other evidence.
pub const VISIBLE: [&str; 2] = [FLOAT_PRINTED, PROMPT_PRINTED];

/// The known mistakes that would explain `trial`, the most telling first.
pub fn fitting(problem: &Problem, trial: &Trial) -> Vec<&'static str> {
    let mismatch = match &trial.fault {
        Some(Fault::WrongAnswer(mismatch)) => mismatch,
        Some(Fault::Unfinished(Ending::Crashed(_)))
            if trial.run.stderr.contains("RecursionError") =>
        {
            return vec!["python-recursion"];
        }
        _ => return Vec::new(),
    };
    let (case, answer) = (&trial.cases[mismatch.case], &trial.answers[mismatch.case]);
    let right = answer.number.to_u64().unwrap_or_default();
    let Some(word) = &mismatch.number else {
        return Vec::from_iter((mismatch.case > 0).then_some(ONE_CASE_READ));
    };
    match word.parse::<i128>() {
        Ok(given) if given != right.into() => {
            let guesses = (problem.family.mistakes)(&WrongNumber { case, right, given });
            let fits = |(hint, fits): (_, bool)| fits.then_some(hint);
            guesses.into_iter().flatten().filter_map(fits).collect()
        }
        Ok(_) => Vec::new(),
        Err(_) if word.parse::<f64>().is_ok() => {
            vec![FLOAT_PRINTED]
        }
        Err(_) => vec![PROMPT_PRINTED],
    }
}
