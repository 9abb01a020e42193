//! A picture's pixels, and what is done to them before any pen is chosen.

use super::shade::Shade;
use image::imageops::{self, FilterType};
use image::{ImageBuffer, RgbaImage};
use plankwalk::ValueGrid;
use plankwalk_formats::colour::{self, Rgba};
use plankwalk_formats::read::Pixels;
use std::borrow::Cow;

pub const WHITE: Rgba = [u8::MAX; 4];

pub struct Picture {
    /// Across and down.
    pub(super) size: [usize; 2],
    pub(super) colours: Vec<Rgba>,
    /// So many pixels a side count as one in sizing the drawing.
    pub(super) block: usize,
    /// The colours that take no pen. The first is the paper's.
    pub(super) bare: Vec<Rgba>,
}

/// The picture that a grid is, if each of its cells is a colour or background.
pub fn pixels_of(grid: &ValueGrid) -> Option<Pixels> {
    let values: Option<Vec<Rgba>> = grid.values().iter().map(|it| colour::parse(it)).collect();
    let values = values.filter(|values| !values.is_empty())?;
    let colour = |&cell: &u16| match cell {
        ValueGrid::BACKGROUND => Some([0; 4]),
        _ => values.get(usize::from(cell)).copied(),
    };
    let colours = grid.cells().iter().map(colour).collect::<Option<_>>()?;
    Some(Pixels {
        rows: grid.rows(),
        cols: grid.cols(),
        colours,
        block: 1,
    })
}

impl Picture {
    pub fn new(pixels: Pixels, mut bare: Vec<Rgba>) -> Self {
        bare.retain(|colour| colour[3] > 0);
        bare.extend(bare.is_empty().then_some(WHITE));
        let (size, colours) = ([pixels.cols, pixels.rows], pixels.colours);
        Self {
            size,
            colours,
            block: pixels.block,
            bare,
        }
    }

    pub fn paper(&self) -> Rgba {
        self.bare[0]
    }

    fn is_bare(&self, pixel: Rgba) -> bool {
        pixel[3] == 0 || self.bare.contains(&pixel)
    }

    /// The colours that are not bare and each pixel's index among them, unless there are over `most`.
    pub(super) fn own_inks(&self, most: usize) -> Option<(Vec<Rgba>, Vec<u16>)> {
        let (mut colours, mut inks) = (Vec::new(), Vec::new());
        for run in self.colours.chunk_by(Rgba::eq) {
            let ink = match colours.iter().position(|&known| known == run[0]) {
                Some(ink) => ink as u16,
                None if self.is_bare(run[0]) => ValueGrid::BACKGROUND,
                None if colours.len() == most => return None,
                None => {
                    colours.push(run[0]);
                    colours.len() as u16 - 1
                }
            };
            inks.resize(inks.len() + run.len(), ink);
        }
        Some((colours, inks))
    }

    /// Whether the colour changes so often that dots stand for shades.
    pub(super) fn is_dithered(&self) -> bool {
        5 * self.colours.chunk_by(Rgba::eq).count() > self.colours.len()
    }

    /// An opaque colour that looks as `pixel` does on the paper.
    pub(super) fn on_paper(&self, pixel: Rgba) -> Rgba {
        let (paper, opacity) = (self.paper(), u32::from(pixel[3]));
        let blend = |channel: usize| {
            let [over, under] = [pixel[channel], paper[channel]].map(u32::from);
            ((over * opacity + under * (255 - opacity) + 127) / 255) as u8
        };
        [blend(0), blend(1), blend(2), u8::MAX]
    }

    pub(super) fn lay_on_paper(&mut self) {
        for at in 0..self.colours.len() {
            if self.colours[at][3] < u8::MAX {
                self.colours[at] = self.on_paper(self.colours[at]);
            }
        }
    }

    /// Drops the outer rows and columns that are bare, or nearer than `tolerance` to the paper.
    pub(super) fn crop(&mut self, tolerance: f32) {
        let paper = Shade::of(self.paper());
        let is_inked =
            |&pixel: &Rgba| !self.is_bare(pixel) && Shade::of(pixel).distance(paper) >= tolerance;
        let rows = || self.colours.chunks(self.size[0]);
        let spans = rows().enumerate().filter_map(|(row, pixels)| {
            let left = pixels.iter().position(is_inked)?;
            Some([left, row, pixels.iter().rposition(is_inked)?, row])
        });
        let whole =
            spans.reduce(|all, row| [all[0].min(row[0]), all[1], all[2].max(row[2]), row[3]]);
        if let Some([left, top, right, bottom]) = whole {
            let kept = rows().take(bottom + 1).skip(top);
            self.colours = kept.flat_map(|row| &row[left..=right]).copied().collect();
            self.size = [right + 1 - left, bottom + 1 - top];
        }
    }

    pub(super) fn resized(&self, size: [usize; 2], filter: FilterType) -> Cow<'_, [Rgba]> {
        match size == self.size {
            true => Cow::Borrowed(&self.colours),
            false => Cow::Owned(resized(&self.colours, self.size, size, filter)),
        }
    }
}

pub fn resized(pixels: &[Rgba], from: [usize; 2], to: [usize; 2], filter: FilterType) -> Vec<Rgba> {
    let [from, to] = [from, to].map(|size| size.map(|side| side as u32));
    let view = ImageBuffer::from_raw(from[0], from[1], pixels.as_flattened());
    let view = view.expect("there is a colour for each pixel");
    // Plain averaging is several times quicker, and does as well for most of the way down.
    let resized: RgbaImage = if from[0] > 4 * to[0] && from[1] > 4 * to[1] {
        let averaged = imageops::thumbnail(&view, 2 * to[0], 2 * to[1]);
        imageops::resize(&averaged, to[0], to[1], filter)
    } else {
        imageops::resize(&view, to[0], to[1], filter)
    };
    resized.as_chunks().0.to_vec()
}
