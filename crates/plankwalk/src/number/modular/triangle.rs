//! Pascal's triangle over a [`Ring`], with the two loops that run along its rows.
//!
//! Those loops are bound by memory and multiplications, so a modulus below 2³² gets entries of
//! half the size and vector arithmetic. Tested through the engine that uses it, at each SIMD level.

use crate::Error;
use crate::number::ring::Ring;
use crate::runtime::memory;
use crate::runtime::task::Task;
use fearless_simd::{Level, dispatch};
use std::ops::Range;

const ENTRY_NANOS: f64 = 1.5;

/// The rows, end to end, as encoded residues.
enum Entries {
    Narrow(Vec<u32>),
    Wide(Vec<u64>),
}

pub(crate) struct Triangle {
    ring: Ring,
    entries: Entries,
    simd: Level,
}

/// Where the binomials of `n` are kept.
fn row(n: usize) -> Range<usize> {
    n * (n + 1) / 2..(n + 1) * (n + 2) / 2
}

impl Triangle {
    /// The time to build the rows up to `last`.
    pub(crate) fn nanos(last: usize) -> f64 {
        row(last).end as f64 * ENTRY_NANOS
    }

    pub(crate) fn bytes(ring: Ring, last: usize) -> f64 {
        row(last).end as f64 * if ring.is_narrow() { 4.0 } else { 8.0 }
    }

    /// The time for one term of either loop.
    pub(crate) fn term_nanos(ring: Ring) -> f64 {
        if ring.is_narrow() { 0.5 } else { 1.7 }
    }

    pub(crate) fn new(ring: Ring, last: usize, task: &Task) -> Result<Self, Error> {
        let entries = match ring.is_narrow() {
            true => Entries::Narrow(add_up(ring, last, |entry| entry as u32, task)?),
            false => Entries::Wide(add_up(ring, last, |entry| entry, task)?),
        };
        let simd = task.control().simd();
        Ok(Self {
            ring,
            entries,
            simd,
        })
    }

    /// C(n, k).
    pub(crate) fn get(&self, n: usize, k: usize) -> u64 {
        match &self.entries {
            Entries::Narrow(entries) => entries[row(n).start + k].into(),
            Entries::Wide(entries) => entries[row(n).start + k],
        }
    }

    /// The sum of C(n, k) × `values[k]`.
    pub(crate) fn dot(&self, n: usize, values: &[u64]) -> u64 {
        match &self.entries {
            Entries::Narrow(entries) => {
                let sum = dispatch!(self.simd, _ => narrow_dot(&entries[row(n)], values));
                self.ring.reduce(sum)
            }
            Entries::Wide(entries) => {
                let ways = entries[row(n)].iter().copied();
                self.ring.sum_of_products(ways.zip(values.iter().copied()))
            }
        }
    }

    /// Adds `factor` × C(n, `skip` + k) to `sums[k]`, which then need [`settle`](Self::settle).
    pub(crate) fn add_row(&self, sums: &mut [u64], n: usize, skip: usize, factor: u64) {
        let (ring, part) = (self.ring, row(n).start + skip.min(n + 1)..row(n).end);
        match &self.entries {
            Entries::Narrow(entries) => {
                let (factor, modulus) = (ring.decode(factor) as u32, ring.modulus() as u32);
                dispatch!(self.simd, _ => narrow_add(sums, &entries[part], factor, modulus));
            }
            Entries::Wide(entries) => {
                for (sum, &ways) in sums.iter_mut().zip(&entries[part]) {
                    *sum = ring.add(*sum, ring.mul(ways, factor));
                }
            }
        }
    }

    /// Makes residues of `sums` to which fewer than 2³⁰ rows were added.
    pub(crate) fn settle(&self, sums: &mut [u64]) {
        let ring = self.ring;
        if ring.is_narrow() {
            sums.iter_mut()
                .for_each(|sum| *sum = ring.mul(*sum, ring.one()));
        }
    }
}

fn add_up<T: bytemuck::Zeroable + Copy + Into<u64>>(
    ring: Ring,
    last: usize,
    store: impl Fn(u64) -> T,
    task: &Task,
) -> Result<Vec<T>, Error> {
    let mut entries: Vec<T> = memory::zeroed(row(last).end)?;
    for n in 0..=last {
        let (before, row) = entries.split_at_mut(row(n).start);
        (row[0], row[n]) = (store(ring.one()), store(ring.one()));
        for (entry, above) in row[1..]
            .iter_mut()
            .zip(before[before.len() - n..].windows(2))
        {
            *entry = store(ring.add(above[0].into(), above[1].into()));
        }
        task.advance(n as f64 * ENTRY_NANOS)?;
    }
    Ok(entries)
}

/// The halves of the products are summed apart, so that nothing overflows a lane.
#[inline(always)]
fn narrow_dot(ways: &[u32], values: &[u64]) -> u128 {
    let (mut low, mut high) = (0_u64, 0_u64);
    for (&ways, &value) in ways.iter().zip(values) {
        let product = u64::from(ways) * u64::from(value as u32);
        low += u64::from(product as u32);
        high += product >> 32;
    }
    (u128::from(high) << 32) + u128::from(low)
}

/// Shoup's estimate of the quotient leaves each product below twice the modulus.
#[inline(always)]
fn narrow_add(sums: &mut [u64], ways: &[u32], factor: u32, modulus: u32) {
    let share = ((u64::from(factor) << 32) / u64::from(modulus)) as u32;
    for (sum, &ways) in sums.iter_mut().zip(ways) {
        let quotient = (u64::from(ways) * u64::from(share)) >> 32;
        *sum += u64::from(ways) * u64::from(factor) - quotient * u64::from(modulus);
    }
}
