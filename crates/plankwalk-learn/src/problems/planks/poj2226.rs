//! Cover the mud with planks that stay off the grass.

use crate::statement::{Bounds, Layout, Problem, Symbols};

pub const PROBLEM: Problem = Problem {
    name: "poj2226",
    title: "Muddy Fields (POJ 2226)",
    input: "`R C`, then R rows of C cells, `*` mud or `.` grass, for each case",
    output: "the fewest planks, a line a case",
    family: super::FAMILY,
    layout: Layout::Field {
        symbols: Symbols {
            marked: b'*',
            clear: b'.',
            optional: None,
        },
        solve: super::fewest_planks,
    },
    square: false,
    repeats: true,
    bounds: Bounds::sides(1..=50),
    check_pairs: None,
};
