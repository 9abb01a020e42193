//! Binomials of any size modulo a prime power pᵉ.
//!
//! A factorial with a factor p has no inverse, so the factors p are counted apart. A number that p
//! does not divide is a *unit*, and the product of the units up to n is the *Gauss factorial* of n,
//! here also called a prefix product. Then n! is a power of p times the Gauss factorials of n,
//! n / p, n / p² and so on, all of which can be inverted. This is the generalisation of Lucas's
//! theorem in Granville's "Arithmetic properties of binomial coefficients" (1997).
//!
//! So a binomial takes O(log n) products of the units in a range. A short range is multiplied out.
//! A long one is the quotient of two Gauss factorials, which are found in one of two ways.
//!
//! - If e = 1, they repeat with period p but for their sign, and mirror about p / 2 (Wilson's
//!   theorem). So stored `checkpoints` up to p / 2 give them all. Checkpoints also serve for any e
//!   while the range lies below p.
//! - Otherwise the product of the units in one period that starts at y, a multiple of p, is kept as
//!   a polynomial in y. It has only e terms, since yᵉ = 0. The polynomial for 2k periods is that for
//!   k periods times the same one shifted by kp, so any number of periods takes O(log n) of them.
//!
//! Tested against exact binomials, with every plan.

use super::checkpoints::{JOB_LEN, Layout, MAX_STRIDE};
use super::polynomial;
use crate::Error;
use crate::number::primes::PrimePower;
use crate::number::ring::{Fraction, MULTIPLY_NANOS, Ring};
use crate::runtime::task::Task;

/// The time for a multiplication that must wait for the last one.
const CHAINED_NANOS: f64 = 6.5;
const CARRY_NANOS: f64 = 20.0;
const LEVEL_NANOS: f64 = 60.0;
/// More checkpoints than this are kept only if the longest stride needs them.
const MAX_CHECKPOINTS: u64 = 1 << 22;

/// What is prepared before the first binomial.
#[derive(Clone, Copy, Debug)]
pub(crate) struct GaussPlan {
    power: PrimePower,
    /// Prefix products are known up to here: `u64::MAX` if for every number.
    reach: u64,
    layout: Layout,
}

impl GaussPlan {
    /// Prefix products up to `reach`, with the best checkpoints for this many `binomials`.
    pub(crate) fn new(power: PrimePower, reach: u64, binomials: f64) -> Self {
        let (reach, span, terms) = match power.exponent {
            1 if reach >= power.prime / 2 => (u64::MAX, power.prime / 2, 1),
            _ if reach < power.prime => (reach, reach, 1),
            exponent => (u64::MAX, power.prime - 1, exponent as usize),
        };
        let ring = Ring::new(power.value());
        let with_stride = |stride| Layout {
            ring,
            span,
            stride,
            terms,
        };
        let cost = |layout: &Layout| {
            layout.nanos() + 2.0 * binomials * layout.stride as f64 * MULTIPLY_NANOS
        };
        let layout = (0..=MAX_STRIDE.ilog2())
            .map(|level| with_stride(1 << level))
            .filter(|layout| layout.strides() <= MAX_CHECKPOINTS / terms as u64)
            .min_by(|a, b| cost(a).total_cmp(&cost(b)))
            .unwrap_or(with_stride(MAX_STRIDE));
        Self {
            power,
            reach,
            layout,
        }
    }

    pub(crate) fn ring(&self) -> Ring {
        self.layout.ring
    }

    pub(crate) fn setup_nanos(&self) -> f64 {
        self.layout.nanos() + 64.0 * (self.layout.terms.pow(2) - 1) as f64 * CHAINED_NANOS
    }

    pub(crate) fn bytes(&self) -> f64 {
        self.layout.bytes()
    }

    /// The time for a prefix product near `n`.
    fn prefix_nanos(&self, n: u64) -> f64 {
        let periods = match self.layout.terms {
            1 => 0.0,
            terms => {
                let used = if self.power.prime == 2 {
                    terms.min(6)
                } else {
                    terms
                };
                ((n / self.power.prime + 1) as f64).log2() / 2.0 * used as f64
            }
        };
        self.layout.stride as f64 / 2.0 * MULTIPLY_NANOS + periods * CHAINED_NANOS
    }

