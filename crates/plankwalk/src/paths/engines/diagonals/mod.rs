//! Crosses a staircase one diagonal at a time, for a modular count or for a share.
//!
//! A cell's value follows from those above it and to its left, which are neighbours on the
//! diagonal before. So a diagonal is one vector operation, and only the region's cells are visited.
//!
//! Of all the ways to row r and column c, the part r / (r + c) comes from above. So the share of
//! them that is lost is a weighted mean of the two neighbours' shares, which neither overflows nor
//! cancels (Viehmann, arXiv:2102.08037). So is the share that is kept.
//!
//! Almost all paths stay near the straight line between the ends. Serfling's inequality says how
//! near, so a share leaves out the cells that are too far off to change it.
//!
//! It takes O(cells inside), and a share at most O(length^1.5). Tested against `frontier`.

mod rules;
mod spread;

use crate::paths::lattice::Staircase;
use crate::paths::share::{MIN_SHARE, Share};
use crate::runtime::memory;
use crate::runtime::task::Task;
use crate::runtime::vector::widest;
use crate::{Cell, Control, Cost, Error};
use rules::{ALL, Reached, Residues, Rule};
use spread::Spread;

const CELL_NANOS: f64 = 0.4;
const MARK_NANOS: f64 = 4.0;
const DIAGONAL_NANOS: f64 = 50.0;
const OBSTACLE_NANOS: f64 = 100.0;
/// The shares of the paths that a pass may leave out. The last is small enough for any result.
const NEGLIGIBLE: [f64; 3] = [1e-19, 1e-70, MIN_SHARE * ACCURACY];
/// The relative error that leaving paths out may cause.
const ACCURACY: f64 = 1e-11;

pub(crate) fn count_cost(staircase: &Staircase<'_>) -> Cost {
    cost(staircase, staircase.cells())
}

pub(crate) fn count_mod(
    staircase: &Staircase<'_>,
    modulus: u64,
    control: &Control<'_>,
) -> Result<u64, Error> {
    let task = Task::new(control, "counting", staircase.cells());
    cross(staircase, &Residues(modulus), None, &task)
}

pub(crate) fn share_cost(staircase: &Staircase<'_>) -> Cost {
    let costs = passes(staircase).map(|(_, cells)| cost(staircase, cells));
    costs.fold(Cost::FREE, Cost::then)
}

/// The share, or [`MIN_SHARE`] if it is less. Something must be in the way of the paths.
pub(crate) fn share(
    staircase: &Staircase<'_>,
    which: Share,
    control: &Control<'_>,
) -> Result<f64, Error> {
    let mut share = 0.0;
    for (negligible, cells) in passes(staircase) {
        let task = Task::new(control, "counting", cells);
        let spread = Spread::new(staircase.lattice.to, negligible);
        share = cross(staircase, &which, Some(spread), &task)? / ALL;
        if share * ACCURACY >= negligible {
            break;
        }
    }
    Ok(share.clamp(MIN_SHARE, 1.0))
}

/// Whether there is a path. It costs no more than [`count_mod`].
pub(crate) fn is_crossable(
    staircase: &Staircase<'_>,
    control: &Control<'_>,
) -> Result<bool, Error> {
    let task = Task::new(control, "counting", staircase.cells());
    cross(staircase, &Reached, None, &task)
}

fn cost(staircase: &Staircase<'_>, cells: f64) -> Cost {
    let lattice = &staircase.lattice;
    let marks = if lattice.is_stored() { MARK_NANOS } else { 0.0 };
    let diagonals = lattice.rows() as f64 + lattice.cols() as f64;
    let obstacles = (lattice.blocks.len() + staircase.blocked_steps.len()) as f64;
    Cost::from_nanos(
        cells * (CELL_NANOS + marks) + diagonals * DIAGONAL_NANOS + obstacles * OBSTACLE_NANOS,
        staircase.longest_diagonal() as f64 * 16.0 + obstacles * 24.0,
    )
}

