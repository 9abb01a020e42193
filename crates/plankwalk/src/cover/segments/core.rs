//! Matches the crossings that leaf removal leaves, with the general engine.

use super::numbering::{Numbering, tile_order};
use super::run_graph::RunSide;
use super::{COLS, ROWS, earliest_end};
use crate::bipartite::{self, FREE, Mates};
use crate::cover::plane::{Plane, bits};
use crate::cover::runs::{Ends, Runs};
use crate::{Control, Error};
use fearless_simd::dispatch;

/// The size of a maximum matching. `crossings` holds the same cells as each of `runs` sees them.
pub(super) fn count(
    runs: &[Runs; 2],
    crossings: [Plane; 2],
    control: &Control,
) -> Result<usize, Error> {
    let start = Start::new(runs, crossings, control)?;
    let matched = start.matched.count(control);
    // No matching is larger than a side, and on solid shapes the first one reaches that.
    if start
        .ends
        .iter()
        .any(|ends| ends.firsts.count(control) == matched)
    {
        return Ok(matched);
    }
    start.with_maximum_matching(control, |_, mates| {
        Ok(mates[ROWS].iter().filter(|&&mate| mate != FREE).count())
    })
}

/// Adds a cell of each run of a minimum cover to `seeds`, and a maximum matching to `matched`.
pub(super) fn solve(
    runs: &[Runs; 2],
    crossings: [Plane; 2],
    (seeds, matched): (&mut [Plane; 2], &mut Plane),
    control: &Control,
) -> Result<(), Error> {
    Start::new(runs, crossings, control)?.with_maximum_matching(control, |graph, mut mates| {
        let cover = bipartite::vertex_cover(graph, &mut mates, control)?;
        for ((side, cover), seeds) in graph.iter().zip(cover).zip(seeds) {
            for (run, chosen) in cover.into_iter().enumerate() {
                let (line, position) = side.start(run);
                seeds.set_if(chosen, position, line);
            }
        }
        for (run, &mate) in mates[ROWS]
            .iter()
            .enumerate()
            .filter(|&(_, &mate)| mate != FREE)
        {
            matched.set(graph[ROWS].start(run).0, graph[COLS].start(mate as usize).0);
        }
        Ok(())
    })
}

/// The core with its first matching.
struct Start {
    crossings: [Plane; 2],
    ends: [Ends; 2],
    matched: Plane,
}

impl Start {
    fn new(runs: &[Runs; 2], crossings: [Plane; 2], control: &Control) -> Result<Self, Error> {
        let row_ends = runs[ROWS].ends(&crossings[ROWS], control)?;
        let upright = &crossings[COLS];
        let lasts = runs[COLS].lasts(upright, control)?.transposed(control)?;
        let tops = runs[COLS].firsts(upright, control)?;
        let matched = dispatch!(control.simd(), simd => {
            earliest_end::matching(simd, upright, &row_ends, (&tops, &lasts), control)
        })?;
        let firsts = tops.transposed(control)?;
        Ok(Self {
            crossings,
            ends: [row_ends, Ends { firsts, lasts }],
            matched,
        })
    }

    fn with_maximum_matching<R>(
        self,
        control: &Control,
        finish: impl FnOnce(&[RunSide; 2], Mates) -> Result<R, Error>,
    ) -> Result<R, Error> {
        let ([transposed, upright], [row_ends, column_ends]) = (self.crossings, self.ends);
        let tiles = tile_order(&upright);
        let transposed_tiles = tiles.iter().map(|&(band, strip)| (strip, band)).collect();
        let rows = dispatch!(control.simd(), _simd => Numbering::new(row_ends.firsts, tiles))?;
        let cols = dispatch!(control.simd(), _simd => Numbering::new(column_ends.firsts, transposed_tiles))?;
        let side = |runs, lasts: Plane, across, crossings: Plane| {
            control.report("building the graph", 0.0)?;
            dispatch!(control.simd(), _simd => RunSide::new(runs, &lasts, across, &crossings))
        };
        let graph = [
            side(&rows, row_ends.lasts, &cols, transposed)?,
            side(&cols, column_ends.lasts, &rows, upright)?,
        ];
        let mut mates = bipartite::no_mates(&graph)?;
        dispatch!(control.simd(), _simd => pair_up(&rows, &cols, self.matched, &mut mates));
        bipartite::match_all(&graph, &mut mates, control)?;
        finish(&graph, mates)
    }
}

#[inline(always)]
fn pair_up(rows: &Numbering, cols: &Numbering, matched: Plane, mates: &mut Mates) {
    for &(band, strip) in &rows.tiles {
        let (row_words, col_words) = (rows.tile(strip, band), cols.tile(band, strip));
        for (row, &cells) in matched.tile(strip, band).iter().enumerate() {
            for col in bits(cells) {
                let (row_run, col_run) = (row_words[row].run_at(col), col_words[col].run_at(row));
                mates[ROWS][row_run as usize] = col_run;
                mates[COLS][col_run as usize] = row_run;
            }
        }
    }
}
