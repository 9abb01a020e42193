//! Arithmetic modulo an odd number or a power of two, without division.
//!
//! Residues are *encoded* first. For an odd modulus, x is encoded as x · 2⁶⁴, so that a product is
//! reduced by two more multiplications (Montgomery, "Modular multiplication without trial
//! division", 1985). For a power of two, x stays as it is and products are masked. A number that is
//! not encoded is called *plain*. Multiplying an encoded number by a plain one gives a plain one.

/// The time for a multiplication that need not wait for the last one.
pub(crate) const MULTIPLY_NANOS: f64 = 2.0;

/// The integers modulo one number. Its methods take and give *encoded* residues, below the modulus.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Ring {
    modulus: u64,
    /// The inverse of an odd modulus, modulo 2⁶⁴.
    inverse: u64,
    one: u64,
    /// What a plain number is multiplied by to be encoded.
    encoder: u64,
}

/// A quotient of encoded residues. Putting off the division saves an inversion for each term.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Fraction {
    pub(crate) numerator: u64,
    pub(crate) denominator: u64,
}

impl Fraction {
    pub(crate) fn inverted(self) -> Self {
        Self {
            numerator: self.denominator,
            denominator: self.numerator,
        }
    }
}

impl Ring {
    /// `modulus` is from 2 to 2⁶³, and odd or a power of two.
    pub(crate) fn new(modulus: u64) -> Self {
        assert!(modulus > 1 && (modulus % 2 == 1 || modulus.is_power_of_two()));
        // Each round of Newton's method doubles the correct low bits of the inverse.
        let newton = |x: u64, _| x.wrapping_mul(2_u64.wrapping_sub(modulus.wrapping_mul(x)));
        let one = match modulus % 2 {
            0 => 1,
            _ => modulus.wrapping_neg() % modulus,
        };
        Self {
            modulus,
            inverse: (0..5).fold(modulus, newton),
            one,
            encoder: (u128::from(one).pow(2) % u128::from(modulus)) as u64,
        }
    }

    pub(crate) fn modulus(self) -> u64 {
        self.modulus
    }

    /// Whether residues fit in 32 bits.
    pub(crate) fn is_narrow(self) -> bool {
        self.modulus >> 32 == 0
    }

    pub(crate) fn one(self) -> u64 {
        self.one
    }

    /// The encoded form of any plain number.
    #[inline]
    pub(crate) fn encode(self, plain: u64) -> u64 {
        self.mul(plain, self.encoder)
    }

    /// The plain number, below the modulus, that `encoded` stands for.
    pub(crate) fn decode(self, encoded: u64) -> u64 {
        self.mul(encoded, 1)
    }

    #[inline(always)]
    pub(crate) fn add(self, a: u64, b: u64) -> u64 {
        (a + b).min((a + b).wrapping_sub(self.modulus))
    }

    #[inline(always)]
    pub(crate) fn sub(self, a: u64, b: u64) -> u64 {
        let difference = a.wrapping_sub(b);
        difference.min(difference.wrapping_add(self.modulus))
    }

    pub(crate) fn negate_if(self, condition: bool, a: u64) -> u64 {
        if condition { self.sub(0, a) } else { a }
    }

    /// The product. One of the two factors need not be below the modulus.
    #[inline(always)]
    pub(crate) fn mul(self, a: u64, b: u64) -> u64 {
        self.reduce(u128::from(a) * u128::from(b))
    }

    /// Finishes a sum of products of encoded residues, which is below the modulus times 2⁶⁴.
    #[inline(always)]
    pub(crate) fn reduce(self, product: u128) -> u64 {
        if self.modulus.is_multiple_of(2) {
            return product as u64 & (self.modulus - 1);
        }
        let quotient = (product as u64).wrapping_mul(self.inverse);
        let multiple = u128::from(quotient) * u128::from(self.modulus);
        self.sub((product >> 64) as u64, (multiple >> 64) as u64)
    }

    /// The sum of the products of `pairs`, with one reduction for all.
    #[inline(always)]
    pub(crate) fn sum_of_products(self, pairs: impl Iterator<Item = (u64, u64)>) -> u64 {
        let (mut sum, mut overflows) = (0_u128, 0_u64);
        for (a, b) in pairs {
            let overflow;
            (sum, overflow) = sum.overflowing_add(u128::from(a) * u128::from(b));
            overflows += u64::from(overflow);
        }
        let high = (u128::from(overflows) << 64 | sum >> 64) % u128::from(self.modulus);
        self.reduce(high << 64 | u128::from(sum as u64))
    }

