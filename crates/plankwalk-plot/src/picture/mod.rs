//! Gives each cell of the paper an ink, or leaves it bare.
//!
//! A picture is one of three sorts. A *sprite* has few colours, and each pixel is meant as it is.
//! A *graphic*, such as a logo or a scanned drawing, has a few main colours and blends of them at
//! its edges. Anything else is a photograph.

mod flat;
mod lines;
mod pens;
mod pixels;
mod scan;
mod shade;
mod survey;

pub use pixels::{Picture, WHITE, pixels_of};

use crate::paper::Layout;
use crate::{PLOT, Request, Tone, cells};
use image::imageops::FilterType;
use plankwalk::pen::MAX_CELLS;
use plankwalk::{Control, Error, ValueGrid};
use plankwalk_formats::colour::{self, Rgba};
use plankwalk_words::{Diagnostic, note};
use shade::Shade;
use survey::{ALIKE, Swatch};

const BLACK: Rgba = [0, 0, 0, u8::MAX];
/// A picture with more colours is no sprite, unless the user has a pen for each.
pub const SPRITE_COLOURS: usize = 16;
const USUAL_PENS: usize = 4;
/// An ink this near a main colour can stand in for it.
const NEAR_ENOUGH: f32 = 0.25;
/// In a drawing of fewer cells a side, strokes are seen as stripes and not as shades.
const ROOM_TO_SHADE: usize = 48;

#[derive(Clone, Copy, PartialEq)]
enum Sort {
    Sprite,
    Graphic,
    Photograph,
}

/// What a picture is made of.
struct Survey {
    sort: Sort,
    /// Of a graphic, only its main colours.
    swatches: Vec<Swatch>,
    is_grey: bool,
}

impl Picture {
    /// The grid of pens, and its size on the paper.
    pub fn inked(
        mut self,
        request: &Request,
        remarks: &mut Vec<Diagnostic>,
        control: &Control,
    ) -> Result<(ValueGrid, Layout), Diagnostic> {
        let (palette, asked) = request.inks()?;
        let most_colours = asked.unwrap_or(0).max(SPRITE_COLOURS);
        let is_sprite = self.own_inks(most_colours).is_some();
        let mut tone = request.tone.unwrap_or(Tone::Auto);
        if !is_sprite {
            self.lay_on_paper();
        }
        let is_scan = !is_sprite && tone != Tone::Lines && self.whiten_scan();
        remarks.extend(is_scan.then(|| note!(PLOT, "scan")));
        if request.crop {
            self.crop(if is_sprite { 0.0 } else { ALIKE });
        }
        let layout = Layout::new(request, self.size.map(|side| side.div_ceil(self.block)))?;
        let mut size = match is_sprite {
            true => layout.cells_for_blocks()?,
            false => layout.cells()?,
        };
        if tone == Tone::Auto && is_sprite && 2 * size[0] <= self.size[0] && self.is_dithered() {
            tone = Tone::Lines;
        }
        let keeps_colours = is_sprite && palette.is_empty() && tone != Tone::Lines;
        if keeps_colours && let Some((pens, cells)) = self.own_inks(asked.unwrap_or(most_colours)) {
            let cells = cells::resampled(cells, self.size, size);
            return Ok((grid(cells, size, &pens)?, layout));
        }

        self.lay_on_paper();
        let survey = self.survey(is_sprite, is_scan);
        let inks_for = |may_mix: bool| match palette.is_empty() {
            true => self.with_bare(&self.pens(&survey, asked, may_mix)),
            false => self.with_bare(&palette),
        };
        let flat_inks = match (tone, survey.sort) {
            (Tone::Lines, _) | (Tone::Auto, Sort::Photograph) => None,
            (Tone::Flat, _) => Some(inks_for(false)),
            _ => Some(inks_for(false)).filter(|inks| self.suits_flat(&survey, inks, size)),
        };
        let (labels, inks) = if let Some(inks) = flat_inks {
            (self.flat(&survey, &shades(&inks), size), inks)
        } else {
            size = layout.cells()?;
            let filter = match is_sprite && size[0] > self.size[0] {
                true => FilterType::Nearest,
                false => FilterType::Lanczos3,
            };
            let (cells, inks) = (self.resized(size, filter), inks_for(true));
            (lines::shaded(&cells, size, &shades(&inks), control)?, inks)
        };
        let (bare, pens) = inks.split_at(self.bare.len());
        if asked.is_none() && !is_sprite {
            remarks.push(match survey.is_grey {
                true => note!(PLOT, "grey-pen"),
                false => note!(PLOT, "chosen-pens", count = pens.len()),
            });
        }
        let bare = bare.len() as u16;
        let pen = |label: u16| label.checked_sub(bare).unwrap_or(ValueGrid::BACKGROUND);
        let cells = labels.into_iter().map(pen).collect();
        Ok((grid(cells, size, pens)?, layout))
    }

