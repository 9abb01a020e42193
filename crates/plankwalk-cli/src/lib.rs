//! The `plankwalk` command as a function, for the binary and the Python package to call.

mod commands;
mod console;
mod failure;
mod input;
mod options;
mod output;
mod progress;

use clap::Parser;
use failure::Failure;
use std::ffi::OsString;

/// Runs the command line `args`, whose first item is the program's name, on this process's
/// standard streams. Returns the exit status: 0 for an answer, 1 if a check said no, and 2 for bad
/// usage, bad input or a limit.
///
/// It expects Ctrl-C to have its default action, which ends the process.
///
/// ```
/// let args = ["plankwalk", "paths", "--to", "6,6", "--knight", "3,3"];
/// assert_eq!(plankwalk_cli::run(args.map(Into::into)), 0);
/// ```
pub fn run(args: impl IntoIterator<Item = OsString>) -> u8 {
    let parsed = commands::Cli::try_parse_from(args).map_err(Failure::Arguments);
    match parsed.and_then(commands::Cli::run) {
        Ok(()) => 0,
        Err(failure) => failure.report(),
    }
}
