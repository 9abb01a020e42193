//! A maximum flow on the grid itself, 256 cells at a time.
//!
//! A cell has a *node* in each of one or two *layers*. Edges along rows join nodes of the first
//! layer, and edges down columns those of the last; a *turn* joins the two nodes of one cell. Each
//! edge is an *arrow*. A *unit* moves along arrows and reverses them, until it meets a *sink*.
//!
//! The method is push-relabel by regions, after Shekhovtsov and Hlaváč, "A distributed mincut/maxflow
//! algorithm combining path augmentation and push-relabel" (2013). A region is a *tile* of 16 × 16
//! cells, which one vector floods in a few dozen steps. So moves inside a tile count as free, and only
//! the *ports* on its border have a *label*: how many borders lie between them and a sink. In each
//! *phase*, `search` finds the labels, and `push` moves the units until those are stale.
//!
//! Memory is under 3 bytes a cell. A phase visits each tile a few times, and ten or twenty phases
//! are usual. Tested against `bipartite`, and through the covers against a plain matching.

mod part;
mod push;
mod search;
mod seats;
mod square;
#[cfg(test)]
mod tests;

pub(super) use seats::Seats;

use super::lines::Lines;
use crate::{Control, Error};
use part::Part;
use square::SIDE;

/// A phase pushes once for each unit, and once for this many visits of its search.
const VISITS_PER_PUSH: usize = 6;
/// The work is seldom spread evenly, so a thread takes several parts.
const PARTS_PER_THREAD: usize = 4;
/// Labels are inexact across the border of a part, so a part has at least this many rows of tiles.
const FEWEST_BANDS: usize = 16;
/// Fewer visits or pushes than this do not repay waking a thread.
const STEPS_WORTH_THREADS: usize = 256;

type Report<'a> = &'a (dyn Fn() -> Result<(), Error> + Sync);

/// A word of cells for each of these pairs. Swapping every pair reverses the whole network.
type Words = [[u64; 2]; 4];
/// After `ROWS` and `COLS`, whose arrows point back and onward, and are kept at their later cell:
/// the turns into the first layer, and into the last.
const TURNS: usize = 2;
/// The units, which are in the last layer, and the sinks, which are in the first.
const ENDS: usize = 3;

struct Network<const LAYERS: usize> {
    size: (usize, usize),
    /// Whether the sinks move against the arrows, and the units wait for them.
    reversed: bool,
    /// Stretches of rows, from the top. A thread works on one at a time.
    parts: Vec<Part>,
}

impl<const LAYERS: usize> Network<LAYERS> {
    /// `words(index)` gives the cells of that word of lines `like` these.
    fn new(
        like: &Lines,
        reversed: bool,
        words: &(dyn Fn(usize) -> Words + Sync),
        control: &Control,
    ) -> Result<Self, Error> {
        let bands = like.rows.div_ceil(SIDE);
        let parts = match control.threads() {
            1 => 1,
            threads => (bands / FEWEST_BANDS).clamp(1, threads * PARTS_PER_THREAD),
        };
        let parts = control.map(0..parts, |part| {
            let bands = part * bands / parts..(part + 1) * bands / parts;
            Part::new(like, bands, LAYERS, reversed, words)
        });
        let mut parts = parts.into_iter().collect::<Result<Vec<_>, _>>()?;
        part::join_borders(&mut parts);
        Ok(Self {
            size: like.size(),
            reversed,
            parts,
        })
    }

    /// Brings as many units to sinks as can be, and says how many those are.
    fn maximise(&mut self, control: &Control) -> Result<usize, Error> {
        let count = |parts: &[Part]| parts.iter().map(|part| part.units.len()).sum::<usize>();
        let (parts, mut growth) = (&mut self.parts[..], 0);
        let most = count(parts);
        while count(parts) > 0 {
            // The units shrink by about the same factor in each phase.
            let progress = 1.0 - (count(parts) as f64).ln_1p() / (most as f64).ln_1p();
            let report = &|| control.report("matching", progress);
            let visits = search::search::<LAYERS>(parts, true, control, report)?;
            let budget = count(parts) + visits / VISITS_PER_PUSH;
            growth += push::push::<LAYERS>(parts, budget, control, report)?;
        }
        Ok(growth)
    }

    /// The cells from whose last node arrows lead to a sink.
    fn into_reaching(mut self, control: &Control) -> Result<Lines, Error> {
        let report = &|| control.report("matching", 1.0);
        search::search::<LAYERS>(&mut self.parts, false, control, report)?;
        part::gather(&self.parts, self.size, &|part, tile| {
            part.reached(tile, LAYERS - 1)
        })
    }

    /// What is now the word `which` of a `pair` of [`Words`], for any pair of arrows.
    fn arrows(&self, pair: usize, which: usize) -> Result<Lines, Error> {
        let which = which ^ usize::from(self.reversed);
        part::gather(&self.parts, self.size, &|part, tile| {
            part.arrows(tile, pair, which)
        })
    }
}
