//! Turns files into `plankwalk` problems, and results into files.

mod colour;
#[doc(hidden)]
pub mod explain;
#[doc(hidden)]
pub mod judge;
pub mod read;
#[doc(hidden)]
pub mod wording;
pub mod write;
