//! Hands a region to the engine for its kind of cover.

use super::region::Region;
use super::{disjoint, planks, rectangles};
use crate::{Control, Error, Kind, Piece, Proof};

pub(super) fn count(region: Region, kind: Kind, control: &Control) -> Result<u64, Error> {
    match kind {
        Kind::Planks => planks::count(region, control),
        Kind::DisjointPlanks => disjoint::count(region, control),
        Kind::Rectangles => rectangles::count(region, control),
    }
}

pub(super) fn solve(
    region: Region,
    kind: Kind,
    control: &Control,
) -> Result<(Vec<Piece>, Proof), Error> {
    match kind {
        Kind::Planks => planks::solve(region, control),
        Kind::DisjointPlanks => disjoint::solve(region, control),
        Kind::Rectangles => rectangles::solve(region, control),
    }
}
