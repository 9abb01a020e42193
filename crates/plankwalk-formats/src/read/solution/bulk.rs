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
use crate::read::{Error, Source};
use plankwalk::internal::with_capacity;
use plankwalk::{Control, Piece};
use std::cell::Cell;
use std::ops::Range;

const BYTES_A_READ: usize = if cfg!(test) { 300 } else { 1 << 17 };
const BYTES_A_JOB: u64 = if cfg!(test) { 700 } else { 32 << 20 };
const THREADED_BYTES: u64 = 1 << 20;
/// Longer than any entry's line, with room for a load of 8 bytes at its end.
const WINDOW: usize = 128;
/// An outline this long means another spelling, so the scan stops.
const MAX_OUTLINE_BYTES: usize = 4 << 20;

/// The entries of one stretch of the file, by type.
#[derive(Default)]
pub(super) struct Lists {
    pub pieces: Vec<Piece>,
    pub pairs: Vec<[u32; 2]>,
    pub quads: Vec<[u32; 4]>,
}

/// Consecutive entries of one type.
struct Batch {
    /// Where in the outline they were taken out.
    place: usize,
    job: usize,
    arity: usize,
    range: Range<usize>,
}

/// The entries taken out of a file.
#[derive(Default)]
pub(super) struct Bulk {
    lists: Vec<Lists>,
    /// In the order of the file.
    batches: Vec<Batch>,
    batches_taken: Cell<usize>,
}

impl Bulk {
    /// The entries at the front of the array that starts at `start`, with room for `more`.
    pub fn take<T: Entry>(&self, start: usize, more: usize) -> Result<Vec<T>, Error> {
        let place = start + "[\n".len();
        let first = self.batches.partition_point(|batch| batch.place < place);
        let batches = self.batches[first..].iter();
        let batches = batches.take_while(|batch| batch.place == place && batch.arity == T::ARITY);
        let total: usize = batches.clone().map(|batch| batch.range.len()).sum();
        let mut entries = with_capacity(total + more)?;
        for batch in batches {
            entries.extend_from_slice(&T::list(&self.lists[batch.job])[batch.range.clone()]);
            self.batches_taken.update(|taken| taken + 1);
        }
        Ok(entries)
    }

    pub fn is_used_up(&self) -> bool {
        self.batches_taken.get() == self.batches.len()
    }
}

/// The outline and the entries, or `None` if the file is plainly not as we write it.
pub(super) fn scan(source: &Source, control: &Control) -> Result<Option<(String, Bulk)>, Error> {
    let control = control.threaded_if(source.len() >= THREADED_BYTES);
    let jobs = source
        .len()
        .div_ceil(BYTES_A_JOB)
        .next_multiple_of(control.threads() as u64);
    let job_bytes = source.len().div_ceil(jobs.max(1));
    let stretches = control.map(0..jobs, |job| {
        control.report("reading the solution", job as f64 / jobs as f64)?;
        let end = ((job + 1) * job_bytes).min(source.len());
        Stretch::scan(source, (job * job_bytes).min(end)..end)
    });
    let (mut outline, mut bulk) = (Vec::new(), Bulk::default());
    for (job, stretch) in stretches.into_iter().enumerate() {
        let Some(stretch) = stretch? else {
            return Ok(None);
        };
        let moved = |batch: Batch| Batch {
            place: outline.len() + batch.place,
            job,
            ..batch
        };
        bulk.batches.extend(stretch.batches.into_iter().map(moved));
        bulk.lists.push(stretch.lists);
        outline.extend(stretch.outline);
    }
    Ok(String::from_utf8(outline)
        .ok()
        .map(|outline| (outline, bulk)))
}

/// What the lines that start in one stretch of the file hold.
#[derive(Default)]
struct Stretch {
    outline: Vec<u8>,
    batches: Vec<Batch>,
    lists: Lists,
}

