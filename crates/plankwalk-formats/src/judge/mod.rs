//! The contest judges' formats.
