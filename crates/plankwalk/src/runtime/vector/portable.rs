//! The native vectors of `fearless_simd`, for CPUs without AVX-512.

use super::{Lane, Products, Vector, Vectors};
use fearless_simd::prelude::*;

#[derive(Clone, Copy)]
struct Native<S: Simd, T: Lane>(T::Native<S>);

impl<S: Simd> Vectors for S {
    #[inline(always)]
    fn zero_u32(self) -> impl Products {
        Native::<S, u32>(SimdBase::splat(self, 0))
    }

    #[inline(always)]
    fn zero_u64(self) -> impl Vector<Lane = u64> {
        Native::<S, u64>(SimdBase::splat(self, 0))
    }
}

impl<S: Simd, T: Lane> Vector for Native<S, T> {
    type Lane = T;
    /// All ones or all zeroes in each lane, so that applying it is one `and`.
    type Mask = Self;
    const LEN: usize = T::Native::<S>::LEN;

    #[inline(always)]
    fn enabling(self, work: impl FnOnce()) {
        self.0.token().vectorize(work);
    }

    #[inline(always)]
    fn splat(self, value: u64) -> Self {
        Self(SimdBase::splat(self.0.token(), T::truncated(value)))
    }

    #[inline(always)]
    fn load(self, lanes: &[T]) -> Self {
        Self(SimdBase::from_slice(self.0.token(), lanes))
    }

    #[inline(always)]
    fn store(self, lanes: &mut [T]) {
        self.0.store_slice(lanes);
    }

    #[inline(always)]
    fn lane(&self, index: usize) -> T {
        self.0[index]
    }

    #[inline(always)]
    fn add(self, other: Self) -> Self {
        Self(self.0 + other.0)
    }

    #[inline(always)]
    fn sub(self, other: Self) -> Self {
        Self(self.0 - other.0)
    }

    #[inline(always)]
    fn min(self, other: Self) -> Self {
        Self(self.0.min(other.0))
    }

    #[inline(always)]
    fn and(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }

    #[inline(always)]
    fn or(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    #[inline(always)]
    fn shr(self, bits: u32) -> Self {
        Self(self.0 >> bits)
    }

    #[inline(always)]
    fn is_zero(self) -> bool {
        self.0.simd_eq(self.splat(0).0).all_true()
    }

    #[inline(always)]
    fn lacks(self, bits: Self) -> Self::Mask {
        let (zero, ones) = (self.splat(0).0, self.splat(u64::MAX).0);
        Self((self.0 & bits.0).simd_eq(zero).select(ones, zero))
    }

    #[inline(always)]
    fn keep(self, mask: Self::Mask) -> Self {
        self.and(mask)
    }

    #[inline(always)]
    fn slide(self, last: T) -> Self {
        Self(self.0.slide::<1>(last))
    }

    #[inline(always)]
    fn interleave(self, other: Self) -> (Self, Self) {
        let (low, high) = self.0.interleave(other.0);
        (Self(low), Self(high))
    }

    #[inline(always)]
    fn deinterleave(self, other: Self) -> (Self, Self) {
        let (even, odd) = self.0.deinterleave(other.0);
        (Self(even), Self(odd))
    }
}

impl<S: Simd> Products for Native<S, u32> {
    #[inline(always)]
    fn mul(self, other: Self) -> Self {
        Self(self.0 * other.0)
    }

    #[inline(always)]
    fn high_difference((a, b): (Self, Self), (c, d): (Self, Self)) -> Self {
        let ((even, odd), (less_even, less_odd)) = (wide_products(a, b), wide_products(c, d));
        // The low halves are zero, which leaves room to merge the high ones.
        Self((((even - less_even) >> 32) | (odd - less_odd)).bitcast())
    }
}

/// The 64-bit products of the even lanes, and of the odd ones.
#[inline(always)]
fn wide_products<S: Simd>(a: Native<S, u32>, b: Native<S, u32>) -> (S::u64s, S::u64s) {
    let (a, b): (S::u64s, S::u64s) = (a.0.bitcast(), b.0.bitcast());
    let low = u64::from(u32::MAX);
    ((a & low) * (b & low), (a >> 32) * (b >> 32))
}
