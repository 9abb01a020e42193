//! Packing flags into words, and reading them out again. The first flag is the lowest bit.

/// The first 64 of `flags` as a word.
#[inline(always)]
pub fn pack(flags: impl Iterator<Item = bool>) -> u64 {
    let mut bytes = [0; 64];
    let slots = bytes.iter_mut().zip(flags);
    slots.for_each(|(byte, flag)| *byte = u8::from(flag));
    // The product gathers the low bit of each byte into the top byte.
    let gather =
        |eight: &[u8; 8]| u64::from_le_bytes(*eight).wrapping_mul(0x0102_0408_1020_4080) >> 56;
    let eights = bytes.as_chunks().0.iter().rev();
    eights.fold(0, |word, eight| word << 8 | gather(eight))
}

/// The positions of the set bits, from the lowest.
#[inline(always)]
pub(crate) fn ones(mut word: u64) -> impl Iterator<Item = usize> + Clone {
    std::iter::from_fn(move || {
        let lowest = (word != 0).then(|| word.trailing_zeros() as usize);
        word &= word.wrapping_sub(1);
        lowest
    })
}

#[inline(always)]
pub(crate) fn count_ones(words: &[u64]) -> usize {
    let mut count = 0;
    for word in words {
        count += word.count_ones() as usize;
    }
    count
}

#[test]
fn packed_flags_come_out_where_they_went_in() {
    let mut rng = fastrand::Rng::with_seed(1);
    for len in 0..70 {
        let flags: Vec<bool> = (0..len).map(|_| rng.bool()).collect();
        let set = (0..len.min(64)).filter(|&index| flags[index]);
        assert!(ones(pack(flags.iter().copied())).eq(set), "{flags:?}");
    }
}
