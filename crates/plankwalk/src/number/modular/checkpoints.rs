//! The factorials of 0, d, 2d, ... up to n modulo a prime power, in about O(√n log n) time.
//!
//! Cut the numbers into *strides* of d. The product g(k) of the k-th stride is a polynomial in k of
//! degree d, so its first d + 1 values fix all the later ones. Lagrange's interpolation formula
//! gives those, and for evenly spaced points it is one convolution. Multiplying neighbouring
//! strides in pairs gives the strides of 2d, so d is doubled up from 1. This follows Bostan, Gaudry
//! and Schost, "Linear recurrences with polynomial coefficients and application to integer
//! factorization and Cartier–Manin operator" (2007).
//!
//! Each number i enters as y + i, because `gauss` needs these products from any multiple y of the
//! prime on. Each term in y is extrapolated alone. All divisors are below the prime, so they have
//! inverses. Tested against the plain sweep, which is also used where it is faster.

use super::polynomial;
use crate::Error;
use crate::number::ntt::{self, convolve_residues};
use crate::number::ring::{MULTIPLY_NANOS, Ring};
use crate::runtime::memory;
use crate::runtime::task::Task;

/// The multiplications in one job, and between two reports of progress.
pub(super) const JOB_LEN: u64 = 1 << 18;
/// Any longer, and a window would not fit in the longest transform.
pub(super) const MAX_STRIDE: u64 = 1 << 21;
/// The time for one extrapolated value, apart from the convolution.
const VALUE_NANOS: f64 = 40.0;

/// Where the checkpoints stand. The stride is a power of two, and the span is below the prime.
#[derive(Clone, Copy, Debug)]
pub(super) struct Layout {
    pub(super) ring: Ring,
    pub(super) span: u64,
    pub(super) stride: u64,
    /// The terms kept of each polynomial in y.
    pub(super) terms: usize,
}

impl Layout {
    pub(super) fn strides(self) -> u64 {
        self.span / self.stride
    }

    pub(super) fn nanos(self) -> f64 {
        self.sweep_nanos().min(self.extrapolation_nanos())
    }

    pub(super) fn bytes(self) -> f64 {
        let table = 16.0 * self.strides() as f64 * self.terms as f64;
        match self.extrapolation_nanos() < self.sweep_nanos() {
            true => table + 24.0 * self.strides() as f64 + 400.0 * self.stride as f64,
            false => table,
        }
    }

    fn sweep_nanos(self) -> f64 {
        let per_number = if self.terms == 1 { 1 } else { 2 * self.terms };
        let per_stride = 16 + 4 * self.terms.pow(2);
        (self.span as f64 * per_number as f64 + self.strides() as f64 * per_stride as f64)
            * MULTIPLY_NANOS
    }

    fn extrapolation_nanos(self) -> f64 {
        if self.stride > self.span / 8 {
            return f64::INFINITY;
        }
        let window = ntt::residue_capacity(self.ring, window_len(self.stride as usize));
        let per_value =
            ntt::residue_nanos(self.ring, window) / (window as u64 - self.stride) as f64;
        let values = self.strides() as f64 + 4.0 * self.stride as f64 + 1e4;
        values * self.terms as f64 * (per_value + VALUE_NANOS)
    }

    /// Polynomial k of the result is (y + 1)(y + 2)...(y + k × stride).
    pub(super) fn build(self, task: &Task) -> Result<Vec<u64>, Error> {
        let strides = match self.extrapolation_nanos() < self.sweep_nanos() {
            true => self.extrapolate(task)?,
            false => self.sweep(task)?,
        };
        let mut checkpoints = memory::with_capacity(strides.len() + self.terms)?;
        let mut product = vec![0; self.terms];
        product[0] = self.ring.one();
        checkpoints.extend_from_slice(&product);
        for (index, stride) in strides.chunks(self.terms).enumerate() {
            task.advance_in_loop(index, 4.0 * MULTIPLY_NANOS)?;
            polynomial::multiply(self.ring, &mut product, stride);
            checkpoints.extend_from_slice(&product);
        }
        Ok(checkpoints)
    }

    /// The product of each stride, one number at a time.
    fn sweep(self, task: &Task) -> Result<Vec<u64>, Error> {
        let mut strides = memory::zeroed(self.strides() as usize * self.terms)?;
        let per_job = JOB_LEN.div_ceil(self.stride) as usize;
        let jobs = strides.chunks_mut(per_job * self.terms).enumerate();
        task.map(self.sweep_nanos(), jobs, |(job, strides), task| {
            let share = (strides.len() / self.terms) as f64 / self.strides() as f64;
            for (index, stride) in (job * per_job..).zip(strides.chunks_mut(self.terms)) {
                stride[0] = self.ring.one();
                polynomial::multiply_rising(
                    self.ring,
                    stride,
                    index as u64 * self.stride,
                    self.stride,
                );
            }
            task.advance(share * self.sweep_nanos())
        })?;
        Ok(strides)
    }

