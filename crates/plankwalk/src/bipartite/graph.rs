//! What the matching engine needs to know of a graph.

use crate::Error;
use fearless_simd::Simd;

/// The mate of a free vertex.
pub(crate) const FREE: u32 = u32::MAX;

/// One side of a bipartite graph: its vertices, and their neighbours on the other side.
///
/// Neighbours are asked for with a whole `queue`: those of its first vertex are wanted, and the
/// rest come next, so that they can be prefetched.
pub(crate) trait Side: Sync {
    /// What the graph remembers during one search, so as to skip neighbours already met.
    type Memo;

    /// Vertices are numbered from 0 up to this.
    fn len(&self) -> usize;

    /// Zeroes the entry of each number that is not in use. A computed graph may leave such gaps.
    fn clear_unused(&self, _entries: &mut [u8]) {}

    /// Appends the neighbours to `found`. Numbers that are not in use may be among them.
    fn append_neighbours(&self, simd: impl Simd, queue: &[u32], found: &mut Vec<u32>);

    /// The memo for a new search.
    fn memo(&self) -> Result<Self::Memo, Error>;

    /// Appends at least the neighbours that no earlier call with this memo gave.
    #[inline(always)]
    fn append_new_neighbours(
        &self,
        simd: impl Simd,
        queue: &[u32],
        _memo: &mut Self::Memo,
        found: &mut Vec<u32>,
    ) {
        self.append_neighbours(simd, queue, found);
    }
}

/// Two vertices of `queue` to prefetch for: one whose turn is soon, and one twice as far off.
#[inline(always)]
pub(crate) fn upcoming(queue: &[u32]) -> Option<(usize, usize)> {
    const LOOKAHEAD: usize = 6;
    let later = *queue.get(2 * LOOKAHEAD)?;
    Some((queue[LOOKAHEAD] as usize, later as usize))
}
