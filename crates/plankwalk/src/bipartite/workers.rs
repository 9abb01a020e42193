//! The threads of one phase, and its progress.

use crate::{Control, Error};
use fearless_simd::Level;

pub(super) struct Workers<'a> {
    pub control: Control<'a>,
    /// The share of the matching that is done.
    pub progress: f64,
}

impl Workers<'_> {
    pub fn simd(&self) -> Level {
        self.control.simd()
    }

    pub fn report(&self) -> Result<(), Error> {
        self.control.report("matching", self.progress)
    }

    /// Gives each thread a stretch of `vertices`. Close numbers are mostly close in the graph,
    /// so the threads seldom touch the same memory.
    pub fn share<R: Send>(
        &self,
        vertices: &[u32],
        work: impl Fn(&[u32]) -> Result<R, Error> + Sync,
    ) -> Result<Vec<R>, Error> {
        let size = vertices.len().div_ceil(self.control.threads()).max(1);
        self.control
            .map(vertices.chunks(size), work)
            .into_iter()
            .collect()
    }
}
