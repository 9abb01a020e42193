//! Big integers in base 10⁹, which print in linear time.

use crate::Error;
use crate::number::ntt::{self, MAX_LEN, PLACES};
use crate::runtime::memory;
use crate::runtime::task::Task;
use crate::runtime::vector::widest;
use std::cmp::Ordering;

const BASE: u64 = 1_000_000_000;
pub(super) const LIMB_DIGITS: usize = 9;
/// The largest factor that [`Decimal::scale`] takes.
pub(super) const MAX_SCALE: u64 = 10 * BASE * BASE;
/// With a factor of at most this many limbs, long multiplication beats the transform.
const SHORT_LIMBS: usize = 128;
/// This many products of limbs fit in a `u64`, with room for carries.
const ROWS_PER_CARRY: usize = 16;
const LIMB_PRODUCT_NANOS: f64 = 0.3;

/// A non-negative integer: limbs below 10⁹, lowest first, with no zero at the end.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Decimal(Vec<u32>);

impl From<u64> for Decimal {
    fn from(value: u64) -> Self {
        let mut number = Self::default();
        number.extend_with(value);
        number
    }
}

impl Decimal {
    fn trimmed(mut limbs: Vec<u32>) -> Self {
        limbs.truncate(
            limbs
                .iter()
                .rposition(|&limb| limb != 0)
                .map_or(0, |top| top + 1),
        );
        Self(limbs)
    }

    fn extend_with(&mut self, mut carry: u64) {
        while carry > 0 {
            self.0.push(take_limb(&mut carry));
        }
    }

    pub(crate) fn is_zero(&self) -> bool {
        self.0.is_empty()
    }

    pub(super) fn limbs(&self) -> usize {
        self.0.len()
    }

    /// Multiplies by a `factor` from 1 to [`MAX_SCALE`].
    pub(super) fn scale(&mut self, factor: u64) {
        let (low, high) = (factor % BASE, factor / BASE);
        let mut carry = 0;
        for limb in &mut self.0 {
            let old = u64::from(*limb);
            carry += old * low;
            *limb = take_limb(&mut carry);
            carry += old * high;
        }
        self.extend_with(carry);
    }

    pub(crate) fn add(&mut self, other: &Self) {
        self.0.resize(self.limbs().max(other.limbs()) + 1, 0);
        add_limbs(&mut self.0, &other.0);
        *self = Self::trimmed(std::mem::take(&mut self.0));
    }

    /// Takes away `other`, which must not be larger.
    pub(crate) fn subtract(&mut self, other: &Self) {
        assert!(*other <= *self, "a count cannot be negative");
        let mut borrow = false;
        for (limb, &taken) in self
            .0
            .iter_mut()
            .zip(other.0.iter().chain([0].iter().cycle()))
        {
            let taken = taken + u32::from(borrow);
            borrow = *limb < taken;
            *limb = *limb + u32::from(borrow) * BASE as u32 - taken;
        }
        *self = Self::trimmed(std::mem::take(&mut self.0));
    }

    pub(crate) fn times(&self, other: &Self, task: &Task) -> Result<Self, Error> {
        let (mut short, mut long) = (&self.0[..], &other.0[..]);
        if short.len() > long.len() {
            (short, long) = (long, short);
        }
        if short.len() <= SHORT_LIMBS {
            task.advance(short.len() as f64 * long.len() as f64 * LIMB_PRODUCT_NANOS)?;
            let limbs = widest!(task.control(), _vectors => long_multiplication(short, long));
            return Ok(Self::trimmed(limbs));
        }
        product_in_pieces(short, long, MAX_LEN, task).map(Self::trimmed)
    }

    pub(super) fn remainder(&self, modulus: u64) -> u64 {
        self.0.iter().rev().fold(0, |rest, &limb| {
            ((u128::from(rest) * u128::from(BASE) + u128::from(limb)) % u128::from(modulus)) as u64
        })
    }

