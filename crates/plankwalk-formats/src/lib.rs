//! Turns files into `plankwalk` problems, and results into files.

#[doc(hidden)]
pub mod explain;
#[doc(hidden)]
pub mod judge;
pub mod read;
pub mod write;
