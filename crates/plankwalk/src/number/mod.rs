//! Big and modular arithmetic.

/// An exact count of any size.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Count(pub(crate) dashu_int::UBig);
