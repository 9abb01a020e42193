//! The options of `stress`.

use crate::commands::contest::{AnyProblem, any_problem_parser, parse_file_names, parse_timeout};
use crate::options::Lang;
use crate::output::{Output, format_parser};
use clap::builder::RangedU64ValueParser;
use plankwalk_learn::source::FileNames;
use plankwalk_learn::stress::DEFAULT_CASES;
use std::ffi::OsString;
use std::path::PathBuf;

pub const DEFAULT_TIMEOUT: f64 = 10.0;
const MAX_BATCH: u64 = 1000;

pub const ABOUT: &str = "Find a small input on which your contest program fails, and why";

#[derive(clap::Args)]
#[command(
    about = ABOUT,
    before_help = "Examples:
  plankwalk stress p1002 pawn.cpp
  plankwalk stress p1002 pawn.cpp -o report.html
  plankwalk stress any mine.py --tests tests
  plankwalk stress muddy-fields muddy.py --batch 5
  plankwalk stress p1002 --file-io pawn.in,pawn.out -- ./a.out
  plankwalk stress dp-h --cases 2000 --seed 7 --timeout 2 -- java Main",
    mut_arg("format", |format| format
        .value_parser(format_parser(&["text", "json", "html"]))
        .help("text, json or html [default: by the extension of -o, else text]"))
)]
pub struct Args {
    /// The problem that your program solves; `plankwalk judge` lists the formats
    #[arg(value_parser = any_problem_parser(), ignore_case = true)]
    pub(super) problem: AnyProblem,
    /// Your source, in C, C++, Python, Java, Pascal or Rust
    #[arg(required_unless_present = "command")]
    pub(super) source: Option<PathBuf>,
    /// Try these tests, such as 1.in and 1.out, in place of plankwalk's cases
    #[arg(long, value_name = "FOLDER|FILE.zip", conflicts_with_all = ["cases", "batch", "seed"])]
    pub(super) tests: Option<PathBuf>,
    /// How many cases to try: the named traps first, then random ones
    #[arg(long, value_name = "N", default_value_t = DEFAULT_CASES)]
    #[arg(value_parser = RangedU64ValueParser::<usize>::new().range(1..))]
    pub(super) cases: usize,
    /// Put K cases into each run, to catch state left over from the case before
    #[arg(long, value_name = "K", default_value_t = 1)]
    #[arg(value_parser = RangedU64ValueParser::<usize>::new().range(1..=MAX_BATCH))]
    pub(super) batch: usize,
    /// Chooses the random cases
    #[arg(long, value_name = "S", default_value_t = 0)]
    pub(super) seed: u64,
    /// The CPU time of one run; Java gets twice as much, and Python three times
    #[arg(long, value_name = "SECONDS", default_value_t = DEFAULT_TIMEOUT)]
    #[arg(value_parser = parse_timeout, allow_negative_numbers = true)]
    pub(super) timeout: f64,
    /// The files that your program reads and writes [default: those that the source names]
    #[arg(long, value_name = "IN,OUT", value_parser = parse_file_names)]
    pub(super) file_io: Option<FileNames>,
    #[command(flatten)]
    pub(super) lang: Lang,
    /// Show no progress
    #[arg(long, short)]
    pub(super) quiet: bool,
    /// In place of a source: any program and its arguments, run without a shell
    #[arg(
        last = true,
        required_unless_present = "source",
        conflicts_with = "source"
    )]
    pub(super) command: Vec<OsString>,
    #[command(flatten)]
    pub(super) output: Output,
}
