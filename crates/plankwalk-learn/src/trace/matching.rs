//! The Hungarian method on the graph of runs, and König's cover from its last search.

use plankwalk::{Cell, Grid, Piece, State};
use std::collections::VecDeque;

/// The runs that hold a marked cell, and one edge for each marked cell.
#[derive(Clone, Debug)]
pub struct RunGraph {
    /// The row runs, from top to bottom and then from left to right.
    pub row_runs: Vec<Piece>,
    /// The column runs, from left to right and then from top to bottom.
    pub col_runs: Vec<Piece>,
    /// In reading order, and so sorted by row run.
    pub edges: Vec<Edge>,
}

/// A marked cell, and the indices of the two runs that it joins.
#[derive(Clone, Copy, Debug)]
pub struct Edge {
    pub cell: Cell,
    pub row_run: usize,
    pub col_run: usize,
}

impl RunGraph {
    pub fn of(grid: &Grid) -> Self {
        let rows = (0..grid.rows() as u64).map(|row| Cell::new(row, 0));
        let cols = (0..grid.cols() as u64).map(|col| Cell::new(0, col));
        let (row_runs, by_rows) = runs(grid, rows, |Cell { row, col }| Cell::new(row, col + 1));
        let (col_runs, mut by_cols) = runs(grid, cols, |Cell { row, col }| Cell::new(row + 1, col));
        by_cols.sort_unstable();
        let edge = |((cell, row_run), (_, col_run))| Edge {
            cell,
            row_run,
            col_run,
        };
        let edges = by_rows.into_iter().zip(by_cols).map(edge).collect();
        Self {
            row_runs,
            col_runs,
            edges,
        }
    }

    /// The indices of a row run's edges.
    pub fn edges_of(&self, row_run: usize) -> std::ops::Range<usize> {
        let first = |run| self.edges.partition_point(|edge| edge.row_run < run);
        first(row_run)..first(row_run + 1)
    }
}

/// The runs of the lines that begin at `starts`, and each marked cell with its run's index.
fn runs(
    grid: &Grid,
    starts: impl Iterator<Item = Cell>,
    next: fn(Cell) -> Cell,
) -> (Vec<Piece>, Vec<(Cell, usize)>) {
    let (mut runs, mut marked) = (Vec::new(), Vec::new());
    for start in starts {
        let line = std::iter::successors(Some(start), |&cell| Some(next(cell)));
        let line: Vec<_> = line
            .map_while(|cell| Some((cell, grid.get(cell)?)))
            .collect();
        for run in line.split(|&(_, state)| state == State::Clear) {
            let before = marked.len();
            let cells = run.iter().filter(|&&(_, state)| state == State::Marked);
            marked.extend(cells.map(|&(cell, _)| (cell, runs.len())));
            if marked.len() > before {
                let (first, last) = (run[0].0, run[run.len() - 1].0);
                runs.push(Piece {
                    row: first.row as u32,
                    col: first.col as u32,
                    height: (last.row - first.row + 1) as u32,
                    width: (last.col - first.col + 1) as u32,
                });
            }
        }
    }
    (runs, marked)
}

/// One search along edges that are unmatched and matched in turn.
#[derive(Clone, Debug, Default)]
pub struct Search {
    /// The row runs reached. The search's starts come first.
    pub row_runs: Vec<usize>,
    /// The column runs reached.
    pub col_runs: Vec<usize>,
    /// The edges from the start to a free column run, or none if it reached none.
    pub path: Vec<usize>,
    /// The matched edges before the search.
    pub matched: Vec<usize>,
}

/// A whole run of the Hungarian method.
#[derive(Clone, Debug)]
pub struct Hungarian {
    /// One search from each row run, in order.
    pub searches: Vec<Search>,
    /// The search from all the row runs that stayed free. Its `matched` is a largest matching.
    pub closing: Search,
}

