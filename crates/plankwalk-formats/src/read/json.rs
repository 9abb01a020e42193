//! A grid as JSON: an array of rows, each an array of cells or a string of them.

use super::Error;
use super::error::position;
use super::legend::{Code, Legend};
use super::lines::characters;
use super::raster::Raster;
use crate::wording::counted;
use serde::Deserialize;
use serde_json::value::RawValue;

const EXPECTED: &str =
    "A JSON grid is an array of rows, such as [[1, 0], [0, 1]] or [\"*.\", \".*\"]";

pub(super) fn read(text: &str, raster: &mut Raster) -> Result<(), Error> {
    let rows: Vec<&RawValue> = parse(text, text)?;
    let (mut codes, mut cols) = (Vec::new(), 0);
    for (index, row) in rows.iter().map(|row| row.get()).enumerate() {
        codes.clear();
        read_row(text, row, &mut raster.legend, &mut codes)?;
        if index == 0 {
            cols = codes.len();
            raster.start(rows.len(), cols)?;
        }
        if codes.len() != cols {
            let message = format!(
                "row {index} has {}, but row 0 has {cols}; make the rows equally long",
                counted(codes.len() as u64, "cell")
            );
            return Err(located(Error::Invalid(message), text, row));
        }
        raster.push_row(&codes)?;
    }
    match rows.is_empty() {
        true => Err(Error::invalid("the array is empty").hint(EXPECTED)),
        false => Ok(()),
    }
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
                    .map_err(|error| located(error, text, row))?,
            );
        }
        return Ok(());
    }
    for cell in parse::<Vec<&RawValue>>(text, row)?
        .into_iter()
        .map(RawValue::get)
    {
        let code = match cell.as_bytes() {
            [b'[' | b'{', ..] => Err(Error::invalid(
                "a cell must be a number, a string, true, false or null",
            )),
            [b'"', ..] => legend.code(&parse::<String>(text, cell)?),
            b"null" => legend.code(""),
            _ => legend.code(cell),
        };
        codes.push(code.map_err(|error| located(error, text, cell))?);
    }
    Ok(())
}

fn parse<'t, T: Deserialize<'t>>(text: &str, part: &'t str) -> Result<T, Error> {
    serde_json::from_str(part).map_err(|error| Error::json(&error, text, part).hint(EXPECTED))
}

fn located(error: Error, text: &str, part: &str) -> Error {
    let (line, column) = position(text, part);
    error.at(format_args!("line {line}, column {column}"))
}