    fn uses_prefixes(&self, after: u64, last: u64) -> bool {
        last <= self.reach && last - after > self.layout.stride
    }

    /// The time for C(a + b, a).
    pub(crate) fn binomial_nanos(&self, a: u64, b: u64) -> f64 {
        if exponent_in_binomial(a, b, self.power).is_none() {
            return f64::from(self.power.exponent + 1) * CARRY_NANOS;
        }
        let range = |after, last| match self.uses_prefixes(after, last) {
            true => self.prefix_nanos(last) + self.prefix_nanos(after),
            false => (last - after) as f64 * MULTIPLY_NANOS,
        };
        let level = |[short, long, sum]: [u64; 3]| LEVEL_NANOS + range(long, sum) + range(0, short);
        levels(a, b, self.power.prime).map(level).sum::<f64>() + LEVEL_NANOS
    }
}

/// The short side, the long side and their sum, divided by 1, p, p², ... while any factor is left.
fn levels(a: u64, b: u64, prime: u64) -> impl Iterator<Item = [u64; 3]> {
    let first = [a.min(b), a.max(b), a + b];
    let all = std::iter::successors(Some(first), move |level| Some(level.map(|n| n / prime)));
    all.take_while(|[_, long, sum]| sum > long)
}

/// The prime's exponent in C(a + b, a), unless the whole `power` divides it. It is the number of
/// carries in a + b (Kummer).
fn exponent_in_binomial(a: u64, b: u64, power: PrimePower) -> Option<u64> {
    levels(a, b, power.prime).try_fold(0, |carries, [short, long, sum]| {
        Some(carries + (sum - long - short)).filter(|&carries| carries < power.exponent.into())
    })
}

/// Prefix products of units modulo one prime power. All residues are encoded by `ring`.
pub(crate) struct GaussFactorials {
    plan: GaussPlan,
    ring: Ring,
    /// Polynomial k is (y + 1)(y + 2)...(y + k × stride), lowest term first.
    checkpoints: Vec<u64>,
    /// Polynomial k is the product of the units between y and y + 2ᵏp.
    periods: Vec<Vec<u64>>,
}

impl GaussFactorials {
    /// About the most time that [`binomial`](Self::binomial) takes without reporting progress.
    pub(crate) const UNREPORTED_NANOS: f64 = JOB_LEN as f64 * MULTIPLY_NANOS;

    pub(crate) fn new(plan: GaussPlan, task: &Task) -> Result<Self, Error> {
        let mut units = Self {
            plan,
            ring: plan.layout.ring,
            checkpoints: plan.layout.build(task)?,
            periods: Vec::new(),
        };
        if plan.layout.terms > 1 {
            units.periods = units.double_periods();
        }
        Ok(units)
    }

    fn checkpoint(&self, index: u64) -> &[u64] {
        let terms = self.plan.layout.terms;
        &self.checkpoints[index as usize * terms..][..terms]
    }

    fn double_periods(&self) -> Vec<Vec<u64>> {
        let Layout {
            ring, span, stride, ..
        } = self.plan.layout;
        let mut period = self.checkpoint(span / stride).to_vec();
        polynomial::multiply_rising(ring, &mut period, span - span % stride, span % stride);
        let mut periods = Vec::new();
        let mut length = ring.encode(self.plan.power.prime);
        for _ in 0..u64::BITS {
            periods.push(period.clone());
            let next = polynomial::shifted(ring, &period, length);
            polynomial::multiply(ring, &mut period, &next);
            length = ring.add(length, length);
        }
        periods
    }

