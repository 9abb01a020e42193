//! Puts a problem in the form that suits its shape, and hands it to the engine for its kind.

use super::region::Region;
use super::sheet::Sheet;
use super::window::Window;
use super::{disjoint, folded, planks, rectangles};
use crate::{Control, Error, Grid, Kind, Piece, Proof, ValueGrid};

pub(super) enum Problem {
    Broad(Region),
    /// The sheet is wider than tall, and is `turned` if the grid was not.
    Thin {
        sheet: Sheet,
        turned: bool,
    },
}

impl Problem {
    pub fn of_grid(grid: &Grid, control: &Control) -> Result<Self, Error> {
        let size = (grid.rows(), grid.cols());
        Ok(match folded::is_thin(size) {
            true => Self::thin(size, Sheet::of_thin_grid(grid, control)?),
            false => Self::Broad(Region::of_grid(grid, control)?),
        })
    }

    /// All the layers, each on its own cells.
    pub fn of_values(grid: &ValueGrid, control: &Control) -> Result<Self, Error> {
        let size = (grid.rows(), grid.cols());
        if !folded::is_thin(size) {
            return Ok(Self::Broad(Region::of_values(grid, control)?));
        }
        let has_optional = grid.cells().contains(&ValueGrid::OPTIONAL);
        let window = Window::whole(grid).widthways()?;
        Ok(Self::thin(size, Sheet::of_values(&window, has_optional)?))
    }

    /// The cells that hold `value`. Those with a higher one are optional, but for the background.
    pub fn of_layer(window: Window, value: u16, control: &Control) -> Result<Self, Error> {
        let size = window.size();
        let is_marked = move |cell| cell == value;
        let is_optional = move |cell| (cell > value) & (cell != ValueGrid::BACKGROUND);
        let any = |words: &[u64]| words.iter().any(|&word| word != 0);
        if folded::is_thin(size) {
            let window = window.widthways()?;
            let optional = Some(window.lines(is_optional)?).filter(|cells| any(cells));
            let sheet = Sheet::of_lines(window.lines(is_marked)?, optional)?;
            return Ok(Self::thin(size, sheet));
        }
        let optional = Some(window.plane(is_optional)?).filter(|cells| any(cells.words()));
        Region::of_planes(size, window.plane(is_marked)?, optional, control).map(Self::Broad)
    }

    fn thin((rows, cols): (usize, usize), sheet: Sheet) -> Self {
        let turned = rows > cols;
        Self::Thin { sheet, turned }
    }

    pub fn count(self, kind: Kind, control: &Control) -> Result<u64, Error> {
        match (self, kind) {
            (Self::Thin { sheet, .. }, _) => folded::count(&sheet, kind, control),
            (Self::Broad(region), Kind::Planks) => planks::count(region, control),
            (Self::Broad(region), Kind::DisjointPlanks) => disjoint::count(region, control),
            (Self::Broad(region), Kind::Rectangles) => rectangles::count(region, control),
        }
    }

    pub fn solve(self, kind: Kind, control: &Control) -> Result<(Vec<Piece>, Proof), Error> {
        match (self, kind) {
            (Self::Thin { sheet, turned }, _) => folded::solve(&sheet, turned, kind, control),
            (Self::Broad(region), Kind::Planks) => planks::solve(region, control),
            (Self::Broad(region), Kind::DisjointPlanks) => disjoint::solve(region, control),
            (Self::Broad(region), Kind::Rectangles) => rectangles::solve(region, control),
        }
    }
}
