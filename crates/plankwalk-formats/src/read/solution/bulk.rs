//! The fast path for solutions as we write them: an array's entries, one to a line.
//!
//! A JSON string cannot hold a line break, so a line that spells an entry and a comma is an entry
//! wherever it stands, and threads can parse separate stretches of the file. The other lines form
//! the *outline*, a small document for the JSON parser. Entries that were taken out right after
//! an array's `[` are put back at its front. If any are left over, the file was not as we write
//! it, and the JSON parser reads all of it instead.
//!
//! The tests hold it equal to the JSON parser alone, on whole and on damaged files.

use super::entries::Entry;
use crate::read::packed::find;
use crate::read::{Error, Source};
use fearless_simd::{dispatch, prelude::*, u8x64};
use plankwalk::internal::with_capacity;
use plankwalk::{Control, Piece};
use std::ops::Range;

const BYTES_A_JOB: u64 = 2 << 20;
/// Longer than any entry's line, with room for a load of 8 bytes at its end.
const WINDOW: usize = 128;
/// A line or an outline this long means another spelling, so the scan stops.
const MAX_LINE_BYTES: usize = 4096;
const MAX_OUTLINE_BYTES: usize = 8 << 20;

/// The entries of one type that were taken out of the text.
pub(super) struct List<T> {
    entries: Vec<T>,
    /// For each place in the outline at which there were some, which they are.
    batches: Vec<(usize, Range<usize>)>,
    batches_taken: usize,
}

impl<T> Default for List<T> {
    fn default() -> Self {
        Self {
            entries: Vec::new(),
            batches: Vec::new(),
            batches_taken: 0,
        }
    }
}

impl<T: Entry> List<T> {
    /// Says that the entries from `first` on stood at `place`.
    fn close_batch(&mut self, place: usize, first: usize) {
        match self.batches.last_mut() {
            _ if first == self.entries.len() => {}
            Some((last, range)) if *last == place => range.end = self.entries.len(),
            _ => self.batches.push((place, first..self.entries.len())),
        }
    }

    /// Moves in the entries of a stretch whose outline goes at `start`, in a file of `bytes`.
    fn append(&mut self, stretch: &mut Self, start: usize, bytes: u64) -> Result<(), Error> {
        for (place, range) in stretch.batches.drain(..) {
            if self.entries.capacity() == 0 {
                // Room that is never written costs nothing, while growing would copy.
                self.entries = with_capacity(bytes as usize / T::SHORTEST_LINE)?;
            }
            let first = self.entries.len();
            self.entries.extend_from_slice(&stretch.entries[range]);
            self.close_batch(start + place, first);
        }
        stretch.entries.clear();
        Ok(())
    }

    /// The entries at the front of the outline's array that starts at `start`.
    pub fn take(&mut self, start: usize) -> Vec<T> {
        let place = start + "[\n".len();
        let Ok(index) = self
            .batches
            .binary_search_by_key(&place, |&(place, _)| place)
        else {
            return Vec::new();
        };
        self.batches_taken += 1;
        match &self.batches[..] {
            [_] => std::mem::take(&mut self.entries),
            batches => self.entries[batches[index].1.clone()].to_vec(),
        }
    }

    fn is_used_up(&self) -> bool {
        self.batches_taken == self.batches.len()
    }
}

/// The entries that were taken out of the text, by type.
#[derive(Default)]
pub(super) struct Bulk {
    pub pieces: List<Piece>,
    pub pairs: List<[u32; 2]>,
    pub quads: List<[u32; 4]>,
}

impl Bulk {
    pub fn is_used_up(&self) -> bool {
        self.pieces.is_used_up() && self.pairs.is_used_up() && self.quads.is_used_up()
    }
}

