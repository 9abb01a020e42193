//! The fast path for clean text grids: from the file straight to packed bits.
//!
//! In a clean grid every line is as long as the first, so the place of each cell in the file is
//! known before anything is read. Threads read separate stretches into small buffers that stay in
//! cache, and turn 64 bytes into one word with two vector comparisons, since a file nearly always
//! keeps to one marked and one clear symbol. Every byte is checked. At any surprise this path
//! declines, and the general reader takes the file or words the error.
//!
//! The tests hold it equal to the general reader at each SIMD level.

use super::header::Size;
use super::legend::{CLEAR_BYTES, MARKED_BYTES, OPTIONAL_BYTE};
use super::{Error, Format, Options, Source, detect, raster};
use fearless_simd::{dispatch, prelude::*, u8x64};
use plankwalk::internal::zeroed;
use plankwalk::{Control, Grid};

/// The words filled from one read: 128 kB of text, which stays in the second-level cache.
const WORDS_A_READ: usize = if cfg!(test) { 5 } else { 2048 };
/// The most words in one thread's job: a huge page of them.
const WORDS_A_JOB: usize = 1 << 18;
const THREADED_BYTES: u64 = 2 << 20;

/// The grid, or `None` if the input is not a clean text grid with the default symbols.
pub(super) fn read(
    source: &Source,
    options: &Options,
    control: &Control,
) -> Result<Option<Grid>, Error> {
    let has_defaults = options.threshold.is_none()
        && [&options.mark, &options.optional, &options.background]
            .iter()
            .all(|list| list.is_empty());
    let format = match options.format {
        Some(format) => Some(format),
        None => detect::format(source)?,
    };
    if !has_defaults || format.is_some_and(|format| format != Format::Text) {
        return Ok(None);
    }
    let Some(shape) = Shape::find(source, options.header)? else {
        return Ok(None);
    };
    let allowed = raster::check_size(shape.rows as u64, shape.cols as u64, options.max_cells);
    let scan = Scan {
        source,
        shape,
        invert: options.invert,
    };
    match allowed {
        Ok(()) => scan.all(&control.threaded_if(source.len() >= THREADED_BYTES)),
        // A clean start is enough to refuse a huge file without reading it all.
        Err(error) => match scan.job(0, &mut [0], &mut [0], control)? {
            Outcome::Surprise => Ok(None),
            _ => Err(error),
        },
    }
}

/// Where the cells lie in the file.
#[derive(Clone, Copy)]
struct Shape {
    start: u64,
    rows: usize,
    cols: usize,
    line_end: &'static [u8],
}

impl Shape {
    /// The one shape that the first lines and the file's length allow.
    fn find(source: &Source, header: Option<bool>) -> Result<Option<Self>, Error> {
        const BOM: &[u8] = "\u{feff}".as_bytes();
        let head = source.head()?;
        let start = if head.starts_with(BOM) { BOM.len() } else { 0 };
        let end = end_of_cells(source)?;
        let as_rows = Self::of_rows(source, start as u64, end)?;
        let first_line = head[start..]
            .split_inclusive(|&byte| byte == b'\n')
            .next()
            .unwrap_or_default();
        let size = str::from_utf8(first_line)
            .ok()
            .filter(|text| !text.contains([',', ';']));
        let as_sized = match size.and_then(Size::parse) {
            Some(size) if first_line.ends_with(b"\n") => {
                let below = Self::of_rows(source, (start + first_line.len()) as u64, end)?;
                below.filter(|shape| {
                    (shape.rows as u64, shape.cols as u64) == (size.rows, size.cols)
                })
            }
            _ => None,
        };
        let could_be_row = first_line
            .trim_ascii()
            .iter()
            .all(|byte| b"01".contains(byte));
        Ok(match (header, as_sized) {
            (Some(false), _) | (None, None) => as_rows,
            (None, Some(shape)) if could_be_row && first_line.trim_ascii().len() == shape.cols => {
                None
            }
            _ => as_sized,
        })
    }

