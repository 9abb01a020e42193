//! Bytes to problems.
