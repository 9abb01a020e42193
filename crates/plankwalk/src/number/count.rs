//! The public big integer.

use crate::Error;
use dashu_int::UBig;
use std::fmt;
use std::num::NonZeroU64;
use std::str::FromStr;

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
#[derive(Clone, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Count(UBig);

impl Count {
    /// The count with these base-256 digits, lowest first. No bytes mean 0.
    pub fn from_le_bytes(bytes: &[u8]) -> Self {
        Self(UBig::from_le_bytes(bytes))
    }

    /// The base-256 digits, lowest first, with no zero at the end: none at all for 0.
    pub fn to_le_bytes(&self) -> Vec<u8> {
        self.0.to_le_bytes().into_vec()
    }

    /// The count, if it is below 2⁶⁴.
    pub fn to_u64(&self) -> Option<u64> {
        u64::try_from(&self.0).ok()
    }

    /// Whether the count is 0.
    pub fn is_zero(&self) -> bool {
        self.0.is_zero()
    }

    /// The remainder on division by `modulus`, in linear time, or `None` if `modulus` is 0.
    pub fn remainder(&self, modulus: u64) -> Option<u64> {
        NonZeroU64::new(modulus).map(|modulus| &self.0 % modulus.get())
    }

    pub(crate) fn from_ubig(value: UBig) -> Self {
        Self(value)
    }

    pub(crate) fn to_ubig(&self) -> UBig {
        self.0.clone()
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

/// Reads decimal digits, and nothing else.
impl FromStr for Count {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let invalid =
            || Error::Invalid("expected a whole number in decimal digits, such as 42".into());
        if !text.bytes().all(|byte| byte.is_ascii_digit()) {
            return Err(invalid());
        }
        text.parse().map(Self).map_err(|_| invalid())
    }
}

impl fmt::Display for Count {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(&self.0, f)
    }
}

impl fmt::Debug for Count {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