    fn survey(&self, is_sprite: bool, is_scan: bool) -> Survey {
        let bins = survey::bins(&self.colours, self.size[0]);
        let swatches = survey::gathered(&bins, ALIKE);
        let coloured = swatches.iter().filter(|it| it.shade.chroma() > 0.04);
        let is_grey = coloured.map(|it| it.share).sum::<f32>() <= 0.01 * (1.0 - swatches[0].share);
        let paper = Shade::of(self.paper());
        let (sort, swatches) = match survey::main_colours(&swatches, paper, is_scan) {
            _ if is_sprite => (Sort::Sprite, bins),
            Some(main) => (Sort::Graphic, main),
            None => (Sort::Photograph, survey::gathered(&bins, ALIKE / 2.0)),
        };
        Survey {
            sort,
            swatches,
            is_grey,
        }
    }

    /// The inks for a user who names none, but may have `asked` for a number of them.
    fn pens(&self, survey: &Survey, asked: Option<usize>, may_mix: bool) -> Vec<Rgba> {
        let count = asked.unwrap_or(match survey.sort {
            Sort::Sprite => SPRITE_COLOURS,
            _ if survey.is_grey => 1,
            _ => USUAL_PENS,
        });
        match (count, survey.is_grey) {
            (1, true) if Shade::of(self.paper()).luma() < 0.5 => vec![WHITE],
            (1, true) => vec![BLACK],
            _ => pens::chosen(&survey.swatches, &shades(&self.bare), count, may_mix),
        }
    }

    /// The bare colours, and then the other `inks` as they look on the paper. So the paper wins ties.
    fn with_bare(&self, inks: &[Rgba]) -> Vec<Rgba> {
        let mut all = self.bare.clone();
        for ink in inks.iter().map(|&ink| self.on_paper(ink)) {
            all.extend((!all.contains(&ink)).then_some(ink));
        }
        all
    }

    /// Whether the `inks` can give the main colours, or else shading would spoil a sprite.
    fn suits_flat(&self, survey: &Survey, inks: &[Rgba], size: [usize; 2]) -> bool {
        let is_sprite = survey.sort == Sort::Sprite;
        let is_pixel_for_pixel = size == self.size && inks.len() > self.bare.len() + 1;
        if is_sprite && (is_pixel_for_pixel || size[0].max(size[1]) < ROOM_TO_SHADE) {
            return true;
        }
        let areas = (survey.swatches.iter()).filter(|it| is_sprite || it.is_solid());
        let (inks, mut inked, mut missed) = (shades(inks), 0.0, 0.0);
        for area in areas {
            let ink = area.shade.nearest(&inks);
            // A pale area that is left bare is lost, while one in another ink is only changed.
            let (is_bare, distance) = (ink < self.bare.len(), area.shade.distance(inks[ink]));
            if distance > if is_bare { ALIKE } else { NEAR_ENOUGH } {
                missed += area.share;
            } else if !is_bare {
                inked += area.share;
            }
        }
        missed <= 0.05 * inked
    }

    /// The index of each cell's nearest ink.
    fn flat(&self, survey: &Survey, inks: &[Shade], size: [usize; 2]) -> Vec<u16> {
        let nearest = |pixels: &[Rgba]| flat::labelled(pixels, |shade| shade.nearest(inks));
        match survey.sort {
            Sort::Sprite => cells::resampled(nearest(&self.colours), self.size, size),
            Sort::Graphic => self.flat_graphic(&survey.swatches, inks, size),
            Sort::Photograph => nearest(&self.resized(size, FilterType::Triangle)),
        }
    }

    fn flat_graphic(&self, main: &[Swatch], inks: &[Shade], size: [usize; 2]) -> Vec<u16> {
        let first_pen = self.bare.len().min(inks.len() - 1);
        let (mut figure, mut ink_of) = (vec![Swatch::default()], vec![0]);
        figure[0].shade = inks[0];
        for swatch in main {
            // A thin line takes a pen however pale it is.
            let skipped = if swatch.is_solid() { 0 } else { first_pen };
            if swatch.shade.distance(inks[0]) > ALIKE / 2.0 {
                figure.push(*swatch);
                ink_of.push((skipped + swatch.shade.nearest(&inks[skipped..])) as u16);
            }
        }
        // Edges are smooth only if each cell has a few pixels to vote.
        let votes = (MAX_CELLS as usize / (size[0] * size[1])).isqrt().min(3);
        let fine = if self.size[0] < votes * size[0] {
            size.map(|cells| votes * cells)
        } else {
            self.size
        };
        let pixels = self.resized(fine, FilterType::CatmullRom);
        let reach = fine[0].div_ceil(self.size[0]);
        let labels = flat::without_blends(&pixels, fine[0], &figure, reach);
        let inked = labels.into_iter().map(|label| ink_of[usize::from(label)]);
        cells::resampled(inked.collect(), fine, size)
    }
}

fn shades(inks: &[Rgba]) -> Vec<Shade> {
    inks.iter().copied().map(Shade::of).collect()
}

fn grid(cells: Vec<u16>, [cols, rows]: [usize; 2], inks: &[Rgba]) -> Result<ValueGrid, Error> {
    let names = inks.iter().copied().map(colour::name).collect();
    ValueGrid::new(rows, cols, names, cells)
}
