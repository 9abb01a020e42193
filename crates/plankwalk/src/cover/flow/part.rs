//! The tiles of a stretch of rows, on which one thread can work by itself.
//!
//! A *band* is a row of tiles. Above and below a part's own bands lies a band of *ghosts*, which
//! stand for the nearest tiles of the next part. Between steps, what they were sent is handed on.

use super::square::{SIDE, Square, on_side, to_side};
use super::{ENDS, TURNS, Words};
use crate::Error;
use crate::cover::lines::Lines;
use crate::cover::runs::{COLS, ROWS};
use crate::grid::bits::ones;
use crate::runtime::memory::{self, Buffer};
use bytemuck::{Pod, Zeroable};
use std::ops::Range;

const TILES_PER_WORD: usize = 64 / SIDE;
pub(super) const TOP: usize = 2;
pub(super) const BOTTOM: usize = 3;

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C, align(64))]
pub(super) struct Tile {
    /// As in [`Words`]. Edges that cross a border are left as they were; see [`Border::leaving`].
    pub arrows: [[Square; 2]; 3],
    /// For each layer, the nodes that the search has reached, if it has visited the tile.
    pub reached: [Square; 2],
    /// For each side, the labels of the ports that it has reached.
    pub labels: [[u32; SIDE]; 4],
    pub sinks: Square,
    _padding: Square,
}

/// What a tile's neighbours need of it. These are kept apart, so that they stay in the cache.
#[derive(Clone, Copy, Default)]
pub(super) struct Border {
    /// Where the tile is kept. Those with no node share slot 0, which is never visited.
    slot: u32,
    /// The ports by which an arrow leaves, and those by which one enters.
    pub leaving: u64,
    pub entering: u64,
    /// The ports that the search has gone on from, and those that it has yet to.
    pub reached: u64,
    pub pending: u64,
    pub is_visited: bool,
    pub is_queued: bool,
}

impl Border {
    #[inline(always)]
    pub fn reverse(&mut self, port: usize) {
        self.leaving ^= 1 << port;
        self.entering ^= 1 << port;
    }
}

/// Where a unit is.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Node {
    pub tile: u32,
    pub layer: u8,
    pub row: u8,
    pub col: u8,
}

pub(super) struct Part {
    bands: Range<usize>,
    /// The tiles in a band.
    pub across: usize,
    /// Only the first `slots` are touched, so the empty parts of a picture take no memory.
    tiles: Buffer<Tile>,
    slots: u32,
    pub borders: Vec<Border>,
    pub sink_layer: usize,
    /// The tiles that have had a sink.
    pub with_sinks: Vec<u32>,
    pub units: Vec<Node>,
}

impl Part {
    pub fn new(
        like: &Lines,
        bands: Range<usize>,
        layers: usize,
        reversed: bool,
        words: &dyn Fn(usize) -> Words,
    ) -> Result<Self, Error> {
        let (across, swap) = (like.stride * TILES_PER_WORD, usize::from(reversed));
        let tiles = (bands.len() + 2) * across;
        let mut part = Self {
            bands: bands.clone(),
            across,
            tiles: Buffer::zeroed(tiles + 1)?,
            slots: 1,
            borders: memory::filled(tiles, Border::default())?,
            sink_layer: swap * (layers - 1),
            with_sinks: Vec::new(),
            units: Vec::new(),
        };
        let mut tile = across;
        for top in bands.map(|band| band * SIDE) {
            for strip in 0..like.stride {
                let mut squares = [[[[0; SIDE]; 2]; 4]; TILES_PER_WORD];
                for row in 0..SIDE.min(like.rows - top) {
                    let words = words((top + row) * like.stride + strip);
                    for (place, squares) in squares.iter_mut().enumerate() {
                        for (pair, words) in squares.iter_mut().zip(words) {
                            pair[swap][row] = (words[0] >> (SIDE * place)) as u16;
                            pair[1 - swap][row] = (words[1] >> (SIDE * place)) as u16;
                        }
                    }
                }
                for squares in &squares {
                    part.fill(tile, squares, layers - 1 - part.sink_layer)?;
                    tile += 1;
                }
            }
        }
        Ok(part)
    }

    fn fill(&mut self, tile: usize, squares: &[[Square; 2]; 4], layer: usize) -> Result<(), Error> {
        if *squares == [[[0; SIDE]; 2]; 4] {
            return Ok(());
        }
        self.claim_slot(tile);
        let ([units, sinks], (stored, _)) = (squares[ENDS], self.tile_mut(tile));
        (stored.arrows, stored.sinks) = ([squares[ROWS], squares[COLS], squares[TURNS]], sinks);
        if sinks != [0; SIDE] {
            memory::push(&mut self.with_sinks, tile as u32)?;
        }
        if units != [0; SIDE] {
            for (row, cells) in (0..).zip(units) {
                for col in ones(cells.into()) {
                    let (tile, layer, col) = (tile as u32, layer as u8, col as u8);
                    memory::push(
                        &mut self.units,
                        Node {
                            tile,
                            layer,
                            row,
                            col,
                        },
                    )?;
                }
            }
        }
        let first_col = |cells: Square| (0..SIDE).map(|row| (cells[row] & 1) << row).sum::<u16>();
        let crossing = [
            squares[ROWS].map(first_col),
            squares[COLS].map(|cells| cells[0]),
        ];
        for (side, [back, onward]) in [0, TOP].into_iter().zip(crossing) {
            let next = self.neighbours(tile)[side];
            if back | onward != 0 {
                self.claim_slot(next);
            }
            for (tile, side, out, into) in
                [(tile, side, back, onward), (next, side ^ 1, onward, back)]
            {
                self.borders[tile].leaving |= to_side(out.into(), side);
                self.borders[tile].entering |= to_side(into.into(), side);
            }
        }
        Ok(())
    }

