//! Judges the pieces that a pupil has laid. Unlike `verify`, it finds every fault, not the first.

use plankwalk::{Cell, Control, Error, Grid, Kind, Piece, State, cover};

/// Why a piece may not lie where it does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Foul {
    /// It has no cells, or reaches off the field.
    OffField,
    /// It is more than one cell wide both ways.
    NotAPlank,
    /// It covers this cell of grass.
    OnGrass(Cell),
    /// It shares this cell with an earlier legal piece, and the kind allows no overlap.
    Overlap(Cell),
}

/// The verdict on a pupil's pieces.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Attempt {
    /// For each piece, why it is illegal, if it is. An illegal piece covers nothing.
    pub fouls: Vec<Option<Foul>>,
    /// The mud that no legal piece covers, in reading order.
    pub bare: Vec<Cell>,
    /// The size of a smallest cover.
    pub fewest: u64,
}

/// Judges `pieces` as a cover of `grid`. O(cells + the pieces' area), besides one solve.
pub fn assess(
    grid: &Grid,
    kind: Kind,
    pieces: &[Piece],
    control: &Control,
) -> Result<Attempt, Error> {
    let fewest = cover::count(grid, kind, control)?;
    let mut covered = Grid::new(grid.rows(), grid.cols())?;
    let mut fouls = Vec::new();
    for &piece in pieces {
        let foul = foul(grid, &covered, kind, piece);
        if foul.is_none() {
            cells(piece).try_for_each(|cell| covered.set(cell, true))?;
        }
        fouls.push(foul);
    }
    // A grid that can be covered has sides of at most 2³¹.
    let field = Piece {
        row: 0,
        col: 0,
        height: grid.rows() as u32,
        width: grid.cols() as u32,
    };
    let is_bare = |&cell: &Cell| is_marked(grid, cell) && !is_marked(&covered, cell);
    let bare = cells(field).filter(is_bare).collect();
    Ok(Attempt {
        fouls,
        bare,
        fewest,
    })
}

fn foul(grid: &Grid, covered: &Grid, kind: Kind, piece: Piece) -> Option<Foul> {
    let fits = |start: u32, length: u32, side: usize| {
        length > 0 && u64::from(start) + u64::from(length) <= side as u64
    };
    if !fits(piece.row, piece.height, grid.rows()) || !fits(piece.col, piece.width, grid.cols()) {
        return Some(Foul::OffField);
    }
    if kind != Kind::Rectangles && piece.height.min(piece.width) > 1 {
        return Some(Foul::NotAPlank);
    }
    let grass = cells(piece).find(|&cell| grid.get(cell) == Some(State::Clear));
    let shared = || cells(piece).find(|&cell| !kind.overlap() && is_marked(covered, cell));
    grass
        .map(Foul::OnGrass)
        .or_else(|| shared().map(Foul::Overlap))
}

fn is_marked(grid: &Grid, cell: Cell) -> bool {
    grid.get(cell) == Some(State::Marked)
}

fn cells(piece: Piece) -> impl Iterator<Item = Cell> {
    let cols = piece.col..piece.col + piece.width;
    (piece.row..piece.row + piece.height).flat_map(move |row| {
        cols.clone()
            .map(move |col| Cell::new(row.into(), col.into()))
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn judged(grid: &str, kind: Kind, pieces: &[[u32; 4]]) -> Attempt {
        let piece = |&[row, col, height, width]: &[u32; 4]| Piece {
            row,
            col,
            height,
            width,
        };
        let pieces: Vec<Piece> = pieces.iter().map(piece).collect();
        assess(&grid.parse().unwrap(), kind, &pieces, &Control::default()).unwrap()
    }

    #[test]
    fn every_foul_is_named_and_covers_nothing() {
        let huge = [u32::MAX, 0, 2, 1];
        let pieces = [[0, 0, 1, 3], [0, 1, 2, 1], [1, 0, 1, 3], [0, 0, 2, 2], huge];
        let attempt = judged("*?*/**.", Kind::DisjointPlanks, &pieces);
        let fouls = [
            None,
            Some(Foul::Overlap(Cell::new(0, 1))),
            Some(Foul::OnGrass(Cell::new(1, 2))),
            Some(Foul::NotAPlank),
            Some(Foul::OffField),
        ];
        assert_eq!(attempt.fouls, fouls);
        assert_eq!(attempt.bare, [Cell::new(1, 0), Cell::new(1, 1)]);
        assert_eq!(attempt.fewest, 2);
        assert_eq!(judged("*?*/**.", Kind::Planks, &pieces).fouls[1], None);
    }

    #[test]
    fn the_solver_s_cover_passes_and_needs_its_every_piece() {
        let (mut rng, control) = (fastrand::Rng::with_seed(1), Control::default());
        for &kind in Kind::ALL.iter().cycle().take(60) {
            let grid = Grid::from_fn(9, 70, |_, _| rng.u8(..4) > 0).unwrap();
            let cover = cover::solve(&grid, kind, &control).unwrap();
            let pieces: Vec<Piece> = cover.pieces().collect();
            let attempt = assess(&grid, kind, &pieces, &control).unwrap();
            assert!(attempt.bare.is_empty() && attempt.fouls.iter().all(Option::is_none));
            assert_eq!(attempt.fewest, cover.count());
            let short = assess(&grid, kind, &pieces[1..], &control).unwrap();
            assert!(!short.bare.is_empty());
        }
    }
}
