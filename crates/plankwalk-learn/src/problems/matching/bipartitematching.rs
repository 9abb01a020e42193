//! Find a largest matching. An edge is the cell in its left vertex's row and its right
//! vertex's column.

use crate::statement::{Answer, Bounds, Case, Layout, Problem};
use plankwalk::{Cell, Control, Error};
use std::collections::HashSet;

pub const PROBLEM: Problem = Problem {
    name: "bipartitematching",
    title: "Matching on Bipartite Graph (Library Checker)",
    input: "`L R M`, then M edges `a b`, counted from 0",
    output: "the size K of a largest matching, then its K edges `a b`",
    family: super::FAMILY,
    layout: Layout::List { base: 0, solve },
    square: false,
    repeats: false,
    bounds: Bounds {
        sides: 1..=100_000,
        marked: 1..=200_000,
        open_ends: false,
    },
    check_pairs: Some(check_pairs),
};

fn solve(case: &Case, control: &Control) -> Result<Answer, Error> {
    super::matched_cells(case, control).map(Answer::pairs)
}

fn check_pairs(case: &Case, pairs: &[[u64; 2]]) -> Result<(), String> {
    let edges: HashSet<_> = case.marked.iter().collect();
    let (mut lefts, mut rights) = (HashSet::new(), HashSet::new());
    for &[left, right] in pairs {
        if !edges.contains(&Cell::new(left, right)) {
            return Err(format!("`{left} {right}` is not an edge of the input"));
        }
        if !lefts.insert(left) {
            return Err(format!("left vertex {left} is in two pairs"));
        }
        if !rights.insert(right) {
            return Err(format!("right vertex {right} is in two pairs"));
        }
    }
    Ok(())
}
