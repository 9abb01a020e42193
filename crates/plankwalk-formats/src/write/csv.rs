//! Results as CSV.

use super::batches::write_each;
use super::error::Error;
use super::options::PathCount;
use plankwalk::paths::{Board, Path};
use plankwalk::{Control, Cover};
use std::io::{self, Write};

pub(super) fn cover(out: &mut dyn Write, cover: &Cover, control: &Control) -> Result<(), Error> {
    writeln!(out, "value,row,col,height,width")?;
    for layer in cover.layers() {
        let value = field(layer.value().unwrap_or_default());
        write_each(out, layer.pieces(), control, |text, piece| {
            text.put(&value);
            for number in [piece.row, piece.col, piece.height, piece.width] {
                text.put(",").number(number);
            }
            text.put("\n");
        })?;
    }
    Ok(())
}

/// The value as a field that no spreadsheet takes for a formula.
pub(super) fn field(value: &str) -> String {
    let is_plain = |symbol: char| symbol.is_alphanumeric() || "#._*".contains(symbol);
    if value.chars().all(is_plain) || value.parse().is_ok_and(f64::is_finite) {
        return value.to_owned();
    }
    let is_formula =
        value.trim_start().starts_with(['=', '+', '-', '@']) || value.starts_with(['\t', '\r']);
    format!(
        "\"{}{}\"",
        if is_formula { "'" } else { "" },
        value.replace('"', "\"\"")
    )
}

pub(super) fn path_count(out: &mut dyn Write, board: &Board, count: &PathCount) -> io::Result<()> {
    let modulus = count
        .modulus
        .map(|modulus| modulus.to_string())
        .unwrap_or_default();
    writeln!(out, "from_row,from_col,to_row,to_col,modulus,count")?;
    writeln!(
        out,
        "{},{},{modulus},{}",
        board.from(),
        board.to(),
        count.digits
    )
}

pub(super) fn paths(
    out: &mut dyn Write,
    chosen: impl Iterator<Item = Result<Path, plankwalk::Error>>,
) -> Result<(), Error> {
    writeln!(out, "path,step,row,col")?;
    for (index, path) in chosen.enumerate() {
        for (step, cell) in path?.cells().enumerate() {
            writeln!(out, "{index},{step},{cell}")?;
        }
    }
    Ok(())
}
