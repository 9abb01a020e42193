//! Tile the black cells with bricks one cell wide.

use crate::judge::{Answer, Bounds, Layout, Problem, Symbols, Topic};
use plankwalk::{Control, Error, Grid, Kind, cover};

pub const PROBLEM: Problem = Problem {
    name: "cf1404e",
    title: "Bricks (Codeforces 1404E)",
    input: "`n m`, then n rows of m cells, `#` black or `.` white",
    output: "the fewest bricks, which may not overlap",
    topic: Topic::DisjointPlanks,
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
    check_pairs: None,
};

fn solve(grid: &Grid, control: &Control) -> Result<Answer, Error> {
    cover::count(grid, Kind::DisjointPlanks, control).map(Answer::number)
}
