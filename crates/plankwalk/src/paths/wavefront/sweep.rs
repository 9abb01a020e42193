//! What both wavefronts share: which strip runs when.
//!
//! Time is cut into chunks. In each, the strips that the anti-diagonal touches run from top to
//! bottom, so memory goes by the course's short side. All outside the course counts as blocked,
//! which also stops the stale values that the edge holds outside a strip's time.

use super::VECTORS;
use super::bits::Bits;
use crate::Error;
use crate::number::Tally;
use crate::paths::view::View;
use crate::runtime::vector::Vector;
use std::collections::VecDeque;
use std::ops::Range;

/// Strips start and stop at multiples of this many ticks: one word of blocked bits.
const WORD: u64 = 64;

/// One lane for each row of a strip.
pub(super) type Lanes<V> = [V; VECTORS];

/// The count of a strip's `row`. The top row has the last lane.
#[inline(always)]
pub(super) fn of_row<V: Vector>(counts: &Lanes<V>, row: usize) -> u64 {
    counts[row % VECTORS]
        .lane(V::LEN - 1 - row / VECTORS)
        .into()
}

/// Hands the bottom row's count to the `edge`, and returns the counts above each row, the top
/// one taken from the `edge`.
#[inline(always)]
pub(super) fn above<V: Vector>(counts: &Lanes<V>, edge: &mut V::Lane) -> Lanes<V> {
    let last = counts[VECTORS - 1];
    let mut above = [last.slide(*edge); VECTORS];
    *edge = last.lane(0);
    above[1..].copy_from_slice(&counts[..VECTORS - 1]);
    above
}

/// The arithmetic of a wavefront.
pub(super) trait Kernel<V: Vector> {
    /// A strip's counts.
    type Strip;
    type Value;
    /// The ticks in a chunk, a multiple of 64.
    const CHUNK: usize;
    /// The most ticks in one [`Kernel::run`], a multiple of the bits in a lane.
    const TILE: usize;

    fn zero(&self) -> V;
    fn empty_strip(&self) -> Self::Strip;
    /// Clears the edge for a new chunk, but for one path that enters at the tick `source`.
    fn reset_edge(&mut self, source: Option<usize>);
    /// Advances a strip through the chunk's `ticks`. Bit `t` of a lane of `blocked[g]` is for
    /// the tick `ticks.start + g * V::BITS + t`.
    fn run(&mut self, strip: &mut Self::Strip, blocked: &[Lanes<V>], ticks: Range<usize>);
    fn value(&self, strip: &Self::Strip, row: usize) -> Self::Value;
}

/// The part of a course from one corner to an anti-diagonal.
#[derive(Clone, Copy)]
pub(super) struct Half<'a> {
    view: View<'a>,
    last_diagonal: u64,
    /// The ticks before the first cell, which make the whole time a multiple of [`WORD`].
    lead: u64,
}

impl<'a> Half<'a> {
    pub fn new(view: View<'a>, last_diagonal: u64) -> Self {
        Self {
            view,
            last_diagonal,
            lead: WORD - 1 - last_diagonal % WORD,
        }
    }

    /// The counts on the last anti-diagonal, from top to bottom.
    #[inline(always)]
    pub fn sweep<V: Vector, K: Kernel<V>>(
        self,
        mut kernel: K,
        tally: &Tally<'_>,
    ) -> Result<Vec<K::Value>, Error> {
        let course = self.view.course;
        let height = (VECTORS * V::LEN) as u64;
        let end = self.lead + self.last_diagonal + 1;
        let mut bits = Bits::new(kernel.zero(), K::CHUNK.min(end as usize));
        let (mut strips, mut first_row) = (VecDeque::new(), 0);
        for start in (0..end).step_by(K::CHUNK) {
            let chunk = start..end.min(start + K::CHUNK as u64);
            while self.lifetime(first_row, height).end <= chunk.start {
                strips.pop_front();
                first_row += height;
            }
            let rows = course.rows().min(chunk.end - self.lead) - first_row;
            strips.resize_with(rows.div_ceil(height) as usize, || kernel.empty_strip());
            kernel.reset_edge((start == 0).then_some(self.lead as usize));
            for (top, strip) in (first_row..).step_by(height as usize).zip(&mut strips) {
                tally.add(self.run_strip(&mut kernel, &mut bits, strip, top, &chunk))?;
            }
        }
        let rows = self.last_diagonal.saturating_sub(course.to.col)
            ..=self.last_diagonal.min(course.to.row);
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
        let (course, height) = (self.view.course, (VECTORS * V::LEN) as u64);
        let life = self.lifetime(top, height);
        let time = life.start.max(chunk.start)..life.end.min(chunk.end);
        let ticks = (time.start - chunk.start) as usize..(time.end - chunk.start) as usize;
        let first_col = time.start as i64 - (self.lead + top) as i64;
        let blocked = bits.load(self.view, top, first_col, ticks.len());
        let tiles = blocked.chunks(K::TILE / V::BITS);
        let rows_per_tile = height.div_ceil(tiles.len() as u64) as usize;
        let mut next_strip = height..2 * height;
        for (tick, tile) in ticks.clone().step_by(K::TILE).zip(tiles) {
            // A few rows at a time, the next strip loads behind the arithmetic.
            for row in next_strip.by_ref().take(rows_per_tile) {
                let first_col = first_col - row as i64;
                self.view
                    .prefetch_row(top + row, first_col, ticks.len() / 64);
            }
            kernel.run(strip, tile, tick..ticks.end.min(tick + K::TILE));
        }
        let cells = height.min(course.rows() - top) * course.cols();
        cells * ticks.len() as u64 / (life.end - life.start)
    }

    /// The ticks from the first cell of the strip at `top` until its last has gone to the edge.
    fn lifetime(&self, top: u64, height: u64) -> Range<u64> {
        let first = self.lead + top;
        first / WORD * WORD..(first + height + self.view.course.cols()).next_multiple_of(WORD)
    }
}
