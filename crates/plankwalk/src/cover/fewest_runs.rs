//! `run_cover` for runs and crossings that are stored as [`Lines`], folded if they are thin.

use super::folded::{self, Ribbon};
use super::lines::Lines;
use super::region::Region;
use super::run_cover;
use super::runs::COLS;
use crate::{Control, Error};

/// The fewest runs that cover the `crossings`.
pub(super) fn count(joins: [Lines; 2], crossings: Lines, control: &Control) -> Result<u64, Error> {
    if folded::is_thin(crossings.size()) {
        return Ribbon::new(&joins, &crossings).count(control);
    }
    let region = Region::of_lines(&joins, &crossings, control)?;
    drop((joins, crossings));
    region.count(control)
}

/// A largest set of the `crossings` with no two in one run.
pub(super) fn matching(
    joins: &[Lines; 2],
    crossings: &Lines,
    control: &Control,
) -> Result<Lines, Error> {
    if folded::is_thin(crossings.size()) {
        return Ribbon::new(joins, crossings).solve(control)?.matched();
    }
    let region = Region::of_lines(joins, crossings, control)?;
    let matched = run_cover::matching(&region.runs, region.crossings, control)?;
    Lines::of_plane(crossings.size(), &matched)
}

/// That matching, and every cell of the column runs of a smallest cover.
pub(super) fn solve(
    joins: &[Lines; 2],
    crossings: &Lines,
    control: &Control,
) -> Result<(Lines, Lines), Error> {
    if folded::is_thin(crossings.size()) {
        let ribbon = Ribbon::new(joins, crossings);
        let solved = ribbon.solve(control)?;
        return Ok((solved.matched()?, solved.chosen_across()?));
    }
    let region = Region::of_lines(joins, crossings, control)?;
    let solved = run_cover::solve(&region.runs, region.crossings, control)?;
    let lines = |plane| Lines::of_plane(crossings.size(), plane);
    Ok((lines(&solved.matched)?, lines(&solved.chosen[COLS])?))
}
