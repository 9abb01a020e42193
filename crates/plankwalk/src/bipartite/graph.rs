//! What the matching engine needs to know of a graph, and the stored form of one.

use crate::{Error, memory};

/// The mate of a free vertex.
pub(crate) const FREE: u32 = u32::MAX;

/// One side of a bipartite graph: its vertices, and their neighbours on the other side.
pub(crate) trait Side: Sync {
    /// Vertices are numbered from 0 up to this.
    fn len(&self) -> usize;

    /// Whether the number is in use. A computed graph may leave gaps.
    fn contains(&self, _vertex: u32) -> bool {
        true
    }

    /// Calls `visit` on each neighbour. Numbers that are not in use may be among them.
    fn for_each_neighbour(&self, vertex: u32, visit: impl FnMut(u32));

    /// Appends the neighbours to `found`.
    #[inline(always)]
    fn append_neighbours(&self, vertex: u32, found: &mut Vec<u32>) {
        self.for_each_neighbour(vertex, |neighbour| found.push(neighbour));
    }

    /// Hints that the neighbours of `soon` will be asked for, and after them those of `later`.
    #[inline(always)]
    fn prefetch(&self, _soon: u32, _later: u32) {}
}

/// Neighbour lists, stored end to end.
pub(crate) struct Adjacency {
    /// Where each vertex's list starts, and where the last one ends.
    starts: Vec<u32>,
    neighbours: Vec<u32>,
}

impl Adjacency {
    /// Lists are copied this many entries at a time, so storage runs on this far past the last.
    pub(crate) const OVERRUN: usize = 16;

    pub(crate) fn new(starts: Vec<u32>, neighbours: Vec<u32>) -> Self {
        debug_assert_eq!(
            neighbours.len(),
            starts[starts.len() - 1] as usize + Self::OVERRUN
        );
        Self { starts, neighbours }
    }

    /// Sorts `(vertex, neighbour)` pairs into lists by counting.
    pub(crate) fn from_edges(
        vertices: usize,
        edges: impl Iterator<Item = (u32, u32)> + Clone,
    ) -> Result<Self, Error> {
        let mut starts: Vec<u32> = memory::zeroed(vertices + 1)?;
        edges
            .clone()
            .for_each(|(vertex, _)| starts[vertex as usize] += 1);
        let mut total = 0;
        for start in &mut starts {
            total += *start;
            *start = total;
        }
        let mut neighbours = memory::zeroed(total as usize + Self::OVERRUN)?;
        edges.for_each(|(vertex, neighbour)| {
            starts[vertex as usize] -= 1;
            neighbours[starts[vertex as usize] as usize] = neighbour;
        });
        Ok(Self::new(starts, neighbours))
    }

    #[inline(always)]
    fn span(&self, vertex: u32) -> (usize, usize) {
        let span = &self.starts[vertex as usize..vertex as usize + 2];
        (span[0] as usize, span[1] as usize)
    }

    #[inline(always)]
    pub(crate) fn neighbours(&self, vertex: u32) -> &[u32] {
        let (start, end) = self.span(vertex);
        &self.neighbours[start..end]
    }
}

impl Side for Adjacency {
    fn len(&self) -> usize {
        self.starts.len() - 1
    }

    #[inline(always)]
    fn for_each_neighbour(&self, vertex: u32, visit: impl FnMut(u32)) {
        self.neighbours(vertex).iter().copied().for_each(visit);
    }

    #[inline(always)]
    fn append_neighbours(&self, vertex: u32, found: &mut Vec<u32>) {
        let (start, end) = self.span(vertex);
        let wanted = found.len() + (end - start);
        // A copy of fixed size has no branch on the length to mispredict.
        found.extend_from_slice(&self.neighbours[start..start + Self::OVERRUN]);
        if end > start + Self::OVERRUN {
            found.extend_from_slice(&self.neighbours[start + Self::OVERRUN..end]);
        }
        found.truncate(wanted);
    }

    #[inline(always)]
    fn prefetch(&self, soon: u32, later: u32) {
        memory::prefetch(&self.starts, later as usize);
        let start = self.starts[soon as usize] as usize;
        memory::prefetch(&self.neighbours, start);
        memory::prefetch(&self.neighbours, start + Self::OVERRUN - 1);
    }
}
