//! Drops the rows and columns of background around a grid.

use plankwalk::{Cell, Error, Grid, State, ValueGrid};
use std::ops::Range;

pub(super) fn grid(grid: &Grid) -> Result<Grid, Error> {
    let state = |row: usize, col: usize| {
        grid.get(Cell::new(row as u64, col as u64))
            .unwrap_or(State::Clear)
    };
    let [rows, cols] = extent(grid.rows(), grid.cols(), |row, col| {
        state(row, col) != State::Clear
    });
    Grid::from_fn(rows.len(), cols.len(), |row, col| {
        state(rows.start + row, cols.start + col)
    })
}

pub(super) fn values(grid: &ValueGrid) -> Result<ValueGrid, Error> {
    let row = |row: usize| &grid.cells()[row * grid.cols()..][..grid.cols()];
    let is_kept = |index: usize, col: usize| row(index)[col] != ValueGrid::BACKGROUND;
    let [rows, cols] = extent(grid.rows(), grid.cols(), is_kept);
    let cells = rows
        .clone()
        .flat_map(|index| &row(index)[cols.clone()])
        .copied()
        .collect();
    ValueGrid::new(rows.len(), cols.len(), grid.values().to_vec(), cells)
}

/// The rows and the columns that the kept cells span. With none, one cell stays, as a grid needs.
fn extent(rows: usize, cols: usize, is_kept: impl Fn(usize, usize) -> bool) -> [Range<usize>; 2] {
    let spans = (0..rows).filter_map(|row| {
        let first = (0..cols).find(|&col| is_kept(row, col))?;
        Some([
            row..row + 1,
            first..(first..cols).rfind(|&col| is_kept(row, col))? + 1,
        ])
    });
    let whole = spans.reduce(|[above, across], [row, span]| {
        [
            above.start..row.end,
            across.start.min(span.start)..across.end.max(span.end),
        ]
    });
    whole.unwrap_or([0..1, 0..1])
}
