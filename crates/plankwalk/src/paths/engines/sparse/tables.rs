//! The inclusion–exclusion of `pairs`, with its binomials taken from tables of all factorials.
//!
//! C(r + c, r) is (r + c)! times the inverses of r! and c!. The tables leave out every factor of the
//! modulus's prime and count those apart, so that each entry has an inverse. For the usual modulus,
//! a prime below 2³² and longer than a path, there are no such factors: a term is three plain
//! multiplications, and only the whole sum is reduced.
//!
//! It takes O(rows + columns + blocks²), and suits boards of up to some millions a side.

use super::pairs::{self, Source};
use super::problem::{Problem, Survey};
use crate::number::primes::PrimePower;
use crate::number::ring::Ring;
use crate::runtime::memory::{self, Buffer};
use crate::runtime::task::Task;
use crate::{Cell, Cost, Error};

const MAX_BYTES: f64 = 256e6;
const ENTRY_NANOS: f64 = 4.0;
const ENTRIES_PER_REPORT: usize = 1 << 16;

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
pub(super) fn cost(problem: Problem, survey: &Survey, power: PrimePower) -> Option<Cost> {
    let bytes = bytes(problem, power);
    let nanos = entries(problem) * ENTRY_NANOS + survey.pairs() * pair_nanos(problem, power);
    (bytes <= MAX_BYTES).then(|| pairs::overhead(problem).then(Cost::from_nanos(nanos, bytes)))
}

pub(super) fn count(problem: Problem, power: PrimePower, task: &Task) -> Result<u64, Error> {
    let (ring, nanos) = (Ring::new(power.value()), pair_nanos(problem, power));
    let run = |arrivals: &(dyn Fn(&[Source], Cell) -> u64 + Sync)| {
        pairs::count(problem, ring, nanos, task, |sources, to, task| {
            task.advance(sources.len() as f64 * nanos)?;
            Ok(arrivals(sources, to))
        })
    };
    if is_narrow(problem, power) {
        let tables = Factorials::plain(problem, power, task)?;
        run(&|sources, to| tables.arrivals(sources, to, ring))
    } else {
        let tables = WideTables::new(problem, power, task)?;
        run(&|sources, to| tables.arrivals(sources, to))
    }
}

/// Factorials without the prime, up to the number of steps, and their inverses up to the long side.
struct Factorials<T> {
    /// One buffer for both, since look-ups at random are far quicker on its huge pages.
    buffer: Buffer<T>,
    first_inverse: usize,
}

impl<T: bytemuck::Pod + Into<u64>> Factorials<T> {
    /// Entries are encoded or plain as `one` is, and `store` narrows them.
    fn new(
        problem: Problem,
        power: PrimePower,
        one: u64,
        store: impl Fn(u64) -> T,
        task: &Task,
    ) -> Result<Self, Error> {
        let ring = Ring::new(power.value());
        let (last, long) = (problem.steps() as usize, problem.long_side() as usize);
        let (mut buffer, first_inverse) = (Buffer::<T>::zeroed(last + long + 2)?, last + 1);
        let (direct, inverse) = buffer.split_at_mut(first_inverse);
        let without_prime = |n: usize| split(n as u64, power.prime).0;
        let factors = (1..last + 1).map(without_prime);
        running_products(ring, one, factors, direct, &store, task)?;
        let first = ring.mul(ring.mul(ring.invert(direct[long].into()), one), one);
        let factors = (1..long + 1).rev().map(without_prime);
        running_products(ring, first, factors, inverse, &store, task)?;
        inverse.reverse();
        Ok(Self {
            buffer,
            first_inverse,
        })
    }

    fn direct_and_inverse(&self) -> (&[T], &[T]) {
        self.buffer.split_at(self.first_inverse)
    }
}

/// Stores `first`, and then its products with ever more of the `factors`, which are below 2³².
fn running_products<T>(
    ring: Ring,
    first: u64,
    mut factors: impl Iterator<Item = u64>,
    entries: &mut [T],
    store: impl Fn(u64) -> T,
    task: &Task,
) -> Result<(), Error> {
    // Each entry follows from the last but one, so that two multiplications overlap.
    let (mut older, mut newer, mut last_factor) = (first, first, 1);
    for entries in entries.chunks_mut(ENTRIES_PER_REPORT) {
        task.advance(entries.len() as f64 * ENTRY_NANOS)?;
        for entry in entries {
            *entry = store(newer);
            let factor = factors.next().unwrap_or(1);
            (older, newer) = (newer, ring.mul(older, ring.encode(last_factor * factor)));
            last_factor = factor;
        }
    }
    Ok(())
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
    fn plain(problem: Problem, power: PrimePower, task: &Task) -> Result<Self, Error> {
        Self::new(problem, power, 1, |entry| entry as u32, task)
    }

    fn arrivals(&self, sources: &[Source], to: Cell, ring: Ring) -> u64 {
        let (direct, inverse) = self.direct_and_inverse();
        let sum = ring.sum_of_products(sources.iter().map(|Source { cell, weight }| {
            let (rows, cols) = ((to.row - cell.row) as usize, (to.col - cell.col) as usize);
            let first = u64::from(direct[rows + cols]) * u64::from(inverse[rows]);
            (first, u64::from(inverse[cols]) * weight)
        }));
        // Only the weights were encoded, so the sum came out plain.
        ring.encode(sum)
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
    fn new(problem: Problem, power: PrimePower, task: &Task) -> Result<Self, Error> {
        let ring = Ring::new(power.value());
        let factorials = Factorials::new(problem, power, ring.one(), |entry| entry, task)?;
        let mut exponents: Vec<u8> = memory::zeroed(factorials.first_inverse)?;
        for n in 1..exponents.len() {
            exponents[n] = exponents[n - 1].wrapping_add(split(n as u64, power.prime).1);
        }
        let powers =
            std::array::from_fn(|exponent| ring.pow(ring.encode(power.prime), exponent as u64));
        Ok(Self {
            ring,
            factorials,
            exponents,
            powers,
        })
    }

    fn arrivals(&self, sources: &[Source], to: Cell) -> u64 {
        let (ring, (direct, inverse)) = (self.ring, self.factorials.direct_and_inverse());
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
