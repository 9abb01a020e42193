//! What `stress` prints: the finding, and commands to paste.

use super::args::{Args, DEFAULT_TIMEOUT, parse_timeout};
use clap::builder::styling::{AnsiColor, Style};
use plankwalk_formats::wording::escaped;
use plankwalk_learn::statement::{Layout, MODULUS, Problem, Topic};
use plankwalk_learn::stress::{DEFAULT_CASES, Fault, Finding, Tally, Trial};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::io::{self, Write};
use std::path::PathBuf;

const HEADING: Style = Style::new().bold();
const GOOD: Style = AnsiColor::Green.on_default().bold();
const BAD: Style = AnsiColor::Red.on_default().bold();

pub fn passed(args: &Args, tally: &Tally) -> String {
    let Tally {
        cases,
        traps,
        slowest,
    } = tally;
    let mut text = format!(
        "{GOOD}Passed{GOOD:#} {cases} of {cases} cases of {}: {traps} from named traps, {} random \
         (seed {}).\nThe slowest run took {:.2} s.\n",
        args.problem.name,
        cases - traps,
        args.seed,
        slowest.as_secs_f64()
    );
    if args.problem.repeats && args.batch == 1 {
        text += "The judge may put several cases in one input; --batch 5 tries that too.\n";
    }
    text
}

pub fn failed(args: &Args, finding: &Finding) -> String {
    let trial = &finding.trial;
    let (kind, rest) = finding.headline();
    let advice = if trial.timed_out() {
        " (see --timeout)"
    } else {
        ""
    };
    let mut parts = vec![format!("{BAD}{kind}{BAD:#} {rest}{advice}.\n")];
    let mut section = |heading: &str, body: &str| {
        parts.push(format!("{HEADING}{heading}:{HEADING:#}\n{body}"));
    };

    let file = save(args.problem, &trial.input).ok();
    for (heading, text) in finding.sections(args.problem, file.is_some()) {
        section(heading, &text);
    }

    let command = args
        .command
        .iter()
        .map(|word| quote(&word.to_string_lossy()));
    let command = command.collect::<Vec<_>>().join(" ");
    let file = file.map(|file| quote(&file.to_string_lossy()));
    if let Some(file) = &file {
        section(
            "Run your program on this input",
            &format!("{command} < {file}\n"),
        );
    }
    if let Some(explain) = explain_command(args.problem, trial, file.as_deref()) {
        section("See it worked", &format!("plankwalk explain {explain}\n"));
    }
    section(
        "Repeat this test",
        &format!("plankwalk stress {} -- {command}\n", options(args)),
    );
    parts.join("\n")
}

/// Keeps the input in the temporary folder, under a name that only its text decides.
fn save(problem: &Problem, input: &str) -> io::Result<PathBuf> {
    let mut hasher = DefaultHasher::new();
    input.hash(&mut hasher);
    let name = format!(
        "plankwalk-{}-{:08x}.txt",
        problem.name,
        hasher.finish() as u32
    );
    let path = std::env::temp_dir().join(name);
    // Renaming into place never writes through a link that someone else left there.
    let mut file = tempfile::NamedTempFile::new()?;
    file.write_all(input.as_bytes())?;
    file.persist(&path)?;
    Ok(path)
}

/// The arguments with which `explain` works the failing case, where it can.
fn explain_command(problem: &Problem, trial: &Trial, file: Option<&str>) -> Option<String> {
    const MAX_BLOCKS: usize = 8;
    let ([case], Some(Fault::WrongAnswer(_))) = (&trial.cases[..], &trial.fault) else {
        return None;
    };
    let target = case.target();
    match (problem.family.topic, &problem.layout) {
        (_, Layout::Knight { .. }) => {
            Some(format!("paths --to {target} --knight {}", case.marked[0]))
        }
        (Topic::Paths, _) if case.marked.len() <= MAX_BLOCKS => {
            let blocks: String = case
                .marked
                .iter()
                .map(|cell| format!(" --block {cell}"))
                .collect();
            Some(format!("paths --to {target}{blocks} --mod {MODULUS}"))
        }
        (Topic::Planks, Layout::Field { symbols, .. }) => Some(match symbols.optional {
            None => format!("cover {}", file?),
            Some(optional) => {
                let [marked, optional] = [symbols.marked, optional].map(char::from);
                format!(
                    "cover {} --header yes --mark '{marked}' --optional '{optional}'",
                    file?
                )
            }
        }),
        _ => None,
    }
}

fn options(args: &Args) -> String {
    let mut options = format!("{} --seed {}", args.problem.name, args.seed);
    if args.cases != DEFAULT_CASES {
        options += &format!(" --cases {}", args.cases);
    }
    if args.batch > 1 {
        options += &format!(" --batch {}", args.batch);
    }
    if parse_timeout(DEFAULT_TIMEOUT) != Ok(args.timeout) {
        options += &format!(" --timeout {}", args.timeout.as_secs_f64());
    }
    options
}

/// A word as a POSIX shell must be given it, but with nothing that could steer the terminal.
fn quote(word: &str) -> String {
    // A script given to `sh -c` may hold line breaks and tabs, which must survive pasting.
    let shown = |symbol: char| match symbol {
        '\n' | '\t' => symbol.to_string(),
        _ => escaped(&symbol.to_string()),
    };
    let word: String = word.chars().map(shown).collect();
    shlex::try_quote(&word).unwrap_or_default().into_owned()
}
