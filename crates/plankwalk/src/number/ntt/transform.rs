//! The number-theoretic transform modulo one 31-bit prime, in SIMD vectors. Nothing is rounded.
//!
//! This is Cooley and Tukey's fast Fourier transform, seen as taking remainders. A polynomial modulo
//! x²ʰ − r² is the same as its two remainders modulo xʰ − r and xʰ + r, and one pass of butterflies
//! finds both. Block k of each level uses r = `roots[k]`, and becomes blocks 2k and 2k + 1 of the
//! next. After log₂ n levels the remainders are single numbers, which are multiplied one by one.
//!
//! Blocks shorter than two vectors are split across lanes. That leaves the numbers in another
//! order, which does not matter since both factors have the same one. Running the passes backwards
//! with the same roots undoes the transform, except that coefficient i ends at −i and is n times
//! too large.
//!
//! Every lane stays below the prime. Roots carry a factor 2³², which Montgomery's multiplication
//! removes. Products are tested against dashu's in `big::decimal`, at each SIMD level.

use crate::Error;
use crate::number::ring::Ring;
use crate::runtime::memory;
use crate::runtime::task::Task;
use crate::runtime::vector::{MOST_LANES, Products, Vectors, widest};

/// The shortest transform: two of the widest vectors.
pub(super) const MIN_LEN: usize = 32;
/// Values that go through all their remaining levels together, in the first-level cache.
const LEAF: usize = 1 << 12;
/// The values in a cache line.
const LINE: usize = 16;
/// The time for one value at one level.
pub(super) const LEVEL_NANOS: f64 = 0.19;

/// A prime with a primitive root.
#[derive(Clone, Copy)]
pub(super) struct Field {
    pub(super) prime: u32,
    pub(super) generator: u32,
}

impl Field {
    /// `value` × 2³², as a factor for [`Lanes::mul`].
    pub(super) fn factor(self, value: u64) -> u32 {
        ((value << 32) % u64::from(self.prime)) as u32
    }

    pub(super) fn inverse(self, value: u64) -> u64 {
        let ring = Ring::new(self.prime.into());
        ring.decode(ring.pow(ring.encode(value), u64::from(self.prime) - 2))
    }

    /// The product of `a` and `b` modulo xˡᵉⁿ − 1. The length is a power of two that divides
    /// the prime less 1.
    pub(super) fn convolve(
        self,
        a: &[u32],
        b: &[u32],
        len: usize,
        task: &Task,
    ) -> Result<Vec<u32>, Error> {
        let control = task.control();
        let roots = widest!(control, vectors => self.roots(vectors.zero_u32(), len / 2));
        let mut buffer: Vec<u32> = memory::zeroed(2 * len + LINE)?;
        // A vector that straddles two cache lines takes twice as long to store.
        let skip = buffer.as_ptr().addr().wrapping_neg() / size_of::<u32>() % LINE;
        let (data, other) = buffer[skip..][..2 * len].split_at_mut(len);
        for (values, data) in [(a, &mut *data), (b, &mut *other)] {
            widest!(control, vectors => {
                self.reduce(values, data);
                Lanes::new(vectors.zero_u32(), self).forward(data, &roots, task)
            })?;
        }
        // The length divides prime − 1, so its inverse is −(prime − 1) / len.
        let scale = self.prime - (self.prime - 1) / len as u32;
        let scale = self.factor(self.factor(scale.into()).into());
        widest!(control, vectors => {
            let lanes = Lanes::new(vectors.zero_u32(), self);
            lanes.multiply_pointwise(data, other, scale);
            lanes.backward(data, &roots, task)?;
            let mut product = memory::with_capacity(len)?;
            product.push(data[0]);
            product.extend(data[1..].iter().rev());
            Ok(product)
        })
    }

    /// Three times the prime is past any `u32`, so two subtractions are enough.
    #[inline(always)]
    fn reduce(self, values: &[u32], residues: &mut [u32]) {
        let lower = |value: u32| value.min(value.wrapping_sub(self.prime));
        for (residue, &value) in residues.iter_mut().zip(values) {
            *residue = lower(lower(value));
        }
    }

