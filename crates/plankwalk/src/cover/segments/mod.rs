//! The fewest horizontal and vertical runs that cover given crossings.

mod earliest_end;
mod leaves;
mod numbering;
mod sample;

use super::plane::Plane;
use super::runs::Runs;
use crate::bipartite::{self, Adjacency, FREE, Mates, tune};
use crate::{Control, Error};
use fearless_simd::dispatch;
use numbering::Numbering;

/// Index of the row runs, and of the transposed planes in which they run downwards.
pub(super) const ROWS: usize = 0;
/// Index of the column runs, and of the planes that lie as the grid does.
pub(super) const COLS: usize = 1;

pub(super) struct Solved {
    /// Crossings with no two in one run, as many as there are chosen runs.
    pub matched: Plane,
    /// For each direction, every cell of the chosen runs.
    pub chosen: [Plane; 2],
}

struct Graph {
    numberings: [Numbering; 2],
    sides: [Adjacency; 2],
    mates: Mates,
}

impl Graph {
    fn new(
        runs: &[Runs; 2],
        crossings: &[Plane; 2],
        matched: &Plane,
        control: &Control,
    ) -> Result<Self, Error> {
        let tiles = numbering::tile_order(&crossings[COLS]);
        let number = |direction: usize, tiles| {
            let firsts = runs[direction]
                .firsts(&crossings[direction], control)?
                .transposed(control)?;
            dispatch!(control.simd(), _simd => Numbering::new(&firsts, tiles))
        };
        let cols = number(
            COLS,
            tiles.iter().map(|&(band, strip)| (strip, band)).collect(),
        )?;
        let rows = number(ROWS, tiles)?;
        let sides = [
            rows.adjacency(&cols, &crossings[COLS], control)?,
            cols.adjacency(&rows, &crossings[ROWS], control)?,
        ];
        let mut mates = bipartite::no_mates(&sides)?;
        dispatch!(control.simd(), _simd => {
            for strip in 0..matched.strip_count() {
                for (row, &word) in matched.strip(strip).iter().enumerate() {
                    for bit in super::plane::bits(word) {
                        let col = strip * 64 + bit;
                        let (row_run, col_run) = (rows.run_at(row, col), cols.run_at(col, row));
                        mates[ROWS][row_run as usize] = col_run;
                        mates[COLS][col_run as usize] = row_run;
                    }
                }
            }
        });
        Ok(Self {
            numberings: [rows, cols],
            sides,
            mates,
        })
    }

    fn maximise(&mut self, control: &Control) -> Result<(), Error> {
        let [rows, cols] = &self.numberings;
        let cuts: Vec<_> = rows
            .tile_starts
            .iter()
            .zip(&cols.tile_starts)
            .map(|(&row, &col)| [row, col])
            .collect();
        bipartite::match_all(&self.sides, &mut self.mates, &cuts, control)
    }

    fn into_planes(mut self, runs: &[Runs; 2], control: &Control) -> Result<Solved, Error> {
        let cover = bipartite::vertex_cover(&self.sides, &mut self.mates, control)?;
        drop(self.sides);
        let mut seeds = [runs[ROWS].joins.blank()?, runs[COLS].joins.blank()?];
        let mut matched = seeds[COLS].blank()?;
        let mut columns = crate::memory::with_capacity(self.numberings[COLS].len())?;
        self.numberings[COLS].for_each(|run, col, row| {
            columns.push(col as u32);
            if cover[COLS][run] {
                seeds[COLS].set(row, col);
            }
        });
        self.numberings[ROWS].for_each(|run, row, col| {
            if cover[ROWS][run] {
                seeds[ROWS].set(col, row);
            }
            let mate = self.mates[ROWS][run];
            if mate != FREE {
                matched.set(row, columns[mate as usize] as usize);
            }
        });
        let chosen = [
            runs[ROWS].spread(&seeds[ROWS], control)?,
            runs[COLS].spread(&seeds[COLS], control)?,
        ];
        Ok(Solved { matched, chosen })
    }
}

