//! Known mistakes with the knight, and with the size of the count.

use crate::problems::paths::mistakes::{is_count, on_edges};
use crate::statement::{Guess, MODULUS, WrongNumber};
use crate::trace::Edges;
use plankwalk::Cell;
use plankwalk::paths::Board;

pub fn guesses(wrong: &WrongNumber) -> Option<Vec<Guess>> {
    let (knight, open) = (wrong.case.marked[0], Board::open(wrong.case.target()).ok()?);
    let at = |row, col| open.clone().with_knights([(row as i64, col as i64)]);
    let board = at(knight.row, knight.col);
    let blocking = |keep: &dyn Fn(&Cell) -> bool| {
        let blocks = board.blocks().iter().copied().filter(keep);
        let board = open.clone().with_blocks(blocks);
        board.is_ok_and(|board| is_count(wrong, &board, Edges::FromNeighbour, None))
    };
    let error = wrong.given.wrapping_sub(wrong.right.into());
    Some(vec![
        (
            "your answer equals the right one modulo 2^32, so a 32-bit integer overflows. \
                 Count in 64 bits (long long), and print with %lld.",
            error % (1 << 32) == 0,
        ),
        (
            "the knight's own cell is not blocked. It controls nine cells, not eight.",
            blocking(&|&cell| cell != knight),
        ),
        on_edges(wrong, &board, None),
        (
            "a knight off the board is ignored, but it can still attack cells on the board.",
            !wrong.case.contains(knight) && blocking(&|_| false),
        ),
        (
            "the knight's row and column are swapped. In `n m x y`, x goes with n.",
            is_count(
                wrong,
                &at(knight.col, knight.row),
                Edges::FromNeighbour,
                None,
            ),
        ),
        (
            "a controlled target is not blocked. No path can end there.",
            blocking(&|&cell| cell != board.to()),
        ),
        (
            "one of the eight cells that the knight attacks is not blocked. Check the offsets.",
            (board.blocks().iter()).any(|missed| blocking(&|cell| cell != missed)),
        ),
        (
            "the count is reduced modulo 1000000007, but this problem wants it exact.",
            error % i128::from(MODULUS) == 0,
        ),
        (
            "your answer is right only in its first digits, as when counting in a float.",
            error.unsigned_abs() < u128::from(wrong.right >> 18),
        ),
    ])
}
