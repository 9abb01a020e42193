//! MovingAI maps: `type`, `height` and `width` lines, a `map` line, and then the rows.

use super::Error;
use super::error::quoted;
use super::lines::{self, Layout, Line};
use super::raster::Raster;
use super::table::Table;
use crate::wording::counted;

const EXPECTED: &str = "a map starts with the lines `type octile`, `height N`, `width N` and `map`";

pub(super) fn read(text: &str, raster: &mut Raster) -> Result<(), Error> {
    let all = lines::split(text);
    let mut filled = all
        .iter()
        .copied()
        .filter(|line| !line.text.trim().is_empty());
    let (height, width) = header(&mut filled)?;
    raster.check_size(height, width)?;
    let rows: Vec<Line> = filled.collect();
    if rows.len() as u64 != height {
        let line = rows
            .get(height as usize)
            .map_or(all.len(), |extra| extra.number);
        return Err(Error::Invalid(format!(
            "line {line}: the height is {height}, but the map has {}; correct one of them",
            counted(rows.len() as u64, "row")
        )));
    }
    Table::measure(rows, Layout::Adjacent, Some(width as usize))?.read(raster)
}

/// Takes the lines up to `map`, and returns the height and the width.
fn header<'t>(lines: &mut impl Iterator<Item = Line<'t>>) -> Result<(u64, u64), Error> {
    let (mut height, mut width) = (None, None);
    for line in lines {
        let fault = |cause: &str| {
            let text = quoted(line.text);
            Error::Invalid(format!("line {}: {text} {cause}; {EXPECTED}", line.number))
        };
        let side = |digits: &str| match digits.parse() {
            Ok(side @ 1..) => Ok(Some(side)),
            _ => Err(fault("gives no size from 1 to 2^31")),
        };
        let text = line.text.to_ascii_lowercase();
        match text.split_whitespace().take(3).collect::<Vec<_>>()[..] {
            ["type", ..] => {}
            ["height", digits] => height = side(digits)?,
            ["width", digits] => width = side(digits)?,
            ["map"] => {
                return height
                    .zip(width)
                    .ok_or_else(|| fault("comes before the size"));
            }
            _ => return Err(fault("is no part of the header")),
        }
    }
    Err(Error::Invalid(format!("the input ends early; {EXPECTED}")))
}
