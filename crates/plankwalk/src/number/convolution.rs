//! Exact products of integer polynomials, from transforms modulo three primes.
//!
//! A coefficient is below 2²⁵ × 2⁶⁴, and so below the product of the primes, so its three residues
//! fix it. Garner's method turns them into digits in the mixed radix of the primes.

use super::transform::{Field, LEVEL_NANOS, Lanes, MIN_LEN};
use super::{Meter, Ring};
use crate::Error;
use fearless_simd::{dispatch, prelude::*};

/// In rising order, so that a residue of one is reduced for the next.
const FIELDS: [Field; 3] = [
    Field {
        prime: (27 << 26) + 1,
        generator: 13,
    },
    Field {
        prime: (15 << 27) + 1,
        generator: 31,
    },
    Field {
        prime: (63 << 25) + 1,
        generator: 5,
    },
];

/// The longest transform that all three primes allow.
pub(super) const MAX_LEN: usize = 1 << 25;
/// What each of a coefficient's three digits is worth.
pub(super) const PLACES: [u64; 3] = [
    1,
    FIELDS[0].prime as u64,
    FIELDS[0].prime as u64 * FIELDS[1].prime as u64,
];

/// The time for a product of `len` coefficients.
pub(super) fn nanos(len: f64) -> f64 {
    9.0 * len * len.max(2.0).log2() * LEVEL_NANOS
}

/// The product of `a` and `b` modulo xⁿ − 1, where n is the first
/// supported power of two from `len` on. Coefficient i is the sum of `digits[k][i] * PLACES[k]`.
pub(super) fn convolve(
    a: &[u32],
    b: &[u32],
    len: usize,
    meter: Meter,
) -> Result<[Vec<u32>; 3], Error> {
    let len = len.next_power_of_two().max(MIN_LEN);
    assert!(len <= MAX_LEN);
    let residues = meter.map(nanos(len as f64), FIELDS, |field, meter| {
        field.convolve(a, b, len, meter)
    })?;
    let mut digits: [Vec<u32>; 3] = residues.try_into().expect("one result for each field");
    dispatch!(meter.simd(), simd => residues_to_digits(simd, &mut digits));
    Ok(digits)
}

/// A residue past 32 bits is sent as two halves and a gap, as their product has three parts.
fn slots_per_residue(ring: Ring) -> usize {
    if ring.modulus() >> 32 == 0 { 1 } else { 3 }
}

/// The most residues that [`convolve_residues`] takes in the time that it needs for `len`.
pub(super) fn residue_capacity(ring: Ring, len: usize) -> usize {
    (len * slots_per_residue(ring)).next_power_of_two() / slots_per_residue(ring)
}

pub(super) fn residue_nanos(ring: Ring, len: usize) -> f64 {
    nanos((len * slots_per_residue(ring)) as f64)
}

/// The first `long.len()` coefficients of a product of polynomials over `ring`. Those before
/// `short.len() - 1` are spoilt by wrapping around.
pub(super) fn convolve_residues(
    ring: Ring,
    short: &[u64],
    long: &[u64],
    meter: Meter,
) -> Result<Vec<u64>, Error> {
    let slots = slots_per_residue(ring);
    let spread = |residues: &[u64]| -> Vec<u32> {
        let halves = |&residue: &u64| {
            [residue as u32, (residue >> 32) as u32, 0]
                .into_iter()
                .take(slots)
        };
        residues.iter().flat_map(halves).collect()
    };
    let digits = convolve(&spread(short), &spread(long), long.len() * slots, meter)?;
    // Multiplying a digit by its plain worth also removes one of the two factors' held forms.
    let worths = [0, 1, 2]
        .map(|slot| PLACES.map(|place| ring.mul(place, ring.pow(ring.hold(1 << 32), slot))));
    let coefficient = |index: usize| {
        meter.tick(index, 20.0)?;
        let mut sum = 0;
        for (slot, worths) in worths[..slots].iter().enumerate() {
            for (digits, &worth) in digits.iter().zip(worths) {
                sum = ring.add(sum, ring.mul(digits[index * slots + slot].into(), worth));
            }
        }
        Ok(sum)
    };
    (0..long.len()).map(coefficient).collect()
}

#[inline(always)]
fn residues_to_digits<S: Simd>(simd: S, [low, middle, high]: &mut [Vec<u32>; 3]) {
    divide_out(simd, FIELDS[1], middle, FIELDS[0], low);
    divide_out(simd, FIELDS[2], high, FIELDS[0], low);
    divide_out(simd, FIELDS[2], high, FIELDS[1], middle);
}

/// Takes the `digits` in a `lower` field's place off the `residues`, and shifts them down a place.
#[inline(always)]
fn divide_out<S: Simd>(simd: S, field: Field, residues: &mut [u32], lower: Field, digits: &[u32]) {
    let lanes = Lanes::new(simd, field);
    let inverse = lanes.splat(field.factor(field.inverse(lower.prime.into())));
    let digits = digits.chunks_exact(S::u32s::LEN);
    for (residues, digits) in residues.chunks_exact_mut(S::u32s::LEN).zip(digits) {
        let rest = lanes.sub(lanes.load(residues), lanes.load(digits));
        lanes.mul(rest, inverse).store_slice(residues);
    }
}
