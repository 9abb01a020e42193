//! The `plankwalk` command.

use std::process::ExitCode;

#[global_allocator]
static ALLOCATOR: plankwalk_cli::Allocator = plankwalk_cli::Allocator;

fn main() -> ExitCode {
    plankwalk_cli::run(std::env::args_os()).into()
}
