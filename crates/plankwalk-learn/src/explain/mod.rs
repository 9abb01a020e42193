//! Worked solutions for learners.
//!
//! A lesson is a list of steps, each some sentences and a view of one scene, made from the plain
//! solvers' traces. The terminal prints the main steps and the page replays them all, so both
//! say the same thing and neither solves anything.

mod cover;
mod lesson;
mod page;
mod paths;
mod request;
mod terminal;
mod text;

pub use cover::explain as cover;
pub use paths::explain as paths;
pub use request::{Error, Medium, Options};
pub(crate) use text::wrap;
