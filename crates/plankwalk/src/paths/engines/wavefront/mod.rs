//! Counts down-and-right paths a diagonal at a time, in SIMD registers.
//!
//! A *diagonal* here is the cells with the same row + column. A cell's count is the sum of the one
//! above and the one to its left, or 0 if the cell is blocked. Both lie on the diagonal before. So
//! a whole diagonal can be computed at once (the hyperplane method of Lamport, "The parallel
//! execution of DO loops", 1974). From one diagonal to the next, every row moves one column on.
//!
//! A diagonal is too long for the registers, so the rows are cut into *strips* of as many rows as a
//! few vectors have lanes. A strip runs through many diagonals with its counts in registers. It
//! shares only the *edge*: an array with one count for each diagonal. There it reads the row above
//! its top row, and leaves its bottom row for the next strip.
//!
//! Every path crosses the middle diagonal once, so the count is the sum, over that diagonal, of the
//! paths from the start times the paths from the target. The two halves run on two threads, and
//! exact numbers grow only half as long.
//!
//! It takes O(cells / lanes) vector operations, times the *limbs* (word-sized digits) of a number
//! if the count is exact, and then one product for each cell of the middle diagonal. [`sweep`]
//! orders the work, [`bits`] supplies the blocked cells, and [`modular`] and [`exact`] do the
//! arithmetic. Tested against the plain row-by-row engine, `rolling`, at every SIMD level, on sizes
//! around the ends of words, strips and chunks.

mod bits;
mod exact;
mod modular;
mod strip;
mod sweep;

use super::arithmetic::{Arithmetic, Exact, Modulo};
use crate::paths::lattice::{Lattice, View};
use crate::runtime::task::Task;
use crate::runtime::vector::{Vectors, widest};
use crate::{Control, Error};
use dashu_int::UBig;
use sweep::Half;

pub(crate) use exact::LIMB_BITS;

pub(crate) fn count_mod(
    lattice: &Lattice<'_>,
    modulus: u64,
    control: &Control<'_>,
) -> Result<u64, Error> {
    let middle = meet(lattice, control, |half, task| {
        // The sum of two residues must fit a lane. A zero vector only chooses the lanes' type.
        if modulus <= 1 << 31 {
            widest!(control, vectors => {
                half.sweep(modular::Residues::new(vectors.zero_u32(), modulus), task)
            })
        } else {
            widest!(control, vectors => {
                half.sweep(modular::Residues::new(vectors.zero_u64(), modulus), task)
            })
        }
    })?;
    Ok(sum_of_products(&Modulo(modulus), &middle))
}

pub(crate) fn count(lattice: &Lattice<'_>, control: &Control<'_>) -> Result<UBig, Error> {
    let middle = meet(
        lattice,
        control,
        |half, task| widest!(control, vectors => half.sweep(exact::Planes::new(vectors.zero_u64()), task)),
    )?;
    let task = Task::new(control, "multiplying", middle.len() as f64);
    let parts = control.map(middle.chunks(16), |pairs| {
        task.advance(pairs.len() as f64)?;
        Ok(sum_of_products(&Exact, pairs))
    });
    parts.into_iter().sum()
}

/// Whether the lattice is faster with rows and columns swapped. A strip enters and leaves its rows
/// at a slant, so on short rows most of its lanes are idle most of the time.
pub(crate) fn is_narrow(lattice: &Lattice<'_>) -> bool {
    lattice.cols() <= 512 && lattice.rows() > 4 * lattice.cols()
}

/// For each cell of the middle diagonal, the paths to it from either corner.
fn meet<Value: Send>(
    lattice: &Lattice<'_>,
    control: &Control<'_>,
    sweep: impl Fn(Half<'_>, &Task<'_>) -> Result<Vec<Value>, Error> + Sync,
) -> Result<Vec<(Value, Value)>, Error> {
    let transposed = is_narrow(lattice)
        .then(|| lattice.transposed(control))
        .transpose()?;
    let lattice = transposed.as_ref().unwrap_or(lattice);
    let length = lattice.to.row + lattice.to.col;
    let halves = [
        Half::new(View::forward(lattice), length / 2),
        Half::new(View::backward(lattice), length - length / 2),
    ];
    let task = Task::new(control, "counting", lattice.cells());
    let [from_start, from_target] = control.both(halves, |half| sweep(half, &task))?;
    // Both halves end on the same cells, which they meet in opposite orders.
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
