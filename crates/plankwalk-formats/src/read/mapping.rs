//! Maps a part of a file into memory: this crate's only `unsafe` code.
//!
//! Scanning the page cache in place spares a copy, which is a third of the time that a large text
//! grid takes to read. Pages are left to fault in, which is quicker than asking for all at once.
#![allow(unsafe_code)]

use memmap2::{Mmap, MmapOptions};
use std::fs::File;

/// `None` if the file system cannot map files.
pub(super) fn map(file: &File, offset: u64, len: usize) -> Option<Mmap> {
    // SAFETY: sound unless another process changes the file while it is being read, which
    // `Source` documents. Only bounds-checked scans of bytes see the mapping; it never becomes a
    // `str`, whose validity later code would trust.
    unsafe { MmapOptions::new().offset(offset).len(len).map(file) }.ok()
}
