//! Lists of fixed-size records as NumPy tables, and back.

use crate::failure::Failure;
use numpy::ndarray::Array2;
use numpy::{IntoPyArray, PyArray2, PyReadonlyArray2, PyUntypedArrayMethods};
use pyo3::prelude::*;

/// Signed and wide, so that users' arithmetic on coordinates does not wrap.
pub type Table<'py> = Bound<'py, PyArray2<i64>>;

pub fn table<const N: usize>(
    py: Python<'_>,
    records: impl ExactSizeIterator<Item = [i64; N]>,
) -> Result<Table<'_>, Failure> {
    let mut rows = plankwalk::internal::with_capacity(records.len())?;
    rows.extend(records);
    let table = Array2::from_shape_vec((rows.len(), N), rows.into_flattened());
    Ok(table.map_err(Failure::invalid)?.into_pyarray(py))
}

/// The rows of `table`, or `None` unless it has `N` columns of numbers that fit.
pub fn records<const N: usize>(
    table: &PyReadonlyArray2<i64>,
) -> Result<Option<Vec<[u32; N]>>, Failure> {
    let numbers = table.as_slice().map_err(Failure::invalid)?;
    let fits = table.shape()[1] == N && numbers.iter().all(|&number| u32::try_from(number).is_ok());
    Ok(fits.then(|| {
        numbers
            .as_chunks()
            .0
            .iter()
            .map(|record| record.map(|number| number as u32))
            .collect()
    }))
}
