//! One case of any problem: what it holds, whether a statement allows it, and its text.

use super::{Layout, Problem, Symbols};
use plankwalk::{Cell, Error, Grid, State};
use std::collections::HashSet;
use std::fmt::Write;

/// A size and some cells, counted from 0 whatever the judge's own numbering.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Case {
    /// The number of rows, or of left vertices.
    pub rows: u64,
    /// The number of columns, or of right vertices.
    pub cols: u64,
    /// The mud, walls, edges or knight, in the order that a list gives them.
    pub marked: Vec<Cell>,
    /// The cells that a plank may cover and need not.
    pub optional: Vec<Cell>,
}

impl Case {
    /// A case without optional cells.
    pub fn new(rows: u64, cols: u64, marked: impl IntoIterator<Item = Cell>) -> Self {
        Self {
            rows,
            cols,
            marked: marked.into_iter().collect(),
            optional: Vec::new(),
        }
    }

    /// The bottom right cell, where paths end.
    pub fn target(&self) -> Cell {
        Cell::new(self.rows - 1, self.cols - 1)
    }

    /// Whether `cell` is on the board.
    pub fn contains(&self, cell: Cell) -> bool {
        cell.row < self.rows && cell.col < self.cols
    }

    /// The case as a stored grid.
    pub fn to_grid(&self) -> Result<Grid, Error> {
        let mut grid = Grid::new(self.rows as usize, self.cols as usize)?;
        for &cell in &self.optional {
            grid.set(cell, State::Optional)?;
        }
        for &cell in &self.marked {
            grid.set(cell, State::Marked)?;
        }
        Ok(grid)
    }
}

impl Problem {
    /// Whether the statement allows `case`.
    pub fn allows(&self, case: &Case) -> bool {
        let bounds = &self.bounds;
        let sized = bounds.sides.contains(&case.rows)
            && bounds.sides.contains(&case.cols)
            && (case.rows == case.cols || !self.square)
            && bounds.marked.contains(&case.marked.len());
        if !sized {
            return false;
        }
        let is_end = |&cell: &Cell| cell == Cell::new(0, 0) || cell == case.target();
        let on_board = case.marked.iter().all(|&cell| case.contains(cell));
        let cells_allowed = match self.layout {
            Layout::Field { .. } => on_board,
            Layout::List { .. } => {
                on_board && case.marked.iter().collect::<HashSet<_>>().len() == case.marked.len()
            }
            Layout::Knight { .. } => case.marked.iter().all(|&Cell { row, col }| {
                let controls_start = matches!((row, col), (0, 0) | (1, 2) | (2, 1));
                row.max(col) < *bounds.sides.end() && !controls_start
            }),
        };
        cells_allowed && !(bounds.open_ends && case.marked.iter().any(is_end))
    }

    /// An allowed `case` as the judge would give it.
    pub fn write(&self, case: &Case) -> String {
        let size = match self.square {
            true => case.rows.to_string(),
            false => format!("{} {}", case.rows, case.cols),
        };
        match self.layout {
            Layout::Field { symbols, .. } => format!("{size}\n{}", field_rows(case, symbols)),
            Layout::List { base, .. } => {
                let mut text = format!("{size} {}\n", case.marked.len());
                for cell in &case.marked {
                    let _ = writeln!(text, "{} {}", cell.row + base, cell.col + base);
                }
                text
            }
            Layout::Knight { .. } => {
                let (target, knight) = (case.target(), case.marked[0]);
                let Cell { row, col } = knight;
                format!("{} {} {row} {col}\n", target.row, target.col)
            }
        }
    }
}

fn field_rows(case: &Case, symbols: Symbols) -> String {
    let mut line = vec![symbols.clear; case.cols as usize];
    line.push(b'\n');
    let mut text = line.repeat(case.rows as usize);
    let optional = symbols.optional.unwrap_or(symbols.clear);
    for (cells, symbol) in [(&case.optional, optional), (&case.marked, symbols.marked)] {
        for cell in cells {
            text[cell.row as usize * line.len() + cell.col as usize] = symbol;
        }
    }
    String::from_utf8_lossy(&text).into_owned()
}
