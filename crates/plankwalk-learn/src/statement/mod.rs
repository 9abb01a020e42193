//! The terms in which a contest problem is stated.
//!
//! A [`Problem`] gives its layout and its bounds as data. Reading, writing and validating an input
//! all follow from those.

mod case;
mod phrase;
mod problem;

pub use case::{Answer, Case, MODULUS};
pub use phrase::Phrase;
pub(crate) use phrase::{FINDINGS, phrase};
pub use problem::{Bounds, Checker, Family, Layout, Problem, Symbols, Topic};
pub(crate) use problem::{Guess, Trap, WrongNumber};
