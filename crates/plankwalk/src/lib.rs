//! Exact answers to two questions about a grid.
#![warn(missing_debug_implementations)]

pub mod bipartite;
mod control;
pub mod cover;
mod error;
mod grid;
mod memory;
mod number;
pub mod paths;
mod solution;
#[doc(hidden)]
pub mod trace;
mod value_grid;
pub mod verify;

pub use control::{Control, Progress};
pub use error::Error;
pub use grid::{Cell, Grid, State};
pub use number::Count;
pub use solution::{Cover, Kind, Layer, Piece, Proof};
pub use value_grid::ValueGrid;

/// Shared with the project's other crates. No part of the API: it may change in any release.
#[doc(hidden)]
pub mod internal {
    pub use crate::memory::{with_capacity, zeroed};
}
