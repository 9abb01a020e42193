//! Tries the program on one input and says what, if anything, went wrong.

use super::host::{Crash, Ending, Host, Run};
use crate::statement::{Answer, Case, Phrase, Problem, phrase};
use plankwalk::Control;
use std::io;
use std::mem::discriminant;

/// Output may be this much longer than four times the right one before it is a flood.
pub const SPARE_OUTPUT_BYTES: u64 = 64 << 10;

/// The ways to fail.
#[derive(Clone)]
pub enum Fault {
    /// The program finished, with the wrong output.
    WrongAnswer(Mismatch),
    /// It did not finish properly.
    Unfinished(Ending),
}

impl Fault {
    /// Whether both are of one kind. A wrong number and a faulty output around it are not.
    pub(super) fn is_like(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::WrongAnswer(one), Self::WrongAnswer(other)) => {
                one.reason.is_some() == other.reason.is_some()
            }
            (
                Self::Unfinished(Ending::Crashed(Crash::Caught(one))),
                Self::Unfinished(Ending::Crashed(Crash::Caught(other))),
            ) => (one.kind, &one.place) == (other.kind, &other.place),
            (Self::Unfinished(one), Self::Unfinished(other)) => {
                discriminant(one) == discriminant(other)
            }
            _ => false,
        }
    }
}

/// Where an output first goes wrong.
#[derive(Clone)]
pub struct Mismatch {
    /// The index of the case in its batch.
    pub case: usize,
    /// The word that stands where that case's number should.
    pub number: Option<String>,
    /// What is wrong, unless it is just another number.
    pub reason: Option<Phrase>,
}

/// One run of the program, judged.
#[derive(Clone)]
pub struct Trial {
    /// The cases that it was given.
    pub cases: Vec<Case>,
    /// Their text.
    pub input: String,
    /// The right answer of each.
    pub answers: Vec<Answer>,
    /// What the program did.
    pub run: Run,
    /// How it failed, if it did.
    pub fault: Option<Fault>,
}

impl Trial {
    /// Whether the program was still running at its time limit.
    pub fn timed_out(&self) -> bool {
        matches!(self.run.ending, Ending::TimedOut(_))
    }
}

/// A program, and the problem that it should solve.
pub struct Examiner<'a> {
    pub problem: &'a Problem,
    pub host: &'a dyn Host,
}

impl Examiner<'_> {
    /// Runs the program once, on all of `cases`.
    pub fn examine(&self, cases: Vec<Case>) -> io::Result<Trial> {
        let input = cases.iter().map(|case| self.problem.write(case)).collect();
        let answers = answers(self.problem, &cases).map_err(io::Error::other)?;
        self.examine_against(cases, input, answers)
    }

    /// Whether the statement allows `case`, and the program gets it right.
    pub fn passes(&self, case: Case) -> io::Result<bool> {
        Ok(self.problem.allows(&case) && self.examine(vec![case])?.fault.is_none())
    }

    /// Whether the statement allows `case`, and the program fails on it.
    pub fn fails(&self, case: Case) -> io::Result<bool> {
        Ok(self.problem.allows(&case) && self.examine(vec![case])?.fault.is_some())
    }

    /// Runs the program once, on cases that are already written and answered.
    pub fn examine_against(
        &self,
        cases: Vec<Case>,
        input: String,
        answers: Vec<Answer>,
    ) -> io::Result<Trial> {
        let max_output = SPARE_OUTPUT_BYTES + 4 * text(&answers).len() as u64;
        let run = self.host.run(&input, max_output)?;
        let fault = match &run.ending {
            Ending::Finished => {
                mismatch(self.problem, &cases, &answers, &run.stdout).map(Fault::WrongAnswer)
            }
            ending => Some(Fault::Unfinished(ending.clone())),
        };
        Ok(Trial {
            cases,
            input,
            answers,
            run,
            fault,
        })
    }
}

/// The right answer of each case.
pub fn answers(problem: &Problem, cases: &[Case]) -> Result<Vec<Answer>, plankwalk::Error> {
    let answer = |case| problem.answer(case, &Control::default());
    cases.iter().map(answer).collect()
}

/// The output that a judge expects.
pub fn text(answers: &[Answer]) -> String {
    answers.iter().map(Answer::to_string).collect()
}

/// Compares word by word, as judges do, so blanks and line ends do not matter.
pub fn mismatch(
    problem: &Problem,
    cases: &[Case],
    answers: &[Answer],
    output: &str,
) -> Option<Mismatch> {
    let mut words = output.split_ascii_whitespace();
    for (index, (case, answer)) in cases.iter().zip(answers).enumerate() {
        let number = words.next();
        let reason = match number {
            None => Some(phrase!("answer-missing")),
            Some(number) if number != answer.number.to_string() => None,
            Some(_) => {
                let mut checked = check_pairs(problem, case, answer.pairs.len(), &mut words);
                if checked.is_ok() && index + 1 == cases.len() && words.next().is_some() {
                    checked = Err(phrase!("more-output"));
                }
                let Err(reason) = checked else { continue };
                Some(reason)
            }
        };
        return Some(Mismatch {
            case: index,
            number: number.map(str::to_owned),
            reason,
        });
    }
    None
}

fn check_pairs<'a>(
    problem: &Problem,
    case: &Case,
    count: usize,
    words: &mut impl Iterator<Item = &'a str>,
) -> Result<(), Phrase> {
    let Some(checker) = problem.checker else {
        return Ok(());
    };
    let mut pairs = Vec::with_capacity(count);
    for done in 0..count {
        let mut number = || match words.next().map(str::parse) {
            Some(Ok(number)) => Ok(number),
            Some(Err(_)) => Err(phrase!("bad-pair", pair = done + 1)),
            None => Err(phrase!("pairs-missing", done, count)),
        };
        pairs.push([number()?, number()?]);
    }
    (checker.check)(case, &pairs)
}
