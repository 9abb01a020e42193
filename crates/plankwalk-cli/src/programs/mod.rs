//! Learners' programs as child processes, for `stress` and `grade`.
//!
//! `build` turns a source into a command, `program` runs that on an input, `process` holds one run
//! to its limits, and `tree` ends it with all that it started. None of this is a sandbox.

mod build;
mod process;
mod program;
mod toolchain;
#[cfg_attr(windows, path = "tree_windows.rs")]
mod tree;

pub use build::{Unbuilt, build, decoded, syntax_of};
pub use process::Limits;
pub use program::Program;
pub use toolchain::Purpose;

use crate::abrupt;

/// Runs `work`. On Ctrl-C its programs end and its folders are removed before this process ends.
pub fn tidily<T>(work: impl FnOnce() -> T) -> T {
    let _caught = abrupt::catch_stops();
    abrupt::deferring_stops(work)
}
