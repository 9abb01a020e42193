//! The steps of the lesson on planks, in the order in which one might discover them.

use super::cell::{self, RunFacts};
use super::scene::{Field, Look, View, col_name, row_name};
use crate::explain::lesson::{CELL_CHAPTER, Lesson, Print, counted, listed};
use crate::trace::{Hungarian, RunGraph, Search};
use plankwalk::{Cell, Grid, Piece};

const MATCHING: &str = "The matching";
/// The terminal draws this many searches that pass through a matched edge, and tells the rest.
const DRAWN_SEARCHES: usize = 5;

pub fn tell(grid: &Grid, cell: Option<Cell>) -> Lesson<Field> {
    let graph = RunGraph::of(grid);
    let trace = Hungarian::record(&graph);
    let answer = counted(trace.closing.matched.len(), "plank");
    let lesson = Lesson::new(super::title(grid), answer, Field::new(grid, &graph));
    let mut story = Story {
        grid,
        graph: &graph,
        trace: &trace,
        lesson,
    };
    story.problem();
    if !graph.edges.is_empty() {
        story.runs();
        story.graph();
        story.matching();
        story.planks();
        story.proof();
    }
    if let Some(cell) = cell {
        story.cell(cell);
    }
    story.lesson
}

struct Story<'a> {
    grid: &'a Grid,
    graph: &'a RunGraph,
    trace: &'a Hungarian,
    lesson: Lesson<Field>,
}