    fn claim_slot(&mut self, tile: usize) {
        if self.borders[tile].slot == 0 {
            self.borders[tile].slot = self.slots;
            self.slots += 1;
        }
    }

    #[inline(always)]
    pub fn tile(&self, tile: usize) -> &Tile {
        &self.tiles[self.borders[tile].slot as usize]
    }

    #[inline(always)]
    pub fn tile_mut(&mut self, tile: usize) -> (&mut Tile, &mut Border) {
        let border = &mut self.borders[tile];
        (&mut self.tiles[border.slot as usize], border)
    }

    /// The tile on each side. No edge leads from the end of one band into the next.
    #[inline(always)]
    pub fn neighbours(&self, tile: usize) -> [usize; 4] {
        [tile - 1, tile + 1, tile - self.across, tile + self.across]
    }

    /// The tiles that are not ghosts.
    #[inline(always)]
    pub fn own(&self) -> Range<usize> {
        self.across..self.borders.len() - self.across
    }

    /// Starts loading what a visit or a push will read of a `tile`.
    #[inline(always)]
    pub fn prefetch(&self, tile: usize) {
        let lines: &[[u8; 64]] = bytemuck::cast_slice(&self.tiles);
        let (slot, per_tile) = (self.borders[tile].slot as usize, size_of::<Tile>() / 64);
        (0..per_tile).for_each(|line| memory::prefetch(lines, slot * per_tile + line));
        for next in [tile.wrapping_sub(self.across), tile + self.across] {
            memory::prefetch(&self.borders, next);
        }
    }

    pub fn reached(&self, tile: usize, layer: usize) -> Square {
        match self.borders[tile].is_visited {
            true => self.tile(tile).reached[layer],
            false => [0; SIDE],
        }
    }

    /// One of [`Tile::arrows`], with the edges that cross its border as they are now.
    pub fn arrows(&self, tile: usize, pair: usize, which: usize) -> Square {
        let mut cells = self.tile(tile).arrows[pair][which];
        let ports = [self.borders[tile].leaving, self.borders[tile].entering][which];
        match pair {
            ROWS => {
                (0..SIDE).for_each(|row| cells[row] = cells[row] & !1 | (ports >> row & 1) as u16)
            }
            COLS => cells[0] = on_side(ports, TOP) as u16,
            _ => {}
        }
        cells
    }
}

/// Where two parts meet, seen from one: the first of its ghosts on that `side`, and the first of the
/// other part's tiles for which they stand.
pub(super) struct Seam {
    pub side: usize,
    pub ghost: usize,
    pub real: usize,
    pub parts: [usize; 2],
}

/// Calls `visit(seam, part, other part)` on each seam, from both sides.
pub(super) fn for_each_seam(
    parts: &mut [Part],
    mut visit: impl FnMut(&Seam, &mut Part, &mut Part),
) {
    for lower in 1..parts.len() {
        let ([.., above], [below, ..]) = parts.split_at_mut(lower) else {
            unreachable!("a part lies on each side");
        };
        let (end, across) = (above.own().end, above.across);
        let down = Seam {
            side: BOTTOM,
            ghost: end,
            real: across,
            parts: [lower - 1, lower],
        };
        visit(&down, above, below);
        let up = Seam {
            side: TOP,
            ghost: 0,
            real: end - across,
            parts: [lower, lower - 1],
        };
        visit(&up, below, above);
    }
}

/// Tells each part of the edges below it, which are kept in the next.
pub(super) fn join_borders(parts: &mut [Part]) {
    for_each_seam(parts, |seam, part, other| {
        for col in 0..part.across {
            let (ghost, real) = (part.borders[seam.ghost + col], seam.real + col);
            if seam.side == TOP && ghost.slot != 0 {
                other.claim_slot(real);
                other.claim_slot(real + other.across);
                other.borders[real].leaving |= ghost.leaving;
                other.borders[real].entering |= ghost.entering;
            }
        }
    });
}

/// The lines that have this `square(part, tile)` for each tile.
pub(super) fn gather(
    parts: &[Part],
    size: (usize, usize),
    square: &dyn Fn(&Part, usize) -> Square,
) -> Result<Lines, Error> {
    let mut lines = Lines::new(size)?;
    for part in parts {
        for (band, first) in part.bands.clone().zip(part.own().step_by(part.across)) {
            for place in 0..part.across {
                let (strip, shift) = (place / TILES_PER_WORD, place % TILES_PER_WORD * SIDE);
                for (row, cells) in (band * SIDE..size.0).zip(square(part, first + place)) {
                    lines.row_mut(row)[strip] |= u64::from(cells) << shift;
                }
            }
        }
    }
    Ok(lines)
}
