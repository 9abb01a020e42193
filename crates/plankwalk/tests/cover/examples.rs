//! Grids with known answers.

use crate::grids::proved;
use plankwalk::{Control, Grid, Kind, Proof};

#[test]
fn known_counts() {
    let cases = [
        ("*.*./.***/***./..*.", Kind::Planks, 4),
        (".*./*?*/.*.", Kind::Planks, 2),
        (".*./*?*/.*.", Kind::DisjointPlanks, 3),
        ("...*.../.*****./...*...", Kind::Planks, 2),
        ("...*.../.*****./...*...", Kind::DisjointPlanks, 3),
        ("***/*.*/***", Kind::Rectangles, 4),
        (".....*./.*****./.....*.", Kind::Rectangles, 2),
        ("*./.*", Kind::Rectangles, 2),
        ("../..", Kind::Rectangles, 0),
    ];
    for (grid, kind, count) in cases {
        assert_eq!(
            proved(&grid.parse().unwrap(), kind, &Control::default()).count(),
            count,
            "{kind} of {grid}"
        );
    }
}

#[test]
fn a_checkerboard_needs_a_plank_for_each_cell() {
    let grid = Grid::from_fn(50, 50, |row, col| (row + col) % 2 == 0).unwrap();
    assert_eq!(
        proved(&grid, Kind::Planks, &Control::default()).count(),
        1250
    );
}

#[test]
fn the_proof_of_a_tee() {
    let cover = proved(
        &"***/.*.".parse().unwrap(),
        Kind::Planks,
        &Control::default(),
    );
    assert_eq!(
        cover.layers()[0].proof(),
        &Proof::Cells(vec![[0, 0], [1, 1]])
    );
}
