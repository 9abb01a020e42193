//! Retires what no later path can use, in O(tiles).
//!
//! After a search, a path from a unit to a sink passes only nodes that were reached. Pushes keep to
//! those nodes, so that stays true. A picture falls into many such areas, and most are soon out of
//! units. Later searches leave them out.

use super::part::Part;
use super::square::on_side;
use crate::Error;
use crate::runtime::memory;

/// Drops the units that the search did not meet, and retires the tiles that the others cannot come to.
pub(super) fn retire(parts: &mut [Part]) -> Result<(), Error> {
    let mut pending = Vec::new();
    for (index, part) in parts.iter_mut().enumerate() {
        (part.borders.iter_mut()).for_each(|border| border.is_retired = true);
        let mut units = std::mem::take(&mut part.units);
        units.retain(|unit| {
            let reached = part.reached(unit.tile as usize, unit.layer.into());
            reached[usize::from(unit.row)] >> unit.col & 1 != 0
        });
        for tile in units.iter().map(|unit| unit.tile as usize) {
            if std::mem::take(&mut part.borders[tile].is_retired) {
                memory::push(&mut pending, (index, tile))?;
            }
        }
        part.units = units;
    }
    while let Some((index, tile)) = pending.pop() {
        let part = &parts[index];
        let (exits, own, across) = (part.borders[tile].leaving, part.own(), part.across);
        for (side, next) in part.neighbours(tile).into_iter().enumerate() {
            // A ghost stands for a tile of the part above or below.
            let (index, next) = match on_side(exits, side) {
                0 => continue,
                _ if next < own.start => (index - 1, parts[index - 1].own().end - across + next),
                _ if next >= own.end => (index + 1, across + next - own.end),
                _ => (index, next),
            };
            let border = &mut parts[index].borders[next];
            let is_entered = on_side(exits, side) & on_side(border.reached, side ^ 1) != 0;
            if is_entered && std::mem::take(&mut border.is_retired) {
                memory::push(&mut pending, (index, next))?;
            }
        }
    }
    Ok(())
}
