//! Exact integers of any size, and binomials of millions of digits.

mod binomial;
mod count;
mod decimal;
mod factored;
mod product;

pub(crate) use binomial::{Binomials, binomial_digits};
pub use count::Count;
pub(crate) use decimal::Decimal;
pub(crate) use factored::Factored;
