//! Maps a part of a file into memory: this crate's only `unsafe` code.
//!
//! Scanning the page cache in place spares a copy, which is a third of the time that a large text
//! grid takes to read. Pages are left to fault in, which is quicker than asking for all at once.
#![allow(unsafe_code)]

use super::Source;
use memmap2::{Mmap, MmapOptions};
use std::fs::File;

impl Source {
    /// Lets the readers map a large file into memory, which is faster than copying it.
    ///
    /// # Safety
    ///
    /// Nothing may change the file while it is being read. If it is cut short, the system ends
    /// the process with SIGBUS. So this is an application's choice, and never a library's.
    #[must_use]
    pub unsafe fn mapped(mut self) -> Self {
        self.map = Some(map);
        self
    }
}

fn map(file: &File, offset: u64, len: usize) -> Option<Mmap> {
    // SAFETY: the caller of `mapped` vouches that the file stays as it is. Only bounds-checked
    // scans of bytes see the mapping; it never becomes a `str`, whose validity later code trusts.
    unsafe { MmapOptions::new().offset(offset).len(len).map(file) }.ok()
}
