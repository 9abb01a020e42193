//! Step-by-step records of the plain solvers, for explanations.
//!
//! These are the textbook methods, kept slow and simple so that each step can be shown. Callers
//! keep the input small. They are tested against the fast engines.

mod matching;
mod table;

pub use matching::{Hungarian, RunGraph, Search};
pub use table::{Edges, Table, first_above};
