//! The contest judges' formats.
//!
//! A [`Problem`] states its layout and its bounds as data and hands the solving to the library.
//! Reading, writing and generating inputs all follow from that statement, so a new problem is
//! one file under `problems/` and one line in the list there.

mod case;
mod problems;
mod reader;
mod scanner;
mod solve;

pub use case::Case;
pub use problems::PROBLEMS;
pub use solve::{Answer, MODULUS};

use plankwalk::{Control, Grid};
use reader::Reader;
use std::fmt::Write;
use std::ops::RangeInclusive;

/// One contest problem.
pub struct Problem {
    /// Its name on the command line.
    pub name: &'static str,
    /// Its name on its judge.
    pub title: &'static str,
    /// The input format, in a line.
    pub input: &'static str,
    /// The output format, in a line.
    pub output: &'static str,
    /// What it asks, which decides the traps worth setting.
    pub topic: Topic,
    /// How a case is written, and what solves it.
    pub layout: Layout,
    /// Whether one number gives both the rows and the columns.
    pub square: bool,
    /// Whether cases repeat to the end of the input.
    pub repeats: bool,
    /// What the statement guarantees. Reading accepts more.
    pub bounds: Bounds,
    /// Judges the pairs that follow the number, where the output has them.
    pub check_pairs: Option<CheckPairs>,
}

/// Says what is wrong with the pairs of an answer, whatever their number.
pub type CheckPairs = fn(&Case, &[[u64; 2]]) -> Result<(), String>;

type Solver<Input> = fn(&Input, &Control) -> Result<Answer, plankwalk::Error>;

/// What a problem asks.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Topic {
    /// The fewest planks that may overlap.
    Planks,
    /// The fewest planks without overlap.
    DisjointPlanks,
    /// A largest matching of rows and columns, or the fewest whole lines, which is as many.
    Matching,
    /// The number of paths.
    Paths,
}

/// How a case is written, and what solves it.
pub enum Layout {
    /// The size, then a row of symbols a line.
    Field {
        /// What the rows are made of.
        symbols: Symbols,
        /// Solves one case.
        solve: Solver<Grid>,
    },
    /// The size and the number of cells, then a cell a line.
    List {
        /// The number of the first row and column.
        base: u64,
        /// Solves one case.
        solve: Solver<Case>,
    },
    /// The last row and column, then the knight, all counted from 0.
    Knight {
        /// Solves one case, whose only marked cell is the knight.
        solve: Solver<Case>,
    },
}

/// The symbols of a field.
#[derive(Clone, Copy)]
pub struct Symbols {
    /// A marked cell.
    pub marked: u8,
    /// A clear cell.
    pub clear: u8,
    /// An optional cell, if the problem has them.
    pub optional: Option<u8>,
}

/// What a statement guarantees of a case.
pub struct Bounds {
    /// The number of rows, and of columns.
    pub sides: RangeInclusive<u64>,
    /// The number of marked cells.
    pub marked: RangeInclusive<usize>,
    /// Whether the start and the target of a path are never marked.
    pub open_ends: bool,
}

impl Bounds {
    /// Any field with such sides.
    const fn sides(sides: RangeInclusive<u64>) -> Self {
        Self {
            sides,
            marked: 0..=usize::MAX,
            open_ends: false,
        }
    }
}

/// Why an input got no answer.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    /// The input does not follow the format.
    #[error("line {line}: {cause}")]
    Format {
        /// The line, counted from 1.
        line: usize,
        /// What is wrong there.
        cause: String,
    },
    /// The library refused a case.
    #[error(transparent)]
    Solver(#[from] plankwalk::Error),
}

/// What a judge expects for an input.
#[derive(Debug)]
pub struct Judged {
    /// The whole output.
    pub output: String,
    /// The number of lines skipped as a title.
    pub title_lines: usize,
}

impl Problem {
    /// The problem of this name, in any letter case.
    pub fn named(name: &str) -> Option<&'static Self> {
        let mut problems = PROBLEMS.iter().copied();
        problems.find(|problem| problem.name.eq_ignore_ascii_case(name))
    }

    /// Answers every case in `input`, which is UTF-8 without a byte order mark.
    pub fn judge(&self, input: &[u8], control: &Control) -> Result<Judged, Error> {
        let mut reader = Reader::new(self, input);
        let title_lines = reader.skip_title();
        let mut output = String::new();
        loop {
            let answer = match self.layout {
                Layout::Field { symbols, solve } => solve(&reader.field(symbols)?, control),
                Layout::List { base, solve } => solve(&reader.list(base)?, control),
                Layout::Knight { solve } => solve(&reader.knight()?, control),
            };
            let _ = write!(output, "{}", answer?);
            if reader.at_end() {
                return Ok(Judged {
                    output,
                    title_lines,
                });
            }
        }
    }

    /// Answers one case that was made rather than read.
    pub fn answer(&self, case: &Case, control: &Control) -> Result<Answer, plankwalk::Error> {
        match self.layout {
            Layout::Field { solve, .. } => solve(&case.to_grid()?, control),
            Layout::List { solve, .. } | Layout::Knight { solve } => solve(case, control),
        }
    }
}
