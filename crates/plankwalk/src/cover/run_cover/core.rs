//! Matches the crossings that leaf removal leaves, as a flow if the runs are short and dense, and
//! otherwise with the general engine, whose cost goes by the runs and not by the area.

use super::earliest_end;
use super::numbering::{Numbering, tile_order};
use super::run_graph::RunSide;
use super::unmet::Spares;
use crate::bipartite::{self, FREE, Mates};
use crate::cover::flow::Seats;
use crate::cover::lines::Lines;
use crate::cover::runs::{COLS, Cells, Ends, ROWS, Runs};
use crate::grid::bits::ones;
use crate::grid::plane::Plane;
use crate::{Control, Error};
use fearless_simd::dispatch;

/// The flow is the faster with a run for this many cells of the tiles that have any.
const BUSY_CELLS_PER_RUN: usize = 5;
/// With fewer runs in the whole area than one for this many cells, setting it up would not pay.
const MOST_CELLS_PER_RUN: usize = 12;

/// The size of a maximum matching.
pub(super) fn count(runs: &[Runs; 2], crossings: Plane, control: &Control) -> Result<usize, Error> {
    let start = Start::new(runs, crossings, control)?;
    if start.fills_a_side() {
        return Ok(start.size);
    }
    if start.is_dense() {
        return Ok(start.into_flow(runs, control)?.matched.count(control));
    }
    start.with_maximum_matching(control, |_, mates| {
        Ok(mates[ROWS].iter().filter(|&&mate| mate != FREE).count())
    })
}

/// Adds a maximum matching to `matched`.
pub(super) fn matching(
    runs: &[Runs; 2],
    crossings: Plane,
    matched: &mut Plane,
    control: &Control,
) -> Result<(), Error> {
    let start = Start::new(runs, crossings, control)?;
    if start.fills_a_side() {
        matched.merge(&start.matched, |outside, in_core| outside | in_core);
        return Ok(());
    }
    if start.is_dense() {
        return add(matched, &start.into_flow(runs, control)?.matched);
    }
    start.with_maximum_matching(control, |graph, mates| {
        mark_pairs(graph, &mates, matched);
        Ok(())
    })
}

/// Adds a cell of each run of a minimum cover to `seeds`, and a maximum matching to `matched`.
pub(super) fn solve(
    runs: &[Runs; 2],
    crossings: Plane,
    (seeds, matched): (&mut [Plane; 2], &mut Plane),
    control: &Control,
) -> Result<(), Error> {
    let start = Start::new(runs, crossings, control)?;
    if start.is_dense() {
        // König's cover, from the same side as `bipartite` takes it.
        let flow = start.into_flow(runs, control)?;
        let seats = Seats::new(&flow.joins, &flow.matched)?;
        let reached = seats.reached_columns([&flow.crossings, &flow.matched], control)?;
        let in_rows = reached.update(|index, reached| reached & flow.matched[index]);
        add(
            &mut seeds[COLS],
            &flow
                .matched
                .map(|index| flow.matched[index] ^ in_rows[index])?,
        )?;
        seeds[ROWS].merge(&in_rows.to_plane()?.transposed(control)?, |old, new| {
            old | new
        });
        return add(matched, &flow.matched);
    }
    start.with_maximum_matching(control, |graph, mut mates| {
        let cover = bipartite::vertex_cover(graph, &mut mates, control)?;
        for ((side, cover), seeds) in graph.iter().zip(cover).zip(seeds) {
            for (run, chosen) in cover.into_iter().enumerate() {
                let (line, position) = side.start(run);
                seeds.set_if(chosen, position, line);
            }
        }
        mark_pairs(graph, &mates, matched);
        Ok(())
    })
}

fn add(plane: &mut Plane, cells: &Lines) -> Result<(), Error> {
    plane.merge(&cells.to_plane()?, |old, new| old | new);
    Ok(())
}

/// The core as `flow` takes it, with a maximum matching.
struct Flow {
    joins: [Lines; 2],
    crossings: Lines,
    matched: Lines,
}

/// Sets the cell of `matched` where each two mates cross.
fn mark_pairs(graph: &[RunSide; 2], mates: &Mates, matched: &mut Plane) {
    let pairs = mates[ROWS].iter().enumerate();
    for (run, &mate) in pairs.filter(|&(_, &mate)| mate != FREE) {
        matched.set(graph[ROWS].start(run).0, graph[COLS].start(mate as usize).0);
    }
}

