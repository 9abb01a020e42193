//! Turns files into `plankwalk` problems, and results into files.

mod colour;
pub mod read;
#[doc(hidden)]
pub mod wording;
pub mod write;
