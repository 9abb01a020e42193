//! Where each row of a strip lies in its vectors.
//!
//! Rows are dealt out to the vectors like cards: row r is in vector r mod [`VECTORS`]. The row
//! above a lane is then the same lane of the vector before, so only the first vector needs its
//! lanes shifted. This is the striped layout of Farrar (2007), from sequence alignment.

use crate::runtime::vector::Vector;

/// The vectors in a strip: enough to hide an addition's latency, few enough for 16 registers.
pub(super) const VECTORS: usize = 8;

/// One lane for each row of a strip.
pub(super) type Lanes<V> = [V; VECTORS];

/// The count of a strip's `row`. The top row has the last lane.
#[inline(always)]
pub(super) fn of_row<V: Vector>(counts: &Lanes<V>, row: usize) -> u64 {
    counts[row % VECTORS]
        .lane(V::LEN - 1 - row / VECTORS)
        .into()
}

/// Hands the bottom row's count to the `edge`, and returns the counts above each row, the top
/// one taken from the `edge`.
#[inline(always)]
pub(super) fn above<V: Vector>(counts: &Lanes<V>, edge: &mut V::Lane) -> Lanes<V> {
    let mut above = [slid(counts[VECTORS - 1], edge); VECTORS];
    above[1..].copy_from_slice(&counts[..VECTORS - 1]);
    above
}

/// The vector for the rows that lie [`VECTORS`] higher. The lowest count goes to the `edge`, and
/// the highest comes from it.
#[inline(always)]
pub(super) fn slid<V: Vector>(counts: V, edge: &mut V::Lane) -> V {
    counts.slide(std::mem::replace(edge, counts.lane(0)))
}

#[inline(always)]
pub(super) fn all_zero<V: Vector>(zero: V, vectors: &[V]) -> bool {
    let mut any = zero;
    for &vector in vectors {
        any = any.or(vector);
    }
    any.is_zero()
}
