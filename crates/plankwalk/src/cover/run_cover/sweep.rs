//! Finds the cells that come after a given cell in their run, for a whole strip in O(rows / 8).
//!
//! Row by row this is `after[row] = (after[row - 1] | cells[row - 1]) & joins[row]`, in which each
//! word waits for the last. Instead a vector of eight rows learns what lies 1, 2, 4 and then 8 rows
//! behind each of them, and only the last step needs the result of the vector before. This is the
//! doubling of Kogge and Stone's parallel prefix (1973).

use fearless_simd::{prelude::*, u64x8};

/// Goes through a strip, `DOWN` or up, and sets each vector of `target` to `update(target, cells,
/// after)`. `after` holds the cells that come after one of `cells` in their run.
#[inline(always)]
pub(super) fn sweep<S: Simd, const DOWN: bool>(
    simd: S,
    (joins, cells): (&[u64], &[u64]),
    target: &mut [u64],
    update: impl Fn(u64x8<S>, u64x8<S>, u64x8<S>) -> u64x8<S>,
) {
    let mut after = u64x8::splat(simd, 0);
    let (mut joined, mut found) = ([Delay::<S, DOWN>(after); 4], [Delay::<S, DOWN>(after); 4]);
    let sources = joins
        .as_chunks::<8>()
        .0
        .iter()
        .zip(cells.as_chunks::<8>().0);
    let mut vectors = sources.zip(target.as_chunks_mut::<8>().0);
    while let Some(((joins, cells), target)) = if DOWN {
        vectors.next()
    } else {
        vectors.next_back()
    } {
        let (joins, cells) = (
            u64x8::from_slice(simd, joins),
            u64x8::from_slice(simd, cells),
        );
        // The cells that are in one run with the cell 1, 2, 4 and 8 rows behind.
        let one = if DOWN {
            joins
        } else {
            joined[0].behind::<1, 7>(joins)
        };
        let two = one & joined[1].behind::<1, 7>(one);
        let four = two & joined[2].behind::<2, 6>(two);
        let eight = four & joined[3].behind::<4, 4>(four);

        let mut near = found[0].behind::<1, 7>(cells) & one;
        near |= found[1].behind::<1, 7>(near) & one;
        near |= found[2].behind::<2, 6>(near) & two;
        near |= found[3].behind::<4, 4>(near) & four;
        after = near | after & eight;
        update(u64x8::from_slice(simd, target), cells, after).store_slice(target);
    }
}

/// Remembers the last vector, to give the rows that lie a little behind those of the next.
#[derive(Clone, Copy)]
struct Delay<S: Simd, const DOWN: bool>(u64x8<S>);

impl<S: Simd, const DOWN: bool> Delay<S, DOWN> {
    /// `ROWS` and `REST` add up to 8.
    #[inline(always)]
    fn behind<const ROWS: usize, const REST: usize>(&mut self, now: u64x8<S>) -> u64x8<S> {
        let last = std::mem::replace(&mut self.0, now);
        if DOWN {
            last.slide::<REST>(now)
        } else {
            now.slide::<ROWS>(last)
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Control;

    fn swept<S: Simd, const DOWN: bool>(simd: S, joins: &[u64], cells: &[u64]) -> Vec<u64> {
        let mut found = vec![0; cells.len()];
        sweep::<S, DOWN>(simd, (joins, cells), &mut found, |_, _, after| after);
        found
    }

    #[test]
    fn agrees_with_a_walk_row_by_row() {
        let mut rng = fastrand::Rng::with_seed(1);
        for rarity in 1..7 {
            let mut rare = || (0..rarity).fold(u64::MAX, |word, _| word & rng.u64(..));
            let (joins, cells): (Vec<u64>, Vec<u64>) = (0..128).map(|_| (!rare(), rare())).unzip();
            let (mut below, mut above) = (vec![0; 128], vec![0; 128]);
            for row in 1..128 {
                below[row] = (below[row - 1] | cells[row - 1]) & joins[row];
                above[127 - row] = (above[128 - row] | cells[128 - row]) & joins[128 - row];
            }
            for control in Control::each_simd_level() {
                fearless_simd::dispatch!(control.simd(), simd => {
                    assert_eq!(swept::<_, true>(simd, &joins, &cells), below);
                    assert_eq!(swept::<_, false>(simd, &joins, &cells), above);
                });
            }
        }
    }
}
