//! The ways in which a command ends without an answer, and their exit statuses.

use crate::console;
use plankwalk_formats::{read, write};
use std::fmt::Display;
use std::io;

#[derive(Debug)]
pub enum Failure {
    /// Bad usage, bad input or a limit.
    Usage(String),
    /// The argument parser has something to say, which may be help that was asked for.
    Arguments(clap::Error),
    /// The output refused the result.
    Output(io::Error),
    /// A check said no, and the command has reported why.
    CheckFailed,
}

impl Failure {
    pub fn usage(message: impl Display) -> Self {
        Self::Usage(message.to_string())
    }

    /// Tells the user, and returns the exit status.
    pub fn report(self) -> u8 {
        let message = match self {
            Self::CheckFailed => return 1,
            Self::Arguments(error) => {
                // Nobody is left to tell if this fails.
                let _ = error.print();
                return if error.use_stderr() { 2 } else { 0 };
            }
            Self::Output(error) if error.kind() == io::ErrorKind::BrokenPipe => return 0,
            Self::Output(error) => format!("cannot write the result: {error}"),
            Self::Usage(message) => message,
        };
        console::alert("error", message);
        2
    }
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        Self::Output(error)
    }
}

impl From<plankwalk::Error> for Failure {
    fn from(error: plankwalk::Error) -> Self {
        Self::usage(error)
    }
}

impl From<read::Error> for Failure {
    fn from(error: read::Error) -> Self {
        Self::usage(error)
    }
}

impl From<write::Error> for Failure {
    fn from(error: write::Error) -> Self {
        match error {
            write::Error::Io(error) => Self::Output(error),
            other => Self::usage(other),
        }
    }
}
