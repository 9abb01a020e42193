//! The statement of a paths problem.

use super::numbers::{parse_cell, parse_modulus, parse_place, parse_step};
use super::reading::Reading;
use crate::console::Console;
use crate::failure::{self, Failure};
use crate::input;
use plankwalk::paths::{Board, Step};
use plankwalk::{Cell, Control, Grid};
use plankwalk_formats::read;
use std::path::{Path, PathBuf};

const BOARD: &str = "Board";

#[derive(clap::Args)]
pub struct PathsProblem {
    /// A grid whose marked cells are blocked [default: an open board with --to, else standard input]
    pub file: Option<PathBuf>,

    /// Start here [default: 0,0]
    #[arg(long, value_name = "R,C", value_parser = parse_cell, allow_hyphen_values = true, help_heading = BOARD)]
    from: Option<Cell>,

    /// End here [default: the bottom right]
    #[arg(long, value_name = "R,C", value_parser = parse_cell, allow_hyphen_values = true, help_heading = BOARD)]
    to: Option<Cell>,

    /// Block this cell and the eight that a knight on it attacks; may be repeated
    #[arg(long, value_name = "R,C", value_parser = parse_place, allow_hyphen_values = true, help_heading = BOARD)]
    knight: Vec<(i64, i64)>,

    /// Block this cell; may be repeated
    #[arg(long, value_name = "R,C", value_parser = parse_cell, allow_hyphen_values = true, help_heading = BOARD)]
    block: Vec<Cell>,

    /// Block the cells in FILE, one to a line
    #[arg(long, value_name = "FILE", help_heading = BOARD)]
    pub blocks: Vec<PathBuf>,

    /// Allow this step instead of right and down; may be repeated
    #[arg(long, value_name = "DR,DC", value_parser = parse_step, allow_hyphen_values = true, help_heading = BOARD)]
    step: Vec<Step>,

    /// Count modulo M, from 1 to 2^63, such as 1000000007 or 1e9+7
    #[arg(long = "mod", value_name = "M", value_parser = parse_modulus, allow_hyphen_values = true, help_heading = BOARD)]
    pub modulus: Option<u64>,

    #[command(flatten)]
    reading: Reading,
}

impl PathsProblem {
    /// The stored grid, or `None` for an open board.
    pub fn grid(&self, console: &Console, control: &Control) -> Result<Option<Grid>, Failure> {
        let has_piped_blocks = self.blocks.iter().any(|file| input::is_stdin(file));
        if self.file.is_none() && self.to.is_some() {
            if !has_piped_blocks && input::stdin_is_redirected() {
                console.note("standard input was not read, since --to with no FILE is an open board; give - as FILE to read it");
            }
            if self.reading.is_given() {
                console
                    .note("the options for reading a grid were not used, since the board is open");
            }
            return Ok(None);
        }
        if has_piped_blocks && self.file.as_deref().is_none_or(input::is_stdin) {
            return Err(Failure::usage(
                "standard input cannot hold both the grid and the blocks; name a FILE, or give --to for an open board",
            ));
        }
        let source = input::open(self.file.as_deref(), "paths")?;
        match self.reading.grid(source, console, control) {
            Err(Failure::Read(error))
                if self.file.is_none() && error.cause() == Some(&read::Cause::Empty) =>
            {
                let message = failure::worded(&error);
                Err(Failure::usage(format!(
                    "{message}, or --to R,C for an open board"
                )))
            }
            grid => grid.map(Some),
        }
    }

    pub fn board<'g>(
        &self,
        grid: Option<&'g Grid>,
        console: &Console,
    ) -> Result<Board<'g>, Failure> {
        let from = self.from.unwrap_or_default();
        let mut board = match (grid, self.to) {
            (Some(grid), Some(to)) => Board::from_grid(grid).with_to(to)?,
            (Some(grid), None) => Board::from_grid(grid),
            (None, to) => Board::open_between(from, to.unwrap_or_default())?,
        };
        board = board.with_from(from)?;
        if !self.step.is_empty() {
            board = board.with_steps(self.step.iter().copied())?;
        }
        for file in &self.blocks {
            board = with_listed_blocks(board, file, console)?;
        }
        let board = board.with_blocks(self.block.iter().copied())?;
        Ok(board.with_knights(self.knight.iter().copied()))
    }
}

fn with_listed_blocks<'g>(
    board: Board<'g>,
    file: &Path,
    console: &Console,
) -> Result<Board<'g>, Failure> {
    let source = input::open(Some(file), "paths")?;
    let blocks = read::blocks(&source, &board)?;
    console.notes_on(&source, &blocks.notes);
    Ok(board.with_blocks(blocks.cells)?)
}
