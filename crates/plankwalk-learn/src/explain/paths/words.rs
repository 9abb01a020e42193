//! What is said of a board of any size: its blocks, one cell's count, and overflow.

use crate::explain::lesson::{counted, listed};
use crate::trace::first_above;
use plankwalk::paths::Board;
use plankwalk::{Cell, Count, Error};

/// The search for an overflow looks at no more cells than this.
const OVERFLOW_BUDGET: u64 = 5_000_000;

/// The largest value of each integer type, and its name.
pub const INTEGER_TYPES: [(u64, &str); 4] = [
    (i32::MAX as u64, "a signed 32-bit integer (int)"),
    (u32::MAX as u64, "an unsigned 32-bit integer"),
    (i64::MAX as u64, "a signed 64-bit integer (long long)"),
    (u64::MAX, "an unsigned 64-bit integer"),
];

/// A count, or only the start of one that would fill the page.
pub fn number(count: &Count) -> String {
    let digits = count.to_string();
    match digits.len() {
        ..=1000 => digits,
        length => format!("{}… ({length} digits)", &digits[..20]),
    }
}

/// The cells that each knight controls, if there is a knight.
pub fn knights(board: &Board) -> Result<Option<String>, Error> {
    const DESCRIBED: usize = 6;
    if board.knights().is_empty() {
        return Ok(None);
    }
    let mut text = "A knight controls its own cell and the eight that it attacks, two cells away \
         in one direction and one in the other. No path may touch them."
        .to_owned();
    let open = Board::open(Cell::new(board.rows() - 1, board.cols() - 1))?;
    for &(row, col) in board.knights().iter().take(DESCRIBED) {
        let alone = open.clone().with_knights([(row, col)]);
        let on_board = open.contains(Cell::new(row as u64, col as u64));
        let place = if on_board {
            ""
        } else {
            " stands off the board, and"
        };
        let cells = match alone.blocks() {
            [] => "no cell of the board".to_owned(),
            cells => format!(
                "{} of the board: {}",
                counted(cells.len(), "cell"),
                listed(cells.iter().map(|cell| format!("({cell})")))
            ),
        };
        text += &format!("\nThe knight at ({row},{col}){place} controls {cells}.");
    }
    if board.knights().len() > DESCRIBED {
        text += &format!("\nThere are {} knights in all.", board.knights().len());
    }
    Ok(Some(text))
}

/// Where a cell's count comes from. `count` is asked only about that cell and those that feed it.
pub fn cell(
    board: &Board,
    cell: Cell,
    modulus: Option<u64>,
    count: impl Fn(Cell) -> Result<Count, Error>,
) -> Result<String, Error> {
    let from = board.from();
    if board.is_blocked(cell) {
        return Ok(format!(
            "Cell ({cell}) is blocked. No path may touch it, so its count is 0."
        ));
    }
    if cell.row < from.row || cell.col < from.col {
        return Ok(format!(
            "Cell ({cell}) lies above the start or to its left, so its count is 0."
        ));
    }
    let own = number(&count(cell)?);
    let neighbour = |place: &str, cell: Cell| -> Result<_, Error> {
        let count = number(&count(cell)?);
        let state = if board.is_blocked(cell) {
            "is blocked and counts as"
        } else {
            "has"
        };
        Ok((format!("({cell}) {place}, which {state} {count}"), count))
    };
    let above = || neighbour("above it", Cell::new(cell.row - 1, cell.col));
    let left = || neighbour("to its left", Cell::new(cell.row, cell.col - 1));
    let on_edge = |edge: &str, (source, _): (String, String)| {
        format!(
            "Cell ({cell}) is in the first {edge}, so it has one neighbour to come from: {source}. \
             It takes that neighbour's count: {own}."
        )
    };
    let reduced = modulus.map_or(String::new(), |modulus| format!(" modulo {modulus}"));
    Ok(match (cell.row == from.row, cell.col == from.col) {
        (true, true) => format!(
            "Cell ({cell}) is the start. There is one way to be there, by taking no step, so its \
             count is {own}{reduced}."
        ),
        (true, false) => on_edge("row", left()?),
        (false, true) => on_edge("column", above()?),
        (false, false) => {
            let ((above, first), (left, second)) = (above()?, left()?);
            format!(
                "A path enters cell ({cell}) from {above}, or from {left}. \
                 Its count is {first} + {second} = {own}{reduced}."
            )
        }
    })
}

/// For 32 and for 64 bits: the first cell that overflows, if any, and the words on it.
pub fn overflows(board: &Board) -> [(Option<Cell>, String); 2] {
    let (from, to) = (board.from(), board.to());
    let cells = (to.row - from.row + 1).saturating_mul(to.col - from.col + 1);
    let limits = INTEGER_TYPES.map(|(limit, _)| limit);
    let found = first_above(board, &limits, OVERFLOW_BUDGET as usize);
    let sentence = |index: usize| match (found.get(index), INTEGER_TYPES[index]) {
        (Some((cell, count)), (limit, name)) => format!(
            "The first cell that overflows {name}, whose limit is {limit}, is ({cell}), with \
             {count} paths."
        ),
        (None, (_, name)) if cells <= OVERFLOW_BUDGET => format!("No cell overflows {name}."),
        (None, (_, name)) => format!(
            "None of the first {OVERFLOW_BUDGET} cells overflows {name}; the rest were not checked."
        ),
    };
    [0, 2].map(|signed| match found.get(signed) {
        Some(&(cell, _)) => (
            Some(cell),
            format!("{} {}", sentence(signed), sentence(signed + 1)),
        ),
        None => (None, sentence(signed)),
    })
}
