//! How work runs on a machine: threads, the instruction set, memory, and what the work may cost.

mod control;
pub(crate) mod cost;
mod instruction_set;
pub(crate) mod memory;
mod pool;
pub(crate) mod task;
pub(crate) mod vector;

pub use control::{Control, Progress};
pub use cost::Cost;
