//! A grid as JSON: an array of rows, each an array of cells or a string of them.

use super::legend::{Code, Legend};
use super::raster::Raster;
use super::text::characters;
use super::{Cause, Error, Place};
use serde::Deserialize;
use serde_json::value::RawValue;

const EXPECTED: &str =
    "A JSON grid is an array of rows, such as [[1, 0], [0, 1]] or [\"*.\", \".*\"]";

pub(super) fn read(text: &str, raster: &mut Raster) -> Result<(), Error> {
    let rows: Vec<&RawValue> = parse(text, text)?;
    match rows.first() {
        None => return Err(malformed("the array is empty")),
        Some(first) if !first.get().starts_with(['[', '"', '{']) => {
            return Err(Cause::FlatList.into());
        }
        Some(_) => {}
    }
    let (mut codes, mut cols) = (Vec::new(), 0);
    for (index, row) in rows.iter().map(|row| row.get()).enumerate() {
        codes.clear();
        read_row(text, row, &mut raster.legend, &mut codes)?;
        if index == 0 {
            cols = codes.len();
            raster.start(rows.len(), cols)?;
        }
        if codes.len() != cols {
            let cause = Cause::JsonRowLength {
                row: index,
                found: codes.len(),
                expected: cols,
            };
            return Err(cause.at(Place::of(text, row)));
        }
        raster.push_row(&codes)?;
    }
    Ok(())
}

fn read_row(
    text: &str,
    row: &str,
    legend: &mut Legend,
    codes: &mut Vec<Code>,
) -> Result<(), Error> {
    if row.starts_with('"') {
        for cell in characters(&parse::<String>(text, row)?) {
            codes.push(
                legend
                    .code(cell)
                    .map_err(|error| error.at(Place::of(text, row)))?,
            );
        }
        return Ok(());
    }
    for cell in parse::<Vec<&RawValue>>(text, row)?
        .into_iter()
        .map(RawValue::get)
    {
        let code = match cell.as_bytes() {
            [b'[' | b'{', ..] => Err(malformed(
                "a cell must be a number, a string, true, false or null",
            )),
            [b'"', ..] => legend.code(&parse::<String>(text, cell)?),
            b"null" => legend.code(""),
            _ => legend.code(cell),
        };
        codes.push(code.map_err(|error| error.at(Place::of(text, cell)))?);
    }
    Ok(())
}

fn parse<'t, T: Deserialize<'t>>(text: &str, part: &'t str) -> Result<T, Error> {
    serde_json::from_str(part).map_err(|error| Error::json(&error, text, part, EXPECTED))
}

fn malformed(detail: &str) -> Error {
    let (detail, expected) = (detail.to_owned(), EXPECTED);
    Cause::Json { detail, expected }.into()
}
