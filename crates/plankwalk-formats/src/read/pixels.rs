//! Pixels as cells, whichever file they came from.

use super::legend::{Code, Symbols};
use super::raster::Raster;
use super::{Cause, Error, Place, Remark};
use crate::colour::{self, Rgba};
use plankwalk::Cell;
use std::collections::HashMap;
use std::hash::Hash;

/// Reads a picture whose values are colours. `row_at` fills in a row of pixels.
pub(super) fn read_colours(
    rows: usize,
    cols: usize,
    raster: &mut Raster,
    mut row_at: impl FnMut(usize, &mut Vec<Rgba>) -> Result<(), Error>,
) -> Result<(), Error> {
    let entries = &raster.legend.lists.entries;
    if let Some(entry) = entries
        .iter()
        .find(|entry| colour::parse(&entry.value).is_none())
    {
        let (value, option) = (entry.value.clone(), entry.option);
        return Err(Cause::NotColour { value, option }.into());
    }
    raster.legend.symbols = Symbols::Colours;
    if !raster.legend.goes_by_luma() {
        return read_values(rows, cols, raster, row_at, colour::name);
    }
    raster.start(rows, cols)?;
    let (mut pixels, mut codes) = (Vec::new(), Vec::new());
    let (mut corner, mut colours_differ, mut codes_differ) = (None, false, false);
    for row in 0..rows {
        pixels.clear();
        row_at(row, &mut pixels)?;
        codes.clear();
        codes.extend(pixels.iter().map(|&pixel| raster.legend.luma_code(pixel)));
        let (first_pixel, first_code) = *corner.get_or_insert((pixels[0], codes[0]));
        if !codes_differ {
            let differs =
                |pixel: &Rgba| *pixel != first_pixel && (pixel[3], first_pixel[3]) != (0, 0);
            colours_differ |= pixels.iter().any(differs);
            codes_differ = codes.iter().any(|&code| code != first_code);
        }
        raster.push_row(&codes)?;
    }
    // A mask of 0s and 1s looks all black.
    if let Some((pixel, _)) = corner.filter(|_| colours_differ && !codes_differ) {
        let is_dark = raster.legend.is_dark(pixel);
        raster.remarks.push(Remark::OneSideOfThreshold { is_dark });
    }
    Ok(())
}

/// Reads a grid of items, of which each different one is given a `name` only once.
pub(super) fn read_values<T: Copy + Eq + Hash>(
    rows: usize,
    cols: usize,
    raster: &mut Raster,
    mut row_at: impl FnMut(usize, &mut Vec<T>) -> Result<(), Error>,
    name: impl Fn(T) -> String,
) -> Result<(), Error> {
    /// A picture of noise must not fill the memory with its colours.
    const MAX_KNOWN: usize = 1 << 20;
    raster.start(rows, cols)?;
    let mut known: HashMap<T, Code> = HashMap::new();
    let (mut items, mut codes) = (Vec::new(), Vec::new());
    // Most rows switch between two values, and comparing is far quicker than hashing.
    let mut recent: [Option<(T, Code)>; 2] = [None; 2];
    for row in 0..rows {
        items.clear();
        row_at(row, &mut items)?;
        codes.clear();
        for &item in &items {
            let code = match recent {
                [Some((last, code)), _] | [_, Some((last, code))] if last == item => code,
                _ => {
                    let place = Place::Cell(Cell::new(row as u64, codes.len() as u64));
                    let code = match known.get(&item) {
                        Some(&code) => code,
                        None => {
                            (raster.legend.code(&name(item))).map_err(|error| error.at(place))?
                        }
                    };
                    if known.len() < MAX_KNOWN {
                        known.insert(item, code);
                    }
                    recent = [Some((item, code)), recent[0]];
                    code
                }
            };
            codes.push(code);
        }
        raster.push_row(&codes)?;
    }
    Ok(())
}
