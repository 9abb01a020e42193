//! Traces the edges of each zone, by walking with a hand on the wall to the right.

use super::Outline;
use super::zones::{EMPTY, Zones};
use crate::runtime::memory;
use crate::{Control, Error};

/// A step in rows and columns for each heading, clockwise from east.
const STEPS: [[isize; 2]; 4] = [[0, 1], [1, 0], [0, -1], [-1, 0]];
const EAST: usize = 0;

/// Each zone's loops. O(cells).
pub(super) fn trace(zones: &Zones, control: &Control) -> Result<Vec<Vec<Outline>>, Error> {
    let cols = zones.grid.cols();
    let mut outlines = zones.lists();
    // Every loop runs east along the top of some cell, and the first such edge starts at a corner.
    let mut is_top_traced = memory::zeroed::<bool>(zones.grid.cells().len())?;
    for (row, cells) in zones.grid.cells().chunks_exact(cols).enumerate() {
        zones.report(row, control)?;
        for (col, &zone) in cells.iter().enumerate() {
            let has_top = zone != EMPTY && zones.at(row.wrapping_sub(1), col) != zone;
            if has_top && !is_top_traced[row * cols + col] {
                let outline = walk(zones, [row, col], &mut is_top_traced)?;
                memory::push(&mut outlines[usize::from(zone)], outline)?;
            }
        }
    }
    Ok(outlines)
}

fn walk(zones: &Zones, start: [usize; 2], is_top_traced: &mut [bool]) -> Result<Outline, Error> {
    let ([mut row, mut col], mut heading) = (start, EAST);
    let zone = zones.at(row, col);
    let mut corners = vec![[row as u32, col as u32]];
    loop {
        if heading == EAST {
            is_top_traced[row * zones.grid.cols() + col] = true;
        }
        row = row.wrapping_add_signed(STEPS[heading][0]);
        col = col.wrapping_add_signed(STEPS[heading][1]);
        let around = zones.around(row, col);
        let [ahead_left, ahead_right] = [1, 2].map(|turn| around[(heading + turn) % 4] == zone);
        // Turning right comes first, which keeps apart two tiles that touch at a corner.
        heading = match (ahead_left, ahead_right) {
            (_, false) => (heading + 1) % 4,
            (true, true) => (heading + 3) % 4,
            (false, true) => continue,
        };
        if ([row, col], heading) == (start, EAST) {
            return Ok(corners);
        }
        memory::push(&mut corners, [row as u32, col as u32])?;
    }
}
