//! The commands, a file each.

mod completions;
mod cover;
mod explain;
mod judge;
mod man;
mod paths;
mod stress;
mod verify;

use crate::failure::Failure;

const EXAMPLES: &str = "\
Examples:
  plankwalk cover field.txt --show              the fewest planks, drawn
  plankwalk paths --to 6,6 --knight 3,3         the paths past a knight
  plankwalk cover sprite.png --each-value -o sprite.svg
  plankwalk help cover                          more on one command";

#[derive(clap::Parser)]
#[command(
    name = "plankwalk",
    bin_name = "plankwalk",
    version,
    about = "Exact answers about a grid: the fewest planks that cover it, and the paths that cross it",
    before_help = EXAMPLES,
    after_help = "A cell is ROW,COL, counted from 0 at the top left.\n\
                  Exit status: 0 an answer, 1 a check said no, 2 bad usage, bad input or a limit."
)]
pub struct Cli {
    #[command(subcommand)]
    command: Command,
}

// Building only the chosen command's options shortens start-up.
#[derive(clap::Subcommand)]
#[command(defer = true)]
enum Command {
    #[command(about = cover::ABOUT)]
    Cover(cover::Args),
    #[command(about = paths::ABOUT)]
    Paths(paths::Args),
    #[command(about = verify::ABOUT)]
    Verify(verify::Args),
    #[command(about = explain::ABOUT)]
    Explain(explain::Args),
    #[command(about = judge::ABOUT)]
    Judge(judge::Args),
    #[command(about = stress::ABOUT)]
    Stress(stress::Args),
    #[command(about = completions::ABOUT)]
    Completions(completions::Args),
    #[command(about = man::ABOUT)]
    Man(man::Args),
}

impl Cli {
    pub fn run(self) -> Result<(), Failure> {
        match self.command {
            Command::Cover(args) => cover::run(args),
            Command::Paths(args) => paths::run(args),
            Command::Verify(args) => verify::run(args),
            Command::Explain(args) => explain::run(args),
            Command::Judge(args) => judge::run(args),
            Command::Stress(args) => stress::run(args),
            Command::Completions(args) => completions::run(args),
            Command::Man(args) => man::run(args),
        }
    }
}
