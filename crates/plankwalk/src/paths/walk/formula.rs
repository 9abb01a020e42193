//! Leads walkers across a huge open board with few blocks, without a table.
//!
//! The paths from a cell are all the down-and-right ways to the target, less, for each block, the
//! ways on which it is the last block met. Each such *term* is a constant times the binomial from
//! the cell to its block. Of the ways to a point r rows and c columns off, the share r / (r + c)
//! begins downward, so each term follows the walker without a new binomial.
//!
//! The start takes O(blocks²) binomials. After that, a step takes one multiplication and one exact
//! division of a big number by a word for each term.

use super::walker::{STAGE, Walker};
use crate::paths::engines::sparse;
use crate::paths::lattice::{Lattice, gap};
use crate::runtime::task::Task;
use crate::{Cell, Control, Cost, Error};
use dashu_int::UBig;
use std::ops::ControlFlow;

/// The time that a step spends on one term, and on each word of that term's number.
const TERM_NANOS: f64 = 60.0;
const WORD_NANOS: f64 = 15.5;

/// The ways from the walker to the target that meet no block after `through`.
#[derive(Clone)]
struct Term {
    through: Cell,
    ways: UBig,
    /// Those of them that begin with a step down.
    downward: UBig,
}

/// The time for one of the binomials at the start, where the count has `words` words.
fn binomial_nanos(lattice: &Lattice<'_>, words: f64) -> f64 {
    sparse::estimate(lattice.to, &[], None).nanos() + words.powf(1.6)
}

pub(super) fn cost(lattice: &Lattice<'_>, words: f64, walkers: usize) -> Cost {
    let terms = lattice.blocks.len() as f64 + 1.0;
    let steps = walkers as f64 * (lattice.to.row as f64 + lattice.to.col as f64);
    let start = terms * (terms + 1.0) / 2.0 * binomial_nanos(lattice, words);
    // The numbers shrink to nothing on the way, so the average one is half as long as the count.
    let walking = steps * terms * (TERM_NANOS + WORD_NANOS * words / 2.0);
    Cost::from_nanos(start + walking, terms * (100.0 + 32.0 * words))
}

/// Takes every walker to the target. The count has at most `words` words.
pub(super) fn lead(
    lattice: &Lattice<'_>,
    words: f64,
    walkers: &mut [Walker],
    control: &Control<'_>,
) -> Result<(), Error> {
    let task = Task::new(control, STAGE, cost(lattice, words, walkers.len()).nanos());
    let at_start = terms_at_start(lattice, binomial_nanos(lattice, words), &task)?;
    let length = (lattice.to.row + lattice.to.col) as f64;
    for walker in walkers {
        let (mut terms, mut cell) = (at_start.clone(), Cell::default());
        while cell != lattice.to {
            let downward = split(&mut terms, cell);
            let down = walker.step(2, |_| downward.as_words()) == 0;
            cell = Cell::new(cell.row + u64::from(down), cell.col + u64::from(!down));
            terms.retain(|term| gap(cell, term.through).is_some());
            for term in &mut terms {
                match down {
                    true => std::mem::swap(&mut term.ways, &mut term.downward),
                    false => term.ways -= &term.downward,
                }
            }
            let words_left = words * (1.0 - (cell.row + cell.col) as f64 / length);
            task.advance(at_start.len() as f64 * (TERM_NANOS + WORD_NANOS * words_left))?;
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
fn terms_at_start(
    lattice: &Lattice<'_>,
    binomial_nanos: f64,
    task: &Task<'_>,
) -> Result<Vec<Term>, Error> {
    let ways = |offset: Cell| -> Result<UBig, Error> {
        // The binomial's own reports only ask whether to stop, and leave the progress as it is.
        let watch = |_| {
            task.report()
                .map_or(ControlFlow::Break(()), ControlFlow::Continue)
        };
        let ways = sparse::count(offset, &[], &task.control().with_progress(&watch))?;
        task.advance(binomial_nanos)?;
        Ok(ways.to_ubig())
    };
    // For each point, the ways on from it that meet no further block.
    let mut onward = vec![(lattice.to, UBig::ONE)];
    for &block in lattice.blocks.iter().rev() {
        let mut clear = ways(Cell::new(
            lattice.to.row - block.row,
            lattice.to.col - block.col,
        ))?;
        for (later, rest) in &onward[1..] {
            if let Some(offset) = gap(block, *later) {
                clear -= ways(offset)? * rest;
            }
        }
        onward.push((block, clear));
    }
    let term = |(through, rest): (Cell, UBig)| {
        Ok(Term {
            through,
            ways: ways(through)? * rest,
            downward: UBig::ZERO,
        })
    };
    onward.into_iter().map(term).collect()
}
