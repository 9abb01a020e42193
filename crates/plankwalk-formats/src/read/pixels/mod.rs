//! Pixels as cells, whichever file they came from.

mod enlarged;
mod pens;

use super::legend::{Code, Symbols};
use super::raster::Raster;
use crate::colour::{self, Rgba};
use crate::read::READING;
use foldhash::HashMap;
use plankwalk::Cell;
use plankwalk::internal::with_capacity;
use plankwalk_words::text::quoted;
use plankwalk_words::{Diagnostic, Place, error, warning};
use std::hash::Hash;

/// A picture whose lumas are all below this holds labels, such as 0 and 1, and no shades.
const NEARLY_BLACK: u8 = 32;

/// A picture as a viewer shows it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pixels {
    /// Its height.
    pub rows: usize,
    /// Its width.
    pub cols: usize,
    /// Row by row. A pixel that is fully transparent is all zeroes.
    pub colours: Vec<Rgba>,
    /// So many pixels a side were to count as one, but are all kept, since they differ. Else 1.
    pub block: usize,
}

/// A picture, or an array, that gives a row at a time.
pub(super) struct Rows<'p, T> {
    rows: usize,
    cols: usize,
    append: Append<'p, T>,
}

/// Appends the items of a row.
type Append<'p, T> = Box<dyn FnMut(usize, &mut Vec<T>) -> Result<(), Diagnostic> + 'p>;

impl<'p, T> Rows<'p, T> {
    pub fn new(
        rows: usize,
        cols: usize,
        append: impl FnMut(usize, &mut Vec<T>) -> Result<(), Diagnostic> + 'p,
    ) -> Self {
        let append = Box::new(append);
        Self { rows, cols, append }
    }

    fn fill(&mut self, row: usize, items: &mut Vec<T>) -> Result<(), Diagnostic> {
        items.clear();
        (self.append)(row, items)
    }
}

/// Reads a picture whose values are colours.
pub(super) fn read_colours(mut given: Rows<Rgba>, raster: &mut Raster) -> Result<(), Diagnostic> {
    let entries = &raster.legend.lists.entries;
    if let Some(entry) = entries
        .iter()
        .find(|entry| colour::parse(&entry.value).is_none())
    {
        return Err(not_colour(&entry.value, entry.option));
    }
    raster.legend.symbols = Symbols::Colours;
    // Invisible pixels are all alike, whatever colours they hide.
    let visible = Rows::new(given.rows, given.cols, move |row, pixels| {
        given.fill(row, pixels)?;
        pixels
            .iter_mut()
            .for_each(|pixel| *pixel = if pixel[3] == 0 { [0; 4] } else { *pixel });
        Ok(())
    });
    let (mut picture, block) = enlarged::shrunk(visible, raster)?;
    if raster.wants_pixels {
        let (rows, cols) = (picture.rows, picture.cols);
        let mut colours = with_capacity(rows * cols)?;
        let mut pixels = Vec::new();
        for row in 0..rows {
            picture.fill(row, &mut pixels)?;
            colours.extend_from_slice(&pixels);
        }
        raster.pixels = Some(Pixels {
            rows,
            cols,
            colours,
            block,
        });
        return Ok(());
    }
    if raster.options.threshold.is_some() && raster.legend.takes_any_text() {
        return Err(error!(READING, "unused-threshold"));
    }
    let mut picture = pens::reduced(picture, raster.options)?;
    if !raster.legend.goes_by_luma() {
        return read_items(picture, raster, colour::name);
    }
    raster.start(picture.rows, picture.cols)?;
    let (mut pixels, mut codes) = (Vec::new(), Vec::new());
    let (mut corner, mut colours_differ, mut codes_differ) = (None, false, false);
    let mut is_nearly_black = raster.options.threshold.is_none();
    for row in 0..picture.rows {
        picture.fill(row, &mut pixels)?;
        codes.clear();
        codes.extend(pixels.iter().map(|&pixel| raster.legend.luma_code(pixel)));
        let (first_pixel, first_code) = *corner.get_or_insert((pixels[0], codes[0]));
        if !codes_differ {
            colours_differ |= pixels.iter().any(|&pixel| pixel != first_pixel);
            codes_differ = codes.iter().any(|&code| code != first_code);
            is_nearly_black = is_nearly_black
                && pixels
                    .iter()
                    .all(|&pixel| colour::is_darker(pixel, NEARLY_BLACK));
        }
        raster.push_row(&codes)?;
    }
    if let Some((pixel, _)) = corner.filter(|_| colours_differ && !codes_differ) {
        raster.remarks.push(match raster.legend.is_dark(pixel) {
            _ if is_nearly_black => return Err(error!(READING, "dark-mask")),
            true => warning!(READING, "all-dark"),
            false => warning!(READING, "all-light"),
        });
    }
    Ok(())
}

/// Whether two visible pixels that differ as they are stored have one colour.
pub(super) fn some_merge<T: Copy + Eq>(mut pixels: impl Iterator<Item = (Rgba, T)>) -> bool {
    let mut met: HashMap<Rgba, T> = HashMap::default();
    pixels.any(|(colour, stored)| colour[3] > 0 && *met.entry(colour).or_insert(stored) != stored)
}

fn not_colour(value: &str, option: &str) -> Diagnostic {
    error!(READING, "not-colour", value = quoted(value), option)
}

/// Reads an array, or a picture of labels. `name` gives an item's value.
pub(super) fn read_values<T: Copy + Ord + Hash>(
    items: Rows<T>,
    raster: &mut Raster,
    name: impl Fn(T) -> String,
) -> Result<(), Diagnostic> {
    match raster.options.pixel_size {
        _ if raster.wants_pixels => Ok(()),
        Some(_) => read_items(enlarged::shrunk(items, raster)?.0, raster, name),
        None => read_items(items, raster, name),
    }
}

/// Reads a grid of items, of which each different one is given a `name` only once.
fn read_items<T: Copy + Eq + Hash>(
    mut grid: Rows<T>,
    raster: &mut Raster,
    name: impl Fn(T) -> String,
) -> Result<(), Diagnostic> {
    /// A picture of noise must not fill the memory with its colours.
    const MAX_KNOWN: usize = 1 << 20;
    raster.start(grid.rows, grid.cols)?;
    let mut known: HashMap<T, Code> = HashMap::default();
    let (mut items, mut codes) = (Vec::new(), Vec::new());
    // Most rows switch between two values, and comparing is far quicker than hashing.
    let mut recent: [Option<(T, Code)>; 2] = [None; 2];
    for row in 0..grid.rows {
        grid.fill(row, &mut items)?;
        codes.clear();
        for &item in &items {
            let code = match recent {
                [Some((last, code)), _] | [_, Some((last, code))] if last == item => code,
                _ => {
                    let code = match known.get(&item) {
                        Some(&code) => code,
                        None => {
                            let place = Place::Cell(Cell::new(row as u64, codes.len() as u64));
                            let code = raster.legend.code(&name(item));
                            let code = code.map_err(|error| error.at(place))?;
                            known.extend((known.len() < MAX_KNOWN).then_some((item, code)));
                            code
                        }
                    };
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
