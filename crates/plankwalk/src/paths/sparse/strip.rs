//! Thin boards with many blocks: one line of counts across the short side jumps along the long one.
//!
//! Crossing an open line takes prefix sums, so crossing d of them multiplies the line, as a
//! polynomial, by (1 − x)⁻ᵈ, whose coefficients are C(d − 1 + j, j). The time is linear in the
//! number of blocks, and the long side only sets the length of the numbers.

use super::{Estimate, Problem};
use crate::Error;
use crate::number::{Meter, binomial_digits};
use dashu_int::UBig;

const TERM_NANOS: f64 = 25.0;
const WORD_PRODUCT_NANOS: f64 = 0.25;
const WORD_DIGITS: f64 = 19.2;

fn words(problem: Problem) -> f64 {
    binomial_digits(problem.to.row, problem.to.col) / WORD_DIGITS
}

fn term_nanos(problem: Problem, modulus: Option<u64>) -> f64 {
    match modulus {
        Some(_) => TERM_NANOS,
        None => 3.0 * TERM_NANOS + (words(problem) / 2.0).powi(2) * WORD_PRODUCT_NANOS,
    }
}

pub(super) fn cost(problem: Problem, modulus: Option<u64>) -> Estimate {
    let width = problem.short_side() as f64 + 1.0;
    let jumps = (problem.blocks.len() as f64).min(problem.long_side() as f64) + 1.0;
    let nanos = jumps * width * (width / 2.0 + 6.0) * term_nanos(problem, modulus);
    let line = width * (24.0 + modulus.map_or(8.0 * words(problem), |_| 0.0));
    Estimate::new(nanos, 2.0 * line + 16.0 * problem.blocks.len() as f64)
}

/// The count, or with a `modulus` some number that is congruent to it.
pub(super) fn count(problem: Problem, modulus: Option<u64>, meter: Meter) -> Result<UBig, Error> {
    let is_tall = problem.to.row >= problem.to.col;
    let along_and_across =
        |&crate::Cell { row, col }| if is_tall { (row, col) } else { (col, row) };
    let mut blocks: Vec<(u64, u64)> = problem.blocks.iter().map(along_and_across).collect();
    blocks.sort_unstable();
    let mut line = Line {
        counts: vec![UBig::ZERO; problem.short_side() as usize + 1],
        modulus,
        term_nanos: term_nanos(problem, modulus),
    };
    line.counts[0] = UBig::ONE;
    let mut crossed = 0_u128;
    for blocks in blocks.chunk_by(|a, b| a.0 == b.0) {
        let along = u128::from(blocks[0].0);
        line.cross_open(along - crossed, meter)?;
        line.cross(blocks.iter().map(|&(_, across)| across as usize), meter)?;
        crossed = along + 1;
    }
    line.cross_open(u128::from(problem.long_side()) + 1 - crossed, meter)?;
    Ok(line.counts.pop().unwrap_or_default())
}

/// The paths that are about to enter each cell of the next line.
struct Line {
    counts: Vec<UBig>,
    modulus: Option<u64>,
    term_nanos: f64,
}

impl Line {
    fn reduced(&self, value: UBig) -> UBig {
        match self.modulus {
            Some(modulus) => (value % modulus).into(),
            None => value,
        }
    }

    /// Crosses one line, whose `blocked` cells come in order.
    fn cross(&mut self, blocked: impl Iterator<Item = usize>, meter: Meter) -> Result<(), Error> {
        let mut blocked = blocked.peekable();
        let mut sum = UBig::ZERO;
        for across in 0..self.counts.len() {
            sum = match blocked.next_if_eq(&across) {
                Some(_) => UBig::ZERO,
                None => self.reduced(sum + &self.counts[across]),
            };
            self.counts[across].clone_from(&sum);
        }
        meter.spend(self.counts.len() as f64 * self.term_nanos)
    }

    fn cross_open(&mut self, lines: u128, meter: Meter) -> Result<(), Error> {
        if lines == 0 {
            return Ok(());
        }
        let mut coefficients = vec![UBig::ONE];
        let mut binomial = UBig::ONE;
        for j in 1..self.counts.len() as u128 {
            binomial = binomial * (lines - 1 + j) / j;
            coefficients.push(self.reduced(binomial.clone()));
            meter.spend(j as f64)?;
        }
        for across in (0..self.counts.len()).rev() {
            let terms = self.counts[..=across].iter().rev().zip(&coefficients);
            self.counts[across] = self.reduced(terms.map(|(count, ways)| count * ways).sum());
            meter.spend(across as f64 * self.term_nanos)?;
        }
        Ok(())
    }
}
