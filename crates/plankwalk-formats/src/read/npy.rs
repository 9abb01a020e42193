//! NumPy's `.npy`: a header that is a small Python dictionary, and then the items back to back.

use super::item::ItemKind;
use super::pixels::{Rows, read_colours, read_values, some_merge};
use super::raster::Raster;
use crate::read::READING;
use plankwalk::Cell;
use plankwalk_words::text::quoted;
use plankwalk_words::{Diagnostic, Place, error};

pub(super) fn read(bytes: &[u8], raster: &mut Raster) -> Result<(), Diagnostic> {
    let array = Array::parse(bytes)?;
    let list_cols = raster.options.cols.map(usize::from);
    let (rows, cols, channels) = match (&array.shape[..], list_cols) {
        (&[_], None) => return Err(error!(READING, "flat-list")),
        (&[cells], Some(cols)) if cells.is_multiple_of(cols) => (cells / cols, cols, 1),
        (&[cells], Some(cols)) => return Err(error!(READING, "part-row", cells, cols)),
        (&[rows, cols], _) => (rows, cols, 1),
        (&[rows, cols, channels @ (1 | 3 | 4)], _) => (rows, cols, channels),
        _ => {
            return Err(error!(
                READING,
                "array-shape",
                shape = format!("{:?}", array.shape)
            ));
        }
    };
    raster.check_size(rows as u64, cols as u64)?;
    if list_cols.is_some_and(|given| given != cols) {
        return Err(error!(READING, "own-rows", cols));
    }
    let size = array.kind.size;
    if (array.items.len() as u128) < rows as u128 * cols as u128 * (channels * size) as u128 {
        return Err(damaged("it has fewer items than its shape promises"));
    }
    let strides = match array.is_by_columns && array.shape.len() > 1 {
        true => [1, rows, rows * cols],
        false => [cols * channels, channels, 1],
    };
    let item = |row: usize, col: usize, channel: usize| {
        let index = row * strides[0] + col * strides[1] + channel * strides[2];
        &array.items[index * size..][..size]
    };
    // Options for shades make a plain array a grey picture.
    let has_shades = raster.options.threshold.is_some() || raster.options.reduces_colours();
    if channels == 1 && !has_shades && raster.most_labels.is_none_or(|most| array.levels() <= most)
    {
        let row_at = |row, items: &mut Vec<_>| {
            items.extend((0..cols).map(|col| item(row, col, 0)));
            Ok(())
        };
        return read_values(Rows::new(rows, cols, row_at), raster, |item| {
            array.kind.name(item)
        });
    }
    let stored =
        |row, col| [0, 1, 2, 3].map(|channel: usize| item(row, col, channel.min(channels - 1)));
    let pixel = |row: usize, col: usize| {
        let mut pixel = [u8::MAX; 4];
        for (level, item) in pixel.iter_mut().zip(stored(row, col)).take(channels.max(3)) {
            *level = array.kind.level(item).ok_or_else(|| {
                let place = Place::Cell(Cell::new(row as u64, col as u64));
                error!(
                    READING,
                    "not-channel",
                    value = quoted(&array.kind.name(item))
                )
                .at(place)
            })?;
        }
        Ok::<_, Diagnostic>(pixel)
    };
    if array.kind.letter == b'f'
        && raster.legend.takes_any_text()
        && !raster.options.reduces_colours()
    {
        let cells = (0..rows).flat_map(|row| (0..cols).map(move |col| (row, col)));
        if some_merge(cells.map_while(|(row, col)| Some((pixel(row, col).ok()?, stored(row, col)))))
        {
            return Err(error!(READING, "merged-colours"));
        }
    }
    let picture = Rows::new(rows, cols, |row, pixels| {
        (0..cols).try_for_each(|col| pixel(row, col).map(|pixel| pixels.push(pixel)))
    });
    read_colours(picture, raster)
}

struct Array<'b> {
    kind: ItemKind,
    is_by_columns: bool,
    shape: Vec<usize>,
    items: &'b [u8],
}

impl<'b> Array<'b> {
    fn parse(bytes: &'b [u8]) -> Result<Self, Diagnostic> {
        let parts = match bytes.strip_prefix(b"\x93NUMPY") {
            Some([1, _, a, b, rest @ ..]) => {
                rest.split_at_checked(u16::from_le_bytes([*a, *b]).into())
            }
            Some([2 | 3, _, a, b, c, d, rest @ ..]) => {
                rest.split_at_checked(u32::from_le_bytes([*a, *b, *c, *d]) as usize)
            }
            _ => None,
        };
        let no_header = || damaged("it has no .npy header");
        let (header, items) = parts.ok_or_else(no_header)?;
        let header = String::from_utf8_lossy(header)
            .replace('"', "'")
            .replace(' ', "");
        let after = |key| {
            header
                .split_once(key)
                .map(|(_, rest)| rest)
                .ok_or_else(no_header)
        };
        let sides = after("'shape':(")?.split(')').next().unwrap_or_default();
        let shape = (sides.split_terminator(',')).map(|side| side.trim_end_matches('L').parse());
        let name = after("'descr':")?.split(',').next().unwrap_or_default();
        let unsupported = || error!(READING, "array-items", name);
        Ok(Self {
            kind: ItemKind::parse(name.trim_matches(['\'', '}', '\n'])).ok_or_else(unsupported)?,
            is_by_columns: after("'fortran_order':")?.starts_with("True"),
            shape: shape.collect::<Result<_, _>>().map_err(|_| no_header())?,
            items,
        })
    }

    /// How many levels of grey the items have; 0 unless all are bytes, or fractions from 0 to 1.
    fn levels(&self) -> usize {
        let is_grey = matches!((self.kind.letter, self.kind.size), (b'u', 1) | (b'f', _));
        let (mut is_met, items) = ([false; 256], self.items.chunks_exact(self.kind.size));
        for item in items.take(self.shape.iter().product()) {
            match self.kind.level(item).filter(|_| is_grey) {
                Some(level) => is_met[usize::from(level)] = true,
                None => return 0,
            }
        }
        is_met.into_iter().filter(|&is_met| is_met).count()
    }
}

fn damaged(detail: &str) -> Diagnostic {
    error!(READING, "damaged", detail)
}
