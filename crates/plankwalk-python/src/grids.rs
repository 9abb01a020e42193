//! Grids to and from Python, and the readers.

use crate::failure::Failure;
use crate::working::working;
use numpy::{IntoPyArray, PyArray1, PyReadonlyArray1};
use plankwalk::{Grid, ValueGrid};
use plankwalk_formats::read::{self, Loaded, Source};
use pyo3::prelude::*;
use std::path::PathBuf;

/// Rows, columns, and the words of the marked and the optional cells.
#[derive(FromPyObject)]
pub struct PackedGrid<'py>(
    usize,
    usize,
    PyReadonlyArray1<'py, u64>,
    PyReadonlyArray1<'py, u64>,
);

impl PackedGrid<'_> {
    pub fn build(&self) -> Result<Grid, Failure> {
        Ok(Grid::from_words(
            self.0,
            self.1,
            self.2.as_array().to_vec(),
            self.3.as_array().to_vec(),
        )?)
    }
}

/// Rows, columns, the values, and each cell's index among them.
#[derive(FromPyObject)]
pub struct IndexedGrid<'py>(usize, usize, Vec<String>, PyReadonlyArray1<'py, u16>);

#[derive(FromPyObject)]
pub enum GridArgument<'py> {
    Marks(PackedGrid<'py>),
    Values(IndexedGrid<'py>),
}

pub enum AnyGrid {
    Marks(Grid),
    Values(ValueGrid),
}

impl GridArgument<'_> {
    pub fn build(self) -> Result<AnyGrid, Failure> {
        Ok(match self {
            Self::Marks(grid) => AnyGrid::Marks(grid.build()?),
            Self::Values(IndexedGrid(rows, cols, values, cells)) => AnyGrid::Values(
                ValueGrid::new(rows, cols, values, cells.as_array().to_vec())?,
            ),
        })
    }
}

#[derive(FromPyObject)]
pub enum Input {
    Contents(Vec<u8>),
    File(PathBuf),
}

impl Input {
    pub fn open(self) -> Result<Source, Failure> {
        Ok(match self {
            Self::Contents(bytes) => Source::from_bytes("the input", bytes),
            Self::File(path) => Source::open(path)?,
        })
    }
}

#[derive(FromPyObject)]
pub struct Reading {
    mark: Vec<String>,
    optional: Vec<String>,
    background: Vec<String>,
    invert: bool,
    threshold: Option<u8>,
    header: Option<bool>,
    input_format: Option<String>,
    max_cells: Option<u64>,
}

impl Reading {
    fn options(self) -> Result<read::Options, Failure> {
        let mut options = read::Options::default();
        (options.mark, options.optional, options.background) =
            (self.mark, self.optional, self.background);
        (options.invert, options.threshold, options.header) =
            (self.invert, self.threshold, self.header);
        options.format = self.input_format.map(|name| name.parse()).transpose()?;
        options.max_cells = self.max_cells.unwrap_or(options.max_cells);
        Ok(options)
    }
}

type Flat<'py, T> = Bound<'py, PyArray1<T>>;
/// A grid's rows, columns and two further parts, and then the reader's notes.
type Read<A, B> = (usize, usize, A, B, Vec<String>);

#[pyfunction]
pub fn read_grid(
    py: Python<'_>,
    input: Input,
    reading: Reading,
    threads: usize,
) -> Result<Read<Flat<'_, u64>, Flat<'_, u64>>, Failure> {
    let Loaded { grid, notes, .. } = working(py, threads, |control| {
        Ok(read::grid(&input.open()?, &reading.options()?, control)?)
    })?;
    let [marked, optional] =
        [grid.marked_words(), grid.optional_words()].map(|words| words.to_vec().into_pyarray(py));
    Ok((grid.rows(), grid.cols(), marked, optional, notes))
}

#[pyfunction]
pub fn read_values(
    py: Python<'_>,
    input: Input,
    reading: Reading,
    threads: usize,
) -> Result<Read<Vec<String>, Flat<'_, u16>>, Failure> {
    let Loaded { grid, notes, .. } = working(py, threads, |control| {
        Ok(read::values(&input.open()?, &reading.options()?, control)?)
    })?;
    Ok((
        grid.rows(),
        grid.cols(),
        grid.values().to_vec(),
        grid.cells().to_vec().into_pyarray(py),
        notes,
    ))
}

#[pyfunction]
pub fn canonical_value(value: &str) -> String {
    read::canonical_value(value).into_owned()
}
