//! Traps and random cases of walls, on a field or in a list.

use crate::problems::shapes::{drawn, listed, noise, random_case, scatter, transposed, trap};
use crate::statement::{Case, Layout, Problem, Trap};
use fastrand::Rng;
use plankwalk::Cell;

/// The traps have the longest lists, so random ones can be shorter and keep slow languages quick.
const MAX_BLOCKS: u64 = 400;

pub fn traps(problem: &Problem) -> Vec<Trap> {
    let (least, side) = problem.bounds.sides.clone().into_inner();
    let mut traps = small_traps(least);
    traps.extend(match problem.layout {
        Layout::Field { .. } => field_traps(least, side),
        _ => list_traps(least, side, problem.bounds.most_marked()),
    });
    traps
}

fn small_traps(least: u64) -> Vec<Trap> {
    vec![
        trap("smallest-board", move |_| listed(least, least, [])),
        drawn("one-block", ".*/.."),
        drawn("blocked-start", "*./.."),
        drawn("blocked-target", "../.*"),
        drawn("blocked-board-of-one-cell", "*"),
        drawn("block-in-first-row", ".*../..../...."),
        drawn("block-in-first-column", ".../*../.../..."),
        drawn("block-in-only-row", ".*."),
        drawn("walled-in-start", ".*./*../..."),
        drawn("walled-in-target", ".../..*/.*."),
        drawn(
            "blocks-share-row-and-column",
            "...../.*.*./...../.*.*./.....",
        ),
        drawn("way-only-leads-back", "..*../*.*../...../.****/....."),
        trap("blocks-listed-backwards", |_| {
            listed(5, 5, [(3, 3), (3, 1), (1, 3), (1, 1)])
        }),
    ]
}

fn field_traps(least: u64, side: u64) -> Vec<Trap> {
    vec![
        trap("count-past-64-bits", |_| listed(40, 40, [])),
        trap("wide-board", move |_| listed(least, side, [])),
        trap("tall-board", move |_| listed(side, least, [])),
        trap("largest-open-board", move |_| listed(side, side, [])),
        trap("largest-board-with-blocks", move |rng| {
            with_a_way_through(noise(side, side, 0.1, rng), rng)
        }),
    ]
}

fn list_traps(least: u64, side: u64, most: u64) -> Vec<Trap> {
    let last = side - 1;
    let wide = move || listed(least, side, [(0, side / 2)]);
    vec![
        trap("count-past-64-bits", |_| listed(40, 40, [(20, 20)])),
        trap("wide-board", move |_| wide()),
        trap("tall-board", move |_| transposed(wide())),
        trap("largest-board-one-corner-blocked", move |_| {
            listed(side, side, [(0, last)])
        }),
        trap("blocks-beside-start-and-target", move |_| {
            listed(side, side, [(last, last - 1), (0, 1)])
        }),
        trap("many-blocks-on-one-path", move |rng| {
            chain(side, side, most / 4, rng)
        }),
        trap("most-blocks", move |rng| {
            scatter(side, side, most + most / 8, rng)
        }),
        trap("wall-with-one-gap", move |_| {
            let wall = (1..200).map(|row| Cell::new(row, 199 - row));
            Case::new(
                200,
                200,
                wall.filter(|cell| cell.row != 99)
                    .chain([Cell::new(0, 199)]),
            )
        }),
    ]
}

pub fn random(problem: &Problem, index: usize, rng: &mut Rng) -> Case {
    let is_list = matches!(problem.layout, Layout::List { .. });
    let fill = |rows, cols, rng: &mut Rng| match is_list && rows * cols > MAX_BLOCKS {
        true => few_blocks(rows, cols, rng),
        false => walls(rows, cols, rng),
    };
    random_case(problem, index, u64::MAX, rng, fill)
}

fn walls(rows: u64, cols: u64, rng: &mut Rng) -> Case {
    match rng.u8(..4) {
        0 => scatter(rows, cols, rng.u64(1..=4), rng),
        1 => noise(rows, cols, 0.25 * rng.f64(), rng),
        _ => with_a_way_through(noise(rows, cols, 0.5 * rng.f64(), rng), rng),
    }
}

fn few_blocks(rows: u64, cols: u64, rng: &mut Rng) -> Case {
    let most = MAX_BLOCKS.min(rows * cols / 8) >> rng.u8(..6);
    let count = rng.u64(1..=most.max(1));
    match rng.u8(..4) {
        0 => chain(rows, cols, count, rng),
        // Blocks on a few lines, the edges among them, tie when they are sorted.
        1 => {
            let lines = [0, rng.u64(..rows), rng.u64(..rows), rows - 1];
            listed(
                rows,
                cols,
                (0..count).map(|_| (lines[rng.usize(..4)], rng.u64(..cols))),
            )
        }
        _ => scatter(rows, cols, count, rng),
    }
}

/// `count` cells in any order, all of which one path could visit.
fn chain(rows: u64, cols: u64, count: u64, rng: &mut Rng) -> Case {
    let mut sorted = |side| {
        let mut lines: Vec<u64> = (0..count).map(|_| rng.u64(..side)).collect();
        lines.sort_unstable();
        lines
    };
    let mut case = listed(rows, cols, sorted(rows).into_iter().zip(sorted(cols)));
    rng.shuffle(&mut case.marked);
    case
}

/// Clears one random path, so that the count is not 0.
fn with_a_way_through(mut case: Case, rng: &mut Rng) -> Case {
    let (mut cell, target) = (Cell::new(0, 0), case.target());
    let mut way = vec![cell];
    while cell != target {
        let (down, right) = (target.row - cell.row, target.col - cell.col);
        match rng.u64(..down + right) < down {
            true => cell.row += 1,
            false => cell.col += 1,
        }
        way.push(cell);
    }
    case.marked.retain(|cell| way.binary_search(cell).is_err());
    case
}
