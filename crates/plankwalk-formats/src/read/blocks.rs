//! A list of blocked cells.

use super::text::lines;
use super::value::number;
use super::{Cause, Error, Remark, Source};
use plankwalk::paths::Board;
use plankwalk::{Cell, Control};

/// The cells of a list, and what a person should know about how it was read.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Blocks {
    /// The cells in the list's order, repeats included.
    pub cells: Vec<Cell>,
    /// Remarks such as that a title was skipped, one sentence each.
    pub notes: Vec<String>,
}

/// Reads a cell a line: a row and a column, parted by a comma, a semicolon or blanks. O(bytes).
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
    let (mut cells, mut notes) = (Vec::new(), Vec::new());
    for line in lines(text)
        .iter()
        .filter(|line| fields(line.text).next().is_some())
    {
        let on_line = |cause: Cause| cause.on_line(line.number);
        if cells.is_empty() && !line.text.contains(|symbol: char| symbol.is_ascii_digit()) {
            check_title(line.text).map_err(on_line)?;
            let (first, last, text) = (line.number, line.number, line.text.to_owned());
            notes.push(Remark::SkippedTitle { first, last, text }.to_string());
        } else {
            cells.push(block(line.text, board).map_err(on_line)?);
        }
    }
    if cells.is_empty() {
        notes.push("it lists no block".to_owned());
    }
    Ok(Blocks { cells, notes })
}

fn block(text: &str, board: &Board) -> Result<Cell, Cause> {
    let mut numbers = fields(text).map(index);
    let (Some(Some(row)), Some(Some(col)), None) = (numbers.next(), numbers.next(), numbers.next())
    else {
        return Err(no_cell(text));
    };
    let (block, corner) = (
        Cell { row, col },
        Cell::new(board.rows() - 1, board.cols() - 1),
    );
    match board.contains(block) {
        true => Ok(block),
        false => Err(Cause::OffBoard { block, corner }),
    }
}

fn fields(text: &str) -> impl Iterator<Item = &str> {
    let is_separator = |symbol: char| symbol.is_whitespace() || ",;\"()".contains(symbol);
    text.split(is_separator).filter(|field| !field.is_empty())
}

/// A whole number, which NumPy writes as `1.000000000000000000e+00`.
fn index(field: &str) -> Option<u64> {
    // 40.000 is forty in some countries and forty thousand in others.
    if field
        .split_once('.')
        .is_some_and(|(_, fraction)| fraction.len() == 3)
    {
        return None;
    }
    let is_exact = |number: &f64| number.fract() == 0.0 && (0.0..1e15).contains(number);
    let from_float = || number(field).filter(is_exact).map(|number| number as u64);
    field.parse().ok().or_else(from_float)
}

/// Refuses a line that is a row of a grid, or that says that the columns come first.
fn check_title(text: &str) -> Result<(), Cause> {
    if !text.contains(|symbol: char| symbol.is_alphabetic() && !"xX".contains(symbol)) {
        return Err(no_cell(text));
    }
    let lower = text.to_lowercase();
    match fields(&lower).collect::<Vec<_>>()[..] {
        ["col" | "column" | "c", "row" | "r"] => Err(Cause::ColumnFirst),
        _ => Ok(()),
    }
}

fn no_cell(text: &str) -> Cause {
    let text = text.trim().to_owned();
    Cause::NotCell { text }
}
