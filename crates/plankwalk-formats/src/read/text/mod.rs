//! Grids as text: a row a line, with the cells adjacent or parted by blanks or by a separator.

mod flat;
mod half_blocks;
mod header;
mod headings;
mod lines;
mod separator;
mod size;
mod table;

pub(super) use flat::read as read_flat;
pub(super) use lines::{Layout, Line, characters, lines};
pub(super) use size::Size;

use super::raster::Raster;
use super::{Error, Format};

/// Reads text or CSV; `format` is `None` if it may be either.
pub(super) fn read(text: &str, format: Option<Format>, raster: &mut Raster) -> Result<(), Error> {
    let lines = lines(text);
    let separator = match format {
        Some(Format::Text) => None,
        _ => separator::find(&lines, format.is_some(), raster.options.literal),
    };
    if separator.is_none() && half_blocks::occur(text, raster) {
        return half_blocks::read(&lines, raster);
    }
    let keeps_blanks = raster.legend.lists(" ").then_some(Layout::Verbatim);
    let layout = separator.map(Layout::Separated).or(keeps_blanks);
    raster.legend.may_hold_brackets = !raster.options.literal;
    header::find_table(&lines, layout, raster)?.read(raster)
}