impl Stretch {
    fn scan(source: &Source, range: Range<u64>) -> Result<Option<Self>, Error> {
        let mut stretch = Self::default();
        let mut buffer = vec![0; BYTES_A_READ + WINDOW];
        let mut start = range.start;
        if start > 0 {
            // The line that holds the byte before the stretch belongs to an earlier one.
            let bytes = source.read_at(start - 1, &mut buffer[..BYTES_A_READ])?;
            match memchr::memchr(b'\n', bytes) {
                Some(line_end) => start += line_end as u64,
                None => return Ok(None),
            }
        }
        while start < range.end {
            let bytes = source.read_at(start, &mut buffer[..BYTES_A_READ])?;
            let left = (range.end - start) as usize;
            let line_end = match bytes
                .get(left - 1..)
                .and_then(|rest| memchr::memchr(b'\n', rest))
            {
                Some(past_end) => Some(left - 1 + past_end),
                None => memchr::memrchr(b'\n', bytes),
            };
            let Some(line_end) = line_end.filter(|_| stretch.outline.len() < MAX_OUTLINE_BYTES)
            else {
                return Ok(None);
            };
            stretch.take_lines(&buffer, line_end + 1, left)?;
            start += line_end as u64 + 1;
        }
        Ok(Some(stretch))
    }

    /// Sorts the whole lines in `text[..end]`. The stretch has `bytes_left`, these included.
    fn take_lines(&mut self, text: &[u8], end: usize, bytes_left: usize) -> Result<(), Error> {
        let mut lines = Lines {
            text,
            place: 0,
            end,
            bytes_left,
        };
        while lines.place < end {
            let Lists {
                pieces,
                pairs,
                quads,
            } = &mut self.lists;
            let found = [
                (Piece::ARITY, lines.take_entries(pieces, Cursor::piece)?),
                (<[u32; 2]>::ARITY, lines.take_entries(pairs, Cursor::array)?),
                (<[u32; 4]>::ARITY, lines.take_entries(quads, Cursor::array)?),
            ];
            let (place, batches) = (self.outline.len(), self.batches.len());
            let found = found.into_iter().filter(|(_, range)| !range.is_empty());
            self.batches.extend(found.map(|(arity, range)| Batch {
                place,
                job: 0,
                arity,
                range,
            }));
            if self.batches.len() == batches {
                let rest = &text[lines.place..end];
                let len = memchr::memchr(b'\n', rest).map_or(rest.len(), |line_end| line_end + 1);
                self.outline.extend_from_slice(&rest[..len]);
                lines.place += len;
            }
        }
        Ok(())
    }
}

/// Whole lines in `text[place..end]`, followed by at least a window of other bytes.
struct Lines<'t> {
    text: &'t [u8],
    place: usize,
    end: usize,
    bytes_left: usize,
}

impl<'t> Lines<'t> {
    /// Moves the next lines into `list` for as long as `parse` takes them.
    #[inline(always)]
    fn take_entries<T>(
        &mut self,
        list: &mut Vec<T>,
        parse: impl Fn(&mut Cursor<'t>) -> Option<T>,
    ) -> Result<Range<usize>, Error> {
        let first = list.len();
        while let Some(window) = self.text[self.place..]
            .first_chunk()
            .filter(|_| self.place < self.end)
        {
            let mut cursor = Cursor { window, place: 0 };
            let Some(entry) = parse(&mut cursor) else {
                break;
            };
            if list.capacity() == 0 {
                // Large enough for nearly any file, and on huge pages; the unused part is free.
                *list = with_capacity(self.bytes_left / cursor.place + 1)?;
            }
            list.push(entry);
            self.place += cursor.place;
        }
        Ok(first..list.len())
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
            height: self.number_after(b",\"height\":")?,
            width: self.number_after(b",\"width\":")?,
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
        let found = self.window.get(self.place..)?.first_chunk()?;
        self.place += N;
        (found == expected).then_some(())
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
