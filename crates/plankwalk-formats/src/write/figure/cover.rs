//! The figure of a cover.

use super::{Figure, Key, KeyKind, Mark, Room, SHADES, Scale, Tile, shade};
use crate::wording::{self, counted, grouped};
use crate::write::palette::{self, Rgb};
use plankwalk::{Cell, Cover, Grid, Kind, Layer, Piece, Proof, State};

const CLEAR: Tile = Tile {
    fill: palette::CLEAR,
    glyph: '·',
};
const MARKED: Tile = Tile {
    fill: palette::MARKED,
    glyph: '*',
};
const OPTIONAL: Tile = Tile {
    fill: palette::OPTIONAL,
    glyph: '?',
};
/// The most layers that the key names.
const MAX_KEYED_LAYERS: usize = 32;

impl Figure {
    pub fn of_cover(cover: &Cover, grid: Option<&Grid>, room: Room) -> Self {
        let scale = Scale::new(cover.rows() as u64, cover.cols() as u64, room);
        let mut figure = Self {
            scale,
            tiles: Vec::new(),
            marks: Vec::new(),
            title: format!(
                "Smallest cover of a {} × {} grid: {}",
                grouped(cover.rows() as u64),
                grouped(cover.cols() as u64),
                wording::pieces(cover.count(), cover.kind())
            ),
            remarks: scale.remark().into_iter().collect(),
            keys: Vec::new(),
        };
        if scale.is_detailed() {
            figure.add_cells(cover, grid);
            figure.add_pieces(cover);
            figure.add_proof(cover);
        } else {
            figure.tiles = blended_tiles(cover, scale);
            figure
                .remarks
                .push("The grid is too large to draw each piece and the proof.".to_owned());
        }
        figure.add_layer_keys(cover);
        if cover.overpaint() {
            let remark = "Layers may run under later ones; the count is the fewest for this order.";
            figure.remarks.push(remark.to_owned());
        }
        figure
    }

    fn add_cells(&mut self, cover: &Cover, grid: Option<&Grid>) {
        self.tiles = vec![CLEAR; cover.rows() * cover.cols()];
        for (index, layer) in cover.layers().iter().enumerate() {
            let fill = match layer.value() {
                Some(value) => palette::of_value(value, index).mixed(palette::WHITE, 0.35),
                None => MARKED.fill,
            };
            for piece in pieces(cover, layer) {
                for row in piece.row..piece.row + piece.height {
                    let start = self.scale.index([row, piece.col]);
                    self.tiles[start..start + piece.width as usize].fill(Tile { fill, ..MARKED });
                }
            }
        }
        if let Some(grid) = grid.filter(|grid| grid.has_optional()) {
            for (index, tile) in self.tiles.iter_mut().enumerate() {
                let cell = Cell::new((index / cover.cols()) as u64, (index % cover.cols()) as u64);
                if grid.get(cell) == Some(State::Optional) {
                    *tile = OPTIONAL;
                }
            }
            self.keys.push(Key::new(OPTIONAL, None, "optional"));
        }
        self.keys.push(Key::new(CLEAR, None, "clear"));
    }

    fn add_pieces(&mut self, cover: &Cover) {
        for (index, layer) in cover.layers().iter().enumerate() {
            // With all vertical planks on top, every crossing looks the same.
            let mut pieces: Vec<Piece> = pieces(cover, layer).collect();
            pieces.sort_by_key(|piece| piece.height > 1);
            let marks = pieces.into_iter().enumerate();
            self.marks.extend(marks.map(|(number, piece)| {
                mark(cover, layer, piece, colour(cover, index, number, piece))
            }));
        }
    }

    fn add_proof(&mut self, cover: &Cover) {
        let is_inside =
            |&[row, col]: &[u32; 2]| (row as usize) < cover.rows() && (col as usize) < cover.cols();
        let mut key = None;
        for layer in cover.layers() {
            let (places, mark, meaning): (Vec<_>, fn(_) -> _, _) = match layer.proof() {
                Proof::Cells(cells) => (
                    cells.clone(),
                    Mark::ProofCell,
                    "proof cell: no plank can cover two",
                ),
                Proof::Conflicts(conflicts) => {
                    let shared = conflicts.iter().map(|&[row, _, _, col]| [row, col]);
                    (
                        shared.collect(),
                        Mark::Conflict,
                        "proof: a plank can join this cell to only one of two neighbours",
                    )
                }
                Proof::Crossings(points) => (
                    points.clone(),
                    Mark::Crossing,
                    "proof: two cuts touch here, so only one saves a rectangle",
                ),
                _ => continue,
            };
            if !places.is_empty() {
                key = Some(Key::new(MARKED, Some(mark([0, 0])), meaning));
            }
            self.marks
                .extend(places.into_iter().filter(is_inside).map(mark));
        }
        self.keys.extend(key);
    }

