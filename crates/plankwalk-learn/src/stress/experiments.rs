//! Runs that confirm a suspected cause, where no model can replay the mistake.
//!
//! Each tries inputs that differ in the suspected respect alone, and holds only if the program
//! fails on one side and passes on the other.

use super::host::{Crash, Ending};
use super::inputs::inputs;
use super::sanitizer::DefectKind;
use super::trial::{Examiner, SPARE_OUTPUT_BYTES, Trial};
use crate::statement::{Case, Layout, Phrase, Topic, phrase};
use crate::trace::RunGraph;
use plankwalk::{Cell, Control};
use std::io;
use std::time::Duration;

/// Two small cases with different answers.
fn two_cases(examiner: &Examiner) -> [Case; 2] {
    let problem = examiner.problem;
    let number = |case: &Case| {
        problem
            .answer(case, &Control::default())
            .ok()
            .map(|a| a.number)
    };
    let mut cases = inputs(problem, 0).map(|input| input.case);
    let first = cases.next().unwrap_or_default();
    let second = cases.find(|case| number(case) != number(&first));
    [first, second.unwrap_or_default()]
}

/// Whether the program takes its input from somewhere else.
pub fn ignores_input(examiner: &Examiner, trial: &Trial) -> io::Result<bool> {
    let streams = &trial.run.streams;
    if !streams.is_stdin_unread || streams.input_file.is_some() {
        return Ok(false);
    }
    // Opening `/dev/stdin` reads the input without a trace, so the output must ignore it too.
    let [one, other] = two_cases(examiner);
    let first = examiner.examine(vec![one.clone()])?;
    if !first.run.streams.is_stdin_unread || first.timed_out() {
        return Ok(first.run.streams.is_stdin_unread);
    }
    let output = |case| examiner.examine(vec![case]).map(|trial| trial.run.stdout);
    Ok(output(other)? == first.run.stdout || output(one)? != first.run.stdout)
}

/// Whether no input gets any output.
pub fn prints_nothing(examiner: &Examiner, trial: &Trial) -> io::Result<bool> {
    let is_silent = |trial: &Trial| {
        matches!(trial.run.ending, Ending::Finished) && trial.run.stdout.trim().is_empty()
    };
    if !is_silent(trial) {
        return Ok(false);
    }
    let [one, other] = two_cases(examiner);
    Ok(is_silent(&examiner.examine(vec![one])?) && is_silent(&examiner.examine(vec![other])?))
}

/// Whether the program goes on for ever even when there is no case at all.
pub fn misses_the_end(examiner: &Examiner, trial: &Trial) -> io::Result<bool> {
    let is_endless = |end: &Ending| matches!(end, Ending::TimedOut(_) | Ending::Flooded { .. });
    Ok(examiner.problem.repeats
        && is_endless(&trial.run.ending)
        && trial.cases.iter().all(|case| case.rows * case.cols <= 4)
        && is_endless(&examiner.host.run("", SPARE_OUTPUT_BYTES)?.ending))
}

fn with_knight([n, m, x, y]: [u64; 4]) -> Case {
    Case::new(n + 1, m + 1, [Cell::new(x, y)])
}

/// Whether the program crashes because the knight has a move that leaves the board.
pub fn leaves_a_move_unchecked(examiner: &Examiner, trial: &Trial) -> io::Result<bool> {
    let (Layout::Knight { .. }, [case]) = (&examiner.problem.layout, &trial.cases[..]) else {
        return Ok(false);
    };
    let crashed = |trial: &Trial| match &trial.run.ending {
        Ending::Crashed(Crash::Caught(defect)) => defect.kind == DefectKind::Index,
        ending => matches!(ending, Ending::Crashed(_)),
    };
    let Cell { row, col } = case.marked[0];
    let stays_inside = row.min(col) >= 2 && case.contains(Cell::new(row + 2, col + 2));
    if stays_inside || !crashed(trial) {
        return Ok(false);
    }
    let any_crashes = |boards: &[[u64; 4]]| -> io::Result<bool> {
        for &board in boards {
            if crashed(&examiner.examine(vec![with_knight(board)])?) {
                return Ok(true);
            }
        }
        Ok(false)
    };
    // The moves of the first knights just reach an edge, and those of the others cross it.
    let inside = [[4, 4, 2, 2], [4, 20, 2, 18], [20, 4, 18, 2]];
    let outside = [[6, 6, 1, 3], [6, 6, 3, 1], [4, 20, 2, 20], [20, 4, 20, 2]];
    Ok(!any_crashes(&inside)? && any_crashes(&outside)?)
}

