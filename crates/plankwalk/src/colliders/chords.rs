//! Of all the largest sets of chords that do not touch, the one with the most horizontal chords.
//!
//! `cover::rectangles` defines reflex corners and chords, and its proof is a maximum matching of
//! the chords that touch. König's construction turns that into a largest independent set: search
//! along alternating paths from the unmatched vertical chords, and drop each horizontal chord that
//! is reached. Those are the horizontal chords that no largest set holds, so the result does not
//! depend on the matching. O(cells).

use super::zones::{EMPTY, Zones};
use crate::runtime::memory;
use crate::{Control, Error};

/// Which of the four unit lines at a point part two cells of one zone.
#[derive(Clone, Copy)]
struct Inside {
    up: bool,
    right: bool,
    down: bool,
    left: bool,
}

impl Inside {
    #[inline(always)]
    fn at(zones: &Zones, row: usize, col: usize) -> Self {
        let [top_left, top_right, bottom_right, bottom_left] = zones.around(row, col);
        let joined = |one, other| (one == other) & (one != EMPTY);
        Self {
            up: joined(top_left, top_right),
            right: joined(top_right, bottom_right),
            down: joined(bottom_right, bottom_left),
            left: joined(bottom_left, top_left),
        }
    }

    #[inline(always)]
    fn is_reflex(self) -> bool {
        (self.up != self.down) & (self.left != self.right)
    }

    #[inline(always)]
    fn is_interior(self) -> bool {
        self.up & self.down & self.left & self.right
    }
}

/// A vertical grid line through a zone, from edge to edge, with a reflex corner at an end or both.
#[derive(Clone, Copy)]
pub(super) struct Plumb {
    pub col: usize,
    pub top: usize,
    pub bottom: usize,
    pub has_top_corner: bool,
    pub has_bottom_corner: bool,
}

impl Plumb {
    fn is_chord(&self) -> bool {
        self.has_top_corner && self.has_bottom_corner
    }
}

/// The horizontal chords to cut along, and the lines on which vertical cuts may lie.
pub(super) struct Chosen {
    pub plumbs: Vec<Plumb>,
    cols: usize,
    /// For each point but those on the right and bottom edges, the horizontal chord through it.
    /// They are numbered from 1, and 0 is none.
    chord_at: Vec<u32>,
    is_kept: Vec<bool>,
}

impl Chosen {
    /// `matching` has a point where each matched pair of chords touch.
    pub fn new<'a>(
        zones: &Zones,
        matching: impl Iterator<Item = &'a [u32; 2]>,
        control: &Control,
    ) -> Result<Self, Error> {
        let mut chosen = Self::all(zones, control)?;
        let mut matched_at = memory::filled(chosen.is_kept.len(), usize::MAX)?;
        for &[row, col] in matching {
            matched_at[chosen.chord(row as usize, col as usize)] = col as usize;
        }

        let mut mates = memory::filled(chosen.is_kept.len(), None)?;
        let mut reached = Vec::new();
        for plumb in chosen.plumbs.iter().filter(|plumb| plumb.is_chord()) {
            let mut touched = (plumb.top..=plumb.bottom).map(|row| chosen.chord(row, plumb.col));
            match touched.find(|&chord| matched_at[chord] == plumb.col) {
                Some(chord) => mates[chord] = Some(plumb),
                None => memory::push(&mut reached, plumb)?,
            }
        }
        while let Some(plumb) = reached.pop() {
            for row in plumb.top..=plumb.bottom {
                let chord = chosen.chord(row, plumb.col);
                if let Some(mate) = mates[chord].take() {
                    chosen.is_kept[chord] = false;
                    memory::push(&mut reached, mate)?;
                }
            }
        }
        Ok(chosen)
    }

    /// Every horizontal chord, and every plumb line.
    fn all(zones: &Zones, control: &Control) -> Result<Self, Error> {
        let (rows, cols) = (zones.grid.rows(), zones.grid.cols());
        let mut chosen = Self {
            plumbs: Vec::new(),
            cols,
            chord_at: memory::zeroed(rows * cols)?,
            is_kept: vec![false],
        };
        let inside = |row, col| Inside::at(zones, row, col);
        // For each column, the row at which the line through it began, and whether at a corner.
        let mut tops = memory::filled(cols, None)?;
        for row in 0..=rows {
            zones.report(row, control)?;
            let mut left_end = None;
            for (col, top) in tops.iter_mut().enumerate().skip(1) {
                let point = inside(row, col);
                if point.is_interior() {
                    continue;
                }
                let is_reflex = point.is_reflex();
                if let Some(left) = left_end.take().filter(|_| is_reflex) {
                    let chord = chosen.is_kept.len() as u32;
                    chosen.chord_at[row * cols..][left..=col].fill(chord);
                    memory::push(&mut chosen.is_kept, true)?;
                }
                if let Some((top, has_top_corner)) = *top
                    && (has_top_corner || is_reflex)
                {
                    let plumb = Plumb {
                        col,
                        top,
                        bottom: row,
                        has_top_corner,
                        has_bottom_corner: is_reflex,
                    };
                    memory::push(&mut chosen.plumbs, plumb)?;
                }
                left_end = (is_reflex && point.right).then_some(col);
                *top = point.down.then_some((row, is_reflex));
            }
        }
        Ok(chosen)
    }

    fn chord(&self, row: usize, col: usize) -> usize {
        self.chord_at[row * self.cols + col] as usize
    }

    /// Whether a chosen horizontal chord has this point, if only as an end.
    pub fn holds(&self, row: usize, col: usize) -> bool {
        self.is_kept[self.chord(row, col)]
    }
}
