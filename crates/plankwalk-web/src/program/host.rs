//! Builds and runs a pupil's program by asking the page. `playground/src/program/orders.ts` states
//! the same messages.

use super::PROGRAM;
use crate::exports::ask_page;
use plankwalk_learn::grade::DEFAULT_MEBIBYTES;
use plankwalk_learn::source::{FileNames, Source, Syntax};
use plankwalk_learn::statement::Problem;
use plankwalk_learn::stress::{
    Build, Crash, Ending, Host, Job, Program, Progress, Purpose, Run, Sink, Streams,
};
use plankwalk_words::{Diagnostic, Message, error, message};
use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};
use std::cell::{Cell, RefCell};
use std::time::Duration;

/// WebAssembly is slower than a judge's code, so a run has this many times its time.
const SLOWNESS: u32 = 2;
/// A browser's stack is far smaller than a judge's, but no input within this size needs more.
const SHALLOW: u64 = 1000;
const SIGSEGV: i32 = 11;

/// The host of one source.
pub struct Page {
    problem: &'static Problem,
    /// What the pupil should know of how the source was built.
    pub warnings: RefCell<Vec<Message>>,
    /// Once a failure is found, a limit of the browser's spoils only one experiment.
    has_failed: Cell<bool>,
    /// The index of the pupil and the size of the class.
    pupil: Option<(usize, usize)>,
}

impl Page {
    pub fn new(problem: &'static Problem, pupil: Option<(usize, usize)>) -> Self {
        Self {
            problem,
            warnings: RefCell::default(),
            has_failed: Cell::new(false),
            pupil,
        }
    }

    /// Whether only an endless recursion fills the stack. Tables for the largest board count too.
    fn is_shallow(&self, input: &str) -> bool {
        let mut numbers = input.split_whitespace().flat_map(str::parse::<u64>);
        *self.problem.bounds.sides.end() <= SHALLOW
            && input.len() as u64 <= SHALLOW
            && numbers.all(|number| number <= SHALLOW / 10)
    }
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Built {
    is_built: bool,
    log: String,
    seconds: f64,
    /// The pupil's names that the library has too.
    #[serde(default)]
    renamed: Vec<String>,
    old_standard: Option<(String, String)>,
    lack: Option<String>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Ran {
    stop: Stop,
    stdout: String,
    stderr: String,
    seconds: f64,
    is_stdin_unread: bool,
    /// The name and text of each output file that it wrote.
    files: Vec<(String, String)>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
enum Stop {
    Status(i32),
    Signal(i32, String),
    Flood(u8, u64),
    Memory(u64),
    Lack(String),
    Stack,
    Time,
}

fn ask<Answer: DeserializeOwned>(order: Value) -> Result<Answer, Diagnostic> {
    serde_json::from_slice(&ask_page(order.to_string())).map_err(Diagnostic::verbatim)
}

impl Host for Page {
    fn build(&self, source: &Source, purpose: Purpose) -> Result<Build<'_>, Diagnostic> {
        let tool = match source.syntax {
            Syntax::C => "c",
            Syntax::Cpp => "cpp",
            Syntax::Python => "python",
            other => {
                let language = format!("{other:?}");
                return Err(error!(PROGRAM, "program-no-language", language));
            }
        };
        let code = json!({
            "tool": tool,
            "name": source.built_name,
            "text": source.text,
            "headers": source.headers,
            "isZeroed": purpose == Purpose::Zeroed,
        });
        let built: Built = ask(json!({ "build": code }))?;
        if !self.has_failed.get() {
            if let Some(what) = built.lack {
                return Err(error!(PROGRAM, "program-lack", what));
            }
            let renamed = |name| message!(PROGRAM, "program-renamed", name);
            self.warnings
                .replace(built.renamed.iter().map(renamed).collect());
        }
        let is_checked = purpose != Purpose::Judging;
        let program = Runnable {
            page: self,
            code,
            source: source.clone(),
            is_checked,
        };
        Ok(Build {
            program: built.is_built.then(|| Box::new(program) as _),
            log: built.log,
            old_standard: built.old_standard,
            checks_indices: is_checked || source.syntax == Syntax::Python,
            time: Duration::from_secs_f64(built.seconds),
        })
    }

    fn progress(&self, progress: Progress) {
        let (step, count) = match progress {
            Progress::Building => ("building", 0),
            Progress::Case(case) => ("trying", case),
            Progress::Shrinking(runs) => ("shrinking", runs),
            Progress::Studying => ("studying", 0),
        };
        if matches!(progress, Progress::Shrinking(_) | Progress::Studying) {
            self.has_failed.set(true);
        }
        let progress = json!({ "step": step, "count": count, "pupil": self.pupil });
        ask_page(json!({ "progress": progress }).to_string());
    }
}

struct Runnable<'a> {
    page: &'a Page,
    code: Value,
    source: Source,
    is_checked: bool,
}

impl Program for Runnable<'_> {
    fn run(&self, jobs: &[Job]) -> Result<Vec<Run>, Diagnostic> {
        jobs.iter().map(|job| self.run_one(job)).collect()
    }
}

impl Runnable<'_> {
    fn run_one(&self, job: &Job) -> Result<Run, Diagnostic> {
        let names = &self.source.files;
        let mut ran: Ran = ask(json!({ "run": {
            "code": self.code,
            "input": job.input,
            "inputFiles": names.inputs,
            "outputFiles": names.outputs,
            "mostOutput": job.max_output,
            "mostMemory": DEFAULT_MEBIBYTES << 20,
            "seconds": (job.time * SLOWNESS).as_secs_f64(),
            "isChecked": self.is_checked,
        } }))?;
        let undecided = |reason| match self.page.has_failed.get() {
            true => Ok(Ending::TimedOut(job.time)),
            false => Err(reason),
        };
        let ending = match ran.stop {
            Stop::Status(0) => Ending::Finished,
            Stop::Status(status) => Ending::Crashed(Crash::Status(status)),
            Stop::Signal(number, name) => Ending::Crashed(Crash::Signal(number, name)),
            Stop::Flood(stream, limit) => {
                let sink = [Sink::Files, Sink::Stdout, Sink::Stderr][usize::from(stream)];
                Ending::Flooded { sink, limit }
            }
            Stop::Memory(limit) => Ending::OutOfMemory(limit),
            Stop::Stack if self.page.is_shallow(job.input) => {
                Ending::Crashed(Crash::Signal(SIGSEGV, "SIGSEGV".to_owned()))
            }
            Stop::Stack => undecided(error!(PROGRAM, "program-too-deep"))?,
            Stop::Lack(what) => undecided(error!(PROGRAM, "program-lack", what))?,
            Stop::Time => Ending::TimedOut(job.time),
        };
        let is_printed = !ran.stdout.trim().is_empty();
        let mut files = ran.files.into_iter();
        let file = files.find(|(name, _)| FileNames::may_hold_answer(name, is_printed));
        let output_file = file.map(|(name, text)| {
            ran.stdout = text;
            name
        });
        Ok(Run {
            ending,
            stdout: ran.stdout,
            stderr: ran.stderr,
            time: Duration::from_secs_f64(ran.seconds) / SLOWNESS,
            streams: Streams {
                is_stdin_unread: ran.is_stdin_unread,
                input_file: names.inputs.first().cloned(),
                is_stdout_hidden: is_printed && output_file.is_some(),
                output_file,
            },
        })
    }
}