    /// The shape of the bytes from `start` to `end`, if lines like the first fill them.
    fn of_rows(source: &Source, start: u64, end: u64) -> Result<Option<Self>, Error> {
        let mut buffer = [0; 1 << 14];
        let mut row_end = start;
        while row_end < end {
            let bytes = source.read_at(row_end, &mut buffer)?;
            let found = memchr::memchr2(b'\r', b'\n', bytes);
            row_end += found.unwrap_or(bytes.len()) as u64;
            if found.is_some() {
                break;
            }
        }
        let line_end: &[u8] = match source.read_at(row_end, &mut [0])? {
            b"\r" => b"\r\n",
            _ => b"\n",
        };
        let cols = row_end.min(end).saturating_sub(start);
        let line = cols + line_end.len() as u64;
        let bytes = end.saturating_sub(start) + line_end.len() as u64;
        if cols == 0 || !bytes.is_multiple_of(line) {
            return Ok(None);
        }
        let sides = usize::try_from(bytes / line)
            .ok()
            .zip(usize::try_from(cols).ok());
        Ok(sides.map(|(rows, cols)| Self {
            start,
            rows,
            cols,
            line_end,
        }))
    }

    fn words_per_row(&self) -> usize {
        self.cols.div_ceil(64)
    }

    /// Where the first cell of a packed word is in the file.
    fn offset(&self, word: usize) -> u64 {
        let (row, index) = (word / self.words_per_row(), word % self.words_per_row());
        self.start + row as u64 * (self.cols + self.line_end.len()) as u64 + 64 * index as u64
    }
}

/// The length of the input without the white space that ends it.
fn end_of_cells(source: &Source) -> Result<u64, Error> {
    let mut buffer = [0; 256];
    let start = source.len().saturating_sub(buffer.len() as u64);
    Ok(start + source.read_at(start, &mut buffer)?.trim_ascii_end().len() as u64)
}

/// What a stretch of the file held, from best to worst.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Outcome {
    Plain,
    HasOptional,
    Surprise,
}

struct Scan<'s> {
    source: &'s Source,
    shape: Shape,
    invert: bool,
}

