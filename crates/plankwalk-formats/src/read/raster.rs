//! Gathers a reader's rows into a grid.

use super::legend::{Code, Legend};
use super::{Options, Pixels, crop};
use crate::read::READING;
use plankwalk::internal::{self, with_capacity, zeroed};
use plankwalk::{Control, Grid, ValueGrid};
use plankwalk_words::text::grouped;
use plankwalk_words::{Diagnostic, Outcome, error};

/// A grid being read: a reader calls `start`, and then `push_row` for each row.
pub struct Raster<'a> {
    /// What the values mean.
    pub legend: Legend<'a>,
    /// What the user asked for.
    pub options: &'a Options,
    /// The warnings and notes so far.
    pub remarks: Vec<Diagnostic>,
    /// Whether a picture's colours are to be kept in `pixels`, and no grid made.
    pub(super) wants_pixels: bool,
    /// A plain array with more levels than this is a grey picture.
    pub(super) most_labels: Option<usize>,
    pub(super) pixels: Option<Pixels>,
    control: Control<'a>,
    rows: usize,
    cols: usize,
    rows_read: usize,
    /// The cells, if the legend has layers.
    codes: Vec<Code>,
    /// The packed cells otherwise.
    marked: Vec<u64>,
    optional: Vec<u64>,
}

/// Refuses a grid of no cells, or of more than `limit`.
pub(super) fn check_size(rows: u64, cols: u64, limit: u64) -> Result<(), Diagnostic> {
    let cells = rows.saturating_mul(cols);
    let sizes = || [rows, cols, cells, limit].map(grouped);
    if cells == 0 {
        Err(error!(READING, "no-cells"))
    } else if cells > Grid::MAX_CELLS || rows.max(cols) > Grid::MAX_SIDE as u64 {
        let [rows, cols, ..] = sizes();
        Err(error!(READING, "too-large", rows, cols))
    } else if cells > limit {
        let [rows, cols, cells, limit] = sizes();
        Err(error!(READING, "past-max-cells", rows, cols, cells, limit))
    } else {
        Ok(())
    }
}

impl<'a> Raster<'a> {
    pub(super) fn new(legend: Legend<'a>, options: &'a Options, control: Control<'a>) -> Self {
        Self {
            legend,
            options,
            remarks: Vec::new(),
            wants_pixels: false,
            most_labels: None,
            pixels: None,
            control,
            rows: 0,
            cols: 0,
            rows_read: 0,
            codes: Vec::new(),
            marked: Vec::new(),
            optional: Vec::new(),
        }
    }

    pub(super) fn check_size(&self, rows: u64, cols: u64) -> Result<(), Diagnostic> {
        check_size(rows, cols, self.options.cell_limit())
    }

    /// Fails if the grid is too large.
    pub fn start(&mut self, rows: usize, cols: usize) -> Result<(), Diagnostic> {
        self.check_size(rows as u64, cols as u64)?;
        let words = Grid::word_count(rows, cols)?;
        (self.rows, self.cols) = (rows, cols);
        match self.legend.has_layers() {
            true => self.codes = with_capacity(rows.saturating_mul(cols))?,
            false => self.marked = zeroed(words)?,
        }
        Ok(())
    }

    /// Takes the next row, as the legend's codes.
    pub fn push_row(&mut self, codes: &[Code]) -> Result<(), Diagnostic> {
        const ROWS_A_REPORT: usize = 64;
        if self.rows_read.is_multiple_of(ROWS_A_REPORT) {
            let fraction = self.rows_read as f64 / self.rows as f64;
            self.control.report("reading", fraction)?;
        }
        let first_word = self.rows_read * self.cols.div_ceil(64);
        self.rows_read += 1;
        if self.legend.has_layers() {
            self.codes.extend_from_slice(codes);
            return Ok(());
        }
        pack(codes, 0, &mut self.marked[first_word..]);
        if codes.contains(&ValueGrid::OPTIONAL) {
            if self.optional.is_empty() {
                self.optional = zeroed(self.marked.len())?;
            }
            pack(codes, ValueGrid::OPTIONAL, &mut self.optional[first_word..]);
        }
        Ok(())
    }

    pub(super) fn into_grid(self) -> Result<Outcome<Grid>, Diagnostic> {
        let remarks = [self.remarks, self.legend.remarks()].concat();
        let grid = Grid::from_words(self.rows, self.cols, self.marked, self.optional)?;
        let grid = if self.options.crop {
            crop::grid(&grid)?
        } else {
            grid
        };
        Ok(Outcome {
            value: grid,
            remarks,
        })
    }

    pub(super) fn into_values(self) -> Result<Outcome<ValueGrid>, Diagnostic> {
        let remarks = [self.remarks, self.legend.remarks()].concat();
        let grid = ValueGrid::new(self.rows, self.cols, self.legend.layer_values(), self.codes)?;
        let grid = if self.options.crop {
            crop::values(&grid)?
        } else {
            grid
        };
        Ok(Outcome {
            value: grid,
            remarks,
        })
    }
}

/// Sets a bit for each code that is `wanted`.
fn pack(codes: &[Code], wanted: Code, words: &mut [u64]) {
    for (word, codes) in words.iter_mut().zip(codes.chunks(64)) {
        *word = internal::pack(codes.iter().map(|&code| code == wanted));
    }
}
