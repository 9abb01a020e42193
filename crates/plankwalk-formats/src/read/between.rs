//! The first and the last column of each row of a region.

use super::numbers::{fields, may_split_numbers, whole};
use super::text::lines;
use super::{Cause, Error, Remark, Source};
use plankwalk::Control;
use plankwalk::paths::Board;

/// A region's rows, and what a person should know about how they were read.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Between {
    /// The first and the last column of each row from 0, for [`Board::with_between`].
    pub columns: Vec<(i64, i64)>,
    /// Remarks such as that a title was skipped, one sentence each.
    pub notes: Vec<String>,
    /// Signs that the file may be for another board, or in another order.
    pub warnings: Vec<String>,
}

/// Reads a row a line: its first and last column, parted by a comma, a semicolon or blanks.
/// O(bytes).
///
/// Blank lines are skipped, and so, with a note, are a title with no digit in it and a first column
/// that counts the rows from 0. Fewer rows than `board` has are an error.
///
/// ```
/// use plankwalk::Cell;
/// use plankwalk::paths::Board;
/// use plankwalk_formats::read::{self, Source};
///
/// let source = Source::from_bytes("rows.csv", "first,last\n0,2\n1 4\n");
/// let board = Board::open(Cell::new(1, 4))?;
/// assert_eq!(read::between(&source, &board)?.columns, [(0, 2), (1, 4)]);
/// # Ok::<(), read::Error>(())
/// ```
pub fn between(source: &Source, board: &Board) -> Result<Between, Error> {
    source.reading(&Control::default(), || {
        source.with_text(|text| read_rows(text, board.rows()))
    })
}

fn read_rows(text: &str, rows: u64) -> Result<Between, Error> {
    let mut between = Between::default();
    let (mut is_numbered, mut first_closed) = (false, None);
    for line in lines(text) {
        let (row, count) = (between.columns.len(), fields(line.text).count());
        if count == 0 {
            continue;
        }
        if row == 0 && !line.text.contains(|symbol: char| symbol.is_numeric()) {
            let (first, last, text) = (line.number, line.number, line.text.to_owned());
            let title = Remark::SkippedTitle { first, last, text };
            between.notes.push(title.to_string());
            continue;
        }
        is_numbered |= row == 0 && count == 3;
        let Some((first, last)) = columns(line.text, is_numbered.then_some(row)) else {
            let text = line.text.trim().to_owned();
            return Err(Cause::NotColumns { text }.on_line(line.number));
        };
        if first > last && (row as u64) < rows {
            first_closed.get_or_insert((line.number, row));
        }
        between.columns.push((first, last));
    }
    let given = between.columns.len() as u64;
    if given < rows {
        return Err(Cause::TooFewRows { given, rows }.into());
    }
    if is_numbered {
        let note = "skipped the first column, which counts the rows";
        between.notes.push(note.to_owned());
    }
    between.warnings.extend(first_closed.map(|(line, row)| {
        format!("line {line}: the first column is past the last, so no path may visit row {row}")
    }));
    between.warnings.extend((given > rows).then(|| {
        format!("it gives {given} rows, but the board has {rows}; the rest were not used")
    }));
    Ok(between)
}

/// The two numbers of a line, after the `row`'s own if the lines are numbered.
fn columns(text: &str, row: Option<usize>) -> Option<(i64, i64)> {
    let mut numbers = fields(text).map(|field| i64::try_from(whole(field)?).ok());
    if let Some(row) = row
        && (numbers.next()?? != row as i64 || may_split_numbers(text))
    {
        return None;
    }
    let pair = (numbers.next()??, numbers.next()??);
    numbers.next().is_none().then_some(pair)
}
