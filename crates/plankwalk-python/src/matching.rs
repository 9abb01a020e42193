//! Matching in a general bipartite graph.

use crate::arrays::{Table, records, table};
use crate::failure::Failure;
use crate::working::working;
use numpy::PyReadonlyArray2;
use plankwalk::bipartite;
use pyo3::prelude::*;

/// The pairs, and the cover's left and right vertices as one column each.
#[pyfunction]
pub fn matching<'py>(
    py: Python<'py>,
    left: usize,
    right: usize,
    edges: PyReadonlyArray2<i64>,
    threads: usize,
) -> Result<(Table<'py>, Table<'py>, Table<'py>), Failure> {
    let edges = records(&edges)?.ok_or_else(|| {
        Failure::invalid("an edge is two vertices, each numbered from 0 to 2^31 - 1")
    })?;
    let edges: Vec<(u32, u32)> = edges.into_iter().map(Into::into).collect();
    let matching = working(py, threads, |control| {
        Ok(bipartite::solve(left, right, &edges, control)?)
    })?;
    let pairs = table(
        py,
        matching
            .pairs()
            .iter()
            .map(|&(left, right)| [left.into(), right.into()]),
    )?;
    let column = |vertices: &[u32]| table(py, vertices.iter().map(|&vertex| [vertex.into()]));
    Ok((
        pairs,
        column(matching.left_cover())?,
        column(matching.right_cover())?,
    ))
}
