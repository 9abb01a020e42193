//! The fewest rectangles on a thin grid. The method and its words are those of
//! `cover::rectangles`, on `Lines` in place of planes.

use super::planks::along;
use super::ribbon::Ribbon;
use crate::cover::lines::Lines;
use crate::cover::runs::{COLS, ROWS};
use crate::cover::sheet::Sheet;
use crate::runtime::memory;
use crate::{Control, Error, Piece, Proof};

/// The rectangles that one cut from each reflex corner would make, less one for each chord kept.
pub(super) fn count(sheet: &Sheet, control: &Control) -> Result<u64, Error> {
    let [to_left, to_above] = &sheet.joins;
    let inner_points = to_left.map(|index| {
        (to_left.before(COLS, index) | to_left[index])
            & (to_above.before(ROWS, index) | to_above[index])
    })?;
    let mut count = sheet.marked.count(control) + inner_points.count(control)
        - (to_left.count(control) + to_above.count(control));
    let (chords, crossings) = chords_and_crossings(sheet)?;
    count += Ribbon::new(&chords, &crossings).count(control)? as usize;
    for (direction, joins) in chords.iter().enumerate() {
        let seconds = joins.map(|index| joins[index] & !joins.before(direction, index))?;
        count -= seconds.count(control);
    }
    Ok(count as u64)
}

pub(super) fn solve(sheet: &Sheet, control: &Control) -> Result<(Vec<Piece>, Proof), Error> {
    let (chords, crossings) = chords_and_crossings(sheet)?;
    let ribbon = Ribbon::new(&chords, &crossings);
    let solved = ribbon.solve(control)?;
    control.report("choosing pieces", 0.0)?;
    // A stretch of chord is stored at its lower point, one row below the cells that it parts.
    let kept = solved.chosen_across()?;
    let kept = kept.update(|index, dropped| chords[COLS][index] & !dropped);
    let uncut = kept.map(|index| sheet.joins[ROWS][index] & !kept.after(COLS, index))?;
    let pieces = stack_row_runs(sheet, &uncut, control)?;
    Ok((pieces, Proof::Crossings(solved.matched()?.list(control)?)))
}

fn chords_and_crossings(sheet: &Sheet) -> Result<([Lines; 2], Lines), Error> {
    let [to_left, to_above] = &sheet.joins;
    let reflex = to_left.map(|index| {
        (to_left.before(COLS, index) ^ to_left[index])
            & (to_above.before(ROWS, index) ^ to_above[index])
    })?;
    let chords = |direction: usize| {
        let (along, across) = (&sheet.joins[direction], &sheet.joins[1 - direction]);
        let inside = reflex.map(|index| {
            let goes_on = reflex.before(direction, index) | along.before(direction, index);
            across.before(direction, index) & goes_on
        })?;
        inside.between(&reflex, direction)
    };
    let chords = [chords(ROWS)?, chords(COLS)?];
    let on_chord = |direction: usize, index: usize| {
        chords[direction][index] | chords[direction].after(direction, index)
    };
    let crossings = reflex.update(|index, _| on_chord(ROWS, index) & on_chord(COLS, index));
    Ok((chords, crossings))
}

/// Merges each row run with the one above it if they are joined and span the same columns.
fn stack_row_runs(sheet: &Sheet, joins: &Lines, control: &Control) -> Result<Vec<Piece>, Error> {
    let Sheet { marked, .. } = sheet;
    // The cells that show a run to be unlike the one above it. Such a run is the top of a piece.
    let unlike = marked.map(|index| {
        let above = index.wrapping_sub(marked.stride);
        match sheet.joins[COLS][index] {
            0 => marked[index],
            joined => {
                let edges_differ = joins[index] ^ joins[above]
                    | joins.after(ROWS, index) ^ joins.after(ROWS, above);
                marked[index] & (!joined | edges_differ)
            }
        }
    })?;
    let top_lefts = unlike.backwards(joins, ROWS)?;
    let top_lefts = top_lefts.update(|index, top| top & !joins[index]);
    let top_rights = unlike.onwards(joins, ROWS)?;
    let top_rights = top_rights.update(|index, top| top & !joins.after(ROWS, index));
    let left_edges = unlike.update(|index, _| marked[index] & !joins[index] & !top_lefts[index]);
    let mut pieces = memory::with_capacity(top_lefts.count(control))?;
    along(&top_lefts, &top_rights, |mut piece| {
        while left_edges.has((piece.row + piece.height) as usize, piece.col as usize) {
            piece.height += 1;
        }
        pieces.push(piece);
    });
    Ok(pieces)
}
