//! Matching in a general bipartite graph.

use crate::arrays::{Table, records, table};
use crate::failure::Failure;
use crate::working::working;
use numpy::{PyReadonlyArray1, PyReadonlyArray2};
use plankwalk::bipartite::{self, Matching};
use pyo3::prelude::*;

/// The pairs, and the cover's left and right vertices as one column each.
type Parts<'py> = (Table<'py>, Table<'py>, Table<'py>);

#[pyfunction]
pub fn matching<'py>(
    py: Python<'py>,
    left: usize,
    right: usize,
    edges: PyReadonlyArray2<i64>,
    threads: usize,
) -> Result<Parts<'py>, Failure> {
    let edges = records(&edges)?.ok_or_else(|| {
        Failure::invalid("an edge is two vertices, each numbered from 0 to 2^31 - 1")
    })?;
    let edges: Vec<(u32, u32)> = edges.into_iter().map(Into::into).collect();
    let matching = working(py, threads, |control| {
        Ok(bipartite::solve(left, right, &edges, control)?)
    })?;
    parts(py, &matching)
}

#[pyfunction]
pub fn matching_csr<'py>(
    py: Python<'py>,
    starts: PyReadonlyArray1<u32>,
    neighbours: PyReadonlyArray1<u32>,
    threads: usize,
) -> Result<Parts<'py>, Failure> {
    let starts = starts.as_slice().map_err(Failure::invalid)?;
    let neighbours = neighbours.as_slice().map_err(Failure::invalid)?;
    let matching = working(py, threads, |control| {
        Ok(bipartite::solve_csr(starts, neighbours, control)?)
    })?;
    parts(py, &matching)
}

fn parts<'py>(py: Python<'py>, matching: &Matching) -> Result<Parts<'py>, Failure> {
    let pairs = matching.pairs().iter();
    let column = |vertices: &[u32]| table(py, vertices.iter().map(|&vertex| [vertex.into()]));
    Ok((
        table(py, pairs.map(|&(left, right)| [left.into(), right.into()]))?,
        column(matching.left_cover())?,
        column(matching.right_cover())?,
    ))
}
