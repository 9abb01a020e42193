//! A side of a graph whose edges are stored.

use super::graph::{Side, upcoming};
use crate::Error;
use crate::runtime::memory::{self, Buffer};
use fearless_simd::Simd;

/// Lists are copied this many entries at a time, so storage runs on this far past the last.
const STRIDE: usize = 16;

/// Neighbour lists, end to end.
pub(super) struct Adjacency {
    /// Where each vertex's list starts, and where the last one ends.
    starts: Buffer<u32>,
    neighbours: Buffer<u32>,
}

impl Adjacency {
    /// Sorts `(vertex, neighbour)` pairs into lists by counting.
    pub fn new(
        vertices: usize,
        edges: impl ExactSizeIterator<Item = (u32, u32)> + Clone,
    ) -> Result<Self, Error> {
        let mut starts = Buffer::zeroed(vertices + 1)?;
        let mut neighbours = Buffer::zeroed(edges.len() + STRIDE)?;
        edges
            .clone()
            .for_each(|(vertex, _)| starts[vertex as usize] += 1);
        let mut total = 0;
        for start in starts.iter_mut() {
            total += *start;
            *start = total;
        }
        edges.for_each(|(vertex, neighbour)| {
            starts[vertex as usize] -= 1;
            neighbours[starts[vertex as usize] as usize] = neighbour;
        });
        Ok(Self { starts, neighbours })
    }
}

impl Side for Adjacency {
    type Memo = ();

    fn len(&self) -> usize {
        self.starts.len() - 1
    }

    #[inline(always)]
    fn append_neighbours(&self, _simd: impl Simd, queue: &[u32], found: &mut Vec<u32>) {
        if let Some((soon, later)) = upcoming(queue) {
            memory::prefetch(&self.starts, later);
            memory::prefetch(&self.neighbours, self.starts[soon] as usize);
        }
        let span = &self.starts[queue[0] as usize..][..2];
        let (start, end) = (span[0] as usize, span[1] as usize);
        let wanted = found.len() + (end - start);
        // Copies of a fixed size leave few branches on the length to mispredict.
        for from in (start..end).step_by(STRIDE) {
            found.extend_from_slice(&self.neighbours[from..from + STRIDE]);
        }
        found.truncate(wanted);
    }

    fn memo(&self) -> Result<(), Error> {
        Ok(())
    }
}
