//! Random cases. Most are small, which is quick and finds slips of logic; a few are large.

use super::shapes::{chain, field, listed, noise, scatter, transposed, with_a_way_through};
use fastrand::Rng;
use plankwalk::Cell;
use plankwalk_formats::judge::{Case, Layout, Problem, Topic};

/// The longest side of each case, in turn. A case of `u64::MAX` may reach the statement's bound.
const LONGEST_SIDES: [u64; 16] = [
    4,
    6,
    8,
    12,
    6,
    20,
    8,
    50,
    5,
    10,
    16,
    50,
    7,
    30,
    100,
    u64::MAX,
];
/// The traps have the longest lists, so random ones can be shorter and keep slow languages quick.
const MAX_BLOCKS: u64 = 400;
const MAX_VERTICES: u64 = 5000;

/// A sketch of random case number `index`, which may break the statement's guarantees.
pub fn case(problem: &Problem, index: usize, rng: &mut Rng) -> Case {
    let (least, most) = problem.bounds.sides.clone().into_inner();
    if let Layout::Knight { .. } = problem.layout {
        return knight(least, most, rng);
    }
    let mut longest = most.min(LONGEST_SIDES[index % LONGEST_SIDES.len()]);
    if problem.topic == Topic::Matching {
        longest = longest.min(MAX_VERTICES);
    }
    let mut side = || match rng.u8(..4) {
        0 => rng.u64(least..=longest),
        _ => rng.u64(longest / 2..=longest).max(least),
    };
    let rows = side();
    let cols = if problem.square { rows } else { side() };
    let is_list = matches!(problem.layout, Layout::List { .. });
    let mut case = match problem.topic {
        Topic::Planks | Topic::DisjointPlanks => mud(rows, cols, rng),
        Topic::Matching => edges(rows, cols, rng),
        Topic::Paths if is_list && rows * cols > MAX_BLOCKS => few_blocks(rows, cols, rng),
        Topic::Paths => walls(rows, cols, rng),
    };
    if is_list && rng.u8(..4) > 0 {
        rng.shuffle(&mut case.marked);
    }
    if rng.bool() { transposed(case) } else { case }
}

fn knight(least: u64, most: u64, rng: &mut Rng) -> Case {
    let longest = if rng.u8(..3) == 0 { most / 2 } else { most };
    let (rows, cols) = (rng.u64(least..=longest), rng.u64(least..=longest));
    let mut line = |side: u64| match rng.u8(..6) {
        0 => rng.u64(..3),
        1 => (side + 1).saturating_sub(rng.u64(..5)),
        2 => rng.u64(..most),
        _ => rng.u64(..side),
    };
    listed(rows, cols, [(line(rows), line(cols))])
}

fn mud(rows: u64, cols: u64, rng: &mut Rng) -> Case {
    let mut case = match rng.u8(..8) {
        0 => noise(rows, cols, rng.f64(), rng),
        1 => boxes(rows, cols, 1, rng),
        2 => boxes(rows, cols, 4, rng),
        3 => field(rows, cols, |row, col| {
            (row + col) % 2 == 0 || rng.u8(..3) == 0
        }),
        _ => noise(rows, cols, 0.55 + 0.4 * rng.f64(), rng),
    };
    // Where the problem has optional cells, they take some of the mud and some of the grass.
    case.optional = noise(rows, cols, rng.f64(), rng).marked;
    let kept = 0.5 + rng.f64();
    case.marked.retain(|_| rng.f64() < kept);
    case
}

/// Boxes thrown on the field, none thicker than `thickness`.
fn boxes(rows: u64, cols: u64, thickness: u64, rng: &mut Rng) -> Case {
    let mut case = listed(rows, cols, []);
    for _ in 0..rng.u64(1..=rows + cols) {
        let (top, left) = (rng.u64(..rows), rng.u64(..cols));
        let (height, width) = match rng.bool() {
            true => (rng.u64(1..=thickness), rng.u64(1..=cols)),
            false => (rng.u64(1..=rows), rng.u64(1..=thickness)),
        };
        for row in top..rows.min(top + height) {
            case.marked
                .extend((left..cols.min(left + width)).map(|col| Cell::new(row, col)));
        }
    }
    case
}

/// Dense graphs nearly always have a perfect matching, so most of these have few edges a vertex.
fn edges(rows: u64, cols: u64, rng: &mut Rng) -> Case {
    let count = 1 + (rows.max(cols) as f64 * (0.5 + 3.5 * rng.f64())) as u64;
    match rng.u8(..6) {
        0 if rows * cols <= 10_000 => noise(rows, cols, rng.f64(), rng),
        // A few busy rows and columns hold all the edges.
        1 => {
            let mut case = scatter(rows, cols, 2 * count, rng);
            case.marked
                .retain(|cell| cell.row % 5 == 1 || cell.col % 5 == 2);
            case
        }
        // A perfect matching, hidden among other edges.
        2 => {
            let mut partners: Vec<u64> = (0..cols).collect();
            rng.shuffle(&mut partners);
            let mut case = scatter(rows, cols, count, rng);
            case.marked
                .extend(listed(rows, cols, (0..rows).zip(partners)).marked);
            case
        }
        _ => scatter(rows, cols, count, rng),
    }
}

fn walls(rows: u64, cols: u64, rng: &mut Rng) -> Case {
    match rng.u8(..4) {
        0 => scatter(rows, cols, rng.u64(1..=4), rng),
        1 => noise(rows, cols, 0.25 * rng.f64(), rng),
        _ => with_a_way_through(noise(rows, cols, 0.5 * rng.f64(), rng), rng),
    }
}

fn few_blocks(rows: u64, cols: u64, rng: &mut Rng) -> Case {
    let most = MAX_BLOCKS.min(rows * cols / 8) >> rng.u8(..6);
    let count = rng.u64(1..=most.max(1));
    match rng.u8(..4) {
        0 => chain(rows, cols, count, rng),
        // Blocks on a few lines, the edges among them, tie when they are sorted.
        1 => {
            let lines = [0, rng.u64(..rows), rng.u64(..rows), rows - 1];
            listed(
                rows,
                cols,
                (0..count).map(|_| (lines[rng.usize(..4)], rng.u64(..cols))),
            )
        }
        _ => scatter(rows, cols, count, rng),
    }
}
