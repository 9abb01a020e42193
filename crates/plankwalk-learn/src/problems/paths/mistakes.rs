//! Known mistakes with the table of counts, and with the modulus.

use crate::statement::{Guess, MODULUS, WrongNumber};
use crate::trace::{Edges, Table};
use plankwalk::paths::Board;

/// A larger board is not replayed.
const MAX_REPLAYED_CELLS: u64 = 1 << 20;

pub fn guesses(wrong: &WrongNumber) -> Option<Vec<Guess>> {
    let congruent = wrong.given.rem_euclid(MODULUS.into()) == wrong.right.into();
    let mut guesses = vec![
        (
            "your answer is right modulo 1000000007, but negative. After a subtraction, add \
                 the modulus and reduce again.",
            congruent && wrong.given < 0,
        ),
        (
            "your answer is right modulo 1000000007, but not reduced. Take the remainder \
                 after every sum.",
            congruent && wrong.given > 0,
        ),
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
        (
            "the start is set to 1 even when it is blocked. Then there is no path.",
            gives(&open_start, MODULUS),
        ),
        on_edges(wrong, &board, Some(MODULUS)),
        (
            "the modulus is mistyped. It is 1000000007, with eight zeros.",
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
    Some(guesses)
}

pub fn on_edges(wrong: &WrongNumber, board: &Board, modulus: Option<u64>) -> Guess {
    (
        "the first row and column are filled with 1s. A cell there takes the count of its one \
             neighbour: 1 until the first blocked cell, and 0 from there on.",
        is_count(wrong, board, Edges::Ones, modulus)
            || is_count(wrong, board, Edges::OnesIfOpen, modulus),
    )
}

/// Whether a table filled in this way ends with the wrong number.
pub fn is_count(wrong: &WrongNumber, board: &Board, edges: Edges, modulus: Option<u64>) -> bool {
    u128::try_from(wrong.given) == Ok(Table::fill(board, edges, modulus).answer())
}
