//! The options that state a problem, shared by the commands that solve, check and explain it.

mod cover;
mod language;
mod numbers;
mod paths;
mod reading;

pub use cover::{CoverProblem, Kinds, painting};
pub use language::Lang;
pub use numbers::{parse_cell, parse_count, parse_length};
pub use paths::PathsProblem;
pub use reading::{Reading, cell_value, tell};
