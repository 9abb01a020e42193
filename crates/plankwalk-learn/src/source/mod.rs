//! What a source file tells before it is built: its language, its files and its Java classes.

mod files;
mod java;
mod tokens;

pub use files::FileNames;
pub use java::JavaNames;

/// A programming language.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "the names are the languages'")]
pub enum Syntax {
    C,
    Cpp,
    Python,
    Java,
    Pascal,
    Rust,
}

impl Syntax {
    /// The language of a file name's extension, in any letter case.
    pub fn of_extension(extension: &str) -> Option<Self> {
        Some(match &*extension.to_ascii_lowercase() {
            "c" => Self::C,
            "cpp" | "cc" | "cxx" | "c++" => Self::Cpp,
            "py" => Self::Python,
            "java" => Self::Java,
            "pas" | "pp" => Self::Pascal,
            "rs" => Self::Rust,
            _ => return None,
        })
    }
}
