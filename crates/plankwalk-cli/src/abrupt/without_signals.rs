//! `signals.rs` for systems other than Unix, where an abrupt ending takes its default course.

pub struct Caught;

pub fn catch_faults() -> Caught {
    Caught
}

pub fn catch_stops() -> Caught {
    Caught
}

pub fn set_draft(_: Option<&std::path::Path>) {}

pub fn deferring_stops<T>(work: impl FnOnce() -> T) -> T {
    work()
}

pub fn is_stop_pending() -> bool {
    false
}

pub fn out_of_memory() {}
