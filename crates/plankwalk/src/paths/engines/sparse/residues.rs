//! Counts paths exactly on boards with many blocks, from the count's residues modulo many primes.
//!
//! `tables` counts modulo each of enough 32-bit primes that their product is past the count, and the
//! Chinese remainder theorem puts the residues together. A pair of blocks then costs a few
//! nanoseconds for every nine digits, where `exact` would multiply big numbers. It takes
//! O(digits × (rows + columns + blocks²) + digits²).

use super::problem::{Problem, Survey};
use super::tables;
use crate::number::big::binomial_digits;
use crate::number::primes::{PrimePower, is_prime};
use crate::number::ring::Ring;
use crate::runtime::task::Task;
use crate::{Cost, Error};
use dashu_int::UBig;

/// The largest prime that the narrow tables take.
const FIRST_PRIME: u64 = (1 << 32) - 5;
/// Every prime used has at least this many digits' worth.
const PRIME_DIGITS: f64 = 9.5;
/// The time to join one residue, for each prime before it.
const JOIN_NANOS: f64 = 3.0;
const PRIME_SEARCH_NANOS: f64 = 8e3;

fn primes_needed(problem: Problem) -> f64 {
    (binomial_digits(problem.to.row, problem.to.col) / PRIME_DIGITS).ceil()
}

fn first_power(prime: u64) -> PrimePower {
    PrimePower { prime, exponent: 1 }
}

/// The cost, unless the tables would be too large.
pub(super) fn cost(problem: Problem) -> Option<Cost> {
    let each = tables::cost(problem, &Survey::new(problem), first_power(FIRST_PRIME))?;
    let primes = primes_needed(problem);
    let nanos = each.nanos() + PRIME_SEARCH_NANOS + primes / 2.0 * JOIN_NANOS;
    Some(Cost::from_nanos(primes * nanos, each.bytes + 32.0 * primes))
}

pub(super) fn count(problem: Problem, task: &Task) -> Result<UBig, Error> {
    let primes = (0..=FIRST_PRIME).rev().filter(|&n| is_prime(n));
    let primes = primes.take(primes_needed(problem) as usize);
    let nanos = cost(problem).map_or(0.0, Cost::nanos);
    let residues = task.map(nanos, primes, |prime, task| {
        Ok((prime, tables::count(problem, first_power(prime), task)?))
    })?;
    let (mut count, mut settled) = (UBig::ZERO, UBig::ONE);
    for (index, (prime, residue)) in residues.into_iter().enumerate() {
        count += &settled * Ring::new(prime).correction(&count % prime, &settled % prime, residue);
        settled *= prime;
        task.advance(index as f64 * JOIN_NANOS)?;
    }
    Ok(count)
}
