//! One piece of long work: its share of the threads, and its progress.

use super::Cost;
use crate::{Control, Error};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};

/// Work at the time limit then reports about a hundred times a second.
const MOST_REPORTS: f64 = 65_536.0;
/// Work below this many nanoseconds does not repay starting threads.
const THREADED_NANOS: f64 = 1e6;

/// Adds up the work that any thread has done, reports it, and passes on a cancellation.
pub(crate) struct Task<'a> {
    control: Control<'a>,
    /// Shared with the jobs into which [`Task::map`] splits this task.
    progress: Arc<Total>,
}

struct Total {
    stage: &'static str,
    expected: f64,
    done: AtomicU64,
    /// A report is due each time the work done passes a multiple of 2 to this power.
    interval_bits: u32,
    /// Kept, so that one refusal from the caller stops every thread.
    cancelled: AtomicBool,
}

impl<'a> Task<'a> {
    /// A task whose calls of [`Task::advance`] should add up to `expected`, in any one measure.
    pub fn new(control: &Control<'a>, stage: &'static str, expected: f64) -> Self {
        let progress = Arc::new(Total {
            stage,
            expected: expected.max(1.0),
            done: AtomicU64::new(0),
            interval_bits: ((expected / MOST_REPORTS) as u64).max(1).ilog2(),
            cancelled: AtomicBool::new(false),
        });
        let control = *control;
        Self { control, progress }
    }

    /// Runs a count whose jobs share one set of threads, and which advances by the nanoseconds of
    /// its `cost`.
    pub fn counting<R>(control: &Control, cost: Cost, work: impl FnOnce(&Task) -> R) -> R {
        control.pooled(|control| work(&Task::new(control, "counting", cost.nanos())))
    }

    pub fn control(&self) -> Control<'a> {
        self.control
    }

    /// Records more work done, and fails if the caller has cancelled.
    pub fn advance(&self, amount: f64) -> Result<(), Error> {
        let total = &*self.progress;
        let before = total.done.fetch_add(amount as u64, Relaxed);
        let done = before.wrapping_add(amount as u64);
        if before >> total.interval_bits != done >> total.interval_bits {
            return self.report();
        }
        self.check()
    }

    /// Reports the work done so far, and fails if the caller has cancelled.
    pub fn report(&self) -> Result<(), Error> {
        let total = &*self.progress;
        let fraction = (total.done.load(Relaxed) as f64 / total.expected).min(1.0);
        let answer = self.control.report(total.stage, fraction);
        total.cancelled.fetch_or(answer.is_err(), Relaxed);
        self.check()
    }

    /// [`Task::advance`] for a tight loop: it acts only once in many values of the loop's `index`.
    #[inline]
    pub fn advance_in_loop(&self, index: usize, amount_each: f64) -> Result<(), Error> {
        const ROUNDS: usize = 1 << 16;
        match index % ROUNDS == ROUNDS - 1 {
            true => self.advance(ROUNDS as f64 * amount_each),
            false => Ok(()),
        }
    }

    /// Runs `work` on every job, on threads if the jobs take enough `nanos` together. A job may
    /// split again, so each is given a task with its share of the threads.
    pub fn map<J: Send, R: Send>(
        &self,
        nanos: f64,
        jobs: impl IntoIterator<Item = J>,
        work: impl Fn(J, &Task) -> Result<R, Error> + Sync,
    ) -> Result<Vec<R>, Error> {
        let jobs: Vec<J> = jobs.into_iter().collect();
        let outer = self.control.threaded_if(nanos > THREADED_NANOS);
        let share = (outer.threads() / jobs.len().max(1)).max(1);
        let inner = Self {
            control: outer.with_threads(share),
            progress: self.progress.clone(),
        };
        let results = outer.map(jobs, |job| self.check().and_then(|()| work(job, &inner)));
        results.into_iter().collect()
    }

    fn check(&self) -> Result<(), Error> {
        match self.progress.cancelled.load(Relaxed) {
            true => Err(Error::Cancelled),
            false => Ok(()),
        }
    }
}

/// Runs `work` with default settings.
#[cfg(test)]
pub(crate) fn unwatched<R>(work: impl FnOnce(&Task) -> Result<R, Error>) -> R {
    Task::counting(&Control::default(), Cost::FREE, work).unwrap()
}
