//! `signals.rs` for Windows, which calls a handler for Ctrl-C on a thread of its own.
//!
//! A fault or a lack of memory takes its default course.
#![allow(unsafe_code)]

use std::path::{Path, PathBuf};
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::SeqCst;
use std::sync::{Mutex, MutexGuard, PoisonError};
use windows_sys::Win32::Foundation::STATUS_CONTROL_C_EXIT;
use windows_sys::Win32::System::Console::SetConsoleCtrlHandler;
use windows_sys::core::BOOL;

static DRAFT: Mutex<Option<PathBuf>> = Mutex::new(None);
static IS_DEFERRING: AtomicBool = AtomicBool::new(false);
static IS_PENDING: AtomicBool = AtomicBool::new(false);

/// Removes the handler, if there is one, when it is dropped.
#[must_use]
pub struct Caught {
    has_handler: bool,
}

pub fn catch_faults() -> Caught {
    Caught { has_handler: false }
}

pub fn catch_stops() -> Caught {
    // SAFETY: the handler is a function, which lives for ever.
    let has_handler = unsafe { SetConsoleCtrlHandler(Some(on_stop), 1) } != 0;
    Caught { has_handler }
}

impl Drop for Caught {
    fn drop(&mut self) {
        if self.has_handler {
            // SAFETY: this takes away what `catch_stops` added.
            unsafe { SetConsoleCtrlHandler(Some(on_stop), 0) };
        }
    }
}

fn draft() -> MutexGuard<'static, Option<PathBuf>> {
    DRAFT.lock().unwrap_or_else(PoisonError::into_inner)
}

pub fn set_draft(path: Option<&Path>) {
    *draft() = path.map(Path::to_owned);
}

pub fn deferring_stops<T>(work: impl FnOnce() -> T) -> T {
    IS_DEFERRING.store(true, SeqCst);
    let result = work();
    IS_DEFERRING.store(false, SeqCst);
    if is_stop_pending() {
        std::process::exit(STATUS_CONTROL_C_EXIT);
    }
    result
}

pub fn is_stop_pending() -> bool {
    IS_PENDING.load(SeqCst)
}

pub fn out_of_memory() {}

/// Says whether the event is dealt with. If it is not, the system ends the process.
extern "system" fn on_stop(_event: u32) -> BOOL {
    if let Some(draft) = draft().take() {
        let _ = std::fs::remove_file(draft);
    }
    IS_PENDING.store(true, SeqCst);
    IS_DEFERRING.load(SeqCst).into()
}
