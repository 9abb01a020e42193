//! Orders a pen's lines, and turns them round, for a short time between them.
//!
//! This is a travelling salesman's problem. The lines are cut into batches along a Hilbert curve,
//! which keeps the time about O(lines). Each batch starts as a nearest-neighbour tour. Then 2-opt
//! reverses stretches of it and Or-opt moves a few lines elsewhere, both only towards an end's
//! nearest neighbours, as in Johnson and McGeoch's study of local search (1997).

use super::model::{Model, distance, squared_distance};
use crate::{Cell, Error};

const MOST_IN_BATCH: usize = 2000;
const NEIGHBOURS: usize = 8;
/// The most lines that Or-opt moves at once.
const LONGEST_MOVE: usize = 3;

/// `lines` in drawing order, for a pen that starts at the top left. `heed` fails if the caller
/// has cancelled.
pub fn sorted(
    mut lines: Vec<Vec<Cell>>,
    model: Model,
    heed: &dyn Fn() -> Result<(), Error>,
) -> Result<Vec<Vec<Cell>>, Error> {
    let batches = lines.len().div_ceil(MOST_IN_BATCH).max(1);
    if batches > 1 {
        lines.sort_by_cached_key(|line| along_hilbert_curve(line[0]));
    }
    let mut sorted: Vec<Vec<Cell>> = Vec::with_capacity(lines.len());
    let batch_len = lines.len().div_ceil(batches).max(1);
    for batch in lines.chunks_mut(batch_len) {
        heed()?;
        let start = sorted.last().and_then(|line| line.last().copied());
        let mut tour = Tour::nearest_first(start.unwrap_or_default(), batch, model);
        tour.improve();
        for &entry in tour.ends[1..=2 * batch.len()].iter().step_by(2) {
            let mut line = std::mem::take(&mut batch[(entry - 1) / 2]);
            if entry.is_multiple_of(2) {
                line.reverse();
            }
            sorted.push(line);
        }
    }
    Ok(sorted)
}

/// The cell's place on a curve that fills a square of side 2²⁴.
fn along_hilbert_curve(Cell { mut row, mut col }: Cell) -> u64 {
    let mut place = 0;
    for bit in (0..24).rev() {
        let (right, below) = (col >> bit & 1, row >> bit & 1);
        place = place << 2 | ((3 * right) ^ below);
        if below == 0 {
            (row, col) = if right == 1 { (!col, !row) } else { (col, row) };
        }
    }
    place
}

/// End 0 is where the pen starts, and line `i` has the ends `2i + 1` and `2i + 2`. One last end
/// stands for the finish, which may be anywhere.
struct Tour {
    model: Model,
    /// By end, without the finish.
    cells: Vec<Cell>,
    /// By end, nearest first.
    neighbours: Vec<Vec<usize>>,
    /// In drawing order. The pen is up between the places `2k` and `2k + 1`, which is a *hop*.
    ends: Vec<usize>,
    /// By end, its index in `ends`.
    places: Vec<usize>,
}

/// The other end of the same line. It also holds for places.
fn twin(end: usize) -> usize {
    ((end - 1) ^ 1) + 1
}

impl Tour {
    fn nearest_first(start: Cell, lines: &[Vec<Cell>], model: Model) -> Self {
        let both_ends = lines
            .iter()
            .flat_map(|line| [line[0], line[line.len() - 1]]);
        let cells: Vec<Cell> = std::iter::once(start).chain(both_ends).collect();
        let neighbours = neighbours(&cells);
        let (mut ends, mut places) = (vec![0], vec![0; cells.len()]);
        let mut left: Vec<usize> = (1..cells.len()).collect();
        for _ in lines {
            let here = ends[ends.len() - 1];
            let near = neighbours[here].iter().find(|&&end| places[end] == 0);
            let next = near.copied().unwrap_or_else(|| {
                left.retain(|&end| places[end] == 0);
                let nearest =
                    (left.iter()).min_by_key(|&&end| squared_distance(cells[here], cells[end]));
                *nearest.expect("a line is left")
            });
            for end in [next, twin(next)] {
                places[end] = ends.len();
                ends.push(end);
            }
        }
        places.push(cells.len());
        ends.push(cells.len());
        Self {
            model,
            cells,
            neighbours,
            ends,
            places,
        }
    }

    /// The microseconds between the ends at two places. Whole numbers make every gain a true one.
    fn time(&self, from: usize, to: usize) -> i64 {
        match (
            self.cells.get(self.ends[from]),
            self.cells.get(self.ends[to]),
        ) {
            (Some(&from), Some(&to)) => (self.model.travel(distance(from, to)) * 1e6) as i64,
            _ => 0,
        }
    }

