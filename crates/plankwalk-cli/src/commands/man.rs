//! `plankwalk man`.

use crate::failure::Failure;
use clap_mangen::Man;
use clap_mangen::roff::{Roff, roman};
use std::io::{self, Write};

pub const ABOUT: &str = "Print the manual page";
const EXAMPLES: &str = "\
Examples:
  plankwalk man | man -l -
  plankwalk man > ~/.local/share/man/man1/plankwalk.1";

#[derive(clap::Args)]
#[command(about = ABOUT, before_help = EXAMPLES)]
pub struct Args {}

pub fn run(Args {}: Args, root: clap::Command) -> Result<(), Failure> {
    let mut root = root.disable_help_subcommand(true);
    root.build();
    let (mut page, man) = (Vec::new(), Man::new(root.clone()));
    man.render_title(&mut page)?;
    man.render_name_section(&mut page)?;
    section(&mut page, "SYNOPSIS", &root)?;
    for command in root.get_subcommands() {
        for command in std::iter::once(command).chain(command.get_subcommands()) {
            section(
                &mut page,
                &command.get_bin_name().unwrap_or_default().to_uppercase(),
                command,
            )?;
        }
    }
    Ok(io::stdout().write_all(&page)?)
}

/// All commands share one page, each under a heading, with its options under subheadings.
fn section(page: &mut Vec<u8>, heading: &str, command: &clap::Command) -> io::Result<()> {
    let mut roff = Roff::new();
    roff.control("SH", [heading]);
    let usage = command.clone().render_usage();
    let about = command.get_about().filter(|_| heading != "SYNOPSIS");
    for text in [
        about,
        Some(&usage),
        command.get_before_help(),
        command.get_after_help(),
    ]
    .into_iter()
    .flatten()
    {
        let is_laid_out = text.to_string().contains('\n');
        roff.control("PP", [])
            .control(if is_laid_out { "nf" } else { "fi" }, []);
        text.to_string()
            .lines()
            .for_each(|line| _ = roff.text([roman(line)]));
    }
    page.extend(roff.control("fi", []).render().bytes());
    let mut options = Vec::new();
    Man::new(command.clone()).render_options_section(&mut options)?;
    page.extend(
        String::from_utf8_lossy(&options)
            .replace("\n.SH ", "\n.SS ")
            .bytes(),
    );
    Ok(())
}
