//! The fewest rectangles that a proof allows. [`Proof`](crate::Proof) says why the bound holds.
//!
//! Point `row, col` is the top left corner of that cell. Four unit lines meet there, and one
//! is *inside* if it parts two cells of one run.

use super::Rejection;
use super::field::Field;

type Point = (usize, usize);

#[derive(Clone, Copy)]
enum Heading {
    Up,
    Down,
    Left,
    Right,
}

use Heading::{Down, Left, Right, Up};

pub(super) fn bound_by_crossings<'a>(
    field: &Field,
    crossings: impl Iterator<Item = &'a [u32; 2]>,
) -> Result<u64, Rejection> {
    if field.marked.words != field.open.words {
        return Err(Rejection::Unproved(
            "there is no proof for rectangles on a grid with optional cells".into(),
        ));
    }
    let mut used = [field.marked.blank()?, field.marked.blank()?];
    let mut count = 0;
    for &[row, col] in crossings {
        let fault = |fault: &str| {
            Err(Rejection::Unproved(format!(
                "the proof's point {row},{col} {fault}"
            )))
        };
        for (used, (back, forth)) in used.iter_mut().zip([(Left, Right), (Up, Down)]) {
            let point = (row as usize, col as usize);
            let (Some(start), Some(_)) = (
                chord_end(field, point, back),
                chord_end(field, point, forth),
            ) else {
                return fault("is not on both a horizontal and a vertical chord");
            };
            if used.flip(start.0, start.1) {
                return fault("is on one chord with an earlier point");
            }
        }
        count += 1;
    }

    let (with_left, with_above) = (&field.with_left, &field.with_above);
    let ups = |index| with_left.above(index);
    let downs = |index: usize| with_left.words[index];
    let reflex_corners =
        |index| (ups(index) ^ downs(index)) & (with_above.left_of(index) ^ with_above.words[index]);
    let (mut reflex, mut chords) = (0, 0);
    for corner in with_left.find(reflex_corners) {
        reflex += 1;
        for heading in [Right, Down] {
            chords += u64::from(chord_end(field, corner, heading).is_some_and(|end| end != corner));
        }
    }
    // Of the cells' corners, each inside unit line takes four that would be convex. That counts
    // one too many at a reflex corner, and four too many at an interior point.
    let cells = field.marked.count(|index| field.marked.words[index]);
    let lines = with_left.count(downs) + with_above.count(|index| with_above.words[index]);
    let interior = with_left.count(|index| ups(index) & downs(index) & with_above.words[index]);
    let convex = 4 * (cells + interior) + reflex - 4 * lines;
    Ok(((convex + 3 * reflex) / 4 + count).saturating_sub(chords))
}

fn inside(field: &Field, (row, col): Point, heading: Heading) -> bool {
    match heading {
        Up => field.with_left.get(row.wrapping_sub(1), col),
        Down => field.with_left.get(row, col),
        Left => field.with_above.get(row, col.wrapping_sub(1)),
        Right => field.with_above.get(row, col),
    }
}

/// The last point on the way from `start` through the interior, if it is a reflex corner.
fn chord_end(field: &Field, start: Point, heading: Heading) -> Option<Point> {
    let mut point = start;
    loop {
        let lines = [Up, Down, Left, Right].map(|heading| inside(field, point, heading));
        let [up, down, left, right] = lines;
        let reflex = up != down && left != right;
        if reflex && !lines[heading as usize] {
            return Some(point);
        }
        if !(reflex || lines == [true; 4]) {
            return None;
        }
        let (row, col) = point;
        point = match heading {
            Up => (row - 1, col),
            Down => (row + 1, col),
            Left => (row, col - 1),
            Right => (row, col + 1),
        };
    }
}