    /// [`Ring::rising_product`], in jobs if it is long.
    fn rising_product(&self, after: u64, count: u64, task: &Task) -> Result<u64, Error> {
        const ROUND_LEN: u64 = JOB_LEN << 10;
        let ring = self.ring;
        let mut product = ring.rising_product(after, count % JOB_LEN);
        let mut done = count % JOB_LEN;
        while done < count {
            let round = ROUND_LEN.min(count - done);
            let starts = (0..round / JOB_LEN).map(|job| after + done + job * JOB_LEN);
            let parts = task.map(round as f64 * MULTIPLY_NANOS, starts, |start, task| {
                task.advance(JOB_LEN as f64 * MULTIPLY_NANOS)?;
                Ok(ring.rising_product(start, JOB_LEN))
            })?;
            product = parts.into_iter().fold(product, |a, b| ring.mul(a, b));
            done += round;
        }
        Ok(product)
    }

    /// The product of the units from `base` + 1 to `base` + `count`, where p divides `base`.
    fn within_period(&self, base: u64, count: u64, task: &Task) -> Result<u64, Error> {
        let (ring, stride) = (self.ring, self.plan.layout.stride);
        let known = polynomial::evaluate(ring, self.checkpoint(count / stride), ring.encode(base));
        let rest = count % stride;
        Ok(ring.mul(known, self.rising_product(base + count - rest, rest, task)?))
    }

    /// The product of the units up to `n`, which is within the plan's reach.
    fn prefix(&self, n: u64, task: &Task) -> Result<Fraction, Error> {
        let (ring, PrimePower { prime, exponent }) = (self.ring, self.plan.power);
        let (periods, rest) = (n / prime, n % prime);
        if exponent == 1 {
            // (p − 1)! = −1, and so r! (p − 1 − r)! = (−1)ʳ⁺¹.
            let sign = |flips: u64| ring.negate_if(flips % 2 == 1, ring.one());
            return Ok(match rest <= self.plan.layout.span {
                true => Fraction {
                    numerator: self.within_period(0, rest, task)?,
                    denominator: sign(periods),
                },
                false => Fraction {
                    numerator: sign(periods + rest + 1),
                    denominator: self.within_period(0, prime - 1 - rest, task)?,
                },
            });
        }
        let mut product = self.within_period(n - rest, rest, task)?;
        let mut before = periods;
        while before > 0 {
            let bit = before.trailing_zeros();
            before &= before - 1;
            // For p = 2 the start is a multiple of 2ᵇⁱᵗ⁺², so that its powers vanish sooner.
            let terms = if prime == 2 {
                exponent.div_ceil(bit + 2)
            } else {
                exponent
            };
            let period = &self.periods[bit as usize][..terms as usize];
            product = ring.mul(
                product,
                polynomial::evaluate(ring, period, ring.encode(before * prime)),
            );
        }
        Ok(ring.whole(product))
    }

    /// The product of the units from `after` + 1 to `last`.
    fn range(&self, mut after: u64, last: u64, task: &Task) -> Result<Fraction, Error> {
        let (ring, prime) = (self.ring, self.plan.power.prime);
        if self.plan.uses_prefixes(after, last) {
            let (all, unwanted) = (self.prefix(last, task)?, self.prefix(after, task)?);
            return Ok(ring.mul_fractions(all, unwanted.inverted()));
        }
        let mut product = ring.one();
        while after < last {
            let count = (prime - 1 - after % prime).min(last - after);
            product = ring.mul(product, self.rising_product(after, count, task)?);
            after = (after + count).saturating_add(1);
        }
        Ok(ring.whole(product))
    }

    /// C(a + b, a).
    pub(crate) fn binomial(&self, a: u64, b: u64, task: &Task) -> Result<Fraction, Error> {
        let (ring, prime) = (self.ring, self.plan.power.prime);
        let Some(carries) = exponent_in_binomial(a, b, self.plan.power) else {
            return Ok(ring.whole(0));
        };
        let mut result = ring.whole(ring.pow(ring.encode(prime), carries));
        for [short, long, sum] in levels(a, b, prime) {
            result = ring.mul_fractions(result, self.range(long, sum, task)?);
            result = ring.mul_fractions(result, self.range(0, short, task)?.inverted());
        }
        Ok(result)
    }
}