    fn hop(&self, place: usize) -> i64 {
        self.time(place, place ^ 1)
    }

    fn improve(&mut self) {
        let mut waiting: Vec<usize> = (0..self.cells.len()).collect();
        while let Some(end) = waiting.pop() {
            if end < self.cells.len() {
                self.shorten_hop(end, &mut waiting);
            }
        }
    }

    /// Makes the first move that gives `end` a nearer partner and saves time, and lists the ends
    /// whose hops it changed.
    fn shorten_hop(&mut self, end: usize, changed: &mut Vec<usize>) {
        let (place, finish) = (self.places[end], self.cells.len());
        for index in 0..self.neighbours[end].len() {
            let near = self.places[self.neighbours[end][index]];
            let gain = self.hop(place) - self.time(place, near);
            if gain <= 0 {
                return;
            }
            let gain = gain + self.hop(near);
            let mut list = |tour: &Self, places: &[usize]| {
                changed.extend(
                    places
                        .iter()
                        .flat_map(|&at| [tour.ends[at], tour.ends[at ^ 1]]),
                );
            };
            if place % 2 == near % 2 && gain > self.time(place ^ 1, near ^ 1) {
                list(self, &[place, near]);
                let stretch = place.min(near) | 1..place.max(near) | 1;
                self.ends[stretch.clone()].reverse();
                return self.renumber(stretch);
            }
            // Move a few lines from beside either of the two ends to the other's hop.
            for (head, target) in [(place, near), (near, place)] {
                let mut inner = head;
                for _ in 0..LONGEST_MOVE {
                    if inner == 0 || inner == finish || twin(inner) / 2 == target / 2 {
                        break;
                    }
                    let tail = twin(inner);
                    let closing = self.time(head ^ 1, tail ^ 1) + self.time(tail, target ^ 1);
                    if gain + self.hop(tail) > closing {
                        list(self, &[head, tail, target]);
                        return self.move_beside(head, tail, target);
                    }
                    inner = tail ^ 1;
                }
            }
        }
    }

    /// Moves the places from `head` to `tail` into the hop of `target`, with `head` next to it.
    fn move_beside(&mut self, head: usize, tail: usize, target: usize) {
        let (moved, gap) = (head.min(tail)..head.max(tail) + 1, target | 1);
        if (head < tail) != target.is_multiple_of(2) {
            self.ends[moved.clone()].reverse();
        }
        let stretch = moved.start.min(gap)..moved.end.max(gap);
        match gap < moved.start {
            true => self.ends[stretch.clone()].rotate_right(moved.len()),
            false => self.ends[stretch.clone()].rotate_left(moved.len()),
        }
        self.renumber(stretch);
    }

    fn renumber(&mut self, stretch: std::ops::Range<usize>) {
        for place in stretch {
            self.places[self.ends[place]] = place;
        }
    }
}

/// For each end, the nearest ends of other lines. They are sought outwards in a list that is
/// sorted along the batch's longer side, until that distance alone is too great.
fn neighbours(cells: &[Cell]) -> Vec<Vec<usize>> {
    let spread = |along: fn(&Cell) -> u64| {
        let places = cells[1..].iter().map(along);
        places.clone().max().unwrap_or(0) - places.min().unwrap_or(0)
    };
    let is_tall = spread(|cell| cell.row) > spread(|cell| cell.col);
    let along = |cell: Cell| if is_tall { cell.row } else { cell.col };
    let mut sorted: Vec<(Cell, usize)> = cells.iter().copied().zip(0..).skip(1).collect();
    sorted.sort_by_key(|&(cell, _)| along(cell));

    let mut neighbours = vec![Vec::new(); cells.len()];
    for (index, &(cell, end)) in sorted.iter().enumerate() {
        let mut nearest = [(u64::MAX, 0); NEIGHBOURS];
        let mut consider = |other: Option<&(Cell, usize)>| {
            let Some(&(other_cell, other)) = other else {
                return false;
            };
            let (squared, farthest) = (
                squared_distance(cell, other_cell),
                nearest[NEIGHBOURS - 1].0,
            );
            if squared < farthest && other != twin(end) {
                let rank = nearest.partition_point(|&(nearer, _)| nearer <= squared);
                nearest.copy_within(rank..NEIGHBOURS - 1, rank + 1);
                nearest[rank] = (squared, other);
            }
            let apart = along(cell).abs_diff(along(other_cell));
            apart * apart < farthest
        };
        let mut reach = 1;
        while consider(sorted.get(index + reach)) | consider(sorted.get(index.wrapping_sub(reach)))
        {
            reach += 1;
        }
        let found = nearest.iter().filter(|&&(squared, _)| squared < u64::MAX);
        neighbours[end] = found.map(|&(_, other)| other).collect();
    }
    neighbours
}
