//! A list of blocked cells and steps.

use super::numbers::{fields, may_split_numbers, whole};
use super::text::lines;
use super::{Cause, Error, Remark, Source};
use plankwalk::paths::Board;
use plankwalk::{Cell, Control};

/// The cells of a list, and what a person should know about how it was read.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Blocks {
    /// The cells in the list's order, repeats included.
    pub cells: Vec<Cell>,
    /// Likewise the pairs of cells, for [`Board::with_blocked_steps`].
    pub steps: Vec<(Cell, Cell)>,
    /// Remarks such as that a title was skipped, one sentence each.
    pub notes: Vec<String>,
}

/// Reads a cell a line: a row and a column, parted by a comma, a semicolon or blanks. A line of
/// four numbers holds the two cells of a blocked step. O(bytes).
///
/// Blank lines are skipped, and so, with a note, is a title with no digit in it. A cell
/// that is off `board` is an error.
///
/// ```
/// use plankwalk::Cell;
/// use plankwalk::paths::Board;
/// use plankwalk_formats::read::{self, Source};
///
/// let source = Source::from_bytes("blocks.csv", "row,col\n1,2\n30 4\n");
/// let board = Board::open(Cell::new(99, 99))?;
/// assert_eq!(read::blocks(&source, &board)?.cells, [Cell::new(1, 2), Cell::new(30, 4)]);
/// # Ok::<(), read::Error>(())
/// ```
pub fn blocks(source: &Source, board: &Board) -> Result<Blocks, Error> {
    source.reading(&Control::default(), || {
        source.with_text(|text| read_lines(text, board))
    })
}

fn read_lines(text: &str, board: &Board) -> Result<Blocks, Error> {
    let (mut cells, mut steps, mut notes) = (Vec::new(), Vec::new(), Vec::new());
    for line in lines(text)
        .iter()
        .filter(|line| fields(line.text).next().is_some())
    {
        let on_line = |cause: Cause| cause.on_line(line.number);
        if cells.is_empty() && steps.is_empty() && is_title(line.text) {
            check_title(line.text).map_err(on_line)?;
            let (first, last, text) = (line.number, line.number, line.text.to_owned());
            notes.push(Remark::SkippedTitle { first, last, text }.to_string());
            continue;
        }
        match block(line.text, board).map_err(on_line)? {
            (cell, None) => cells.push(cell),
            (cell, Some(other)) => steps.push((cell, other)),
        }
    }
    if cells.is_empty() && steps.is_empty() {
        notes.push("it lists no block".to_owned());
    }
    Ok(Blocks {
        cells,
        steps,
        notes,
    })
}

/// The line's cell, and a second one if it holds a step.
fn block(text: &str, board: &Board) -> Result<(Cell, Option<Cell>), Cause> {
    let mut numbers = fields(text).map(|field| u64::try_from(whole(field)?).ok());
    let (cell, other) = match std::array::from_fn(|_| numbers.next()) {
        [Some(Some(row)), Some(Some(col)), None, _, _] => (Cell { row, col }, None),
        [
            Some(Some(top)),
            Some(Some(left)),
            Some(Some(row)),
            Some(Some(col)),
            None,
        ] if !may_split_numbers(text) => (Cell::new(top, left), Some(Cell { row, col })),
        _ => return Err(no_cell(text)),
    };
    let corner = Cell::new(board.rows() - 1, board.cols() - 1);
    match other
        .into_iter()
        .chain([cell])
        .find(|&end| !board.contains(end))
    {
        Some(block) => Err(Cause::OffBoard { block, corner }),
        None => Ok((cell, other)),
    }
}

/// Whether the line has no digit, or names four columns as `r1,c1,r2,c2` does.
fn is_title(text: &str) -> bool {
    let is_name = |field: &str| field.starts_with(char::is_alphabetic);
    !text.contains(|symbol: char| symbol.is_ascii_digit())
        || (fields(text).all(is_name) && fields(text).count() == 4)
}

/// Refuses a line that is a row of a grid, or that says that the columns come first.
fn check_title(text: &str) -> Result<(), Cause> {
    if !text.contains(|symbol: char| symbol.is_alphabetic() && !"xX".contains(symbol)) {
        return Err(no_cell(text));
    }
    let lower = text
        .to_lowercase()
        .replace(|symbol: char| symbol.is_ascii_digit(), "");
    match fields(&lower).collect::<Vec<_>>()[..] {
        ["col" | "column" | "c", "row" | "r"] | ["col" | "column" | "c", "row" | "r", _, _] => {
            Err(Cause::ColumnFirst)
        }
        _ => Ok(()),
    }
}

fn no_cell(text: &str) -> Cause {
    let text = text.trim().to_owned();
    Cause::NotCell { text }
}
