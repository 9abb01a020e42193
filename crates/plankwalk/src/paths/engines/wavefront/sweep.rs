//! What both wavefronts share: which strip runs when.
//!
//! The diagonals are cut into *chunks*. For each chunk, the strips that it crosses run from top to
//! bottom, and hand their bottom rows down through the edge. Only those strips are kept, so memory
//! grows with the lattice's short side. A kernel takes a strip through a chunk one *tile*, a
//! shorter run of diagonals, at a time.
//!
//! Every cell outside the lattice counts as blocked. So the kernels need no case for its sides, and
//! old values on the edge never enter a count.

use super::bits::Bits;
use super::strip::{Lanes, VECTORS};
use crate::Error;
use crate::paths::lattice::View;
use crate::runtime::task::Task;
use crate::runtime::vector::Vector;
use std::collections::VecDeque;
use std::ops::Range;

/// Strips start and stop at multiples of this many diagonals: one word of blocked bits.
const WORD: u64 = 64;

/// The arithmetic of a wavefront.
pub(super) trait Kernel<V: Vector> {
    /// A strip's counts.
    type Strip;
    type Value;
    /// The diagonals in a chunk, a multiple of 64.
    const CHUNK: usize;
    /// The most diagonals in one [`Kernel::run`], a multiple of the bits in a lane.
    const TILE: usize;

    fn zero(&self) -> V;
    fn empty_strip(&self) -> Self::Strip;
    /// Clears the edge for a new chunk, but for one path that enters at the diagonal `source`.
    fn reset_edge(&mut self, source: Option<usize>);
    /// Advances a strip through the chunk's `diagonals`. Bit `t` of a lane of `blocked[g]` is for
    /// the diagonal `diagonals.start + g * V::BITS + t`.
    fn run(&mut self, strip: &mut Self::Strip, blocked: &[Lanes<V>], diagonals: Range<usize>);
    fn value(&self, strip: &Self::Strip, row: usize) -> Self::Value;
}

/// The part of a lattice from one corner to an anti-diagonal.
#[derive(Clone, Copy)]
pub(super) struct Half<'a> {
    view: View<'a>,
    last_diagonal: u64,
    /// The diagonals before the first cell, which make the whole time a multiple of [`WORD`].
    padding: u64,
}

impl<'a> Half<'a> {
    pub fn new(view: View<'a>, last_diagonal: u64) -> Self {
        Self {
            view,
            last_diagonal,
            padding: WORD - 1 - last_diagonal % WORD,
        }
    }

    /// The counts on the last anti-diagonal, from top to bottom.
    #[inline(always)]
    pub fn sweep<V: Vector, K: Kernel<V>>(
        self,
        mut kernel: K,
        task: &Task<'_>,
    ) -> Result<Vec<K::Value>, Error> {
        let lattice = self.view.lattice;
        let height = (VECTORS * V::LEN) as u64;
        let end = self.padding + self.last_diagonal + 1;
        let mut bits = Bits::new(kernel.zero(), K::CHUNK.min(end as usize));
        let (mut strips, mut first_row) = (VecDeque::new(), 0);
        for start in (0..end).step_by(K::CHUNK) {
            let chunk = start..end.min(start + K::CHUNK as u64);
            while self.lifetime(first_row, height).end <= chunk.start {
                strips.pop_front();
                first_row += height;
            }
            let rows = lattice.rows().min(chunk.end - self.padding) - first_row;
            strips.resize_with(rows.div_ceil(height) as usize, || kernel.empty_strip());
            kernel.reset_edge((start == 0).then_some(self.padding as usize));
            for (top, strip) in (first_row..).step_by(height as usize).zip(&mut strips) {
                task.advance(self.run_strip(&mut kernel, &mut bits, strip, top, &chunk) as f64)?;
            }
        }
        let rows = self.last_diagonal.saturating_sub(lattice.to.col)
            ..=self.last_diagonal.min(lattice.to.row);
        // Each strip is freed once read, so that the values reuse its pages.
        let mut values = Vec::new();
        for (top, strip) in (first_row..).step_by(height as usize).zip(strips) {
            let wanted = (0..height).filter(|row| rows.contains(&(top + row)));
            values.extend(wanted.map(|row| kernel.value(&strip, row as usize)));
        }
        Ok(values)
    }

    /// Takes the strip at `top` through a chunk, and returns about how many cells that was.
    #[inline(always)]
    fn run_strip<V: Vector, K: Kernel<V>>(
        self,
        kernel: &mut K,
        bits: &mut Bits<V>,
        strip: &mut K::Strip,
        top: u64,
        chunk: &Range<u64>,
    ) -> u64 {
        let (lattice, height) = (self.view.lattice, (VECTORS * V::LEN) as u64);
        let life = self.lifetime(top, height);
        let time = life.start.max(chunk.start)..life.end.min(chunk.end);
        let diagonals = (time.start - chunk.start) as usize..(time.end - chunk.start) as usize;
        let first_col = time.start as i64 - (self.padding + top) as i64;
        let blocked = bits.load(self.view, top, first_col, diagonals.len());
        let tiles = blocked.chunks(K::TILE / V::BITS);
        let rows_per_tile = height.div_ceil(tiles.len() as u64) as usize;
        let mut next_strip = height..2 * height;
        for (diagonal, tile) in diagonals.clone().step_by(K::TILE).zip(tiles) {
            // A few rows at a time, the next strip loads behind the arithmetic.
            for row in next_strip.by_ref().take(rows_per_tile) {
                let first_col = first_col - row as i64;
                self.view
                    .prefetch_row(top + row, first_col, diagonals.len() / 64);
            }
            kernel.run(strip, tile, diagonal..diagonals.end.min(diagonal + K::TILE));
        }
        let cells = height.min(lattice.rows() - top) * lattice.cols();
        cells * diagonals.len() as u64 / (life.end - life.start)
    }

    /// The diagonals from the first cell of the strip at `top` until its last has gone to the edge.
    fn lifetime(&self, top: u64, height: u64) -> Range<u64> {
        let first = self.padding + top;
        first / WORD * WORD..(first + height + self.view.lattice.cols()).next_multiple_of(WORD)
    }
}
