//! Finds where the rows start: under a size, a title, both or neither.
//!
//! Each reading of the first lines is tried against the lines below. One that fits alone is
//! taken; if two fit, the user must choose with `--header`.

use super::Error;
use super::error::quoted;
use super::legend::Legend;
use super::lines::{Layout, Line};
use super::raster::Raster;
use super::table::Table;
use super::value::number;
use crate::wording::counted;

/// What an `R C` or `N` line promises. A number past `u64` is `u64::MAX`.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Size {
    pub rows: u64,
    pub cols: u64,
}

impl Size {
    pub fn parse(text: &str) -> Option<Self> {
        match integers(text, 2)?[..] {
            // Digits that start with 0 are a row of cells.
            [side] if side == 0 || !text.trim().starts_with('0') => Some(Self {
                rows: side,
                cols: side,
            }),
            [rows, cols] => Some(Self { rows, cols }),
            _ => None,
        }
    }
}

/// The line's unsigned integers, if it holds at most `most` of them and nothing else.
fn integers(text: &str, most: usize) -> Option<Vec<u64>> {
    let parts = text.split(|symbol: char| symbol.is_whitespace() || ",;".contains(symbol));
    let integer = |part: &str| {
        let is_integer = part.bytes().all(|byte| byte.is_ascii_digit());
        is_integer.then(|| part.parse().unwrap_or(u64::MAX))
    };
    let parts = parts.filter(|part| !part.is_empty()).take(most + 1);
    let integers: Vec<u64> = parts.map(integer).collect::<Option<_>>()?;
    (integers.len() <= most).then_some(integers)
}

/// Finds the rows among `lines`. `layout` is `None` if the first row decides it.
pub(super) fn find_table<'t>(
    lines: &[Line<'t>],
    layout: Option<Layout>,
    header: Option<bool>,
    raster: &mut Raster,
) -> Result<Table<'t>, Error> {
    let lines = layout.unwrap_or(Layout::Adjacent).trim(lines);
    if lines.is_empty() {
        let message = "the input is empty; give a grid, a row a line, such as *.*";
        return Err(Error::invalid(message));
    }
    let page = Page {
        lines,
        layout,
        raster,
    };
    let (title, table) = match header {
        None => page.work_out()?,
        Some(true) => (&[][..], page.under_header()?),
        Some(false) => (&[][..], page.rows_from(0)?),
    };
    if let Some(first) = title.first() {
        let place = match title.iter().rfind(|line| !line.text.trim().is_empty()) {
            Some(last) if last.number > first.number => {
                format!("lines {} to {}", first.number, last.number)
            }
            _ => format!("line {}", first.number),
        };
        let text = quoted(first.text.trim());
        raster
            .notes
            .push(format!("skipped {place} as a title: {text}"));
        if let Some(line) = table.empty_first_row() {
            raster.notes.push(format!(
                "line {line} holds separators alone, so it is row 0, all clear"
            ));
        }
    }
    Ok(table)
}

/// The lines of a file, of which the first and the last are not blank.
struct Page<'p, 't> {
    lines: &'p [Line<'t>],
    layout: Option<Layout>,
    raster: &'p Raster<'p>,
}

/// The title's lines, and the rows.
type Reading<'p, 't> = (&'p [Line<'t>], Table<'t>);

impl<'p, 't> Page<'p, 't> {
    fn legend(&self) -> &Legend {
        &self.raster.legend
    }

    fn layout_of(&self, row: Line) -> Layout {
        self.layout.unwrap_or_else(|| Layout::of_row(row.text))
    }

    fn is_blank(&self, line: Line) -> bool {
        self.layout.unwrap_or(Layout::Adjacent).is_blank(line.text)
    }

    fn is_csv(&self) -> bool {
        self.layout.is_some_and(Layout::is_csv)
    }

    /// Whether every cell of the line has a meaning of its own.
    fn is_known_row(&self, line: Line) -> bool {
        let knows = |cell: &str| self.legend().knows(cell);
        // The start of a long line is enough to tell it from a title.
        let text = &line.text[..line.text.floor_char_boundary(4096)];
        let is_long = text.len() < line.text.len() && self.layout_of(line) == Layout::Adjacent;
        let start = if is_long { Line { text, ..line } } else { line };
        !self.is_blank(line) && self.layout_of(line).all_cells(start, knows)
    }

