//! Seeded grids, and the assertion that most tests end with.

use fastrand::Rng;
use plankwalk::{Control, Cover, Grid, Kind, State, cover, verify};

pub const KINDS: [Kind; 3] = [Kind::Planks, Kind::DisjointPlanks, Kind::Rectangles];

pub fn kinds_for(grid: &Grid) -> &'static [Kind] {
    if grid.has_optional() {
        &KINDS[..2]
    } else {
        &KINDS
    }
}

/// Each cell is open with chance `density`, and an open one is optional with chance `optional`.
pub fn noise(rng: &mut Rng, (rows, cols): (usize, usize), density: f64, optional: f64) -> Grid {
    Grid::from_fn(rows, cols, |_, _| {
        match (rng.f64() < density, rng.f64() < optional) {
            (false, _) => State::Clear,
            (true, false) => State::Marked,
            (true, true) => State::Optional,
        }
    })
    .unwrap()
}

/// Noise in squares of `scale` cells, as a scanned QR code has.
pub fn blocks(rng: &mut Rng, (rows, cols): (usize, usize), scale: usize, density: f64) -> Grid {
    let stride = cols.div_ceil(scale);
    let squares: Vec<bool> = (0..rows.div_ceil(scale) * stride)
        .map(|_| rng.f64() < density)
        .collect();
    Grid::from_fn(rows, cols, |row, col| {
        squares[row / scale * stride + col / scale]
    })
    .unwrap()
}

/// A few round holes in a solid grid, which gives long runs and slanted edges.
pub fn cheese(rng: &mut Rng, (rows, cols): (usize, usize), holes: usize) -> Grid {
    let holes: Vec<_> = (0..holes)
        .map(|_| (rng.usize(..rows), rng.usize(..cols), rng.usize(1..30)))
        .collect();
    Grid::from_fn(rows, cols, |row, col| {
        holes.iter().all(|&(y, x, radius)| {
            row.abs_diff(y).pow(2) + col.abs_diff(x).pow(2) >= radius * radius
        })
    })
    .unwrap()
}

/// Every grid of this size whose cells are among `states`.
pub fn every(rows: usize, cols: usize, states: &[State]) -> impl Iterator<Item = Grid> {
    (0..states.len().pow((rows * cols) as u32)).map(move |code| {
        let digit = |place: usize| code / states.len().pow(place as u32) % states.len();
        Grid::from_fn(rows, cols, |row, col| states[digit(row * cols + col)]).unwrap()
    })
}

/// `control` with `more` threads than the machine has cores, so that the system stops them midway.
pub fn crowded(control: Control, more: usize) -> Control {
    let threads = control.threads() + more;
    let crowded = control.with_cores(threads);
    assert_eq!(
        crowded.threads(),
        if cfg!(feature = "threads") {
            threads
        } else {
            1
        }
    );
    crowded
}

/// Solves, and asserts that the checker accepts and that `count` agrees.
pub fn proved(grid: &Grid, kind: Kind, control: &Control) -> Cover {
    let cover = cover::solve(grid, kind, control).unwrap();
    assert_eq!(
        verify::cover(grid, &cover, control),
        Ok(()),
        "{kind} of {grid:?}"
    );
    assert_eq!(
        cover::count(grid, kind, control),
        Ok(cover.count()),
        "{kind} of {grid:?}"
    );
    cover
}