    /// Roots of unity in bit-reversed order: `roots[2ʲ + i]` is `roots[i]` times one of order 2ʲ⁺².
    #[inline(always)]
    fn roots<V: Products>(self, zero: V, len: usize) -> Vec<u32> {
        let (ring, lanes) = (Ring::new(self.prime.into()), Lanes::new(zero, self));
        let generator = ring.encode(self.generator.into());
        let mut steps = vec![ring.pow(generator, u64::from(self.prime - 1) / (2 * len as u64))];
        for last in 0..len.ilog2() as usize - 1 {
            steps.push(ring.mul(steps[last], steps[last]));
        }
        let mut roots = vec![0; len];
        roots[0] = self.factor(1);
        for (level, &step) in steps.iter().rev().enumerate() {
            let (known, new) = roots[..2 << level].split_at_mut(1 << level);
            if known.len() < V::LEN {
                for (known, new) in known.iter().zip(new) {
                    *new = ring.mul((*known).into(), step) as u32;
                }
                continue;
            }
            let step = lanes.splat(self.factor(ring.decode(step)));
            let new = new.chunks_exact_mut(V::LEN);
            for (known, new) in known.chunks_exact(V::LEN).zip(new) {
                lanes.mul(lanes.load(known), step).store(new);
            }
        }
        roots
    }
}

/// Arithmetic modulo a prime below 2³¹, in every lane of a vector.
#[derive(Clone, Copy)]
pub(super) struct Lanes<V> {
    prime: V,
    /// The prime's inverse modulo 2³².
    inverse: V,
}

impl<V: Products> Lanes<V> {
    const WIDTH: usize = V::LEN;

    #[inline(always)]
    pub(super) fn new(zero: V, Field { prime, .. }: Field) -> Self {
        let newton = |x: u32, _| x.wrapping_mul(2_u32.wrapping_sub(prime.wrapping_mul(x)));
        Self {
            prime: zero.splat(prime.into()),
            inverse: zero.splat((0..4).fold(prime, newton).into()),
        }
    }

    #[inline(always)]
    pub(super) fn splat(self, value: u32) -> V {
        self.prime.splat(value.into())
    }

    #[inline(always)]
    pub(super) fn load(self, values: &[u32]) -> V {
        self.prime.load(values)
    }

    #[inline(always)]
    fn add(self, a: V, b: V) -> V {
        let sum = a.add(b);
        sum.min(sum.sub(self.prime))
    }

    #[inline(always)]
    pub(super) fn sub(self, a: V, b: V) -> V {
        self.lift(a.sub(b))
    }

    /// a × b / 2³². Lanes of `a` may hold any value.
    #[inline(always)]
    pub(super) fn mul(self, a: V, b: V) -> V {
        let quotient = a.mul(b.mul(self.inverse));
        self.lift(V::high_difference((a, b), (quotient, self.prime)))
    }

    /// Adds the prime to the lanes that have wrapped below zero.
    #[inline(always)]
    fn lift(self, value: V) -> V {
        value.min(value.add(self.prime))
    }

    #[inline(always)]
    fn butterfly<const FORWARD: bool>(self, (a, b): (V, V), root: V) -> (V, V) {
        if FORWARD {
            let b = self.mul(b, root);
            (self.add(a, b), self.sub(a, b))
        } else {
            (self.add(a, b), self.mul(a.sub(b).add(self.prime), root))
        }
    }

    /// One level of a block that is at least two vectors long.
    #[inline(always)]
    fn pass<const FORWARD: bool>(self, block: &mut [u32], root: u32) {
        let root = self.splat(root);
        let (low, high) = block.split_at_mut(block.len() / 2);
        let high = high.chunks_exact_mut(Self::WIDTH);
        for (low, high) in low.chunks_exact_mut(Self::WIDTH).zip(high) {
            let (a, b) = self.butterfly::<FORWARD>((self.load(low), self.load(high)), root);
            a.store(low);
            b.store(high);
        }
    }

