//! Known mistakes, and whether a failure fits one.
//!
//! Most are replayed: we work out what a program with the mistake would print, and compare.

use super::verdict::{Fault, Trial};
use plankwalk::paths::Board;
use plankwalk::trace::{Edges, RunGraph, Table};
use plankwalk::{Cell, Control};
use plankwalk_formats::judge::{Case, Layout, MODULUS, Problem, Topic};
use std::collections::HashSet;

/// A larger board is not replayed.
const MAX_REPLAYED_CELLS: u64 = 1 << 20;

pub const ONE_CASE_READ: &str = "not every case is read. Cases repeat to the end of the input.";

/// The known mistakes that would explain `trial`, the most telling first.
pub fn fitting(problem: &Problem, trial: &Trial) -> Vec<&'static str> {
    let mismatch = match &trial.fault {
        Some(Fault::WrongAnswer(mismatch)) => mismatch,
        Some(Fault::TimeOut | Fault::Flood { .. }) if problem.repeats && is_tiny(trial) => {
            return vec![
                "the loop over the cases does not stop at the end of the input. There scanf \
                 returns EOF, which counts as true, so compare its result with 2.",
            ];
        }
        Some(Fault::Crash(_)) if trial.run.stderr.contains("RecursionError") => {
            return vec!["the recursion goes deeper than Python allows. Use a loop and a stack."];
        }
        _ => return Vec::new(),
    };
    let (case, answer) = (&trial.cases[mismatch.case], &trial.answers[mismatch.case]);
    let right = answer.number.to_u64().unwrap_or_default();
    let Some(word) = &mismatch.number else {
        let hint = match mismatch.case {
            0 => "the answer goes elsewhere. Print it to standard output, and remove any freopen.",
            _ => ONE_CASE_READ,
        };
        return vec![hint];
    };
    match word.parse::<i128>() {
        Ok(given) if given != right.into() => {
            let guesses = Guesses {
                problem,
                case,
                right,
                given,
            };
            let fits = |(hint, fits): (_, bool)| fits.then_some(hint);
            guesses.all().into_iter().filter_map(fits).collect()
        }
        Ok(_) => Vec::new(),
        Err(_) if word.parse::<f64>().is_ok() => {
            vec!["the answer is printed as a floating-point number. Use an integer type."]
        }
        Err(_) => vec!["a prompt or a label is printed. A judge wants the answer alone."],
    }
}

fn is_tiny(trial: &Trial) -> bool {
    trial.cases.iter().all(|case| case.rows * case.cols <= 4)
}

/// A mistake, and whether it gives the learner's number.
type Guess = (&'static str, bool);

struct Guesses<'a> {
    problem: &'a Problem,
    case: &'a Case,
    right: u64,
    given: i128,
}

