use super::{FEWEST_BANDS, SIDE, Seats};
use crate::cover::lines::Lines;
use crate::cover::runs::{COLS, ROWS};
use crate::{Control, bipartite};
use fastrand::Rng;

/// Sides around the edges of tiles and words, and tall enough for up to four parts.
const SIZES: [(usize, usize); 8] = [
    (1, 1),
    (2, 200),
    (15, 17),
    (16, 16),
    (33, 63),
    (47, 64),
    (2 * FEWEST_BANDS * SIDE, 65),
    (4 * FEWEST_BANDS * SIDE + 1, 20),
];

fn cells(lines: &Lines) -> Vec<(usize, usize)> {
    let mut cells = Vec::new();
    lines.for_each(|row, col| cells.push((row, col)));
    cells
}

fn some_of(lines: &Lines, mut is_kept: impl FnMut(usize, usize) -> bool) -> Lines {
    let mut kept = Lines::new(lines.size()).unwrap();
    lines.for_each(|row, col| {
        if is_kept(row, col) {
            kept.set(row, col);
        }
    });
    kept
}

/// Noise, a winding corridor, and a slope that sends units a long way.
fn for_each_shape(check: impl Fn(&Lines, &mut Rng, &Control)) {
    let mut rng = Rng::with_seed(1);
    for (rows, cols) in SIZES {
        let mut full = Lines::new((rows, cols)).unwrap();
        (0..rows * cols).for_each(|cell| full.set(cell / cols, cell % cols));
        for control in Control::each_simd_level() {
            for shape in 0..5 {
                let marked = some_of(&full, |row, col| match shape {
                    0 => row % 3 < 2 || col / 2 == row / 3 % 2 * (cols / 2 - cols.min(2) / 2),
                    1 if row < rows / 2 => (row + col / 2 * 3) % 7 != 0,
                    1 => (col + row / 2 * 3) % 7 != 0,
                    _ => rng.f64() < [0.6, 0.85, 0.97][shape - 2],
                });
                let control = control.with_cores(rng.usize(1..4));
                check(&marked, &mut rng, &control);
            }
        }
    }
}

/// Any matching will do as a start, even none.
fn first_matching(crossings: &Lines, joins: &[Lines; 2], rng: &mut Rng) -> Lines {
    let share = [0.0, 0.1, 1.0][rng.usize(..3)];
    let some = some_of(crossings, |_, _| rng.f64() < share);
    let in_rows = some.firsts(&joins[ROWS], ROWS).unwrap();
    in_rows.firsts(&joins[COLS], COLS).unwrap()
}

#[test]
fn links_are_matched_as_in_their_stored_graph() {
    for_each_shape(|marked, rng, control| {
        let (joins, cols) = (marked.joins().unwrap(), marked.cols);
        // A link has the number of its later cell.
        let mut edges = Vec::new();
        for (row, col) in cells(marked) {
            for across in [col, col + 1]
                .into_iter()
                .filter(|&col| joins[ROWS].has(row, col))
            {
                for down in [row, row + 1]
                    .into_iter()
                    .filter(|&row| joins[COLS].has(row, col))
                {
                    edges.push(((row * cols + across) as u32, (down * cols + col) as u32));
                }
            }
        }
        let links = marked.rows * cols;
        let expected = bipartite::solve(links, links, &edges, control).unwrap();

        let mut seats = Seats::new(&joins, &first_matching(marked, &joins, rng)).unwrap();
        let before = seats.pairs(control);
        let growth = seats.match_links(true, control).unwrap();
        assert_eq!(
            [before + growth, seats.pairs(control)],
            [expected.count(); 2]
        );
        let vertical = seats.vertical_cells(control).unwrap();
        let mut dropped = cells(&joins[ROWS]);
        dropped.retain(|&(row, col)| vertical.has(row, col - 1) || vertical.has(row, col));
        let dropped = dropped.iter().map(|(row, col)| (row * cols + col) as u32);
        assert_eq!(Vec::from_iter(dropped), expected.left_cover());
    });
}

#[test]
fn runs_are_matched_as_in_their_stored_graph() {
    for_each_shape(|marked, rng, control| {
        let share = [0.3, 1.0][rng.usize(..2)];
        let crossings = some_of(marked, |_, _| rng.f64() < share);
        let [along, down] = marked.joins().unwrap();
        let joins = [
            crossings.between(ROWS, along),
            crossings.between(COLS, down),
        ];
        // A run has the number of its first cell.
        let runs = |(row, col): (usize, usize)| {
            let left = (0..=col).rfind(|&col| !joins[ROWS].has(row, col)).unwrap();
            let top = (0..=row).rfind(|&row| !joins[COLS].has(row, col)).unwrap();
            (
                (row * marked.cols + left) as u32,
                (top * marked.cols + col) as u32,
            )
        };
        let (edges, most) = (
            cells(&crossings).into_iter().map(runs),
            marked.rows * marked.cols,
        );
        let expected = bipartite::solve(most, most, &Vec::from_iter(edges), control).unwrap();

        let first = first_matching(&crossings, &joins, rng);
        let seats = Seats::new(&joins, &first).unwrap();
        let matched = seats
            .match_runs([&crossings, &first], rng.bool(), control)
            .unwrap();
        assert!(
            cells(&matched)
                .iter()
                .all(|&(row, col)| crossings.has(row, col))
        );
        let seats = Seats::new(&joins, &matched).unwrap();
        let reached = seats
            .reached_columns([&crossings, &matched], control)
            .unwrap();
        let mut cover = [Vec::new(), Vec::new()];
        for (row, col) in cells(&matched) {
            match reached.has(row, col) {
                true => cover[ROWS].push(runs((row, col)).0),
                false => cover[COLS].push(runs((row, col)).1),
            }
        }
        cover[COLS].sort_unstable();
        assert_eq!(cover, [expected.left_cover(), expected.right_cover()]);
    });
}
