//! The cells to cover, and which neighbours one piece may hold together.
//!
//! Cells of different values are never joined, so one sheet holds all the layers of a picture, and
//! they cost no more than one.

use super::lines::Lines;
use super::runs::{COLS, ROWS};
use super::window::Window;
use crate::grid::bits::pack;
use crate::runtime::memory;
use crate::{Control, Error, Grid, ValueGrid};
use fearless_simd::dispatch;

pub(crate) struct Sheet {
    pub marked: Lines,
    /// For each direction, the cells that are in one run with the cell before them. A run goes from
    /// its first marked cell to its last.
    pub joins: [Lines; 2],
    /// If any cell is optional: the cells where a row run and a column run of one layer may meet.
    /// Runs of different layers may cross on an optional cell, and do not compete for it.
    pub contested: Option<Lines>,
}

impl Sheet {
    /// A grid that is to be `turned` must have at most 64 columns.
    pub fn of_grid(grid: &Grid, turned: bool, control: &Control) -> Result<Self, Error> {
        let (rows, cols, stride) = (grid.rows(), grid.cols(), grid.words_per_row());
        let lines = |words: &[u64]| match turned {
            true => columns(words, cols, control),
            false => Lines::from_fn((rows, cols), |row, strip| words[row * stride + strip]),
        };
        let optional = grid.has_optional().then(|| lines(grid.optional_words()));
        Self::of_lines(lines(grid.marked_words())?, optional.transpose()?)
    }

    pub fn of_lines(marked: Lines, optional: Option<Lines>) -> Result<Self, Error> {
        let contested = optional.map(|cells| cells.update(|index, word| word | marked[index]));
        let mut joins = contested.as_ref().unwrap_or(&marked).joins()?;
        if contested.is_some() {
            let [along, down] = joins;
            joins = [marked.between(ROWS, along), marked.between(COLS, down)];
        }
        Ok(Self {
            joins,
            marked,
            contested,
        })
    }

    /// Joins each cell to the next of its value that has only optional cells between.
    pub fn of_values(window: &Window, has_optional: bool) -> Result<Self, Error> {
        let size = window.size();
        let marked = window.lines(|value| value < ValueGrid::OPTIONAL)?;
        // The cells of a layer that repeat the last value before them.
        let mut repeats = [Lines::new(size)?, Lines::new(size)?];
        if !has_optional {
            for row in 0..window.rows {
                let values = window.row(row);
                mark_equal_to_left(repeats[ROWS].row_mut(row), values, values);
                if row > 0 {
                    mark_equal(repeats[COLS].row_mut(row), values, window.row(row - 1));
                }
            }
            return Ok(Self {
                marked,
                joins: repeats,
                contested: None,
            });
        }

        // Each optional cell takes the last value to its left, and the last above it.
        let mut from_left = memory::zeroed(window.cols)?;
        let mut from_above = memory::filled(window.cols, ValueGrid::BACKGROUND)?;
        let mut agreed = Lines::new(size)?;
        let carried = |value, last| match value {
            ValueGrid::OPTIONAL => last,
            _ => value,
        };
        for row in 0..window.rows {
            let (values, mut last) = (window.row(row), ValueGrid::BACKGROUND);
            mark_equal(repeats[COLS].row_mut(row), values, &from_above);
            for ((&value, left), above) in values.iter().zip(&mut from_left).zip(&mut from_above) {
                last = carried(value, last);
                (*left, *above) = (last, carried(value, *above));
            }
            mark_equal_to_left(repeats[ROWS].row_mut(row), values, &from_left);
            mark_equal(agreed.row_mut(row), &from_left, &from_above);
        }
        let optional = window.lines(|value| value == ValueGrid::OPTIONAL)?;
        let joins = |direction: usize| {
            let after_optional = optional.map(|index| optional.before(direction, index))?;
            repeats[direction].backwards(&after_optional, direction)
        };
        let joins = [joins(ROWS)?, joins(COLS)?];
        let crossed = |index: usize| joins[ROWS][index] & joins[COLS][index];
        let contested = agreed.update(|index, agreed| marked[index] | agreed & crossed(index));
        Ok(Self {
            marked,
            joins,
            contested: Some(contested),
        })
    }
}

/// Marks where `values` are of a layer and equal to `others`.
fn mark_equal(words: &mut [u64], values: &[u16], others: &[u16]) {
    for ((word, values), others) in words
        .iter_mut()
        .zip(values.chunks(64))
        .zip(others.chunks(64))
    {
        let pairs = values.iter().zip(others);
        *word =
            pack(pairs.map(|(&value, &other)| (value == other) & (value < ValueGrid::OPTIONAL)));
    }
}

/// As [`mark_equal`], with each value compared to the one of `others` to its left.
fn mark_equal_to_left(words: &mut [u64], values: &[u16], others: &[u16]) {
    mark_equal(words, &values[1..], others);
    let mut carry = 0;
    for word in words {
        (*word, carry) = (*word << 1 | carry, *word >> 63);
    }
}

/// The transpose of a grid that has one of `words` to a row.
fn columns(words: &[u64], cols: usize, control: &Control) -> Result<Lines, Error> {
    let mut lines = Lines::new((cols, words.len()))?;
    dispatch!(control.simd(), _simd => for (strip, band) in words.chunks(64).enumerate() {
        for col in 0..cols {
            let bits = band.iter().enumerate().map(|(row, word)| (word >> col & 1) << row);
            lines.row_mut(col)[strip] = bits.fold(0, |column, bit| column | bit);
        }
    });
    Ok(lines)
}
