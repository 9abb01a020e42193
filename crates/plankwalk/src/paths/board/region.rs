//! The part of a board that paths are kept inside: one stretch of columns in each row.

use crate::Cell;
use std::ops::Range;
use std::sync::Arc;

#[derive(Clone, Debug)]
pub(crate) struct Region {
    corner: Cell,
    /// The least and the most that a cell's column may be past its row.
    pub band: Option<(i64, i64)>,
    /// The first and the last column of each of the board's rows.
    pub between: Option<Arc<Vec<(i64, i64)>>>,
    /// How many cells are inside.
    pub cells: u128,
    /// The most cells in one row.
    pub widest: u64,
}

impl Region {
    /// All of the board that ends at `corner`.
    pub fn whole(corner: Cell) -> Self {
        Self {
            corner,
            band: None,
            between: None,
            cells: area(corner),
            widest: corner.col + 1,
        }
    }

    pub fn is_whole(&self) -> bool {
        self.cells == area(self.corner)
    }

    pub fn set_band(&mut self, low: i64, high: i64) {
        self.band = Some((low, high));
        self.measure();
    }

    pub fn set_between(&mut self, columns: Vec<(i64, i64)>) {
        self.between = Some(Arc::new(columns));
        self.measure();
    }

    /// The columns of one of the board's rows that are inside, or `0..0`.
    #[inline]
    pub fn columns(&self, row: u64) -> Range<u64> {
        let (mut first, mut last) = (0, self.corner.col as i64);
        if let Some((low, high)) = self.band {
            let Some(least) = low.checked_add(row as i64) else {
                return 0..0;
            };
            (first, last) = (first.max(least), last.min(high.saturating_add(row as i64)));
        }
        if let Some(between) = &self.between {
            let (least, most) = between[row as usize];
            (first, last) = (first.max(least), last.min(most));
        }
        match first <= last {
            true => first as u64..last as u64 + 1,
            false => 0..0,
        }
    }

    fn measure(&mut self) {
        if self.between.is_some() {
            let spans = (0..=self.corner.row).map(|row| self.columns(row));
            let widths = spans.map(|span| span.end - span.start);
            (self.cells, self.widest) = widths.fold((0, 0), |(cells, widest), width| {
                (cells + u128::from(width), width.max(widest))
            });
        } else if let Some((low, high)) = self.band {
            self.cells = self.right_of(low.into()) - self.right_of(i128::from(high) + 1);
            self.widest = high.abs_diff(low).min(self.corner.col) + 1;
        }
    }

    /// The cells whose column is at least `offset` past their row: a triangle, less the triangles
    /// that stick out of the board.
    fn right_of(&self, offset: i128) -> u128 {
        let [rows, cols] = [self.corner.row, self.corner.col].map(|last| i128::from(last) + 1);
        let offset = offset.clamp(-rows, cols);
        let triangle = |side: i128| {
            let side = side.max(0) as u128;
            side.div_ceil(2) * (side | 1)
        };
        triangle(cols - offset) - triangle(cols - offset - rows) - triangle(-offset)
    }
}

fn area(corner: Cell) -> u128 {
    u128::from(corner.row + 1) * u128::from(corner.col + 1)
}