    fn could_be_row(&self, line: Line) -> bool {
        self.legend().takes_any_text() || self.is_known_row(line)
    }

    /// The first size line, unless a row stands above it.
    fn size_line(&self) -> Option<(usize, Size)> {
        const MAX_TITLE_LINES: usize = 100;
        for (index, &line) in self.lines.iter().enumerate().take(MAX_TITLE_LINES + 1) {
            if let Some(size) = Size::parse(line.text) {
                // Under a title, a pair such as `1 0` is the first row, not a size without cells.
                let is_row = index > 0 && size.rows.min(size.cols) == 0 && self.is_known_row(line);
                return (!is_row).then_some((index, size));
            }
            if self.is_known_row(line) {
                break;
            }
        }
        None
    }

    fn has_csv_title(&self) -> bool {
        let is_word =
            |cell: &str| cell.is_empty() || (number(cell).is_none() && !self.legend().knows(cell));
        let first = self.lines[0];
        self.is_csv()
            && self.lines.len() > 1
            && self.layout_of(first).all_cells(first, is_word)
            && !self.is_known_row(first)
    }

    fn work_out(&self) -> Result<Reading<'p, 't>, Error> {
        let sized = self
            .size_line()
            .map(|(index, size)| (index, self.under_size(index, size)));
        match sized {
            Some((0, as_size)) => Ok((&[], self.size_or_row(as_size)?)),
            Some((1, Ok(_))) if self.is_csv_row(1) => Err(Error::Invalid(format!(
                "line {}: {} fits both as the size and as a row under a header; add --header yes \
                 if it is a row, or remove it",
                self.lines[1].number,
                quoted(self.lines[1].text)
            ))),
            Some((index, Ok(table))) => Ok((self.title(index)?, table)),
            _ if self.has_csv_title() => Ok((self.title(1)?, self.rows_from(1)?)),
            Some((_, Err(error))) if !self.could_be_row(self.lines[0]) => Err(error),
            _ => Ok((&[], self.plain_rows()?)),
        }
    }

