//! The table of path counts for steps down and right, filled rightly or as learners fill it.

use plankwalk::Cell;
use plankwalk::paths::Board;

/// How the first row and column are filled.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Edges {
    /// From the one neighbour, which is right.
    FromNeighbour,
    /// With 1 in every cell.
    Ones,
    /// With 1 in every open cell.
    OnesIfOpen,
}

/// The number of paths to every cell between a board's start and its target.
#[derive(Clone, Debug)]
pub struct Table {
    pub rows: usize,
    pub cols: usize,
    /// Row by row, from the start. Exact up to 66 × 66; later counts may stop at `u128::MAX`.
    pub counts: Vec<u128>,
}

impl Table {
    /// Fills the table. The target must not lie above the start or to its left.
    pub fn fill(board: &Board, edges: Edges, modulus: Option<u64>) -> Self {
        let (from, to) = (board.from(), board.to());
        Self {
            rows: (to.row - from.row + 1) as usize,
            cols: (to.col - from.col + 1) as usize,
            counts: counts(board, edges, modulus)
                .map(|(_, count)| count)
                .collect(),
        }
    }

    /// The count at the target.
    pub fn answer(&self) -> u128 {
        self.counts[self.counts.len() - 1]
    }
}

/// For each of `limits`, which must rise, the first cell in reading order whose count is above
/// it, with that count. It ends at the first limit that none of the first `budget` cells passes.
pub fn first_above(board: &Board, limits: &[u64], budget: usize) -> Vec<(Cell, u128)> {
    let mut cells = counts(board, Edges::FromNeighbour, None)
        .take(budget)
        .peekable();
    let first = |&limit: &u64| {
        while cells.next_if(|&(_, count)| count <= limit.into()).is_some() {}
        cells.peek().copied()
    };
    limits.iter().map_while(first).collect()
}

/// Each cell with its count, in reading order, keeping one row.
fn counts(board: &Board, edges: Edges, modulus: Option<u64>) -> impl Iterator<Item = (Cell, u128)> {
    let (from, to) = (board.from(), board.to());
    let row = move |row| (from.col..=to.col).map(move |col| Cell::new(row, col));
    let mut latest: Vec<u128> = Vec::new();
    (from.row..=to.row).flat_map(row).map(move |cell| {
        let index = (cell.col - from.col) as usize;
        if index == latest.len() {
            latest.push(0);
        }
        let left = index.checked_sub(1).map_or(0, |left| latest[left]);
        let on_edge = cell.row == from.row || cell.col == from.col;
        let count = match edges {
            Edges::Ones if on_edge => 1,
            _ if board.is_blocked(cell) => 0,
            Edges::OnesIfOpen if on_edge => 1,
            _ if cell == from => 1,
            _ => latest[index].saturating_add(left),
        };
        latest[index] = modulus.map_or(count, |modulus| count % u128::from(modulus));
        (cell, latest[index])
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use plankwalk::{Control, Count, Grid, paths};

    #[test]
    fn the_table_agrees_with_the_engines() {
        let mut rng = fastrand::Rng::with_seed(1);
        for _ in 0..200 {
            let (rows, cols) = (rng.usize(1..=66), rng.usize(1..=66));
            let grid = Grid::from_fn(rows, cols, |_, _| rng.u8(..20) == 0).unwrap();
            let from = Cell::new(rng.u64(..rows as u64) / 4, rng.u64(..cols as u64) / 4);
            let board = Board::from_grid(&grid).with_from(from).unwrap();
            let table = Table::fill(&board, Edges::FromNeighbour, None);
            let count = paths::count(&board, &Control::default());
            assert_eq!(Ok(Count::from(table.answer())), count, "{grid:?}");
        }
    }

    #[test]
    fn ones_on_the_edge_leak_past_a_block() {
        let grid: Grid = ".*./...".parse().unwrap();
        let counts = |edges| Table::fill(&Board::from_grid(&grid), edges, None).counts;
        assert_eq!(counts(Edges::FromNeighbour), [1, 0, 0, 1, 1, 1]);
        assert_eq!(counts(Edges::OnesIfOpen), [1, 0, 1, 1, 1, 2]);
        assert_eq!(counts(Edges::Ones), [1, 1, 1, 1, 2, 3]);
    }

    #[test]
    fn one_cell_can_pass_two_limits() {
        let board = Board::open(Cell::new(2, 2)).unwrap();
        let found = first_above(&board, &[2, 3, 5, 6], usize::MAX);
        let (three, six) = ((Cell::new(1, 2), 3), (Cell::new(2, 2), 6));
        assert_eq!(found, [three, six, six]);
        assert_eq!(first_above(&board, &[2, 3], 8), [three]);
    }
}
