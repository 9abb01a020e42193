//! Known mistakes in finding a largest matching.

use crate::statement::{Guess, WrongNumber};
use std::collections::HashSet;

pub fn guesses(wrong: &WrongNumber) -> Option<Vec<Guess>> {
    let edges = wrong.case.marked.iter().map(|cell| (cell.row, cell.col));
    Some(on_matching(wrong, edges.collect()))
}

pub fn on_matching(wrong: &WrongNumber, edges: Vec<(u64, u64)>) -> Vec<Guess> {
    let (rows, cols): (HashSet<u64>, HashSet<u64>) = edges.iter().copied().unzip();
    let is = |count: usize| wrong.given == count as i128;
    // Greedy programs differ in the order in which they try a row's edges.
    let mut orders = [edges.clone(), edges.clone(), edges];
    orders[1].sort_by_key(|&(row, _)| row);
    orders[2].reverse();
    orders[2].sort_by_key(|&(row, _)| row);
    vec![
        ("rows-or-columns", is(rows.len().min(cols.len()))),
        ("one-direction", is(rows.len()) || is(cols.len())),
        (
            "greedy",
            orders.iter().any(|edges| is(greedy_matching(edges))),
        ),
    ]
}

fn greedy_matching(edges: &[(u64, u64)]) -> usize {
    let (mut rows, mut cols) = (HashSet::new(), HashSet::new());
    for (row, col) in edges {
        if !rows.contains(row) && cols.insert(col) {
            rows.insert(row);
        }
    }
    rows.len()
}
