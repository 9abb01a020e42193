//! Transposes a square of vector lanes, a tile of 64 × 64 bits, and a band of tiles.
//!
//! A pass over a large plane is bound by memory. So work along rows takes one band into the cache,
//! treats it as a strip of the transposed plane, and writes the results back.
//!
//! A tile is transposed by swapping ever smaller blocks, as in Warren's *Hacker's Delight*,
//! "Transposing a bit matrix".

use crate::Control;
use crate::runtime::memory;
use fearless_simd::{dispatch, prelude::*, u64x8};

/// A band's tiles lie far apart, so each is prefetched this many tiles ahead.
const TILES_AHEAD: usize = 4;

/// The tiles of one band, from left to right.
#[derive(Default)]
pub(crate) struct Band<'a> {
    pub tiles: Vec<&'a mut [u64]>,
}

impl Band<'_> {
    /// Fills `strip`, which holds zeroes.
    pub fn read(&self, strip: &mut [u64], control: &Control) {
        let tiles: Vec<&[u64]> = self.tiles.iter().map(|tile| &**tile).collect();
        read(&tiles, strip, control);
    }

    /// Makes the band hold `strip`. If it is known to be `blank`, empty tiles are not touched.
    pub fn write(&mut self, strip: &[u64], blank: bool, control: &Control) {
        dispatch!(control.simd(), simd => for (index, source) in strip.chunks_exact(64).enumerate() {
            if !is_empty(simd, source) {
                if let Some(later) = self.tiles.get(index + TILES_AHEAD) {
                    prefetch_tile(later);
                }
                transpose_tile(simd, source, self.tiles[index]);
            } else if !blank {
                self.tiles[index].fill(0);
            }
        });
    }
}

/// Fills `strip`, which holds zeroes, from a band's `tiles`.
pub(super) fn read(tiles: &[&[u64]], strip: &mut [u64], control: &Control) {
    dispatch!(control.simd(), simd => for (index, target) in strip.chunks_exact_mut(64).enumerate() {
        if let Some(later) = tiles.get(index + TILES_AHEAD) {
            prefetch_tile(later);
        }
        if !is_empty(simd, tiles[index]) {
            transpose_tile(simd, tiles[index], target);
        }
    });
}

#[inline(always)]
pub(super) fn prefetch_tile(tile: &[u64]) {
    for line in 0..8 {
        memory::prefetch(tile, line * 8);
    }
}

#[inline(always)]
fn is_empty(simd: impl Simd, tile: &[u64]) -> bool {
    let mut any = u64x8::splat(simd, 0);
    for words in tile[..64].chunks_exact(8) {
        any |= u64x8::from_slice(simd, words);
    }
    any.simd_eq(0).all_true()
}

/// Transposes the square in the first `lanes` of `rows`, which are vectors of that many lanes.
///
/// `interleave` deals the lanes of two vectors in turn into two others. Doing that to the upper
/// and the lower half of the square is a perfect shuffle, which moves one bit of each entry's row
/// number into its column number.
#[inline(always)]
pub(crate) fn transpose_lanes<V: Copy, const N: usize>(
    mut rows: [V; N],
    lanes: usize,
    interleave: impl Fn(V, V) -> (V, V),
) -> [V; N] {
    const { assert!(N <= 16) };
    // Written out, since the compiler would keep a loop's rows in memory.
    if lanes >= 2 {
        rows = shuffle(rows, lanes, &interleave);
    }
    if lanes >= 4 {
        rows = shuffle(rows, lanes, &interleave);
    }
    if lanes >= 8 {
        rows = shuffle(rows, lanes, &interleave);
    }
    if lanes >= 16 {
        rows = shuffle(rows, lanes, &interleave);
    }
    rows
}

#[inline(always)]
fn shuffle<V: Copy, const N: usize>(
    before: [V; N],
    lanes: usize,
    interleave: &impl Fn(V, V) -> (V, V),
) -> [V; N] {
    let mut rows = before;
    for pair in 0..lanes / 2 {
        (rows[2 * pair], rows[2 * pair + 1]) = interleave(before[pair], before[pair + lanes / 2]);
    }
    rows
}

/// Transposes 8 × 8 words.
#[inline(always)]
pub(super) fn transpose_words<S: Simd>(rows: [u64x8<S>; 8]) -> [u64x8<S>; 8] {
    transpose_lanes(
        rows,
        8,
        #[inline(always)]
        |upper, lower| upper.interleave(lower),
    )
}

/// Transposes 64 × 64 bits in six rounds, each of which swaps the off-diagonal blocks of one
/// size. Rows that a round pairs must be in different vectors, so after three rounds the words
/// are reordered as an 8 × 8 matrix, and at the end put back.
///
/// The rounds are written out because the compiler keeps a loop's rows in memory.
#[inline(always)]
fn transpose_tile<S: Simd>(simd: S, source: &[u64], target: &mut [u64]) {
    let (source, target) = (&source[..64], &mut target[..64]);
    let mut rows = [u64x8::splat(simd, 0); 8];
    for (row, words) in rows.iter_mut().zip(source.chunks_exact(8)) {
        *row = u64x8::from_slice(simd, words);
    }
    swap_blocks::<S, 4, 32>(&mut rows);
    swap_blocks::<S, 2, 16>(&mut rows);
    swap_blocks::<S, 1, 8>(&mut rows);
    rows = transpose_words(rows);
    swap_blocks::<S, 4, 4>(&mut rows);
    swap_blocks::<S, 2, 2>(&mut rows);
    swap_blocks::<S, 1, 1>(&mut rows);
    rows = transpose_words(rows);
    for (row, words) in rows.iter().zip(target.chunks_exact_mut(8)) {
        row.store_slice(words);
    }
}

/// Swaps the high `WIDTH` bits of each pair of blocks with the low ones `DISTANCE` vectors down.
#[inline(always)]
fn swap_blocks<S: Simd, const DISTANCE: usize, const WIDTH: u32>(rows: &mut [u64x8<S>; 8]) {
    let low_blocks = u64::MAX / ((1 << WIDTH) + 1);
    for pair in 0..4 {
        let upper = pair / DISTANCE * 2 * DISTANCE + pair % DISTANCE;
        let moved = ((rows[upper] >> WIDTH) ^ rows[upper + DISTANCE]) & low_blocks;
        rows[upper] ^= moved << WIDTH;
        rows[upper + DISTANCE] ^= moved;
    }
}
