//! Binomials from tables of all factorials, for boards of up to some millions a side.
//!
//! The tables leave out the modulus's prime, and count it apart, so every entry has an inverse.
//! For the usual modulus, a prime past the board and below 2³², a term costs three plain
//! multiplications: the sum is reduced only at its end.

use super::pairs::{self, Source};
use super::{Estimate, Problem, Survey};
use crate::number::{Meter, PrimePower, Ring};
use crate::{Cell, Error, memory};

const MAX_BYTES: f64 = 256e6;
const ENTRY_NANOS: f64 = 6.0;

/// Whether the entries fit in 32 bits and no factorial holds the prime.
fn is_narrow(problem: Problem, power: PrimePower) -> bool {
    power.prime > problem.steps() && power.value() >> 32 == 0
}

fn entries(problem: Problem) -> f64 {
    problem.steps() as f64 + problem.long_side() as f64
}

fn bytes(problem: Problem, power: PrimePower) -> f64 {
    entries(problem) * if is_narrow(problem, power) { 4.0 } else { 9.0 }
}

fn pair_nanos(problem: Problem, power: PrimePower) -> f64 {
    let arithmetic = if is_narrow(problem, power) { 2.1 } else { 5.0 };
    let cache_misses = match bytes(problem, power) {
        ..2e6 => 1.0,
        ..2e7 => 3.0,
        _ => 10.0,
    };
    arithmetic * cache_misses
}

/// The cost, unless the tables would be too large.
pub(super) fn cost(problem: Problem, survey: &Survey, power: PrimePower) -> Option<Estimate> {
    let bytes = bytes(problem, power);
    let nanos = entries(problem) * ENTRY_NANOS + survey.pairs() * pair_nanos(problem, power);
    (bytes <= MAX_BYTES).then(|| pairs::overhead(problem).then(Estimate::new(nanos, bytes)))
}

pub(super) fn count(problem: Problem, power: PrimePower, meter: Meter) -> Result<u64, Error> {
    let (ring, nanos) = (Ring::new(power.value()), pair_nanos(problem, power));
    let run = |arrivals: &(dyn Fn(&[Source], Cell) -> u64 + Sync)| {
        pairs::count(problem, ring, nanos, meter, |sources, to, meter| {
            meter.spend(sources.len() as f64 * nanos)?;
            Ok(arrivals(sources, to))
        })
    };
    if is_narrow(problem, power) {
        let tables = Factorials::plain(problem, power, meter)?;
        run(&|sources, to| tables.arrivals(sources, to, ring))
    } else {
        let tables = WideTables::new(problem, power, meter)?;
        run(&|sources, to| tables.arrivals(sources, to))
    }
}

/// Factorials without the prime, up to the number of steps, and their inverses up to the long side.
struct Factorials<T> {
    direct: Vec<T>,
    inverse: Vec<T>,
}

impl<T: bytemuck::Zeroable + Copy + Into<u64>> Factorials<T> {
    /// Entries are held or plain as `one` is, and `store` narrows them.
    fn new(
        problem: Problem,
        power: PrimePower,
        one: u64,
        store: impl Fn(u64) -> T,
        meter: Meter,
    ) -> Result<Self, Error> {
        let ring = Ring::new(power.value());
        let unit = |n: usize| ring.hold(split(n as u64, power.prime).0);
        let mut direct: Vec<T> = memory::zeroed(problem.steps() as usize + 1)?;
        let mut product = one;
        direct[0] = store(product);
        for (n, entry) in direct.iter_mut().enumerate().skip(1) {
            meter.tick(n, ENTRY_NANOS)?;
            product = ring.mul(product, unit(n));
            *entry = store(product);
        }
        let mut inverse = memory::zeroed(problem.long_side() as usize + 1)?;
        let last = direct[inverse.len() - 1].into();
        product = ring.mul(ring.mul(ring.invert(last), one), one);
        for (n, entry) in inverse.iter_mut().enumerate().skip(1).rev() {
            meter.tick(n, ENTRY_NANOS)?;
            *entry = store(product);
            product = ring.mul(product, unit(n));
        }
        inverse[0] = store(one);
        Ok(Self { direct, inverse })
    }
}

/// A positive `n` without its factors of `prime`, and their number.
#[inline]
fn split(mut n: u64, prime: u64) -> (u64, u8) {
    let mut count = 0;
    while n >= prime && n.is_multiple_of(prime) {
        (n, count) = (n / prime, count + 1);
    }
    (n, count)
}

impl Factorials<u32> {
    fn plain(problem: Problem, power: PrimePower, meter: Meter) -> Result<Self, Error> {
        Self::new(problem, power, 1, |entry| entry as u32, meter)
    }

    fn arrivals(&self, sources: &[Source], to: Cell, ring: Ring) -> u64 {
        let (direct, inverse) = (&self.direct[..], &self.inverse[..]);
        let sum = ring.sum_of_products(sources.iter().map(|Source { cell, weight }| {
            let (rows, cols) = ((to.row - cell.row) as usize, (to.col - cell.col) as usize);
            let first = u64::from(direct[rows + cols]) * u64::from(inverse[rows]);
            (first, u64::from(inverse[cols]) * weight)
        }));
        // Only the weights were held, so the sum came out plain.
        ring.hold(sum)
    }
}

struct WideTables {
    ring: Ring,
    factorials: Factorials<u64>,
    /// The prime's exponent in each factorial, modulo 256. That in a binomial is below 64.
    exponents: Vec<u8>,
    powers: [u64; 64],
}

impl WideTables {
    fn new(problem: Problem, power: PrimePower, meter: Meter) -> Result<Self, Error> {
        let ring = Ring::new(power.value());
        let factorials = Factorials::new(problem, power, ring.one(), |entry| entry, meter)?;
        let mut exponents: Vec<u8> = memory::zeroed(factorials.direct.len())?;
        for n in 1..exponents.len() {
            exponents[n] = exponents[n - 1].wrapping_add(split(n as u64, power.prime).1);
        }
        let powers =
            std::array::from_fn(|exponent| ring.pow(ring.hold(power.prime), exponent as u64));
        Ok(Self {
            ring,
            factorials,
            exponents,
            powers,
        })
    }

    fn arrivals(&self, sources: &[Source], to: Cell) -> u64 {
        let (ring, Factorials { direct, inverse }) = (self.ring, &self.factorials);
        // One sum for each power of the prime saves a multiplication a term.
        let mut sums = [0; 64];
        for &Source { cell, weight } in sources {
            let (rows, cols) = ((to.row - cell.row) as usize, (to.col - cell.col) as usize);
            let below = self.exponents[rows].wrapping_add(self.exponents[cols]);
            let sum = &mut sums[usize::from(self.exponents[rows + cols].wrapping_sub(below)) % 64];
            let first = ring.mul(direct[rows + cols], inverse[rows]);
            *sum = ring.add(*sum, ring.mul(first, ring.mul(inverse[cols], weight)));
        }
        let terms = sums
            .into_iter()
            .zip(self.powers)
            .map(|(sum, power)| ring.mul(sum, power));
        terms.fold(0, |total, term| ring.add(total, term))
    }
}
