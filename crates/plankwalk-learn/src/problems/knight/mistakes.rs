//! Known mistakes with the knight, and with the size of the count.

use crate::problems::paths::mistakes::{is_count, on_edges, on_marks};
use crate::statement::{Case, Guess, MODULUS, WrongNumber};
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
    let mut guesses = vec![
        ("overflow-32", error % (1 << 32) == 0),
        ("own-cell-open", blocking(&|&cell| cell != knight)),
        on_edges(wrong, &board, None),
        (
            "knight-off-board",
            !wrong.case.contains(knight) && blocking(&|_| false),
        ),
        (
            "knight-swapped",
            is_count(
                wrong,
                &at(knight.col, knight.row),
                Edges::FromNeighbour,
                None,
            ),
        ),
        ("target-open", blocking(&|&cell| cell != board.to())),
        (
            "move-forgotten",
            (board.blocks().iter()).any(|missed| blocking(&|cell| cell != missed)),
        ),
        ("knight-ignored", blocking(&|_| false)),
        (
            "move-wraps",
            wrapped_moves(wrong.case).any(|extra| {
                let on_board = extra.into_iter().filter(|&cell| wrong.case.contains(cell));
                let board = open
                    .clone()
                    .with_blocks(on_board.chain(board.blocks().to_vec()));
                board.is_ok_and(|board| is_count(wrong, &board, Edges::FromNeighbour, None))
            }),
        ),
        ("reduced", error % i128::from(MODULUS) == 0),
        (
            "counted-in-float",
            error.unsigned_abs() < u128::from(wrong.right >> 18),
        ),
    ];
    guesses.extend(on_marks(wrong, &board, None));
    Some(guesses)
}

/// For each likely shape of array, the cells that the knight's moves reach if none is checked.
fn wrapped_moves(case: &Case) -> impl Iterator<Item = Vec<Cell>> {
    let knight = case.marked[0];
    let steps = (-2..=2).flat_map(|down: i64| (-2..=2).map(move |right: i64| (down, right)));
    let moves = steps
        .filter(|(down, right)| (down * right).abs() == 2)
        .map(move |(down, right)| (knight.row as i64 + down, knight.col as i64 + right));
    let cell = |row: i64, col: i64| Cell::new(row as u64, col as u64);
    let shapes = [(case.rows as i64, case.cols as i64), (21, 21), (22, 22)];
    shapes.into_iter().flat_map(move |(rows, cols)| {
        // Python counts a negative index from the end.
        let from_end = |index: i64, length| if index < 0 { index + length } else { index };
        let python =
            (moves.clone()).map(|(row, col)| cell(from_end(row, rows), from_end(col, cols)));
        // C keeps one row after another, so a column outside a row lies in the next or the last.
        let offsets = moves.clone().map(|(row, col)| row * cols + col);
        let c = offsets.map(|offset| cell(offset.div_euclid(cols), offset.rem_euclid(cols)));
        [python.collect(), c.collect()]
    })
}