/// The core with its first matching.
struct Start {
    crossings: Plane,
    ends: [Ends; 2],
    matched: Plane,
    size: usize,
}

impl Start {
    fn new(runs: &[Runs; 2], crossings: Plane, control: &Control) -> Result<Self, Error> {
        let cells = Cells::for_each_direction(&crossings);
        let ends = [
            runs[ROWS].ends(cells[ROWS], control)?,
            runs[COLS].ends(cells[COLS], control)?,
        ];
        let (matched, size) = dispatch!(control.simd(), simd => {
            earliest_end::matching(simd, &crossings, &ends, control)
        })?;
        Ok(Self {
            crossings,
            ends,
            matched,
            size,
        })
    }

    /// No matching is larger than a side, and on solid shapes the first one reaches that.
    fn fills_a_side(&self) -> bool {
        self.ends.iter().any(|ends| ends.count == self.size)
    }

    fn is_dense(&self) -> bool {
        let runs = self.ends[ROWS].count + self.ends[COLS].count;
        let area = self.crossings.rows() * self.crossings.cols();
        runs >= area / MOST_CELLS_PER_RUN
            && runs >= tile_order(&self.crossings).len() * (64 * 64 / BUSY_CELLS_PER_RUN)
    }

    fn into_flow(self, runs: &[Runs; 2], control: &Control) -> Result<Flow, Error> {
        let size = (self.crossings.rows(), self.crossings.cols());
        let has_more_columns = self.ends[COLS].count > self.ends[ROWS].count;
        let crossings = Lines::of_plane(size, &self.crossings)?;
        let matched = Lines::of_plane(size, &self.matched)?;
        drop(self);
        let trimmed = |direction, joins: &Plane| {
            Lines::of_plane(size, joins).map(|joins| crossings.between(direction, joins))
        };
        let joins = [
            trimmed(ROWS, &runs[ROWS].joins.transposed(control)?)?,
            trimmed(COLS, &runs[COLS].joins)?,
        ];
        let seats = Seats::new(&joins, &matched)?;
        let matched = seats.match_runs([&crossings, &matched], has_more_columns, control)?;
        Ok(Flow {
            joins,
            crossings,
            matched,
        })
    }

    fn with_maximum_matching<R>(
        self,
        control: &Control,
        finish: impl FnOnce(&[RunSide; 2], Mates) -> Result<R, Error>,
    ) -> Result<R, Error> {
        let (upright, [row_ends, column_ends]) = (self.crossings, self.ends);
        let transposed = upright.transposed(control)?;
        let tiles = tile_order(&upright);
        let transposed_tiles = tiles.iter().map(|&(band, strip)| (strip, band)).collect();
        let workers = upright.workers(control);
        let [rows, cols] = workers.both(
            [
                (row_ends.firsts, tiles),
                (column_ends.firsts, transposed_tiles),
            ],
            |(firsts, tiles)| dispatch!(control.simd(), _simd => Numbering::new(firsts, tiles)),
        )?;
        control.report("building the graph", 0.0)?;
        let sides = [
            (&rows, row_ends.lasts, &cols, transposed),
            (&cols, column_ends.lasts, &rows, upright),
        ];
        let spares = Spares::default();
        let graph = workers.both(sides, |(runs, lasts, across, crossings)| {
            dispatch!(control.simd(), _simd => RunSide::new(runs, &lasts, across, crossings, spares.clone()))
        })?;
        let mut mates = bipartite::no_mates(&graph)?;
        dispatch!(control.simd(), _simd => pair_up(&rows, &cols, self.matched, &mut mates));
        bipartite::match_all(&graph, &mut mates, control)?;
        finish(&graph, mates)
    }
}

/// Makes mates of the two runs through each `matched` cell.
#[inline(always)]
fn pair_up(rows: &Numbering, cols: &Numbering, matched: Plane, mates: &mut Mates) {
    for &(band, strip) in &rows.tiles {
        let (row_words, col_words) = (rows.tile(strip, band), cols.tile(band, strip));
        for (row, &cells) in matched.tile(strip, band).iter().enumerate() {
            for col in ones(cells) {
                let (row_run, col_run) = (row_words[row].run_at(col), col_words[col].run_at(row));
                mates[ROWS][row_run as usize] = col_run;
                mates[COLS][col_run as usize] = row_run;
            }
        }
    }
}

#[cfg(test)]
mod tests;
