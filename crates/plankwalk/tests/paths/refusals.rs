use crate::{KING, open, stepping};
use plankwalk::paths::{self, Board, Step};
use plankwalk::{Cell, Control, Count, Error, Grid, Progress};
use std::fmt::Debug;
use std::ops::ControlFlow;

#[track_caller]
fn assert_says<T: Debug>(result: Result<T, Error>, words: &str) {
    let message = result.unwrap_err().to_string();
    assert!(message.contains(words), "{message}");
}

#[test]
fn cells_off_the_board_and_bad_moduli_are_named() {
    let off = Cell::new(4, 0);
    assert_says(open(3, 3).with_blocks([off]), "block 4,0 is off the board");
    assert_says(open(3, 3).with_from(off), "start 4,0 is off the board");
    assert_says(open(3, 3).with_to(off), "spans 0,0 to 3,3");
    assert_says(Board::open(Cell::new(0, 1 << 63)), "too far away");
    for modulus in [0, (1 << 63) + 1] {
        let result = paths::count_mod(&open(3, 3), modulus, &Control::default());
        assert_says(result, "from 1 to 2^63");
    }
}

#[test]
fn steps_are_refused_exactly_when_they_can_loop() {
    let rng = &mut fastrand::Rng::with_seed(1);
    for _ in 0..5000 {
        let step = |_| Step::new(rng.i64(-3..=3), rng.i64(-3..=3));
        let steps: Vec<_> = (0..4).map(step).collect();
        // Steps cannot loop just when all of them gain in some one direction.
        let mut directions = (-6..=6).flat_map(|a| (-6..=6).map(move |b| (a, b)));
        let advancing = directions.any(|(a, b)| steps.iter().all(|s| a * s.down + b * s.right > 0));
        match open(3, 3).with_steps(steps.clone()) {
            Ok(_) => assert!(advancing, "{steps:?}"),
            Err(error) => assert!(
                !advancing && error.to_string().contains("loop"),
                "{steps:?}"
            ),
        }
    }
    assert_says(open(3, 3).with_steps([]), "at least one");
}

#[test]
fn work_past_the_limits_is_refused_with_a_way_out() {
    let (far, control) = (1_000_000_000_000_000, &Control::default());
    assert_says(paths::count(&open(far, far), control), "modul");
    let king = |side| stepping(open(side, side), &KING);
    assert_says(paths::count(&king(100_000), control), "would work");
    assert_says(paths::count_mod(&king(far), 7, control), "nearer target");
    let first = &Count::default();
    assert_says(paths::nth(&open(far, 5), first, control), "only count");
    assert_says(paths::list(&open(far, 5), control).map(drop), "only count");
    assert_says(paths::nth(&king(1_000_000), first, control), "--list");
    assert_says(paths::shares(&open(far, far), far, far, control), "shading");
    assert_says(
        paths::shares(&open(far, far), 1, 1, control),
        "larger tiles",
    );
    assert_says(paths::shares(&open(3, 3), 0, 1, control), "no cells");
}

#[test]
fn only_paths_have_ranks() {
    let board = open(1, 2).with_blocks([Cell::new(1, 0)]).unwrap();
    let rank = |letters: &str| {
        let steps = letters.split(' ').map(|letter| letter.parse().unwrap());
        paths::rank(&board, steps, &Control::default())
    };
    assert_eq!(rank("R R D"), Ok(Count::from(1u64)));
    assert_says(rank("D R R"), "step 1 lands on 1,0, which is blocked");
    assert_says(rank("R R R"), "step 3 leaves the board");
    assert_says(rank("R 1,1"), "step 2, 1,1, is not allowed");
    assert_says(rank("R D"), "ends at 1,1, not at 1,2");
}

#[test]
fn every_kind_of_work_can_be_cancelled() {
    let stop = |progress: Progress| {
        assert!((0.0..=1.0).contains(&progress.fraction));
        ControlFlow::Break(())
    };
    let control = &Control::default().with_progress(&stop);
    let grid = Grid::from_fn(900, 900, |row, col| (row * 7 + col * 3) % 31 == 5).unwrap();
    let boards = [
        Board::from_grid(&grid),
        stepping(open(900, 900), &KING),
        stepping(open(900, 900), &[(1, 1), (-1, 1), (1, 0)]),
        stepping(open(100_000, 20), &KING),
    ];
    for board in &boards {
        assert_eq!(paths::count(board, control), Err(Error::Cancelled));
        assert_eq!(paths::count_mod(board, 7, control), Err(Error::Cancelled));
        assert_eq!(
            paths::nth(board, &Count::default(), control),
            Err(Error::Cancelled)
        );
        assert_eq!(paths::shares(board, 9, 9, control), Err(Error::Cancelled));
        let last = paths::list(board, control).unwrap().last();
        assert_eq!(last, Some(Err(Error::Cancelled)));
    }
}
