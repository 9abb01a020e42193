//! Numbers runs tile by tile, and finds the number of the run through a cell.
//!
//! Runs that are close on the grid get close numbers, which keeps the matching engine in the
//! cache, and makes a range of numbers a compact region for one thread.

use crate::Error;
use crate::grid::bits::ones;
use crate::grid::plane::{Plane, WINDOW};
use crate::runtime::memory::Buffer;
use bytemuck::{Pod, Zeroable};
use fearless_simd::{prelude::*, u32x16};
use std::ops::Range;

/// A tile's place, as (band of 64 rows, strip of 64 columns).
pub(super) type Tile = (usize, usize);

/// The tiles of a plane that hold a cell, in the order of a k-d tree: the longer side is halved,
/// and all of one half comes before the other.
pub(super) fn tile_order(plane: &Plane) -> Vec<Tile> {
    let mut order = Vec::new();
    let mut pending = vec![(0..plane.rows() / 64, 0..plane.strip_count())];
    let halves = |range: &Range<usize>| {
        let middle = range.start.midpoint(range.end);
        [middle..range.end, range.start..middle]
    };
    while let Some((bands, strips)) = pending.pop() {
        match (bands.len(), strips.len()) {
            (1, 1) => order.push((bands.start, strips.start)),
            (height, width) if height >= width => {
                pending.extend(halves(&bands).map(|half| (half, strips.clone())))
            }
            _ => pending.extend(halves(&strips).map(|half| (bands.clone(), half))),
        }
    }
    order.retain(|&(band, strip)| plane.tile(strip, band) != [0; 64]);
    order
}

/// What numbers the runs in one word of a plane.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub(super) struct Word {
    /// The first crossing of each run that starts here.
    firsts: u64,
    /// The number of the first run that starts here.
    base: u32,
    /// The number of the last run that starts further left.
    carried: u32,
}

impl Word {
    /// The number and the first bit of each run that starts here.
    #[inline(always)]
    pub fn starts(self) -> impl Iterator<Item = (usize, usize)> {
        (self.base as usize..).zip(ones(self.firsts))
    }

    /// The number of the run through the crossing at `bit`.
    #[inline(always)]
    pub fn run_at(self, bit: usize) -> u32 {
        let started = (self.firsts << (63 - bit)).count_ones();
        std::hint::select_unpredictable(
            started == 0,
            self.carried,
            (self.base + started).wrapping_sub(1),
        )
    }

    /// The bits of this word whose crossings belong to the same run as that at `bit`.
    #[inline(always)]
    pub fn bits_of_run_at(self, bit: usize) -> u64 {
        let up_to_bit = u64::MAX >> (63 - bit);
        let start = (self.firsts & up_to_bit | 1).ilog2();
        u64::MAX << start & below_lowest(self.firsts & !up_to_bit)
    }
}

/// [`Word::run_at`] for a window of words at once.
#[inline(always)]
pub(super) fn runs_at<S: Simd>(simd: S, words: &[Word], bit: usize) -> u32x16<S> {
    // A word is four `u32`s, so two rounds of unzipping gather each field of all sixteen.
    let fields: &[u32] = bytemuck::cast_slice(&words[..WINDOW]);
    let load = |quarter: usize| &fields[quarter * 16..][..16];
    let (even_a, odd_a) =
        u32x16::from_slice(simd, load(0)).deinterleave(u32x16::from_slice(simd, load(1)));
    let (even_b, odd_b) =
        u32x16::from_slice(simd, load(2)).deinterleave(u32x16::from_slice(simd, load(3)));
    let ((first_half, base), (second_half, carried)) =
        (even_a.deinterleave(even_b), odd_a.deinterleave(odd_b));
    let up_to_bit: [u32; 2] = bytemuck::cast(u64::MAX >> (63 - bit));
    let started =
        (first_half & up_to_bit[0]).count_ones() + (second_half & up_to_bit[1]).count_ones();
    started.simd_eq(0).select(carried, base + started - 1)
}

/// The bits below the lowest set one; all of them if none is set.
#[inline(always)]
fn below_lowest(word: u64) -> u64 {
    !word & word.wrapping_sub(1)
}

/// Numbers the runs that lie along the rows of a plane and have a crossing.
pub(super) struct Numbering {
    rows: usize,
    words: Buffer<Word>,
    pub tiles: Vec<Tile>,
    count: usize,
}

impl Numbering {
    /// `tiles` must hold every crossing, and list those of a band from left to right.
    #[inline(always)]
    pub fn new(firsts: Plane, tiles: Vec<Tile>) -> Result<Self, Error> {
        let rows = firsts.rows();
        let mut words: Buffer<Word> = Buffer::zeroed(firsts.words().len() + WINDOW)?;
        let mut latest: Buffer<u32> = Buffer::zeroed(rows)?;
        let mut count = 0;
        for &(band, strip) in &tiles {
            let tile = words[strip * rows + band * 64..][..64].iter_mut();
            for ((word, &firsts), latest) in tile
                .zip(firsts.tile(strip, band))
                .zip(&mut latest[band * 64..])
            {
                *word = Word {
                    firsts,
                    base: count,
                    carried: *latest,
                };
                count += firsts.count_ones();
                *latest = word.run_at(63);
            }
        }
        Ok(Self {
            rows,
            words,
            tiles,
            count: count as usize,
        })
    }

    pub fn len(&self) -> usize {
        self.count
    }

    #[inline(always)]
    pub fn words(&self) -> &[Word] {
        &self.words
    }

    /// The words in a strip.
    pub fn rows(&self) -> usize {
        self.rows
    }

    /// The 64 words of a tile.
    #[inline(always)]
    pub fn tile(&self, strip: usize, band: usize) -> &[Word] {
        &self.words[strip * self.rows + band * 64..][..64]
    }
}
