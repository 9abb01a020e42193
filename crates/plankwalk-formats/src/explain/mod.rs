//! Worked solutions for learners.
//!
//! A lesson is a list of steps, each some sentences and a view of one scene, made from the plain
//! solvers' traces. The terminal prints the main steps and the page replays them all, so both
//! say the same thing and neither solves anything.

mod cover;
mod lesson;
mod page;
mod paths;
mod terminal;

pub use cover::explain as cover;
pub use paths::explain as paths;
pub use terminal::wrap;

use plankwalk::Cell;

/// What to explain, and where it will be read.
#[derive(Clone, Copy, Debug)]
pub struct Options {
    /// The terminal shows this cell alone, and the page opens at it.
    pub cell: Option<Cell>,
    /// Where it will be read.
    pub medium: Medium,
}

/// Where an explanation will be read.
#[derive(Clone, Copy, Debug)]
pub enum Medium {
    /// As text, 80 columns wide.
    Terminal {
        /// Whether to add ANSI colours, which never carry meaning alone.
        color: bool,
    },
    /// As one HTML page that needs no other file.
    Page,
}