    pub(crate) fn pow(self, base: u64, exponent: u64) -> u64 {
        let bits = (0..u64::BITS - exponent.leading_zeros()).rev();
        bits.fold(self.one, |power, bit| match exponent >> bit & 1 {
            0 => self.mul(power, power),
            _ => self.mul(self.mul(power, power), base),
        })
    }

    /// The inverse of a residue that shares no factor with the modulus, by Euclid's algorithm.
    pub(crate) fn invert(self, unit: u64) -> u64 {
        let (mut a, mut b) = (self.modulus, self.decode(unit));
        let (mut a_in_units, mut b_in_units) = (0, self.one);
        while b > 1 {
            let next = self.sub(a_in_units, self.mul(self.encode(a / b), b_in_units));
            (a, b, a_in_units, b_in_units) = (b, a % b, b_in_units, next);
        }
        assert_eq!(b, 1, "not a unit");
        b_in_units
    }

    /// How many times to add the unit `step` to `known` to make it congruent to `wanted`: one step
    /// of the Chinese remainder theorem. All four are plain numbers.
    pub(crate) fn correction(self, known: u64, step: u64, wanted: u64) -> u64 {
        let numerator = self.sub(self.encode(wanted), self.encode(known));
        let denominator = self.encode(step);
        self.decode(self.divide(Fraction {
            numerator,
            denominator,
        }))
    }

    /// The product of the `count` plain numbers that follow `after`.
    pub(crate) fn rising_product(self, after: u64, count: u64) -> u64 {
        // Independent chains hide the latency of a multiplication.
        const CHAINS: u64 = 4;
        let mut products = [self.one; CHAINS as usize];
        let mut factor = self.encode(after);
        let mut include_next = |product: &mut u64| {
            factor = self.add(factor, self.one);
            *product = self.mul(*product, factor);
        };
        for _ in 0..count / CHAINS {
            products.iter_mut().for_each(&mut include_next);
        }
        let rest = products.iter_mut().take((count % CHAINS) as usize);
        rest.for_each(include_next);
        let [a, b, c, d] = products;
        self.mul(self.mul(a, b), self.mul(c, d))
    }

    /// `numerator` over 1.
    pub(crate) fn whole(self, numerator: u64) -> Fraction {
        let denominator = self.one;
        Fraction {
            numerator,
            denominator,
        }
    }

    pub(crate) fn mul_fractions(self, a: Fraction, b: Fraction) -> Fraction {
        Fraction {
            numerator: self.mul(a.numerator, b.numerator),
            denominator: self.mul(a.denominator, b.denominator),
        }
    }

    pub(crate) fn add_fractions(self, a: Fraction, b: Fraction) -> Fraction {
        Fraction {
            numerator: self.add(
                self.mul(a.numerator, b.denominator),
                self.mul(b.numerator, a.denominator),
            ),
            denominator: self.mul(a.denominator, b.denominator),
        }
    }

    pub(crate) fn divide(self, fraction: Fraction) -> u64 {
        self.mul(fraction.numerator, self.invert(fraction.denominator))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn agrees_with_wide_division() {
        let mut rng = fastrand::Rng::with_seed(1);
        for modulus in [2, 3, 1 << 20, 1_000_000_007, (1 << 63) - 25, 1 << 63] {
            let ring = Ring::new(modulus);
            let reduce = |wide: u128| (wide % u128::from(modulus)) as u64;
            for _ in 0..200 {
                let (a, b) = (rng.u64(..), rng.u64(..));
                let (x, y) = (ring.encode(a), ring.encode(b));
                let (a, b) = (u128::from(a), u128::from(b));
                assert_eq!(ring.decode(ring.mul(x, y)), reduce(a * b));
                assert_eq!(ring.decode(ring.add(x, y)), reduce(a + b));
                assert_eq!(ring.add(ring.sub(x, y), y), x);
                if x != 0 && (modulus % 2 == 1 || x % 2 == 1) {
                    assert_eq!(ring.mul(x, ring.invert(x)), ring.one());
                }
            }
        }
    }
}
