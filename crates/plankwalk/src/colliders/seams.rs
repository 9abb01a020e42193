//! Finds the points at which a sliding body can catch.

use crate::{Cell, Piece, ValueGrid};

/// What an exposed side is to a body that touches it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Facing {
    /// It faces up.
    Floor,
    /// It faces left or right.
    Wall,
    /// It faces down.
    Ceiling,
}

/// A point on a flat, exposed side of the solid where two boxes meet.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Seam {
    /// The `[row, col]` of the cell whose top left corner it is.
    pub point: [u32; 2],
    /// The side that it lies on.
    pub facing: Facing,
}

/// The seams of `boxes` that cover the tiles of `grid`, each once. All groups together are the
/// solid, and so is everything outside the grid. O(boxes).
pub fn seams<'a>(
    grid: &'a ValueGrid,
    boxes: impl IntoIterator<Item = &'a Piece>,
) -> impl Iterator<Item = Seam> {
    // A row or column before the first wraps round, and so is off the grid too.
    let cell = |[row, col]: [u32; 2]| grid.get(Cell::new(row.into(), col.into()));
    let is_open = move |place| cell(place) == Some(ValueGrid::BACKGROUND);
    let is_tile = move |place| cell(place).is_some_and(|value| value < ValueGrid::OPTIONAL);
    boxes.into_iter().flat_map(move |piece| {
        let (top, left) = (piece.row, piece.col);
        let (bottom, right) = (top.wrapping_add(piece.height), left.wrapping_add(piece.width));
        let [above, before, last_row, last_col] = [top, left, bottom, right].map(|line| line.wrapping_sub(1));
        // A seam belongs to the box on its right or below it. Each line here has its point, the
        // other box's tile, and the two cells that must be open.
        #[rustfmt::skip]
        let candidates = [
            (Facing::Floor, [top, left], [top, before], [[above, before], [above, left]]),
            (Facing::Ceiling, [bottom, left], [last_row, before], [[bottom, before], [bottom, left]]),
            (Facing::Wall, [top, left], [above, left], [[above, before], [top, before]]),
            (Facing::Wall, [top, right], [above, last_col], [[above, right], [top, right]]),
        ];
        candidates.into_iter().filter_map(move |(facing, point, neighbour, open)| {
            (is_tile(neighbour) && open.into_iter().all(is_open)).then_some(Seam { point, facing })
        })
    })
}
