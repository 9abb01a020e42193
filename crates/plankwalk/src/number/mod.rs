//! Big and modular arithmetic.

mod count;

pub use count::Count;