    /// The first `count` lines as a title, unless they could be cells.
    fn title(&self, count: usize) -> Result<&'p [Line<'t>], Error> {
        if !self.legend().takes_any_text() {
            return Ok(&self.lines[..count]);
        }
        Err(Error::Invalid(format!(
            "line {}: {} could be a title or a row, since these options let any text be a cell; \
             add --header yes to skip it, or --header no to read it as cells",
            self.lines[0].number,
            quoted(self.lines[0].text)
        )))
    }

    /// Decides on a first line of numbers, given its reading as a size.
    fn size_or_row(&self, as_size: Result<Table<'t>, Error>) -> Result<Table<'t>, Error> {
        let first = self.lines[0];
        if !self.could_be_row(first) {
            // More likely a row of tile numbers than a size that is wrong in both directions.
            let is_tiles = as_size.is_err() && self.is_csv() && self.rows_from(0).is_ok();
            return if is_tiles { self.rows_from(0) } else { as_size };
        }
        let text = quoted(first.text.trim());
        match (as_size, self.rows_from(0)) {
            (Ok(_), Ok(_)) => Err(Error::Invalid(format!(
                "line {}: {text} fits both as the size and as a row of cells; add --header yes \
                 if it is the size, or --header no if it is a row",
                first.number
            ))),
            (Ok(table), Err(_)) | (Err(_), Ok(table)) => Ok(table),
            (Err(as_size), Err(as_row)) => Err(Error::Invalid(format!(
                "{text} on line {} fits neither as a size nor as a row\n  as a size: {as_size}\n  \
                 as a row: {as_row}",
                first.number
            ))),
        }
    }

    /// The rows when the user says that there is a header.
    fn under_header(&self) -> Result<Table<'t>, Error> {
        let Some((index, size)) = self.size_line() else {
            return self.rows_from(1);
        };
        if index > 0 && self.is_csv_row(index) {
            return self.rows_from(1);
        }
        // A CSV's header may number the columns, and a row under a title may look like a size.
        let may_be_no_size = self.is_csv() || (index > 0 && self.could_be_row(self.lines[index]));
        self.under_size(index, size)
            .or_else(|error| match may_be_no_size {
                true => self.rows_from(1),
                false => Err(error),
            })
    }

    /// Whether `lines[index]` fits as a row of a CSV whose first line is a header.
    fn is_csv_row(&self, index: usize) -> bool {
        self.is_csv() && self.could_be_row(self.lines[index]) && self.rows_from(1).is_ok()
    }

    /// The rows under the size on `lines[index]`, if they are as it promises.
    fn under_size(&self, index: usize, size: Size) -> Result<Table<'t>, Error> {
        let place = format!("line {}", self.lines[index].number);
        if size.rows.max(size.cols) == u64::MAX {
            let message = "the size is too large to count; correct it";
            return Err(Error::invalid(message).at(place));
        }
        if size.rows == 0 || size.cols == 0 {
            let message = "the size gives no cells; a grid has at least one row and one column";
            return Err(Error::invalid(message).at(place));
        }
        let below = self.lines[index + 1..].iter().copied();
        let rows: Vec<Line> = below.filter(|&line| !self.is_blank(line)).collect();
        if rows.len() as u64 != size.rows || size.cols > u64::from(u32::MAX) {
            let allowed = self.raster.check_size(size.rows, size.cols);
            allowed.map_err(|error| error.at(&place))?;
            return Err(self.wrong_row_count(&place, size, &rows));
        }
        let layout = self.layout_of(rows[0]);
        Table::measure(rows, layout, Some(size.cols as usize))
    }

    fn wrong_row_count(&self, place: &str, size: Size, rows: &[Line]) -> Error {
        let is_like_rows =
            |line| self.is_known_row(line) && self.layout_of(line) == self.layout_of(rows[0]);
        let promise = format!("the size on {place} promises {}", counted(size.rows, "row"));
        Error::Invalid(match rows.get(size.rows as usize) {
            Some(&extra) if Size::parse(extra.text).is_some() && !is_like_rows(extra) => {
                format!(
                    "line {}: a second grid starts here; give one grid, or run `plankwalk judge \
                 poj2226` for several cases",
                    extra.number
                )
            }
            Some(extra) => format!(
                "line {}: {promise}, but there are {}; remove the extra rows or correct the size",
                extra.number,
                rows.len()
            ),
            None => format!(
                "line {}: a row is missing: {promise}, but the input ends after {}; add the rest \
                 or correct the size",
                self.lines[self.lines.len() - 1].number + 1,
                rows.len()
            ),
        })
    }

    /// All lines as rows, with a hint if the first looks like something else.
    fn plain_rows(&self) -> Result<Table<'t>, Error> {
        let first = self.lines[0];
        if self.is_known_row(first) {
            return self.rows_from(0);
        }
        let numbers = integers(first.text, 4)
            .filter(|_| !self.is_csv())
            .map(|numbers| numbers.len());
        if (numbers, self.lines.len()) == (Some(4), 1) && !self.legend().takes_any_text() {
            return Err(Error::Invalid(format!(
                "line {}: {} is no grid but looks like a judge's input; run `plankwalk judge \
                 p1002`, or give --to R,C and --knight R,C to `plankwalk paths`",
                first.number,
                quoted(first.text.trim())
            )));
        }
        self.rows_from(0).map_err(|error| match numbers {
            Some(3..) => error.hint("For a judge's input, run `plankwalk judge`"),
            _ => error.hint(format!(
                "If line {} is a title, add --header yes",
                first.number
            )),
        })
    }

    /// The lines from `start` on as rows, with no size to check them against.
    fn rows_from(&self, start: usize) -> Result<Table<'t>, Error> {
        let rows = self
            .layout
            .unwrap_or(Layout::Adjacent)
            .trim(&self.lines[start..]);
        let Some(&first) = rows.first() else {
            let message = "there is no row under the header; add rows, or use --header no";
            return Err(Error::invalid(message));
        };
        if let Some(blank) = rows.iter().find(|&&line| self.is_blank(line)) {
            return Err(Error::Invalid(format!(
                "line {}: a blank line inside the grid; remove it, or fill it with clear cells",
                blank.number
            )));
        }
        let layout = self.layout_of(first);
        let indent = |line: &Line| line.text.len() - line.text.trim_start().len();
        let is_shifted =
            |line: &&Line| layout == Layout::Adjacent && indent(line) != indent(&first);
        if let Some(shifted) = rows.iter().find(is_shifted) {
            return Err(Error::Invalid(format!(
                "line {}, column 1: the row is not indented as line {} is; align the rows or, if \
                 blanks are clear cells, add --background ' '",
                shifted.number, first.number
            )));
        }
        Table::measure(rows.to_vec(), layout, None)
    }
}