    /// The product of each stride, by doubling the stride.
    fn extrapolate(self, task: &Task) -> Result<Vec<u64>, Error> {
        let count = self.strides() as usize;
        let lagrange = Lagrange::new(self, count.max(2 * self.stride as usize + 2), task)?;
        let mut strides = Self {
            span: 2,
            stride: 1,
            ..self
        }
        .sweep(task)?;
        for degree in (0..self.stride.ilog2()).map(|level| 1 << level) {
            let halves = lagrange.extend(&strides, 4 * degree + 2, task)?;
            strides.clear();
            for pair in halves.chunks(2 * self.terms) {
                let (start, (first, second)) = (strides.len(), pair.split_at(self.terms));
                strides.extend_from_slice(first);
                polynomial::multiply(self.ring, &mut strides[start..], second);
            }
        }
        lagrange.extend(&strides, count, task)
    }
}

/// The least length of a convolution that extrapolates from a polynomial of this `degree`.
fn window_len(degree: usize) -> usize {
    2 * degree + 1024
}

struct Lagrange {
    ring: Ring,
    terms: usize,
    factorials: Vec<u64>,
    inverse_factorials: Vec<u64>,
}

impl Lagrange {
    fn new(Layout { ring, terms, .. }: Layout, len: usize, task: &Task) -> Result<Self, Error> {
        let (mut factorials, mut inverse_factorials) = (memory::zeroed(len)?, memory::zeroed(len)?);
        let mut product = ring.one();
        for (n, factorial) in (1..).zip(&mut factorials) {
            task.advance_in_loop(n, VALUE_NANOS / 4.0)?;
            (*factorial, product) = (product, ring.mul(product, ring.encode(n as u64)));
        }
        product = ring.invert(product);
        for (n, inverse) in inverse_factorials.iter_mut().enumerate().rev() {
            task.advance_in_loop(n, VALUE_NANOS / 4.0)?;
            product = ring.mul(product, ring.encode(n as u64 + 1));
            *inverse = product;
        }
        Ok(Self {
            ring,
            terms,
            factorials,
            inverse_factorials,
        })
    }

    /// The first `count` values of the lowest-degree polynomial that begins with `known`.
    fn extend(&self, known: &[u64], count: usize, task: &Task) -> Result<Vec<u64>, Error> {
        let degree = known.len() / self.terms - 1;
        let mut values = memory::with_capacity(count * self.terms)?;
        values.extend_from_slice(known);
        values.resize(count * self.terms, 0);
        let Some(unknown) = values.get_mut(known.len()..) else {
            return Ok(values);
        };
        let weights: Vec<_> = (0..self.terms)
            .map(|term| self.weights(known, term))
            .collect();
        let window = ntt::residue_capacity(self.ring, window_len(degree)) - degree;
        let nanos = ntt::residue_nanos(self.ring, count);
        let jobs = unknown.chunks_mut(window * self.terms).enumerate();
        task.map(nanos, jobs, |(job, values), task| {
            self.fill(values, degree + 1 + job * window, &weights, task)
        })?;
        Ok(values)
    }

    /// g(i) (−1)ᵈ⁻ⁱ / (i! (d − i)!) for one term of every known value.
    fn weights(&self, known: &[u64], term: usize) -> Vec<u64> {
        let (ring, degree) = (self.ring, known.len() / self.terms - 1);
        let weight = |(i, value): (usize, &[u64])| {
            let scale = ring.mul(
                self.inverse_factorials[i],
                self.inverse_factorials[degree - i],
            );
            ring.negate_if((degree - i) % 2 == 1, ring.mul(value[term], scale))
        };
        known.chunks(self.terms).enumerate().map(weight).collect()
    }

    /// g(k) = k! / (k − d − 1)! × Σ weight(i) / (k − i), for k from `first` on.
    fn fill(
        &self,
        values: &mut [u64],
        first: usize,
        weights: &[Vec<u64>],
        task: &Task,
    ) -> Result<(), Error> {
        let (ring, degree) = (self.ring, weights[0].len() - 1);
        let end = first + values.len() / self.terms;
        let inverse = |n: usize| ring.mul(self.inverse_factorials[n], self.factorials[n - 1]);
        let inverses: Vec<u64> = (first - degree..end).map(inverse).collect();
        for (term, weights) in weights.iter().enumerate() {
            // Only the first `degree` sums suffer from wrapping around.
            let sums = convolve_residues(ring, weights, &inverses, task)?;
            for ((k, value), &sum) in (first..)
                .zip(values.chunks_mut(self.terms))
                .zip(&sums[degree..])
            {
                let scale = ring.mul(self.factorials[k], self.inverse_factorials[k - degree - 1]);
                value[term] = ring.mul(sum, scale);
            }
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::runtime::task::unwatched;

    #[test]
    fn extrapolation_matches_the_sweep() {
        for (modulus, terms) in [
            (4_294_967_291, 1),
            ((1 << 63) - 25, 1),
            (1_000_003_u64.pow(3), 3),
        ] {
            for (span, stride) in [(8, 1), (20_000, 2), (9_000, 1024), (300_007, 64)] {
                let ring = Ring::new(modulus);
                let layout = Layout {
                    ring,
                    span,
                    stride,
                    terms,
                };
                let expected = unwatched(|task| layout.sweep(task));
                assert!(
                    unwatched(|task| layout.extrapolate(task)) == expected,
                    "{layout:?}"
                );
            }
        }
    }
}
