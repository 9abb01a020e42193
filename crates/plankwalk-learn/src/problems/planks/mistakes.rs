//! Known mistakes with planks: those of any matching, and taking whole lines for runs.

use crate::problems::matching::{mistakes::on_matching, poj3041};
use crate::statement::{Guess, Problem, WrongNumber};
use crate::trace::RunGraph;
use plankwalk::Control;

pub fn guesses(wrong: &WrongNumber) -> Option<Vec<Guess>> {
    let graph = RunGraph::of(&wrong.case.to_grid().ok()?);
    let edges = graph.edges.iter();
    let edges = edges.map(|edge| (edge.row_run as u64, edge.col_run as u64));
    let mut guesses = on_matching(wrong, edges.collect());
    guesses.push(("whole-lines", answers_instead(wrong, &poj3041::PROBLEM)));
    Some(guesses)
}

/// Whether the wrong number is the right answer to the `other` problem.
pub fn answers_instead(wrong: &WrongNumber, other: &Problem) -> bool {
    let answer = other.answer(wrong.case, &Control::default()).ok();
    let number = answer.and_then(|answer| answer.number.to_u64());
    number.is_some_and(|number| wrong.given == number.into())
}