impl Hungarian {
    /// Takes O(runs × edges) time and O(runs²) memory.
    pub fn record(graph: &RunGraph) -> Self {
        let mut mates = vec![None; graph.col_runs.len()];
        let (mut searches, mut free) = (Vec::new(), Vec::new());
        for row_run in 0..graph.row_runs.len() {
            let found = search(graph, &mates, &[row_run]);
            for &edge in found.path.iter().step_by(2) {
                mates[graph.edges[edge].col_run] = Some(edge);
            }
            if found.path.is_empty() {
                free.push(row_run);
            }
            searches.push(found);
        }
        let closing = search(graph, &mates, &free);
        Self { searches, closing }
    }

    /// The row runs that stayed unmatched.
    pub fn free_row_runs(&self) -> &[usize] {
        &self.closing.row_runs[..self.searches.len() - self.closing.matched.len()]
    }

    /// The row runs that are planks: those that the closing search did not reach.
    pub fn row_planks(&self) -> Vec<usize> {
        let unreached = |run: &usize| !self.closing.row_runs.contains(run);
        (0..self.searches.len()).filter(unreached).collect()
    }

    /// The column runs that are planks: those that the closing search reached.
    pub fn col_planks(&self) -> Vec<usize> {
        let mut planks = self.closing.col_runs.clone();
        planks.sort_unstable();
        planks
    }
}

/// Searches breadth first, which finds the path that is shortest to explain. `mates` holds each
/// column run's matched edge.
fn search(graph: &RunGraph, mates: &[Option<usize>], starts: &[usize]) -> Search {
    let mut found = Search {
        row_runs: starts.to_vec(),
        matched: mates.iter().flatten().copied().collect(),
        ..Search::default()
    };
    found.matched.sort_unstable();
    let mut seen = vec![false; mates.len()];
    // For a row run: the unmatched edge, and then its own matched one, that led to it.
    let mut led_by: Vec<Option<(usize, usize)>> = vec![None; graph.row_runs.len()];
    let mut queue = VecDeque::from(starts.to_vec());
    while let Some(mut row_run) = queue.pop_front() {
        for edge in graph.edges_of(row_run) {
            let col_run = graph.edges[edge].col_run;
            if std::mem::replace(&mut seen[col_run], true) {
                continue;
            }
            found.col_runs.push(col_run);
            let Some(matched) = mates[col_run] else {
                found.path.push(edge);
                while let Some((unmatched, matched)) = led_by[row_run] {
                    found.path.extend([matched, unmatched]);
                    row_run = graph.edges[unmatched].row_run;
                }
                found.path.reverse();
                return found;
            };
            let mate = graph.edges[matched].row_run;
            led_by[mate] = Some((edge, matched));
            found.row_runs.push(mate);
            queue.push_back(mate);
        }
    }
    found
}

#[cfg(test)]
mod tests {
    use super::*;
    use plankwalk::{Control, Cover, Kind, Layer, Proof, verify};

    #[test]
    fn the_recorded_planks_and_proof_pass_the_checker() {
        let mut rng = fastrand::Rng::with_seed(1);
        for _ in 0..500 {
            let states = [State::Marked, State::Marked, State::Clear, State::Optional];
            let states = &states[..rng.usize(3..=4)];
            let (rows, cols) = (rng.usize(1..12), rng.usize(1..12));
            let grid = Grid::from_fn(rows, cols, |_, _| states[rng.usize(..states.len())]).unwrap();
            let graph = RunGraph::of(&grid);
            let trace = Hungarian::record(&graph);

            let across = trace
                .row_planks()
                .into_iter()
                .map(|run| graph.row_runs[run]);
            let down = trace
                .col_planks()
                .into_iter()
                .map(|run| graph.col_runs[run]);
            let cells = trace
                .closing
                .matched
                .iter()
                .map(|&edge| graph.edges[edge].cell);
            let proof = Proof::Cells(
                cells
                    .map(|cell| [cell.row as u32, cell.col as u32])
                    .collect(),
            );
            let layer = Layer::new(None, across.chain(down).collect(), proof);
            let cover = Cover::new(rows, cols, Kind::Planks, false, vec![layer]);
            let verdict = verify::cover(&grid, &cover, &Control::default());
            assert!(verdict.is_ok(), "{verdict:?} on {grid:?}");
        }
    }
}
