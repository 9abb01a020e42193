//! The error type of the readers, and the wording that they share.

use std::fmt::Display;
use std::io;

/// Why an input was not read. The message names the cause, the place and the fix.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The system could not open or read the file.
    #[error("cannot read {name}: {source}")]
    Io {
        /// The file, as the user named it.
        name: String,
        /// What the system said.
        source: io::Error,
    },
    /// The input is malformed, ambiguous or past a limit, or the options contradict each other.
    #[error("{0}")]
    Invalid(String),
    /// A solution is well formed but plainly false, as when its count is not that of its pieces.
    #[error("{0}")]
    Rejected(String),
    /// The library refused the grid, or the work was cancelled.
    #[error(transparent)]
    Library(#[from] plankwalk::Error),
}

impl Error {
    pub(super) fn invalid(message: impl Into<String>) -> Self {
        Self::Invalid(message.into())
    }

    /// Puts `place` before the message of a fault in the input.
    pub(super) fn at(self, place: impl Display) -> Self {
        match self {
            Self::Invalid(message) => Self::Invalid(format!("{place}: {message}")),
            other => other,
        }
    }

    /// Puts `hint` after the message of a fault in the input.
    pub(super) fn hint(self, hint: impl Display) -> Self {
        match self {
            Self::Invalid(message) => Self::Invalid(format!("{message}. {hint}")),
            other => other,
        }
    }

    /// A syntax error in `part`, a slice of the JSON `text`.
    pub(super) fn json(error: &serde_json::Error, text: &str, part: &str) -> Self {
        let message = error.to_string();
        let cause = message.split(" at line ").next().unwrap_or_default();
        let (first_line, first_column) = position(text, part);
        let line = first_line + error.line().saturating_sub(1);
        let indent = if line == first_line { first_column } else { 1 };
        let column = indent + error.column().saturating_sub(1);
        let cause = match error.is_eof() {
            true => "the JSON is cut off",
            false => cause,
        };
        Self::Invalid(format!("line {line}, column {column}: {cause}"))
    }
}

/// The byte at which `part`, a slice of `text`, starts.
pub(super) fn offset(text: &str, part: &str) -> usize {
    part.as_ptr().addr() - text.as_ptr().addr()
}

/// The line and column, from 1, at which `part`, a slice of `text`, starts.
pub(super) fn position(text: &str, part: &str) -> (usize, usize) {
    let before = &text[..offset(text, part)];
    let line = before.rsplit('\n').next().unwrap_or_default();
    (before.matches('\n').count() + 1, line.chars().count() + 1)
}

/// The user's text in quotes, shortened, with control characters escaped.
pub(super) fn quoted(text: &str) -> String {
    const SHOWN: usize = 40;
    let shown: String = text.chars().take(SHOWN).collect();
    let rest = if shown.len() < text.len() { "…" } else { "" };
    format!("{shown:?}{rest}")
}