/// A case of this size with nothing in it to get wrong.
fn nearly_empty(examiner: &Examiner, rows: u64, cols: u64) -> Case {
    let cell = match examiner.problem.layout {
        Layout::Knight { .. } => Cell::new(18, 2),
        _ if rows == 1 || cols == 1 => Cell::new(rows / 2, cols / 2),
        _ => Cell::new(0, cols - 1),
    };
    Case::new(rows, cols, [cell])
}

/// Whether the time multiplies with each row and column, as the number of paths does.
pub fn walks_every_path(examiner: &Examiner, trial: &Trial) -> io::Result<bool> {
    let (Topic::Paths, Ending::TimedOut(limit)) =
        (examiner.problem.family.topic, &trial.run.ending)
    else {
        return Ok(false);
    };
    // A table for these boards takes no time that could be measured.
    let noticeable = (*limit / 8).min(Duration::from_millis(100));
    let (mut quickest, mut before) = (Duration::MAX, Duration::ZERO);
    for side in 4..=21 {
        let trial = examiner.examine(vec![nearly_empty(examiner, side, side)])?;
        quickest = quickest.min(trial.run.time);
        let spent = trial.run.time - quickest;
        if before >= noticeable && (spent >= 2 * before || trial.timed_out()) {
            return Ok(true);
        }
        if trial.timed_out() {
            break;
        }
        before = spent;
    }
    Ok(false)
}

/// A hint about arrays, if size alone makes the program fail.
pub fn on_size(examiner: &Examiner, case: &Case) -> io::Result<Option<Phrase>> {
    let problem = examiner.problem;
    let (least, side) = problem.bounds.sides.clone().into_inner();
    if problem.family.topic == Topic::Planks {
        let graph = RunGraph::of(&case.to_grid().map_err(io::Error::other)?);
        let (across, down) = (graph.row_runs.len(), graph.col_runs.len());
        if (across + down) as u64 > side
            && examiner.passes(checkerboard(4))?
            && examiner.fails(checkerboard(side))?
        {
            let most = side * side.div_ceil(2);
            return Ok(Some(phrase!("many-runs", across, down, side, most)));
        }
    }
    if case.rows.max(case.cols) <= side.min(100) * 2 / 3 {
        return Ok(None);
    }
    // The count must not be what differs: under a modulus even the small board's is past 64 bits,
    // and an exact one is kept small by a thin board.
    let (small, large) = match (&problem.layout, problem.family.topic) {
        (Layout::Knight { .. }, _) => (4, vec![(case.rows, least), (least, case.cols)]),
        (_, Topic::Paths) => (40, vec![(case.rows, case.cols)]),
        _ => (4, vec![(case.rows, case.cols)]),
    };
    let longer = small + u64::from(!problem.square);
    for (rows, cols) in [(small, longer), (longer, small)] {
        if !examiner.passes(nearly_empty(examiner, rows, cols))? {
            return Ok(None);
        }
    }
    for (rows, cols) in large {
        if rows.max(cols) > longer && examiner.fails(nearly_empty(examiner, rows, cols))? {
            return Ok(Some(phrase!("size-alone")));
        }
    }
    Ok(None)
}

fn checkerboard(side: u64) -> Case {
    let cells = (0..side * side).map(|index| Cell::new(index / side, index % side));
    Case::new(
        side,
        side,
        cells.filter(|cell| (cell.row + cell.col) % 2 == 0),
    )
}
