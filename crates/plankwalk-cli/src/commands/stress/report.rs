//! What `stress` prints.

use super::verdict::{self, Fault, Trial};
use super::{Args, DEFAULT_CASES, DEFAULT_TIMEOUT, Tally, parse_timeout};
use clap::builder::styling::{AnsiColor, Style};
use plankwalk_formats::judge::{Layout, Problem, Topic};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitStatus;

const HEADING: Style = Style::new().bold();
const GOOD: Style = AnsiColor::Green.on_default().bold();
const BAD: Style = AnsiColor::Red.on_default().bold();

/// An input up to this long is printed whole, which every field up to 200 × 200 is.
const MAX_INPUT_LINES: usize = 201;
const MAX_INPUT_BYTES: usize = 50_000;
/// Of anything else, this much is shown.
const EXCERPT_LINES: usize = 12;
const EXCERPT_COLUMNS: usize = 200;

/// A failure, shrunk and studied.
pub struct Finding {
    pub trial: Trial,
    /// The case that first failed.
    pub origin: String,
    pub shrunk: bool,
    /// Whether shrinking ran out of budget.
    pub cut_short: bool,
    pub hint: Option<String>,
}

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
    let Finding { trial, origin, .. } = finding;
    let (kind, detail) = describe(args, trial);
    let mut parts = vec![format!("{BAD}{kind}{BAD:#} on {origin}{detail}.\n")];
    let mut section = |heading: &str, body: &str| {
        parts.push(format!("{HEADING}{heading}:{HEADING:#}\n{body}"));
    };

    let file = save(args.problem, &trial.input).ok();
    let is_long =
        trial.input.len() > MAX_INPUT_BYTES || trial.input.lines().count() > MAX_INPUT_LINES;
    let heading = match (finding.shrunk, finding.cut_short) {
        (false, _) => "Input",
        (true, false) => "Input, shrunk",
        (true, true) => "Input, shrunk as far as the budget allowed",
    };
    match is_long && file.is_some() {
        true => section(heading, &excerpt(&trial.input)),
        false => section(heading, &trial.input),
    }
    let heading = match args.problem.check_pairs {
        Some(_) => "Expected (one of the right answers)",
        None => "Expected",
    };
    section(heading, &excerpt(&verdict::text(&trial.answers)));
    section("Your output", &excerpt(&trial.run.stdout));
    let errors: Vec<&str> = trial.run.stderr.trim_end().lines().collect();
    if !errors.is_empty() {
        let last = errors[errors.len().saturating_sub(EXCERPT_LINES)..].join("\n");
        section("The end of your standard error", &excerpt(&last));
    }
    if let Some(hint) = &finding.hint {
        section(
            "Hint",
            &format!("{}\n", plankwalk_formats::explain::wrap(hint)),
        );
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

/// The kind of failure, and what more there is to say of it.
fn describe(args: &Args, trial: &Trial) -> (&'static str, String) {
    match &trial.fault {
        Some(Fault::Crash(status)) => ("Crash", format!(": {}", crash(*status))),
        Some(Fault::TimeOut) => {
            let seconds = args.timeout.as_secs_f64();
            (
                "Time-out",
                format!(": still running after {seconds} s (see --timeout)"),
            )
        }
        Some(Fault::Flood { stream, limit }) => (
            "Output flood",
            format!(": more than {limit} bytes on {stream}"),
        ),
        Some(Fault::WrongAnswer(verdict::Mismatch {
            reason: Some(reason),
            ..
        })) => ("Wrong answer", format!(": {reason}")),
        _ => ("Wrong answer", String::new()),
    }
}

fn crash(status: ExitStatus) -> String {
    #[cfg(unix)]
    {
        use signal_hook::consts::{SIGABRT, SIGFPE, SIGSEGV};
        let cause = match std::os::unix::process::ExitStatusExt::signal(&status) {
            Some(SIGSEGV) => ", which a bad index or too deep a recursion causes",
            Some(SIGFPE) => ", which a division by zero causes",
            Some(SIGABRT) => ", which a failed assertion or an uncaught exception causes",
            _ => "",
        };
        if status.code().is_none() {
            return format!("ended by {}{cause}", status.to_string().replace(':', ""));
        }
    }
    format!(
        "exit status {}, where a judge wants 0",
        status.code().unwrap_or_default()
    )
}

/// The start of `text`, with nothing in it that could steer the terminal.
fn excerpt(text: &str) -> String {
    let mut lines = text.lines();
    let mut shown = String::new();
    for line in lines.by_ref().take(EXCERPT_LINES) {
        let mut symbols = line.chars();
        for symbol in symbols.by_ref().take(EXCERPT_COLUMNS) {
            match symbol.is_control() && symbol != '\t' || symbol == '\u{feff}' {
                true => shown.extend(symbol.escape_default()),
                false => shown.push(symbol),
            }
        }
        shown += if symbols.next().is_some() {
            "…\n"
        } else {
            "\n"
        };
    }
    match lines.count() {
        _ if text.trim().is_empty() => "(nothing)\n".to_owned(),
        0 => shown,
        more => format!("{shown}(and {more} more)\n"),
    }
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
    match (problem.topic, &problem.layout) {
        (_, Layout::Knight { .. }) => {
            Some(format!("paths --to {target} --knight {}", case.marked[0]))
        }
        (Topic::Paths, _) if case.marked.len() <= MAX_BLOCKS => {
            let blocks: String = case
                .marked
                .iter()
                .map(|cell| format!(" --block {cell}"))
                .collect();
            Some(format!(
                "paths --to {target}{blocks} --mod {}",
                plankwalk_formats::judge::MODULUS
            ))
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

/// A word as a POSIX shell must be given it. An argument cannot hold the NUL that would fail.
fn quote(word: &str) -> String {
    shlex::try_quote(word).unwrap_or_default().into_owned()
}