/// What each pass leaves out, and its cells. A rough pass, which may be in vain, is made only if
/// it saves much.
fn passes(staircase: &Staircase<'_>) -> impl Iterator<Item = (f64, f64)> {
    let (to, inside) = (staircase.lattice.to, staircase.cells());
    let [rough @ .., last] =
        NEGLIGIBLE.map(|negligible| (negligible, Spread::new(to, negligible).cells().min(inside)));
    let saving = rough.into_iter().filter(move |pass| pass.1 < last.1 / 2.0);
    saving.chain([last])
}

/// A cell that cannot be entered from above, from the left, or from either.
struct Obstacle {
    diagonal: u64,
    row: u64,
    is_shut: [bool; 2],
}

/// The obstacles, from the last to the first.
fn obstacles(staircase: &Staircase<'_>) -> Vec<Obstacle> {
    let blocks = staircase.lattice.blocks.iter();
    let steps = (staircase.blocked_steps.iter())
        .map(|&(start, end)| (end, [start.col == end.col, start.row == end.row]));
    let all = blocks.map(|&block| (block, [true; 2])).chain(steps);
    let mut obstacles: Vec<_> = all
        .map(|(Cell { row, col }, is_shut)| Obstacle {
            diagonal: row + col,
            row,
            is_shut,
        })
        .collect();
    obstacles.sort_unstable_by_key(|at| std::cmp::Reverse((at.diagonal, at.row)));
    obstacles.dedup_by(|next, kept| {
        let is_same = (next.diagonal, next.row) == (kept.diagonal, kept.row);
        if is_same {
            kept.is_shut = [0, 1].map(|side| kept.is_shut[side] || next.is_shut[side]);
        }
        is_same
    });
    obstacles
}

/// The value at the target. Cells beyond the `spread` count as blocked.
fn cross<R: Rule>(
    staircase: &Staircase<'_>,
    rule: &R,
    spread: Option<Spread>,
    task: &Task<'_>,
) -> Result<R::Value, Error> {
    let (lattice, outside) = (&staircase.lattice, rule.outside());
    let mut obstacles = obstacles(staircase);
    // A diagonal's values, with one for a blocked cell at each end.
    let mut before = memory::filled(staircase.longest_diagonal() as usize + 2, outside)?;
    let mut values = memory::copied(&before)?;
    before[1] = rule.at_start();
    let (mut inside, mut rows_before) = (0..1, 0..1);
    for diagonal in 1..=lattice.to.row + lattice.to.col {
        // Each side of a staircase moves by at most a row.
        inside.start += u64::from(inside.start + staircase.span(inside.start).1 < diagonal);
        if inside.end <= lattice.to.row && inside.end + staircase.span(inside.end).0 <= diagonal {
            inside.end += 1;
        }
        let near = spread.map_or(0..u64::MAX, |spread| spread.rows(diagonal));
        let rows = inside.start.max(near.start).max(rows_before.start)
            ..inside.end.min(near.end).min(rows_before.end + 1);
        if rows.is_empty() {
            return Ok(outside);
        }
        let len = (rows.end - rows.start) as usize;
        let cell_in = |row: u64| Cell::new(row, diagonal - row);
        let neighbours = &before[(rows.start - rows_before.start) as usize..][..=len];
        values[len + 1] = outside;
        let (cells, first) = (&mut values[1..=len], cell_in(rows.start));
        widest!(task.control(), _vectors => rule.fill(cells, neighbours, first));
        while let Some(obstacle) = obstacles.pop_if(|next| next.diagonal == diagonal) {
            if rows.contains(&obstacle.row) {
                let index = (obstacle.row - rows.start) as usize;
                let pair = [0, 1].map(|side| match obstacle.is_shut[side] {
                    true => outside,
                    false => neighbours[index + side],
                });
                rule.fill(&mut cells[index..=index], &pair, cell_in(obstacle.row));
            }
        }
        if let Some(marks) = &lattice.marks {
            for (row, value) in rows.clone().zip(cells) {
                *value = std::hint::select_unpredictable(marks.has(cell_in(row)), outside, *value);
            }
        }
        std::mem::swap(&mut before, &mut values);
        rows_before = rows;
        task.advance(len as f64)?;
    }
    Ok(before[1])
}
