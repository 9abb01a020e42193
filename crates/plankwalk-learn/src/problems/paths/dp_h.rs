//! Count the paths between walls.

use crate::statement::{Bounds, Layout, Problem, Symbols};

pub const PROBLEM: Problem = Problem {
    name: "dp-h",
    title: "Grid 1 (AtCoder Educational DP Contest, H)",
    input: "`H W`, then H rows of W cells, `#` wall or `.` empty",
    output: "the number of paths modulo 1000000007",
    family: super::FAMILY,
    layout: Layout::Field {
        symbols: Symbols {
            marked: b'#',
            clear: b'.',
            optional: None,
        },
        solve: super::paths_on_field,
    },
    square: false,
    repeats: false,
    bounds: Bounds {
        sides: 2..=1000,
        marked: 0..=usize::MAX,
        open_ends: true,
    },
    check_pairs: None,
};
