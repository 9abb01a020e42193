//! Counts paths modulo a prime power on large boards with very many blocks.
//!
//! The counts on one anti-diagonal, the *line*, move across the board a *band* of h anti-diagonals
//! at a time. With no block, h steps convolve the line with row h of Pascal's triangle, which the
//! number-theoretic transform does in far fewer than h operations a count.
//!
//! A block inside the band becomes a *source*: it sends on minus the paths that reach it, which
//! cancels exactly those that pass through it. What reaches it is a dot product of the line with
//! one row of the triangle, corrected for the few blocks near it in the band. What it sends on to
//! the next line is a multiple of another row. The two rows have about h entries together. So for
//! an area A with K blocks the time is about A / h + K h, apart from logarithms, and the best h
//! makes that √(A K). That is for blocks that are spread out; each pair of them within one band's
//! reach adds a step.
//!
//! The line is right wherever it crosses the board, and 0 above and left of it, where nothing is
//! ever written. Stale counts past the right and bottom edges are never read, as no path comes back
//! from there. The triangle needs no division, so any prime power works. No block may lie on the
//! start.

use super::problem::{Problem, Survey};
use crate::number::modular::Triangle;
use crate::number::ntt::{convolve_residues, residue_capacity, residue_nanos};
use crate::number::primes::PrimePower;
use crate::number::ring::Ring;
use crate::paths::lattice::{gap, swapped};
use crate::runtime::memory;
use crate::runtime::task::Task;
use crate::{Cell, Cost, Error};

/// The triangle of the last one takes 34 MB, or twice that for a modulus past 2³².
const HEIGHTS: [usize; 6] = [128, 256, 512, 1024, 2048, 4096];
/// A window of the convolution is at least this many bands long, as one band of it overlaps the
/// window before and yields no counts.
const WINDOW_BANDS: usize = 8;
/// The time for a pair of nearby blocks, and the fixed time for each block.
const NEIGHBOUR_NANOS: f64 = 3.0;
const BLOCK_NANOS: f64 = 200.0;
const JOB_BLOCKS: usize = 128;

/// Each height of band with its cost.
pub(super) fn costs(problem: Problem, survey: &Survey, power: PrimePower) -> [(usize, Cost); 6] {
    let ring = Ring::new(power.value());
    let (short, long) = (
        problem.short_side() as f64 + 1.0,
        problem.long_side() as f64 + 1.0,
    );
    let blocks = problem.blocks.len() as f64;
    HEIGHTS.map(|height| {
        let (h, window) = (height as f64, residue_capacity(ring, WINDOW_BANDS * height));
        let per_count = residue_nanos(ring, window) / (window - height) as f64;
        let crossings = (long / h + 1.0) * (short + 3.0 * h) * per_count;
        let near = survey.total(|rows, cols| f64::from(rows + cols < height as u64));
        let per_block = BLOCK_NANOS + h * Triangle::term_nanos(ring);
        let nanos =
            crossings + blocks * per_block + near * NEIGHBOUR_NANOS + Triangle::nanos(height);
        (
            height,
            Cost::from_nanos(
                nanos,
                Triangle::bytes(ring, height) + 16.0 * short + 24.0 * blocks,
            ),
        )
    })
}

pub(super) fn count(
    problem: Problem,
    power: PrimePower,
    height: usize,
    task: &Task,
) -> Result<u64, Error> {
    // The line is indexed by row, so rows are made the short side.
    let is_tall = problem.to.row > problem.to.col;
    let laid_flat = |cell: &Cell| if is_tall { swapped(cell) } else { *cell };
    let to = laid_flat(&problem.to);
    let band_of = |cell: &Cell| (cell.row + cell.col - 1) / height as u64;
    let mut blocks: Vec<Cell> = problem.blocks.iter().map(laid_flat).collect();
    blocks.sort_unstable_by_key(|block| (band_of(block), *block));

    let mut front = Front::new(to, Ring::new(power.value()), height, task)?;
    let mut ahead = &blocks[..];
    for band in 0..problem.steps().div_ceil(height as u64) {
        let inside;
        (inside, ahead) = ahead.split_at(ahead.partition_point(|block| band_of(block) == band));
        let weights = front.weights(inside, task)?;
        front.cross_band(inside, &weights, task)?;
    }
    Ok(front.ring.decode(front.line[height + to.row as usize]))
}

/// The counts on one anti-diagonal.
struct Front {
    to: Cell,
    ring: Ring,
    height: usize,
    triangle: Triangle,
    diagonal: u64,
    /// The count in each row, after `height` zeroes that stand for rows above the board.
    line: Vec<u64>,
    spare: Vec<u64>,
}

