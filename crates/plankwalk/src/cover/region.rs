//! A problem as `run_cover` takes it: on bit planes, with the row runs transposed.

use super::lines::Lines;
use super::run_cover;
use super::runs::Runs;
use crate::grid::plane::Plane;
use crate::{Control, Error, Grid};

pub(super) struct Region {
    pub runs: [Runs; 2],
    /// The cells whose row run or column run must be chosen.
    pub crossings: Plane,
}

impl Region {
    /// The runs of a grid that has no optional cell.
    pub fn of_grid(grid: &Grid, control: &Control) -> Result<Self, Error> {
        let (words, stride) = (grid.marked_words(), grid.words_per_row());
        let word = |strip, row| words[row * stride + strip];
        let crossings = Plane::from_fn(grid.rows(), grid.cols(), word)?;
        let runs = [
            Runs::along_rows(&crossings, control)?,
            Runs::down_columns(&crossings, control)?,
        ];
        Ok(Self { runs, crossings })
    }

    pub fn of_lines(
        joins: &[Lines; 2],
        crossings: &Lines,
        control: &Control,
    ) -> Result<Self, Error> {
        Ok(Self {
            runs: planes(joins, control)?.map(|joins| Runs { joins }),
            crossings: crossings.to_plane()?,
        })
    }

    /// The fewest runs that cover the crossings.
    pub fn count(self, control: &Control) -> Result<u64, Error> {
        run_cover::count(&self.runs, self.crossings, control)
    }
}

/// A plane for each direction, on which that direction's runs go down.
pub(super) fn planes([along, down]: &[Lines; 2], control: &Control) -> Result<[Plane; 2], Error> {
    let workers = along.workers(control);
    let [along, down] = workers.both([along, down], Lines::to_plane)?;
    Ok([along.transposed(control)?, down])
}
