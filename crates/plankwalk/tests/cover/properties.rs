//! The engines against the plain solvers, on seeded grids.

use crate::grids::{KINDS, blocks, cheese, crowded, kinds_for, noise, proved};
use crate::plain;
use fastrand::Rng;
use plankwalk::{Cell, Control, Error, Grid, Kind, State, cover};
use std::ops::ControlFlow;

/// Every SIMD level and thread count must give the plain count, and the same pieces.
fn assert_engines_agree(grid: &Grid, kinds: &[Kind]) {
    for &kind in kinds {
        let expected = match kind {
            Kind::Planks => plain::planks(grid),
            Kind::DisjointPlanks => plain::disjoint_planks(grid),
            _ => plain::rectangles(grid),
        };
        let alone = proved(grid, kind, &Control::default().with_threads(1));
        assert_eq!(alone.count(), expected, "{kind} of {grid:?}");
        for control in Control::each_simd_level() {
            let cover = cover::solve(grid, kind, &control).unwrap();
            assert!(
                cover.pieces().eq(alone.pieces()),
                "{kind} with {control:?} of {grid:?}"
            );
        }
    }
}

#[test]
fn sizes_around_word_and_tile_edges() {
    let mut rng = Rng::with_seed(1);
    let sides = [1, 2, 7, 63, 64, 65, 127, 128, 129];
    let around_512 = [511, 512, 513]
        .into_iter()
        .flat_map(|side| [(side, 1), (1, side), (side, 33), (65, side)]);
    for size in sides
        .into_iter()
        .flat_map(|rows| sides.map(|cols| (rows, cols)))
        .chain(around_512)
    {
        for optional in [0.0, rng.f64()] {
            let density = [0.3, 0.6, 0.8, 0.9, 0.97, 0.995, 1.0][rng.usize(..7)];
            let grid = noise(&mut rng, size, density, optional);
            assert_engines_agree(&grid, kinds_for(&grid));
        }
    }
}

#[test]
fn qr_like_noise() {
    let mut rng = Rng::with_seed(2);
    for scale in (1..=5).cycle().take(30) {
        let side = scale * rng.usize(21..34);
        assert_engines_agree(&blocks(&mut rng, (side, side), scale, 0.5), &KINDS);
    }
}

#[test]
fn long_runs_with_slanted_edges() {
    let mut rng = Rng::with_seed(3);
    for holes in 0..24 {
        let size = (rng.usize(150..300), rng.usize(150..300));
        assert_engines_agree(
            &cheese(&mut rng, size, holes),
            &[Kind::Planks, Kind::Rectangles],
        );
    }
}

#[test]
fn runs_of_several_words_with_and_without_gaps() {
    let mut rng = Rng::with_seed(10);
    for cols in [191, 192, 193, 256, 257, 700] {
        for optional in [0.0, 0.003, 0.3] {
            for size in [(70, cols), (cols, 70)] {
                assert_engines_agree(&noise(&mut rng, size, 0.997, optional), &[Kind::Planks]);
            }
        }
    }
}

#[test]
fn thin_grids_that_are_folded() {
    let mut rng = Rng::with_seed(9);
    for short in [1, 2, 3, 5, 8, 33, 63, 64] {
        for long in [513, 1023, 1024, 1025, 3000].map(|long: usize| long.min(70_000 / short)) {
            let size = if rng.bool() {
                (short, long)
            } else {
                (long, short)
            };
            let density = [0.7, 0.95, 0.999, 1.0][rng.usize(..4)];
            let optional = [0.0, 0.0, 0.5, 0.998][rng.usize(..4)];
            let grid = noise(&mut rng, size, density, optional);
            // The plain solver is too slow for the links of a large grid, so their proof must do.
            for &kind in kinds_for(&grid) {
                if kind == Kind::DisjointPlanks && short > 8 {
                    proved(&grid, kind, &Control::default());
                } else {
                    assert_engines_agree(&grid, &[kind]);
                }
            }
        }
    }
}

#[test]
fn chords_that_cross_several_folds() {
    let mut rng = Rng::with_seed(12);
    for short in [3, 4, 9, 20] {
        for size in [(short, 6000), (6000, short)] {
            let grid = noise(&mut rng, size, 0.9985, 0.0);
            assert_engines_agree(&grid, &[Kind::Planks, Kind::Rectangles]);
        }
    }
}

#[test]
fn a_row_too_long_for_tiles_is_covered() {
    let mut grid = Grid::new(1, (1 << 26) + 1).unwrap();
    for col in [0, 1, 1 << 26] {
        grid.set(Cell::new(0, col), true).unwrap();
    }
    assert_eq!(
        cover::count(&grid, Kind::Rectangles, &Control::default()),
        Ok(2)
    );
}

