//! A list of blocked cells.

use super::error::quoted;
use super::value::number;
use super::{Error, Source, lines};
use plankwalk::Cell;
use plankwalk::paths::Board;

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
    source.naming_errors(|| {
        let text = source.decoded()?;
        let (mut cells, mut notes) = (Vec::new(), Vec::new());
        for line in lines::split(&text) {
            let place = format_args!("line {}", line.number);
            let mut fields = fields(line.text).peekable();
            if fields.peek().is_none() {
                continue;
            }
            if cells.is_empty() && !line.text.contains(|symbol: char| symbol.is_ascii_digit()) {
                check_title(line.text).map_err(|error| error.at(place))?;
                notes.push(format!("skipped {place} as a title: {}", quoted(line.text)));
                continue;
            }
            match (
                fields.next().and_then(index),
                fields.next().and_then(index),
                fields.next(),
            ) {
                (Some(row), Some(col), None) if board.contains(Cell { row, col }) => {
                    cells.push(Cell { row, col })
                }
                (Some(row), Some(col), None) => {
                    return Err(off_board(Cell { row, col }, board).at(place));
                }
                _ => return Err(no_cell(line.text).at(place)),
            }
        }
        if cells.is_empty() {
            notes.push("it lists no block".to_owned());
        }
        Ok(Blocks { cells, notes })
    })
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
fn check_title(text: &str) -> Result<(), Error> {
    if !text.contains(|symbol: char| symbol.is_alphabetic() && !"xX".contains(symbol)) {
        return Err(no_cell(text));
    }
    let lower = text.to_lowercase();
    match fields(&lower).collect::<Vec<_>>()[..] {
        ["col" | "column" | "c", "row" | "r"] => Err(Error::invalid(
            "the header puts the column first, but a cell is ROW,COL; swap the two columns",
        )),
        _ => Ok(()),
    }
}

fn no_cell(text: &str) -> Error {
    Error::Invalid(format!(
        "{} is not a cell; write ROW,COL, two whole numbers counted from 0, on each line",
        quoted(text.trim())
    ))
}

fn off_board(block: Cell, board: &Board) -> Error {
    let corner = Cell::new(board.rows() - 1, board.cols() - 1);
    Error::Invalid(format!(
        "the block {block} is off the board, which spans 0,0 to {corner}; remove or correct it \
         (rows and columns count from 0)"
    ))
}
