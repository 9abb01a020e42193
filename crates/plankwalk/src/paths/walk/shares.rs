//! The share of the paths through each cell: the paths to it times the paths from it, over all.
//!
//! It is for pictures, so it is computed in floating point, and its limits are low.

use super::replay::{Replay, Spacing};
use crate::number::float::Float;
use crate::paths::board::Board;
use crate::paths::engines::arithmetic::Floats;
use crate::paths::engines::frontier;
use crate::paths::engines::rolling::{Roller, Window};
use crate::paths::fault::{Fault, Remedy, Work};
use crate::paths::lattice::{Lattice, Shape, View};
use crate::paths::plan::size::Size;
use crate::paths::plan::{costs, reach};
use crate::runtime::cost::{self, Cost};
use crate::runtime::memory;
use crate::runtime::task::Task;
use crate::{Cell, Control, Error};

const STAGE: &str = "shading";
const LIMIT: Cost = Cost {
    seconds: 5.0,
    bytes: 1e9,
};
const MOST_TILES: u64 = 1 << 28;
/// No picture shows a smaller share, and skipping them saves finding their tiles.
const NEGLIGIBLE: f32 = 1e-12;

pub(crate) fn shares(
    board: &Board<'_>,
    height: u64,
    width: u64,
    control: &Control<'_>,
) -> Result<Vec<f32>, Error> {
    let mut tiles = Tiles::new(board, height, width)?;
    let shape = Shape::of(board)?;
    if matches!(shape, Shape::Impassable) {
        return Ok(tiles.shares);
    }
    let size = Size::of(board);
    let by_cells_cost = Cost {
        seconds: 3.0 * costs::frontier(board, &size, None).seconds,
        bytes: size.cells * 100.0,
    };
    let mut options = vec![(None, by_cells_cost)];
    if let Some(lattice) = shape.lattice() {
        let spacing = Spacing::choose(lattice, size_of::<Float>() as f64);
        let pass =
            lattice.rows() as f64 * 100.0 + lattice.cells() * 4.5 * lattice.steps.len() as f64;
        let cost = Cost::from_nanos((spacing.levels + 1.5) * pass, spacing.bytes);
        options.push((Some((lattice, spacing)), cost));
    }
    match cost::cheapest(options, LIMIT.min(control.limit())) {
        Ok((Some((lattice, spacing)), _)) => by_rows(lattice, spacing, &mut tiles, control)?,
        Ok((None, _)) => by_cells(board, size.cells, &mut tiles, control)?,
        Err(_) if reach::is_walled_in(board, &shape) => {}
        Err(excess) => return Err(board.too_much(Work::Shares, excess, Remedy::NearerTarget)),
    }
    Ok(tiles.shares)
}

fn by_rows(
    lattice: &Lattice<'_>,
    spacing: Spacing,
    tiles: &mut Tiles,
    control: &Control<'_>,
) -> Result<(), Error> {
    let task = Task::new(control, STAGE, lattice.cells() * (spacing.levels + 1.0));
    let width = lattice.cols() as usize;
    let mut replay = Replay::new(&Floats, View::backward(lattice), spacing);
    let all = replay.window_at(lattice.to.row, width, &task)?.rows[0][width - 1];
    let (mut roller, mut window) = (
        Roller::new(&Floats, View::forward(lattice)),
        Window::default(),
    );
    for row in 0..lattice.rows() {
        roller.advance(&mut window, width);
        let onward = &replay.window_at(lattice.to.row - row, width, &task)?.rows[0];
        for (col, (to, from)) in (0..).zip(window.rows[0].iter().zip(onward.iter().rev())) {
            let share = to.times(*from).rough_share_of(all);
            if share > NEGLIGIBLE {
                tiles.raise(lattice.on_board(Cell::new(row, col)), share);
            }
        }
        task.advance(lattice.cols() as f64)?;
    }
    Ok(())
}

fn by_cells(
    board: &Board<'_>,
    cells: f64,
    tiles: &mut Tiles,
    control: &Control<'_>,
) -> Result<(), Error> {
    let task = Task::new(control, STAGE, 2.0 * cells);
    let onward = frontier::remaining(board, &Floats, &task)?;
    let from = |cell| onward.get(&cell).copied().unwrap_or_default();
    let all = from(board.from());
    frontier::spread(board, false, &Floats, &task, |cell, to| {
        tiles.raise(cell, to.times(from(cell)).rough_share_of(all));
    })
}

/// The highest share in each tile.
struct Tiles {
    height: u64,
    width: u64,
    cols: u64,
    shares: Vec<f32>,
}

impl Tiles {
    fn new(board: &Board<'_>, height: u64, width: u64) -> Result<Self, Error> {
        if height == 0 || width == 0 {
            return Err(Fault::EmptyTile { height, width }.into());
        }
        let (rows, cols) = (board.rows().div_ceil(height), board.cols().div_ceil(width));
        if rows.saturating_mul(cols) > MOST_TILES {
            let most = MOST_TILES;
            return Err(Fault::TooManyTiles { rows, cols, most }.into());
        }
        Ok(Self {
            height,
            width,
            cols,
            shares: memory::zeroed((rows * cols) as usize)?,
        })
    }

    fn raise(&mut self, cell: Cell, share: f32) {
        let index = cell.row / self.height * self.cols + cell.col / self.width;
        let highest = &mut self.shares[index as usize];
        *highest = highest.max(share);
    }
}
