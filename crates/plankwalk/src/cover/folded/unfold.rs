//! Lists the planks and the proof of a thin grid from the solution of its folded form.

use super::ribbon::Ribbon;
use crate::cover::run_cover::Solved;
use crate::cover::runs::{COLS, ROWS};
use crate::grid::bits::ones;
use crate::grid::plane::Plane;
use crate::runtime::memory;
use crate::{Control, Error, Piece, Proof};
use std::ops::Range;

const WORDS_PER_REPORT: usize = 1 << 14;

pub(super) fn solution(
    ribbon: &Ribbon,
    solved: Solved,
    control: &Control,
) -> Result<(Vec<Piece>, Proof), Error> {
    let chosen = solved.chosen[ROWS].transposed(control)?;
    let (mut along, mut proof) = (Vec::new(), Vec::new());
    for row in 0..ribbon.grid.rows() {
        control.report("choosing pieces", 0.0)?;
        let stride = ribbon.grid.words_per_row();
        let marked = &ribbon.grid.marked_words()[row * stride..][..stride];
        let marked_in = |plane: &Plane| -> Result<Vec<u64>, Error> {
            let word = |word| marked[word] & ribbon.unfolded(plane, row, word);
            memory::collect((0..stride).map(word))
        };
        let (chosen, matched) = (marked_in(&chosen)?, marked_in(&solved.matched)?);
        // A cut run is chosen if a part is, and needs only one of its matched cells.
        for_each_run((0..stride).map(|word| ribbon.open(row, word)), |run| {
            if first_in(&chosen, &run).is_some()
                && let Some((first, last)) = first_in(marked, &run).zip(last_in(marked, &run))
            {
                memory::push(&mut along, piece(ribbon, row..row + 1, first..last + 1))?;
            }
            if let Some(col) = first_in(&matched, &run) {
                let cell = piece(ribbon, row..row + 1, col..col + 1);
                memory::push(&mut proof, [cell.row, cell.col])?;
            }
            Ok(())
        })?;
    }
    let across = across(ribbon, &solved.chosen[COLS], control)?;
    let (mut pieces, vertical) = if ribbon.turned {
        (across, along)
    } else {
        (along, across)
    };
    memory::reserve(&mut pieces, vertical.len())?;
    pieces.extend(vertical);
    Ok((pieces, Proof::Cells(proof)))
}

/// The planks in the `chosen` column runs of the wide grid, column by column.
fn across(ribbon: &Ribbon, chosen: &Plane, control: &Control) -> Result<Vec<Piece>, Error> {
    let (grid, mut pieces) = (&ribbon.grid, Vec::new());
    let (mut open, mut covered) = (vec![0; grid.rows()], vec![0; grid.rows()]);
    for word in 0..grid.words_per_row() {
        if word % WORDS_PER_REPORT == 0 {
            control.report("choosing pieces", 0.0)?;
        }
        for row in 0..grid.rows() {
            open[row] = ribbon.open(row, word);
            covered[row] =
                ribbon.word(grid.marked_words(), row, word) & ribbon.unfolded(chosen, row, word);
        }
        for bit in ones(covered.iter().fold(0, |any, row| any | row)) {
            let column = |rows: &[u64]| {
                [rows
                    .iter()
                    .rfold(0, |column, row| column << 1 | row >> bit & 1)]
            };
            let (covered, col) = (column(&covered), word * 64 + bit);
            for_each_run(column(&open), |run| {
                if let Some((first, last)) = first_in(&covered, &run).zip(last_in(&covered, &run)) {
                    memory::push(&mut pieces, piece(ribbon, first..last + 1, col..col + 1))?;
                }
                Ok(())
            })?;
        }
    }
    Ok(pieces)
}

/// A part of the wide grid, as a piece of the grid that was given.
fn piece(ribbon: &Ribbon, rows: Range<usize>, cols: Range<usize>) -> Piece {
    let (rows, cols) = if ribbon.turned {
        (cols, rows)
    } else {
        (rows, cols)
    };
    let (height, width) = (rows.len() as u32, cols.len() as u32);
    Piece::new(rows.start as u32, cols.start as u32, height, width)
}

/// Calls `visit` on each stretch of set bits.
#[inline(always)]
fn for_each_run(
    words: impl IntoIterator<Item = u64>,
    mut visit: impl FnMut(Range<usize>) -> Result<(), Error>,
) -> Result<(), Error> {
    let (mut start, mut before) = (0, 0);
    for (index, word) in words.into_iter().chain([0]).enumerate() {
        for bit in ones(word ^ (word << 1 | before >> 63)) {
            match word >> bit & 1 {
                1 => start = index * 64 + bit,
                _ => visit(start..index * 64 + bit)?,
            }
        }
        before = word;
    }
    Ok(())
}

fn first_in(words: &[u64], run: &Range<usize>) -> Option<usize> {
    let (left, word) = within(words, run).find(|&(_, word)| word != 0)?;
    Some(left + word.trailing_zeros() as usize)
}

fn last_in(words: &[u64], run: &Range<usize>) -> Option<usize> {
    let (left, word) = within(words, run).rfind(|&(_, word)| word != 0)?;
    Some(left + word.ilog2() as usize)
}

/// The words that `run` touches, cut to it, each after the place of its first bit.
fn within(words: &[u64], run: &Range<usize>) -> impl DoubleEndedIterator<Item = (usize, u64)> {
    (run.start / 64..run.end.div_ceil(64)).map(|index| {
        let left = index * 64;
        let inside = u64::MAX << run.start.saturating_sub(left)
            & u64::MAX >> (left + 64).saturating_sub(run.end);
        (left, words[index] & inside)
    })
}
