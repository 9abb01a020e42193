//! Runs the learner's program once, and leaves none of its processes behind.
//!
//! Its three streams are unnamed files, as on a judge. Unlike pipes they cannot block, whether
//! the program ignores its input or a child keeps the output open.

use super::args::Args;
use super::children::ProcessTree;
use crate::abrupt;
use plankwalk_learn::stress::{Crash, Ending, Host, Progress, Run};
use std::fs::File;
use std::io::{self, IsTerminal, Read, Seek, SeekFrom, Write};
use std::path::Path;
use std::process::{Command, ExitStatus};
use std::time::{Duration, Instant};

/// Judges ignore standard error, so it may hold much before it counts as a flood.
const MAX_STDERR_BYTES: u64 = 64 << 20;
/// How much of the end of standard error is kept for the report.
const KEPT_STDERR_BYTES: u64 = 4096;

/// A command, and how long one run of it may take.
pub struct Program<'a> {
    args: &'a Args,
    start: Instant,
}

impl<'a> Program<'a> {
    pub fn new(args: &'a Args) -> Self {
        let start = Instant::now();
        Self { args, start }
    }

    /// Replaces the line of progress, on a terminal.
    pub fn show_progress(&self, line: &str) {
        if !self.args.quiet && io::stderr().is_terminal() {
            let _ = write!(io::stderr(), "{line:40}\r");
        }
    }

    fn spawn(&self, command: Command) -> io::Result<ProcessTree> {
        ProcessTree::spawn(command).map_err(|error| {
            let name = Path::new(&self.args.command[0]);
            let (name, fix) = (name.display(), how_to_start(name));
            io::Error::other(format!("cannot start `{name}`: {error}; {fix}"))
        })
    }

    /// Waits for the program to end or to pass a limit, and then ends all of its processes.
    fn watch(
        &self,
        mut program: ProcessTree,
        streams: &[(&'static str, &File, u64)],
    ) -> io::Result<Ending> {
        let start = Instant::now();
        loop {
            let status = program.try_wait()?;
            for &(stream, file, limit) in streams {
                if file.metadata()?.len() > limit {
                    return Ok(Ending::Flooded { stream, limit });
                }
            }
            if let Some(status) = status {
                return Ok(ending_of(status));
            }
            if abrupt::is_stop_pending() {
                return Err(io::ErrorKind::Interrupted.into());
            }
            if start.elapsed() >= self.args.timeout {
                return Ok(Ending::TimedOut(self.args.timeout));
            }
            // Most runs take a millisecond, so look often at first.
            let pause = start.elapsed() / 8;
            std::thread::sleep(pause.clamp(Duration::from_micros(100), Duration::from_millis(5)));
        }
    }
}

impl Host for Program<'_> {
    fn run(&self, input: &str, max_output: u64) -> io::Result<Run> {
        let (mut stdin, stdout, stderr) = (scratch()?, scratch()?, scratch()?);
        stdin.write_all(input.as_bytes())?;
        stdin.rewind()?;
        let mut command = Command::new(&self.args.command[0]);
        command.args(&self.args.command[1..]).stdin(stdin);
        command
            .stdout(stdout.try_clone()?)
            .stderr(stderr.try_clone()?);
        let streams = [
            ("standard output", &stdout, max_output),
            ("standard error", &stderr, MAX_STDERR_BYTES),
        ];

        let _caught = abrupt::catch_stops();
        let start = Instant::now();
        let ending = abrupt::deferring_stops(|| self.watch(self.spawn(command)?, &streams));
        let time = start.elapsed();

        let stderr_start = stderr.metadata()?.len().saturating_sub(KEPT_STDERR_BYTES);
        Ok(Run {
            ending: ending?,
            stdout: read_text(&stdout, 0, max_output)?,
            stderr: read_text(&stderr, stderr_start, KEPT_STDERR_BYTES)?,
            time,
        })
    }

    fn clock(&self) -> Duration {
        self.start.elapsed()
    }

    fn progress(&self, progress: Progress) {
        let total = self.args.cases.max(self.args.batch);
        self.show_progress(&match progress {
            Progress::Case(case) => format!("case {case} of {total}"),
            Progress::Shrinking(runs) => format!("shrinking, run {runs}"),
        });
    }
}

fn ending_of(status: ExitStatus) -> Ending {
    #[cfg(unix)]
    if let Some(signal) = std::os::unix::process::ExitStatusExt::signal(&status) {
        return Ending::Crashed(Crash::Signal(signal, status.to_string().replace(':', "")));
    }
    match status.code().unwrap_or_default() {
        0 => Ending::Finished,
        code => Ending::Crashed(Crash::Status(code)),
    }
}

fn scratch() -> io::Result<File> {
    tempfile::tempfile().map_err(|error| {
        let fix = "set TMPDIR to a folder that you can write to";
        io::Error::other(format!("cannot make a temporary file: {error}; {fix}"))
    })
}

fn read_text(mut file: &File, start: u64, length: u64) -> io::Result<String> {
    let mut bytes = Vec::new();
    file.seek(SeekFrom::Start(start))?;
    file.take(length).read_to_end(&mut bytes)?;
    Ok(String::from_utf8_lossy(&bytes).into_owned())
}

fn how_to_start(program: &Path) -> String {
    let name = program.display();
    match program.extension().and_then(|extension| extension.to_str()) {
        _ if !program.exists() && name.to_string().contains(' ') => {
            "no shell runs the command, so give its words apart, without quotes".to_owned()
        }
        Some("py") => format!("name the interpreter too: -- python3 {name}"),
        Some("c" | "cc" | "cpp" | "rs" | "java" | "go" | "pas") => {
            "compile it first, and give the command that runs the result".to_owned()
        }
        _ if program.is_file() && program.components().count() == 1 => {
            format!("write ./{name} for a program in this folder")
        }
        _ => "after `--`, give the command that runs your program, such as ./a.out".to_owned(),
    }
}