fn both_ways(plane: Plane, control: &Control) -> Result<[Plane; 2], Error> {
    Ok([plane.transposed(control)?, plane])
}

pub(super) fn solve(
    runs: &[Runs; 2],
    crossings: Plane,
    count_only: bool,
    control: &Control,
) -> Result<(u64, Option<Solved>), Error> {
    let control = &crossings.workers(control);
    let mut t = std::time::Instant::now();
    let trace = tune("TRACE", 0.0) > 0.0;
    let mut lap = |what: String| {
        if trace {
            eprintln!("{what} {:.1?}", t.elapsed());
        }
        t = std::time::Instant::now();
    };
    let leaves::Reduced { crossings, taken } = leaves::reduce(runs, crossings, control)?;
    let settled = (taken[0].count(control) + taken[1].count(control)) as u64;
    let edges = crossings[COLS].count(control);
    lap(format!("leaves: settled {settled} edges {edges}"));
    let ends = [
        runs[ROWS].ends(&crossings[ROWS], control)?,
        runs[COLS].ends(&crossings[COLS], control)?,
    ];
    let column_firsts = runs[COLS].firsts(&crossings[COLS], control)?;
    let mut matched = earliest_end::matching(
        &crossings[COLS],
        &ends[ROWS],
        &column_firsts,
        &ends[COLS].lasts,
        control,
    )?;
    drop(column_firsts);
    let vertices = ends[ROWS].firsts.count(control) + ends[COLS].firsts.count(control);
    lap(format!(
        "greedy: vertices {vertices} matched {}",
        matched.count(control)
    ));
    let mut quota = tune("QUOTA", 3.0) as usize;
    let mut sampled = matched.clone();
    let mut missed = crossings.clone();
    let mut ends = Some(ends);
    let mut solved = loop {
        let whole = edges as f64 <= tune("DENSE", 8.0) * vertices as f64;
        if whole {
            ends = None;
            sampled.merge(&missed[COLS], |a, b| a | b);
        } else {
            let ends = match ends.take() {
                Some(e) => e,
                None => [
                    runs[ROWS].ends(&missed[ROWS], control)?,
                    runs[COLS].ends(&missed[COLS], control)?,
                ],
            };
            sampled.merge(
                &sample::along_rows(&missed[COLS], &ends[ROWS], quota)?,
                |a, b| a | b,
            );
            sampled.merge(
                &sample::along_rows(&missed[ROWS], &ends[COLS], quota)?.transposed(control)?,
                |a, b| a | b,
            );
        }
        lap(format!("sample {}", sampled.count(control)));
        let mut graph = Graph::new(
            runs,
            &both_ways(sampled.clone(), control)?,
            &matched,
            control,
        )?;
        lap("build".into());
        graph.maximise(control)?;
        let count = graph.mates[ROWS]
            .iter()
            .filter(|&&mate| mate != FREE)
            .count() as u64;
        lap(format!("match {count}"));
        if whole && count_only {
            return Ok((settled + count, None));
        }
        let solved = graph.into_planes(runs, control)?;
        let mut uncovered = solved.chosen[ROWS].transposed(control)?;
        uncovered.merge(&solved.chosen[COLS], |a, b| a | b);
        uncovered.merge(&crossings[COLS], |covered, crossing| crossing & !covered);
        let left = uncovered.count(control);
        lap(format!("cover: missed {left}"));
        if left == 0 {
            break solved;
        }
        missed = both_ways(uncovered, control)?;
        matched = solved.matched;
        quota = (quota as f64 * tune("GROW", 2.0)) as usize;
    };
    for direction in [ROWS, COLS] {
        solved.chosen[direction].merge(
            &runs[direction].spread(&taken[direction], control)?,
            |a, b| a | b,
        );
    }
    solved.matched.merge(&taken[COLS], |a, b| a | b);
    solved
        .matched
        .merge(&taken[ROWS].transposed(control)?, |a, b| a | b);
    Ok((solved.matched.count(control) as u64, Some(solved)))
}
