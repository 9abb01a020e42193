//! Known mistakes with the table of counts, and with the modulus.

use crate::statement::{Guess, MODULUS, WrongNumber};
use crate::trace::{Edges, Table};
use plankwalk::Cell;
use plankwalk::paths::Board;

/// A larger board is not replayed.
const MAX_REPLAYED_CELLS: u64 = 1 << 20;

pub fn guesses(wrong: &WrongNumber) -> Option<Vec<Guess>> {
    let congruent = wrong.given.rem_euclid(MODULUS.into()) == wrong.right.into();
    let mut guesses = vec![
        ("negative-remainder", congruent && wrong.given < 0),
        ("not-reduced", congruent && wrong.given > 0),
    ];
    if wrong.case.rows * wrong.case.cols > MAX_REPLAYED_CELLS {
        return Some(guesses);
    }
    let open = Board::open(wrong.case.target()).ok()?;
    let blocks = wrong.case.marked.iter().copied();
    let board = open.clone().with_blocks(blocks.clone()).ok()?;
    let open_start = open.with_blocks(blocks.filter(|&cell| cell != board.from()));
    let gives = |board, modulus| is_count(wrong, board, Edges::FromNeighbour, Some(modulus));
    let open_start = open_start.ok()?;
    guesses.extend([
        ("start-open", gives(&open_start, MODULUS)),
        on_edges(wrong, &board, Some(MODULUS)),
        (
            "modulus-mistyped",
            [
                998_244_353,
                100_000_007,
                1_000_000_009,
                1_000_000_000,
                10_000_000_007,
            ]
            .into_iter()
            .any(|modulus| gives(&board, modulus)),
        ),
    ]);
    guesses.extend(on_marks(wrong, &board, Some(MODULUS)));
    Some(guesses)
}

/// The mistakes of a table in which -1 marks a blocked cell.
pub fn on_marks(wrong: &WrongNumber, board: &Board, modulus: Option<u64>) -> [Guess; 2] {
    let is_mark = wrong.given == -1 && board.is_blocked(board.to());
    let is_added = |edges| wrong.given == with_marks_added(board, edges, modulus);
    [
        ("mark-printed", is_mark),
        (
            "mark-added",
            [None, Some(0), Some(1)].into_iter().any(is_added),
        ),
    ]
}

/// The target's count when -1s are added in. In the first row and column, an open cell beyond a
/// block holds `beyond_block`, or with `None` what its neighbour holds.
fn with_marks_added(board: &Board, beyond_block: Option<i128>, modulus: Option<u64>) -> i128 {
    let target = board.to();
    let mut counts = vec![0_i128; target.col as usize + 2];
    for row in 0..=target.row {
        for col in 0..=target.col {
            let at = col as usize + 1;
            let sum = counts[at].wrapping_add(counts[at - 1]);
            counts[at] = match (row, col) {
                _ if board.is_blocked(Cell::new(row, col)) => -1,
                (0, 0) => 1,
                (0, _) | (_, 0) if sum != 1 => beyond_block.unwrap_or(sum),
                _ => modulus.map_or(sum, |modulus| sum % i128::from(modulus)),
            };
        }
    }
    counts[counts.len() - 1]
}

pub fn on_edges(wrong: &WrongNumber, board: &Board, modulus: Option<u64>) -> Guess {
    (
        "edges-of-ones",
        is_count(wrong, board, Edges::Ones, modulus)
            || is_count(wrong, board, Edges::OnesIfOpen, modulus),
    )
}

/// Whether a table filled in this way ends with the wrong number.
pub fn is_count(wrong: &WrongNumber, board: &Board, edges: Edges, modulus: Option<u64>) -> bool {
    u128::try_from(wrong.given) == Ok(Table::fill(board, edges, modulus).answer())
}
