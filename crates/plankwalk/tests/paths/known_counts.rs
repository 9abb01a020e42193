use crate::{KING, count, open, stepping};
use plankwalk::paths::{self, Board};
use plankwalk::{Cell, Control, Count, Grid};
use std::path::PathBuf;

/// The down-and-right ways across an empty rectangle, by the product formula.
fn ways(rows: i64, cols: i64) -> i128 {
    let binomial = || (1..=rows).fold(1, |ways, k| ways * i128::from(cols + k) / i128::from(k));
    if rows < 0 || cols < 0 { 0 } else { binomial() }
}

/// P1002 by inclusion–exclusion over the first controlled cell that a path meets.
fn pawn_formula(target: (i64, i64), knight: (i64, i64)) -> i128 {
    let offsets = (-2..=2).flat_map(|down| (-2..=2).map(move |right| (down, right)));
    let controlled = offsets
        .filter(|(down, right)| [0, 5].contains(&(down * down + right * right)))
        .map(|(down, right)| (knight.0 + down, knight.1 + right));
    let mut first_met: Vec<((i64, i64), i128)> = Vec::new();
    for cell in controlled.chain([target]) {
        let onward = |from: (i64, i64)| ways(cell.0 - from.0, cell.1 - from.1);
        let spoiled: i128 = first_met.iter().map(|&(at, n)| n * onward(at)).sum();
        first_met.push((cell, onward((0, 0)) - spoiled));
    }
    first_met[9].1
}

#[test]
fn every_p1002_input_equals_the_formula() {
    assert_eq!(pawn_formula((20, 20), (4, 0)), 56_477_364_570);
    let pairs = |first: i64| (first..=20).flat_map(move |a| (first..=20).map(move |b| (a, b)));
    let mut cases = 0;
    for (target, knight) in pairs(1).flat_map(|target| pairs(0).map(move |k| (target, k))) {
        let board = open(target.0 as u64, target.1 as u64).with_knights([knight]);
        let expected = pawn_formula(target, knight).to_string();
        assert_eq!(count(&board), expected, "{target:?} {knight:?}");
        cases += 1;
    }
    assert_eq!(cases, 176_400);
}

#[test]
fn knights_may_stand_anywhere() {
    for knight in (-4..=9).flat_map(|row| (-4..=9).map(move |col| (row, col))) {
        let expected = pawn_formula((5, 5), knight).to_string();
        assert_eq!(count(&open(5, 5).with_knights([knight])), expected);
    }
    let far = [(i64::MIN, 0), (0, i64::MIN), (i64::MAX, i64::MAX)];
    assert_eq!(count(&open(5, 5).with_knights(far)), "252");
    let last = Board::MAX_COORDINATE;
    assert_eq!(open(last, last).with_knights(far).blocks().len(), 3);
}

#[test]
fn long_steps_cross_huge_boards() {
    const FAR: u64 = 1_000_000_000_000_000_000;
    let tenth = FAR as i64 / 10;
    assert_eq!(count(&stepping(open(FAR, FAR), &[(1, 1)])), "1");
    assert_eq!(count(&stepping(open(FAR, FAR), &[(3, 3)])), "0");
    let even = [(0, 2), (1, 1), (2, 0)];
    assert_eq!(count(&stepping(open(FAR, FAR + 1), &even)), "0");
    // Fibonacci numbers modulo 10 repeat every 60, and this is the 41st, 165,580,141.
    let diagonal = stepping(open(FAR, FAR), &[(1, 1), (2, 2)]);
    assert_eq!(paths::count_mod(&diagonal, 10, &Control::default()), Ok(1));
    let straight = [(tenth, 0), (0, tenth)];
    assert_eq!(count(&stepping(open(FAR, FAR), &straight)), "184756");
    let king = KING.map(|(down, right)| (down * tenth, right * tenth));
    assert_eq!(count(&stepping(open(FAR, FAR), &king)), "8097453");
    // The odd step can be in no path, but it spoils the common factor.
    let spoiled = [straight[0], straight[1], (tenth + 1, tenth + 3)];
    assert_eq!(count(&stepping(open(FAR, FAR), &spoiled)), "184756");
    let longest = [(i64::MAX, -i64::MAX), (i64::MAX, i64::MAX), (0, 1), (1, 0)];
    assert_eq!(count(&stepping(open(3, 3), &longest)), "20");
}

#[test]
fn two_steps_of_any_kind_reach_as_far_as_down_and_right() {
    // The third sample of AtCoder's ABC145 D.
    let board = stepping(open(999_999, 999_999), &[(1, 2), (2, 1)]);
    let residue = paths::count_mod(&board, 1_000_000_007, &Control::default());
    assert_eq!(residue, Ok(151_840_682));
}

