//! Crosses a long, thin open board with any steps, in time that grows as the log of its length.
//!
//! The latest rows, as one vector, follow from those before by a fixed matrix wherever no cell is
//! blocked. So a stretch without blocks is a power of that matrix, made of its repeated squares;
//! only the rows with blocks are computed one by one. Tested against the rolling row.

use super::arithmetic::Arithmetic;
use super::course::Course;
use super::rolling::{Filler, Sources};
use crate::number::Tally;
use crate::{Cell, Control, Error};
use std::collections::VecDeque;
use std::rc::Rc;

/// For each unit vector, what it turns into.
type Matrix<Value> = Vec<Vec<Value>>;

/// The length of the vector.
pub(super) fn dimension(course: &Course<'_>) -> f64 {
    course.depth() as f64 * course.cols() as f64
}

/// How many products of a vector and a matrix [`count`] takes, at most.
pub(super) fn products(course: &Course<'_>) -> f64 {
    let squares = f64::from(course.rows().ilog2() + 1);
    squares * (dimension(course) + course.blocks.len() as f64 + 1.0)
}

/// The course must not be stored.
pub(super) fn count<A: Arithmetic>(
    course: &Course<'_>,
    arithmetic: &A,
    control: &Control<'_>,
) -> Result<A::Value, Error> {
    let work = products(course) * dimension(course).powi(2);
    let mut leaper = Leaper {
        course,
        arithmetic,
        tally: Tally::new(control, "counting", work),
        squares: Vec::new(),
    };
    let (first_row, rest) = course
        .blocks
        .split_at(course.blocks.partition_point(|b| b.row == 0));
    let mut latest = leaper.next_row(&[], first_row);
    let mut row = 0;
    for blocks in rest.chunk_by(|a, b| a.row == b.row) {
        latest = leaper.leap(latest, blocks[0].row - row - 1)?;
        latest = leaper.next_row(&latest, blocks);
        row = blocks[0].row;
    }
    latest = leaper.leap(latest, course.to.row - row)?;
    Ok(latest.swap_remove(course.to.col as usize))
}

struct Leaper<'a, A: Arithmetic> {
    course: &'a Course<'a>,
    arithmetic: &'a A,
    tally: Tally<'a>,
    /// The matrices that cross 1, 2, 4 and so on open rows.
    squares: Vec<Matrix<A::Value>>,
}

impl<A: Arithmetic> Leaper<'_, A> {
    /// The latest rows, end to end and nearest first, after one more row with `blocks` in it.
    fn next_row(&self, latest: &[A::Value], blocks: &[Cell]) -> Vec<A::Value> {
        let width = self.course.cols() as usize;
        let above: VecDeque<_> = latest.chunks(width).map(|r| Rc::new(r.to_vec())).collect();
        let mut blocked = vec![0; width.div_ceil(64)];
        for block in blocks {
            blocked[block.col as usize / 64] |= 1 << (block.col % 64);
        }
        let sources = Sources {
            steps: &self.course.steps,
            above: &above,
            blocked: &blocked,
            width,
        };
        let mut next = Vec::new();
        self.arithmetic.fill(&mut next, &sources);
        next.extend_from_slice(latest);
        next.resize(dimension(self.course) as usize, A::Value::default());
        next
    }

    fn leap(&mut self, mut latest: Vec<A::Value>, rows: u64) -> Result<Vec<A::Value>, Error> {
        for bit in (0..u64::BITS as usize).filter(|bit| rows >> bit & 1 != 0) {
            while self.squares.len() <= bit {
                self.squares.push(self.next_square()?);
            }
            latest = self.apply(&self.squares[bit], &latest)?;
        }
        Ok(latest)
    }

    fn next_square(&self) -> Result<Matrix<A::Value>, Error> {
        if let Some(last) = self.squares.last() {
            return last.iter().map(|image| self.apply(last, image)).collect();
        }
        let len = dimension(self.course) as usize;
        let image = |index: usize| {
            let mut unit = vec![A::Value::default(); len];
            unit[index] = self.arithmetic.one();
            self.next_row(&unit, &[])
        };
        Ok((0..len).map(image).collect())
    }

    fn apply(&self, matrix: &Matrix<A::Value>, to: &[A::Value]) -> Result<Vec<A::Value>, Error> {
        let mut sums = vec![A::Value::default(); to.len()];
        for (weight, image) in to.iter().zip(matrix) {
            for (sum, entry) in sums.iter_mut().zip(image) {
                let product = self.arithmetic.product(weight, entry);
                self.arithmetic.add(sum, &product);
            }
            self.tally.add(to.len() as u64)?;
        }
        Ok(sums)
    }
}
