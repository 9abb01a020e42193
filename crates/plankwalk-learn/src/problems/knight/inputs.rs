//! Traps and random cases of a target and a knight.

use crate::problems::shapes::{listed, trap};
use crate::statement::{Case, Problem, Trap};
use fastrand::Rng;

pub fn traps(problem: &Problem) -> Vec<Trap> {
    let last = problem.bounds.sides.end() - 1;
    let cases = [
        ("the smallest board", [1, 1, 4, 4]),
        ("a knight in the middle", [6, 6, 3, 3]),
        ("the largest answer", [last, last, 0, last]),
        ("a knight on the top edge", [8, 6, 0, 4]),
        ("a knight on the left edge", [6, 8, 4, 0]),
        ("a knight that attacks both edges", [7, 7, 2, 2]),
        ("a knight beside the start", [5, 5, 0, 1]),
        ("a knight below the start", [5, 5, 1, 0]),
        ("a knight diagonal to the start", [5, 5, 1, 1]),
        ("a knight below the board", [5, 7, 6, 3]),
        ("a knight to the right of the board", [7, 5, 3, 7]),
        ("a knight far off the board", [3, 4, last, last]),
        ("a knight on the target", [last, last, last, last]),
        ("a knight that attacks the target", [6, 6, 5, 4]),
        ("a wide board", [1, last, 3, 9]),
        ("a tall board", [last, 1, 9, 3]),
        ("a knight on the last row", [last, last, last, 9]),
        ("a knight on the last column", [last, last, 9, last]),
        (
            "a knight that attacks the last row",
            [last, last, last - 2, 9],
        ),
        (
            "a knight that attacks the last column",
            [last, last, 9, last - 2],
        ),
    ];
    let knight =
        |(name, [n, m, x, y]): (_, [u64; 4])| trap(name, move |_| listed(n + 1, m + 1, [(x, y)]));
    cases.into_iter().map(knight).collect()
}

/// The knight is often near an edge, where most mistakes show.
pub fn random(problem: &Problem, _index: usize, rng: &mut Rng) -> Case {
    let (least, most) = problem.bounds.sides.clone().into_inner();
    let longest = if rng.u8(..3) == 0 { most / 2 } else { most };
    let (rows, cols) = (rng.u64(least..=longest), rng.u64(least..=longest));
    let mut line = |side: u64| match rng.u8(..6) {
        0 => rng.u64(..3),
        1 => (side + 1).saturating_sub(rng.u64(..5)),
        2 => rng.u64(..most),
        _ => rng.u64(..side),
    };
    listed(rows, cols, [(line(rows), line(cols))])
}
