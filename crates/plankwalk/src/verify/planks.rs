//! The fewest planks that a proof allows. [`Proof`](crate::Proof) says why each bound holds.

use super::Rejection;
use super::field::Field;

/// For planks that may overlap.
pub(super) fn bound_by_cells<'a>(
    field: &Field,
    cells: impl Iterator<Item = &'a [u32; 2]>,
) -> Result<u64, Rejection> {
    let (mut listed, mut count) = (field.marked.blank()?, 0);
    for &[row, col] in cells {
        if !field.marked.get(row as usize, col as usize) {
            return Err(Rejection::Unproved(format!(
                "the proof's cell {row},{col} is not a marked cell"
            )));
        }
        if listed.flip(row as usize, col as usize) {
            return Err(Rejection::Unproved(format!(
                "the proof lists cell {row},{col} twice"
            )));
        }
        count += 1;
    }
    for (line, repeats) in [
        ("row", field.repeats_in_rows(&listed)?),
        ("column", field.repeats_in_cols(&listed)?),
    ] {
        if let Some((row, col)) = repeats.find(|index| repeats.words[index]).next() {
            return Err(Rejection::Unproved(format!(
                "the proof's cell {row},{col} is in one {line} run with another of its cells"
            )));
        }
    }
    Ok(count)
}

/// For planks that share no cell.
pub(super) fn bound_by_conflicts<'a>(
    field: &Field,
    conflicts: impl Iterator<Item = &'a [u32; 4]>,
) -> Result<u64, Rejection> {
    let marked = &field.marked;
    let (mut horizontals, mut verticals, mut count) = (marked.blank()?, marked.blank()?, 0);
    for entry in conflicts {
        let fault = |fault: &str| {
            Err(Rejection::Unproved(format!(
                "the proof's conflict {entry:?} {fault}"
            )))
        };
        let [row, left, top, col] = entry.map(|number| number as usize);
        if !(marked.get(row, left) && marked.get(top, col)) {
            return fault("names a cell that is not marked");
        }
        // Each link is walked at most once, which keeps the check linear.
        if horizontals.flip(row, left) || verticals.flip(top, col) {
            return fault("repeats a link of an earlier one");
        }
        let right = (left + 1..)
            .take_while(|&col| field.with_left.get(row, col))
            .find(|&col| marked.get(row, col));
        let bottom = (top + 1..)
            .take_while(|&row| field.with_above.get(row, col))
            .find(|&row| marked.get(row, col));
        let (Some(right), Some(bottom)) = (right, bottom) else {
            return fault("names a cell where no link starts");
        };
        if !((left..=right).contains(&col) && (top..=bottom).contains(&row)) {
            return fault("names two links that share no cell");
        }
        count += 1;
    }
    let (in_rows, in_cols) = (
        field.repeats_in_rows(marked)?,
        field.repeats_in_cols(marked)?,
    );
    let links =
        marked.count(|index| in_rows.words[index]) + marked.count(|index| in_cols.words[index]);
    Ok((marked.count(|index| marked.words[index]) + count).saturating_sub(links))
}
