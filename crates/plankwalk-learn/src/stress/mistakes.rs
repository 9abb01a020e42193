//! Which known mistakes fit a failure.
//!
//! Those of input and output are here. A wrong number goes to the problem's family, which works
//! out what a program with each of its mistakes would print.

use super::host::Ending;
use super::trial::{Fault, Trial};
use crate::statement::{Problem, WrongNumber};

pub const ONE_CASE_READ: &str = "not every case is read. Cases repeat to the end of the input.";

/// The known mistakes that would explain `trial`, the most telling first.
pub fn fitting(problem: &Problem, trial: &Trial) -> Vec<&'static str> {
    let mismatch = match &trial.fault {
        Some(Fault::WrongAnswer(mismatch)) => mismatch,
        Some(Fault::Unfinished(Ending::TimedOut(_) | Ending::Flooded { .. }))
            if problem.repeats && is_tiny(trial) =>
        {
            return vec![
                "the loop over the cases does not stop at the end of the input. There scanf \
                 returns EOF, which counts as true, so compare its result with 2.",
            ];
        }
        Some(Fault::Unfinished(Ending::Crashed(_)))
            if trial.run.stderr.contains("RecursionError") =>
        {
            return vec!["the recursion goes deeper than Python allows. Use a loop and a stack."];
        }
        _ => return Vec::new(),
    };
    let (case, answer) = (&trial.cases[mismatch.case], &trial.answers[mismatch.case]);
    let right = answer.number.to_u64().unwrap_or_default();
    let Some(word) = &mismatch.number else {
        let hint = match mismatch.case {
            0 => "the answer goes elsewhere. Print it to standard output, and remove any freopen.",
            _ => ONE_CASE_READ,
        };
        return vec![hint];
    };
    match word.parse::<i128>() {
        Ok(given) if given != right.into() => {
            let guesses = (problem.family.mistakes)(&WrongNumber { case, right, given });
            let fits = |(hint, fits): (_, bool)| fits.then_some(hint);
            guesses.into_iter().flatten().filter_map(fits).collect()
        }
        Ok(_) => Vec::new(),
        Err(_) if word.parse::<f64>().is_ok() => {
            vec!["the answer is printed as a floating-point number. Use an integer type."]
        }
        Err(_) => vec!["a prompt or a label is printed. A judge wants the answer alone."],
    }
}

fn is_tiny(trial: &Trial) -> bool {
    trial.cases.iter().all(|case| case.rows * case.cols <= 4)
}
