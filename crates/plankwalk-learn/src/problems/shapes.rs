//! Patterns that the traps and the random cases are made of.

use crate::statement::{Case, Layout, Problem, Trap};
use fastrand::Rng;
use plankwalk::Cell;

pub fn trap(name: &'static str, make: impl Fn(&mut Rng) -> Case + 'static) -> Trap {
    (name, Box::new(make))
}

/// A small trap, in rows parted by `/`, of `*` marked, `?` optional and `.` clear.
pub fn drawn(name: &'static str, picture: &'static str) -> Trap {
    trap(name, move |_| {
        let rows: Vec<&[u8]> = picture.split('/').map(str::as_bytes).collect();
        let cells = |symbol| {
            let holds = |row, col| rows[row as usize][col as usize] == symbol;
            field(rows.len() as u64, rows[0].len() as u64, holds)
        };
        let optional = cells(b'?').marked;
        Case {
            optional,
            ..cells(b'*')
        }
    })
}

/// Random case number `index`, filled by `fill(rows, cols, rng)`, with no side above `longest`.
/// Most are small, which is quick and finds slips of logic; a few are large.
pub fn random_case(
    problem: &Problem,
    index: usize,
    longest: u64,
    rng: &mut Rng,
    fill: impl Fn(u64, u64, &mut Rng) -> Case,
) -> Case {
    const LONGEST_SIDES: [u64; 15] = [4, 6, 8, 12, 6, 20, 8, 50, 5, 10, 16, 50, 7, 30, 100];
    let (least, most) = problem.bounds.sides.clone().into_inner();
    // The case after each round of these may be as large as the bounds allow.
    let in_turn = LONGEST_SIDES.get(index % (LONGEST_SIDES.len() + 1));
    let longest = in_turn.map_or(most, |&side| side.min(most)).min(longest);
    let mut side = || match rng.u8(..4) {
        0 => rng.u64(least..=longest),
        _ => rng.u64(longest / 2..=longest).max(least),
    };
    let rows = side();
    let cols = if problem.square { rows } else { side() };
    let mut case = fill(rows, cols, rng);
    if matches!(problem.layout, Layout::List { .. }) && rng.u8(..4) > 0 {
        rng.shuffle(&mut case.marked);
    }
    if rng.bool() { transposed(case) } else { case }
}

/// The cells for which `is_marked(row, col)` holds, in reading order.
pub fn field(rows: u64, cols: u64, mut is_marked: impl FnMut(u64, u64) -> bool) -> Case {
    let cells = (0..rows).flat_map(|row| (0..cols).map(move |col| Cell::new(row, col)));
    Case::new(
        rows,
        cols,
        cells.filter(|cell| is_marked(cell.row, cell.col)),
    )
}

pub fn listed(rows: u64, cols: u64, cells: impl IntoIterator<Item = (u64, u64)>) -> Case {
    Case::new(
        rows,
        cols,
        cells.into_iter().map(|(row, col)| Cell::new(row, col)),
    )
}

pub fn noise(rows: u64, cols: u64, density: f64, rng: &mut Rng) -> Case {
    field(rows, cols, |_, _| rng.f64() < density)
}

/// `count` cells anywhere, which may repeat.
pub fn scatter(rows: u64, cols: u64, count: u64, rng: &mut Rng) -> Case {
    listed(
        rows,
        cols,
        (0..count).map(|_| (rng.u64(..rows), rng.u64(..cols))),
    )
}

/// Two cells a row, falling to the left, and one in the last. If every row takes its first
/// column, the last row's only augmenting path runs through all the others.
pub fn staircase(side: u64) -> Case {
    let steps = (0..side - 1).flat_map(|row| [(row, side - 2 - row), (row, side - 1 - row)]);
    listed(side, side, steps.chain([(side - 1, 0)]))
}

/// The case flipped from left to right. A list keeps its rows in order and has each reversed.
pub fn mirrored(mut case: Case) -> Case {
    for cell in case.marked.iter_mut().chain(&mut case.optional) {
        cell.col = case.cols - 1 - cell.col;
    }
    case.marked.sort_unstable();
    case
}

pub fn transposed(mut case: Case) -> Case {
    for cell in case.marked.iter_mut().chain(&mut case.optional) {
        *cell = Cell::new(cell.col, cell.row);
    }
    (case.rows, case.cols) = (case.cols, case.rows);
    case
}
