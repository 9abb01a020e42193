//! Traps and random cases of a bipartite graph, whose edges are a grid's marked cells.

use crate::problems::shapes::{
    drawn, field, listed, mirrored, noise, random_case, scatter, staircase, trap,
};
use crate::statement::{Case, Problem, Trap};
use fastrand::Rng;

/// The traps have the largest graphs, so random ones can be smaller and keep slow languages quick.
const MAX_VERTICES: u64 = 5000;

pub fn traps(problem: &Problem) -> Vec<Trap> {
    let (side, most) = (*problem.bounds.sides.end(), problem.bounds.most_marked());
    let (last, block) = (side - 1, most.isqrt());
    vec![
        drawn("one-cell", "*"),
        drawn("no-cell", "."),
        drawn("gaps-within-row", "*.*/.../..."),
        drawn("gaps-within-column", "*./../*."),
        drawn("row-and-column", ".*./***/.*."),
        drawn("greedy-first-choice", "**/*."),
        drawn("greedy-last-choice", "**/.*"),
        drawn("fullest-line-not-needed", "***./*.../.*../..*."),
        drawn("more-columns-than-rows", "...*/..**"),
        trap("last-cell-alone", move |_| {
            listed(side, side, [(last, last)])
        }),
        trap("one-full-row", move |_| {
            listed(1, side, (0..side).map(|col| (0, col)))
        }),
        trap("one-full-column", move |_| {
            listed(side, 1, (0..side).map(|row| (row, 0)))
        }),
        trap("diagonal-largest-answer", move |_| {
            listed(side, side, (0..side).map(|line| (line, line)))
        }),
        trap("every-cell", move |_| field(block, block, |_, _| true)),
        trap("long-augmenting-path", move |_| staircase(side)),
        trap("long-augmenting-path-mirrored", move |_| {
            mirrored(staircase(side))
        }),
        trap("longest-input", move |rng| {
            scatter(side, side, most + most / 8, rng)
        }),
    ]
}

pub fn random(problem: &Problem, index: usize, rng: &mut Rng) -> Case {
    random_case(problem, index, MAX_VERTICES, rng, edges)
}

/// Dense graphs nearly always have a perfect matching, so most of these have few edges a vertex.
fn edges(rows: u64, cols: u64, rng: &mut Rng) -> Case {
    let count = 1 + (rows.max(cols) as f64 * (0.5 + 3.5 * rng.f64())) as u64;
    match rng.u8(..6) {
        0 if rows * cols <= 10_000 => noise(rows, cols, rng.f64(), rng),
        // A few busy rows and columns hold all the edges.
        1 => {
            let mut case = scatter(rows, cols, 2 * count, rng);
            case.marked
                .retain(|cell| cell.row % 5 == 1 || cell.col % 5 == 2);
            case
        }
        // A perfect matching, hidden among other edges.
        2 => {
            let mut partners: Vec<u64> = (0..cols).collect();
            rng.shuffle(&mut partners);
            let mut case = scatter(rows, cols, count, rng);
            case.marked
                .extend(listed(rows, cols, (0..rows).zip(partners)).marked);
            case
        }
        _ => scatter(rows, cols, count, rng),
    }
}
