//! The engines that count, what each would cost, and the choice between them.

use super::arithmetic::{Arithmetic, Exact, Modulo};
use super::course::{Course, Shape};
use super::limbs::Packed;
use super::size::Size;
use super::{Board, Remedy, Work, frontier, leap, rolling, sparse, wavefront};
use crate::number::Tally;
use crate::runtime::cost::{self, Cost, NS};
use crate::{Cell, Control, Count, Error};
use dashu_int::UBig;

/// Less work than this does not repay starting a thread.
const THREAD_SECONDS: f64 = 400e-6;
/// The least that the sparse engines spend on a block.
const BLOCK_SECONDS: f64 = 1e-6;
/// A grid with more marked cells is never turned into a list of them.
const MOST_LISTED: usize = 1 << 22;
/// The moduli with which a refused count is tried, to find one to suggest.
const FALLBACK_MODULI: [u64; 2] = [1_000_000_007, 65_537];

pub(super) enum Engine<'a> {
    Wavefront { course: &'a Course<'a>, large: bool },
    Sparse { to: Cell, blocks: Vec<Cell> },
    Rolling(&'a Course<'a>),
    Leap(&'a Course<'a>),
    Frontier { board: &'a Board<'a>, cells: f64 },
}

/// The exact count of a board with this `shape`.
pub(super) fn count(
    board: &Board<'_>,
    shape: &Shape<'_>,
    control: &Control<'_>,
) -> Result<Count, Error> {
    match shape {
        Shape::Impassable => Ok(Count::default()),
        _ => Engine::choose(board, shape.course(), None, control.limit())?.count(control),
    }
}

impl<'a> Engine<'a> {
    /// The fastest engine for an exact count, or one modulo `modulus`, within the limits.
    pub fn choose(
        board: &'a Board<'a>,
        course: Option<&'a Course<'a>>,
        modulus: Option<u64>,
        limit: Cost,
    ) -> Result<Self, Error> {
        let attempt = |modulus| cost::cheapest(Self::options(board, course, modulus), limit);
        attempt(modulus).map_err(|excess| {
            let workable = FALLBACK_MODULI
                .into_iter()
                .find(|&m| attempt(Some(m)).is_ok());
            let remedy = match (workable, course.is_some_and(Course::is_down_and_right)) {
                (Some(modulus), _) => Remedy::Modulus(modulus),
                (None, true) => Remedy::FewerBlocks,
                (None, false) => Remedy::TwoSteps,
            };
            let work = modulus.map_or(Work::Count, Work::CountModulo);
            board.too_much(work, excess, remedy)
        })
    }

    /// Every engine that applies, but for those that plainly lose.
    pub fn options(
        board: &'a Board<'a>,
        course: Option<&'a Course<'a>>,
        modulus: Option<u64>,
    ) -> Vec<(Self, Cost)> {
        let size = Size::of(board);
        let words = modulus.is_none().then(|| size.words());
        let cells = size.cells;
        let mut options = vec![(
            Self::Frontier { board, cells },
            frontier_cost(board, &size, words),
        )];
        let Some(course) = course else {
            return options;
        };
        options.push((Self::Rolling(course), rolling_cost(course, words)));
        if course.is_down_and_right() {
            let cost = wavefront_cost(course, &size, modulus);
            let large = cost.seconds > THREAD_SECONDS;
            options.push((Self::Wavefront { course, large }, cost));
            let most_blocks = MOST_LISTED.min((cost.seconds / BLOCK_SECONDS) as usize);
            if let Some(blocks) = course.few_blocks(most_blocks) {
                let (to, blocks) = (course.to, sparse::exposed(&blocks));
                let sparse::Estimate { seconds, bytes } = sparse::estimate(to, &blocks, modulus);
                options.push((Self::Sparse { to, blocks }, Cost { seconds, bytes }));
            }
        } else if !course.is_stored() {
            options.push((Self::Leap(course), leap_cost(course, words)));
        }
        options
    }

    pub fn count(&self, control: &Control<'_>) -> Result<Count, Error> {
        let count = match *self {
            Self::Sparse { to, ref blocks } => return sparse::count(to, blocks, control),
            Self::Wavefront { course, large } => {
                wavefront::count(course, &control.threaded_if(large))?
            }
            Self::Rolling(course) => {
                let row = rolling::last_row(course, &Packed, control)?;
                UBig::from_words(row.get(course.to.col as usize))
            }
            Self::Leap(course) => leap::count(course, &Exact, control)?,
            Self::Frontier { board, cells } => count_on_frontier(board, cells, &Exact, control)?,
        };
        Ok(Count::from_ubig(count))
    }

