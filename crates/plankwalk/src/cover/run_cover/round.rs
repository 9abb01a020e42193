//! One round of leaf removal, on the runs of one direction.

use super::sweep::sweep;
use crate::grid::bits::count_ones;
use crate::grid::plane::Plane;
use crate::runtime::memory;
use crate::{Control, Error};
use fearless_simd::{Simd, dispatch};

/// The runs that a round took, and the leaves and the live crossings after it.
#[derive(Default)]
pub(super) struct Counts {
    pub taken: usize,
    pub leaves: usize,
    pub live: usize,
}

/// A round changes the planes `live` and `leaves`, which lie as the grid does, and adds the first
/// leaf of each run that it takes to `record`, which lies as `joins` does.
pub(super) struct Round<'a> {
    pub joins: &'a Plane,
    /// Whether it takes the runs that hold one of the leaves, which kills their crossings.
    pub takes: bool,
    /// Whether it then finds new leaves: the crossings that are alone in their run.
    pub finds: bool,
    pub control: &'a Control<'a>,
}

/// A strip's joins, and its part of the record.
type Strip<'a> = (&'a [u64], Option<&'a mut [u64]>);

impl Round<'_> {
    pub fn down_columns(
        &self,
        live: &mut Plane,
        leaves: &mut Plane,
        record: Option<&mut Plane>,
    ) -> Result<Counts, Error> {
        let jobs = self
            .strips(record)
            .zip(live.strips_mut().zip(leaves.strips_mut()));
        total(self.control.map(jobs, |(strip, (live, leaves))| {
            self.run(strip, live, leaves)
        }))
    }

    pub fn along_rows(
        &self,
        live: &mut Plane,
        leaves: &mut Plane,
        record: Option<&mut Plane>,
    ) -> Result<Counts, Error> {
        let Self { joins, control, .. } = *self;
        let jobs = self
            .strips(record)
            .zip(live.bands_mut().into_iter().zip(leaves.bands_mut()));
        total(control.map(jobs, |(strip, (mut live, mut leaves))| {
            let (mut live_words, mut leaf_words) =
                (memory::zeroed(joins.rows())?, memory::zeroed(joins.rows())?);
            live.read(&mut live_words, control);
            if self.takes {
                leaves.read(&mut leaf_words, control);
            }
            let counts = self.run(strip, &mut live_words, &mut leaf_words)?;
            if counts.taken > 0 {
                live.write(&live_words, false, control);
            }
            leaves.write(&leaf_words, false, control);
            Ok(counts)
        }))
    }

    fn strips<'s>(&'s self, record: Option<&'s mut Plane>) -> impl Iterator<Item = Strip<'s>> {
        let mut record = record.into_iter().flat_map(Plane::strips_mut);
        (0..self.joins.strip_count()).map(move |strip| (self.joins.strip(strip), record.next()))
    }

    fn run(&self, strip: Strip, live: &mut [u64], leaves: &mut [u64]) -> Result<Counts, Error> {
        let (joins, mut counts) = (strip.0, Counts::default());
        dispatch!(self.control.simd(), simd => {
            if self.takes {
                counts.taken = take(simd, strip, live, leaves)?;
            }
            if self.finds {
                counts.leaves = find(simd, joins, live, leaves);
            } else {
                leaves.fill(0);
            }
            counts.live = count_ones(live);
            Ok(counts)
        })
    }
}

/// Takes each run that holds one of `leaves`, and says how many there were.
#[inline(always)]
fn take<S: Simd>(
    simd: S,
    (joins, record): Strip,
    live: &mut [u64],
    leaves: &[u64],
) -> Result<usize, Error> {
    // A taken run is its leaves, the cells below one, and the cells above one.
    let mut below = memory::zeroed(joins.len())?;
    sweep::<S, true>(
        simd,
        (joins, leaves),
        &mut below,
        #[inline(always)]
        |_, _, after| after,
    );
    sweep::<S, false>(
        simd,
        (joins, leaves),
        live,
        #[inline(always)]
        |live, leaf, after| live & !(leaf | after),
    );
    for ((word, live), leaf) in below.iter_mut().zip(live).zip(leaves) {
        *live &= !*word;
        *word = leaf & !*word;
    }
    let first_leaves = below;
    for (word, leaf) in record.unwrap_or_default().iter_mut().zip(&first_leaves) {
        *word |= leaf;
    }
    Ok(count_ones(&first_leaves))
}

/// Sets `leaves` to the crossings that are alone in their run, and says how many there are.
#[inline(always)]
fn find<S: Simd>(simd: S, joins: &[u64], live: &[u64], leaves: &mut [u64]) -> usize {
    // Going down keeps the first crossing of each run, and going up keeps it if it is the last.
    sweep::<S, true>(
        simd,
        (joins, live),
        leaves,
        #[inline(always)]
        |_, live, after| live & !after,
    );
    sweep::<S, false>(
        simd,
        (joins, live),
        leaves,
        #[inline(always)]
        |first, _, after| first & !after,
    );
    count_ones(leaves)
}

fn total(parts: Vec<Result<Counts, Error>>) -> Result<Counts, Error> {
    let mut whole = Counts::default();
    for part in parts {
        let part = part?;
        whole.taken += part.taken;
        whole.leaves += part.leaves;
        whole.live += part.live;
    }
    Ok(whole)
}
