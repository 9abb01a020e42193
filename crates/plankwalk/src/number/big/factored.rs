//! Huge integers that are kept as quotients of factorials for as long as possible.
//!
//! Multiplying such a quotient out, or *expanding* it, is the slow part of an exact count. The
//! binomials of cells that lie close together differ by only a few small factors. So a sum of two
//! is written as g × (a + b), where g is all that they share and stays unexpanded, and only the
//! small a and b are multiplied out. A whole cluster of blocks then costs one expansion.
//!
//! The factorials and primes alone always make an integer.

use super::binomial::{Binomials, Powers, raise};
use super::decimal::Decimal;
use super::product;
use crate::Error;
use crate::runtime::task::Task;
use std::sync::Arc;

/// The product of powers of factorials, powers of primes, and an expanded rest.
#[derive(Clone)]
pub(crate) struct Factored {
    factorials: Powers,
    primes: Powers,
    rest: Arc<Decimal>,
}

impl From<Decimal> for Factored {
    fn from(rest: Decimal) -> Self {
        Self {
            factorials: Powers::new(),
            primes: Powers::new(),
            rest: Arc::new(rest),
        }
    }
}

impl Factored {
    /// The time that combining two close numbers takes for each prime by which they differ.
    pub(crate) const PRIME_NANOS: f64 = 250.0;

    /// The most integers by which factorials up to `largest` may differ and still be close.
    /// Splitting that many into primes costs less than a product tree.
    pub(crate) fn reach(largest: u64) -> u64 {
        (24 + largest / 512).min(largest / 8)
    }

    pub(crate) fn is_zero(&self) -> bool {
        self.rest.is_zero()
    }

    /// This number times C(a + b, a).
    pub(crate) fn times_binomial(
        &self,
        a: u64,
        b: u64,
        binomials: &Binomials,
        task: &Task,
    ) -> Result<Self, Error> {
        let mut result = self.clone();
        if binomials.covers(a + b) {
            for (n, power) in [(a + b, 1), (a, -1), (b, -1)] {
                raise(&mut result.factorials, n, power);
            }
        } else {
            result.rest = Arc::new(self.rest.times(&binomials.thin(a, b, task)?, task)?);
        }
        Ok(result)
    }

    /// If `other` is close, applies `operation` to the two numbers' unshared parts and leaves the
    /// result here. Returns whether it did.
    pub(crate) fn combine_if_close(
        &mut self,
        other: &Self,
        operation: fn(&mut Decimal, &Decimal),
        binomials: &Binomials,
        task: &Task,
    ) -> Result<bool, Error> {
        let Some(ratio) = other.ratio_to(self, binomials) else {
            return Ok(false);
        };
        task.advance(ratio.len() as f64 * Self::PRIME_NANOS)?;
        let side = |sign: i64| {
            let repeat = |(&prime, &power): (&u64, &i64)| {
                std::iter::repeat_n(prime, (power * sign).max(0) as usize)
            };
            product::product(&ratio.iter().flat_map(repeat).collect::<Vec<_>>(), task)
        };
        let mut rest = self.rest.times(&side(-1)?, task)?;
        operation(&mut rest, &other.rest.times(&side(1)?, task)?);
        self.rest = Arc::new(rest);
        for (prime, power) in ratio {
            raise(&mut self.primes, prime, power.min(0));
        }
        Ok(true)
    }

    /// The unexpanded part divided by that of `other`, as powers of primes, if they are close.
    fn ratio_to(&self, other: &Self, binomials: &Binomials) -> Option<Powers> {
        let divide = |above: &Powers, below: &Powers| {
            let mut ratio = above.clone();
            below
                .iter()
                .for_each(|(&base, power)| raise(&mut ratio, base, -power));
            ratio
        };
        // Between two factorials, every integer has the power of all the factorials above it.
        let factorials = divide(&self.factorials, &other.factorials);
        let mut power: i64 = factorials.values().sum();
        let mut runs = Vec::new();
        let (mut previous, mut size) = (0, 0);
        for (&n, own_power) in &factorials {
            if power != 0 {
                runs.push((previous + 1..=n, power));
                size += (n - previous) * power.unsigned_abs();
            }
            (previous, power) = (n, power - own_power);
        }
        let largest = self.factorials.keys().last().map_or(0, |&n| n);
        if size > Self::reach(largest) {
            return None;
        }
        let mut primes = divide(&self.primes, &other.primes);
        for (run, power) in runs {
            run.for_each(|number| binomials.raise_factors(&mut primes, number, power));
        }
        Some(primes)
    }

    pub(crate) fn expand(&self, binomials: &Binomials, task: &Task) -> Result<Decimal, Error> {
        if self.is_zero() {
            return Ok(Decimal::default());
        }
        let quotient = binomials.quotient(&self.factorials, &self.primes, task)?;
        quotient.times(&self.rest, task)
    }
}
