//! The kinds of number that the general engines can count in.

use crate::number::float::Float;
use dashu_int::UBig;

pub(crate) trait Arithmetic {
    /// Its default is zero.
    type Value: Clone + Default;

    fn one(&self) -> Self::Value;
    fn add(&self, sum: &mut Self::Value, term: &Self::Value);
    fn product(&self, a: &Self::Value, b: &Self::Value) -> Self::Value;
}

pub(crate) struct Exact;

impl Arithmetic for Exact {
    type Value = UBig;

    fn one(&self) -> UBig {
        UBig::ONE
    }

    fn add(&self, sum: &mut UBig, term: &UBig) {
        *sum += term;
    }

    fn product(&self, a: &UBig, b: &UBig) -> UBig {
        a * b
    }
}

/// Remainders by a modulus from 1 to 2⁶³, so that a sum of two fits a word.
pub(crate) struct Modulo(pub u64);

impl Arithmetic for Modulo {
    type Value = u64;

    fn one(&self) -> u64 {
        1 % self.0
    }

    #[inline]
    fn add(&self, sum: &mut u64, term: &u64) {
        let whole = *sum + term;
        *sum = whole.min(whole.wrapping_sub(self.0));
    }

    #[inline]
    fn product(&self, &a: &u64, &b: &u64) -> u64 {
        (u128::from(a) * u128::from(b) % u128::from(self.0)) as u64
    }
}

/// Floating point that never overflows, for shares.
pub(crate) struct Floats;

impl Arithmetic for Floats {
    type Value = Float;

    fn one(&self) -> Float {
        Float::ONE
    }

    #[inline]
    fn add(&self, sum: &mut Float, term: &Float) {
        sum.add(*term);
    }

    #[inline]
    fn product(&self, a: &Float, b: &Float) -> Float {
        a.times(*b)
    }
}