impl Scan<'_> {
    fn all(&self, control: &Control) -> Result<Option<Grid>, Error> {
        let Shape { rows, cols, .. } = self.shape;
        let words = Grid::word_count(rows, cols)?;
        // The optional plane costs nothing until a `?` is written to it.
        let (mut marked, mut optional) = (zeroed(words)?, zeroed(words)?);
        let jobs = words
            .div_ceil(WORDS_A_JOB)
            .next_multiple_of(control.threads());
        let job_words = words.div_ceil(jobs);
        let planes = marked
            .chunks_mut(job_words)
            .zip(optional.chunks_mut(job_words));
        let outcomes = control.map(planes.enumerate(), |(job, (marked, optional))| {
            control.report("reading", job as f64 / jobs as f64)?;
            self.job(job * job_words, marked, optional, control)
        });
        let outcomes = outcomes.into_iter().collect::<Result<Vec<_>, _>>()?;
        match outcomes.into_iter().max() {
            Some(Outcome::Plain) => optional = Vec::new(),
            Some(Outcome::HasOptional) => {}
            _ => return Ok(None),
        }
        Ok(Some(Grid::from_words(rows, cols, marked, optional)?))
    }

    /// Fills the words from `first_word` on.
    fn job(
        &self,
        first_word: usize,
        marked: &mut [u64],
        optional: &mut [u64],
        control: &Control,
    ) -> Result<Outcome, Error> {
        // A word takes at most 64 cells and a line end, and the last load may run 64 bytes over.
        let mut buffer = vec![0; marked.len().min(WORDS_A_READ) * 66 + 64];
        let mut symbols = Symbols::default();
        let reads = marked
            .chunks_mut(WORDS_A_READ)
            .zip(optional.chunks_mut(WORDS_A_READ));
        for (word, (marked, optional)) in (first_word..).step_by(WORDS_A_READ).zip(reads) {
            let start = self.shape.offset(word);
            let len = (self.shape.offset(word + marked.len()) - start) as usize;
            self.source.read_at(start, &mut buffer[..len])?;
            if word + marked.len() == self.shape.rows * self.shape.words_per_row() {
                // What follows the last row is known to be white space, or nothing.
                buffer[len - self.shape.line_end.len()..len].copy_from_slice(self.shape.line_end);
            }
            dispatch!(control.simd(), simd => self.pack(simd, &buffer, word, marked, optional, &mut symbols));
            if symbols.outcome == Outcome::Surprise {
                break;
            }
        }
        Ok(symbols.outcome)
    }

    /// Packs `text`, which starts at the first cell of `first_word`.
    #[inline(always)]
    fn pack<S: Simd>(
        &self,
        simd: S,
        text: &[u8],
        first_word: usize,
        marked: &mut [u64],
        optional: &mut [u64],
        symbols: &mut Symbols,
    ) {
        let Shape { cols, line_end, .. } = self.shape;
        let mut cells_left = cols - first_word % self.shape.words_per_row() * 64;
        let mut place = 0;
        let mut usual = (
            u8x64::splat(simd, symbols.marked),
            u8x64::splat(simd, symbols.clear),
        );
        for (marked, optional) in marked.iter_mut().zip(optional) {
            let count = cells_left.min(64);
            let cells = u64::MAX >> (64 - count);
            let bytes = u8x64::from_slice(simd, &text[place..place + 64]);
            let mut is_marked = bytes.simd_eq(usual.0).to_bitmask();
            let mut is_clear = bytes.simd_eq(usual.1).to_bitmask();
            if (is_marked | is_clear) & cells != cells {
                (is_marked, is_clear) = symbols.classify(simd, bytes, cells, optional);
                usual = (
                    u8x64::splat(simd, symbols.marked),
                    u8x64::splat(simd, symbols.clear),
                );
            }
            *marked = cells & if self.invert { is_clear } else { is_marked };
            place += count;
            cells_left -= count;
            if cells_left == 0 {
                let last = line_end.len() - 1;
                if text[place] != line_end[0] || text[place + last] != b'\n' {
                    symbols.outcome = Outcome::Surprise;
                }
                place += line_end.len();
                cells_left = cols;
            }
        }
    }
}

/// The marked and the clear symbol seen last, and the worst seen so far.
struct Symbols {
    marked: u8,
    clear: u8,
    outcome: Outcome,
}

impl Default for Symbols {
    fn default() -> Self {
        Self {
            marked: MARKED_BYTES[0],
            clear: CLEAR_BYTES[0],
            outcome: Outcome::Plain,
        }
    }
}

impl Symbols {
    /// Compares the `cells` of `bytes` with every symbol, and returns the marked and the clear.
    #[inline(always)]
    fn classify<S: Simd>(
        &mut self,
        simd: S,
        bytes: u8x64<S>,
        cells: u64,
        optional: &mut u64,
    ) -> (u64, u64) {
        let is_marked = find_any(simd, bytes, cells, &MARKED_BYTES, &mut self.marked);
        let is_clear = find_any(simd, bytes, cells, &CLEAR_BYTES, &mut self.clear);
        let is_optional = find_any(simd, bytes, cells, &[OPTIONAL_BYTE], &mut 0);
        if is_optional != 0 {
            *optional = is_optional;
            self.outcome = self.outcome.max(Outcome::HasOptional);
        }
        if is_marked | is_clear | is_optional != cells {
            self.outcome = Outcome::Surprise;
        }
        (is_marked, is_clear)
    }
}

