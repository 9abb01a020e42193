//! Why a judge's input got no answer, as data.
#![allow(
    missing_docs,
    reason = "each message says what its kind and fields mean"
)]

use std::fmt;

/// Why an input got no answer. Lines and columns count from 1.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum Error {
    /// The input does not follow the problem's format.
    #[error("line {line}: {flaw}")]
    Format { line: usize, flaw: Flaw },
    /// The size on this line is more than a grid can hold.
    #[error("line {line}: {cause}")]
    TooLarge {
        line: usize,
        cause: plankwalk::Error,
    },
    /// The library refused a case.
    #[error(transparent)]
    Solver(#[from] plankwalk::Error),
}

/// What is wrong with a line. An `excerpt` is in quotes and safe to print.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum Flaw {
    #[error("the input ends before {0}")]
    MissingNumber(Number),
    #[error("the input ends after {found} of {rows} rows")]
    MissingRows { found: usize, rows: usize },
    #[error("the input ends after {found} of {pairs} pairs")]
    MissingPairs { found: u64, pairs: u64 },
    #[error("column {column} holds {excerpt}, but {number} must be a whole number from 0 to 10^18")]
    NotANumber {
        column: usize,
        excerpt: String,
        number: Number,
    },
    #[error("{number} is {value}, outside the declared size, which allows {first} to {last}")]
    OutOfRange {
        number: Number,
        value: u64,
        first: u64,
        last: u64,
    },
    #[error("a size must be at least 1")]
    ZeroSize,
    #[error("column {column} holds {symbol:?}, where a row of {cols} cells should be")]
    UnknownSymbol {
        column: usize,
        symbol: char,
        cols: usize,
    },
    #[error("the row's length is {found}, but the size line says {cols}")]
    RowLength { found: usize, cols: usize },
    #[error("{excerpt} follows a complete case")]
    TextAfterCase { excerpt: String },
}

/// What a number in the input stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Number {
    Rows,
    Cols,
    ListLength,
    PairFirst,
    PairSecond,
    TargetRow,
    TargetCol,
    KnightRow,
    KnightCol,
}

impl fmt::Display for Number {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Rows => "the size",
            Self::Cols => "the size's second number",
            Self::ListLength => "the length of the list",
            Self::PairFirst => "the pair's first number",
            Self::PairSecond => "the pair's second number",
            Self::TargetRow => "the target's row",
            Self::TargetCol => "the target's column",
            Self::KnightRow => "the knight's row",
            Self::KnightCol => "the knight's column",
        })
    }
}
