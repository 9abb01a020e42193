//! `plankwalk stress`: finds a small input on which a learner's program fails, and why.

mod args;
mod report;

pub use args::{ABOUT, Args};

use super::contest::files::Reader;
use super::contest::{self, CONTEST};
use crate::failure::Failure;
use crate::{abrupt, console, voice};
use plankwalk_formats::write::Format;
use plankwalk_learn::stress::{self, Conclusion, Progress, Report, Request, Subject, Verdict};
use plankwalk_runner::{Confinement, Machine, Settings};
use plankwalk_words::{Lines, error, message, prose};
use std::io::{self, IsTerminal, Write};
use std::time::Duration;

/// Far above any judge's limit. It only saves the machine.
const MEMORY_BYTES: u64 = 2 << 30;

pub fn run(args: Args) -> Result<(), Failure> {
    let (language, format) = (args.lang.language(), args.output.format()?);
    if !matches!(format, Format::Text | Format::Json | Format::Html) {
        return Err(error!(CONTEST, "stress-formats").into());
    }
    let report = test(&args)?;
    let styled = || report::text(&args, &report);
    let plain = || anstream::adapter::strip_str(&styled()).to_string();
    let write = |text: String| args.output.write(|out| Ok(out.write_all(text.as_bytes())?));
    let is_unbuilt = report.verdict() == Verdict::CompileError;
    let written = match format {
        Format::Json => write(report.json(language)),
        Format::Html => write(report.html(language)),
        _ if !args.output.is_stdout() => write(plain()),
        _ if is_unbuilt => Ok(()),
        _ => Ok(anstream::stdout().write_all(styled().as_bytes())?),
    };
    // The status must say that the program failed, even if no one reads the report.
    if report.verdict() == Verdict::Passed || !args.output.is_stdout() {
        written?;
    }
    match (&args.source, report.verdict()) {
        (_, Verdict::Passed) => Ok(()),
        (Some(file), Verdict::CompileError) => {
            let said = format!("\n{}", plain().trim_end().replace('\t', "    "));
            let (file, report) = (file.display(), Lines(&said));
            Err(error!(CONTEST, "compile-error", file, report).into())
        }
        _ => Err(Failure::CheckFailed),
    }
}

fn test(args: &Args) -> Result<Report, Failure> {
    let (words, mut reader) = (contest::words(args.lang), Reader::default());
    let tests = reader.tests(args.problem.0, args.tests.as_deref())?;
    let source = args
        .source
        .as_ref()
        .map(|path| reader.source(path))
        .transpose();
    let source = source.map_err(|error| match error.id() {
        "not-a-source" => error.hint(message!(CONTEST, "use-command")),
        _ => error,
    })?;
    for place in &reader.places {
        args.output.spare(Some(place))?;
    }
    for remark in &reader.remarks {
        console::alert("warning", voice::worded(remark));
    }

    let total = if tests.is_empty() {
        args.cases.max(args.batch)
    } else {
        tests.len()
    };
    let is_watched = !args.quiet && io::stderr().is_terminal();
    let show = |line: String| is_watched.then(|| contest::show_progress(&line));
    let progress = |progress| {
        show(match progress {
            Progress::Building => prose!(words, "building"),
            Progress::Case(case) => prose!(words, "trying", case, total),
            Progress::Shrinking(runs) => prose!(words, "shrinking", runs),
            Progress::Studying => prose!(words, "studying"),
        });
    };
    let machine = Machine::new(Settings {
        // Where the system cannot confine it, the user's own source runs as they would run it.
        confinement: Confinement::new(&reader.places).ok(),
        memory: MEMORY_BYTES,
        threads: std::thread::available_parallelism().map_or(1, usize::from),
        files: args.file_io.as_ref(),
        is_stopped: abrupt::is_stop_pending,
        progress: &progress,
    });
    let subject = match &source {
        Some(source) => Subject::Source(source),
        None => Subject::Program(machine.command(&args.command)),
    };
    let request = Request {
        problem: args.problem.0,
        tests: &tests,
        cases: args.cases,
        batch: args.batch,
        seed: args.seed,
        timeout: Duration::from_secs_f64(args.timeout),
    };
    let report = abrupt::tidily(|| stress::search(&request, subject, &machine));
    show(String::new());
    let mut report = report?;
    if let (Conclusion::Passed(tally), Some(_)) = (&report.conclusion, &args.file_io)
        && !tally.streams.is_stdin_unread
        && tally.streams.output_file.is_none()
    {
        report.warnings.push(message!(CONTEST, "files-unused"));
    }
    Ok(report)
}
