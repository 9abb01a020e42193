//! The grids that users give, and the bit planes that the solvers work on.

pub(crate) mod bits;
mod cell;
mod packed;
pub(crate) mod plane;
pub(crate) mod rows;
pub(crate) mod transpose;
mod values;

pub use cell::Cell;
pub use packed::{Grid, State};
pub use values::ValueGrid;
