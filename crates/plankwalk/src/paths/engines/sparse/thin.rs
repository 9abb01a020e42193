//! Counts paths on a board with one short side, exactly or under any modulus.
//!
//! One *line* of counts lies across the short side, and moves along the long one. Moving it over one
//! open line replaces it by its prefix sums. Read as a polynomial, that multiplies it by 1 / (1 − x).
//! So d open lines at once multiply it by (1 − x)⁻ᵈ, whose coefficients are C(d − 1 + j, j) by the
//! binomial series. Only the lines with blocks are crossed one at a time.
//!
//! It takes O(blocks × short side²) products. The long side only sets the length of the numbers.

use super::problem::Problem;
use crate::number::big::binomial_digits;
use crate::paths::lattice::swapped;
use crate::runtime::task::Task;
use crate::{Cell, Cost, Error};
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

pub(super) fn cost(problem: Problem, modulus: Option<u64>) -> Cost {
    let width = problem.short_side() as f64 + 1.0;
    let jumps = (problem.blocks.len() as f64).min(problem.long_side() as f64) + 1.0;
    let nanos = jumps * width * (width / 2.0 + 6.0) * term_nanos(problem, modulus);
    let line = width * (24.0 + modulus.map_or(8.0 * words(problem), |_| 0.0));
    Cost::from_nanos(nanos, 2.0 * line + 16.0 * problem.blocks.len() as f64)
}

/// The count, or with a `modulus` some number that is congruent to it.
pub(super) fn count(problem: Problem, modulus: Option<u64>, task: &Task) -> Result<UBig, Error> {
    let is_tall = problem.to.row >= problem.to.col;
    // Rows are made the long side, so that each line is a row.
    let upright = |cell: &Cell| if is_tall { *cell } else { swapped(cell) };
    let mut blocks: Vec<Cell> = problem.blocks.iter().map(upright).collect();
    blocks.sort_unstable();
    let mut line = Line {
        counts: vec![UBig::ZERO; problem.short_side() as usize + 1],
        modulus,
        term_nanos: term_nanos(problem, modulus),
    };
    line.counts[0] = UBig::ONE;
    let mut crossed = 0_u128;
    for blocks in blocks.chunk_by(|a, b| a.row == b.row) {
        let along = u128::from(blocks[0].row);
        line.cross_open(along - crossed, task)?;
        line.cross(blocks.iter().map(|block| block.col as usize), task)?;
        crossed = along + 1;
    }
    line.cross_open(u128::from(problem.long_side()) + 1 - crossed, task)?;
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
    fn cross(&mut self, blocked: impl Iterator<Item = usize>, task: &Task) -> Result<(), Error> {
        let mut blocked = blocked.peekable();
        let mut sum = UBig::ZERO;
        for across in 0..self.counts.len() {
            sum = match blocked.next_if_eq(&across) {
                Some(_) => UBig::ZERO,
                None => self.reduced(sum + &self.counts[across]),
            };
            self.counts[across].clone_from(&sum);
        }
        task.advance(self.counts.len() as f64 * self.term_nanos)
    }

    fn cross_open(&mut self, lines: u128, task: &Task) -> Result<(), Error> {
        if lines == 0 {
            return Ok(());
        }
        let mut coefficients = vec![UBig::ONE];
        let mut binomial = UBig::ONE;
        for j in 1..self.counts.len() as u128 {
            binomial = binomial * (lines - 1 + j) / j;
            coefficients.push(self.reduced(binomial.clone()));
            task.advance(j as f64)?;
        }
        for across in (0..self.counts.len()).rev() {
            let terms = self.counts[..=across].iter().rev().zip(&coefficients);
            self.counts[across] = self.reduced(terms.map(|(count, ways)| count * ways).sum());
            task.advance(across as f64 * self.term_nanos)?;
        }
        Ok(())
    }
}
