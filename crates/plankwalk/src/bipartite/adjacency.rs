//! A side of a graph whose edges are stored.

use super::graph::{FREE, Side, upcoming};
use crate::Error;
use crate::runtime::memory::{self, Buffer};
use fearless_simd::Simd;

/// Lists are copied this many entries at a time.
const STRIDE: usize = 16;

/// Neighbour lists, end to end.
#[derive(Clone, Copy)]
pub(super) struct Adjacency<'a> {
    /// Where each vertex's list starts, and where the last one ends.
    pub starts: &'a [u32],
    pub neighbours: &'a [u32],
}

/// The storage of an [`Adjacency`].
pub(super) struct Lists {
    starts: Buffer<u32>,
    neighbours: Buffer<u32>,
}

impl Lists {
    /// Sorts `count` pairs `(vertex, neighbour)` into lists by counting. A list keeps their order.
    pub fn new(
        vertices: usize,
        count: usize,
        edges: impl DoubleEndedIterator<Item = (u32, u32)> + Clone,
    ) -> Result<Self, Error> {
        let mut starts = Buffer::zeroed(vertices + 1)?;
        let mut neighbours = Buffer::zeroed(count)?;
        edges
            .clone()
            .for_each(|(vertex, _)| starts[vertex as usize] += 1);
        let mut total = 0;
        for start in starts.iter_mut() {
            total += *start;
            *start = total;
        }
        edges.rev().for_each(|(vertex, neighbour)| {
            starts[vertex as usize] -= 1;
            neighbours[starts[vertex as usize] as usize] = neighbour;
        });
        Ok(Self { starts, neighbours })
    }

    pub fn adjacency(&self) -> Adjacency<'_> {
        Adjacency {
            starts: &self.starts,
            neighbours: &self.neighbours,
        }
    }
}

impl<'a> Adjacency<'a> {
    fn lists(self) -> impl DoubleEndedIterator<Item = (u32, &'a [u32])> + Clone {
        let list = move |span: &[u32]| &self.neighbours[span[0] as usize..span[1] as usize];
        let spans = self.starts.windows(2).enumerate();
        spans.map(move |(vertex, span)| (vertex as u32, list(span)))
    }

    /// The same edges, listed for each of the other side's `vertices`.
    pub fn transposed(self, vertices: usize) -> Result<Lists, Error> {
        let edges = self
            .lists()
            .flat_map(|(vertex, list)| list.iter().map(move |&neighbour| (neighbour, vertex)));
        Lists::new(vertices, self.neighbours.len(), edges)
    }

    /// Gives each vertex in turn its first free neighbour, and counts the pairs. Where vertices are
    /// numbered in order along a mesh or a band, this leaves little or nothing to do.
    pub fn match_greedily(self, mates: &mut [u32], other_mates: &mut [u32]) -> usize {
        let mut pairs = 0;
        for ((vertex, list), mate) in self.lists().zip(mates) {
            let is_free = |neighbour: &&u32| other_mates[**neighbour as usize] == FREE;
            if let Some(&neighbour) = list.iter().find(is_free) {
                (*mate, other_mates[neighbour as usize]) = (neighbour, vertex);
                pairs += 1;
            }
        }
        pairs
    }
}

impl Side for Adjacency<'_> {
    type Memo = ();

    fn len(&self) -> usize {
        self.starts.len() - 1
    }

    #[inline(always)]
    fn append_neighbours(&self, _simd: impl Simd, queue: &[u32], found: &mut Vec<u32>) {
        if let Some((soon, later)) = upcoming(queue) {
            memory::prefetch(self.starts, later);
            memory::prefetch(self.neighbours, self.starts[soon] as usize);
        }
        let span = &self.starts[queue[0] as usize..][..2];
        let (start, end) = (span[0] as usize, span[1] as usize);
        let wanted = found.len() + (end - start);
        // Copies of a fixed size leave few branches on the length to mispredict.
        for from in (start..end).step_by(STRIDE) {
            match self.neighbours[from..].first_chunk::<STRIDE>() {
                Some(chunk) => found.extend_from_slice(chunk),
                None => found.extend_from_slice(&self.neighbours[from..]),
            }
        }
        found.truncate(wanted);
    }

    fn memo(&self) -> Result<(), Error> {
        Ok(())
    }
}