impl Front {
    fn new(to: Cell, ring: Ring, height: usize, task: &Task) -> Result<Self, Error> {
        let triangle = Triangle::new(ring, height, task)?;
        let mut line = memory::zeroed(height + to.row as usize + 1)?;
        line[height] = ring.one();
        let spare = memory::zeroed(line.len())?;
        Ok(Self {
            to,
            ring,
            height,
            triangle,
            diagonal: 0,
            line,
            spare,
        })
    }

    /// The steps from the line to `cell`.
    fn depth(&self, cell: Cell) -> usize {
        (cell.row + cell.col - self.diagonal) as usize
    }

    /// What would reach `block` if the band were open.
    fn open_arrivals(&self, block: Cell) -> u64 {
        let depth = self.depth(block);
        let counts = &self.line[self.height + block.row as usize - depth..];
        self.triangle.dot(depth, counts)
    }

    /// The weight of the source at each of the next band's sorted `blocks`.
    fn weights(&self, blocks: &[Cell], task: &Task) -> Result<Vec<u64>, Error> {
        let (ring, block_nanos) = (
            self.ring,
            BLOCK_NANOS + self.height as f64 / 2.0 * Triangle::term_nanos(self.ring),
        );
        let nanos = blocks.len() as f64 * block_nanos;
        let open = task.map(nanos, blocks.chunks(JOB_BLOCKS), |blocks, task| {
            task.advance(blocks.len() as f64 * block_nanos)?;
            Ok(Vec::from_iter(
                blocks.iter().map(|&block| self.open_arrivals(block)),
            ))
        })?;
        let mut weights = open.concat();
        for (index, &block) in blocks.iter().enumerate() {
            let top = block.row.saturating_sub(self.depth(block) as u64);
            let first = blocks.partition_point(|source| source.row < top);
            let mut arrivals = weights[index];
            for (source, &weight) in blocks[first..index].iter().zip(&weights[first..]) {
                if let Some(gap) = gap(*source, block) {
                    let ways = self
                        .triangle
                        .get((gap.row + gap.col) as usize, gap.row as usize);
                    arrivals = ring.add(arrivals, ring.mul(weight, ways));
                }
            }
            weights[index] = ring.sub(0, arrivals);
            task.advance((index - first) as f64 * NEIGHBOUR_NANOS)?;
        }
        Ok(weights)
    }

    /// Moves the line across the next band, which may end early at the target.
    fn cross_band(&mut self, blocks: &[Cell], weights: &[u64], task: &Task) -> Result<(), Error> {
        let steps = (self.to.row + self.to.col - self.diagonal).min(self.height as u64) as usize;
        let diagonal = self.diagonal + steps as u64;
        let top = diagonal.saturating_sub(self.to.col) as usize;
        let bottom = diagonal.min(self.to.row) as usize;
        let window = residue_capacity(self.ring, WINDOW_BANDS * self.height) - steps;
        let ways = Vec::from_iter((0..=steps).map(|down| self.triangle.get(steps, down)));
        let mut next = std::mem::take(&mut self.spare);
        let windows = next[self.height..][top..=bottom].chunks_mut(window);
        let nanos = residue_nanos(self.ring, bottom - top + 1);
        task.map(
            nanos,
            (top..).step_by(window).zip(windows),
            |(first, counts), task| {
                let before = &self.line[self.height + first - steps..][..steps + counts.len()];
                counts
                    .copy_from_slice(&convolve_residues(self.ring, &ways, before, task)?[steps..]);
                let near = blocks.partition_point(|block| block.row as usize + steps < first);
                let sources = blocks[near..].iter().zip(&weights[near..]);
                self.add_sources(counts, first, steps, sources, task)
            },
        )?;
        self.spare = std::mem::replace(&mut self.line, next);
        self.diagonal = diagonal;
        Ok(())
    }

    /// Adds what the sorted `sources` send to the `counts` from row `first` on, `steps` ahead.
    fn add_sources<'a>(
        &self,
        counts: &mut [u64],
        first: usize,
        steps: usize,
        sources: impl Iterator<Item = (&'a Cell, &'a u64)>,
        task: &Task,
    ) -> Result<(), Error> {
        let end = (first + counts.len()) as u64;
        for (&block, &weight) in sources.take_while(|(block, _)| block.row < end) {
            let (row, remaining) = (block.row as usize, steps - self.depth(block));
            let sums = &mut counts[row.saturating_sub(first)..];
            self.triangle
                .add_row(sums, remaining, first.saturating_sub(row), weight);
            task.advance(remaining as f64 * Triangle::term_nanos(self.ring))?;
        }
        self.triangle.settle(counts);
        Ok(())
    }
}
