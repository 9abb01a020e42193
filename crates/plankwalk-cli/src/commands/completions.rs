//! `plankwalk completions`.

use crate::failure::Failure;
use std::io::{self, Write};

pub const ABOUT: &str = "Print a script that completes commands and options in a shell";
const EXAMPLES: &str = "\
Examples:
  source <(plankwalk completions bash)
  plankwalk completions zsh > ~/.zfunc/_plankwalk
  plankwalk completions fish > ~/.config/fish/completions/plankwalk.fish";

#[derive(clap::Args)]
#[command(about = ABOUT, before_help = EXAMPLES)]
pub struct Args {
    /// The shell
    shell: clap_complete::Shell,
}

pub fn run(args: Args, mut root: clap::Command) -> Result<(), Failure> {
    // The generator panics if a write fails, so it writes to memory.
    let mut script = Vec::new();
    clap_complete::generate(args.shell, &mut root, "plankwalk", &mut script);
    Ok(io::stdout().write_all(&script)?)
}
