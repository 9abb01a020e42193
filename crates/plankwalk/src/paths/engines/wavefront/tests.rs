//! The wavefront with any steps and on many threads, against the plain rolling row.

use super::{count, count_mod};
use crate::paths::engines::arithmetic::{Exact, Modulo};
use crate::paths::engines::rolling;
use crate::paths::lattice::Shape;
use crate::paths::{Board, Step};
use crate::{Cell, Control, Error, Grid, Progress};
use fastrand::Rng;
use std::ops::ControlFlow;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

type Steps = &'static [(i64, i64)];

const DOWN_AND_RIGHT: Steps = &[(1, 0), (0, 1)];
const KING: Steps = &[(1, 0), (0, 1), (1, 1)];
const KNIGHT: Steps = &[(1, 2), (2, 1), (1, 1)];
/// Deeper than the vectors of a strip, and than a whole strip of the narrowest vectors.
const LONG: Steps = &[(1, 0), (0, 1), (9, 2), (19, 0), (0, 70)];
/// Either side of the change from 32-bit to 64-bit lanes, and the largest.
const MODULI: [u64; 4] = [1_000_000_007, 1 << 31, (1 << 31) + 1, 1 << 63];

fn with_steps<'a>(board: Board<'a>, steps: &[(i64, i64)]) -> Board<'a> {
    let steps = steps.iter().map(|&(down, right)| Step::new(down, right));
    board.with_steps(steps).unwrap()
}

/// One cell in 20 is marked, but none on the two sides that lead round to the target.
fn random_grid(rng: &mut Rng, rows: usize, cols: usize) -> Grid {
    let marked = |row, col| row > 0 && col + 1 < cols && rng.u8(..20) == 0;
    Grid::from_fn(rows, cols, marked).unwrap()
}

/// Returns whether the board has a path.
fn check(board: &Board<'_>, controls: impl IntoIterator<Item = Control<'static>>) -> bool {
    let shape = Shape::of(board).unwrap();
    let Some(lattice) = shape.lattice() else {
        return false;
    };
    let row = rolling::last_row(lattice, &Exact, &Control::default()).unwrap();
    let expected = &row[lattice.to.col as usize];
    let case = (lattice.to, &lattice.steps);
    for control in controls {
        let exact = count(lattice, &control).unwrap();
        assert_eq!(exact, *expected, "{case:?} {control:?}");
        for modulus in MODULI {
            let residue = count_mod(lattice, modulus, &control).unwrap();
            assert_eq!(residue, expected % modulus, "{case:?} {control:?}");
        }
    }
    !expected.is_zero()
}

#[test]
fn random_steps_equal_the_rolling_row_on_small_boards() {
    let (rng, mut crossable) = (&mut Rng::with_seed(1), 0);
    for _ in 0..300 {
        let (rows, cols) = (rng.usize(1..40), rng.usize(1..40));
        let grid = random_grid(rng, rows, cols);
        let longest = [1, 2, 4, 12][rng.usize(..4)];
        let steps: Vec<_> = (0..rng.u8(3..10))
            .map(|_| (rng.i64(0..=longest), rng.i64(0..=longest)))
            .map(|step| if step == (0, 0) { (1, 0) } else { step })
            .collect();
        let board = with_steps(Board::from_grid(&grid), &steps);
        crossable += usize::from(check(&board, Control::each_simd_level()));
    }
    assert!(crossable > 120, "{crossable}");
}

#[test]
fn other_steps_equal_the_rolling_row_around_word_and_strip_edges() {
    const SIDES: [usize; 8] = [1, 16, 33, 63, 64, 65, 128, 129];
    let rng = &mut Rng::with_seed(2);
    let sizes = SIDES
        .into_iter()
        .flat_map(|rows| SIDES.map(|cols| (rows, cols)));
    for (case, (rows, cols)) in sizes.chain([(3, 9000), (9000, 3), (270, 300)]).enumerate() {
        let grid = random_grid(rng, rows, cols);
        let board = with_steps(Board::from_grid(&grid), [KING, LONG, KNIGHT][case % 3]);
        let crossable = check(&board, Control::each_simd_level());
        assert!(crossable || case % 3 == 2);
    }
}

#[test]
fn limbs_do_not_overflow_where_the_steps_fill_the_spare_bits() {
    for steps in [4, 5, 16] {
        let steps: Vec<_> = (1..=steps).map(|step| (step / 3, step % 3)).collect();
        let board = Board::open(Cell::new(150, 140)).unwrap();
        let board = board.with_blocks([Cell::new(70, 64)]).unwrap();
        assert!(check(
            &with_steps(board, &steps),
            Control::each_simd_level()
        ));
    }
}

#[test]
fn counts_are_the_same_with_more_threads_than_cores() {
    let grid = random_grid(&mut Rng::with_seed(3), 780, 800);
    for steps in [DOWN_AND_RIGHT, KNIGHT] {
        let crowded = [3, 16].map(|cores| Control::default().with_cores(cores));
        assert!(check(&with_steps(Board::from_grid(&grid), steps), crowded));
    }
}

#[test]
fn residues_are_the_same_with_many_chunks_on_many_threads() {
    const MODULUS: u64 = 1_000_000_007;
    let grid = random_grid(&mut Rng::with_seed(4), 1030, 5200);
    for steps in [DOWN_AND_RIGHT, KING] {
        let shape = Shape::of(&with_steps(Board::from_grid(&grid), steps)).unwrap();
        let lattice = shape.lattice().unwrap();
        let row = rolling::last_row(lattice, &Modulo(MODULUS), &Control::default()).unwrap();
        let levels: Vec<_> = Control::each_simd_level().collect();
        for (control, cores) in levels.iter().cycle().zip([1, 2, 3, 5, 16]) {
            let residue = count_mod(lattice, MODULUS, &control.with_cores(cores));
            assert_eq!(residue.ok(), row.last().copied(), "{cores} {control:?}");
        }
    }
}

#[test]
fn one_refusal_stops_the_threads_that_wait_for_strips() {
    let shape = Shape::of(&Board::open(Cell::new(1100, 1100)).unwrap()).unwrap();
    for refused in [0, 7, 40] {
        let reports = AtomicUsize::new(0);
        let watch = |_: Progress| match reports.fetch_add(1, Relaxed) == refused {
            true => ControlFlow::Break(()),
            false => ControlFlow::Continue(()),
        };
        let control = Control::default().with_cores(8).with_progress(&watch);
        let count = count(shape.lattice().unwrap(), &control);
        assert_eq!(count, Err(Error::Cancelled));
    }
}
