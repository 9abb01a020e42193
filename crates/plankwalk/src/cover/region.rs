//! The cells to cover, and which neighbours one piece may hold together.
//!
//! Every kind of cover starts from this form. Cells of different values are never joined, so
//! one region holds all the layers of a picture, and they cost no more than one.

use super::runs::{COLS, ROWS, Runs};
use crate::grid::bits::pack;
use crate::grid::plane::Plane;
use crate::runtime::memory;
use crate::{Control, Error, Grid, ValueGrid};

pub(super) struct Region {
    pub rows: usize,
    pub cols: usize,
    pub marked: Plane,
    /// The row runs (transposed) and the column runs, each from its first marked cell to its last.
    pub runs: [Runs; 2],
    /// If any cell is optional: the cells where a row run and a column run of one layer may meet.
    /// Runs of different layers may cross on an optional cell, and do not compete for it.
    pub contested: Option<Plane>,
}

impl Region {
    pub fn of_grid(grid: &Grid, control: &Control) -> Result<Self, Error> {
        let (rows, cols, stride) = (grid.rows(), grid.cols(), grid.words_per_row());
        let unpack =
            |words: &[u64]| Plane::from_fn(rows, cols, |strip, row| words[row * stride + strip]);
        let optional = grid
            .has_optional()
            .then(|| unpack(grid.optional_words()))
            .transpose()?;
        Self::of_planes(
            (rows, cols),
            unpack(grid.marked_words())?,
            optional,
            control,
        )
    }

    pub fn of_planes(
        (rows, cols): (usize, usize),
        marked: Plane,
        optional: Option<Plane>,
        control: &Control,
    ) -> Result<Self, Error> {
        let (runs, contested) = match optional {
            None => (
                [
                    Runs::along_rows(&marked, control)?,
                    Runs::down_columns(&marked, control)?,
                ],
                None,
            ),
            Some(mut open) => {
                open.merge(&marked, |optional, marked| optional | marked);
                let trimmed = |open: &Plane, marked: &Plane| {
                    Runs::down_columns(open, control)?.between(marked, marked, control)
                };
                let row_runs = trimmed(&open.transposed(control)?, &marked.transposed(control)?)?;
                ([row_runs, trimmed(&open, &marked)?], Some(open))
            }
        };
        Ok(Self {
            rows,
            cols,
            marked,
            runs,
            contested,
        })
    }

    pub fn of_values(grid: &ValueGrid, control: &Control) -> Result<Self, Error> {
        let (rows, cols) = (grid.rows(), grid.cols());
        let marked = cells_where(grid.cells(), (rows, cols), |value| {
            value < ValueGrid::OPTIONAL
        })?;
        let (joins, contested) = if grid.cells().contains(&ValueGrid::OPTIONAL) {
            let (joins, contested) = joins_across_optional_cells(grid)?;
            (joins, Some(contested))
        } else {
            (
                [equal_neighbours(grid, 1)?, equal_neighbours(grid, cols)?],
                None,
            )
        };
        let [to_left, to_above] = joins;
        let mut runs = [to_left.transposed(control)?, to_above].map(|joins| Runs { joins });
        // A row's first cell was compared with the last of the row above, which is no neighbour.
        runs[ROWS].joins.strips_mut().for_each(|words| words[0] = 0);
        Ok(Self {
            rows,
            cols,
            marked,
            runs,
            contested,
        })
    }

    /// The cells joined to their left neighbour and to the one above, both laid out as the grid is.
    pub fn joins(&self, control: &Control) -> Result<(Plane, &Plane), Error> {
        Ok((
            self.runs[ROWS].joins.transposed(control)?,
            &self.runs[COLS].joins,
        ))
    }
}

/// Those of `cells`, which fill a grid row by row, that pass `test`.
pub(super) fn cells_where(
    cells: &[u16],
    (rows, cols): (usize, usize),
    test: impl Fn(u16) -> bool,
) -> Result<Plane, Error> {
    Plane::from_fn(rows, cols, |strip, row| {
        let cells = &cells[row * cols..][strip * 64..cols];
        pack(cells.iter().map(|&value| test(value)))
    })
}

/// The cells that hold the same layer's value as the cell `back` places before them.
fn equal_neighbours(grid: &ValueGrid, back: usize) -> Result<Plane, Error> {
    let (cols, cells) = (grid.cols(), grid.cells());
    Plane::from_fn(grid.rows(), cols, |strip, row| {
        let (start, end) = (
            row * cols + strip * 64,
            row * cols + cols.min(strip * 64 + 64),
        );
        let from = start.max(back).min(end);
        let pairs = cells[from..end]
            .iter()
            .zip(&cells[from.saturating_sub(back)..]);
        pack(pairs.map(|(&value, &before)| (value == before) & (value < ValueGrid::OPTIONAL)))
            << ((from - start) % 64)
    })
}

/// Joins each cell to the next of its value with only optional cells between, along rows and
/// along columns. Also gives the cells where both joins are of one value.
fn joins_across_optional_cells(grid: &ValueGrid) -> Result<([Plane; 2], Plane), Error> {
    let (rows, cols) = (grid.rows(), grid.cols());
    let mut joins = [Plane::new(rows, cols)?, Plane::new(rows, cols)?];
    let mut contested = cells_where(grid.cells(), (rows, cols), |value| {
        value < ValueGrid::OPTIONAL
    })?;
    // Optional cells take the value of the row run through them.
    let mut claimed = memory::copied(grid.cells())?;
    let mut last_in_col = memory::filled(cols, (0, ValueGrid::BACKGROUND))?;
    for (row, values) in grid.cells().chunks_exact(cols).enumerate() {
        let mut last_in_row = (0, ValueGrid::BACKGROUND);
        for (col, &value) in values
            .iter()
            .enumerate()
            .filter(|&(_, &value)| value != ValueGrid::OPTIONAL)
        {
            let (left, left_value) = std::mem::replace(&mut last_in_row, (col, value));
            let (top, top_value) = std::mem::replace(&mut last_in_col[col], (row, value));
            if value == ValueGrid::BACKGROUND {
                continue;
            }
            if left_value == value {
                claimed[row * cols..][left..col].fill(value);
                (left + 1..=col).for_each(|col| joins[ROWS].set(row, col));
            }
            if top_value == value {
                for row in top + 1..=row {
                    joins[COLS].set(row, col);
                    if claimed[row * cols + col] == value {
                        contested.set(row, col);
                    }
                }
            }
        }
    }
    Ok((joins, contested))
}
