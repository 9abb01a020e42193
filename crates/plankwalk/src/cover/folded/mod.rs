//! The fewest planks on a long, thin grid, which would leave most of each 64 × 64 tile empty.
//!
//! The grid is laid with its long side along the rows and folded like a ribbon: *sections* are
//! stacked, every other one mirrored. A row run that a fold cuts gets a *wire*, a column run in
//! the margin that crosses just its two ends. Splitting a vertex in this way adds exactly 1 to
//! both the matching and the cover, so the answer is the folded one less the wires.

mod unfold;

use super::runs::Runs;
use super::segments;
use crate::grid::plane::Plane;
use crate::{Cell, Control, Error, Grid, Piece, Proof, State};
use fearless_simd::dispatch;
use std::borrow::Cow;

const MOST_ROWS: usize = 32;
/// A section has at least this many strips, so that its two margins cost little.
const FEWEST_STRIPS: usize = 8;

pub(super) fn is_thin(grid: &Grid) -> bool {
    grid.rows().min(grid.cols()) <= MOST_ROWS && grid.rows().max(grid.cols()) > FEWEST_STRIPS * 64
}

pub(super) fn count(grid: &Grid, control: &Control) -> Result<u64, Error> {
    let ribbon = Ribbon::new(grid)?;
    let (runs, crossings) = ribbon.fold(control)?;
    let wires = (1..ribbon.sections)
        .flat_map(|section| (0..ribbon.grid.rows()).map(move |row| (section, row)));
    let wires = wires
        .filter(|&(section, row)| ribbon.is_cut(section, row))
        .count();
    Ok(segments::count(&runs, crossings, control)? - wires as u64)
}

pub(super) fn solve(grid: &Grid, control: &Control) -> Result<(Vec<Piece>, Proof), Error> {
    let ribbon = Ribbon::new(grid)?;
    let (runs, crossings) = ribbon.fold(control)?;
    let solved = segments::solve(&runs, crossings, control)?;
    unfold::solution(&ribbon, solved, control)
}

struct Ribbon<'a> {
    /// The grid, `turned` if need be so that it is wide.
    grid: Cow<'a, Grid>,
    turned: bool,
    sections: usize,
    /// The strips of a section, without its margins. A power of two.
    strips: usize,
}

impl<'a> Ribbon<'a> {
    fn new(grid: &'a Grid) -> Result<Self, Error> {
        let turned = grid.rows() > grid.cols();
        let across = |row: usize, col: usize| {
            grid.get(Cell::new(col as u64, row as u64))
                .unwrap_or(State::Clear)
        };
        let grid = if turned {
            Cow::Owned(Grid::filled(grid.cols(), grid.rows(), across)?)
        } else {
            Cow::Borrowed(grid)
        };
        let strips = ((grid.rows() * grid.cols()).isqrt() / 64)
            .max(FEWEST_STRIPS)
            .next_power_of_two();
        Ok(Self {
            sections: grid.words_per_row().div_ceil(strips),
            strips,
            grid,
            turned,
        })
    }

    fn fold(&self, control: &Control) -> Result<([Runs; 2], Plane), Error> {
        let height = self.grid.rows();
        let mut crossings = self.plane(self.grid.marked_words(), control)?;
        let mut open = match self.grid.has_optional() {
            true => self.plane(self.grid.optional_words(), control)?,
            false => crossings.blank()?,
        };
        open.merge(&crossings, |optional, marked| optional | marked);
        let mut joins = Runs::of(&open, control)?.joins;
        for words in joins.strips_mut() {
            words.iter_mut().step_by(height).for_each(|top| *top = 0);
        }
        let if_cut = |fold, row, bits: u64| if self.is_cut(fold, row) { bits } else { 0 };
        self.set_margins(&mut crossings, |fold, row, _| if_cut(fold, row, 1 << row));
        self.set_margins(&mut open, |fold, row, _| if_cut(fold, row, u64::MAX));
        // Row r's wire is in the margin's column r, from that row before the fold to that row after.
        self.set_margins(&mut joins, |_, row, after_fold| {
            (u64::MAX << row) ^ if after_fold { 0 } else { u64::MAX }
        });
        Ok(([Runs::across(&open, control)?, Runs { joins }], crossings))
    }

    /// Some of the wide grid's `words`, folded, with empty margins.
    fn plane(&self, words: &[u64], control: &Control) -> Result<Plane, Error> {
        let height = self.grid.rows();
        let mut plane = Plane::new(self.sections * height, (self.strips + 2) * 64)?;
        let mut strips: Vec<&mut [u64]> = plane.strips_mut().skip(1).take(self.strips).collect();
        let mut line = vec![0; self.strips];
        dispatch!(control.simd(), _simd => for section in 0..self.sections {
            for (row, words) in words.chunks_exact(self.grid.words_per_row()).enumerate() {
                let words = &words[section * self.strips..];
                let length = words.len().min(self.strips);
                line[..length].copy_from_slice(&words[..length]);
                line[length..].fill(0);
                if section % 2 == 1 {
                    line.reverse();
                    line.iter_mut().for_each(|word| *word = word.reverse_bits());
                }
                for (strip, &word) in strips.iter_mut().zip(&line) {
                    strip[section * height + row] = word;
                }
            }
        });
        Ok(plane)
    }

    /// Puts `margin(fold, row, after_fold)` beside each row at each fold.
    fn set_margins(&self, plane: &mut Plane, margin: impl Fn(usize, usize, bool) -> u64) {
        let height = self.grid.rows();
        for (side, words) in plane.strips_mut().step_by(self.strips + 1).enumerate() {
            for (section, words) in words
                .chunks_exact_mut(height)
                .take(self.sections)
                .enumerate()
            {
                let after_fold = section % 2 == side;
                for (row, word) in words.iter_mut().enumerate() {
                    *word = margin(section + usize::from(!after_fold), row, after_fold);
                }
            }
        }
    }

    /// Whether the fold before `section` cuts a run of `row`.
    fn is_cut(&self, section: usize, row: usize) -> bool {
        let word = section * self.strips;
        section > 0 && self.open(row, word - 1) >> 63 & self.open(row, word) & 1 == 1
    }

    fn open(&self, row: usize, word: usize) -> u64 {
        self.word(self.grid.marked_words(), row, word)
            | self.word(self.grid.optional_words(), row, word)
    }

    fn word(&self, words: &[u64], row: usize, word: usize) -> u64 {
        let stride = self.grid.words_per_row();
        words
            .get(row * stride + word)
            .filter(|_| word < stride)
            .copied()
            .unwrap_or(0)
    }

    /// A word of the wide grid, from a folded `plane`.
    fn unfolded(&self, plane: &Plane, row: usize, word: usize) -> u64 {
        let (section, strip) = (
            word >> self.strips.trailing_zeros(),
            word & (self.strips - 1),
        );
        let row = section * self.grid.rows() + row;
        match section % 2 {
            0 => plane.word(1 + strip, row),
            _ => plane.word(self.strips - strip, row).reverse_bits(),
        }
    }
}
