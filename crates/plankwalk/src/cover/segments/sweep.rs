//! Carries bits along the runs of a strip, eight rows at a time.
//!
//! Row by row, each word would wait for the last. Instead a vector learns what lies 1, 2, 4 and
//! then 8 rows behind each of its rows, as in Kogge and Stone's adder, and only the last of these
//! steps depends on the result for the vector before.
//!
//! Invariant: each type is given the strip's vectors in order, downwards or upwards as `DOWN` says.

use fearless_simd::{prelude::*, u64x8};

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

/// The cells that are in one run with the cell 1, 2, 4 and 8 rows behind.
pub(super) type Reach<S> = [u64x8<S>; 4];

/// Works out the [`Reach`] of each vector.
pub(super) struct Sweep<S: Simd, const DOWN: bool>([Delay<S, DOWN>; 4]);

impl<S: Simd, const DOWN: bool> Sweep<S, DOWN> {
    #[inline(always)]
    pub fn new(simd: S) -> Self {
        Self([Delay(u64x8::splat(simd, 0)); 4])
    }

    /// `joins` holds the cells that are in one run with the cell above.
    #[inline(always)]
    pub fn reach(&mut self, joins: u64x8<S>) -> Reach<S> {
        let one = if DOWN {
            joins
        } else {
            self.0[0].behind::<1, 7>(joins)
        };
        let two = one & self.0[1].behind::<1, 7>(one);
        let four = two & self.0[2].behind::<2, 6>(two);
        [one, two, four, four & self.0[3].behind::<4, 4>(four)]
    }
}

/// Follows one set of cells along the runs.
pub(super) struct Trail<S: Simd, const DOWN: bool> {
    delays: [Delay<S, DOWN>; 4],
    last: u64x8<S>,
}

impl<S: Simd, const DOWN: bool> Trail<S, DOWN> {
    #[inline(always)]
    pub fn new(simd: S) -> Self {
        let last = u64x8::splat(simd, 0);
        Self {
            delays: [Delay(last); 4],
            last,
        }
    }

    /// The cells that come after one of `cells`, here or in an earlier vector, in their run.
    #[inline(always)]
    pub fn after(&mut self, cells: u64x8<S>, [one, two, four, eight]: Reach<S>) -> u64x8<S> {
        let mut found = self.delays[0].behind::<1, 7>(cells) & one;
        found |= self.delays[1].behind::<1, 7>(found) & one;
        found |= self.delays[2].behind::<2, 6>(found) & two;
        found |= self.delays[3].behind::<4, 4>(found) & four;
        self.last = found | self.last & eight;
        self.last
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Control;

    fn swept<S: Simd, const DOWN: bool>(simd: S, joins: &[u64], cells: &[u64]) -> Vec<u64> {
        let (mut sweep, mut trail) = (Sweep::<S, DOWN>::new(simd), Trail::<S, DOWN>::new(simd));
        let mut found = vec![0; cells.len()];
        for step in (0..cells.len()).step_by(8) {
            let top = if DOWN { step } else { cells.len() - 8 - step };
            let load = |words: &[u64]| u64x8::from_slice(simd, &words[top..top + 8]);
            let after = trail.after(load(cells), sweep.reach(load(joins)));
            after.store_slice(&mut found[top..top + 8]);
        }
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
