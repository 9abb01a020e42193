//! Exact products of integer polynomials, by the number-theoretic transform (NTT), in O(n log n).
//!
//! One transform gives a product only modulo its own 31-bit prime. A true coefficient is below
//! 2²⁵ × 2⁶⁴, which is less than the product of three such primes, so the product is taken modulo
//! each of three and put together by the Chinese remainder theorem. Garner's algorithm does that
//! without big numbers: it gives each coefficient as three digits, worth 1, p₁ and p₁p₂.

mod transform;

use super::ring::Ring;
use crate::Error;
use crate::runtime::task::Task;
use crate::runtime::vector::{Products, Vectors, widest};
use transform::{Field, LEVEL_NANOS, Lanes, MIN_LEN};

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

/// The time to cut up a residue and put its product together, for each slot.
const COEFFICIENT_NANOS: f64 = 8.0;
/// The longest transform that all three primes allow.
pub(crate) const MAX_LEN: usize = 1 << 25;
/// What each of a coefficient's three digits is worth.
pub(crate) const PLACES: [u64; 3] = [
    1,
    FIELDS[0].prime as u64,
    FIELDS[0].prime as u64 * FIELDS[1].prime as u64,
];

/// The time for a product of `len` coefficients.
pub(crate) fn nanos(len: f64) -> f64 {
    9.0 * len * len.max(2.0).log2() * LEVEL_NANOS
}

/// The product of `a` and `b` modulo xⁿ − 1, where n is the first
/// supported power of two from `len` on. Coefficient i is the sum of `digits[k][i] * PLACES[k]`.
pub(crate) fn convolve(
    a: &[u32],
    b: &[u32],
    len: usize,
    task: &Task,
) -> Result<[Vec<u32>; 3], Error> {
    let len = len.next_power_of_two().max(MIN_LEN);
    assert!(len <= MAX_LEN);
    let residues = task.map(nanos(len as f64), FIELDS, |field, task| {
        field.convolve(a, b, len, task)
    })?;
    let mut digits: [Vec<u32>; 3] = residues.try_into().expect("one result for each field");
    widest!(task.control(), vectors => residues_to_digits(vectors.zero_u32(), &mut digits));
    Ok(digits)
}

/// A residue past 32 bits is sent as two halves and a gap, as their product has three parts.
fn slots_per_residue(ring: Ring) -> usize {
    if ring.is_narrow() { 1 } else { 3 }
}

/// The most residues that [`convolve_residues`] takes in the time that it needs for `len`.
pub(crate) fn residue_capacity(ring: Ring, len: usize) -> usize {
    (len * slots_per_residue(ring)).next_power_of_two() / slots_per_residue(ring)
}

pub(crate) fn residue_nanos(ring: Ring, len: usize) -> f64 {
    let slots = (len * slots_per_residue(ring)) as f64;
    nanos(slots) + slots * COEFFICIENT_NANOS
}

/// The first `long.len()` coefficients of a product of polynomials over `ring`. Those before
/// `short.len() - 1` are spoilt by wrapping around.
pub(crate) fn convolve_residues(
    ring: Ring,
    short: &[u64],
    long: &[u64],
    task: &Task,
) -> Result<Vec<u64>, Error> {
    let slots = slots_per_residue(ring);
    let spread = |residues: &[u64]| -> Vec<u32> {
        let halves = |&residue: &u64| [residue as u32, (residue >> 32) as u32, 0];
        match slots {
            1 => residues.iter().map(|&residue| residue as u32).collect(),
            _ => residues.iter().flat_map(halves).collect(),
        }
    };
    let [low, middle, high] = convolve(&spread(short), &spread(long), long.len() * slots, task)?;
    let mut coefficients = vec![0; long.len()];
    for slot in 0..slots {
        let place = ring.pow(ring.encode(1 << 32), slot as u64);
        let worths = PLACES.map(|digit_place| u128::from(ring.mul(digit_place, place)));
        for (coefficient, index) in coefficients.iter_mut().zip((slot..).step_by(slots)) {
            let digits = [low[index], middle[index], high[index]].map(u128::from);
            let value = digits[0] * worths[0] + digits[1] * worths[1] + digits[2] * worths[2];
            *coefficient = ring.add(*coefficient, ring.reduce(value));
        }
        task.advance(long.len() as f64 * COEFFICIENT_NANOS)?;
    }
    Ok(coefficients)
}

#[inline(always)]
fn residues_to_digits<V: Products>(zero: V, [low, middle, high]: &mut [Vec<u32>; 3]) {
    divide_out(zero, FIELDS[1], middle, FIELDS[0], low);
    divide_out(zero, FIELDS[2], high, FIELDS[0], low);
    divide_out(zero, FIELDS[2], high, FIELDS[1], middle);
}

/// Takes the `digits` in a `lower` field's place off the `residues`, and shifts them down a place.
#[inline(always)]
fn divide_out<V: Products>(
    zero: V,
    field: Field,
    residues: &mut [u32],
    lower: Field,
    digits: &[u32],
) {
    let lanes = Lanes::new(zero, field);
    let inverse = lanes.splat(field.factor(field.inverse(lower.prime.into())));
    let digits = digits.chunks_exact(V::LEN);
    for (residues, digits) in residues.chunks_exact_mut(V::LEN).zip(digits) {
        let rest = lanes.sub(lanes.load(residues), lanes.load(digits));
        lanes.mul(rest, inverse).store(residues);
    }
}
