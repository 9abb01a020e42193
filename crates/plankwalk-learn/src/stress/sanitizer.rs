//! Reads the reports of GCC's and Clang's address and undefined-behaviour sanitizers.

/// What a sanitizer stopped a program for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Defect {
    /// Its kind.
    pub kind: DefectKind,
    /// The learner's own file and line, as in `pawn.cpp:5`, if the report reaches them.
    pub place: Option<String>,
    /// The sanitizer's words.
    pub message: String,
}

/// The kinds of defect that get different advice.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DefectKind {
    /// A read or write outside an array.
    Index,
    /// An `int` overflows.
    IntOverflow,
    /// Any other undefined behaviour.
    Undefined,
    /// The program would have crashed without the sanitizer too.
    Crash,
}

const UNDEFINED: &str = ": runtime error: ";
const ADDRESS: &str = "ERROR: AddressSanitizer: ";

impl Defect {
    /// Cuts a report off the end of `stderr`. The compiler knew the source as `compiled`, and the
    /// learner knows it as `shown`.
    pub fn take(stderr: &mut String, compiled: &str, shown: &str) -> Option<Self> {
        let found = |marker| Some((stderr.find(marker)?, marker));
        let (at, marker) = found(UNDEFINED).or_else(|| found(ADDRESS))?;
        let line = stderr[at + marker.len()..].lines().next()?;
        // Addresses differ from run to run, and tell a learner nothing.
        let cuts = [" on address", " on unknown address", " 0x"];
        let end = cuts.iter().filter_map(|cut| line.find(cut)).min();
        let message = line[..end.unwrap_or(line.len())].to_owned();

        let start = stderr[..at].rfind('\n').map_or(0, |end| end + 1);
        let report = stderr.split_off(start);
        let own = stderr.lines().filter(|line| {
            !line.starts_with("AddressSanitizer:") && !line.starts_with("==========")
        });
        *stderr = own.map(|line| format!("{line}\n")).collect();

        let compiled = format!("{compiled}:");
        let line = report.split(&compiled).skip(1).find_map(|rest| {
            let digits = rest.split(|symbol: char| !symbol.is_ascii_digit()).next();
            digits?.parse::<u32>().ok()
        });
        let is_index = ["out of bounds", "-buffer-", "insufficient space"];
        let kind = match &*message {
            text if is_index.iter().any(|sign| text.contains(sign)) => DefectKind::Index,
            // The standard library's own check of an index.
            "ABRT" if stderr.contains("< this->size()") => DefectKind::Index,
            text if text.contains("integer overflow") && text.ends_with("'int'") => {
                DefectKind::IntOverflow
            }
            "ABRT" | "SEGV" | "FPE" | "stack-overflow" => DefectKind::Crash,
            _ => DefectKind::Undefined,
        };
        Some(Self {
            kind,
            place: line.map(|line| format!("{shown}:{line}")),
            message: match (&*message, kind) {
                ("ABRT", DefectKind::Index) => "index out of bounds".to_owned(),
                _ => message,
            },
        })
    }
}