    /// The decimal digits, with no leading zero unless the number is 0.
    pub(super) fn digits(&self) -> String {
        let Some((top, rest)) = self.0.split_last() else {
            return "0".into();
        };
        let triples: [[u8; 3]; 1000] =
            std::array::from_fn(|n| [n / 100, n / 10 % 10, n % 10].map(|digit| b'0' + digit as u8));
        let mut text = top.to_string().into_bytes();
        text.reserve(rest.len() * LIMB_DIGITS);
        for &limb in rest.iter().rev() {
            let groups = [limb / 1_000_000, limb / 1000 % 1000, limb % 1000];
            text.extend_from_slice(groups.map(|group| triples[group as usize]).as_flattened());
        }
        String::from_utf8(text).expect("digits are ASCII")
    }
}

impl Ord for Decimal {
    fn cmp(&self, other: &Self) -> Ordering {
        let by_limbs = || self.0.iter().rev().cmp(other.0.iter().rev());
        self.limbs().cmp(&other.limbs()).then_with(by_limbs)
    }
}

impl PartialOrd for Decimal {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

/// Removes the lowest limb of `value` and returns it.
#[inline(always)]
fn take_limb(value: &mut u64) -> u32 {
    let limb = *value % BASE;
    *value /= BASE;
    limb as u32
}

/// Adds `other` to `sum`, which has room for the result.
fn add_limbs(sum: &mut [u32], other: &[u32]) {
    let mut carry = false;
    for (index, limb) in sum.iter_mut().enumerate() {
        if index >= other.len() && !carry {
            break;
        }
        *limb += other.get(index).unwrap_or(&0) + u32::from(carry);
        carry = *limb >= BASE as u32;
        *limb -= u32::from(carry) * BASE as u32;
    }
}

/// Sums a band of rows column by column, in vectors, and only then carries.
#[inline(always)]
fn long_multiplication(short: &[u32], long: &[u32]) -> Vec<u32> {
    const COLUMNS: usize = 16;
    let mut padded = vec![0; long.len() + 2 * ROWS_PER_CARRY + COLUMNS];
    padded[ROWS_PER_CARRY..][..long.len()].copy_from_slice(long);
    let mut product = vec![0; short.len() + long.len() + COLUMNS];
    for (band, rows) in short.chunks(ROWS_PER_CARRY).enumerate() {
        let mut carry = 0;
        for first in (0..long.len() + rows.len()).step_by(COLUMNS) {
            let mut sums = [0; COLUMNS];
            for (shift, &row) in rows.iter().enumerate() {
                let limbs = &padded[first + ROWS_PER_CARRY - shift..][..COLUMNS];
                for column in 0..COLUMNS {
                    sums[column] += u64::from(row) * u64::from(limbs[column]);
                }
            }
            let limbs = &mut product[band * ROWS_PER_CARRY + first..][..COLUMNS];
            for (limb, sum) in limbs.iter_mut().zip(sums) {
                carry += sum + u64::from(*limb);
                *limb = take_limb(&mut carry);
            }
        }
    }
    product
}

/// Cuts the factors so that no transform is longer than `max_len`, or mostly padding.
fn product_in_pieces(
    short: &[u32],
    long: &[u32],
    max_len: usize,
    task: &Task,
) -> Result<Vec<u32>, Error> {
    let short_piece = short.len().min(max_len / 2);
    let cost = |len: &usize| {
        let pieces = long.len().div_ceil(len - short_piece);
        pieces as u64 * *len as u64 * u64::from(len.ilog2())
    };
    let lens = (0..4).map(|doublings| (short_piece + 1).next_power_of_two() << doublings);
    let len = lens.filter(|&len| len <= max_len).min_by_key(cost);
    let long_piece = len.unwrap_or(max_len) - short_piece;
    if short.len() == short_piece && long.len() <= long_piece {
        return product_by_transform(short, long, task);
    }
    let mut product = memory::zeroed(short.len() + long.len())?;
    for (i, a) in short.chunks(short_piece).enumerate() {
        for (j, b) in long.chunks(long_piece).enumerate() {
            let place = i * short_piece + j * long_piece;
            add_limbs(&mut product[place..], &product_by_transform(a, b, task)?);
        }
    }
    Ok(product)
}

fn product_by_transform(a: &[u32], b: &[u32], task: &Task) -> Result<Vec<u32>, Error> {
    let len = a.len() + b.len();
    let [mut limbs, middle, high] = ntt::convolve(a, b, len, task)?;
    limbs.truncate(len);
    // Each place is split at the base, so that its upper part joins the carry unmultiplied.
    let [_, middle_place, high_place] = PLACES.map(|place| (place % BASE, place / BASE));
    let mut carry = 0;
    for ((limb, middle), high) in limbs.iter_mut().zip(middle).zip(high) {
        let (middle, high) = (u64::from(middle), u64::from(high));
        carry += u64::from(*limb) + middle * middle_place.0 + high * high_place.0;
        *limb = take_limb(&mut carry);
        carry += middle * middle_place.1 + high * high_place.1;
    }
    Ok(limbs)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Control;
    use crate::runtime::task::unwatched;
    use dashu_int::UBig;

    fn binary(number: &Decimal) -> UBig {
        number.digits().parse().unwrap()
    }

    /// A random number, and the one that carries the most.
    fn samples(limbs: usize, rng: &mut fastrand::Rng) -> [Decimal; 2] {
        let random = (0..limbs).map(|_| rng.u32(..BASE as u32)).collect();
        [random, vec![BASE as u32 - 1; limbs]].map(Decimal::trimmed)
    }

    #[test]
    fn products_match_dashu_at_every_simd_level() {
        let mut rng = fastrand::Rng::with_seed(2);
        let sizes = [0, 1, 15, 16, 17, 33, 128, 129, 255, 256, 257, 1024, 4500];
        for (index, &short) in sizes.iter().enumerate() {
            for &long in &sizes[index..] {
                for (a, b) in samples(short, &mut rng).iter().zip(samples(long, &mut rng)) {
                    let expected = (binary(a) * binary(&b)).to_string();
                    for control in Control::each_simd_level() {
                        let product =
                            Task::counting(&control, crate::Cost::FREE, |task| a.times(&b, task));
                        assert!(product.unwrap().digits() == expected, "{short} × {long}");
                    }
                }
            }
        }
    }

    #[test]
    fn factors_past_the_longest_transform_are_cut() {
        let mut rng = fastrand::Rng::with_seed(3);
        for (a, b) in samples(300, &mut rng).iter().zip(samples(333, &mut rng)) {
            let limbs = unwatched(|task| product_in_pieces(&a.0, &b.0, 128, task));
            assert_eq!(binary(&Decimal::trimmed(limbs)), binary(a) * binary(&b));
        }
    }

    #[test]
    fn linear_operations_match_dashu() {
        let mut rng = fastrand::Rng::with_seed(4);
        for _ in 0..200 {
            let (first, second) = (
                samples(rng.usize(..6), &mut rng),
                samples(rng.usize(..6), &mut rng),
            );
            for (a, b) in first.iter().zip(&second) {
                let mut result = a.clone();
                result.add(b);
                assert_eq!(binary(&result), binary(a) + binary(b));
                result.subtract(b);
                assert_eq!(&result, a);
                assert_eq!(a.cmp(b), binary(a).cmp(&binary(b)));
                let word = [MAX_SCALE, MAX_SCALE - 1, rng.u64(1..MAX_SCALE)][rng.usize(..3)];
                assert_eq!(a.remainder(word), binary(a) % word);
                result.scale(word);
                assert_eq!(binary(&result), binary(a) * word);
            }
        }
    }
}
