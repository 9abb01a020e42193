//! The public big integer.

use super::decimal::Decimal;
use dashu_int::UBig;
use std::cmp::Ordering;
use std::fmt;
use std::hash::{Hash, Hasher};

/// An exact count: a non-negative integer of any size.
///
/// Printing and parsing take less than quadratic time in the number of digits. For arithmetic,
/// pass [`to_le_bytes`](Self::to_le_bytes) to the big-integer library of your choice.
///
/// ```
/// use plankwalk::Count;
///
/// let count: Count = "18446744073709551616".parse()?;
/// assert_eq!(count, Count::from(1_u128 << 64));
/// assert_eq!(count.to_u64(), None);
/// assert_eq!(count.remainder(1000), Some(616));
/// # Ok::<(), plankwalk::Error>(())
/// ```
#[derive(Clone)]
pub struct Count(Digits);

/// A count stays in the base that it was computed in, as converting millions of digits takes
/// longer than finding them.
#[derive(Clone)]
enum Digits {
    Binary(UBig),
    /// Never below 2⁶⁴.
    Decimal(Decimal),
}

impl Count {
    /// The count with these base-256 digits, lowest first. No bytes mean 0.
    pub fn from_le_bytes(bytes: &[u8]) -> Self {
        Self::from_ubig(UBig::from_le_bytes(bytes))
    }

    /// The base-256 digits, lowest first, with no zero at the end: none at all for 0.
    pub fn to_le_bytes(&self) -> Vec<u8> {
        self.to_ubig().to_le_bytes().into_vec()
    }

    /// The count, if it is below 2⁶⁴.
    pub fn to_u64(&self) -> Option<u64> {
        match &self.0 {
            Digits::Binary(value) => value.try_into().ok(),
            Digits::Decimal(_) => None,
        }
    }

    /// Whether the count is 0.
    pub fn is_zero(&self) -> bool {
        self.to_u64() == Some(0)
    }

    /// The remainder on division by `modulus`, in linear time, or `None` if `modulus` is 0.
    pub fn remainder(&self, modulus: u64) -> Option<u64> {
        (modulus > 0).then(|| match &self.0 {
            Digits::Binary(value) => value % modulus,
            Digits::Decimal(value) => value.remainder(modulus),
        })
    }

    pub(crate) fn from_ubig(value: UBig) -> Self {
        Self(Digits::Binary(value))
    }

    pub(crate) fn from_decimal(value: Decimal) -> Self {
        let is_small = value <= u64::MAX.into();
        let count = Self(Digits::Decimal(value));
        if is_small {
            Self::from_ubig(count.to_ubig())
        } else {
            count
        }
    }

    pub(crate) fn to_ubig(&self) -> UBig {
        match &self.0 {
            Digits::Binary(value) => value.clone(),
            Digits::Decimal(value) => value.digits().parse().expect("digits make a number"),
        }
    }
}

impl Default for Count {
    fn default() -> Self {
        Self::from_ubig(UBig::ZERO)
    }
}

impl Ord for Count {
    fn cmp(&self, other: &Self) -> Ordering {
        match (&self.0, &other.0) {
            (Digits::Binary(a), Digits::Binary(b)) => a.cmp(b),
            (Digits::Decimal(a), Digits::Decimal(b)) => a.cmp(b),
            _ => self.to_ubig().cmp(&other.to_ubig()),
        }
    }
}

impl PartialOrd for Count {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl PartialEq for Count {
    fn eq(&self, other: &Self) -> bool {
        self.cmp(other).is_eq()
    }
}

impl Eq for Count {}

impl Hash for Count {
    fn hash<H: Hasher>(&self, state: &mut H) {
        // A remainder is the same in either base.
        const PRIME: u64 = u64::MAX - 58;
        self.remainder(PRIME).hash(state);
    }
}

impl From<u64> for Count {
    fn from(value: u64) -> Self {
        Self::from_ubig(value.into())
    }
}

impl From<u128> for Count {
    fn from(value: u128) -> Self {
        Self::from_ubig(value.into())
    }
}

impl fmt::Display for Count {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.0 {
            Digits::Binary(value) => fmt::Display::fmt(value, f),
            Digits::Decimal(value) => f.pad_integral(true, "", &value.digits()),
        }
    }
}

impl fmt::Debug for Count {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::hash::{BuildHasher, RandomState};

    #[test]
    fn the_base_never_shows() {
        let hasher = RandomState::new();
        for (value, extra) in [
            (0, 0),
            (7, 0),
            (u64::MAX, 0),
            (u64::MAX, 1),
            (u64::MAX, u64::MAX),
        ] {
            let mut sum = Decimal::from(value);
            sum.add(&extra.into());
            let expected = u128::from(value) + u128::from(extra);
            let (decimal, binary) = (Count::from_decimal(sum), Count::from(expected));
            assert_eq!(decimal, binary);
            assert!(decimal < Count::from(expected + 1));
            assert_eq!(hasher.hash_one(&decimal), hasher.hash_one(&binary));
            assert_eq!(decimal.to_u64(), expected.try_into().ok());
            assert_eq!(decimal.is_zero(), expected == 0);
            assert_eq!(decimal.remainder(0), None);
            assert_eq!(format!("{decimal:>30}"), format!("{expected:>30}"));
            assert_eq!(Count::from_le_bytes(&decimal.to_le_bytes()), binary);
        }
    }

    #[test]
    fn parses_digits_alone() {
        assert_eq!("007".parse(), Ok(Count::from(7_u64)));
        for text in ["", "-1", "+1", "1_000", "1e3", " 1", "0x1"] {
            assert!(text.parse::<Count>().is_err(), "{text}");
        }
    }
}
