//! Labels the ports from which arrows lead to a sink.
//!
//! This is a breadth-first search of tiles, against the arrows. In each *round*, a *visit* floods a
//! tile from the ports that its neighbours have reached, and labels the new ones with the round. Parts
//! go on for several rounds by themselves, so a label is only close to the least, which is all that
//! pushing needs.

use super::part::{Node, Part, for_each_seam};
use super::square::{Arrows, Nodes, at_ports, load, on_side, ports, to_side};
use super::{Report, STEPS_WORTH_THREADS};
use crate::runtime::memory;
use crate::{Control, Error};
use fearless_simd::{dispatch, mask32x16, prelude::*, u32x16};
use std::ops::Range;

/// Parts go on alone for one more round for this many before, so that short distances stay exact.
const ROUNDS_PER_ROUND_ALONE: u32 = 16;
const VISITS_PER_REPORT: usize = 1 << 15;
const LOOKAHEAD: usize = 3;

/// Returns the number of visits. It `may_stop` once it has met every unit. If it runs to its end,
/// the units that it has not met can never reach a sink, and are dropped.
pub(super) fn search<const LAYERS: usize>(
    parts: &mut [Part],
    may_stop: bool,
    control: &Control,
    report: Report,
) -> Result<usize, Error> {
    let frontiers = parts.iter_mut().map(Frontier::at_sinks);
    let mut frontiers = frontiers.collect::<Result<Vec<_>, _>>()?;
    let mut round = 0;
    report()?;
    loop {
        let queued: usize = frontiers.iter().map(|frontier| frontier.len).sum();
        if queued == 0 {
            for part in parts {
                let mut units = std::mem::take(&mut part.units);
                units.retain(|&unit| is_met(part, unit));
                part.units = units;
            }
            break;
        }
        let mut searches = frontiers.iter_mut().zip(&*parts);
        if may_stop && searches.all(|(frontier, part)| frontier.has_met_all(part)) {
            break;
        }
        let rounds = round..round + 1 + round / ROUNDS_PER_ROUND_ALONE;
        let workers = control.threaded_if(queued * rounds.len() >= STEPS_WORTH_THREADS);
        let busy = frontiers
            .iter_mut()
            .zip(&mut *parts)
            .filter(|(frontier, _)| frontier.len > 0);
        for end in workers.map(busy, |(frontier, part)| {
            dispatch!(control.simd(), simd => {
                frontier.advance::<_, LAYERS>(simd, part, rounds.clone(), report)
            })
        }) {
            round = round.max(end?);
        }
        for_each_seam(parts, |seam, part, other| {
            for (col, ghost) in part.borders[seam.ghost..][..part.across]
                .iter_mut()
                .enumerate()
            {
                if ghost.pending != 0 {
                    let ports = std::mem::take(&mut ghost.pending);
                    frontiers[seam.parts[1]].reach(other, seam.real + col, ports);
                }
            }
        });
    }
    Ok(frontiers.iter().map(|frontier| frontier.visits).sum())
}

fn is_met(part: &Part, unit: Node) -> bool {
    part.reached(unit.tile as usize, unit.layer.into())[usize::from(unit.row)] >> unit.col & 1 != 0
}

/// The search of one part.
struct Frontier {
    /// The first `len` are the tiles for the next round. There is room for all.
    queue: Vec<u32>,
    len: usize,
    /// The tiles of the round at hand.
    current: Vec<u32>,
    /// How many of the first units are known to be met.
    met: usize,
    visits: usize,
}

impl Frontier {
    fn at_sinks(part: &mut Part) -> Result<Self, Error> {
        let own = part.own();
        for (tile, border) in part.borders.iter_mut().enumerate() {
            (border.reached, border.pending, border.is_visited) = (0, 0, false);
            // This keeps ghosts out of the queue.
            border.is_queued = !own.contains(&tile);
        }
        let mut with_sinks = std::mem::take(&mut part.with_sinks);
        with_sinks.retain(|&tile| part.tile(tile as usize).sinks != [0; _]);
        part.with_sinks = with_sinks;
        let mut queue = memory::zeroed(own.len() + LOOKAHEAD)?;
        for (slot, &tile) in queue.iter_mut().zip(&part.with_sinks) {
            (*slot, part.borders[tile as usize].is_queued) = (tile, true);
        }
        Ok(Self {
            current: memory::zeroed(queue.len())?,
            queue,
            len: part.with_sinks.len(),
            met: 0,
            visits: 0,
        })
    }

    fn has_met_all(&mut self, part: &Part) -> bool {
        let is_met = |unit: &&Node| is_met(part, **unit);
        self.met += part.units[self.met..].iter().take_while(is_met).count();
        self.met == part.units.len()
    }

    /// Queues a `tile` if any of these `ports` of it is new. A branch would be mispredicted.
    #[inline(always)]
    fn reach(&mut self, part: &mut Part, tile: usize, ports: u64) {
        let border = &mut part.borders[tile];
        let new = ports & !border.reached;
        self.queue[self.len] = tile as u32;
        self.len += usize::from((new != 0) & !border.is_queued);
        border.is_queued |= new != 0;
        border.pending |= new;
    }

    /// Goes through the `rounds` while any tile is queued, and returns the next round.
    #[inline(always)]
    fn advance<S: Simd, const LAYERS: usize>(
        &mut self,
        simd: S,
        part: &mut Part,
        mut rounds: Range<u32>,
        report: Report,
    ) -> Result<u32, Error> {
        while self.len > 0
            && let Some(round) = rounds.next()
        {
            std::mem::swap(&mut self.queue, &mut self.current);
            for index in 0..std::mem::take(&mut self.len) {
                part.prefetch(self.current[index + LOOKAHEAD] as usize);
                self.visit::<S, LAYERS>(simd, part, self.current[index] as usize, round);
                self.visits += 1;
                if self.visits.is_multiple_of(VISITS_PER_REPORT) {
                    report()?;
                }
            }
        }
        Ok(rounds.start)
    }

    #[inline(always)]
    fn visit<S: Simd, const LAYERS: usize>(
        &mut self,
        simd: S,
        part: &mut Part,
        index: usize,
        round: u32,
    ) {
        let (neighbours, sink_layer) = (part.neighbours(index), part.sink_layer);
        let (tile, border) = part.tile_mut(index);
        let mut nodes: Nodes<S, LAYERS> = at_ports(simd, border.pending);
        for (layer, nodes) in nodes.iter_mut().enumerate() {
            let first = if layer == sink_layer {
                &tile.sinks
            } else {
                &[0; _]
            };
            let known =
                std::hint::select_unpredictable(border.is_visited, &tile.reached[layer], first);
            *nodes |= load(simd, known);
        }
        let nodes = Arrows::load(simd, &tile.arrows).reversed().flood(nodes);
        for (nodes, reached) in nodes.iter().zip(&mut tile.reached) {
            nodes.store_slice(reached);
        }
        let new = ports(nodes) & !border.reached;
        border.reached |= new;
        (border.pending, border.is_visited, border.is_queued) = (0, true, false);
        for (side, labels) in tile.labels.iter_mut().enumerate() {
            let (round, old) = (u32x16::splat(simd, round), u32x16::from_slice(simd, labels));
            let is_new = mask32x16::from_bitmask(simd, on_side(new, side));
            is_new.select(round, old).store_slice(labels);
        }
        let entered = new & border.entering;
        for (side, next) in neighbours.into_iter().enumerate() {
            self.reach(part, next, to_side(on_side(entered, side), side ^ 1));
        }
    }
}
