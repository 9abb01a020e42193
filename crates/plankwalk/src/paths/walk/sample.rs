//! Uniform samples: each is the path of a uniformly drawn rank.
//!
//! How ranks are drawn is frozen, since a seed must give the same paths in every release.

use super::guide::{Guide, batch_size, count_before_finding};
use super::walker::Walker;
use crate::paths::board::Board;
use crate::paths::lattice::Shape;
use crate::paths::path::Path;
use crate::{Control, Cost, Error, Progress};
use dashu_int::UBig;
use dashu_int::ops::BitTest;
use rand_chacha::ChaCha20Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};
use std::ops::ControlFlow;

pub(crate) struct Samples<'a> {
    board: &'a Board<'a>,
    shape: Shape<'a>,
    control: Control<'a>,
    count: UBig,
    random: ChaCha20Rng,
    batch_size: u64,
    samples: u64,
    undrawn: u64,
    batch: std::vec::IntoIter<Walker>,
}

impl<'a> Samples<'a> {
    pub fn new(
        board: &'a Board<'a>,
        samples: u64,
        seed: u64,
        control: &Control<'a>,
    ) -> Result<Self, Error> {
        let shape = Shape::of(board)?;
        let batch_size = batch_size(board, samples);
        // An endless stream has no total cost, so the limit applies to each of its batches.
        let planned = if samples == u64::MAX {
            batch_size
        } else {
            samples
        };
        let count = count_before_finding(board, &shape, planned, control)?.to_ubig();
        let mut key = [0; 32];
        key[..8].copy_from_slice(&seed.to_le_bytes());
        Ok(Self {
            board,
            count,
            shape,
            control: *control,
            random: ChaCha20Rng::from_seed(key),
            batch_size,
            samples,
            undrawn: samples,
            batch: Vec::new().into_iter(),
        })
    }

    /// Takes as many 64-bit words of the key stream as the largest rank needs, lowest first, drops
    /// the bits above that rank's highest, and tries again until the result is a rank.
    fn draw_rank(&mut self) -> UBig {
        let bits = (&self.count - 1u8).bit_len();
        loop {
            let words = (0..bits.div_ceil(64)).map(|_| self.random.next_u64());
            let bytes: Vec<u8> = words.flat_map(u64::to_le_bytes).collect();
            let mut rank = UBig::from_le_bytes(&bytes);
            rank.clear_high_bits(bits);
            if rank < self.count {
                return rank;
            }
        }
    }

    fn walk_batch(&mut self) -> Result<(), Error> {
        let size = self.batch_size.min(self.undrawn);
        let done = self.samples - self.undrawn;
        self.undrawn -= size;
        let mut walkers: Vec<_> = (0..size)
            .map(|_| Walker::seeking(&self.draw_rank()))
            .collect();
        // The guide reports on this batch, and the caller hears of all the samples.
        let overall = |batch: Progress| {
            let fraction = (done as f64 + batch.fraction * size as f64) / self.samples as f64;
            let answer = self.control.report(batch.stage, fraction.min(1.0));
            answer.map_or(ControlFlow::Break(()), ControlFlow::Continue)
        };
        let guide = Guide::choose(
            self.board,
            &self.shape,
            size,
            Cost::FREE,
            self.control.limit(),
        )?;
        guide.lead(
            self.board,
            &mut walkers,
            &self.control.with_progress(&overall),
        )?;
        self.batch = walkers.into_iter();
        Ok(())
    }
}

impl Iterator for Samples<'_> {
    type Item = Result<Path, Error>;

    fn next(&mut self) -> Option<Self::Item> {
        if self.batch.len() == 0
            && self.undrawn > 0
            && let Err(error) = self.walk_batch()
        {
            self.undrawn = 0;
            return Some(Err(error));
        }
        Some(Ok(self.batch.next()?.into_path(self.board)))
    }
}
