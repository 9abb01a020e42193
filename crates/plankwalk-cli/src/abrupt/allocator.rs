//! Turns a refused allocation, on which Rust would abort, into an error message and status 2.
#![allow(unsafe_code)]

use super::signals;
use std::alloc::{GlobalAlloc, Layout, System};

/// The system's allocator, for a program that calls [`run`](crate::run).
///
/// While `run` is running on Unix, a refused allocation ends the process with a message and
/// status 2. At any other time it behaves exactly as [`System`] does.
///
/// ```
/// #[global_allocator]
/// static ALLOCATOR: plankwalk_cli::Allocator = plankwalk_cli::Allocator;
///
/// assert!(Vec::<u8>::new().try_reserve(isize::MAX as usize).is_err());
/// ```
#[derive(Debug)]
pub struct Allocator;

#[inline]
fn checked(block: *mut u8) -> *mut u8 {
    if block.is_null() {
        signals::out_of_memory();
    }
    block
}

// SAFETY: each call goes to `System` unchanged, with the caller's own guarantees.
unsafe impl GlobalAlloc for Allocator {
    #[inline]
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        checked(unsafe { System.alloc(layout) })
    }

    #[inline]
    unsafe fn alloc_zeroed(&self, layout: Layout) -> *mut u8 {
        checked(unsafe { System.alloc_zeroed(layout) })
    }

    #[inline]
    unsafe fn realloc(&self, block: *mut u8, layout: Layout, size: usize) -> *mut u8 {
        checked(unsafe { System.realloc(block, layout, size) })
    }

    #[inline]
    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        unsafe { System.dealloc(block, layout) }
    }
}
