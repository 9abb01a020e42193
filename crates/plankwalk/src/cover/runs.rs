//! The runs of one direction, with questions about them answered 64 lines at a time.

use super::plane::Plane;
use super::rows::Rows;
use crate::{Control, Error};
use fearless_simd::dispatch;

/// Runs that go down the columns of a plane. Row runs are the same thing on a transposed plane.
pub(super) struct Runs {
    /// The cells that are in one run with the cell above.
    pub joins: Plane,
}

impl Runs {
    /// The runs down the columns of `open`.
    pub fn of(open: &Plane, control: &Control) -> Result<Self, Error> {
        let joins = open.map_strips(control, |strip, joins| {
            let open = open.strip(strip);
            for ((join, above), below) in joins[1..].iter_mut().zip(open).zip(&open[1..]) {
                *join = above & below;
            }
        })?;
        Ok(Self { joins })
    }

    /// The topmost of `cells` in each run.
    pub fn firsts(&self, cells: &Plane, control: &Control) -> Result<Plane, Error> {
        cells.map_strips(control, |strip, firsts| {
            let mut seen = 0;
            for ((first, &cell), &join) in firsts
                .iter_mut()
                .zip(cells.strip(strip))
                .zip(self.joins.strip(strip))
            {
                seen &= join;
                *first = cell & !seen;
                seen |= cell;
            }
        })
    }

    /// The lowest of `cells` in each run.
    pub fn lasts(&self, cells: &Plane, control: &Control) -> Result<Plane, Error> {
        cells.map_strips(control, |strip, lasts| {
            let mut seen = 0;
            let words = lasts
                .iter_mut()
                .zip(cells.strip(strip))
                .zip(self.joins.strip(strip));
            for ((last, &cell), &join) in words.rev() {
                *last = cell & !seen;
                seen = (seen | cell) & join;
            }
        })
    }

    /// Every cell of the runs that hold one of `seeds`.
    pub fn spread(&self, seeds: &Plane, control: &Control) -> Result<Plane, Error> {
        seeds.map_strips(control, |strip, filled| {
            let joins = self.joins.strip(strip);
            spread_down(seeds.strip(strip), joins, filled);
            let mut rising = 0;
            for (word, &join) in filled.iter_mut().zip(joins).rev() {
                *word |= rising;
                rising = *word & join;
            }
        })
    }

    /// These runs cut down to the parts that lie between a cell of `tops` and one of `bottoms`
    /// further down.
    pub fn between(&self, tops: &Plane, bottoms: &Plane, control: &Control) -> Result<Self, Error> {
        let joins = tops.map_strips(control, |strip, kept| {
            let (joins, bottoms) = (self.joins.strip(strip), bottoms.strip(strip));
            spread_down(tops.strip(strip), joins, kept);
            let mut rising = 0;
            for row in (1..kept.len()).rev() {
                rising = (rising | bottoms[row]) & joins[row];
                kept[row] = rising & kept[row - 1];
            }
            kept[0] = 0;
        })?;
        Ok(Self { joins })
    }

    /// How many runs are longer than one cell.
    pub fn longer_than_one(&self, control: &Control) -> usize {
        // A strip's first word is empty, so no run seems to go on from the strip before.
        let words = self.joins.words();
        dispatch!(control.simd(), _simd => {
            let seconds = words.iter().zip(&words[1..]).map(|(above, join)| join & !above);
            seconds.map(|cells| cells.count_ones() as usize).sum()
        })
    }

    /// The cells of the runs that are longer than one cell.
    pub fn joined_cells(&self, control: &Control) -> Result<Plane, Error> {
        self.joins.map_strips(control, |strip, cells| {
            let mut below = 0;
            for (cell, &join) in cells.iter_mut().zip(self.joins.strip(strip)).rev() {
                *cell = join | below;
                below = join;
            }
        })
    }

    /// The first and the last of `cells` in each run, transposed so that runs lie along rows.
    pub fn ends(&self, cells: &Plane, control: &Control) -> Result<Ends, Error> {
        Ok(Ends {
            firsts: self.firsts(cells, control)?.transposed(control)?,
            lasts: self.lasts(cells, control)?.transposed(control)?,
        })
    }
}

fn spread_down(seeds: &[u64], joins: &[u64], filled: &mut [u64]) {
    let mut falling = 0;
    for ((word, &seed), &join) in filled.iter_mut().zip(seeds).zip(joins) {
        falling = falling & join | seed;
        *word = falling;
    }
}

/// Where runs that lie along the rows of a plane begin and end.
pub(super) struct Ends {
    pub firsts: Plane,
    pub lasts: Plane,
}

impl Ends {
    /// Calls `visit(row, first column, length)` on each run, row by row.
    pub fn for_each(&self, control: &Control, mut visit: impl FnMut(u32, u32, u32)) {
        let (mut firsts, mut lasts) = (Rows::new(&self.firsts), Rows::new(&self.lasts));
        dispatch!(control.simd(), simd => for row in 0..self.firsts.rows() {
            for (&first, &last) in firsts.cols(simd, row).iter().zip(lasts.cols(simd, row)) {
                visit(row as u32, first, last + 1 - first);
            }
        });
    }
}