impl Guesses<'_> {
    fn all(&self) -> Vec<Guess> {
        match (self.problem.topic, &self.problem.layout) {
            (_, Layout::Knight { .. }) => self.on_knight().unwrap_or_default(),
            (Topic::Paths, _) => self.on_modular_paths().unwrap_or_default(),
            (Topic::Matching, _) => {
                let edges = self.case.marked.iter().map(|cell| (cell.row, cell.col));
                self.on_matching(edges.collect())
            }
            (Topic::Planks | Topic::DisjointPlanks, _) => self.on_planks().unwrap_or_default(),
        }
    }

    fn on_knight(&self) -> Option<Vec<Guess>> {
        let (knight, open) = (self.case.marked[0], Board::open(self.case.target()).ok()?);
        let at = |row, col| open.clone().with_knights([(row as i64, col as i64)]);
        let board = at(knight.row, knight.col);
        let blocking = |keep: &dyn Fn(&Cell) -> bool| {
            let blocks = board.blocks().iter().copied().filter(keep);
            let board = open.clone().with_blocks(blocks);
            board.is_ok_and(|board| self.is_count(&board, Edges::FromNeighbour, None))
        };
        let error = self.given.wrapping_sub(self.right.into());
        Some(vec![
            (
                "your answer equals the right one modulo 2^32, so a 32-bit integer overflows. \
                 Count in 64 bits (long long), and print with %lld.",
                error % (1 << 32) == 0,
            ),
            (
                "the knight's own cell is not blocked. It controls nine cells, not eight.",
                blocking(&|&cell| cell != knight),
            ),
            self.on_edges(&board, None),
            (
                "a knight off the board is ignored, but it can still attack cells on the board.",
                !self.case.contains(knight) && blocking(&|_| false),
            ),
            (
                "the knight's row and column are swapped. In `n m x y`, x goes with n.",
                self.is_count(&at(knight.col, knight.row), Edges::FromNeighbour, None),
            ),
            (
                "a controlled target is not blocked. No path can end there.",
                blocking(&|&cell| cell != board.to()),
            ),
            (
                "one of the eight cells that the knight attacks is not blocked. Check the offsets.",
                (board.blocks().iter()).any(|missed| blocking(&|cell| cell != missed)),
            ),
            (
                "the count is reduced modulo 1000000007, but this problem wants it exact.",
                error % i128::from(MODULUS) == 0,
            ),
            (
                "your answer is right only in its first digits, as when counting in a float.",
                error.unsigned_abs() < u128::from(self.right >> 18),
            ),
        ])
    }

    fn on_modular_paths(&self) -> Option<Vec<Guess>> {
        let congruent = self.given.rem_euclid(MODULUS.into()) == self.right.into();
        let mut guesses = vec![
            (
                "your answer is right modulo 1000000007, but negative. After a subtraction, add \
                 the modulus and reduce again.",
                congruent && self.given < 0,
            ),
            (
                "your answer is right modulo 1000000007, but not reduced. Take the remainder \
                 after every sum.",
                congruent && self.given > 0,
            ),
        ];
        if self.case.rows * self.case.cols > MAX_REPLAYED_CELLS {
            return Some(guesses);
        }
        let open = Board::open(self.case.target()).ok()?;
        let blocks = self.case.marked.iter().copied();
        let board = open.clone().with_blocks(blocks.clone()).ok()?;
        let open_start = open.with_blocks(blocks.filter(|&cell| cell != board.from()));
        let is_count = |board, modulus| self.is_count(board, Edges::FromNeighbour, Some(modulus));
        let open_start = open_start.ok()?;
        guesses.extend([
            (
                "the start is set to 1 even when it is blocked. Then there is no path.",
                is_count(&open_start, MODULUS),
            ),
            self.on_edges(&board, Some(MODULUS)),
            (
                "the modulus is mistyped. It is 1000000007, with eight zeros.",
                [
                    998_244_353,
                    100_000_007,
                    1_000_000_009,
                    1_000_000_000,
                    10_000_000_007,
                ]
                .into_iter()
                .any(|modulus| is_count(&board, modulus)),
            ),
        ]);
        Some(guesses)
    }

    fn on_edges(&self, board: &Board, modulus: Option<u64>) -> Guess {
        (
            "the first row and column are filled with 1s. A cell there takes the count of its one \
             neighbour: 1 until the first blocked cell, and 0 from there on.",
            self.is_count(board, Edges::Ones, modulus)
                || self.is_count(board, Edges::OnesIfOpen, modulus),
        )
    }

    fn is_count(&self, board: &Board, edges: Edges, modulus: Option<u64>) -> bool {
        u128::try_from(self.given) == Ok(Table::fill(board, edges, modulus).answer())
    }

    fn on_planks(&self) -> Option<Vec<Guess>> {
        let graph = RunGraph::of(&self.case.to_grid().ok()?);
        let edges = graph.edges.iter();
        let edges = edges.map(|edge| (edge.row_run as u64, edge.col_run as u64));
        let mut guesses = self.on_matching(edges.collect());
        let answers_instead = |name| {
            let other =
                Problem::named(name).map(|other| other.answer(self.case, &Control::default()));
            other
                .and_then(|answer| answer.ok()?.number.to_u64())
                .is_some_and(|n| self.given == n.into())
        };
        guesses.push((
            "whole rows and columns are used. A plank stops at a cell that it may not cover, so \
             the vertices are the runs.",
            answers_instead("poj3041"),
        ));
        if self.problem.topic == Topic::DisjointPlanks {
            let hint = "the bricks are allowed to overlap, which this problem forbids.";
            guesses = vec![guesses[0], guesses[1], (hint, answers_instead("poj2226"))];
        }
        Some(guesses)
    }

    fn on_matching(&self, edges: Vec<(u64, u64)>) -> Vec<Guess> {
        let (rows, cols): (HashSet<u64>, HashSet<u64>) = edges.iter().copied().unzip();
        let is = |count: usize| self.given == count as i128;
        // Greedy programs differ in the order in which they try a row's edges.
        let mut orders = [edges.clone(), edges.clone(), edges];
        orders[1].sort_by_key(|&(row, _)| row);
        orders[2].reverse();
        orders[2].sort_by_key(|&(row, _)| row);
        vec![
            (
                "your answer is the smaller of using rows alone and using columns alone. The best \
                 answer may mix them, and a maximum matching finds how.",
                is(rows.len().min(cols.len())),
            ),
            (
                "only rows are used, or only columns. The best answer may mix them.",
                is(rows.len()) || is(cols.len()),
            ),
            (
                "the matching is greedy, and never undoes a choice. Search for augmenting paths, \
                 and clear the visited marks before each search.",
                orders.iter().any(|edges| is(greedy_matching(edges))),
            ),
        ]
    }
}

fn greedy_matching(edges: &[(u64, u64)]) -> usize {
    let (mut rows, mut cols) = (HashSet::new(), HashSet::new());
    for (row, col) in edges {
        if !rows.contains(row) && cols.insert(col) {
            rows.insert(row);
        }
    }
    rows.len()
}
