//! 512-bit vectors from the instructions that every CPU with AVX-512 has.
//!
//! SAFETY, for every block below: an intrinsic needs the CPU to have AVX-512F. An `Avx512F` comes
//! only from `detect` or a `Zmm`, and a `Zmm` only from an `Avx512F` or another `Zmm`.
#![allow(unsafe_code)]

use super::{Lane, Products, Vector, Vectors};
use std::arch::x86_64::*;
use std::marker::PhantomData;

/// Proof that the CPU has the features of `x86-64-v4`.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Avx512F(());

impl Avx512F {
    pub fn detect() -> Option<Self> {
        let present = is_x86_feature_detected!("avx512f")
            && is_x86_feature_detected!("avx512bw")
            && is_x86_feature_detected!("avx512dq")
            && is_x86_feature_detected!("avx512vl")
            && is_x86_feature_detected!("bmi2");
        present.then_some(Self(()))
    }

    /// Compiles `work`, as far as it is inlined, for these features.
    #[inline(always)]
    pub fn run<R>(self, work: impl FnOnce(Self) -> R) -> R {
        #[target_feature(enable = "avx512f,avx512bw,avx512dq,avx512vl,bmi2")]
        fn with_features<R>(cpu: Avx512F, work: impl FnOnce(Avx512F) -> R) -> R {
            work(cpu)
        }
        unsafe { with_features(self, work) }
    }
}

impl Vectors for Avx512F {
    #[inline(always)]
    fn zero_u32(self) -> impl Products {
        Zmm::<u32>(unsafe { _mm512_setzero_si512() }, PhantomData)
    }

    #[inline(always)]
    fn zero_u64(self) -> impl Vector<Lane = u64> {
        Zmm::<u64>(unsafe { _mm512_setzero_si512() }, PhantomData)
    }
}

#[derive(Clone, Copy)]
struct Zmm<T>(__m512i, PhantomData<T>);

/// A `Zmm` from the first intrinsic if its lanes have 32 bits, or else from the second.
macro_rules! by_width {
    ($narrow:ident, $wide:ident: $($argument:expr),*) => {
        match Self::BITS {
            32 => Self(unsafe { $narrow($($argument),*) }, PhantomData),
            _ => Self(unsafe { $wide($($argument),*) }, PhantomData),
        }
    };
}

impl<T: Lane> Zmm<T> {
    /// Lane `i` is lane `source(i)` of this vector and `other` laid end to end.
    #[inline(always)]
    fn pick(self, other: Self, source: impl Fn(usize) -> usize) -> Self {
        let sources: [T; 16] = std::array::from_fn(|lane| T::truncated(source(lane) as u64));
        let sources = self.load(&sources[..Self::LEN]);
        by_width!(_mm512_permutex2var_epi32, _mm512_permutex2var_epi64: self.0, sources.0, other.0)
    }
}

impl<T: Lane> Vector for Zmm<T> {
    type Lane = T;
    type Mask = u16;
    const LEN: usize = 64 / size_of::<T>();

    #[inline(always)]
    fn enabling(self, work: impl FnOnce()) {
        Avx512F(()).run(
            #[inline(always)]
            |_| work(),
        );
    }

    #[inline(always)]
    fn splat(self, value: u64) -> Self {
        by_width!(_mm512_set1_epi32, _mm512_set1_epi64: value as _)
    }

    #[inline(always)]
    fn load(self, lanes: &[T]) -> Self {
        Self(
            bytemuck::pod_read_unaligned(bytemuck::cast_slice(lanes)),
            PhantomData,
        )
    }

    #[inline(always)]
    fn store(self, lanes: &mut [T]) {
        bytemuck::cast_slice_mut(lanes).copy_from_slice(bytemuck::bytes_of(&self.0));
    }

    #[inline(always)]
    fn lane(&self, index: usize) -> T {
        bytemuck::cast_slice(std::slice::from_ref(&self.0))[index]
    }

    #[inline(always)]
    fn add(self, other: Self) -> Self {
        by_width!(_mm512_add_epi32, _mm512_add_epi64: self.0, other.0)
    }

    #[inline(always)]
    fn sub(self, other: Self) -> Self {
        by_width!(_mm512_sub_epi32, _mm512_sub_epi64: self.0, other.0)
    }

    #[inline(always)]
    fn min(self, other: Self) -> Self {
        by_width!(_mm512_min_epu32, _mm512_min_epu64: self.0, other.0)
    }

    #[inline(always)]
    fn and(self, other: Self) -> Self {
        by_width!(_mm512_and_epi32, _mm512_and_epi64: self.0, other.0)
    }

    #[inline(always)]
    fn or(self, other: Self) -> Self {
        by_width!(_mm512_or_epi32, _mm512_or_epi64: self.0, other.0)
    }

    #[inline(always)]
    fn shr(self, bits: u32) -> Self {
        by_width!(_mm512_srlv_epi32, _mm512_srlv_epi64: self.0, self.splat(bits.into()).0)
    }

    #[inline(always)]
    fn is_zero(self) -> bool {
        unsafe { _mm512_test_epi32_mask(self.0, self.0) == 0 }
    }

    #[inline(always)]
    fn lacks(self, bits: Self) -> u16 {
        match Self::BITS {
            32 => unsafe { _mm512_testn_epi32_mask(self.0, bits.0) },
            _ => unsafe { _mm512_testn_epi64_mask(self.0, bits.0).into() },
        }
    }

    #[inline(always)]
    fn keep(self, mask: u16) -> Self {
        by_width!(_mm512_maskz_mov_epi32, _mm512_maskz_mov_epi64: mask as _, self.0)
    }

    #[inline(always)]
    fn slide(self, last: T) -> Self {
        self.pick(self.splat(last.into()), |lane| lane + 1)
    }

    #[inline(always)]
    fn interleave(self, other: Self) -> (Self, Self) {
        let source = |lane: usize| lane / 2 + lane % 2 * Self::LEN;
        (
            self.pick(other, source),
            self.pick(other, |lane| source(lane) + Self::LEN / 2),
        )
    }

    #[inline(always)]
    fn deinterleave(self, other: Self) -> (Self, Self) {
        (
            self.pick(other, |lane| 2 * lane),
            self.pick(other, |lane| 2 * lane + 1),
        )
    }
}

impl Products for Zmm<u32> {
    #[inline(always)]
    fn mul(self, other: Self) -> Self {
        Self(unsafe { _mm512_mullo_epi32(self.0, other.0) }, PhantomData)
    }

    #[inline(always)]
    fn high_difference((a, b): (Self, Self), (c, d): (Self, Self)) -> Self {
        let ((even, odd), (less_even, less_odd)) = (a.wide_products(b), c.wide_products(d));
        let high_half = |lane: usize| (lane | 1) + lane % 2 * Self::LEN;
        even.pick(odd, high_half)
            .sub(less_even.pick(less_odd, high_half))
    }
}

impl Zmm<u32> {
    /// The 64-bit products of the even lanes, and of the odd ones.
    #[inline(always)]
    fn wide_products(self, other: Self) -> (Self, Self) {
        unsafe {
            let (odd, other_odd) = (
                _mm512_srli_epi64::<32>(self.0),
                _mm512_srli_epi64::<32>(other.0),
            );
            (
                Self(_mm512_mul_epu32(self.0, other.0), PhantomData),
                Self(_mm512_mul_epu32(odd, other_odd), PhantomData),
            )
        }
    }
}
