//! Tile the black cells with bricks one cell wide.

use super::{mistakes, poj2226};
use crate::statement::{
    Answer, Bounds, Family, Guess, Layout, Problem, Symbols, Topic, WrongNumber,
};
use plankwalk::{Control, Error, Grid, Kind, cover};

pub const PROBLEM: Problem = Problem {
    name: "cf1404e",
    title: "Bricks (Codeforces 1404E)",
    aliases: &["bricks"],
    family: Family {
        topic: Topic::DisjointPlanks,
        mistakes,
        ..super::FAMILY
    },
    layout: Layout::Field {
        symbols: Symbols {
            marked: b'#',
            clear: b'.',
            optional: None,
        },
        solve,
    },
    square: false,
    repeats: false,
    bounds: Bounds {
        sides: 1..=200,
        marked: 1..=usize::MAX,
        open_ends: false,
    },
    checker: None,
};

fn solve(grid: &Grid, control: &Control) -> Result<Answer, Error> {
    cover::count(grid, Kind::DisjointPlanks, control).map(Answer::number)
}

fn mistakes(wrong: &WrongNumber) -> Option<Vec<Guess>> {
    // The first two are about using rows or columns alone, which bricks can do too.
    let mut guesses = mistakes::guesses(wrong)?;
    guesses.truncate(2);
    guesses.push((
        "overlap",
        mistakes::answers_instead(wrong, &poj2226::PROBLEM),
    ));
    Some(guesses)
}
