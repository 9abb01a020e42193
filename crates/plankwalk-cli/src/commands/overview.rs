//! The top-level help, which groups the commands by who needs them, as the README does.

use super::{boxes, completions, cover, explain, generate, grade, judge, man};
use super::{paths, plot, stress, verify};
use clap::builder::Styles;
use std::fmt::Write;

const GROUPS: [(&str, &[(&str, &str)]); 6] = [
    (
        "The two questions",
        &[
            ("cover", cover::ABOUT),
            ("paths", paths::ABOUT),
            ("verify", verify::ABOUT),
        ],
    ),
    (
        "For pupils",
        &[
            ("explain", explain::ABOUT),
            ("judge", judge::ABOUT),
            ("stress", stress::ABOUT),
        ],
    ),
    (
        "For teachers",
        &[("gen", generate::ABOUT), ("grade", grade::ABOUT)],
    ),
    ("For game developers", &[("boxes", boxes::ABOUT)]),
    ("For plotter owners", &[("plot", plot::ABOUT)]),
    (
        "For your shell",
        &[
            ("completions", completions::ABOUT),
            ("man", man::ABOUT),
            ("help", "Print this page, or the help of a command"),
        ],
    ),
];

/// clap lists all commands under one heading, so this template holds the list itself.
pub fn template() -> String {
    let styles = Styles::default();
    let (header, literal) = (styles.get_header(), styles.get_literal());
    let mut page = String::from("{before-help}{about-with-newline}\n{usage-heading} {usage}\n");
    for (heading, commands) in GROUPS {
        _ = writeln!(page, "\n{header}{heading}:{header:#}");
        for (name, about) in commands {
            _ = writeln!(page, "  {literal}{name:<11}{literal:#}  {about}");
        }
    }
    page + &format!("\n{header}Options:{header:#}\n{{options}}{{after-help}}")
}

#[cfg(test)]
mod tests {
    use clap::CommandFactory;

    #[test]
    fn every_command_is_listed_once() {
        let mut root = super::super::Cli::command();
        let page = root.render_help().to_string();
        for command in root.get_subcommands() {
            let entry = format!("\n  {} ", command.get_name());
            assert_eq!(page.matches(&entry).count(), 1, "{entry} in {page}");
        }
    }
}