/// The outline and the entries, or `None` if the file is plainly not as we write it.
pub(super) fn scan(source: &Source, control: &Control) -> Result<Option<(String, Bulk)>, Error> {
    let bytes = source.len();
    let control = &control.threaded_if(bytes > BYTES_A_JOB);
    let jobs = 2 * control.threads();
    let mut whole = Stretch::default();
    // Each round scans into one set of buffers while the last round's are emptied into the whole.
    let [mut full, mut empty] =
        [(); 2].map(|()| (0..jobs).map(|_| Stretch::default()).collect::<Vec<_>>());
    for round in (0..bytes)
        .step_by(jobs * BYTES_A_JOB as usize)
        .chain([bytes])
    {
        control.report("reading the solution", round as f64 / bytes.max(1) as f64)?;
        let starts = (round..bytes).step_by(BYTES_A_JOB as usize);
        let scans = starts
            .zip(&mut empty)
            .map(|(start, stretch)| Job::Scan(start, stretch));
        let outcomes = control.map(
            std::iter::once(Job::Gather(&mut whole, &mut full)).chain(scans),
            |job| match job {
                Job::Scan(start, stretch) => stretch.scan(source, start, control),
                Job::Gather(whole, full) => {
                    full.iter_mut()
                        .try_for_each(|next| whole.append(next, bytes))?;
                    Ok(whole.outline.len() < MAX_OUTLINE_BYTES)
                }
            },
        );
        if outcomes
            .into_iter()
            .collect::<Result<Vec<_>, _>>()?
            .contains(&false)
        {
            return Ok(None);
        }
        std::mem::swap(&mut full, &mut empty);
    }
    Ok(String::from_utf8(whole.outline)
        .ok()
        .map(|outline| (outline, whole.bulk)))
}

enum Job<'s> {
    Scan(u64, &'s mut Stretch),
    Gather(&'s mut Stretch, &'s mut [Stretch]),
}

/// What the lines that start in one stretch of the file hold.
/// Two never share a cache line, since threads fill them side by side.
#[derive(Default)]
#[repr(align(128))]
struct Stretch {
    outline: Vec<u8>,
    bulk: Bulk,
    /// Room for the stretch's text, kept from round to round.
    buffer: Vec<u8>,
}

impl Stretch {
    /// Moves in all that the next stretch holds.
    fn append(&mut self, next: &mut Self, bytes: u64) -> Result<(), Error> {
        let start = self.outline.len();
        self.outline.append(&mut next.outline);
        self.bulk
            .pieces
            .append(&mut next.bulk.pieces, start, bytes)?;
        self.bulk.pairs.append(&mut next.bulk.pairs, start, bytes)?;
        self.bulk.quads.append(&mut next.bulk.quads, start, bytes)
    }

    /// Fills this empty stretch, unless a line is too long to be ours.
    fn scan(&mut self, source: &Source, start: u64, control: &Control) -> Result<bool, Error> {
        // The byte before the stretch tells whether a line starts with it.
        let origin = start.saturating_sub(1);
        let len = ((start + BYTES_A_JOB).min(source.len()) - origin) as usize;
        let mut buffer = std::mem::take(&mut self.buffer);
        let text = source.window(origin, len + MAX_LINE_BYTES + WINDOW, &mut buffer)?;
        let next_line =
            |from: usize| Some(from + memchr::memchr(b'\n', &text[from..][..MAX_LINE_BYTES])? + 1);
        let first = if start == 0 { Some(0) } else { next_line(0) };
        let Some((place, end)) = first.zip(next_line(len - 1)) else {
            return Ok(false);
        };
        let mut lines = Lines {
            text: &text,
            place,
            end,
        };
        dispatch!(control.simd(), simd => self.take_lines(simd, &mut lines));
        drop(text);
        self.buffer = buffer;
        Ok(true)
    }

    #[inline(always)]
    fn take_lines<S: Simd>(&mut self, simd: S, lines: &mut Lines) {
        while lines.place < lines.end {
            let (line_start, place) = (lines.place, self.outline.len());
            lines.take_entries(
                simd,
                &mut self.bulk.pieces,
                place,
                #[inline(always)]
                |cursor| cursor.piece(),
            );
            lines.take_entries(
                simd,
                &mut self.bulk.pairs,
                place,
                #[inline(always)]
                |cursor| cursor.array(),
            );
            lines.take_entries(
                simd,
                &mut self.bulk.quads,
                place,
                #[inline(always)]
                |cursor| cursor.array(),
            );
            if lines.place == line_start {
                let rest = &lines.text[line_start..lines.end];
                let len = memchr::memchr(b'\n', rest).map_or(rest.len(), |line_end| line_end + 1);
                self.outline.extend_from_slice(&rest[..len]);
                lines.place += len;
            }
        }
    }
}

/// Whole lines in `text[place..end]`, followed by at least a window of other bytes.
struct Lines<'t> {
    text: &'t [u8],
    place: usize,
    end: usize,
}

