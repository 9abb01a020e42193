//! Patterns that the traps and the random cases are made of.

use fastrand::Rng;
use plankwalk::Cell;
use plankwalk_formats::judge::Case;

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

/// `count` cells in any order, all of which one path could visit.
pub fn chain(rows: u64, cols: u64, count: u64, rng: &mut Rng) -> Case {
    let mut sorted = |side| {
        let mut lines: Vec<u64> = (0..count).map(|_| rng.u64(..side)).collect();
        lines.sort_unstable();
        lines
    };
    let mut case = listed(rows, cols, sorted(rows).into_iter().zip(sorted(cols)));
    rng.shuffle(&mut case.marked);
    case
}

/// Two cells a row, falling to the left, and one in the last. If every row takes its first
/// column, the last row's only augmenting path runs through all the others.
pub fn staircase(side: u64) -> Case {
    let steps = (0..side - 1).flat_map(|row| [(row, side - 2 - row), (row, side - 1 - row)]);
    listed(side, side, steps.chain([(side - 1, 0)]))
}

/// Two staircases that fall from one peak. It sets the same trap for programs that number the
/// column runs in reading order, which walk down a single staircase without a wrong choice.
pub fn gable(side: u64) -> Case {
    let middle = (side - 1) / 2;
    field(side, side, |row, col| match row {
        0 => col == middle,
        1 => col.abs_diff(middle) <= 1,
        _ if row <= middle => (row - 1..=row).contains(&col.abs_diff(middle)),
        _ => row == middle + 1 && col == 0,
    })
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

/// Clears one random path, so that the count is not 0.
pub fn with_a_way_through(mut case: Case, rng: &mut Rng) -> Case {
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
