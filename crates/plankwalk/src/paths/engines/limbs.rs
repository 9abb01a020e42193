//! Rows of exact counts packed into one buffer, so that a cell costs no allocation.
//!
//! A number is a slice of words, lowest first, whose last word is not zero.

use super::rolling::{Filler, Sources};
use dashu_int::Word;

const UNROLL: usize = 4;

#[derive(Default)]
pub(crate) struct PackedRow {
    /// The numbers end to end, and then unused words.
    words: Vec<Word>,
    /// Where each number starts, and then where the last one ends.
    starts: Vec<usize>,
    /// The words in the longest number.
    longest: usize,
}

impl PackedRow {
    /// Overwrites the row with these `numbers`.
    pub fn assign<'a>(&mut self, numbers: impl Iterator<Item = &'a [Word]>) {
        self.words.clear();
        self.starts.clear();
        self.starts.push(0);
        self.longest = 0;
        for number in numbers {
            self.words.extend(number);
            self.starts.push(self.words.len());
            self.longest = self.longest.max(number.len());
        }
    }

    #[inline]
    pub fn get(&self, col: usize) -> &[Word] {
        &self.words[self.starts[col]..self.starts[col + 1]]
    }
}

/// Fills [`PackedRow`]s.
pub(crate) struct Packed;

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
                let mut sum = Sum::new(sum);
                for &(above, shift) in descents.iter().filter(|(_, shift)| *shift <= col) {
                    sum.add(above.get(col - shift));
                }
                for source in strides.iter().filter_map(|&stride| col.checked_sub(stride)) {
                    sum.add(&left[starts[source]..starts[source + 1]]);
                }
                sum.finish()
            };
            starts.push(start + len);
            row.longest = row.longest.max(len);
        }
    }
}

/// A sum being written. The first term waits for the second, which saves copying it.
struct Sum<'a> {
    out: &'a mut [Word],
    len: usize,
    waiting: &'a [Word],
}

impl<'a> Sum<'a> {
    fn new(out: &'a mut [Word]) -> Self {
        Self {
            out,
            len: 0,
            waiting: &[],
        }
    }

    #[inline(always)]
    fn add(&mut self, term: &'a [Word]) {
        if self.len > 0 {
            self.len = add_in_place(self.out, self.len, term);
        } else if self.waiting.is_empty() {
            self.waiting = term;
        } else if !term.is_empty() {
            self.len = write_sum(self.out, self.waiting, term);
        }
    }

    /// The length of the sum, which is now at the front of `out`.
    #[inline(always)]
    fn finish(self) -> usize {
        if self.len > 0 {
            return self.len;
        }
        self.out[..self.waiting.len()].copy_from_slice(self.waiting);
        self.waiting.len()
    }
}

/// Writes `a + b` to the front of `out`, and returns its length.
#[inline(always)]
fn write_sum(out: &mut [Word], a: &[Word], b: &[Word]) -> usize {
    let (long, short) = if a.len() < b.len() { (b, a) } else { (a, b) };
    let (low, high) = out[..long.len()].split_at_mut(short.len());
    let mut carry = false;
    // Unrolled, the carry stays in the processor's flag from word to word.
    let (out_runs, out_rest) = low.as_chunks_mut::<UNROLL>();
    let (a_runs, a_rest) = long[..short.len()].as_chunks::<UNROLL>();
    let (b_runs, b_rest) = short.as_chunks::<UNROLL>();
    for ((out, a), b) in out_runs.iter_mut().zip(a_runs).zip(b_runs) {
        for word in 0..UNROLL {
            (out[word], carry) = a[word].carrying_add(b[word], carry);
        }
    }
    for ((out, a), b) in out_rest.iter_mut().zip(a_rest).zip(b_rest) {
        (*out, carry) = a.carrying_add(*b, carry);
    }
    for (out, word) in high.iter_mut().zip(&long[short.len()..]) {
        (*out, carry) = word.overflowing_add(Word::from(carry));
    }
    out[long.len()] = Word::from(carry);
    long.len() + usize::from(carry)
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

pub(crate) fn add(sum: &mut Vec<Word>, term: &[Word]) {
    let len = sum.len();
    sum.resize(len.max(term.len()) + 1, 0);
    let len = add_in_place(sum, len, term);
    sum.truncate(len);
}

/// Subtracts `term` and returns true, unless `number` is less than it.
#[inline]
pub(crate) fn try_subtract(number: &mut Vec<Word>, term: &[Word]) -> bool {
    let by_length = number.len().cmp(&term.len());
    if (by_length.then_with(|| number.iter().rev().cmp(term.iter().rev()))).is_lt() {
        return false;
    }
    let (low, high) = number.split_at_mut(term.len());
    let mut borrow = false;
    let (runs, rest) = low.as_chunks_mut::<UNROLL>();
    let (term_runs, term_rest) = term.as_chunks::<UNROLL>();
    for (run, parts) in runs.iter_mut().zip(term_runs) {
        for word in 0..UNROLL {
            (run[word], borrow) = run[word].borrowing_sub(parts[word], borrow);
        }
    }
    for (word, &part) in rest.iter_mut().zip(term_rest) {
        (*word, borrow) = word.borrowing_sub(part, borrow);
    }
    for word in high {
        (*word, borrow) = word.overflowing_sub(Word::from(borrow));
    }
    while number.pop_if(|word| *word == 0).is_some() {}
    true
}
