//! Inputs that are each made to catch one kind of mistake, small ones first.
//!
//! A trap that a problem's statement does not allow is dropped later, so each list serves a
//! whole topic.

use super::shapes::{
    chain, field, gable, listed, mirrored, noise, scatter, staircase, transposed,
    with_a_way_through,
};
use fastrand::Rng;
use plankwalk::Cell;
use plankwalk_formats::judge::{Case, Layout, Problem, Topic};

/// A name, and how to make the case once it is needed.
type Trap = (&'static str, Box<dyn Fn(&mut Rng) -> Case>);

fn trap(name: &'static str, make: impl Fn(&mut Rng) -> Case + 'static) -> Trap {
    (name, Box::new(make))
}

/// A small trap, in rows parted by `/`, of `*` marked, `?` optional and `.` clear.
fn drawn(name: &'static str, picture: &'static str) -> Trap {
    trap(name, move |_| {
        let rows: Vec<&[u8]> = picture.split('/').map(str::as_bytes).collect();
        let cells = |symbol| {
            let holds = |row, col| rows[row as usize][col as usize] == symbol;
            field(rows.len() as u64, rows[0].len() as u64, holds)
        };
        let optional = cells(b'?').marked;
        Case {
            optional,
            ..cells(b'*')
        }
    })
}

pub fn traps(problem: &Problem) -> Vec<Trap> {
    let (least, side) = problem.bounds.sides.clone().into_inner();
    let most = side.pow(2).min(*problem.bounds.marked.end() as u64);
    match (problem.topic, &problem.layout) {
        (_, Layout::Knight { .. }) => knight_traps(side - 1),
        (Topic::Planks | Topic::DisjointPlanks, Layout::Field { symbols, .. }) => {
            let mut traps = plank_traps(side);
            if symbols.optional.is_some() {
                traps.splice(2..2, optional_cell_traps(side));
            }
            traps
        }
        (Topic::Paths, layout) => {
            let mut traps = small_path_traps(least);
            traps.extend(match layout {
                Layout::Field { .. } => path_field_traps(least, side),
                _ => path_list_traps(least, side, most),
            });
            traps
        }
        _ => matching_traps(side, most),
    }
}

fn knight_traps(last: u64) -> Vec<Trap> {
    let cases = [
        ("the smallest board", [1, 1, 4, 4]),
        ("a knight in the middle", [6, 6, 3, 3]),
        ("the largest answer", [last, last, 0, last]),
        ("a knight on the top edge", [8, 6, 0, 4]),
        ("a knight on the left edge", [6, 8, 4, 0]),
        ("a knight that attacks both edges", [7, 7, 2, 2]),
        ("a knight beside the start", [5, 5, 0, 1]),
        ("a knight below the start", [5, 5, 1, 0]),
        ("a knight diagonal to the start", [5, 5, 1, 1]),
        ("a knight below the board", [5, 7, 6, 3]),
        ("a knight to the right of the board", [7, 5, 3, 7]),
        ("a knight far off the board", [3, 4, last, last]),
        ("a knight on the target", [last, last, last, last]),
        ("a knight that attacks the target", [6, 6, 5, 4]),
        ("a wide board", [1, last, 3, 9]),
        ("a tall board", [last, 1, 9, 3]),
        ("a knight on the last row", [last, last, last, 9]),
        ("a knight on the last column", [last, last, 9, last]),
        (
            "a knight that attacks the last row",
            [last, last, last - 2, 9],
        ),
        (
            "a knight that attacks the last column",
            [last, last, 9, last - 2],
        ),
    ];
    let knight =
        |(name, [n, m, x, y]): (_, [u64; 4])| trap(name, move |_| listed(n + 1, m + 1, [(x, y)]));
    cases.into_iter().map(knight).collect()
}

fn plank_traps(side: u64) -> Vec<Trap> {
    let is_rim = move |line| line == 0 || line == side - 1;
    vec![
        drawn("one cell of mud", "*"),
        drawn("no mud", "."),
        drawn("grass within a row", "*.*"),
        drawn("grass within a column", "*/./*"),
        drawn("a cross", ".*./***/.*."),
        drawn("a greedy first choice", "**/*."),
        drawn("a greedy last choice", "**/.*"),
        drawn("a long plank that is not needed", "*.*.*/*****/*.*.*"),
        trap("one long row", move |_| field(1, side, |_, _| true)),
        trap("one long column", move |_| field(side, 1, |_, _| true)),
        trap("no mud on the largest field", move |_| {
            listed(side, side, [])
        }),
        trap("all mud", move |_| field(side, side, |_, _| true)),
        trap("a checkerboard, the largest answer", move |_| {
            field(side, side, |row, col| (row + col) % 2 == 0)
        }),
        trap("the other checkerboard", move |_| {
            field(side, side, |row, col| (row + col) % 2 == 1)
        }),
        trap("a long augmenting path", move |_| staircase(side)),
        trap("a long augmenting path, mirrored", move |_| {
            mirrored(staircase(side))
        }),
        trap("an augmenting path over a peak", move |_| gable(side)),
        trap("an augmenting path over a peak, mirrored", move |_| {
            mirrored(gable(side))
        }),
        trap("mud along the rim", move |_| {
            field(side, side, |row, col| is_rim(row) || is_rim(col))
        }),
        trap("a lattice", move |_| {
            field(side, side, |row, col| row % 2 == 0 || col % 2 == 0)
        }),
        trap("many crossing runs", move |rng| noise(side, side, 0.7, rng)),
        trap("nearly all mud", move |rng| noise(side, side, 0.92, rng)),
    ]
}

fn optional_cell_traps(side: u64) -> Vec<Trap> {
    vec![
        drawn("only an optional cell", "?"),
        drawn("an optional cell within a row", "*?*"),
        drawn("an optional cell within a column", "*/?/*"),
        drawn("runs that cross on an optional cell", ".*./*?*/.*."),
        trap("a diagonal among optional cells", move |_| Case {
            optional: field(side, side, |row, col| row != col).marked,
            ..field(side, side, |row, col| row == col)
        }),
    ]
}

fn matching_traps(side: u64, most: u64) -> Vec<Trap> {
    let (last, block) = (side - 1, most.isqrt());
    vec![
        drawn("one cell", "*"),
        drawn("no cell", "."),
        drawn("gaps within a row", "*.*/.../..."),
        drawn("gaps within a column", "*./../*."),
        drawn("a row and a column", ".*./***/.*."),
        drawn("a greedy first choice", "**/*."),
        drawn("a greedy last choice", "**/.*"),
        drawn("a fullest line that is not needed", "***./*.../.*../..*."),
        drawn("more columns than rows", "...*/..**"),
        trap("the last cell alone", move |_| {
            listed(side, side, [(last, last)])
        }),
        trap("one full row", move |_| {
            listed(1, side, (0..side).map(|col| (0, col)))
        }),
        trap("one full column", move |_| {
            listed(side, 1, (0..side).map(|row| (row, 0)))
        }),
        trap("a diagonal, the largest answer", move |_| {
            listed(side, side, (0..side).map(|line| (line, line)))
        }),
        trap("every cell", move |_| field(block, block, |_, _| true)),
        trap("a long augmenting path", move |_| staircase(side)),
        trap("a long augmenting path, mirrored", move |_| {
            mirrored(staircase(side))
        }),
        trap("the longest input", move |rng| {
            scatter(side, side, most + most / 8, rng)
        }),
    ]
}

fn small_path_traps(least: u64) -> Vec<Trap> {
    vec![
        trap("the smallest board", move |_| listed(least, least, [])),
        drawn("one block", ".*/.."),
        drawn("a blocked start", "*./.."),
        drawn("a blocked target", "../.*"),
        drawn("a blocked board of one cell", "*"),
        drawn("a block in the first row", ".*../..../...."),
        drawn("a block in the first column", ".../*../.../..."),
        drawn("a block in the only row", ".*."),
        drawn("a walled-in start", ".*./*../..."),
        drawn("a walled-in target", ".../..*/.*."),
        drawn(
            "blocks that share a row and a column",
            "...../.*.*./...../.*.*./.....",
        ),
        drawn(
            "a way that only leads back",
            "..*../*.*../...../.****/.....",
        ),
        trap("blocks listed backwards", |_| {
            listed(5, 5, [(3, 3), (3, 1), (1, 3), (1, 1)])
        }),
    ]
}

fn path_field_traps(least: u64, side: u64) -> Vec<Trap> {
    vec![
        trap("a count past 64 bits", |_| listed(40, 40, [])),
        trap("a wide board", move |_| listed(least, side, [])),
        trap("a tall board", move |_| listed(side, least, [])),
        trap("the largest open board", move |_| listed(side, side, [])),
        trap("the largest board, with blocks", move |rng| {
            with_a_way_through(noise(side, side, 0.1, rng), rng)
        }),
    ]
}

fn path_list_traps(least: u64, side: u64, most: u64) -> Vec<Trap> {
    let last = side - 1;
    let wide = move || listed(least, side, [(0, side / 2)]);
    vec![
        trap("a count past 64 bits", |_| listed(40, 40, [(20, 20)])),
        trap("a wide board", move |_| wide()),
        trap("a tall board", move |_| transposed(wide())),
        trap("the largest board, one corner blocked", move |_| {
            listed(side, side, [(0, last)])
        }),
        trap("blocks beside the start and the target", move |_| {
            listed(side, side, [(last, last - 1), (0, 1)])
        }),
        trap("many blocks on one path", move |rng| {
            chain(side, side, most / 4, rng)
        }),
        trap("the most blocks", move |rng| {
            scatter(side, side, most + most / 8, rng)
        }),
        trap("a wall with one gap", move |_| {
            let wall = (1..200).map(|row| Cell::new(row, 199 - row));
            Case::new(
                200,
                200,
                wall.filter(|cell| cell.row != 99)
                    .chain([Cell::new(0, 199)]),
            )
        }),
    ]
}
