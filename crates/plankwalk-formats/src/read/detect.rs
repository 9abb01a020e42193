//! Tells an input's format, and how a text's cells are parted.

use super::header::Size;
use super::legend::Legend;
use super::lines::{Layout, Line};
use super::source::decode;
use super::{Error, Format, Source};
use std::path::Path;

/// The format by the first bytes, else by the extension. `None` is text or CSV.
pub(super) fn format(source: &Source) -> Result<Option<Format>, Error> {
    let head = source.head()?;
    if is_picture(&head) {
        return Ok(Some(Format::Picture));
    }
    let text = decode(&head).trim_start().to_ascii_lowercase();
    let opens_array = |rest: &str| rest.trim_start().starts_with(['[', ']', '"']);
    let opens_object = |rest: &str| rest.trim_start().starts_with('"');
    if text.strip_prefix('[').is_some_and(opens_array)
        || text.strip_prefix('{').is_some_and(opens_object)
    {
        return Ok(Some(Format::Json));
    }
    let has_word = |word| text.split_whitespace().take(7).any(|other| other == word);
    if text.starts_with("type") && has_word("height") && has_word("width") {
        return Ok(Some(Format::Map));
    }
    let extension = Path::new(source.name()).extension();
    let named = extension.and_then(|extension| extension.to_str()?.parse().ok());
    // People save CSV as .txt, and any text grid as .map.
    Ok(named.filter(|format| !matches!(format, Format::Text | Format::Map)))
}

/// Whether these first bytes are a picture's. A title such as "P1002" or "BMX park" is not.
pub(super) fn is_picture(head: &[u8]) -> bool {
    match head {
        [b'P', b'1'..=b'7', blank, rest @ ..] if blank.is_ascii_whitespace() => {
            let rest = rest.trim_ascii_start();
            matches!(rest.first(), Some(b'#' | b'0'..=b'9')) || rest.starts_with(b"WIDTH")
        }
        [b'B', b'M', ..] => head.contains(&0),
        _ => [&b"\x89PNG"[..], b"\xff\xd8\xff", b"GIF87a", b"GIF89a"]
            .iter()
            .any(|magic| head.starts_with(magic)),
    }
}

pub(super) fn refuse_binary(head: &[u8]) -> Result<(), Error> {
    let text = decode(head);
    let is_binary = |symbol: char| symbol.is_ascii_control() && !symbol.is_whitespace();
    let Some(found) = text.matches(is_binary).next() else {
        return Ok(());
    };
    let (line, column) = super::error::position(&text, found);
    Err(Error::Invalid(format!(
        "line {line}, column {column}: this is binary data, not text (byte {:#04x}); save text as \
         UTF-8, a spreadsheet as CSV, and a picture of a grid as PNG, PNM, BMP, GIF or JPEG",
        found.as_bytes()[0]
    )))
}

/// The layout of a CSV, or of a text whose blanks are cells. `None` leaves it to the rows.
pub(super) fn layout(lines: &[Line], format: Option<Format>, legend: &Legend) -> Option<Layout> {
    let text_layout = legend.names(" ").then_some(Layout::Verbatim);
    match format {
        Some(Format::Text) => text_layout,
        Some(_) => Some(Layout::Separated(separator(lines, true).unwrap_or(b','))),
        None => separator(lines, false)
            .map(Layout::Separated)
            .or(text_layout),
    }
}

/// The commonest separator of the last lines, since a title may hold anything. Unless the input
/// is known to be CSV, half of them must hold it.
fn separator(lines: &[Line], is_csv: bool) -> Option<u8> {
    const SAMPLE: usize = 8;
    let mut sample: Vec<&str> = (lines.iter().rev().map(|line| line.text))
        .filter(|text| !text.trim().is_empty())
        .take(SAMPLE)
        .collect();
    // A size line may be parted by a tab whatever the rows are.
    if sample.first().is_some_and(|last| !last.contains('\t')) {
        sample.retain(|text| !text.contains('\t') || Size::parse(text).is_none());
    }
    // A semicolon or a tab comes before a comma, which may be a decimal one.
    let holders = |separator| sample.iter().filter(move |text| parts(text, separator));
    let counts = [b',', b'\t', b';'].map(|separator| (separator, holders(separator).count()));
    let (separator, count) = counts.into_iter().max_by_key(|&(_, count)| count)?;
    // One row of a text grid may well end in a stray tab.
    let is_stray = separator == b'\t' && sample.iter().all(|text| !text.trim().contains('\t'));
    let enough = if is_stray {
        sample.len()
    } else {
        sample.len().div_ceil(2)
    };
    (count > 0 && (is_csv || count >= enough)).then_some(separator)
}

/// Whether `separator` parts cells in this line, outside quotes.
fn parts(text: &str, separator: u8) -> bool {
    if separator == b'\t' && !text.trim().contains('\t') {
        // Tabs around a lone cell are empty cells; around a row of adjacent cells, blanks.
        let is_lone = text.trim().chars().count() == 1 || Layout::is_one_value(text.trim());
        return text.contains('\t') && is_lone;
    }
    let is_padding = separator == b'\t' && (text.contains(",\t") || text.contains(";\t"));
    let mut unquoted = text.split('"').step_by(2);
    !is_padding && unquoted.any(|part| part.contains(char::from(separator)))
}
