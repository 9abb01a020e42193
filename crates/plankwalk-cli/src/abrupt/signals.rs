//! The signal handler. All that it calls must be safe there: no lock and no allocation.
#![allow(unsafe_code)]

use libc::{SIGABRT, SIGBUS, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGXCPU, SIGXFSZ, c_char, c_int};
use std::ffi::CString;
use std::os::unix::ffi::OsStrExt;
use std::path::Path;
use std::sync::atomic::Ordering::SeqCst;
use std::sync::atomic::{AtomicBool, AtomicI32, AtomicPtr};
use std::{io, mem, ptr};

/// The signals by which a user, a terminal or a `ulimit` asks a process to stop.
const STOPS: [c_int; 6] = [SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGXCPU, SIGXFSZ];

/// Whether a command is running. Only then is the process ours to end.
static IS_ARMED: AtomicBool = AtomicBool::new(false);
/// The path of the draft, or null.
static DRAFT: AtomicPtr<c_char> = AtomicPtr::new(ptr::null_mut());
static IS_DEFERRING: AtomicBool = AtomicBool::new(false);
/// The stop signal that came while they were deferred, or 0.
static PENDING: AtomicI32 = AtomicI32::new(0);

/// Puts back the earlier handlers when it is dropped.
#[must_use]
pub struct Caught {
    earlier: Vec<(c_int, libc::sigaction)>,
    was_armed: bool,
}

/// Until the result is dropped, a lack of memory or a file that shrinks gives status 2.
pub fn catch_faults() -> Caught {
    catch(&[SIGABRT, SIGBUS])
}

/// Until the result is dropped, a request to stop removes the draft, or can be deferred.
pub fn catch_stops() -> Caught {
    catch(&STOPS)
}

fn catch(signals: &[c_int]) -> Caught {
    // SAFETY: zeroes are a valid `sigaction`, and the handler keeps to what a handler may do.
    let install = |&signal: &c_int| unsafe {
        let (mut earlier, mut ours): (libc::sigaction, libc::sigaction) = mem::zeroed();
        libc::sigaction(signal, ptr::null(), &mut earlier);
        ours.sa_sigaction = on_signal as extern "C" fn(c_int) as libc::sighandler_t;
        ours.sa_flags = libc::SA_RESTART;
        // What the parent ignores, as `nohup` does, stays ignored.
        if earlier.sa_sigaction != libc::SIG_IGN {
            libc::sigaction(signal, &ours, ptr::null_mut());
        }
        (signal, earlier)
    };
    Caught {
        earlier: signals.iter().map(install).collect(),
        was_armed: IS_ARMED.swap(true, SeqCst),
    }
}

impl Drop for Caught {
    fn drop(&mut self) {
        IS_ARMED.store(self.was_armed, SeqCst);
        for (signal, earlier) in &self.earlier {
            // SAFETY: the system gave us this action for this signal.
            unsafe { libc::sigaction(*signal, earlier, ptr::null_mut()) };
        }
    }
}

/// Names the file to remove if the process ends abruptly.
pub fn set_draft(draft: Option<&Path>) {
    let path = draft.and_then(|draft| CString::new(draft.as_os_str().as_bytes()).ok());
    // The old path is never freed, since a handler on another thread may be reading it.
    DRAFT.store(path.map_or(ptr::null_mut(), CString::into_raw), SeqCst);
}

/// Holds back caught requests to stop until `work` has returned, so that it can clean up.
pub fn deferring_stops<T>(work: impl FnOnce() -> T) -> T {
    IS_DEFERRING.store(true, SeqCst);
    let result = work();
    IS_DEFERRING.store(false, SeqCst);
    match PENDING.load(SeqCst) {
        0 => result,
        signal => end_by(signal),
    }
}

/// Whether the `work` of [`deferring_stops`] should return as soon as it can.
pub fn is_stop_pending() -> bool {
    PENDING.load(SeqCst) != 0
}

/// Ends the process if a command is running.
#[cold]
pub fn out_of_memory() {
    if IS_ARMED.load(SeqCst) {
        fail("error: the system refused more memory; use a smaller input or a larger machine\n");
    }
}

extern "C" fn on_signal(signal: c_int) {
    match signal {
        // The system sends this when a mapped file no longer has the part that is being read.
        SIGBUS => fail("error: an input file was cut short while it was being read; try again\n"),
        // Rust aborts when memory is refused outside our allocator, as for a new thread.
        SIGABRT if io::Error::last_os_error().kind() == io::ErrorKind::OutOfMemory => {
            out_of_memory()
        }
        _ if signal != SIGABRT && IS_DEFERRING.load(SeqCst) => PENDING.store(signal, SeqCst),
        _ => end_by(signal),
    }
}

/// Dies of `signal` rather than exit, so that a shell's loop stops too.
fn end_by(signal: c_int) -> ! {
    remove_draft();
    // SAFETY: the set is initialised before it is used, and the other arguments are numbers.
    unsafe {
        libc::signal(signal, libc::SIG_DFL);
        // A signal is blocked while its own handler runs.
        let mut blocked = mem::zeroed();
        libc::sigemptyset(&mut blocked);
        libc::sigaddset(&mut blocked, signal);
        libc::pthread_sigmask(libc::SIG_UNBLOCK, &blocked, ptr::null_mut());
        libc::raise(signal);
        libc::_exit(128 + signal)
    }
}

fn fail(message: &str) -> ! {
    static IS_FAILING: AtomicBool = AtomicBool::new(false);
    // SAFETY: each write is given a whole string, and the other calls take only numbers.
    unsafe {
        // Several threads may fail at once. The first speaks, and ends the rest.
        while IS_FAILING.swap(true, SeqCst) {
            libc::pause();
        }
        remove_draft();
        if libc::isatty(libc::STDERR_FILENO) == 1 {
            // The message then covers any progress line.
            libc::write(libc::STDERR_FILENO, c"\r".as_ptr().cast(), 1);
        }
        libc::write(libc::STDERR_FILENO, message.as_ptr().cast(), message.len());
        libc::_exit(2)
    }
}

fn remove_draft() {
    let draft = DRAFT.load(SeqCst);
    if !draft.is_null() {
        // SAFETY: `set_draft` stores only C strings, and frees none.
        unsafe { libc::unlink(draft) };
    }
}
