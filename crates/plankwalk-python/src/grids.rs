//! Grids to and from Python, and the readers.

use crate::failure::{Failure, keyword};
use crate::working::working;
use numpy::{IntoPyArray, PyArray1, PyReadonlyArray1};
use plankwalk::{Control, Grid, ValueGrid};
use plankwalk_formats::read::{self, Flips, Loaded, Source};
use pyo3::prelude::*;
use std::num::NonZeroUsize;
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
    /// Bytes that stand for an array, so that a name or a place in them means nothing to the user.
    Array((Vec<u8>,)),
}

impl Input {
    pub fn open(self) -> Result<Source, Failure> {
        Ok(self.source()?)
    }

    pub fn source(self) -> Result<Source, read::Error> {
        match self {
            Self::Contents(bytes) | Self::Array((bytes,)) => {
                Ok(Source::from_bytes("the input", bytes))
            }
            Self::File(path) => Source::open(path),
        }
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
    flips: Option<String>,
    cols: Option<NonZeroUsize>,
    pixel_size: Option<String>,
    crop: bool,
    pens: Option<usize>,
    palette: Vec<String>,
    layer: Vec<String>,
    level: Vec<String>,
}

impl Reading {
    pub fn options(self) -> Result<read::Options, Failure> {
        let mut options = read::Options::default();
        (options.mark, options.optional, options.background) =
            (self.mark, self.optional, self.background);
        (options.invert, options.threshold, options.header) =
            (self.invert, self.threshold, self.header);
        options.format = self.input_format.map(|name| name.parse()).transpose()?;
        options.max_cells = self.max_cells.unwrap_or(options.max_cells);
        options.cols = self.cols;
        (options.layer, options.level) = (self.layer, self.level);
        options.pixel_size = self.pixel_size.map(|size| size.parse()).transpose()?;
        (options.crop, options.pens, options.palette) = (self.crop, self.pens, self.palette);
        options.flips = match self.flips.as_deref() {
            None => None,
            Some("merge") => Some(Flips::Merge),
            Some("keep") => Some(Flips::Keep),
            Some(_) => return Err(Failure::invalid("flips must be \"merge\" or \"keep\"")),
        };
        Ok(options)
    }
}

/// The grid that `read` finds in `input`, and the remarks on it.
fn load<G: Send>(
    py: Python<'_>,
    input: Input,
    reading: Reading,
    threads: usize,
    read: fn(&Source, &read::Options, &Control) -> Result<Loaded<G>, read::Error>,
) -> Result<(G, Vec<String>), Failure> {
    let is_array = matches!(input, Input::Array(_));
    let loaded = working(py, threads, |control| {
        read(&input.open()?, &reading.options()?, control).map_err(|error| match error.cause() {
            Some(cause) if is_array => Failure::invalid(cause.worded(keyword)),
            _ => error.into(),
        })
    })?;
    let remarks = loaded.remarks.iter().map(|remark| remark.worded(keyword));
    Ok((loaded.grid, remarks.collect()))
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
    let (grid, notes) = load(py, input, reading, threads, read::grid)?;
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
    let (grid, notes) = load(py, input, reading, threads, read::values)?;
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
