//! Completes the matching of links when no cell is optional, in five bytes a cell.
//!
//! `seats` says how surplus moves along arrows. The matching grows by one whenever a unit of
//! surplus reaches a cell that has a deficit, so this is a maximum flow on the grid itself. That
//! graph has half the vertices of the graph of links, and a cell has two ways on where a link has
//! three.
//!
//! The method is push-relabel, as in `bipartite`. In each *phase*, the cells of one sign are the
//! *sinks*. `search` *labels* cells with their distance from a sink, and `push` moves the units of
//! the other sign towards lower labels until those are stale. Deficits move against the arrows.
//! What a search that ran to its end did not reach is *dead*, and later phases pass it by.
//!
//! A phase takes O(live cells), and ten or twenty are usual. Tested against a plain matching.

use super::labels::Labels;
use super::push::push;
use super::search::search;
use super::seats::{Seats, Sign};
use crate::cover::lines::Lines;
use crate::grid::bits::pack;
use crate::{Control, Error};

/// A phase pushes once for each unit, and once for this many cells that it labelled.
const LABELS_PER_PUSH: usize = 4;

const STAGE: &str = "parting planks";

pub(super) struct Flow {
    seats: Seats,
    labels: Labels,
}

impl Flow {
    pub fn new(seats: Seats) -> Result<Self, Error> {
        let labels = Labels::new(seats.arrows.len())?;
        Ok(Self { seats, labels })
    }

    /// Makes the matching maximum, and returns how much it grew.
    pub fn maximise(&mut self, control: &Control) -> Result<usize, Error> {
        let Self { seats, labels } = self;
        let mut sign = Sign::SURPLUS;
        // A cell is listed at least once for each unit that it holds.
        let (mut units, mut sinks) = (seats.cells_with(sign)?, seats.cells_with(sign.opposite())?);
        let (mut growth, mut most_units, mut threaded) = (0, 0, true);
        loop {
            // Pushing the sign with fewer units wastes less on those that will stay.
            if units.len() > sinks.len() {
                std::mem::swap(&mut units, &mut sinks);
                sign = sign.opposite();
            }
            if units.is_empty() {
                return Ok(growth);
            }
            most_units = most_units.max(units.len());
            let progress = 1.0 - (units.len() as f64).ln_1p() / (most_units as f64).ln_1p();
            let report = || control.report(STAGE, progress);

            let workers = control.threaded_if(threaded);
            let from = (sign.opposite(), &sinks[..]);
            let reached = search(seats, labels, from, &units, &workers, &report)?;
            let budget = units.len() + reached / LABELS_PER_PUSH;
            let alone = workers.threads() == 1;
            let grown = push(seats, labels, (sign, &mut units), budget, alone, &report)?;
            growth += grown;
            // Racing threads may leave labels that lead nowhere. One thread's always lead to a sink.
            threaded = grown > 0;
            let holds = |cell: u32, sign: Sign| sign.is_at(seats.arrows[cell as usize]);
            units.retain(|&cell| holds(cell, sign) && labels.is_live(cell));
            sinks.retain(|&cell| holds(cell, sign.opposite()));
        }
    }

    /// The cells from which arrows lead to a deficit. Once the matching is maximum, these are the
    /// cells of the vertical planks by König's theorem, and are the same for every such matching.
    pub fn into_cut(self, control: &Control) -> Result<(Lines, Seats), Error> {
        let Self { seats, mut labels } = self;
        labels.revive();
        let from = (Sign::DEFICIT, &seats.cells_with(Sign::DEFICIT)?[..]);
        let report = || control.report(STAGE, 1.0);
        search(&seats, &mut labels, from, &[], control, &report)?;
        let cols = seats.cols;
        let reached = Lines::from_fn((seats.arrows.len() / cols, cols), |row, strip| {
            let cells = &labels.cells[row * cols..][strip * 64..cols];
            pack(cells.iter().map(|&label| label >= labels.base))
        })?;
        Ok((reached, seats))
    }
}
