//! What a front end provides: runs of the learner's program, and a clock.

use super::sanitizer::Defect;
use std::io;
use std::time::Duration;

/// Runs the program under test.
pub trait Host {
    /// Runs it once on `input`. More than `max_output` bytes of output are a flood.
    fn run(&self, input: &str, max_output: u64) -> io::Result<Run>;
    /// The time since any fixed moment. It limits shrinking and the search for a hint.
    fn clock(&self) -> Duration;
    /// Hears what the next run is for.
    fn progress(&self, _progress: Progress) {}
}

/// How far a search has come.
#[derive(Clone, Copy)]
pub enum Progress {
    /// The number of the case that is being tried, from 1.
    Case(usize),
    /// The number of runs spent on shrinking.
    Shrinking(usize),
}

/// What one run did.
#[derive(Clone)]
pub struct Run {
    /// How it ended.
    pub ending: Ending,
    /// Its standard output.
    pub stdout: String,
    /// The end of its standard error.
    pub stderr: String,
    /// How long it took.
    pub time: Duration,
    /// Where it read and wrote.
    pub streams: Streams,
}

/// Where a run read its input and wrote its answer.
#[derive(Clone, Default)]
pub struct Streams {
    /// Whether standard input was left untouched.
    pub is_stdin_unread: bool,
    /// The name of a file that held the input too.
    pub input_file: Option<String>,
    /// The name of the file that stands for standard output, if the program wrote one.
    pub output_file: Option<String>,
}

/// How a run ended.
#[derive(Clone)]
pub enum Ending {
    /// By itself, with exit status 0.
    Finished,
    /// By itself, in any other way.
    Crashed(Crash),
    /// It was still running after this long.
    TimedOut(Duration),
    /// It wrote too much.
    Flooded {
        /// Where it wrote.
        sink: Sink,
        /// The bytes that were allowed there.
        limit: u64,
    },
    /// It held more than this many bytes of memory.
    OutOfMemory(u64),
}

/// Where a program can write.
#[derive(Clone, Copy)]
pub enum Sink {
    /// Standard output.
    Stdout,
    /// Standard error.
    Stderr,
    /// The files in its folder.
    Files,
}

/// How a program crashed.
#[derive(Clone)]
pub enum Crash {
    /// With an exit status other than 0.
    Status(i32),
    /// By a Unix signal: its number, and the system's words, such as "signal 11 (SIGSEGV)".
    Signal(i32, String),
    /// A sanitizer stopped it.
    Caught(Defect),
}
