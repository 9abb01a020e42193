//! Greedy meshing, which is what game engines do, and what our boxes are compared with.

use super::zones::{EMPTY, Zones};
use crate::runtime::memory;
use crate::{Control, Error, Piece};

/// Each zone's boxes. O(cells).
pub(super) fn boxes(zones: &Zones, control: &Control) -> Result<Vec<Vec<Piece>>, Error> {
    let cols = zones.grid.cols();
    let mut free = memory::copied(zones.grid.cells())?;
    let mut boxes = zones.lists();
    for row in 0..zones.grid.rows() {
        zones.report(row, control)?;
        for col in 0..cols {
            let rest = &mut free[row * cols..];
            let zone = rest[col];
            if zone == EMPTY {
                continue;
            }
            let is_own = |cell: &u16| *cell == zone;
            let width = rest[col..cols]
                .iter()
                .take_while(|cell| is_own(cell))
                .count();
            let spans = rest
                .chunks_exact_mut(cols)
                .map(|cells| &mut cells[col..col + width]);
            let mut height = 0;
            for span in spans.take_while(|span| span.iter().all(is_own)) {
                span.fill(EMPTY);
                height += 1;
            }
            let piece = Piece::new(row as u32, col as u32, height, width as u32);
            memory::push(&mut boxes[usize::from(zone)], piece)?;
        }
    }
    Ok(boxes)
}
