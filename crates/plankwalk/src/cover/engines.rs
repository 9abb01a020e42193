//! Puts a problem in the form that suits its shape, and hands it to the engine for its kind.

use super::region::Region;
use super::sheet::Sheet;
use super::window::Window;
use super::{disjoint, fewest_runs, folded, planks, rectangles};
use crate::{Control, Error, Grid, Kind, Piece, Proof, ValueGrid};

pub(super) enum Problem {
    /// Planks on a broad grid with no optional cell, which need no sheet.
    Planks(Region),
    /// A thin sheet is wider than tall, and is `turned` if the grid was not.
    Any {
        sheet: Sheet,
        kind: Kind,
        turned: bool,
    },
}

impl Problem {
    pub fn of_grid(grid: &Grid, kind: Kind, control: &Control) -> Result<Self, Error> {
        let size = (grid.rows(), grid.cols());
        if kind == Kind::Planks && !folded::is_thin(size) && !grid.has_optional() {
            return Region::of_grid(grid, control).map(Self::Planks);
        }
        let turned = folded::is_thin(size) && size.0 > size.1;
        let sheet = Sheet::of_grid(grid, turned, control)?;
        Ok(Self::Any {
            sheet,
            kind,
            turned,
        })
    }

    /// All the layers, each on its own cells.
    pub fn of_values(grid: &ValueGrid, kind: Kind) -> Result<Self, Error> {
        let has_optional = grid.cells().contains(&ValueGrid::OPTIONAL);
        Self::of_window(Window::whole(grid), kind, |window| {
            Sheet::of_values(window, has_optional)
        })
    }

    /// The cells that hold `value`. Those with a higher one are optional, but for the background.
    pub fn of_layer(window: Window, value: u16, kind: Kind) -> Result<Self, Error> {
        Self::of_window(window, kind, |window| {
            let marked = window.lines(|cell| cell == value)?;
            let optional = window.lines(|cell| (cell > value) & (cell != ValueGrid::BACKGROUND))?;
            let has_optional = optional.iter().any(|&word| word != 0);
            Sheet::of_lines(marked, has_optional.then_some(optional))
        })
    }

    fn of_window(
        window: Window,
        kind: Kind,
        sheet: impl Fn(&Window) -> Result<Sheet, Error>,
    ) -> Result<Self, Error> {
        let turned = folded::is_thin(window.size()) && window.rows > window.cols;
        let sheet = sheet(&if turned { window.turned()? } else { window })?;
        Ok(Self::Any {
            sheet,
            kind,
            turned,
        })
    }

    pub fn count(self, control: &Control) -> Result<u64, Error> {
        match self {
            Self::Planks(region) => region.count(control),
            Self::Any { sheet, kind, .. } => match kind {
                Kind::Planks => fewest_runs::count(sheet.joins, sheet.marked, control),
                Kind::DisjointPlanks => disjoint::count(&sheet, control),
                Kind::Rectangles => rectangles::count(sheet, control),
            },
        }
    }

    pub fn solve(self, control: &Control) -> Result<(Vec<Piece>, Proof), Error> {
        let (sheet, kind, turned) = match self {
            Self::Planks(region) => return planks::solve(region, control),
            Self::Any {
                sheet,
                kind,
                turned,
            } => (sheet, kind, turned),
        };
        let (mut pieces, mut proof) = match kind {
            Kind::Planks if folded::is_thin(sheet.marked.size()) => {
                folded::solve(&sheet, turned, control)?
            }
            Kind::Planks => {
                let region = Region::of_lines(&sheet.joins, &sheet.marked, control)?;
                planks::solve(region, control)?
            }
            Kind::DisjointPlanks => disjoint::solve(sheet, turned, control)?,
            Kind::Rectangles => rectangles::solve(&sheet, control)?,
        };
        if turned {
            turn_back(&mut pieces, &mut proof);
        }
        Ok((pieces, proof))
    }
}

fn turn_back(pieces: &mut [Piece], proof: &mut Proof) {
    for piece in pieces {
        *piece = Piece::new(piece.col, piece.row, piece.width, piece.height);
    }
    match proof {
        Proof::Cells(places) | Proof::Crossings(places) => {
            places.iter_mut().for_each(|place| place.reverse())
        }
        // The two links change roles, as well as rows for columns.
        Proof::Conflicts(pairs) => pairs.iter_mut().for_each(|pair| pair.reverse()),
    }
}
