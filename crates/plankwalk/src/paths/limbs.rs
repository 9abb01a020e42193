//! Rows of exact counts packed into one buffer, so that a cell costs no allocation.
//!
//! A number is a slice of words, lowest first, whose last word is not zero.

use super::rolling::{Filler, Sources};
use dashu_int::Word;

#[derive(Default)]
pub(super) struct PackedRow {
    /// The numbers end to end, and then unused words.
    words: Vec<Word>,
    /// Where each number starts, and then where the last one ends.
    starts: Vec<usize>,
    /// The words in the longest number.
    longest: usize,
}

impl PackedRow {
    #[inline]
    pub fn get(&self, col: usize) -> &[Word] {
        &self.words[self.starts[col]..self.starts[col + 1]]
    }
}

/// Fills [`PackedRow`]s.
pub(super) struct Packed;

impl Filler for Packed {
    type Row = PackedRow;

    fn fill(&self, row: &mut PackedRow, sources: &Sources<'_, PackedRow>) {
        let descents: Vec<_> = sources.descents().collect();
        let strides: Vec<_> = sources.strides().collect();
        let longest_above = descents.iter().fold(0, |len, (r, _)| len.max(r.longest));
        let (words, starts) = (&mut row.words, &mut row.starts);
        starts.clear();
        starts.push(0);
        row.longest = 0;
        for col in 0..sources.width {
            let start = starts[col];
            // A sum is at most one word longer than its longest term.
            let end = start + longest_above.max(row.longest) + 1;
            if words.len() < end {
                words.resize(end + end / 16, 0);
            }
            let (left, sum) = words.split_at_mut(start);
            let len = if sources.is_blocked(col) {
                0
            } else if col == 0 && sources.above.is_empty() {
                sum[0] = 1;
                1
            } else {
                let from_above = (descents.iter())
                    .filter_map(|&(above, shift)| Some(above.get(col.checked_sub(shift)?)));
                let from_left = (strides.iter())
                    .filter_map(|&stride| col.checked_sub(stride))
                    .map(|source| &left[starts[source]..starts[source + 1]]);
                write_sum(sum, from_above.chain(from_left))
            };
            starts.push(start + len);
            row.longest = row.longest.max(len);
        }
    }
}

/// Writes the sum of `terms` to the front of `out`, and returns its length.
#[inline(always)]
fn write_sum<'a>(out: &mut [Word], mut terms: impl Iterator<Item = &'a [Word]>) -> usize {
    let (a, b) = (terms.next().unwrap_or(&[]), terms.next().unwrap_or(&[]));
    let (long, short) = if a.len() < b.len() { (b, a) } else { (a, b) };
    let mut carry = add_words(&mut out[..short.len()], &long[..short.len()], short);
    for (out, &word) in out[short.len()..].iter_mut().zip(&long[short.len()..]) {
        (*out, carry) = word.overflowing_add(Word::from(carry));
    }
    out[long.len()] = Word::from(carry);
    let len = long.len() + usize::from(carry);
    terms.fold(len, |len, term| add_in_place(out, len, term))
}

/// `out = a + b` for slices of one length; returns the carry.
#[inline(always)]
fn add_words(out: &mut [Word], a: &[Word], b: &[Word]) -> bool {
    let mut carry = false;
    // Unrolled, the carry stays in the processor's flag from word to word.
    let ((out, out_rest), (a, a_rest), (b, b_rest)) = (
        out.as_chunks_mut::<4>(),
        a.as_chunks::<4>(),
        b.as_chunks::<4>(),
    );
    for ((out, a), b) in out.iter_mut().zip(a).zip(b) {
        for word in 0..4 {
            (out[word], carry) = a[word].carrying_add(b[word], carry);
        }
    }
    for ((out, a), b) in out_rest.iter_mut().zip(a_rest).zip(b_rest) {
        (*out, carry) = a.carrying_add(*b, carry);
    }
    carry
}

/// Adds `term` to the number in the first `len` words of `sum`, and returns the new length.
fn add_in_place(sum: &mut [Word], len: usize, term: &[Word]) -> usize {
    let longer = len.max(term.len());
    sum[len..longer].fill(0);
    let (low, high) = sum[..longer].split_at_mut(term.len());
    let mut carry = false;
    for (sum, &word) in low.iter_mut().zip(term) {
        (*sum, carry) = sum.carrying_add(word, carry);
    }
    for sum in high {
        (*sum, carry) = sum.overflowing_add(Word::from(carry));
    }
    if carry {
        sum[longer] = 1;
    }
    longer + usize::from(carry)
}

pub(super) fn add(sum: &mut Vec<Word>, term: &[Word]) {
    let len = sum.len();
    sum.resize(len.max(term.len()) + 1, 0);
    let len = add_in_place(sum, len, term);
    sum.truncate(len);
}

/// Subtracts `term` and returns true, unless `number` is less than it.
#[inline]
pub(super) fn try_subtract(number: &mut Vec<Word>, term: &[Word]) -> bool {
    let by_length = number.len().cmp(&term.len());
    if (by_length.then_with(|| number.iter().rev().cmp(term.iter().rev()))).is_lt() {
        return false;
    }
    let (low, high) = number.split_at_mut(term.len());
    let mut borrow = false;
    for (word, &part) in low.iter_mut().zip(term) {
        (*word, borrow) = word.borrowing_sub(part, borrow);
    }
    for word in high {
        (*word, borrow) = word.overflowing_sub(Word::from(borrow));
    }
    while number.pop_if(|word| *word == 0).is_some() {}
    true
}
