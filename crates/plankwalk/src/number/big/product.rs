//! The product of many small factors, by a balanced product tree.
//!
//! Neighbours are multiplied in pairs, level by level, so that the fast transform always gets two
//! numbers of like size: O(n log² n) for n digits. A transform's length is a power of two, so each
//! leaf is filled to just under one. Every node above it then fills its transform as well.

use super::decimal::{Decimal, LIMB_DIGITS, MAX_SCALE};
use crate::Error;
use crate::number::ntt;
use crate::runtime::task::Task;

const LEAF_LIMBS: usize = 16;
/// The leaves of one job, which finishes its subtree while it is in the cache.
const JOB_LEAVES: usize = 512;
const LEAF_NANOS: f64 = 300.0;

/// The time for a product with this many decimal digits.
pub(super) fn nanos(digits: f64) -> f64 {
    let limbs = digits / LIMB_DIGITS as f64;
    let levels = (limbs / LEAF_LIMBS as f64).max(1.0).log2();
    // A level costs in proportion to the logarithm of its nodes' length.
    (limbs / LEAF_LIMBS as f64 + 1.0) * LEAF_NANOS + 0.8 * levels * ntt::nanos(limbs)
}

/// The product of `factors`, none of which is 0.
pub(super) fn product(factors: &[u64], task: &Task) -> Result<Decimal, Error> {
    let leaves = cut_into_leaves(factors);
    let nanos = nanos((leaves.len() * LEAF_LIMBS * LIMB_DIGITS) as f64);
    let subtrees = task.map(nanos, leaves.chunks(JOB_LEAVES), |leaves, task| {
        task.advance(leaves.len() as f64 * LEAF_NANOS)?;
        let leaves = leaves.iter().map(|factors| leaf(factors, task));
        multiply_in_pairs(leaves.collect::<Result<_, _>>()?, task)
    })?;
    multiply_in_pairs(subtrees, task)
}

/// The sizes are rounded, which can cost time but never changes the product.
fn cut_into_leaves(factors: &[u64]) -> Vec<&[u64]> {
    let full = 10_f64.powi((LEAF_LIMBS * LIMB_DIGITS) as i32);
    let mut leaves = Vec::new();
    let (mut start, mut size) = (0, 1.0);
    for (index, &factor) in factors.iter().enumerate() {
        size *= factor as f64;
        if size >= full {
            leaves.push(&factors[start..index]);
            (start, size) = (index, factor as f64);
        }
    }
    leaves.push(&factors[start..]);
    leaves
}

fn leaf(factors: &[u64], task: &Task) -> Result<Decimal, Error> {
    let mut product = Decimal::from(1);
    let mut word = 1_u64;
    for &factor in factors {
        match word.checked_mul(factor) {
            Some(packed) if packed <= MAX_SCALE => word = packed,
            _ if factor > MAX_SCALE => product = product.times(&factor.into(), task)?,
            _ => product.scale(std::mem::replace(&mut word, factor)),
        }
    }
    product.scale(word);
    Ok(product)
}

fn multiply_in_pairs(mut level: Vec<Decimal>, task: &Task) -> Result<Decimal, Error> {
    while level.len() > 1 {
        let unpaired = level.split_off(level.len() / 2 * 2);
        let nanos = ntt::nanos((level.len() * level[0].limbs()) as f64);
        level = task.map(nanos, level.chunks(2), |pair, task| {
            pair[0].times(&pair[1], task)
        })?;
        level.extend(unpaired);
    }
    Ok(level.pop().unwrap_or_else(|| 1.into()))
}
