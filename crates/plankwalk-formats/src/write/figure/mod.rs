//! What a picture shows and where, worked out once for the terminal, SVG, PNG and HTML.
//!
//! A figure is a grid of tiles with marks on it. A tile is one cell if there is room, and else a
//! block of cells. Places are in tiles, from the top left corner.

mod cover;
mod paths;
mod shapes;

pub(super) use shapes::{MARGIN, Point, Shape};

use super::Format;
use super::palette::Rgb;
use crate::wording::grouped;
use plankwalk::{Cell, Piece};

pub(super) struct Figure {
    pub scale: Scale,
    /// Row by row.
    pub tiles: Vec<Tile>,
    /// From the bottom up.
    pub marks: Vec<Mark>,
    pub title: String,
    /// Sentences on what the picture leaves out.
    pub remarks: Vec<String>,
    pub keys: Vec<Key>,
}

#[derive(Clone, Copy)]
pub(super) struct Tile {
    pub fill: Rgb,
    /// What stands for the fill in a terminal.
    pub glyph: char,
}

/// The glyphs of tiles that differ only by degree, from least to most.
pub(super) const SHADES: [char; 4] = ['░', '▒', '▓', '█'];

/// A tile, as `[row, col]`.
pub(super) type Place = [u32; 2];

#[derive(Clone)]
pub(super) enum Mark {
    /// `thickness` is a share of the cell.
    Plank {
        piece: Piece,
        colour: Rgb,
        thickness: f32,
    },
    Rectangle {
        piece: Piece,
        colour: Rgb,
    },
    ProofCell(Place),
    /// The cell in which two links of a proof conflict.
    Conflict(Place),
    /// The top left corner of a cell, where two chords of a proof touch.
    Crossing(Place),
    Route {
        places: Vec<Place>,
        colour: Rgb,
    },
    Attacked(Place),
    Knight(Place),
    Start(Place),
    Target(Place),
}

/// One line of the picture's key: a sample tile, perhaps with a mark, and its meaning.
pub(super) struct Key {
    pub tile: Tile,
    pub mark: Option<Mark>,
    pub meaning: String,
    pub kind: KeyKind,
}

/// What a key explains, so that a drawing that lacks it can leave the key out.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum KeyKind {
    Symbol,
    Colour,
    Share,
}

impl Key {
    fn new(tile: Tile, mark: Option<Mark>, meaning: impl Into<String>) -> Self {
        Self {
            tile,
            mark,
            meaning: meaning.into(),
            kind: KeyKind::Symbol,
        }
    }

    fn of_fill(kind: KeyKind, tile: Tile, meaning: impl Into<String>) -> Self {
        Self {
            kind,
            ..Self::new(tile, None, meaning)
        }
    }
}

/// The most tiles that a medium can hold.
#[derive(Clone, Copy)]
pub(super) struct Room {
    pub rows: u64,
    pub cols: u64,
    /// The columns that a picture may take once it is scaled down.
    pub scaled_cols: u64,
}

impl Room {
    pub fn of(format: Format) -> Self {
        let side = match format {
            Format::Png => 2048,
            Format::Html if cfg!(feature = "images") => 1024,
            _ => 256,
        };
        Self {
            rows: side,
            cols: side,
            scaled_cols: side,
        }
    }
}

/// How cells fall into tiles.
#[derive(Clone, Copy)]
pub(super) struct Scale {
    /// The figure's size in tiles.
    pub rows: usize,
    pub cols: usize,
    /// A tile's size in cells.
    height: u64,
    width: u64,
}

impl Scale {
    fn new(rows: u64, cols: u64, room: Room) -> Self {
        /// A long thin grid is stretched rather than drawn thinner than this.
        const LEAST_TILES: u64 = 8;
        let (rows, cols) = (rows.max(1), cols.max(1));
        let side = match rows <= room.rows && cols <= room.cols {
            true => 1,
            false => rows
                .div_ceil(room.rows)
                .max(cols.div_ceil(room.scaled_cols)),
        };
        let [height, width] = [rows, cols].map(|cells| side.min(cells.div_ceil(LEAST_TILES)));
        Self {
            rows: rows.div_ceil(height) as usize,
            cols: cols.div_ceil(width) as usize,
            height,
            width,
        }
    }

    pub fn is_whole(&self) -> bool {
        (self.height, self.width) == (1, 1)
    }

    fn place(&self, cell: Cell) -> Place {
        [
            (cell.row / self.height) as u32,
            (cell.col / self.width) as u32,
        ]
    }

    pub fn index(&self, [row, col]: Place) -> usize {
        row as usize * self.cols + col as usize
    }

    /// The number of cells in a tile of a grid that ends before `rows` and `cols`.
    fn area(&self, index: usize, rows: u64, cols: u64) -> f32 {
        let (top, left) = (
            (index / self.cols) as u64 * self.height,
            (index % self.cols) as u64 * self.width,
        );
        self.height.min(rows - top) as f32 * self.width.min(cols - left) as f32
    }

    fn remark(&self) -> Option<String> {
        let (height, width) = (grouped(self.height), grouped(self.width));
        (!self.is_whole())
            .then(|| format!("Scaled down: one square stands for {height} × {width} cells."))
    }

    /// A tile's side in a picture.
    pub fn pixels(&self) -> u32 {
        let side = self.rows.max(self.cols) as u32;
        let least = if self.is_detailed() { 7 } else { 1 };
        (1200 / side).clamp(least, 56)
    }

    /// Whether each cell is large enough to hold a mark.
    pub fn is_detailed(&self) -> bool {
        self.is_whole() && self.rows.max(self.cols) <= 400
    }
}

/// The glyph for a `share` from 0 to 1; any share above 0 shows.
fn shade(share: f32, shades: &[char]) -> char {
    match (share * shades.len() as f32).ceil() as usize {
        0 => '·',
        level => shades[level.min(shades.len()) - 1],
    }
}
