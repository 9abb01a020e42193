//! Traps and random cases of mud.

use crate::problems::shapes::{
    drawn, field, listed, mirrored, noise, random_case, staircase, trap,
};
use crate::statement::{Case, Layout, Problem, Trap};
use fastrand::Rng;
use plankwalk::Cell;

pub fn traps(problem: &Problem) -> Vec<Trap> {
    let side = *problem.bounds.sides.end();
    let mut traps = mud_traps(side);
    if matches!(problem.layout, Layout::Field { symbols, .. } if symbols.optional.is_some()) {
        traps.splice(2..2, optional_cell_traps(side));
    }
    traps
}

fn mud_traps(side: u64) -> Vec<Trap> {
    let is_rim = move |line| line == 0 || line == side - 1;
    vec![
        drawn("one-cell-of-mud", "*"),
        drawn("no-mud", "."),
        drawn("grass-within-row", "*.*"),
        drawn("grass-within-column", "*/./*"),
        drawn("cross", ".*./***/.*."),
        drawn("greedy-first-choice", "**/*."),
        drawn("greedy-last-choice", "**/.*"),
        drawn("long-plank-not-needed", "*.*.*/*****/*.*.*"),
        trap("one-long-row", move |_| field(1, side, |_, _| true)),
        trap("one-long-column", move |_| field(side, 1, |_, _| true)),
        trap("no-mud-on-largest-field", move |_| listed(side, side, [])),
        trap("all-mud", move |_| field(side, side, |_, _| true)),
        trap("checkerboard-largest-answer", move |_| {
            field(side, side, |row, col| (row + col) % 2 == 0)
        }),
        trap("other-checkerboard", move |_| {
            field(side, side, |row, col| (row + col) % 2 == 1)
        }),
        trap("long-augmenting-path", move |_| staircase(side)),
        trap("long-augmenting-path-mirrored", move |_| {
            mirrored(staircase(side))
        }),
        trap("augmenting-path-over-peak", move |_| gable(side)),
        trap("augmenting-path-over-peak-mirrored", move |_| {
            mirrored(gable(side))
        }),
        trap("mud-along-rim", move |_| {
            field(side, side, |row, col| is_rim(row) || is_rim(col))
        }),
        trap("lattice", move |_| {
            field(side, side, |row, col| row % 2 == 0 || col % 2 == 0)
        }),
        trap("many-crossing-runs", move |rng| noise(side, side, 0.7, rng)),
        trap("nearly-all-mud", move |rng| noise(side, side, 0.92, rng)),
    ]
}

fn optional_cell_traps(side: u64) -> Vec<Trap> {
    vec![
        drawn("only-optional-cell", "?"),
        drawn("optional-cell-within-row", "*?*"),
        drawn("optional-cell-within-column", "*/?/*"),
        drawn("runs-cross-on-optional-cell", ".*./*?*/.*."),
        trap("diagonal-among-optional-cells", move |_| Case {
            optional: field(side, side, |row, col| row != col).marked,
            ..field(side, side, |row, col| row == col)
        }),
    ]
}

/// Two staircases that fall from one peak. It sets the same trap for programs that number the
/// column runs in reading order, which walk down a single staircase without a wrong choice.
fn gable(side: u64) -> Case {
    let middle = (side - 1) / 2;
    field(side, side, |row, col| match row {
        0 => col == middle,
        1 => col.abs_diff(middle) <= 1,
        _ if row <= middle => (row - 1..=row).contains(&col.abs_diff(middle)),
        _ => row == middle + 1 && col == 0,
    })
}

pub fn random(problem: &Problem, index: usize, rng: &mut Rng) -> Case {
    random_case(problem, index, u64::MAX, rng, mud)
}

fn mud(rows: u64, cols: u64, rng: &mut Rng) -> Case {
    let mut case = match rng.u8(..8) {
        0 => noise(rows, cols, rng.f64(), rng),
        1 => boxes(rows, cols, 1, rng),
        2 => boxes(rows, cols, 4, rng),
        3 => field(rows, cols, |row, col| {
            (row + col) % 2 == 0 || rng.u8(..3) == 0
        }),
        _ => noise(rows, cols, 0.55 + 0.4 * rng.f64(), rng),
    };
    // Where the problem has optional cells, they take some of the mud and some of the grass.
    case.optional = noise(rows, cols, rng.f64(), rng).marked;
    let kept = 0.5 + rng.f64();
    case.marked.retain(|_| rng.f64() < kept);
    case
}

/// Boxes thrown on the field, none thicker than `thickness`.
fn boxes(rows: u64, cols: u64, thickness: u64, rng: &mut Rng) -> Case {
    let mut case = listed(rows, cols, []);
    for _ in 0..rng.u64(1..=rows + cols) {
        let (top, left) = (rng.u64(..rows), rng.u64(..cols));
        let (height, width) = match rng.bool() {
            true => (rng.u64(1..=thickness), rng.u64(1..=cols)),
            false => (rng.u64(1..=rows), rng.u64(1..=thickness)),
        };
        for row in top..rows.min(top + height) {
            case.marked
                .extend((left..cols.min(left + width)).map(|col| Cell::new(row, col)));
        }
    }
    case
}
