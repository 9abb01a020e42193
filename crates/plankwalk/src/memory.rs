//! Large buffers and cache hints: the library's only `unsafe` code.
//!
//! Page faults are a large share of the time on big grids, so big buffers ask for huge pages.
//! A size that the system refuses is an error here, where `vec!` would abort.
#![allow(unsafe_code)]

use crate::Error;
use bytemuck::Zeroable;

/// `len` zeroes. Pages that are never written cost nothing.
pub fn zeroed<T: Zeroable>(len: usize) -> Result<Vec<T>, Error> {
    let buffer = bytemuck::try_zeroed_vec(len).map_err(|()| out_of_memory::<T>(len))?;
    Ok(on_huge_pages(buffer))
}

/// An empty vector with room for `len` items.
pub fn with_capacity<T>(len: usize) -> Result<Vec<T>, Error> {
    let mut buffer = Vec::new();
    buffer
        .try_reserve_exact(len)
        .map_err(|_| out_of_memory::<T>(len))?;
    Ok(on_huge_pages(buffer))
}

/// `len` copies of `value`.
pub(crate) fn filled<T: Clone>(len: usize, value: T) -> Result<Vec<T>, Error> {
    let mut buffer = with_capacity(len)?;
    buffer.resize(len, value);
    Ok(buffer)
}

fn out_of_memory<T>(len: usize) -> Error {
    let megabytes = len as u128 * size_of::<T>() as u128 / 1_000_000;
    Error::TooLarge(format!(
        "the system refused {megabytes} MB of memory; use a smaller input or a larger machine"
    ))
}

fn on_huge_pages<T>(buffer: Vec<T>) -> Vec<T> {
    #[cfg(target_os = "linux")]
    {
        const HUGE_PAGE: usize = 2 << 20;
        let start = buffer.as_ptr().addr();
        let first = start.next_multiple_of(HUGE_PAGE);
        let end = (start + buffer.capacity() * size_of::<T>()) / HUGE_PAGE * HUGE_PAGE;
        if first < end {
            let pages = buffer.as_ptr().with_addr(first).cast_mut().cast();
            // SAFETY: the range lies inside the buffer, and the advice changes no contents.
            unsafe { libc::madvise(pages, end - first, libc::MADV_HUGEPAGE) };
        }
    }
    buffer
}

/// Starts loading `items[index]` into the cache. Any index is harmless.
#[inline(always)]
pub(crate) fn prefetch<T>(items: &[T], index: usize) {
    let address = items.as_ptr().wrapping_add(index);
    #[cfg(target_arch = "x86_64")]
    // SAFETY: a prefetch never faults, and every x86-64 CPU has SSE.
    unsafe {
        use std::arch::x86_64::{_MM_HINT_T0, _mm_prefetch};
        _mm_prefetch::<_MM_HINT_T0>(address.cast());
    }
    #[cfg(not(target_arch = "x86_64"))]
    let _ = address;
}
