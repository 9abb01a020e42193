//! Picks a few crossings of each run.

use crate::Error;
use crate::cover::plane::Plane;
use crate::cover::runs::Ends;

/// About `quota` of `crossings` in each run, one from each of as many equal stretches. Runs lie
/// along the rows of the plane.
pub(super) fn along_rows(crossings: &Plane, runs: &Ends, quota: usize) -> Result<Plane, Error> {
    let mut picked = crossings.blank()?;
    let mut noise: u64 = 0;
    runs.for_each(|row, first, last| {
        let length = last + 1 - first;
        let picks = quota.min(length);
        // Positions have 32 bits of fraction, which saves a division a pick.
        let stretch = (((length as u64) << 32) / picks as u64).max(1);
        for pick in 0..picks as u64 {
            noise = noise
                .wrapping_mul(6_364_136_223_846_793_005)
                .wrapping_add(1_442_695_040_888_963_407);
            let offset = pick * stretch + ((u128::from(noise) * u128::from(stretch)) >> 64) as u64;
            picked.set(row, crossings.next_in(row, first + (offset >> 32) as usize));
        }
    });
    Ok(picked)
}
