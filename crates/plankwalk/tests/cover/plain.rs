//! Textbook solvers that share nothing with the engines.

use plankwalk::{Cell, Grid, State};
use std::collections::{HashMap, VecDeque};
use std::hash::Hash;

/// The size of a maximum matching, by one breadth-first augmenting search a left vertex.
pub fn matching_size<V: Hash + Eq>(edges: impl IntoIterator<Item = (V, V)>) -> u64 {
    let (mut lefts, mut rights, mut neighbours) = (HashMap::new(), HashMap::new(), Vec::new());
    for (left, right) in edges {
        let (next_left, next_right) = (lefts.len(), rights.len());
        let left = *lefts.entry(left).or_insert(next_left);
        neighbours.resize(lefts.len(), Vec::new());
        neighbours[left].push(*rights.entry(right).or_insert(next_right));
    }
    let (mut left_mates, mut right_mates) = (vec![None; lefts.len()], vec![None; rights.len()]);
    let (mut seen_by, mut parents) = (vec![usize::MAX; rights.len()], vec![0; rights.len()]);
    for root in 0..lefts.len() {
        let mut queue = VecDeque::from([root]);
        let mut end = None;
        while let (None, Some(left)) = (end, queue.pop_front()) {
            for &right in &neighbours[left] {
                if std::mem::replace(&mut seen_by[right], root) != root {
                    parents[right] = left;
                    match right_mates[right] {
                        Some(mate) => queue.push_back(mate),
                        None => end = Some(right),
                    }
                }
            }
        }
        while let Some(right) = end {
            right_mates[right] = Some(parents[right]);
            end = left_mates[parents[right]].replace(right);
        }
    }
    left_mates.iter().flatten().count() as u64
}

type Place = (i64, i64);

pub fn state(grid: &Grid, (row, col): Place) -> State {
    grid.get(Cell::new(row as u64, col as u64))
        .unwrap_or(State::Clear)
}

fn marked_cells(grid: &Grid) -> impl Iterator<Item = Place> {
    let cells =
        (0..grid.rows() as i64).flat_map(|row| (0..grid.cols() as i64).map(move |col| (row, col)));
    cells.filter(|&cell| state(grid, cell) == State::Marked)
}

pub fn planks(grid: &Grid) -> u64 {
    let (mut tops, mut edges) = (vec![0; grid.cols()], Vec::new());
    for row in 0..grid.rows() {
        let mut left = 0;
        for (col, top) in tops.iter_mut().enumerate() {
            match state(grid, (row as i64, col as i64)) {
                State::Clear => (left, *top) = (col + 1, row + 1),
                State::Marked => edges.push(((row, left), (*top, col))),
                State::Optional => {}
            }
        }
    }
    matching_size(edges)
}

pub fn disjoint_planks(grid: &Grid) -> u64 {
    let links = |(down, right): Place| {
        marked_cells(grid).filter_map(move |(row, col)| {
            let cell = move |steps: i64| (row + steps * down, col + steps * right);
            let length = (1..).find(|&steps| state(grid, cell(steps)) != State::Optional)?;
            (state(grid, cell(length)) == State::Marked)
                .then(|| (0..=length).map(cell).collect::<Vec<_>>())
        })
    };
    let (horizontal, vertical): (Vec<_>, Vec<_>) =
        (links((0, 1)).collect(), links((1, 0)).collect());
    grid.marked_count() + conflict_matching(&horizontal, &vertical)
        - (horizontal.len() + vertical.len()) as u64
}

pub fn rectangles(grid: &Grid) -> u64 {
    let around = |(row, col): Place| {
        [
            (row - 1, col - 1),
            (row - 1, col),
            (row, col),
            (row, col - 1),
        ]
        .map(|cell| state(grid, cell) == State::Marked)
    };
    let filled = |point| around(point).iter().filter(|&&marked| marked).count();
    let (mut quarters, mut chords) = (0, [Vec::new(), Vec::new()]);
    for row in 0..=grid.rows() as i64 {
        for col in 0..=grid.cols() as i64 {
            let [a, b, c, d] = around((row, col));
            quarters += [0, 1, if a == c { 2 } else { 0 }, 3, 0][filled((row, col))];
            for (direction, inward) in [b && c, c && d].into_iter().enumerate() {
                let point = |steps: i64| [(row, col + steps), (row + steps, col)][direction];
                if inward && filled(point(0)) == 3 {
                    let length = (1..).find(|&steps| filled(point(steps)) < 4).unwrap();
                    if filled(point(length)) == 3 {
                        chords[direction].push((0..=length).map(point).collect());
                    }
                }
            }
        }
    }
    quarters / 4 + conflict_matching(&chords[0], &chords[1])
        - (chords[0].len() + chords[1].len()) as u64
}

/// The maximum matching between two lists of segments, joined where they share a place.
fn conflict_matching(horizontal: &[Vec<Place>], vertical: &[Vec<Place>]) -> u64 {
    let mut passing: HashMap<Place, Vec<usize>> = HashMap::new();
    for (index, segment) in vertical.iter().enumerate() {
        segment
            .iter()
            .for_each(|&place| passing.entry(place).or_default().push(index));
    }
    matching_size(horizontal.iter().enumerate().flat_map(|(index, segment)| {
        segment
            .iter()
            .filter_map(|place| passing.get(place))
            .flatten()
            .map(move |&other| (index, other))
    }))
}
