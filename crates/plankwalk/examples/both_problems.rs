//! Solves the sample of each problem with the library alone.

use plankwalk::paths::{self, Board};
use plankwalk::{Cell, Control, Grid, Kind, cover, verify};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let control = Control::default();

    let field: Grid = "*.*./.***/***./..*.".parse()?;
    let planks = cover::solve(&field, Kind::Planks, &control)?;
    verify::cover(&field, &planks, &control)?;
    println!("{} planks", planks.count());

    let board = Board::open(Cell::new(20, 20))?.with_knights([(4, 0)]);
    println!("{} paths", paths::count(&board, &control)?);
    Ok(())
}
