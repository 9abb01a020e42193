//! Layered covers against one plain grid a layer.

use crate::grids::{KINDS, proved};
use fastrand::Rng;
use plankwalk::cover::{self, Painting};
use plankwalk::{Control, Cover, Error, Grid, Kind, Layer, State, ValueGrid, verify};

pub fn names(values: &[&str]) -> Vec<String> {
    values.iter().map(|&value| value.to_owned()).collect()
}

/// Cells often repeat a neighbour, as in pixel art.
pub fn picture(rng: &mut Rng, (rows, cols): (usize, usize), optional: bool) -> ValueGrid {
    let palette = [0, 1, 2, 3, ValueGrid::BACKGROUND, ValueGrid::OPTIONAL];
    let mut cells: Vec<u16> = Vec::new();
    for cell in 0..rows * cols {
        let neighbour = cell.checked_sub([1, cols, usize::MAX][rng.usize(..3)]);
        cells.push(
            neighbour.map_or(palette[rng.usize(..5 + usize::from(optional))], |cell| {
                cells[cell]
            }),
        );
    }
    ValueGrid::new(rows, cols, names(&["a", "b", "c", "d"]), cells).unwrap()
}

fn grid_of_layer(grid: &ValueGrid, cover: &Cover, turn: usize) -> Grid {
    let turn_of = |cell: u16| {
        let value = grid.values().get(usize::from(cell))?;
        cover
            .layers()
            .iter()
            .position(|layer| layer.value() == Some(value))
    };
    Grid::from_fn(grid.rows(), grid.cols(), |row, col| {
        match grid.cells()[row * grid.cols() + col] {
            ValueGrid::OPTIONAL => State::Optional,
            cell if turn_of(cell) == Some(turn) => State::Marked,
            cell if turn_of(cell) > Some(turn) && cover.overpaint() => State::Optional,
            _ => State::Clear,
        }
    })
    .unwrap()
}

fn assert_each_layer_is_smallest(grid: &ValueGrid, overpaint: bool) {
    let control = Control::default();
    let has_optional = overpaint || grid.cells().contains(&ValueGrid::OPTIONAL);
    for &kind in &KINDS[..if has_optional { 2 } else { 3 }] {
        let painting = Painting::default().with_overpaint(overpaint);
        let cover = cover::solve_layers(grid, kind, &painting, &control).unwrap();
        assert_eq!(
            verify::layers(grid, &cover, &control),
            Ok(()),
            "{kind} of {grid:?}"
        );
        for (turn, layer) in cover.layers().iter().enumerate() {
            let own = grid_of_layer(grid, &cover, turn);
            assert_eq!(
                layer.count(),
                proved(&own, kind, &control).count(),
                "{kind} of {own:?}"
            );
            let alone = Layer::new(None, layer.pieces().to_vec(), layer.proof().clone());
            let alone = Cover::new(grid.rows(), grid.cols(), kind, false, vec![alone]);
            assert_eq!(
                verify::cover(&own, &alone, &control),
                Ok(()),
                "{kind} of {own:?}"
            );
        }
    }
}

#[test]
fn each_layer_is_a_smallest_cover_of_its_own_grid() {
    let mut rng = Rng::with_seed(1);
    let sides = [1, 2, 5, 9, 30, 63, 64, 65, 130];
    for _ in 0..200 {
        let size = (sides[rng.usize(..9)], sides[rng.usize(..9)]);
        let (optional, overpaint) = (rng.bool(), rng.bool());
        assert_each_layer_is_smallest(&picture(&mut rng, size, optional), overpaint);
    }
}

#[test]
fn layers_of_thin_grids() {
    let mut rng = Rng::with_seed(2);
    for (short, long) in [(1, 1024), (2, 1025), (3, 1600), (7, 1023), (63, 513)] {
        for size in [(short, long), (long, short)] {
            for optional in [false, true] {
                let grid = picture(&mut rng, size, optional);
                assert_each_layer_is_smallest(&grid, false);
                assert_each_layer_is_smallest(&grid, true);
            }
        }
    }
}

#[test]
fn overpainted_layers_that_fill_little_of_the_grid() {
    let mut rng = Rng::with_seed(3);
    for (rows, cols) in [(90, 140), (70, 600), (600, 70)] {
        let mut cells = vec![ValueGrid::OPTIONAL; rows * cols];
        for value in 0..8 {
            // Two of the patches are as long as the grid, and so may be thin.
            let height = if value == 0 { rows } else { rng.usize(1..70) };
            let width = if value == 1 { cols } else { rng.usize(1..70) };
            let (top, left) = (rng.usize(..=rows - height), rng.usize(..=cols - width));
            for row in cells.chunks_mut(cols).skip(top).take(height) {
                let paint = [value, value, value, value, ValueGrid::BACKGROUND];
                row[left..left + width].fill_with(|| paint[rng.usize(..5)]);
            }
        }
        let values = (0..8).map(|value| value.to_string()).collect();
        assert_each_layer_is_smallest(&ValueGrid::new(rows, cols, values, cells).unwrap(), true);
    }
}

fn order(grid: &ValueGrid, given: &[&str]) -> Result<Vec<String>, Error> {
    let painting = Painting::default().with_order(names(given));
    let cover = cover::solve_layers(grid, Kind::Planks, &painting, &Control::default())?;
    Ok(cover
        .layers()
        .iter()
        .map(|layer| layer.value().unwrap().to_owned())
        .collect())
}

#[test]
fn the_default_order_is_most_cells_first_and_then_by_value() {
    let grid = ValueGrid::new(
        1,
        6,
        names(&["b", "10", "a", "9", "z", "unused"]),
        vec![0, 1, 2, 3, 4, 4],
    )
    .unwrap();
    assert_eq!(order(&grid, &[]).unwrap(), ["z", "9", "10", "a", "b"]);
}

#[test]
fn an_order_names_each_value_once() {
    let grid = ValueGrid::new(1, 2, names(&["a", "b"]), vec![0, 1]).unwrap();
    assert_eq!(order(&grid, &["b", "a"]).unwrap(), ["b", "a"]);
    for (given, cause) in [
        (&["a"][..], "leaves out \"b\""),
        (&["a", "a"], "twice"),
        (&["a", "b", "c"], "no layer"),
    ] {
        assert!(
            order(&grid, given).unwrap_err().to_string().contains(cause),
            "{given:?}"
        );
    }
}
