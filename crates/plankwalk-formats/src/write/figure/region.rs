//! A board's region and blocked steps, on its figure.

use super::model::{CLEAR, Figure, Key, KeyKind, Mark, Tile};
use crate::write::palette;
use plankwalk::Error;
use plankwalk::internal::reserve;
use plankwalk::paths::Board;
use std::ops::Range;

const OUTSIDE: Tile = Tile::new(palette::OUTSIDE, '/');

impl Figure {
    /// Greys the tiles that have no cell in the region, so that even a narrow one shows.
    pub(super) fn add_region(&mut self, board: &Board) {
        let (scale, mut is_shown) = (self.scale, false);
        for (index, tiles) in (0..).zip(self.tiles.chunks_mut(scale.cols)) {
            let top = index * scale.height;
            let inside = columns_of(board, top..board.rows().min(top + scale.height));
            let inside = inside.start / scale.width..inside.end.div_ceil(scale.width);
            for (_, tile) in (0..).zip(tiles).filter(|(col, _)| !inside.contains(col)) {
                (*tile, is_shown) = (OUTSIDE, true);
            }
        }
        let key = is_shown.then(|| Key::new(OUTSIDE, None, "outside the region"));
        self.keys.extend(key);
    }

    pub(super) fn add_blocked_steps(&mut self, board: &Board) -> Result<(), Error> {
        let steps = board.blocked_steps();
        reserve(&mut self.marks, steps.len())?;
        let scale = self.scale;
        let barrier = |&(one, other)| Mark::Barrier([scale.place(one), scale.place(other)]);
        self.marks.extend(steps.iter().map(barrier));
        if !steps.is_empty() {
            let key = Key::new(CLEAR, Some(Mark::Barrier([[0, 0], [0, 1]])), "blocked step");
            self.keys.push(key.with_kind(KeyKind::PictureOnly));
        }
        Ok(())
    }
}

/// From the first to the last column that any of `rows` has in the region.
fn columns_of(board: &Board, rows: Range<u64>) -> Range<u64> {
    let hull =
        |one: Range<u64>, other: Range<u64>| one.start.min(other.start)..one.end.max(other.end);
    let around = |rows: &mut dyn Iterator<Item = u64>| {
        let spans = rows.map(|row| board.columns(row));
        spans.filter(|span| !span.is_empty()).reduce(hull)
    };
    let found = match (board.has_between(), board.band()) {
        (true, _) => around(&mut rows.clone()),
        // A band's sides are straight, so the first and the last row that it crosses tell all.
        (false, Some((low, high))) => {
            let entry = (-i128::from(high)).max(rows.start.into()) as u64;
            let exit = (i128::from(board.cols() - 1) - i128::from(low)).min((rows.end - 1).into());
            let ends = [entry, exit.max(0) as u64];
            around(&mut ends.into_iter().filter(|row| rows.contains(row)))
        }
        (false, None) => Some(0..board.cols()),
    };
    found.unwrap_or(0..0)
}
