//! Leads walkers across a huge open board with few blocks, without a table.
//!
//! The paths from a cell are all the down-and-right ways to the target, less, for each block, the
//! ways whose last block that is. Each such term is a binomial times a constant, and of the ways
//! to a point r rows and c columns off, r / (r + c) begin downward. So a step costs one small
//! multiplication and one exact division a term.

use super::STAGE;
use super::walker::Walker;
use crate::number::Tally;
use crate::paths::course::Course;
use crate::paths::sparse;
use crate::runtime::cost::{Cost, NS};
use crate::{Cell, Control, Error};
use dashu_int::UBig;
use std::ops::ControlFlow;

/// The ways from the walker to the target that meet no block after `through`.
#[derive(Clone)]
struct Term {
    through: Cell,
    ways: UBig,
    /// Those of them that begin with a step down.
    downward: UBig,
}

/// For walkers that take `steps` steps in all, where the count has `words` words.
pub(super) fn cost(course: &Course<'_>, words: f64, steps: f64) -> Cost {
    let terms = course.blocks.len() as f64 + 1.0;
    let binomial = sparse::estimate(course.to, &[], None).seconds + words.powf(1.6) * NS;
    Cost {
        seconds: terms * terms / 2.0 * binomial + steps * terms * (60.0 + 2.0 * words) * NS,
        bytes: terms * (100.0 + 32.0 * words),
    }
}

pub(super) fn lead(
    course: &Course<'_>,
    walkers: &mut [Walker],
    control: &Control<'_>,
) -> Result<(), Error> {
    let at_start = terms_at_start(course, control)?;
    let length = (course.to.row + course.to.col) as f64;
    let tally = Tally::new(control, STAGE, walkers.len() as f64 * length);
    for walker in walkers {
        let (mut terms, mut cell) = (at_start.clone(), Cell::default());
        while cell != course.to {
            let downward = split(&mut terms, cell);
            let down = walker.step(2, |_| downward.as_words()) == 0;
            cell = Cell::new(cell.row + u64::from(down), cell.col + u64::from(!down));
            terms.retain(|term| is_before(cell, term.through));
            for term in &mut terms {
                match down {
                    true => std::mem::swap(&mut term.ways, &mut term.downward),
                    false => term.ways -= &term.downward,
                }
            }
            tally.add(1)?;
        }
    }
    Ok(())
}

/// Splits every term at `cell`, and returns the paths that begin with a step down.
fn split(terms: &mut [Term], cell: Cell) -> UBig {
    for term in &mut *terms {
        let (rows, cols) = (term.through.row - cell.row, term.through.col - cell.col);
        term.downward.clone_from(&term.ways);
        term.downward *= rows;
        term.downward /= rows + cols;
    }
    let all = terms[0].downward.clone();
    terms[1..]
        .iter()
        .fold(all, |left, term| left - &term.downward)
}

/// The target's term, and then the blocks' from last to first.
fn terms_at_start(course: &Course<'_>, control: &Control<'_>) -> Result<Vec<Term>, Error> {
    let cancelled = |_| match control.report(STAGE, 0.0) {
        Ok(()) => ControlFlow::Continue(()),
        Err(_) => ControlFlow::Break(()),
    };
    let ways = |from: Cell, to: Cell| -> Result<UBig, Error> {
        control.report(STAGE, 0.0)?;
        let offset = Cell::new(to.row - from.row, to.col - from.col);
        Ok(sparse::count(offset, &[], &control.with_progress(&cancelled))?.to_ubig())
    };
    // For each point, the ways on from it that meet no further block.
    let mut onward = vec![(course.to, UBig::ONE)];
    for &block in course.blocks.iter().rev() {
        let mut clear = ways(block, course.to)?;
        for (later, rest) in onward[1..]
            .iter()
            .filter(|(later, _)| is_before(block, *later))
        {
            clear -= ways(block, *later)? * rest;
        }
        onward.push((block, clear));
    }
    let term = |(through, rest): (Cell, UBig)| {
        Ok(Term {
            through,
            ways: ways(Cell::default(), through)? * rest,
            downward: UBig::ZERO,
        })
    };
    onward.into_iter().map(term).collect()
}

fn is_before(cell: Cell, other: Cell) -> bool {
    cell.row <= other.row && cell.col <= other.col
}
