//! `paths` through its public API, against outside answers and independent formulas.

mod known_counts;
mod refusals;
mod regions;
mod sampling;
mod walled_in;

use plankwalk::paths::{self, Board, Step};
use plankwalk::{Cell, Control};

fn open(row: u64, col: u64) -> Board<'static> {
    Board::open(Cell::new(row, col)).unwrap()
}

fn stepping<'a>(board: Board<'a>, steps: &[(i64, i64)]) -> Board<'a> {
    let steps = steps.iter().map(|&(down, right)| Step::new(down, right));
    board.with_steps(steps).unwrap()
}

fn count(board: &Board<'_>) -> String {
    paths::count(board, &Control::default())
        .unwrap()
        .to_string()
}

const KING: [(i64, i64); 3] = [(0, 1), (1, 0), (1, 1)];
