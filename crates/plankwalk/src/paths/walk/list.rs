//! Every path in order, by a depth-first search that holds one path at a time.
//!
//! The search enters no dead end twice, and needs no count, so it starts at once on a board of
//! any size. Tested against a search without that memory.

use super::dead_ends::DeadEnds;
use crate::paths::board::Board;
use crate::paths::lattice::Shape;
use crate::paths::path::{Choice, Path, check_length};
use crate::paths::plan::reach::{Corridors, is_walled_in};
use crate::paths::plan::size::Size;
use crate::paths::step::Step;
use crate::{Cell, Control, Error};

/// The moves of the search between chances to cancel.
const MOVES_PER_REPORT: u64 = 1 << 16;

/// On an open board with more cells, it pays to look first whether there is any path.
const MANY_CELLS: f64 = 1e7;

/// What the search knows of where a path can go.
enum Terrain {
    /// In the coordinates of a lattice.
    Known(Corridors),
    Explored(DeadEnds),
}

pub(crate) struct Listing<'a> {
    board: &'a Board<'a>,
    control: Control<'a>,
    terrain: Terrain,
    steps: &'a [Step],
    target: Cell,
    /// Where `choices` lead.
    cell: Cell,
    choices: Vec<Choice>,
    /// The first choice not yet tried at `cell`, or `None` once the search is over.
    untried: Option<usize>,
    /// How many cells from the start of `choices` are known to lie on a path.
    proved: usize,
    moves: u64,
}

impl<'a> Listing<'a> {
    pub fn new(board: &'a Board<'a>, control: &Control<'a>) -> Result<Self, Error> {
        let shape = Shape::of(board)?;
        let corridors = Corridors::of(&shape);
        let passable = !matches!(shape, Shape::Impassable) && {
            let size = Size::of(board);
            let length = check_length(size.shortest);
            let is_vast = corridors.is_none() && board.grid().is_none() && size.cells > MANY_CELLS;
            let walled_in = (is_vast || length.is_err()) && is_walled_in(board, &shape);
            if !walled_in {
                length?;
            }
            !walled_in
        };
        let (terrain, steps, cell, target) = match corridors.zip(shape.lattice()) {
            Some((corridors, lattice)) => (
                Terrain::Known(corridors),
                &[Step::DOWN, Step::RIGHT][..],
                Cell::default(),
                lattice.to,
            ),
            None => (
                Terrain::Explored(DeadEnds::new(board)?),
                board.steps(),
                board.from(),
                board.to(),
            ),
        };
        Ok(Self {
            board,
            control: *control,
            terrain,
            steps,
            target,
            cell,
            choices: Vec::new(),
            untried: passable.then_some(0),
            proved: 0,
            moves: 0,
        })
    }

    fn search(&mut self) -> Result<Option<Path>, Error> {
        while let Some(untried) = self.untried {
            self.moves += 1;
            if self.moves.is_multiple_of(MOVES_PER_REPORT) {
                self.control.report("listing", 0.0)?;
                check_length(self.choices.len() as f64)?;
            }
            if self.cell == self.target {
                let path = Path::new(self.board, self.choices.clone());
                self.proved = self.choices.len() + 1;
                self.retreat()?;
                return Ok(Some(path));
            }
            match (untried..self.steps.len()).find(|&choice| self.may_take(choice)) {
                Some(choice) => {
                    self.cell = self.steps[choice].land(self.cell);
                    self.choices.push(choice as Choice);
                    self.untried = Some(0);
                }
                None => self.retreat()?,
            }
        }
        Ok(None)
    }

    fn may_take(&self, choice: usize) -> bool {
        let step = self.steps[choice];
        match &self.terrain {
            Terrain::Known(corridors) => corridors.contains(step.land(self.cell)),
            Terrain::Explored(dead) => {
                (self.board.landing(self.cell, step)).is_some_and(|next| !dead.contains(next))
            }
        }
    }

    fn retreat(&mut self) -> Result<(), Error> {
        if self.choices.len() >= self.proved
            && let Terrain::Explored(dead) = &mut self.terrain
        {
            dead.insert(self.cell)?;
        }
        self.proved = self.proved.min(self.choices.len());
        self.untried = self.choices.pop().map(|choice| {
            self.cell = self.steps[usize::from(choice)].reversed().land(self.cell);
            usize::from(choice) + 1
        });
        Ok(())
    }
}

impl Iterator for Listing<'_> {
    type Item = Result<Path, Error>;

    fn next(&mut self) -> Option<Self::Item> {
        self.search()
            .inspect_err(|_| self.untried = None)
            .transpose()
    }
}
