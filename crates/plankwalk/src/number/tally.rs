//! Turns work done, on any thread, into progress reports.

use crate::{Control, Error};
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};

/// Work at the time limit then reports about a hundred times a second.
const MOST_REPORTS: f64 = 65_536.0;

pub(crate) struct Tally<'a> {
    control: Control<'a>,
    stage: &'static str,
    total: f64,
    /// A report is due each time the work done passes a multiple of 2 to this power.
    interval_bits: u32,
    done: AtomicU64,
    /// Kept, so that one refusal from the caller stops every thread.
    cancelled: AtomicBool,
}

impl<'a> Tally<'a> {
    /// A tally for about `total` units of work, such as cells.
    pub fn new(control: &Control<'a>, stage: &'static str, total: f64) -> Self {
        Self {
            control: *control,
            stage,
            total,
            interval_bits: ((total / MOST_REPORTS) as u64).max(1).ilog2(),
            done: AtomicU64::new(0),
            cancelled: AtomicBool::new(false),
        }
    }

    /// Records more work done, and fails if the caller has cancelled.
    pub fn add(&self, units: u64) -> Result<(), Error> {
        let before = self.done.fetch_add(units, Relaxed);
        let done = before.wrapping_add(units);
        if before >> self.interval_bits != done >> self.interval_bits {
            let report = self
                .control
                .report(self.stage, (done as f64 / self.total).min(1.0));
            self.cancelled.fetch_or(report.is_err(), Relaxed);
        }
        self.check()
    }

    /// Fails if the caller has cancelled.
    pub fn check(&self) -> Result<(), Error> {
        match self.cancelled.load(Relaxed) {
            true => Err(Error::Cancelled),
            false => Ok(()),
        }
    }
}
