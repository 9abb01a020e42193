//! Traps and random cases of a target and a knight.

use crate::problems::shapes::{listed, trap};
use crate::statement::{Case, Problem, Trap};
use fastrand::Rng;

pub fn traps(problem: &Problem) -> Vec<Trap> {
    let last = problem.bounds.sides.end() - 1;
    let cases = [
        ("smallest-board", [1, 1, 4, 4]),
        ("knight-in-middle", [6, 6, 3, 3]),
        ("largest-answer", [last, last, 0, last]),
        ("knight-on-top-edge", [8, 6, 0, 4]),
        ("knight-on-left-edge", [6, 8, 4, 0]),
        ("knight-attacks-both-edges", [7, 7, 2, 2]),
        ("knight-beside-start", [5, 5, 0, 1]),
        ("knight-below-start", [5, 5, 1, 0]),
        ("knight-diagonal-to-start", [5, 5, 1, 1]),
        ("knight-below-board", [5, 7, 6, 3]),
        ("knight-to-right-of-board", [7, 5, 3, 7]),
        ("knight-far-off-board", [3, 4, last, last]),
        ("knight-on-target", [last, last, last, last]),
        ("knight-attacks-target", [6, 6, 5, 4]),
        ("wide-board", [1, last, 3, 9]),
        ("tall-board", [last, 1, 9, 3]),
        ("knight-on-last-row", [last, last, last, 9]),
        ("knight-on-last-column", [last, last, 9, last]),
        ("knight-attacks-last-row", [last, last, last - 2, 9]),
        ("knight-attacks-last-column", [last, last, 9, last - 2]),
        // An unchecked move past the first row or column may wrap around to the last.
        ("knight-on-top-edge-of-largest", [last, last, 0, 9]),
        ("knight-on-left-edge-of-largest", [last, last, 9, 0]),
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