impl<'t> Lines<'t> {
    /// Moves the next lines into `list` for as long as `parse` takes them.
    #[inline(always)]
    fn take_entries<S: Simd, T: Entry>(
        &mut self,
        simd: S,
        list: &mut List<T>,
        place_in_outline: usize,
        parse: impl Fn(&mut Cursor<'t>) -> Option<T>,
    ) {
        let first = list.entries.len();
        while let Some(window) = self.text[self.place..]
            .first_chunk::<WINDOW>()
            .filter(|_| self.place < self.end)
        {
            // Finding the line's end apart from its numbers lets the CPU parse several at once.
            let line_ends = find(simd, u8x64::from_slice(simd, &window[..64]), b'\n');
            let Some(entry) = parse(&mut Cursor { window, place: 0 }).filter(|_| line_ends != 0)
            else {
                break;
            };
            list.entries.push(entry);
            self.place += line_ends.trailing_zeros() as usize + 1;
        }
        list.close_batch(place_in_outline, first);
    }
}

/// Parses one line.
struct Cursor<'t> {
    window: &'t [u8; WINDOW],
    place: usize,
}

impl Cursor<'_> {
    #[inline(always)]
    fn piece(&mut self) -> Option<Piece> {
        let piece = Piece {
            row: self.number_after(b"{\"row\":")?,
            col: self.number_after(b",\"col\":")?,
            height: self.side_after(b",\"height\":", b',')?,
            width: self.side_after(b",\"width\":", b'}')?,
        };
        self.skip(b"},\n").map(|()| piece)
    }

    #[inline(always)]
    fn array<const N: usize>(&mut self) -> Option<[u32; N]> {
        let mut numbers = [self.number_after(b"[")?; N];
        for number in &mut numbers[1..] {
            *number = self.number_after(b",")?;
        }
        self.skip(b"],\n").map(|()| numbers)
    }

    #[inline(always)]
    fn skip<const N: usize>(&mut self, expected: &[u8; N]) -> Option<()> {
        // One masked load is quicker than the several that an odd length takes.
        for part in expected.chunks(8) {
            let found = u64::from_le_bytes(*self.window.get(self.place..)?.first_chunk()?);
            let mut wanted = [0; 8];
            wanted[..part.len()].copy_from_slice(part);
            if found & (u64::MAX >> (64 - 8 * part.len())) != u64::from_le_bytes(wanted) {
                return None;
            }
            self.place += part.len();
        }
        Some(())
    }

    /// A piece's side, which the byte `end` follows. In a file of many pieces most have one digit.
    #[inline(always)]
    fn side_after<const N: usize>(&mut self, prefix: &[u8; N], end: u8) -> Option<u32> {
        match *self.window.get(self.place + N..)?.first_chunk()? {
            [digit @ b'0'..=b'9', next] if next == end => {
                self.skip(prefix)?;
                self.place += 1;
                Some(u32::from(digit - b'0'))
            }
            _ => self.number_after(prefix),
        }
    }

    /// A number of up to 8 digits, converted all at once, with no branch on its length.
    #[inline(always)]
    fn number_after<const N: usize>(&mut self, prefix: &[u8; N]) -> Option<u32> {
        const EACH_BYTE: u64 = u64::MAX / 0xff;
        self.skip(prefix)?;
        let bytes = u64::from_le_bytes(*self.window.get(self.place..)?.first_chunk()?);
        let digits = bytes ^ (EACH_BYTE * u64::from(b'0'));
        // Adding 6 carries a byte of 10 to 15 into its high half.
        let others = (digits | digits.wrapping_add(EACH_BYTE * 6)) & (EACH_BYTE * 0xf0);
        let len = others.trailing_zeros() as usize / 8;
        let has_leading_zero = (digits & 0xff == 0) & (len > 1);
        if (len == 0) | has_leading_zero {
            return None;
        }
        self.place += len;
        let digits = digits << (64 - 8 * len);
        let twos = (digits.wrapping_mul(1 + (10 << 8)) >> 8) & 0x00ff_00ff_00ff_00ff;
        let fours = (twos.wrapping_mul(1 + (100 << 16)) >> 16) & 0x0000_ffff_0000_ffff;
        Some((fours.wrapping_mul(1 + (10_000 << 32)) >> 32) as u32)
    }
}
