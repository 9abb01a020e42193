//! Every small grid against a search through all covers.

use crate::grids::{every, kinds_for};
use crate::plain::state;
use plankwalk::{Control, Grid, Kind, State, cover, verify};

/// The fewest pieces, by trying each piece over the first uncovered cell. Cells are bits.
pub fn fewest(grid: &Grid, kind: Kind) -> u64 {
    let (rows, cols) = (grid.rows(), grid.cols());
    let cells_in = |wanted: State| -> u32 {
        let is_wanted =
            |cell: &usize| state(grid, ((cell / cols) as i64, (cell % cols) as i64)) == wanted;
        (0..rows * cols)
            .filter(is_wanted)
            .map(|cell| 1 << cell)
            .sum()
    };
    let (marked, clear) = (cells_in(State::Marked), cells_in(State::Clear));
    let spans = |side: usize| {
        (0..side).flat_map(move |start| (start + 1..=side).map(move |end| start..end))
    };
    let mut pieces = Vec::new();
    for down in spans(rows) {
        for across in spans(cols) {
            let piece: u32 = down
                .clone()
                .map(|row| ((1 << across.end) - (1 << across.start)) << (row * cols))
                .sum();
            if piece & clear == 0 && (kind == Kind::Rectangles || down.len().min(across.len()) == 1)
            {
                pieces.push(piece);
            }
        }
    }
    let mut covered = vec![0_u32];
    let mut count = 0;
    while covered.iter().all(|cells| marked & !cells != 0) {
        let fits = |cells: u32, piece: u32| {
            piece >> (marked & !cells).trailing_zeros() & 1 == 1
                && (kind == Kind::Planks || piece & cells == 0)
        };
        let grow = |&cells: &u32| {
            pieces
                .iter()
                .filter(move |&&piece| fits(cells, piece))
                .map(move |piece| cells | piece)
        };
        covered = covered.iter().flat_map(grow).collect();
        covered.sort_unstable();
        covered.dedup();
        count += 1;
    }
    count
}

fn assert_all_equal(sizes: impl Iterator<Item = (usize, usize)>, states: &[State]) {
    let control = Control::default();
    for grid in sizes.flat_map(|(rows, cols)| every(rows, cols, states)) {
        for &kind in kinds_for(&grid) {
            let cover = cover::solve(&grid, kind, &control).unwrap();
            assert_eq!(cover.count(), fewest(&grid, kind), "{kind} of {grid:?}");
            assert_eq!(
                verify::cover(&grid, &cover, &control),
                Ok(()),
                "{kind} of {grid:?}"
            );
        }
    }
}

#[test]
fn every_grid_smaller_than_4_by_4() {
    let sizes = (1..=4).flat_map(|rows| (1..=4).map(move |cols| (rows, cols)));
    assert_all_equal(
        sizes.filter(|&size| size != (4, 4)),
        &[State::Clear, State::Marked],
    );
}

#[test]
#[ignore = "slow"]
fn every_grid_of_4_by_4() {
    assert_all_equal([(4, 4)].into_iter(), &[State::Clear, State::Marked]);
}

#[test]
fn every_grid_with_optional_cells_up_to_9_cells() {
    let sizes = [(1, 6), (6, 1), (2, 4), (4, 2), (3, 3)].into_iter();
    assert_all_equal(sizes, &[State::Clear, State::Marked, State::Optional]);
}
