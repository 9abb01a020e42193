//! The `plankwalk` command.

use std::process::ExitCode;

fn main() -> ExitCode {
    plankwalk_cli::run(std::env::args_os()).into()
}
