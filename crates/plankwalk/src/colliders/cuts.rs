//! Cuts the zones into boxes, so that no cut ends on a floor.
//!
//! A chord ends at corners, so it makes no seam. Each reflex corner that no chord serves needs one
//! more cut, and that makes a seam if it ends on an exposed side. Only a cut that goes up can end on
//! a floor, so a corner is cut upwards only if a chord is there to stop the cut. Otherwise it is cut
//! downwards if it can be, and else sideways. A downward cut may end on a ceiling, where a seam
//! matters least, and it stops sideways cuts short of the walls.

use super::chords::Chosen;
use super::zones::{EMPTY, Zones};
use crate::runtime::memory;
use crate::{Control, Error, Piece};
use std::ops::Range;

/// Each zone's boxes. O(cells).
pub(super) fn boxes(
    zones: &Zones,
    chords: &Chosen,
    control: &Control,
) -> Result<Vec<Vec<Piece>>, Error> {
    let cols = zones.grid.cols();
    // The vertical chords need no step of their own: they are the cuts that nothing stops.
    let mut is_cut_on_left = memory::zeroed::<bool>(zones.grid.cells().len())?;
    for plumb in &chords.plumbs {
        let (col, rows) = (plumb.col, plumb.top..plumb.bottom);
        let stops = || rows.clone().filter(|&row| chords.holds(row, col));
        let mut cut =
            |rows: Range<usize>| rows.for_each(|row| is_cut_on_left[row * cols + col] = true);
        if plumb.has_top_corner {
            cut(plumb.top..stops().next().unwrap_or(plumb.bottom));
        }
        if plumb.has_bottom_corner && !chords.holds(plumb.bottom, col) {
            cut(stops().next_back().unwrap_or(plumb.bottom)..plumb.bottom);
        }
    }

    // A run between cuts extends the box above it only if they span the same columns, and that
    // makes every sideways cut.
    let mut boxes = zones.lists::<Piece>();
    let mut latest_at = memory::filled(cols, (EMPTY, 0))?;
    for (row, cells) in zones.grid.cells().chunks_exact(cols).enumerate() {
        zones.report(row, control)?;
        let is_cut = &is_cut_on_left[row * cols..][..cols];
        let mut col = 0;
        while let Some(&zone) = cells.get(col) {
            let end = (col + 1..cols).find(|&next| cells[next] != zone || is_cut[next]);
            let width = end.unwrap_or(cols) - col;
            if let Some(boxes) = boxes.get_mut(usize::from(zone)) {
                let run = Piece::new(row as u32, col as u32, 1, width as u32);
                let (latest_zone, latest) = latest_at[col];
                match boxes.get_mut(latest).filter(|_| latest_zone == zone) {
                    Some(above)
                        if (above.row + above.height, above.width) == (run.row, run.width) =>
                    {
                        above.height += 1
                    }
                    _ => {
                        latest_at[col] = (zone, boxes.len());
                        memory::push(boxes, run)?;
                    }
                }
            }
            col += width;
        }
    }
    Ok(boxes)
}