impl Story<'_> {
    fn problem(&mut self) {
        let mut text = "Cover all the mud (*) with as few planks as you can. A plank is one cell \
             wide, as long as you like, and lies along a row or a column. Planks may overlap, but \
             may not touch grass.\n"
            .to_owned();
        if self.grid.has_optional() {
            text += "A plank may cross an optional cell (?), but need not.\n";
        }
        text += &match self.graph.edges.len() {
            0 => "This field has no mud, so it needs no plank.".to_owned(),
            mud => format!(
                "This field has {}. A cell is written (row,column), counted from 0.",
                counted(mud, "mud cell")
            ),
        };
        self.lesson
            .add("The problem", Print::Everything, View::default(), text);
    }

    fn runs(&mut self) {
        const CHAPTER: &str = "Runs";
        let (across, down) = (self.graph.row_runs.len(), self.graph.col_runs.len());
        let names = |count: usize, name: fn(usize) -> String| match count {
            1 => name(0),
            _ => format!("{} to {}", name(0), name(count - 1)),
        };
        let text = format!(
            "Stretch any plank until it meets grass or the border. It still covers what it did, \
             and overlapping is free. So a plank may as well be a whole run: a longest stretch of \
             a row or column with no grass.\n\
             That leaves few planks to choose from. Along the rows, the mud lies in {}: {} (H for \
             horizontal).",
            counted(across, "row run"),
            names(across, row_name)
        );
        let named = View {
            look: Look::Named,
            ..View::default()
        };
        let view = View {
            row_runs: (0..across).collect(),
            ..named.clone()
        };
        self.lesson.add(CHAPTER, Print::Everything, view, text);
        let text = format!(
            "Down the columns, the same mud lies in {}: {} (V for vertical).\n\
             Size a program's arrays by the runs, not by the rows. A 50 × 50 checkerboard has \
             1,250 runs each way.",
            counted(down, "column run"),
            names(down, col_name)
        );
        let view = View {
            col_runs: (0..down).collect(),
            ..named
        };
        self.lesson.add(CHAPTER, Print::Everything, view, text);
    }

    fn graph(&mut self) {
        const CHAPTER: &str = "The graph";
        let size = |piece: &Piece| piece.height * piece.width;
        let (row_runs, col_runs) = (&self.graph.row_runs, &self.graph.col_runs);
        let edges = self.graph.edges.iter().rev();
        let clearest = edges
            .max_by_key(|edge| size(&row_runs[edge.row_run]).min(size(&col_runs[edge.col_run])));
        let Some(edge) = clearest else { return };
        let (across, down) = (row_name(edge.row_run), col_name(edge.col_run));
        let text = format!(
            "Now ask what one mud cell needs. Cell ({}) lies in exactly two runs, {across} and \
             {down}. No other plank can reach it, so it makes one demand: take {across} or take \
             {down}.\n\
             Every mud cell makes such a demand, on one row run and one column run.",
            edge.cell
        );
        let view = View {
            row_runs: vec![edge.row_run],
            col_runs: vec![edge.col_run],
            focus: Some(self.index(edge.cell)),
            ..View::default()
        };
        self.lesson.add(CHAPTER, Print::Words, view.clone(), text);
        let text = format!(
            "A demand that ties two things together can be drawn as a line between them. That is \
             where the graph comes from: the row runs on the left, the column runs on the right, \
             and one edge for each mud cell, {} in all.\n\
             The question is now: how few vertices touch every edge? Such a set is called a \
             minimum vertex cover.",
            self.graph.edges.len()
        );
        let view = View {
            graph: true,
            focus: view.focus,
            ..View::default()
        };
        self.lesson.add(CHAPTER, Print::Everything, view, text);
    }

    fn matching(&mut self) {
        let text = "Turn the question around: what forces many planks? Mud cells that share no \
             run, since each needs a plank of its own. In the graph they are edges that share no \
             vertex: a matching.\n\
             The Hungarian method finds a largest one. It gives each row run a turn to find a free \
             column run, and lets earlier ones move aside. The chain of moves is called an \
             augmenting path.";
        self.lesson
            .add(MATCHING, Print::Words, matched_view(&[]), text);
        let (searches, closing) = (&self.trace.searches, &self.trace.closing);
        let mut drawn = 0;
        for (search, next) in searches
            .iter()
            .zip(searches.iter().skip(1).chain([closing]))
        {
            drawn += usize::from(search.path.len() != 1);
            let print = match search.path.len() != 1 && drawn <= DRAWN_SEARCHES {
                true => Print::Everything,
                false => Print::Words,
            };
            match search.path.len() {
                0 => self.dead_end(search, print),
                1 => self.free_partner(search),
                _ => self.augmenting_path(search, &next.matched, print),
            }
        }
        let text = format!(
            "Every row run has had its turn, and no augmenting path is left. The matching has {}.",
            counted(closing.matched.len(), "edge")
        );
        self.lesson.add(
            MATCHING,
            Print::Everything,
            matched_view(&closing.matched),
            text,
        );
    }

    fn free_partner(&mut self, search: &Search) {
        let edge = self.graph.edges[search.path[0]];
        let text = format!(
            "{} finds {} free and takes it, through cell ({}). Matched: {}.",
            row_name(edge.row_run),
            col_name(edge.col_run),
            edge.cell,
            search.matched.len() + 1
        );
        self.lesson
            .add(MATCHING, Print::Words, self.path_view(search), text);
    }

    fn augmenting_path(&mut self, search: &Search, after: &[usize], print: Print) {
        let joining = search
            .path
            .iter()
            .step_by(2)
            .map(|&edge| self.graph.edges[edge]);
        let names: Vec<_> = joining
            .map(|edge| [row_name(edge.row_run), col_name(edge.col_run)])
            .collect();
        let mut text = format!(
            "{} finds no free column run. It can have {}",
            names[0][0], names[0][1]
        );
        for (index, [across, down]) in names.iter().enumerate().skip(1) {
            let joint = if index == 1 { " if" } else { ", and" };
            text += &format!("{joint} {across} moves to {down}");
        }
        text += &format!(
            ", which is free. That is the augmenting path {}.",
            names.as_flattened().join(" → ")
        );
        let view = self.path_view(search);
        self.lesson.add(MATCHING, print, view.clone(), text);
        let text = format!(
            "Flip the path: {} edges join the matching in place of {}. Every run that had a \
             partner still has one, and now {} has too. Matched: {}.",
            names.len(),
            names.len() - 1,
            names[0][0],
            after.len()
        );
        let view = View {
            matched: after.to_vec(),
            path: Vec::new(),
            ..view
        };
        self.lesson.add(MATCHING, Print::Words, view, text);
    }

    fn dead_end(&mut self, search: &Search, print: Print) {
        let text = format!(
            "{0} finds no augmenting path. Between them, {1} touch only {2}: one column run too \
             few, however they move. {0} stays unmatched.",
            row_name(search.row_runs[0]),
            names(&search.row_runs, row_name),
            names(&search.col_runs, col_name)
        );
        self.lesson.add(MATCHING, print, reached_view(search), text);
    }

    fn planks(&mut self) {
        const CHAPTER: &str = "The planks";
        let closing = &self.trace.closing;
        let free = self.trace.free_row_runs();
        let text = match free {
            [] => "The matching also shows which planks to lay: one end of each matched edge. To \
                   choose the ends, search once more from the row runs that stayed unmatched. Here \
                   there are none, so the search reaches nothing."
                .to_owned(),
            _ => format!(
                "The matching also shows which planks to lay: one end of each matched edge. To \
                 choose the ends, search once more from what stayed unmatched on the left, {}. Go \
                 right along any edge, and back along matched edges only.\n\
                 The search reaches {} on the left, and {} on the right.",
                names(free, row_name),
                names(&closing.row_runs, row_name),
                names(&closing.col_runs, col_name)
            ),
        };
        self.lesson
            .add(CHAPTER, Print::Words, reached_view(closing), text);
        let view = self.plank_view();
        let text = format!(
            "Lay the row runs that the search did not reach ({}), and the column runs that it did \
             ({}).\n\
             That covers every mud cell. If its row run was not reached, that run is a plank. If \
             it was, the search also crossed the cell's edge, so its column run is a plank.\n\
             Other choices of planks may be just as good.",
            names(&view.row_runs, row_name),
            names(&view.col_runs, col_name)
        );
        self.lesson.add(CHAPTER, Print::Everything, view, text);
    }

    fn proof(&mut self) {
        let matched = self.trace.closing.matched.clone();
        let cells = matched
            .iter()
            .map(|&edge| format!("({})", self.graph.edges[edge].cell));
        let planks = counted(matched.len(), "plank");
        let text = format!(
            "Why can fewer not do? Look at the matching's cells: {}. No two lie in one run, so no \
             plank can cover two of them. Any cover needs at least {planks}.\n\
             Each of our planks holds exactly one of these cells, so we used {planks}, and that is \
             the fewest. In a graph with two sides the two numbers always meet: this is König's \
             theorem.",
            listed(cells)
        );
        let view = View {
            matched,
            ..self.plank_view()
        };
        self.lesson.add("The proof", Print::Everything, view, text);
    }

    fn cell(&mut self, cell: Cell) {
        let mut view = View {
            focus: Some(self.index(cell)),
            ..self.plank_view()
        };
        let facts = |runs: &[Piece], planks: &mut Vec<usize>, name: fn(usize) -> String| {
            let run = runs.iter().position(|run| cell::holds(run, cell));
            planks.retain(|&plank| Some(plank) == run);
            RunFacts {
                name: run.map(name),
                is_plank: !planks.is_empty(),
            }
        };
        let across = facts(&self.graph.row_runs, &mut view.row_runs, row_name);
        let down = facts(&self.graph.col_runs, &mut view.col_runs, col_name);
        let text = cell::describe(self.grid, cell, across, down);
        self.lesson.add(CELL_CHAPTER, Print::Everything, view, text);
    }

    fn path_view(&self, search: &Search) -> View {
        let joining = search
            .path
            .iter()
            .step_by(2)
            .map(|&edge| self.graph.edges[edge]);
        let (row_runs, col_runs) = joining.map(|edge| (edge.row_run, edge.col_run)).unzip();
        View {
            row_runs,
            col_runs,
            path: search.path.clone(),
            ..matched_view(&search.matched)
        }
    }

    fn plank_view(&self) -> View {
        View {
            row_runs: self.trace.row_planks(),
            col_runs: self.trace.col_planks(),
            look: Look::Plank,
            ..matched_view(&[])
        }
    }

    fn index(&self, cell: Cell) -> usize {
        cell.row as usize * self.grid.cols() + cell.col as usize
    }
}

fn matched_view(matched: &[usize]) -> View {
    View {
        graph: true,
        matched: matched.to_vec(),
        ..View::default()
    }
}

fn reached_view(search: &Search) -> View {
    View {
        row_runs: search.row_runs.clone(),
        col_runs: search.col_runs.clone(),
        ..matched_view(&search.matched)
    }
}

fn names(runs: &[usize], name: fn(usize) -> String) -> String {
    let mut runs = runs.to_vec();
    runs.sort_unstable();
    listed(runs.into_iter().map(name))
}
