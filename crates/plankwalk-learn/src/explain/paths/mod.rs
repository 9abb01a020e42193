//! The number of paths, worked: the blocked cells, the table, its edges and overflow.

mod scene;
mod story;
mod words;

use super::lesson::{CELL_CHAPTER, Lesson, Print, counted};
use super::request::{Error, Options};
use plankwalk::paths::{self, Board};
use plankwalk::{Cell, Control, Count};

/// The longest side of a table that is shown. Its counts fit in 128 bits.
const MAX_SIDE: u64 = 64;

/// Explains the count for steps down and right. A board too big to teach with gets a summary.
pub fn explain(
    board: &Board,
    modulus: Option<u64>,
    options: Options,
    control: &Control,
) -> Result<String, Error> {
    if !board.has_default_steps() {
        return Err(Error::OtherSteps(board.steps().to_vec()));
    }
    options.check_cell(board.rows(), board.cols())?;
    let count_to = |cell: Cell| {
        let board = board.clone().with_to(cell)?;
        match modulus {
            Some(modulus) => paths::count_mod(&board, modulus, control).map(Count::from),
            None => paths::count(&board, control),
        }
    };
    let (from, to) = (board.from(), board.to());
    let title = format!("The paths from ({from}) to ({to})");
    let answer = match (words::number(&count_to(to)?), modulus) {
        (count, Some(modulus)) => format!("{count}, the number of paths modulo {modulus}"),
        (count, None) => counted(count, "path"),
    };
    let chosen = |cell| Ok::<_, Error>((cell, words::cell(board, cell, modulus, count_to)?));
    let chosen = options.cell.map(chosen).transpose()?;

    let span = to
        .row
        .checked_sub(from.row)
        .zip(to.col.checked_sub(from.col));
    if span.is_some_and(|(down, right)| down.max(right) < MAX_SIDE) {
        let lesson = story::tell(board, modulus, title, answer, chosen)?;
        return Ok(options.medium.render(&lesson));
    }
    let mut lesson = Lesson::new(title, answer, ());
    match span {
        Some((down, right)) => summarise(&mut lesson, board, down + 1, right + 1)?,
        None => {
            let text = "The target lies above the start or to its left. Steps go only down and \
                        right, so no path can reach it.";
            lesson.add("No path", Print::Words, (), text);
        }
    }
    if let Some((_, text)) = chosen {
        lesson.add(CELL_CHAPTER, Print::Words, (), text);
    }
    Ok(options.medium.render(&lesson))
}

fn summarise(lesson: &mut Lesson<()>, board: &Board, rows: u64, cols: u64) -> Result<(), Error> {
    let mut add = |chapter, text: &str| lesson.add(chapter, Print::Words, (), text);
    let limit = format!(
        "This table has {rows} rows and {cols} columns. A worked solution is limited to \
         {MAX_SIDE} of each, so here is a summary. Give a nearer --to to see every step, or --cell \
         to see one cell."
    );
    add("Too big to show", &limit);
    if let Some(text) = words::knights(board)? {
        add("The knight", &text);
    }
    add(
        "Summary",
        "The start has count 1 and a blocked cell has 0. Every other cell has the sum of the cell \
         above it and the cell to its left. In the first row and column there is only one of \
         those, so the count is 1 until the first blocked cell and 0 from there on.",
    );
    add(
        "Overflow",
        &words::overflows(board).map(|(_, text)| text).join("\n"),
    );
    Ok(())
}