#[test]
fn dense_grids_without_overlap_are_proved() {
    let mut rng = Rng::with_seed(13);
    for density in [0.9, 0.97, 0.99, 0.999] {
        for optional in [0.0, 0.01] {
            let size = (rng.usize(200..300), rng.usize(200..300));
            let grid = noise(&mut rng, size, density, optional);
            assert_racing_changes_no_piece(&grid, Kind::DisjointPlanks);
        }
    }
}

#[test]
fn runs_longer_than_65535() {
    let mut rng = Rng::with_seed(4);
    for size in [(1, 70_000), (70_000, 1), (3, 70_000), (70_000, 3)] {
        assert_engines_agree(
            &noise(&mut rng, size, 1.0, 0.0),
            &[Kind::Planks, Kind::Rectangles],
        );
        let ends_only = Grid::from_fn(size.0, size.1, |row, col| match row.max(col) {
            0..3 | 69_999 => State::Marked,
            _ => State::Optional,
        });
        assert_engines_agree(&ends_only.unwrap(), &KINDS[..2]);
    }
}

fn assert_racing_changes_no_piece(grid: &Grid, kind: Kind) {
    let alone = cover::solve(grid, kind, &Control::default().with_threads(1)).unwrap();
    let raced = proved(grid, kind, &crowded(Control::default(), 5));
    assert!(raced.pieces().eq(alone.pieces()), "{kind}");
}

#[test]
fn more_threads_than_cores_race_to_the_same_pieces() {
    let mut rng = Rng::with_seed(11);
    for (side, optional, kind) in [
        (700, 0.0, Kind::Planks),
        (700, 0.2, Kind::Planks),
        (700, 0.0, Kind::DisjointPlanks),
        (300, 0.2, Kind::DisjointPlanks),
    ] {
        assert_racing_changes_no_piece(&noise(&mut rng, (side, side), 0.85, optional), kind);
    }
}

#[test]
#[ignore = "slow"]
fn grids_large_enough_for_threads_are_proved_and_repeatable() {
    let mut rng = Rng::with_seed(5);
    let size = (2100, 2050);
    let cases = [
        (noise(&mut rng, size, 0.6, 0.0), Kind::Planks),
        (noise(&mut rng, size, 0.88, 0.0), Kind::Planks),
        (noise(&mut rng, size, 0.99, 0.3), Kind::Planks),
        (blocks(&mut rng, size, 3, 0.8), Kind::Rectangles),
        (noise(&mut rng, (700, 900), 0.85, 0.0), Kind::DisjointPlanks),
        (noise(&mut rng, (700, 900), 0.85, 0.2), Kind::DisjointPlanks),
        (noise(&mut rng, (5, 300_000), 0.85, 0.1), Kind::Planks),
        (noise(&mut rng, (300_000, 5), 0.85, 0.0), Kind::Rectangles),
    ];
    for (grid, kind) in cases {
        assert_racing_changes_no_piece(&grid, kind);
    }
}

#[test]
fn planks_start_and_end_on_marked_cells() {
    let mut rng = Rng::with_seed(6);
    let grid = noise(&mut rng, (90, 90), 0.9, 0.6);
    for &kind in kinds_for(&grid) {
        for piece in proved(&grid, kind, &Control::default()).pieces() {
            for (row, col) in [
                (piece.row, piece.col),
                (piece.row + piece.height - 1, piece.col + piece.width - 1),
            ] {
                assert_eq!(
                    grid.get(Cell::new(row.into(), col.into())),
                    Some(State::Marked)
                );
            }
        }
    }
}

#[test]
fn count_by_rows_counts_the_runs_with_a_marked_cell() {
    let mut rng = Rng::with_seed(7);
    for cols in [1, 63, 64, 65, 128, 200] {
        let grid = noise(&mut rng, (40, cols), 0.9, 0.7);
        let runs = grid
            .to_string()
            .split(['.', '\n'])
            .filter(|run| run.contains('*'))
            .count();
        assert_eq!(cover::count_by_rows(&grid), runs as u64);
    }
}

#[test]
fn the_callback_cancels() {
    let grid = noise(&mut Rng::with_seed(8), (200, 200), 0.9, 0.0);
    let control = Control::default().with_progress(&|_| ControlFlow::Break(()));
    for kind in KINDS {
        assert_eq!(cover::count(&grid, kind, &control), Err(Error::Cancelled));
    }
}
