//! Shares of a board's paths, and tables with an entry for each cell, row by row.

use crate::failure::Failure;
use crate::paths::BoardArgument;
use numpy::{IntoPyArray, PyArray1};
use plankwalk::paths::{self, Share};
use pyo3::prelude::*;
use pyo3::types::{PyBytes, PyList};

#[pyfunction]
pub fn path_share(py: Python<'_>, board: BoardArgument, lost: bool) -> Result<f64, Failure> {
    let which = if lost { Share::Lost } else { Share::Kept };
    board.solve(py, |board, control| {
        Ok(paths::share(board, which, control)?)
    })
}

#[pyfunction]
pub fn board_shape(board: BoardArgument) -> Result<(u64, u64), Failure> {
    let board = board.board()?;
    Ok((board.rows(), board.cols()))
}

/// Each count as little-endian bytes.
#[pyfunction]
pub fn count_table(py: Python<'_>, board: BoardArgument) -> PyResult<Bound<'_, PyList>> {
    let counts = board.solve(py, |board, control| Ok(paths::count_table(board, control)?))?;
    let bytes = |count: plankwalk::Count| PyBytes::new(py, &count.to_le_bytes());
    PyList::new(py, counts.into_iter().map(bytes))
}

#[pyfunction]
pub fn count_table_mod(
    py: Python<'_>,
    board: BoardArgument,
    modulus: u64,
) -> Result<Bound<'_, PyArray1<u64>>, Failure> {
    let counts = board.solve(py, |board, control| {
        Ok(paths::count_table_mod(board, modulus, control)?)
    })?;
    Ok(counts.into_pyarray(py))
}

#[pyfunction]
pub fn share_table(
    py: Python<'_>,
    board: BoardArgument,
) -> Result<Bound<'_, PyArray1<f64>>, Failure> {
    let shares = board.solve(py, |board, control| Ok(paths::share_table(board, control)?))?;
    Ok(shares.into_pyarray(py))
}
