//! One cell of a field: its two runs, and which plank covers it.

use plankwalk::{Cell, Grid, Piece, State};

/// What is known of a cell's row run or column run.
pub struct RunFacts {
    /// Its name, where the runs are numbered.
    pub name: Option<String>,
    pub is_plank: bool,
}

pub fn holds(piece: &Piece, cell: Cell) -> bool {
    let within =
        |start: u32, length: u32, line: u64| line.wrapping_sub(start.into()) < length.into();
    within(piece.row, piece.height, cell.row) && within(piece.col, piece.width, cell.col)
}

/// Describes a cell of a field whose runs are not numbered.
pub fn in_large_field(grid: &Grid, cell: Cell, planks: &[Piece]) -> String {
    let over: Vec<&Piece> = planks.iter().filter(|plank| holds(plank, cell)).collect();
    let is_across = |plank: &Piece| match (plank.height, plank.width) {
        // A plank of one cell lies along a run that is no longer, if there is one.
        (1, 1) => {
            let [first, last] = run_ends(grid, cell, (0, 1));
            first == last
        }
        (height, _) => height == 1,
    };
    let facts = |across| RunFacts {
        name: None,
        is_plank: over.iter().any(|plank| is_across(plank) == across),
    };
    describe(grid, cell, facts(true), facts(false))
}

pub fn describe(grid: &Grid, cell: Cell, across: RunFacts, down: RunFacts) -> String {
    let opening = match grid.get(cell) {
        Some(State::Marked) => "is mud, so it is the edge between its two runs",
        Some(State::Optional) => {
            "is optional: a plank may cross it, but it is no edge of the graph"
        }
        _ => return format!("Cell ({cell}) is grass. It is in no run, and no plank may cover it."),
    };
    let run = |kind: &str, facts: &RunFacts, direction| {
        let [first, last] = run_ends(grid, cell, direction);
        let name = facts
            .name
            .as_ref()
            .map_or(String::new(), |name| format!(" {name}"));
        let title = format!("{kind} run{name}");
        let extent = match first == last {
            true => format!("Its {title} is this cell alone."),
            false => format!("Its {title} goes from ({first}) to ({last})."),
        };
        (title, extent)
    };
    let (row_run, row_extent) = run("row", &across, (0, 1));
    let (col_run, col_extent) = run("column", &down, (1, 0));
    let covered = match (across.is_plank, down.is_plank) {
        (true, true) => "Both runs are planks, so it is covered twice.".to_owned(),
        (true, false) => format!("The plank along its {row_run} covers it."),
        (false, true) => format!("The plank along its {col_run} covers it."),
        (false, false) => "No plank covers it, and none needs to.".to_owned(),
    };
    format!("Cell ({cell}) {opening}. {row_extent} {col_extent}\n{covered}")
}

/// The first and last cell of the run through `cell`, which must not be grass.
fn run_ends(grid: &Grid, cell: Cell, (down, right): (i64, i64)) -> [Cell; 2] {
    [-1, 1].map(|sign| {
        let next = |cell: &Cell| {
            let row = cell.row.checked_add_signed(sign * down)?;
            let next = Cell::new(row, cell.col.checked_add_signed(sign * right)?);
            (grid.get(next)? != State::Clear).then_some(next)
        };
        std::iter::successors(Some(cell), next)
            .last()
            .unwrap_or(cell)
    })
}
