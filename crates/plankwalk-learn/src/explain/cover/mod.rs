//! The fewest planks, worked: runs, the graph, the matching, the planks and the proof.

mod cell;
mod scene;
mod story;

use super::lesson::{CELL_CHAPTER, Lesson, Print, counted};
use super::request::{Error, Options};
use plankwalk::{Control, Grid, Kind, Piece, cover};

/// The largest field that is worked step by step.
const MAX_SIDE: usize = 50;
const MAX_MUD: u64 = 400;

/// Explains the fewest planks that may overlap. A field too big to teach with gets a summary.
pub fn explain(grid: &Grid, options: Options, control: &Control) -> Result<String, Error> {
    options.check_cell(grid.rows() as u64, grid.cols() as u64)?;
    if grid.rows().max(grid.cols()) <= MAX_SIDE && grid.marked_count() <= MAX_MUD {
        return Ok(options.medium.render(&story::tell(grid, options.cell)));
    }
    let count = cover::count(grid, Kind::Planks, control)?;
    let mut lesson = Lesson::new(title(grid), counted(count, "plank"), ());
    let limit = format!(
        "This field has {} rows, {} columns and {} mud cells. A worked solution is limited to \
         {MAX_SIDE} rows, {MAX_SIDE} columns and {MAX_MUD} mud cells, so here is a summary. Cut \
         out a corner of the field to see every step.",
        grid.rows(),
        grid.cols(),
        grid.marked_count()
    );
    lesson.add("Too big to show", Print::Words, (), limit);
    lesson.add("Summary", Print::Words, (), summary(grid, count));
    if let Some(cell) = options.cell {
        let planks: Vec<Piece> = cover::solve(grid, Kind::Planks, control)?
            .pieces()
            .collect();
        lesson.add(
            CELL_CHAPTER,
            Print::Words,
            (),
            cell::in_large_field(grid, cell, &planks),
        );
    }
    Ok(options.medium.render(&lesson))
}

fn title(grid: &Grid) -> String {
    format!(
        "The fewest planks for a {} × {} field",
        grid.rows(),
        grid.cols()
    )
}

fn summary(grid: &Grid, count: u64) -> String {
    let runs = counted(cover::count_by_rows(grid), "row run");
    let col_runs = counted(count_col_runs(grid), "column run");
    format!(
        "A plank may as well be a whole run: a longest stretch of a row or column with no grass. \
         This field has {runs} and {col_runs}, and a program needs room for them all.\n\
         The runs are the vertices of a graph, and each mud cell is an edge between its two runs. \
         Planks must touch every edge. A largest matching, a set of edges that share no vertex, \
         has {}. No plank covers two of those cells, and by König's theorem as many planks are \
         enough.",
        counted(count, "edge")
    )
}

/// Counts the column runs that hold mud, a word of columns at a time.
fn count_col_runs(grid: &Grid) -> u64 {
    // A bit is set where the column's current run has met mud.
    let mut has_mud = vec![0u64; grid.words_per_row()];
    let mut runs = 0;
    for (index, &marked) in grid.marked_words().iter().enumerate() {
        let optional = grid.optional_words().get(index).copied().unwrap_or(0);
        let has_mud = &mut has_mud[index % grid.words_per_row()];
        runs += u64::from((marked & !*has_mud).count_ones());
        *has_mud = marked | (*has_mud & optional);
    }
    runs
}