/// The `cells` that hold one of `symbols`. A symbol that occurs is left in `seen`.
#[inline(always)]
fn find_any<S: Simd>(simd: S, bytes: u8x64<S>, cells: u64, symbols: &[u8], seen: &mut u8) -> u64 {
    let mut found = 0;
    for &symbol in symbols {
        let matches = bytes.simd_eq(u8x64::splat(simd, symbol)).to_bitmask() & cells;
        *seen = if matches != 0 { symbol } else { *seen };
        found |= matches;
    }
    found
}

#[cfg(test)]
mod tests {
    use super::*;
    use fastrand::Rng;

    fn random_text(rng: &mut Rng, rows: usize, cols: usize) -> Vec<u8> {
        let alphabets: [&[u8]; 5] = [b"*.", b"#.", b"10", b"*.?", b"*#Xx@1.0_?"];
        let symbols = alphabets[rng.usize(..alphabets.len())];
        let line_end = if rng.bool() { "\n" } else { "\r\n" };
        let mut text = if rng.bool() { "\u{feff}" } else { "" }.to_owned();
        match rng.u8(..3) {
            0 => text += &format!("{rows} {cols}{line_end}"),
            1 if rows == cols && rows > 1 => text += &format!("{rows}{line_end}"),
            _ => {}
        }
        let mut row = |_| {
            (0..cols)
                .map(|_| char::from(symbols[rng.usize(..symbols.len())]))
                .collect()
        };
        text += &(0..rows)
            .map(&mut row)
            .collect::<Vec<String>>()
            .join(line_end);
        text += &line_end.repeat(rng.usize(..3));
        text.into_bytes()
    }

    fn general(source: &Source, options: &Options) -> Option<Grid> {
        let raster = super::super::any_format(source, options, false, &Control::default());
        Some(raster.ok()?.into_grid().ok()?.grid)
    }

    #[test]
    fn takes_clean_grids_and_agrees_with_the_general_reader() {
        let mut rng = Rng::with_seed(1);
        for control in Control::each_simd_level() {
            for cols in [1, 2, 10, 63, 64, 65, 127, 128, 129, 511, 512, 513, 70_000] {
                for rows in [1, 3, cols.clamp(3, 65)]
                    .into_iter()
                    .filter(|rows| rows * cols < 300_000)
                {
                    let source = Source::from_bytes("", random_text(&mut rng, rows, cols));
                    let options = Options {
                        invert: rng.bool(),
                        ..Options::default()
                    };
                    let grid = read(&source, &options, &control)
                        .unwrap()
                        .expect("a clean grid");
                    assert_eq!((grid.rows(), grid.cols()), (rows, cols));
                    assert_eq!(Some(grid), general(&source, &options));
                }
            }
        }
    }

    #[test]
    fn threads_share_a_large_grid() {
        let source = Source::from_bytes("", random_text(&mut Rng::with_seed(2), 1501, 1499));
        let grid = read(&source, &Options::default(), &Control::default()).unwrap();
        assert!(grid.is_some() && grid == general(&source, &Options::default()));
    }

    #[test]
    fn never_takes_what_the_general_reader_reads_otherwise() {
        let mut rng = Rng::with_seed(3);
        let mut taken = 0;
        for _ in 0..30_000 {
            let (rows, cols) = (rng.usize(1..4), [1, 2, 3, 65][rng.usize(..4)]);
            let mut text = random_text(&mut rng, rows, cols);
            let (place, byte) = (
                rng.usize(..text.len()),
                *rng.choice(b"\n\r \t,;012*a\0").unwrap(),
            );
            match rng.u8(..3) {
                0 => text[place] = byte,
                1 => text.insert(place, byte),
                _ => drop(text.remove(place)),
            }
            let header = [None, Some(true), Some(false)][rng.usize(..3)];
            let options = Options {
                header,
                ..Options::default()
            };
            let source = Source::from_bytes("", text.clone());
            if let Some(grid) = read(&source, &options, &Control::default()).unwrap() {
                taken += 1;
                assert_eq!(
                    Some(grid),
                    general(&source, &options),
                    "{} {header:?}",
                    text.escape_ascii()
                );
            }
        }
        assert!(taken > 1000);
    }
}
