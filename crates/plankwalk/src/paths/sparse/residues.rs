//! An exact count from its residues modulo many primes, for boards with many blocks.
//!
//! A pair of blocks then costs a few nanoseconds for every nine digits, not a product tree.

use super::{Estimate, Problem, Survey, tables};
use crate::Error;
use crate::number::{Meter, PrimePower, Ring, binomial_digits, is_prime};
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
pub(super) fn cost(problem: Problem) -> Option<Estimate> {
    let each = tables::cost(problem, &Survey::new(problem), first_power(FIRST_PRIME))?;
    let primes = primes_needed(problem);
    let nanos = each.nanos() + PRIME_SEARCH_NANOS + primes / 2.0 * JOIN_NANOS;
    Some(Estimate::new(primes * nanos, each.bytes + 32.0 * primes))
}

pub(super) fn count(problem: Problem, meter: Meter) -> Result<UBig, Error> {
    let primes = (0..=FIRST_PRIME).rev().filter(|&n| is_prime(n));
    let primes = primes.take(primes_needed(problem) as usize);
    let nanos = cost(problem).map_or(0.0, Estimate::nanos);
    let residues = meter.map(nanos, primes, |prime, meter| {
        Ok((prime, tables::count(problem, first_power(prime), meter)?))
    })?;
    let (mut count, mut settled) = (UBig::ZERO, UBig::ONE);
    for (index, (prime, residue)) in residues.into_iter().enumerate() {
        count += &settled * Ring::new(prime).correction(&count % prime, &settled % prime, residue);
        settled *= prime;
        meter.spend(index as f64 * JOIN_NANOS)?;
    }
    Ok(count)
}
