//! Exact binomials and other quotients of factorials, as products of small factors.
//!
//! No big number is ever divided. Where the primes up to the largest factorial can be listed,
//! Legendre's formula gives the exponent of each, and a product tree multiplies them. A *thin*
//! binomial C(long + short, short) has too many primes to list. It is the `short` numbers after
//! `long` divided by short!, so the primes of short! are cancelled from those numbers instead.

use super::decimal::Decimal;
use super::product;
use crate::Error;
use crate::number::primes::{SIEVE_NANOS, primes_up_to};
use crate::runtime::memory;
use crate::runtime::task::Task;
use std::collections::BTreeMap;

/// Listing all primes pays while the long side is at most this many times the short one.
const WIDE_RATIO: u64 = 32;
const EXPONENT_NANOS: f64 = 3.0;
const CANCEL_NANOS: f64 = 30.0;

/// Bases with their exponents, none of which is 0.
pub(super) type Powers = BTreeMap<u64, i64>;

pub(super) fn raise(powers: &mut Powers, base: u64, exponent: i64) {
    let total = powers.entry(base).or_default();
    *total += exponent;
    if *total == 0 {
        powers.remove(&base);
    }
}

/// An upper bound, and a close one, on the decimal digits of C(a + b, a).
pub(crate) fn binomial_digits(a: u64, b: u64) -> f64 {
    let part = |a: f64, b: f64| if a > 0.0 { a * (b / a).ln_1p() } else { 0.0 };
    (part(a as f64, b as f64) + part(b as f64, a as f64)) / std::f64::consts::LN_10 + 1.0
}

/// The primes that are needed for the binomials of a board.
pub(crate) struct Binomials {
    primes: Vec<u32>,
    limit: u64,
}

impl Binomials {
    /// Prepares for every binomial of a board whose [`sieve_limit`](Self::sieve_limit) is `limit`.
    pub(crate) fn new(limit: u32, task: &Task) -> Result<Self, Error> {
        let (primes, limit) = (primes_up_to(limit, task)?, limit.into());
        Ok(Self { primes, limit })
    }

    /// Whether [`quotient`](Self::quotient) works for all the factorials of such a board.
    pub(crate) fn is_wide(rows: u64, cols: u64) -> bool {
        rows.max(cols) / WIDE_RATIO <= rows.min(cols) && rows + cols <= u32::MAX.into()
    }

    /// How far primes are needed for every C(a + b, a) with a ≤ `rows` and b ≤ `cols`.
    pub(crate) fn sieve_limit(rows: u64, cols: u64) -> u64 {
        match Self::is_wide(rows, cols) {
            true => rows + cols,
            false => rows.min(cols),
        }
    }

    pub(crate) fn setup_nanos(rows: u64, cols: u64) -> f64 {
        Self::sieve_limit(rows, cols) as f64 * SIEVE_NANOS
    }

    /// The time for C(a + b, a).
    pub(crate) fn nanos(a: u64, b: u64) -> f64 {
        let factors = match Self::is_wide(a, b) {
            true => 3.0 * EXPONENT_NANOS * (a + b) as f64 / ((a + b) as f64 + 3.0).ln(),
            false => CANCEL_NANOS * a.min(b) as f64,
        };
        factors + product::nanos(binomial_digits(a, b))
    }

    /// Whether all the primes of n! are listed.
    pub(super) fn covers(&self, n: u64) -> bool {
        n <= self.limit
    }

    fn primes_to(&self, limit: u64) -> impl Iterator<Item = u64> {
        let primes = self.primes.iter().map(|&prime| u64::from(prime));
        primes.take_while(move |&prime| prime <= limit)
    }

    /// C(a + b, a), in a time that depends on the smaller of the two.
    pub(super) fn thin(&self, a: u64, b: u64, task: &Task) -> Result<Decimal, Error> {
        let (short, long) = (a.min(b), a.max(b));
        let mut factors = memory::with_capacity(short as usize)?;
        factors.extend((1..=short).map(|offset| long + offset));
        for prime in self.primes_to(short) {
            // Any `short` numbers in a row hold at least as many multiples of a power as 1..=short.
            let powers = std::iter::successors(Some(prime), |power| power.checked_mul(prime));
            for power in powers.take_while(|&power| power <= short) {
                let first = (power - 1 - long % power) as usize;
                let multiples = factors[first..].iter_mut().step_by(power as usize);
                multiples
                    .take((short / power) as usize)
                    .for_each(|factor| *factor /= prime);
            }
            task.advance((short / prime) as f64 * CANCEL_NANOS / 3.0)?;
        }
        product::product(&factors, task)
    }

    /// The product of powers of covered `factorials` and of `primes`, which must be an integer.
    pub(super) fn quotient(
        &self,
        factorials: &Powers,
        primes: &Powers,
        task: &Task,
    ) -> Result<Decimal, Error> {
        let largest = factorials.keys().chain(primes.keys()).max();
        let count = self
            .primes
            .partition_point(|&prime| Some(&prime.into()) <= largest);
        let mut factors = memory::with_capacity(count)?;
        for chunk in self.primes[..count].chunks(1 << 10) {
            let mut exponents = vec![0; chunk.len()];
            for (&n, &power) in factorials {
                add_exponents(&mut exponents, chunk, n as u32, power);
            }
            for (&prime, power) in primes.range(u64::from(chunk[0])..=chunk[chunk.len() - 1].into())
            {
                exponents[chunk.partition_point(|&other| u64::from(other) < prime)] += power;
            }
            for (&prime, exponent) in chunk.iter().zip(exponents) {
                let exponent = usize::try_from(exponent).expect("the quotient is an integer");
                factors.extend(std::iter::repeat_n(u64::from(prime), exponent));
            }
            task.advance((chunk.len() * factorials.len()) as f64 * EXPONENT_NANOS)?;
        }
        product::product(&factors, task)
    }

    /// Multiplies `powers` of primes by a covered `number` to the `exponent`.
    pub(super) fn raise_factors(&self, powers: &mut Powers, number: u64, exponent: i64) {
        let mut rest = number as u32;
        for &prime in &self.primes {
            if u64::from(prime).pow(2) > rest.into() {
                break;
            }
            while rest.is_multiple_of(prime) {
                raise(powers, prime.into(), exponent);
                rest /= prime;
            }
        }
        if rest > 1 {
            raise(powers, rest.into(), exponent);
        }
    }
}

/// Adds the exponents of the rising `primes` in n! to the `power`.
fn add_exponents(exponents: &mut [i64], primes: &[u32], n: u32, power: i64) {
    let (first, last) = (primes[0], primes[primes.len() - 1]);
    if n / first == n / last && n / first < first {
        // Most runs of large primes share one exponent.
        let shared = power * i64::from(n / first);
        exponents
            .iter_mut()
            .for_each(|exponent| *exponent += shared);
        return;
    }
    for (exponent, &prime) in exponents.iter_mut().zip(primes) {
        let mut rest = n;
        while rest >= prime {
            rest /= prime;
            *exponent += power * i64::from(rest);
        }
    }
}
