//! What `stress` prints: the finding, and commands to paste.

use super::args::{Args, DEFAULT_TIMEOUT};
use crate::commands::contest;
use clap::builder::styling::{AnsiColor, Style};
use plankwalk_learn::statement::{Layout, MODULUS, Problem, Topic};
use plankwalk_learn::stress::{Conclusion, DEFAULT_CASES, Report, Tally, Trial, Verdict};
use plankwalk_words::text::escaped;
use plankwalk_words::{Language, prose, wrap};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::io::{self, Write};
use std::path::PathBuf;

const HEADING: Style = Style::new().bold();
const GOOD: Style = AnsiColor::Green.on_default().bold();
const BAD: Style = AnsiColor::Red.on_default().bold();
const COLUMNS: usize = 78;

fn section(heading: &str, body: &str, language: Language) -> String {
    let colon = match language {
        Language::English => ':',
        Language::Chinese => '：',
    };
    format!("\n{HEADING}{heading}{colon}{HEADING:#}\n{body}")
}

/// The whole report, with the escapes of its styles.
pub fn text(args: &Args, report: &Report) -> String {
    match &report.conclusion {
        Conclusion::Passed(tally) => passed(args, report, tally),
        Conclusion::Failed(finding) => failed(args, report, &finding.trial),
        _ => sections(report, true, args.lang.language()),
    }
}

fn sections(report: &Report, may_cut_input: bool, language: Language) -> String {
    let sections = report.text(may_cut_input, language).into_iter();
    sections
        .map(|(heading, body)| section(&heading, &body, language))
        .collect()
}

fn passed(args: &Args, report: &Report, tally: &Tally) -> String {
    let words = contest::words(args.lang);
    let language = words.language();
    let &Tally { cases, traps, .. } = tally;
    let verdict = format!("{GOOD}{}{GOOD:#}", Verdict::Passed.worded(language));
    let (problem, random, seed) = (name_of(args), cases - traps, args.seed);
    let id = if args.tests.is_some() {
        "passed-tests"
    } else {
        "passed"
    };
    let mut text = prose!(words, id, verdict, cases, problem, traps, random, seed) + "\n";
    let seconds = format!("{:.2}", tally.slowest.as_secs_f64());
    text += &(prose!(words, "slowest", seconds) + "\n" + &sections(report, true, language));

    let repeats = args.problem.0.is_some_and(|problem| problem.repeats);
    let untried = [
        (
            "untried-batch",
            repeats && args.batch == 1 && args.tests.is_none(),
        ),
        ("untried-limits", true),
        ("untried-source", args.source.is_none()),
        (
            "untried-sanitizers",
            args.source.is_some() && !tally.checks_indices,
        ),
    ];
    let item = |(id, _)| {
        let sentence = prose!(words, id, seconds = tally.limit.as_secs_f64());
        format!("- {}\n", wrap(&sentence, COLUMNS - 2).replace('\n', "\n  "))
    };
    let untried: String = untried.into_iter().filter(|it| it.1).map(item).collect();
    text + &section(&prose!(words, "not-tried"), &untried, language)
}

fn failed(args: &Args, report: &Report, trial: &Trial) -> String {
    let words = contest::words(args.lang);
    let language = words.language();
    let verdict = report.verdict().worded(language);
    let headline = report.detail(language).unwrap_or_default();
    let headline = headline.replacen(&verdict, &format!("{BAD}{verdict}{BAD:#}"), 1);
    let id = if report.verdict() == Verdict::TimeOut {
        "timed-out"
    } else {
        "failed"
    };
    let file = save(name_of(args), &trial.test.input).ok();
    let mut text = prose!(words, id, headline) + "\n" + &sections(report, file.is_some(), language);

    let mut add = |id, line: String| text += &section(&prose!(words, id), &(line + "\n"), language);
    let command = args
        .command
        .iter()
        .map(|word| quote(&word.to_string_lossy()));
    let command = command.collect::<Vec<_>>().join(" ");
    let program = match &args.source {
        Some(source) => quote(&source.to_string_lossy()),
        None => format!("-- {command}"),
    };
    let lang = match language {
        Language::English => String::new(),
        other => format!(" --lang {}", other.code()),
    };
    let stress = format!("plankwalk stress {}{lang}", options(args));
    let is_mute = report
        .cause_names()
        .iter()
        .any(|name| ["no-input", "no-output"].contains(name));
    if is_mute && args.source.is_none() && args.file_io.is_none() {
        add(
            "with-files",
            format!("{stress} --file-io NAME.in,NAME.out {program}"),
        );
    }
    let file = file.map(|file| quote(&file.to_string_lossy()));
    match &file {
        Some(file) if args.source.is_some() || args.file_io.is_some() => add("saved", file.clone()),
        Some(file) => add("run-it", format!("{command} < {file}")),
        None => {}
    }
    if let Some(explain) = args
        .problem
        .0
        .and_then(|it| explain_command(it, trial, file.as_deref()))
    {
        add("worked", format!("plankwalk explain {explain}{lang}"));
    }
    add("repeat", format!("{stress} {program}"));
    text
}

/// Keeps the input in the temporary folder, under a name that only its text decides.
fn save(problem: &str, input: &str) -> io::Result<PathBuf> {
    let mut hasher = DefaultHasher::new();
    input.hash(&mut hasher);
    let name = format!("plankwalk-{}-{:08x}.txt", problem, hasher.finish() as u32);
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
    let case = trial
        .case()
        .filter(|_| trial.verdict() == Verdict::WrongAnswer)?;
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
                let [marked, optional] = [marked, optional].map(|it| quote(&it.to_string()));
                format!(
                    "cover {} --header yes --mark {marked} --optional {optional}",
                    file?
                )
            }
        }),
        _ => None,
    }
}

fn name_of(args: &Args) -> &'static str {
    args.problem.0.map_or("any", |problem| problem.name)
}

fn options(args: &Args) -> String {
    let mut options = match &args.tests {
        Some(tests) => format!(
            "{} --tests {}",
            name_of(args),
            quote(&tests.to_string_lossy())
        ),
        None => format!("{} --seed {}", name_of(args), args.seed),
    };
    if args.cases != DEFAULT_CASES {
        options += &format!(" --cases {}", args.cases);
    }
    if args.batch > 1 {
        options += &format!(" --batch {}", args.batch);
    }
    if args.timeout != DEFAULT_TIMEOUT {
        options += &format!(" --timeout {}", args.timeout);
    }
    if let Some(files) = &args.file_io {
        let names = [&files.inputs[..], &files.outputs].concat().join(",");
        options += &format!(" --file-io {}", quote(&names));
    }
    options
}

/// A word as the system's shell must be given it, but with nothing that could steer the terminal.
fn quote(word: &str) -> String {
    // A script given to `sh -c` may hold line breaks and tabs, which must survive pasting.
    let shown = |symbol: char| match symbol {
        '\n' | '\t' => symbol.to_string(),
        _ => escaped(&symbol.to_string()),
    };
    let word: String = word.chars().map(shown).collect();
    let is_plain = |symbol: char| symbol.is_alphanumeric() || r"\/:._-".contains(symbol);
    match cfg!(windows) {
        true if !word.is_empty() && word.chars().all(is_plain) => word,
        true => format!("\"{}\"", word.replace('"', "\"\"")),
        false => shlex::try_quote(&word).unwrap_or_default().into_owned(),
    }
}
