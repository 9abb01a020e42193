//! What all the kernels share: which strip runs when.
//!
//! The diagonals are cut into *chunks*. For each chunk, the strips that it crosses run from top to
//! bottom, and hand their bottom rows down through the edge. Only those strips are kept, so memory
//! grows with the lattice's short side. A kernel takes a strip through a chunk one *tile*, a
//! shorter run of diagonals, at a time. Each chunk has an edge of its own, so several threads can
//! run a chunk each, one behind the other.
//!
//! Every cell outside the lattice counts as blocked. So the kernels need no case for its sides, and
//! old values on the edge never enter a count.

use super::bits::Bits;
use super::front::Front;
use super::relay::Relay;
use super::steps::Steps;
use super::strip::{Lanes, VECTORS};
use crate::Error;
use crate::paths::lattice::View;
use crate::runtime::task::Task;
use crate::runtime::vector::Vector;
use std::ops::{Range, RangeInclusive};

/// Strips start and stop at multiples of this many diagonals: one word of blocked bits.
const WORD: u64 = 64;

/// The arithmetic of a wavefront.
pub(super) trait Kernel<V: Vector> {
    /// A strip's counts.
    type Strip: Send + 'static;
    type Value: Default;
    /// The most diagonals in a chunk, a multiple of 64.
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
    /// A row's count on the diagonal that lies `age` before the strip's latest.
    fn value(&self, strip: &Self::Strip, row: usize, age: usize) -> Self::Value;
}

/// The part of a lattice from one corner to a diagonal.
pub(super) struct Part<'a> {
    view: View<'a>,
    pub steps: &'a Steps,
    /// Where a chunk ends on one of these diagonals, its front is kept. The last ends the part.
    kept: RangeInclusive<u64>,
    /// The diagonals before the first cell, which make the whole time a multiple of [`WORD`].
    padding: u64,
    /// The length of chunk that would keep all the threads busy.
    even_chunk: u64,
    relay: Relay,
}

impl<'a> Part<'a> {
    /// A part for some `threads`, which should be cut into at least `chunks` chunks.
    pub fn new(
        view: View<'a>,
        steps: &'a Steps,
        kept: RangeInclusive<u64>,
        threads: u64,
        chunks: u64,
    ) -> Self {
        let padding = WORD - 1 - kept.end() % WORD;
        let end = padding + kept.end() + 1;
        Self {
            view,
            steps,
            kept,
            padding,
            even_chunk: end.div_ceil(chunks),
            relay: Relay::new(end, threads),
        }
    }

    /// Whether no chunk is left for another thread to take.
    pub fn is_taken(&self) -> bool {
        self.relay.is_taken()
    }

    /// Runs chunks until none is left, and returns those of their fronts that are kept.
    #[inline(always)]
    pub fn sweep<V: Vector, K: Kernel<V>>(
        &self,
        mut kernel: K,
        task: &Task<'_>,
    ) -> Result<Vec<Front<K::Value>>, Error> {
        let height = (VECTORS * V::LEN) as u64;
        let end = self.padding + self.kept.end() + 1;
        // Shorter chunks spend too long on reading the rows.
        let length = self.even_chunk.clamp(K::CHUNK as u64 / 4, K::CHUNK as u64);
        let length = length.next_multiple_of(WORD);
        let mut bits = Bits::new(kernel.zero(), length.min(end) as usize);
        let (mut fronts, mut finished) = (Vec::new(), None);
        while let Some(leg) = self.relay.next_leg(length, finished) {
            let (chunk, mut front) = (&leg.chunk, self.front_after(&leg.chunk));
            kernel.reset_edge((chunk.start == 0).then_some(self.padding as usize));
            for top in self.rows_of(chunk, height).step_by(height as usize) {
                let life = self.lifetime(top, height);
                let mut strip = match life.start < chunk.start {
                    true => leg.receive()?,
                    false => Box::new(kernel.empty_strip()),
                };
                let cells = self.run_strip(&mut kernel, &mut bits, &mut strip, top, chunk);
                if let Some(front) = &mut front {
                    let count = |row: u64, age| kernel.value(&strip, (row - top) as usize, age);
                    front.extend(top..top + height, &count);
                }
                // Any other strip is freed at once, so that the front reuses its pages.
                if chunk.end < life.end.min(end) {
                    leg.pass_on(strip);
                }
                task.advance(cells as f64)?;
            }
            fronts.extend(front);
            finished = Some(leg);
        }
        Ok(fronts)
    }

    /// The empty front at the end of a `chunk`, if that one is kept.
    fn front_after<Value: Default>(&self, chunk: &Range<u64>) -> Option<Front<Value>> {
        let (last, to) = (chunk.end - 1 - self.padding, self.view.lattice.to);
        (self.kept.contains(&last)).then(|| Front::new(last, self.steps.span, to))
    }

    /// Takes the strip at `top` through a chunk, and returns about how many cells that was.
    #[inline(always)]
    fn run_strip<V: Vector, K: Kernel<V>>(
        &self,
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

    /// The diagonals for which the strip at `top` runs: from the first cell that a step into it can
    /// leave, until no step can leave its own last cell.
    fn lifetime(&self, top: u64, height: u64) -> Range<u64> {
        let first = (self.padding + top).saturating_sub(self.steps.depth as u64);
        first / WORD * WORD..(top + height + self.lag()).next_multiple_of(WORD)
    }

    /// The rows of the strips whose lifetimes meet the `chunk`.
    fn rows_of(&self, chunk: &Range<u64>, height: u64) -> Range<u64> {
        let first = chunk.start.saturating_sub(self.lag()) / height * height;
        let begun = chunk.end + self.steps.depth as u64 - self.padding;
        first..begun.min(self.view.lattice.rows())
    }

    /// Row r is needed up to the diagonal r + this.
    fn lag(&self) -> u64 {
        self.padding + self.view.lattice.to.col + self.steps.span as u64
    }
}
