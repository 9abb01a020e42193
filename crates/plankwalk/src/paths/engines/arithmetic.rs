//! The kinds of number that the general engines can count in.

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

/// Floating point that never overflows, for pictures.
pub(crate) struct Rough;

/// `value` × `BASE`^`scale`, where `value` is below `BASE`, and at least 1 unless both are 0.
#[derive(Clone, Copy, Default)]
pub(crate) struct Scaled {
    value: f64,
    scale: i64,
}

const BASE: f64 = (1u128 << 127) as f64;

impl Scaled {
    #[inline]
    fn new(value: f64, scale: i64) -> Self {
        match value < BASE {
            true => Self { value, scale },
            false => Self {
                value: value / BASE,
                scale: scale + 1,
            },
        }
    }

    /// The value at a `scale` that is no lower than its own.
    #[inline]
    fn at_scale(self, scale: i64) -> f64 {
        match scale - self.scale {
            0 => self.value,
            1 => self.value / BASE,
            _ => 0.0,
        }
    }

    /// This part of a `whole`, from 0 to 1.
    #[inline]
    pub fn share_of(self, whole: Self) -> f32 {
        if self.value == 0.0 {
            return 0.0;
        }
        let scale = self.scale.max(whole.scale);
        (self.at_scale(scale) / whole.at_scale(scale)).min(1.0) as f32
    }
}

impl Arithmetic for Rough {
    type Value = Scaled;

    fn one(&self) -> Scaled {
        Scaled::new(1.0, 0)
    }

    #[inline]
    fn add(&self, sum: &mut Scaled, term: &Scaled) {
        let scale = sum.scale.max(term.scale);
        *sum = Scaled::new(sum.at_scale(scale) + term.at_scale(scale), scale);
    }

    #[inline]
    fn product(&self, a: &Scaled, b: &Scaled) -> Scaled {
        match a.value * b.value {
            0.0 => Scaled::default(),
            value => Scaled::new(value, a.scale + b.scale),
        }
    }
}