    fn add_layer_keys(&mut self, cover: &Cover) {
        let swatch =
            |fill, meaning: &str| Key::of_fill(KeyKind::Colour, Tile { fill, glyph: ' ' }, meaning);
        for (index, layer) in cover.layers().iter().enumerate().take(MAX_KEYED_LAYERS) {
            if let Some(value) = layer.value() {
                let meaning = format!("{value}: {}", counted(layer.count(), "piece"));
                self.keys
                    .push(swatch(palette::of_value(value, index), &meaning));
            } else if cover.kind() != Kind::Rectangles {
                let planks = [
                    (palette::ACROSS, "horizontal"),
                    (palette::DOWN, "vertical"),
                    (palette::SINGLE, "one cell"),
                ];
                self.keys
                    .extend(planks.map(|(fill, meaning)| swatch(fill, meaning)));
            }
        }
        if cover.layers().len() > MAX_KEYED_LAYERS {
            let layers = counted(cover.layers().len() as u64, "layer");
            self.remarks.push(format!(
                "The key names the first {MAX_KEYED_LAYERS} of {layers}."
            ));
        }
    }
}

/// The layer's pieces, without any that an unchecked cover has off the grid.
fn pieces<'c>(cover: &'c Cover, layer: &'c Layer) -> impl Iterator<Item = Piece> + 'c {
    let fits = |first: u32, len: u32, side: usize| {
        len > 0
            && first
                .checked_add(len)
                .is_some_and(|end| end as usize <= side)
    };
    let pieces = layer.pieces().iter().copied();
    pieces.filter(move |piece| {
        fits(piece.row, piece.height, cover.rows()) && fits(piece.col, piece.width, cover.cols())
    })
}

fn colour(cover: &Cover, layer: usize, number: usize, piece: Piece) -> Rgb {
    match cover.layers()[layer].value() {
        Some(value) => palette::of_value(value, layer),
        None if cover.kind() == Kind::Rectangles => palette::distinct(number),
        None if piece.height > 1 => palette::DOWN,
        None if piece.width > 1 => palette::ACROSS,
        None => palette::SINGLE,
    }
}

fn mark(cover: &Cover, layer: &Layer, piece: Piece, colour: Rgb) -> Mark {
    match cover.kind() {
        Kind::Rectangles => Mark::Rectangle { piece, colour },
        _ => Mark::Plank {
            piece,
            colour,
            thickness: if layer.value().is_some() { 0.8 } else { 0.6 },
        },
    }
}

/// Tiles in the colours of the pieces over them, as strong as they are covered.
fn blended_tiles(cover: &Cover, scale: Scale) -> Vec<Tile> {
    let mut paints = vec![Paint::default(); scale.rows * scale.cols];
    let area = |index| scale.area(index, cover.rows() as u64, cover.cols() as u64);
    for (index, layer) in cover.layers().iter().enumerate() {
        let own_colour = layer.value().map(|value| palette::of_value(value, index));
        for (number, piece) in pieces(cover, layer).enumerate() {
            let colour = own_colour.unwrap_or_else(|| colour(cover, index, number, piece));
            for (row, height) in spans(piece.row, piece.height, scale.height) {
                for (col, width) in spans(piece.col, piece.width, scale.width) {
                    let tile = scale.index([row, col]);
                    paints[tile].add(colour, height * width / area(tile), cover.overpaint());
                }
            }
        }
    }
    paints.iter().map(Paint::tile).collect()
}

/// The tiles that `len` cells from `first` on reach along one axis, and the cells in each.
fn spans(first: u32, len: u32, tile_side: u64) -> impl Iterator<Item = (u32, f32)> {
    let (first, end) = (u64::from(first), u64::from(first + len));
    (first / tile_side..end.div_ceil(tile_side)).map(move |tile| {
        let cells = end.min((tile + 1) * tile_side) - first.max(tile * tile_side);
        (tile as u32, cells as f32)
    })
}

/// The colours on one tile, each weighed by the share of the tile that it covers.
#[derive(Clone, Copy, Default)]
struct Paint {
    sums: [f32; 3],
    covered: f32,
}

impl Paint {
    fn add(&mut self, colour: Rgb, share: f32, hides_earlier: bool) {
        let kept = match hides_earlier && self.covered + share > 1.0 {
            true => (1.0 - share) / self.covered,
            false => 1.0,
        };
        self.covered = self.covered * kept + share;
        for (sum, channel) in self.sums.iter_mut().zip(colour.0) {
            *sum = *sum * kept + f32::from(channel) * share;
        }
    }

    fn tile(&self) -> Tile {
        let mean = Rgb(self.sums.map(|sum| (sum / self.covered).round() as u8));
        let share = self.covered.min(1.0);
        Tile {
            fill: CLEAR.fill.mixed(mean, share),
            glyph: shade(share, &SHADES),
        }
    }
}
