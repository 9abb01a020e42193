//! Between paths and their ranks.
//!
//! The paths from a cell are those that take its first step, then those that take its second, and
//! so on. So a walker that knows how many paths go on from each cell can follow a rank to its
//! path, or a path to its rank (Nijenhuis and Wilf's ranking of combinatorial families). The
//! guides differ only in how they come by those numbers; the tests hold each equal to the listing.

mod formula;
mod sample;
mod table;
mod walker;

pub(super) use sample::Samples;

use super::course::{Course, Shape};
use super::path::{Choice, check_length};
use super::replay::Spacing;
use super::size::Size;
use super::{Board, Fault, Path, Remedy, Step, Work, engine};
use crate::runtime::cost::{self, Cost, NS};
use crate::{Control, Count, Error};
use dashu_int::UBig;
use walker::Walker;

pub(super) fn nth(board: &Board<'_>, rank: &Count, control: &Control<'_>) -> Result<Path, Error> {
    let shape = Shape::of(board)?;
    let guide = Guide::choose(board, &shape, 1, control.limit())?;
    let count = count_of_some(board, &shape, control)?;
    if *rank >= count {
        let rank = rank.clone();
        return Err(Fault::RankOutOfRange { rank, count }.into());
    }
    guide.path(board, &rank.to_ubig(), control)
}

pub(super) fn rank(
    board: &Board<'_>,
    steps: impl IntoIterator<Item = Step>,
    control: &Control<'_>,
) -> Result<Count, Error> {
    let choices = Path::from_steps(board, steps)?.into_choices();
    let shape = Shape::of(board)?;
    let guide = Guide::choose(board, &shape, 1, control.limit())?;
    guide.rank(board, choices, control).map(Count::from_ubig)
}

/// The count, which must not be 0.
fn count_of_some(
    board: &Board<'_>,
    shape: &Shape<'_>,
    control: &Control<'_>,
) -> Result<Count, Error> {
    let count = engine::count(board, shape, control)?;
    match count.is_zero() {
        true => Err(no_path(board)),
        false => Ok(count),
    }
}

fn no_path(board: &Board<'_>) -> Error {
    let (from, to) = (board.from(), board.to());
    Fault::NoPath { from, to }.into()
}

/// A source of the counts that walkers need.
pub(super) enum Guide<'a> {
    /// Rolling rows, replayed from checkpoints.
    Rows(&'a Course<'a>, Spacing),
    /// Inclusion–exclusion over a few blocks.
    Formula(&'a Course<'a>),
    /// A stored count for every cell that the steps can reach.
    Reachable,
}

impl<'a> Guide<'a> {
    fn choose(
        board: &Board<'_>,
        shape: &'a Shape<'a>,
        walkers: usize,
        limit: Cost,
    ) -> Result<Self, Error> {
        if matches!(shape, Shape::Impassable) {
            return Err(no_path(board));
        }
        check_length(Size::of(board).shortest)?;
        let options = Self::options(board, shape.course(), walkers);
        cost::cheapest(options, limit).map_err(|excess| {
            let work = Work::Paths(walkers as u64);
            board.too_much(work, excess, Remedy::Listing)
        })
    }

    pub fn options(
        board: &Board<'_>,
        course: Option<&'a Course<'a>>,
        walkers: usize,
    ) -> Vec<(Self, Cost)> {
        let size = Size::of(board);
        let words = size.words();
        let steps = walkers as f64 * size.longest;
        let walking = steps * board.steps().len() as f64 * (6.0 + 0.1 * words) * NS;
        let reachable = Cost {
            seconds: 2.0 * engine::frontier_cost(board, &size, Some(words)).seconds + 4.0 * walking,
            bytes: size.cells * (100.0 + 4.0 * words),
        };
        let mut options = vec![(Self::Reachable, reachable)];
        let Some(course) = course else {
            return options;
        };
        let spacing = Spacing::choose(course, 8.0 + 5.0 * words);
        let passes = 1.0 + (spacing.levels - 1.0) / 2.0;
        let rows = Cost {
            seconds: passes * engine::rolling_cost(course, Some(words)).seconds + walking,
            bytes: spacing.bytes,
        };
        options.push((Self::Rows(course, spacing), rows));
        if course.is_down_and_right() && !course.is_stored() {
            options.push((Self::Formula(course), formula::cost(course, words, steps)));
        }
        options
    }

    /// The path of a `rank` below the count.
    pub fn path(
        &self,
        board: &Board<'_>,
        rank: &UBig,
        control: &Control<'_>,
    ) -> Result<Path, Error> {
        let mut walkers = [Walker::seeking(rank)];
        self.lead(board, &mut walkers, control)?;
        let [walker] = walkers;
        Ok(walker.into_path(board))
    }

    pub fn rank(
        &self,
        board: &Board<'_>,
        choices: Vec<Choice>,
        control: &Control<'_>,
    ) -> Result<UBig, Error> {
        let mut walkers = [Walker::following(choices)];
        self.lead(board, &mut walkers, control)?;
        Ok(walkers[0].rank())
    }

    /// Takes every walker from the start to the target.
    fn lead(
        &self,
        board: &Board<'_>,
        walkers: &mut [Walker],
        control: &Control<'_>,
    ) -> Result<(), Error> {
        match *self {
            Self::Rows(course, spacing) => table::lead_by_rows(course, spacing, walkers, control),
            Self::Formula(course) => formula::lead(course, walkers, control),
            Self::Reachable => table::lead_by_cells(board, walkers, control),
        }
    }
}

/// What progress reports call this work.
const STAGE: &str = "finding paths";
