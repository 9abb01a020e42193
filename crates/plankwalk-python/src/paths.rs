//! Counts and picks paths. Big numbers cross as little-endian bytes.

use crate::arrays::{Table, table};
use crate::failure::Failure;
use crate::grids::PackedGrid;
use crate::working::working;
use numpy::PyReadonlyArray2;
use plankwalk::paths::{self, Board, Path, Step};
use plankwalk::{Cell, Control, Count, Grid};
use plankwalk_formats::write::{self, Format};
use pyo3::prelude::*;

/// Python's `Board`: a grid, if there is one, and the rest of the problem.
pub struct BoardArgument {
    grid: Option<Grid>,
    between: Option<Vec<(i64, i64)>>,
    rules: Rules,
}

#[derive(FromPyObject)]
struct Rules {
    from_: (u64, u64),
    to: Option<(u64, u64)>,
    knights: Vec<(i64, i64)>,
    blocks: Vec<(u64, u64)>,
    steps: Option<Vec<(i64, i64)>>,
    band: Option<(i64, i64)>,
    block_steps: Vec<((u64, u64), (u64, u64))>,
    threads: usize,
}

impl<'py> FromPyObject<'_, 'py> for BoardArgument {
    type Error = PyErr;

    fn extract(board: Borrowed<'_, 'py, PyAny>) -> PyResult<Self> {
        let grid: Option<PackedGrid> = board.getattr("grid")?.extract()?;
        let between: Option<PyReadonlyArray2<i64>> = board.getattr("between")?.extract()?;
        let columns = |table: PyReadonlyArray2<i64>| {
            let pairs = table.as_slice()?.as_chunks().0.iter();
            PyResult::Ok(pairs.map(|&[first, last]| (first, last)).collect())
        };
        Ok(Self {
            grid: grid.as_ref().map(PackedGrid::build).transpose()?,
            between: between.map(columns).transpose()?,
            rules: board.extract()?,
        })
    }
}

impl BoardArgument {
    pub fn board(&self) -> Result<Board<'_>, Failure> {
        let (rules, cell) = (&self.rules, |(row, col)| Cell::new(row, col));
        let from = cell(rules.from_);
        let mut board = match (&self.grid, rules.to.map(cell)) {
            (Some(grid), Some(to)) => Board::from_grid(grid).with_to(to)?.with_from(from)?,
            (Some(grid), None) => Board::from_grid(grid).with_from(from)?,
            (None, Some(to)) => Board::open_between(from, to)?,
            (None, None) => {
                return Err(Failure::invalid(
                    "there is no board; give a grid, or `to` for an open one",
                ));
            }
        };
        if let Some(steps) = &rules.steps {
            board = board.with_steps(as_steps(steps.clone()))?;
        }
        if let Some((low, high)) = rules.band {
            board = board.with_band(low, high)?;
        }
        if let Some(columns) = &self.between {
            board = board.with_between(columns.iter().copied())?;
        }
        let ends = |&(one, other)| (cell(one), cell(other));
        let board = board
            .with_blocks(rules.blocks.iter().copied().map(cell))?
            .with_blocked_steps(rules.block_steps.iter().map(ends))?;
        Ok(board.with_knights(rules.knights.iter().copied()))
    }

    pub fn solve<T: Send>(
        &self,
        py: Python<'_>,
        work: impl FnOnce(&Board, &Control) -> Result<T, Failure> + Send,
    ) -> Result<T, Failure> {
        let board = self.board()?;
        working(py, self.rules.threads, |control| work(&board, control))
    }
}

fn as_steps(pairs: Vec<(i64, i64)>) -> impl Iterator<Item = Step> {
    pairs
        .into_iter()
        .map(|(down, right)| Step::new(down, right))
}

/// A path's text, and the cells that it lands on.
pub fn parts<'py>(py: Python<'py>, path: &Path) -> Result<(String, Table<'py>), Failure> {
    let cells: Vec<_> = path
        .cells()
        .map(|cell| [cell.row as i64, cell.col as i64])
        .collect();
    Ok((path.to_string(), table(py, cells.into_iter())?))
}

#[pyfunction]
pub fn count_paths(
    py: Python<'_>,
    board: BoardArgument,
    modulus: Option<u64>,
) -> Result<Vec<u8>, Failure> {
    board.solve(py, |board, control| match modulus {
        Some(modulus) => Ok(paths::count_mod(board, modulus, control)?
            .to_le_bytes()
            .to_vec()),
        None => Ok(paths::count(board, control)?.to_le_bytes()),
    })
}

/// Whether the steps could not lead from the start to the target even with nothing blocked.
#[pyfunction]
pub fn is_out_of_reach(board: BoardArgument) -> Result<bool, Failure> {
    Ok(paths::is_out_of_reach(&board.board()?))
}

#[pyfunction]
pub fn nth_path<'py>(
    py: Python<'py>,
    board: BoardArgument,
    rank: &[u8],
) -> Result<(String, Table<'py>), Failure> {
    parts(
        py,
        &board.solve(py, |board, control| {
            Ok(paths::nth(board, &Count::from_le_bytes(rank), control)?)
        })?,
    )
}

#[pyfunction]
pub fn rank_path(
    py: Python<'_>,
    board: BoardArgument,
    steps: Vec<(i64, i64)>,
) -> Result<Vec<u8>, Failure> {
    board.solve(py, |board, control| {
        Ok(paths::rank(board, as_steps(steps), control)?.to_le_bytes())
    })
}

#[pyfunction]
pub fn sample_paths<'py>(
    py: Python<'py>,
    board: BoardArgument,
    samples: u64,
    seed: u64,
) -> Result<Vec<(String, Table<'py>)>, Failure> {
    let drawn: Vec<Path> = board.solve(py, |board, control| {
        let checked = |path| control.report("sampling", 0.0).and(path);
        Ok(paths::sample(board, samples, seed, control)?
            .map(checked)
            .collect::<Result<_, _>>()?)
    })?;
    drawn.iter().map(|path| parts(py, path)).collect()
}

/// The board with the path that takes `steps`, as a PNG.
#[pyfunction]
pub fn draw_path(
    py: Python<'_>,
    board: BoardArgument,
    steps: Vec<(i64, i64)>,
) -> Result<Vec<u8>, Failure> {
    board.solve(py, |board, control| {
        let path = Path::from_steps(board, as_steps(steps)).map_err(Into::into);
        let mut png = Vec::new();
        write::paths(&mut png, board, None, [path], Format::Png, control)?;
        Ok(png)
    })
}
