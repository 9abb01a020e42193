//! Spreads nested work over threads, and tallies it in the cost model's nanoseconds.

use super::Tally;
use crate::{Control, Error};

/// Work below this many nanoseconds does not repay starting threads.
const THREADED_NANOS: f64 = 1e6;

/// One job's share of the threads, and the tally of the whole work.
#[derive(Clone, Copy)]
pub(crate) struct Meter<'a> {
    control: Control<'a>,
    tally: &'a Tally<'a>,
}

impl<'a> Meter<'a> {
    /// Runs `work`, which is expected to spend `nanos` in all.
    pub(crate) fn run<R>(control: &Control, nanos: f64, work: impl FnOnce(Meter) -> R) -> R {
        let tally = Tally::new(control, "counting", nanos.max(1.0));
        control.pooled(|&control| {
            work(Meter {
                control,
                tally: &tally,
            })
        })
    }

    /// Records `nanos` of work, and fails if the caller has cancelled.
    pub(crate) fn spend(self, nanos: f64) -> Result<(), Error> {
        self.tally.add(nanos as u64)
    }

    /// Records the steps of a loop, at `nanos` each, once in many values of its `index`.
    #[inline]
    pub(crate) fn tick(self, index: usize, nanos: f64) -> Result<(), Error> {
        const STEPS: usize = 1 << 16;
        match index % STEPS == STEPS - 1 {
            true => self.spend(STEPS as f64 * nanos),
            false => Ok(()),
        }
    }

    /// Runs `work` on every job, on threads if they take enough `nanos` together.
    /// Each job gets a meter with its share of the threads.
    pub(crate) fn map<J: Send, R: Send>(
        self,
        nanos: f64,
        jobs: impl IntoIterator<Item = J>,
        work: impl Fn(J, Meter) -> Result<R, Error> + Sync,
    ) -> Result<Vec<R>, Error> {
        let jobs: Vec<J> = jobs.into_iter().collect();
        let outer = self.control.threaded_if(nanos > THREADED_NANOS);
        let share = (outer.threads() / jobs.len().max(1)).max(1);
        let inner = Self {
            control: outer.with_threads(share),
            ..self
        };
        let results = outer.map(jobs, |job| {
            self.tally.check().and_then(|()| work(job, inner))
        });
        results.into_iter().collect()
    }

    pub(crate) fn control(self) -> Control<'a> {
        self.control
    }
}

/// Runs `work` with default settings.
#[cfg(test)]
pub(crate) fn unwatched<R>(work: impl FnOnce(Meter) -> Result<R, Error>) -> R {
    Meter::run(&Control::default(), 1.0, work).unwrap()
}