#[test]
fn a_thin_board_costs_what_its_short_side_costs() {
    // The Delannoy number D(n, 2) is 2n² + 2n + 1.
    let n = 1_000_000_000_000u128;
    for board in [open(n as u64, 2), open(2, n as u64)] {
        assert_eq!(
            count(&stepping(board, &KING)),
            (2 * n * n + 2 * n + 1).to_string()
        );
    }
    // A path takes its one step right above the block, or is stuck.
    let board = open(n as u64, 1).with_blocks([Cell::new(1_000_000, 0)]);
    assert_eq!(count(&board.unwrap()), "1000000");
}

#[test]
fn paths_are_picked_out_of_boards_too_big_for_a_table() {
    let control = &Control::default();
    let board = open(9000, 9000).with_knights([(4500, 4500), (8999, 2)]);
    let path = paths::sample(&board, 1, 1, control).unwrap().next();
    let path = path.unwrap().unwrap();
    let rank = paths::rank(&board, path.steps(), control).unwrap();
    assert_eq!(paths::nth(&board, &rank, control), Ok(path));
    let third = paths::list(&board, control).unwrap().nth(2).unwrap();
    assert_eq!(third, paths::nth(&board, &Count::from(2u64), control));
}

#[test]
fn listing_needs_no_count() {
    let side = 1_000_000;
    let board = open(side, side).with_blocks([Cell::new(side, side - 1)]);
    let (board, control) = (board.unwrap(), Control::default());
    let first = paths::list(&board, &control).unwrap().next().unwrap();
    let expected = "D".repeat(side as usize - 1) + &"R".repeat(side as usize) + "D";
    assert!(first.unwrap().to_string() == expected);
    let enclosed = board.with_blocks([Cell::new(side - 1, side)]).unwrap();
    assert_eq!(paths::list(&enclosed, &control).unwrap().count(), 0);
}

fn corpus(name: &str) -> PathBuf {
    let folder = std::env::var_os("PLANKWALK_CORPUS").expect("PLANKWALK_CORPUS is not set");
    PathBuf::from(folder).join(name)
}

fn check_sequence(name: &str, steps: &[(i64, i64)], triangle: bool) {
    let text = std::fs::read_to_string(corpus(&format!("oeis/{name}.txt"))).unwrap();
    assert!(text.lines().count() > 20);
    for (n, expected) in text.lines().map(|line| line.split_once(' ').unwrap()) {
        let n: usize = n.parse().unwrap();
        let grid = Grid::from_fn(n + 1, n + 1, |row, col| triangle && row > col).unwrap();
        let below = (0..=n as u64).flat_map(|row| (0..row).map(move |col| Cell::new(row, col)));
        let listed = open(n as u64, n as u64).with_blocks(below.filter(|_| triangle));
        for board in [Board::from_grid(&grid), listed.unwrap()] {
            assert_eq!(count(&stepping(board, steps)), expected, "{name}({n})");
        }
    }
}

#[test]
#[ignore = "needs PLANKWALK_CORPUS"]
fn corpus_sequences() {
    check_sequence("A000984", &KING[..2], false);
    check_sequence("A000108", &KING[..2], true);
    check_sequence("A001850", &KING, false);
    check_sequence("A006318", &KING, true);
    check_sequence("A001006", &[(0, 2), (1, 1), (2, 0)], true);
}

#[test]
fn an_open_board_spans_both_its_ends() {
    let between = |from: (u64, u64), to: (u64, u64)| {
        Board::open_between(Cell::new(from.0, from.1), Cell::new(to.0, to.1)).unwrap()
    };
    assert_eq!(
        count(&stepping(between((2, 2), (0, 0)), &[(-1, 0), (0, -1)])),
        "6"
    );
    assert_eq!(
        count(&stepping(between((4, 0), (0, 5)), &[(-1, 0), (0, 1)])),
        "126"
    );
    assert_eq!(count(&between((1, 1), (3, 3))), "6");
    assert_eq!(count(&between((4, 0), (0, 5))), "0");
    let board = between((4, 1), (2, 5));
    assert_eq!((board.rows(), board.cols()), (5, 6));
}

#[test]
fn steps_may_lead_up_as_well_as_down() {
    let motzkin = stepping(
        open(10, 10).with_to(Cell::new(0, 10)).unwrap(),
        &[(-1, 1), (0, 1), (1, 1)],
    );
    assert_eq!(count(&motzkin), "2188");
}
