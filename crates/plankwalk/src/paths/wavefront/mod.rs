//! Counts down-and-right paths an anti-diagonal at a time, in SIMD registers.
//!
//! The cells of an anti-diagonal depend only on the one before, so they can be computed together
//! (Lamport's hyperplane method). Time is the anti-diagonal: at each tick, every row moves one
//! column on. A *strip* of rows is held in [`VECTORS`] vectors, striped as in Farrar's alignment
//! method, so that the row above each lane is the same lane of the vector before, and only one
//! lane shift a tick is needed. A strip passes its last row to the next strip through the *edge*,
//! which has one value a tick and is updated in place.
//!
//! Every path crosses the middle anti-diagonal once, so the count is the sum over it of the paths
//! from the start times the paths from the target. The two halves run on two threads, and exact
//! numbers grow only half as long.
//!
//! Tested against the rolling row at every SIMD level, on sizes around the edges of words, strips
//! and chunks.

mod bits;
mod exact;
mod modular;
mod sweep;

use super::arithmetic::{Arithmetic, Exact, Modulo};
use super::course::Course;
use super::view::View;
use crate::number::Tally;
use crate::runtime::vector::{Vectors, widest};
use crate::{Control, Error};
use dashu_int::UBig;
use sweep::Half;

pub(super) use exact::LIMB_BITS;

/// The vectors in a strip: enough to hide an addition's latency, few enough for 16 registers.
const VECTORS: usize = 8;

pub(super) fn count_mod(
    course: &Course<'_>,
    modulus: u64,
    control: &Control<'_>,
) -> Result<u64, Error> {
    let middle = meet(course, control, |half, tally| {
        if modulus <= 1 << 31 {
            widest!(control, vectors => {
                half.sweep(modular::Residues::new(vectors.zero_u32(), modulus), tally)
            })
        } else {
            widest!(control, vectors => {
                half.sweep(modular::Residues::new(vectors.zero_u64(), modulus), tally)
            })
        }
    })?;
    Ok(sum_of_products(&Modulo(modulus), &middle))
}

pub(super) fn count(course: &Course<'_>, control: &Control<'_>) -> Result<UBig, Error> {
    let middle = meet(
        course,
        control,
        |half, tally| widest!(control, vectors => half.sweep(exact::Planes::new(vectors.zero_u64()), tally)),
    )?;
    let tally = Tally::new(control, "multiplying", middle.len() as f64);
    let parts = control.map(middle.chunks(16), |pairs| {
        tally.add(pairs.len() as u64)?;
        Ok(sum_of_products(&Exact, pairs))
    });
    parts.into_iter().sum()
}

/// Whether the course is faster on its side: short rows leave a strip ramping up and down for
/// most of its time.
pub(super) fn is_narrow(course: &Course<'_>) -> bool {
    course.cols() <= 512 && course.rows() > 4 * course.cols()
}

/// For each cell of the middle anti-diagonal, the paths to it from either corner.
fn meet<Value: Send>(
    course: &Course<'_>,
    control: &Control<'_>,
    sweep: impl Fn(Half<'_>, &Tally<'_>) -> Result<Vec<Value>, Error> + Sync,
) -> Result<Vec<(Value, Value)>, Error> {
    let transposed = is_narrow(course).then(|| course.transposed()).transpose()?;
    let course = transposed.as_ref().unwrap_or(course);
    let length = course.to.row + course.to.col;
    let halves = [
        Half::new(View::forward(course), length / 2),
        Half::new(View::backward(course), length - length / 2),
    ];
    let tally = Tally::new(control, "counting", course.cells());
    let [from_start, from_target] = control.both(halves, |half| sweep(half, &tally))?;
    let pairs = from_start.into_iter().zip(from_target.into_iter().rev());
    Ok(pairs.collect())
}

fn sum_of_products<A: Arithmetic>(arithmetic: &A, pairs: &[(A::Value, A::Value)]) -> A::Value {
    let mut sum = A::Value::default();
    for (a, b) in pairs {
        arithmetic.add(&mut sum, &arithmetic.product(a, b));
    }
    sum
}
