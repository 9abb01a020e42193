//! Pictures that were enlarged, so that a square block of pixels stands for one cell.

use super::Rows;
use crate::read::PixelSize;
use crate::read::READING;
use crate::read::raster::Raster;
use plankwalk::Cell;
use plankwalk_words::text::grouped;
use plankwalk_words::{Diagnostic, note, warning};
use std::ops::Range;

/// Where the colour changes along one axis. The edges of blocks must include all those places.
#[derive(Clone, Copy, Default)]
struct Changes {
    first: Option<usize>,
    /// The greatest common divisor of their distances from the first; 0 until there are two.
    spacing: usize,
}

impl Changes {
    fn add(&mut self, place: usize) {
        self.spacing = gcd(
            self.spacing,
            place.abs_diff(*self.first.get_or_insert(place)),
        );
    }

    /// The blocks of `side` along an axis of `len`, lined up with the changes if they allow it.
    fn blocks(self, side: usize, len: usize) -> Vec<Range<usize>> {
        let offset = self.first.filter(|_| self.spacing.is_multiple_of(side));
        let inner = (offset.unwrap_or(0) % side..len)
            .step_by(side)
            .filter(|&edge| edge > 0);
        let ends = inner.clone().chain([len]);
        [0].into_iter()
            .chain(inner)
            .zip(ends)
            .map(|(start, end)| start..end)
            .collect()
    }
}

fn gcd(a: usize, b: usize) -> usize {
    if b == 0 { a } else { gcd(b, a % b) }
}

/// The changes down and across. It stops once they show that no block is larger than a pixel.
fn changes<T: Copy + Eq>(picture: &mut Rows<T>) -> Result<[Changes; 2], Diagnostic> {
    let [mut down, mut across] = [Changes::default(); 2];
    let (mut above, mut pixels) = (Vec::new(), Vec::new());
    for row in 0..picture.rows {
        picture.fill(row, &mut pixels)?;
        if pixels == above {
            continue;
        }
        if row > 0 {
            down.add(row);
        }
        let cols = (1..pixels.len()).filter(|&col| pixels[col - 1] != pixels[col]);
        cols.for_each(|col| across.add(col));
        if gcd(down.spacing, across.spacing) == 1 {
            return Ok([Changes {
                first: None,
                spacing: 1,
            }; 2]);
        }
        std::mem::swap(&mut above, &mut pixels);
    }
    Ok([down, across])
}

/// `picture` at a pixel a block, if the options ask for that. If they do not, a remark says so
/// where it could be done. The number is [`Pixels::block`](super::Pixels::block).
pub(super) fn shrunk<'p, T: Copy + Ord + 'p>(
    mut picture: Rows<'p, T>,
    raster: &mut Raster,
) -> Result<(Rows<'p, T>, usize), Diagnostic> {
    // Whoever wants the pixels sets a grid of their own, and has no use for that remark.
    if raster.wants_pixels && raster.options.pixel_size.is_none() {
        return Ok((picture, 1));
    }
    let [down, across] = changes(&mut picture)?;
    let largest = match gcd(down.spacing, across.spacing) {
        0 => picture.rows.max(picture.cols),
        side => side,
    };
    let side = match raster.options.pixel_size {
        Some(PixelSize::Auto) => largest,
        Some(PixelSize::Side(side)) => side.get(),
        None => {
            if largest > 1 && down.first.or(across.first).is_some() {
                raster
                    .remarks
                    .push(note!(READING, "enlarged", side = largest));
            }
            1
        }
    };
    if side == 1 {
        return Ok((picture, 1));
    }
    let (bands, columns) = (
        down.blocks(side, picture.rows),
        across.blocks(side, picture.cols),
    );
    let (mut cells, mut mixed, mut first_mixed) = (Vec::new(), 0, None);
    let (mut pixels, mut blocks) = (Vec::new(), vec![Vec::new(); columns.len()]);
    for band in &bands {
        for row in band.clone() {
            picture.fill(row, &mut pixels)?;
            for (block, column) in blocks.iter_mut().zip(&columns) {
                block.extend_from_slice(&pixels[column.clone()]);
            }
        }
        for (block, column) in blocks.iter_mut().zip(&columns) {
            block.sort_unstable();
            let commonest = block
                .chunk_by(T::eq)
                .max_by_key(|run| run.len())
                .unwrap_or(block);
            if commonest.len() < block.len() {
                // The commonest colour would lose shades and thin lines.
                if raster.wants_pixels {
                    return Ok((picture, side));
                }
                mixed += 1;
                first_mixed.get_or_insert(Cell::new(band.start as u64, column.start as u64));
            }
            cells.push(commonest[0]);
            block.clear();
        }
    }
    let remark = first_mixed
        .map(|first| warning!(READING, "mixed-blocks", side, mixed = grouped(mixed), first));
    raster.remarks.extend(remark);
    let cols = columns.len();
    let small = Rows::new(bands.len(), cols, move |row, pixels| {
        pixels.extend_from_slice(&cells[row * cols..][..cols]);
        Ok(())
    });
    Ok((small, 1))
}