    pub fn count_mod(&self, modulus: u64, control: &Control<'_>) -> Result<u64, Error> {
        let residues = &Modulo(modulus);
        match *self {
            Self::Sparse { to, ref blocks } => sparse::count_mod(to, blocks, modulus, control),
            Self::Wavefront { course, large } => {
                wavefront::count_mod(course, modulus, &control.threaded_if(large))
            }
            Self::Rolling(course) => {
                Ok(rolling::last_row(course, residues, control)?[course.to.col as usize])
            }
            Self::Leap(course) => leap::count(course, residues, control),
            Self::Frontier { board, cells } => count_on_frontier(board, cells, residues, control),
        }
    }
}

fn count_on_frontier<A: Arithmetic>(
    board: &Board<'_>,
    cells: f64,
    arithmetic: &A,
    control: &Control<'_>,
) -> Result<A::Value, Error> {
    frontier::count(board, arithmetic, &Tally::new(control, "counting", cells))
}

// In the estimates, `words` is the length of an exact count, and `None` under a modulus. The
// average cell holds about half as many.

fn wavefront_cost(course: &Course<'_>, size: &Size, modulus: Option<u64>) -> Cost {
    let (rows, cols) = (course.rows() as f64, course.cols() as f64);
    let short = rows.min(cols);
    let (rows, cols) = match wavefront::is_narrow(course) {
        true => (cols, rows),
        false => (rows, cols),
    };
    // A strip is computed whole, and ramps up and down beyond the sides.
    let padded = |height: f64| (rows / height).ceil() * height * (cols + height + 64.0);
    let reading = if course.is_stored() { 0.03 } else { 0.0 };
    let (seconds, bytes) = match modulus {
        Some(modulus) if modulus <= 1 << 31 => {
            (padded(128.0) * (0.05 + reading) * NS, short * 48.0)
        }
        Some(_) => (padded(64.0) * (0.1 + reading) * NS, short * 48.0),
        None => {
            // Halving a thin course hardly shortens its numbers.
            let most_limbs = size.bits / f64::from(wavefront::LIMB_BITS);
            let limbs = 1.0 + most_limbs * (1.0 - 0.7 * short / rows.max(cols));
            let product = 100.0 + 2.0 * (size.words() / 2.0).powf(1.6);
            let seconds = padded(64.0) * (0.15 + 0.04 * limbs) + short * product;
            (seconds * NS, (short + 512.0) * size.words() * 20.0)
        }
    };
    let seconds = seconds + 3000.0 * NS;
    Cost { seconds, bytes }
}

pub(super) fn rolling_cost(course: &Course<'_>, words: Option<f64>) -> Cost {
    let steps = course.steps.len() as f64;
    let (row, cell, cell_bytes) = match words {
        None => (40.0, 1.0 + steps, 8.0),
        Some(words) => (
            100.0,
            6.0 * steps + 0.35 * words * (steps - 1.0),
            8.0 + 8.0 * words,
        ),
    };
    let window = course.depth() as f64 + 1.0;
    Cost {
        seconds: (course.rows() as f64 * row + course.cells() * cell) * NS,
        bytes: window * (course.cols() as f64 * cell_bytes + 100.0),
    }
}

fn leap_cost(course: &Course<'_>, words: Option<f64>) -> Cost {
    let entries = leap::dimension(course).powi(2);
    let squares = f64::from(course.rows().ilog2() + 1);
    // Lengths double from square to square, so only the last few hold long numbers.
    let (product, entry_bytes) = match words {
        None => (6.0, 8.0 * squares),
        Some(words) => (60.0 + 0.2 * words.powf(1.6), 32.0 * (squares + words)),
    };
    Cost {
        seconds: leap::products(course) * entries * product * NS,
        bytes: entries * entry_bytes,
    }
}

pub(super) fn frontier_cost(board: &Board<'_>, size: &Size, words: Option<f64>) -> Cost {
    let addition = words.map_or(0.0, |words| 30.0 + 0.5 * words);
    Cost {
        seconds: size.cells * (60.0 + board.steps().len() as f64 * (50.0 + addition)) * NS,
        bytes: size.frontier * (128.0 + 8.0 * words.unwrap_or(0.0)),
    }
}
