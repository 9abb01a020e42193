//! Cuts the zones into boxes, so that no cut ends on a floor.
//!
//! A chord ends at corners, so it makes no seam. Each reflex corner that no chord serves needs one
//! more cut, and that makes a seam if it ends on an exposed side. Only a cut that goes up can end on
//! a floor, so a corner is cut upwards only if a chord is there to stop the cut. Otherwise it is cut
//! downwards if it can be, and else sideways. A downward cut may end on a ceiling, where a seam
//! matters least, and it stops sideways cuts short of the walls.
//!
//! So of all the largest sets of chords that do not touch, we want the one with the most horizontal
//! chords. König's construction finds it from any maximum matching of the chords that touch: search
//! along alternating paths from the unmatched vertical chords, and drop each horizontal chord that
//! is reached. No largest set holds those. `cover::rectangles` defines the words.

use crate::cover::lines::Lines;
use crate::cover::rectangles::{Chords, stack_row_runs};
use crate::cover::runs::{COLS, ROWS};
use crate::cover::sheet::Sheet;
use crate::cover::window::Window;
use crate::runtime::memory;
use crate::{Control, Error, Piece, ValueGrid};

/// The boxes of all the `zones`. `matching` has a point where each matched pair of chords touch.
/// O(cells).
pub(super) fn boxes<'a>(
    zones: &ValueGrid,
    matching: impl Iterator<Item = &'a [u32; 2]>,
    control: &Control,
) -> Result<Vec<Piece>, Error> {
    let sheet = Sheet::of_values(&Window::whole(zones), false)?;
    let mut matched = Lines::new(sheet.marked.size())?;
    matching.for_each(|&[row, col]| matched.set(row as usize, col as usize));
    let Chords { reflex, joins } = Chords::of(&sheet, control)?;
    let held = on_kept_chords(joins, &matched, control)?;
    control.report("shaping", 0.5)?;

    // A cell stands for the line on its left. The vertical chords need no step of their own: they
    // are the cuts that nothing stops.
    let [lines, to_above] = &sheet.joins;
    let unstopped = matched.update(|index, _| {
        lines[index] & lines.before(COLS, index) & to_above[index] & !held[index]
    });
    let corners = reflex.update(|index, reflex| reflex & !held[index]);
    let below = |points: &Lines| {
        let firsts = lines.map(|index| lines[index] & points[index])?;
        firsts.onwards(&unstopped, COLS)
    };
    let (downward, below_chord) = (below(&corners)?, below(&held)?);
    let upward = held.update(|index, _| lines[index] & corners.after(COLS, index));
    let upward = upward.backwards(&unstopped, COLS)?;
    let uncut = upward
        .update(|index, upward| lines[index] & !(downward[index] | upward & below_chord[index]));
    // Stacking makes every sideways cut.
    stack_row_runs(&sheet, &uncut, control)
}

/// The points of the horizontal chords that some largest set holds, their ends included.
fn on_kept_chords(
    [mut level, upright]: [Lines; 2],
    matched: &Lines,
    control: &Control,
) -> Result<Lines, Error> {
    // The top of each vertical chord that the search has reached: at first, the unmatched ones.
    let tops = matched.backwards(&upright, COLS)?;
    let tops = tops.update(|index, taken| upright.after(COLS, index) & !upright[index] & !taken);
    let mut reached = tops.list(control)?;
    let first = |last: usize, is_joined: &dyn Fn(usize) -> bool| {
        (0..=last).rfind(|&place| !is_joined(place)).unwrap_or(0)
    };
    while let Some([top, col]) = reached.pop() {
        let (top, col) = (top as usize, col as usize);
        for row in (top..).take_while(|&row| row == top || upright.has(row, col)) {
            if !level.has(row, col) && !level.has(row, col + 1) {
                continue;
            }
            for col in first(col, &|col| level.has(row, col)).. {
                if matched.has(row, col) {
                    let top = first(row, &|row| upright.has(row, col));
                    memory::push(&mut reached, [top as u32, col as u32])?;
                }
                if !level.has(row, col + 1) {
                    break;
                }
                level.clear(row, col + 1);
            }
        }
    }
    Ok(tops.update(|index, _| level[index] | level.after(ROWS, index)))
}
