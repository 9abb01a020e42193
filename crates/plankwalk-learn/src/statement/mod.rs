//! The terms in which a contest problem is stated.
//!
//! A [`Problem`] gives its layout and its bounds as data. Reading, writing and validating an input
//! all follow from those.

mod case;
mod problem;

pub use case::{Answer, Case, MODULUS};
pub use problem::{Bounds, CheckPairs, Family, Layout, Problem, Symbols, Topic};
pub(crate) use problem::{Guess, Trap, WrongNumber};
