//! A thin grid and its folded form.
//!
//! The folded plane has a margin of one strip on each side, for the connectors. Fold number `n`
//! lies between sections `n - 1` and `n`: at the right margin if `n` is odd, and else at the left.

use crate::cover::runs::Runs;
use crate::grid::plane::Plane;
use crate::{Cell, Control, Error, Grid, State};
use fearless_simd::dispatch;
use std::borrow::Cow;

/// A section has at least this many strips, so that its two margins cost little.
pub(super) const FEWEST_STRIPS: usize = 8;

pub(super) struct Ribbon<'a> {
    /// The grid, `turned` if need be so that it is wide.
    pub grid: Cow<'a, Grid>,
    pub turned: bool,
    sections: usize,
    /// The strips of a section, without its margins. A power of two.
    strips: usize,
}

impl<'a> Ribbon<'a> {
    pub fn new(grid: &'a Grid) -> Result<Self, Error> {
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

    /// The runs and the crossings of the folded grid.
    pub fn fold(&self, control: &Control) -> Result<([Runs; 2], Plane), Error> {
        let height = self.grid.rows();
        let mut crossings = self.plane(self.grid.marked_words(), control)?;
        let mut open = match self.grid.has_optional() {
            true => self.plane(self.grid.optional_words(), control)?,
            false => crossings.blank()?,
        };
        open.merge(&crossings, |optional, marked| optional | marked);
        let mut joins = Runs::down_columns(&open, control)?.joins;
        // No column run goes on from one section into the next.
        for words in joins.strips_mut() {
            words.iter_mut().step_by(height).for_each(|top| *top = 0);
        }
        let if_cut = |fold, row, bits: u64| if self.is_cut(fold, row) { bits } else { 0 };
        self.set_margins(&mut crossings, |fold, row, _| if_cut(fold, row, 1 << row));
        self.set_margins(&mut open, |fold, row, _| if_cut(fold, row, u64::MAX));
        // Row r's connector is in the margin's column r. It runs from that row in the section
        // before the fold to that row in the section after.
        self.set_margins(&mut joins, |_, row, after_fold| {
            (u64::MAX << row) ^ if after_fold { 0 } else { u64::MAX }
        });
        Ok((
            [Runs::along_rows(&open, control)?, Runs { joins }],
            crossings,
        ))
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

    /// The number of row runs that the folds cut.
    pub fn connectors(&self) -> usize {
        let cuts = |section| {
            (0..self.grid.rows())
                .filter(|&row| self.is_cut(section, row))
                .count()
        };
        (1..self.sections).map(cuts).sum()
    }

    /// Whether the fold before `section` cuts a run of `row`.
    fn is_cut(&self, section: usize, row: usize) -> bool {
        let word = section * self.strips;
        section > 0 && self.open(row, word - 1) >> 63 & self.open(row, word) & 1 == 1
    }

    /// The marked and the optional cells in one word of the wide grid.
    pub fn open(&self, row: usize, word: usize) -> u64 {
        self.word(self.grid.marked_words(), row, word)
            | self.word(self.grid.optional_words(), row, word)
    }

    pub fn word(&self, words: &[u64], row: usize, word: usize) -> u64 {
        let stride = self.grid.words_per_row();
        words
            .get(row * stride + word)
            .filter(|_| word < stride)
            .copied()
            .unwrap_or(0)
    }

    /// A word of the wide grid, from a folded `plane`.
    pub fn unfolded(&self, plane: &Plane, row: usize, word: usize) -> u64 {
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
