//! Uniform samples: each is the path of a uniformly drawn rank.
//!
//! How ranks are drawn is frozen, since a seed must give the same paths in every release.

use super::walker::Walker;
use super::{Guide, count_of_some};
use crate::paths::course::Shape;
use crate::paths::size::Size;
use crate::paths::{Board, Path};
use crate::{Control, Error};
use dashu_int::UBig;
use dashu_int::ops::BitTest;
use rand_chacha::ChaCha20Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};

/// The memory for the paths that are walked together, sharing one pass over the table.
const BATCH_BYTES: f64 = 64e6;
/// More walkers than this no longer fit the cache, and only delay the first path.
const MOST_WALKERS: u64 = 1 << 14;

pub(in crate::paths) struct Samples<'a> {
    board: &'a Board<'a>,
    shape: Shape<'a>,
    control: Control<'a>,
    count: UBig,
    random: ChaCha20Rng,
    batch_size: u64,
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
        let size = Size::of(board);
        let fitting = BATCH_BYTES / (4.0 * size.longest + 8.0 * size.words());
        let batch_size = (fitting as u64).min(samples).clamp(1, MOST_WALKERS);
        Guide::choose(board, &shape, batch_size as usize, control.limit())?;
        let mut key = [0; 32];
        key[..8].copy_from_slice(&seed.to_le_bytes());
        Ok(Self {
            board,
            count: count_of_some(board, &shape, control)?.to_ubig(),
            shape,
            control: *control,
            random: ChaCha20Rng::from_seed(key),
            batch_size,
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
        self.undrawn -= size;
        let mut walkers: Vec<_> = (0..size)
            .map(|_| Walker::seeking(&self.draw_rank()))
            .collect();
        let guide = Guide::choose(self.board, &self.shape, walkers.len(), self.control.limit())?;
        guide.lead(self.board, &mut walkers, &self.control)?;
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
