//! Binomials modulo a prime power: huge ones one at a time, and small ones a row at a time.

mod checkpoints;
mod gauss;
mod polynomial;
mod triangle;

pub(crate) use gauss::{GaussFactorials, GaussPlan};
pub(crate) use triangle::Triangle;

use super::primes::PrimePower;
use super::ring::Ring;
use crate::Error;

/// A number modulo the product of some prime powers, from its `residue` modulo each.
pub(crate) fn by_prime_powers<T>(
    parts: Vec<(PrimePower, T)>,
    residue: impl Fn(PrimePower, T) -> Result<u64, Error>,
) -> Result<u64, Error> {
    // The Chinese remainder theorem: `number` is right modulo `settled`, and adding a multiple of
    // that makes it right modulo the next prime power too.
    let (mut number, mut settled) = (0, 1);
    for (power, part) in parts {
        let ring = Ring::new(power.value());
        number += settled * ring.correction(number, settled, residue(power, part)?);
        settled *= power.value();
    }
    Ok(number)
}