    /// The level at which two vectors hold `BLOCKS` blocks, for a leaf that begins at `start`.
    /// Interleaving the vectors brings partners into the same lane, with block i in every lane
    /// that is i modulo `BLOCKS`.
    #[inline(always)]
    fn pass_across_lanes<const FORWARD: bool, const BLOCKS: usize>(
        self,
        leaf: &mut [u32],
        start: usize,
        roots: &[u32],
    ) {
        if BLOCKS > Self::WIDTH {
            return;
        }
        let (roots, _) = roots[start / (2 * Self::WIDTH) * BLOCKS..].as_chunks::<BLOCKS>();
        for (pair, roots) in leaf.chunks_exact_mut(2 * Self::WIDTH).zip(roots) {
            let repeated: [u32; MOST_LANES] = std::array::from_fn(|lane| roots[lane % BLOCKS]);
            let roots = self.load(&repeated[..Self::WIDTH]);
            let (low, high) = pair.split_at_mut(Self::WIDTH);
            let (a, b) = (self.load(low), self.load(high));
            let (a, b) = if FORWARD {
                self.butterfly::<true>(a.interleave(b), roots)
            } else {
                let (a, b) = self.butterfly::<false>((a, b), roots);
                a.deinterleave(b)
            };
            a.store(low);
            b.store(high);
        }
    }

    /// Depth first: before each leaf come the passes over all blocks that begin in it.
    #[inline(always)]
    fn forward(self, data: &mut [u32], roots: &[u32], task: &Task) -> Result<(), Error> {
        let (leaf_len, levels) = (LEAF.min(data.len()), data.len().ilog2());
        for start in (0..data.len()).step_by(leaf_len) {
            let end = start + leaf_len;
            for level in (Self::WIDTH.ilog2() + 1..levels + 1).rev() {
                for block in start.div_ceil(1 << level)..end.div_ceil(1 << level) {
                    self.pass::<true>(&mut data[block << level..][..1 << level], roots[block]);
                }
            }
            let leaf = &mut data[start..end];
            self.pass_across_lanes::<true, 2>(leaf, start, roots);
            self.pass_across_lanes::<true, 4>(leaf, start, roots);
            self.pass_across_lanes::<true, 8>(leaf, start, roots);
            self.pass_across_lanes::<true, 16>(leaf, start, roots);
            task.advance(leaf_len as f64 * f64::from(levels) * LEVEL_NANOS)?;
        }
        Ok(())
    }

    /// The mirror image of `forward`: after each leaf come the blocks that end in it.
    #[inline(always)]
    fn backward(self, data: &mut [u32], roots: &[u32], task: &Task) -> Result<(), Error> {
        let (leaf_len, levels) = (LEAF.min(data.len()), data.len().ilog2());
        for start in (0..data.len()).step_by(leaf_len) {
            let end = start + leaf_len;
            let leaf = &mut data[start..end];
            self.pass_across_lanes::<false, 16>(leaf, start, roots);
            self.pass_across_lanes::<false, 8>(leaf, start, roots);
            self.pass_across_lanes::<false, 4>(leaf, start, roots);
            self.pass_across_lanes::<false, 2>(leaf, start, roots);
            for level in Self::WIDTH.ilog2() + 1..levels + 1 {
                for block in start >> level..end >> level {
                    self.pass::<false>(&mut data[block << level..][..1 << level], roots[block]);
                }
            }
            task.advance(leaf_len as f64 * f64::from(levels) * LEVEL_NANOS)?;
        }
        Ok(())
    }

    #[inline(always)]
    fn multiply_pointwise(self, data: &mut [u32], other: &[u32], scale: u32) {
        let (other, scale) = (other.chunks_exact(Self::WIDTH), self.splat(scale));
        for (data, other) in data.chunks_exact_mut(Self::WIDTH).zip(other) {
            let product = self.mul(self.load(data), self.load(other));
            self.mul(product, scale).store(data);
        }
    }
}
