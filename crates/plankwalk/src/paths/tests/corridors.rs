//! Matrix powers on long, thin boards whose steps lean back.

use super::random_cell;
use crate::paths::engines::arithmetic::Exact;
use crate::paths::engines::{frontier, matrix_power};
use crate::paths::lattice::Corridor;
use crate::paths::{self, Board, Step};
use crate::runtime::task::Task;
use crate::{Cell, Control};
use dashu_int::UBig;
use fastrand::Rng;

#[test]
fn matrix_powers_equal_the_frontier() {
    let (rng, control) = (&mut Rng::with_seed(1), &Control::default());
    let (mut crossable, mut slanted) = (0, 0);
    for _ in 0..20_000 {
        let mut sides = [rng.u64(5..40), rng.u64(1..5)];
        rng.shuffle(&mut sides);
        let [rows, cols] = sides;
        let steps: Vec<_> = (0..rng.u8(2..6))
            .map(|_| Step::new(rng.i64(-2..=2), rng.i64(-2..=2)))
            .collect();
        let open = Board::open(Cell::new(rows - 1, cols - 1)).unwrap();
        let Ok(board) = open.with_steps(steps) else {
            continue;
        };
        let [from, to, blocks @ ..] = [(); 4].map(|()| random_cell(rng, rows, cols));
        let board = board.with_from(from).unwrap().with_to(to).unwrap();
        let board = board.with_blocks(blocks).unwrap();
        let (Some(corridor), true) = (Corridor::of_board(&board), board.is_on_the_way(from)) else {
            continue;
        };
        let expected = frontier::count(&board, &Exact, &Task::new(control, "", 1.0)).unwrap();
        let found = matrix_power::count(&corridor, &Exact, control).unwrap();
        assert_eq!(found, expected, "{board:?}");
        crossable += usize::from(expected > UBig::ONE);
        slanted += usize::from(expected > UBig::ONE && corridor.blocks.len() > 2);
    }
    assert!(crossable > 100 && slanted > 20, "{crossable} {slanted}");
}

#[test]
fn a_trillion_rows_with_a_step_that_leans_back() {
    // With two columns, each row offers two of the three steps, and the last row one. Modulo a
    // prime p, 2 to the power p - 1 is 1.
    let (prime, control) = (1_000_000_007, &Control::default());
    let steps = [Step::new(1, 0), Step::new(1, 1), Step::new(1, -1)];
    let board = Board::open(Cell::new(1000 * (prime - 1) + 11, 1)).unwrap();
    let board = board.with_steps(steps).unwrap();
    assert_eq!(paths::count_mod(&board, prime, control), Ok(1 << 10));
}
