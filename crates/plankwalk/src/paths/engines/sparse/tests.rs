//! Every engine against the cell-by-cell recurrence, or on larger boards against each other.

use super::*;
use crate::number::ring::Ring;
use crate::runtime::task::unwatched;
use dashu_int::UBig;
use fastrand::Rng;
use std::ops::ControlFlow;
use std::sync::atomic::{AtomicUsize, Ordering};

const MODULI: [u64; 17] = [
    1,
    2,
    4,
    7,
    49,
    101,
    65_537,
    1_000_000_000,
    1_000_000_007,
    4_294_967_291,
    31_u64.pow(12),
    3_u64.pow(39),
    1009_u64.pow(3),
    998_244_353 * 1_000_000_007,
    (1 << 63) - 25,
    (1 << 63) - 1,
    1 << 63,
];

fn cell_by_cell(Problem { to, blocks }: Problem) -> Count {
    let mut line = vec![UBig::ZERO; to.col as usize + 1];
    line[0] = UBig::ONE;
    for row in 0..=to.row {
        for col in 0..line.len() {
            if blocks.binary_search(&Cell::new(row, col as u64)).is_ok() {
                line[col] = UBig::ZERO;
            } else if col > 0 {
                line[col] = &line[col] + &line[col - 1];
            }
        }
    }
    Count::from_ubig(line.pop().unwrap())
}

/// Clusters of up to `size` blocks, often on an edge or in a corner.
fn random_blocks(to: Cell, clusters: usize, size: usize, rng: &mut Rng) -> Vec<Cell> {
    let mut blocks = Vec::new();
    for _ in 0..clusters {
        let centre = [to.row, to.col].map(|last| match rng.u8(..12) {
            0 => 0,
            1 => last,
            _ => rng.u64(..=last),
        });
        for _ in 0..rng.usize(1..=size) {
            let [row, col] = centre.map(|at| at.saturating_sub(rng.u64(..5)));
            blocks.push(Cell::new(row, col));
        }
    }
    blocks.retain(|&block| block != to && block != Cell::default());
    blocks.sort();
    blocks.dedup();
    blocks
}

/// Runs every engine that should take less than `seconds`, and the chosen one in any case.
fn check_engines(problem: Problem, expected: &Count, seconds: f64) {
    let (Problem { to, blocks }, control) = (problem, Control::default());
    for (engine, cost) in ExactEngine::all(problem) {
        if cost.seconds < seconds {
            assert!(
                unwatched(|task| engine.count(problem, task)) == *expected,
                "{engine:?} {problem:?}"
            );
        }
    }
    let survey = Survey::new(problem);
    for modulus in MODULI {
        let residue = count_mod(to, blocks, modulus, &control).ok();
        assert_eq!(
            residue,
            expected.remainder(modulus),
            "{modulus} {problem:?}"
        );
        for power in prime_powers(modulus) {
            for (engine, cost) in ModularEngine::all(problem, &survey, power) {
                // Taller bands run the same code, but spend long on their triangle.
                if cost.seconds < seconds
                    && !matches!(engine, ModularEngine::Bands { height: 129.. })
                {
                    let residue = unwatched(|task| engine.count(problem, power, task));
                    assert_eq!(
                        Some(residue),
                        expected.remainder(power.value()),
                        "{engine:?} {power:?} {problem:?}"
                    );
                }
            }
        }
    }
}

#[test]
fn small_boards_match_the_recurrence() {
    let mut rng = Rng::with_seed(1);
    for round in 0..60 {
        let side = [2, 12, 150][round % 3];
        let to = Cell::new(rng.u64(..=side), rng.u64(..=side));
        let blocks = random_blocks(to, rng.usize(..5), 5, &mut rng);
        let problem = Problem::new(to, &blocks).unwrap();
        check_engines(problem, &cell_by_cell(problem), 0.003);
    }
}

#[test]
fn several_batches_of_blocks_match_the_recurrence() {
    let mut rng = Rng::with_seed(2);
    for to in [Cell::new(300, 200), Cell::new(20, 4000)] {
        let mut blocks = random_blocks(to, 1500, 1, &mut rng);
        blocks.retain(|block| block.row > 3 && block.col + 5 < to.col);
        let problem = Problem::new(to, &blocks).unwrap();
        let expected = cell_by_cell(problem);
        assert!(!expected.is_zero());
        check_engines(problem, &expected, 0.03);
    }
}

#[test]
fn bands_match_pairs_across_several_windows() {
    let mut rng = Rng::with_seed(4);
    for to in [Cell::new(2500, 3003), Cell::new(4096, 1024)] {
        let mut blocks = random_blocks(to, 1000, 3, &mut rng);
        blocks.retain(|block| block.row > 3 && block.col + 5 < to.col);
        let problem = Problem::new(to, &blocks).unwrap();
        for power in [4_294_967_291, 1 << 31, (1 << 63) - 25, 1 << 63]
            .map(|modulus| prime_powers(modulus)[0])
        {
            let expected = unwatched(|task| tables::count(problem, power, task));
            assert_ne!(expected, 0);
            for control in Control::each_simd_level() {
                let found = Task::counting(&control, crate::Cost::FREE, |task| {
                    bands::count(problem, power, 128, task)
                });
                assert_eq!(found, Ok(expected));
            }
        }
    }
}

#[test]
fn large_and_thin_boards_match_the_exact_count() {
    let mut rng = Rng::with_seed(3);
    let targets = [
        (70_000, 90_000),
        (3000, 2_000_000),
        (1_000_000_000_000, 5),
        (40, 1_000_000_000_000_000_000),
        (1_000_000_007, 1500),
        (u64::MAX - 9, 9),
        (0, u64::MAX),
    ];
    for to in targets.map(|(row, col)| Cell::new(row, col)) {
        for clusters in [0, 1, 3] {
            let blocks = random_blocks(to, clusters, 4, &mut rng);
            let problem = Problem::new(to, &blocks).unwrap();
            check_engines(
                problem,
                &count(to, &blocks, &Control::default()).unwrap(),
                0.005,
            );
        }
    }
}

/// No exact count is in reach, but the paths to a cell are those to its two neighbours.
#[test]
fn huge_boards_obey_the_recurrence() {
    let control = Control::default();
    let cases = [
        (7_u64.pow(20) - 1, 7_u64.pow(20) * 3, 7),
        (1_000_000_000_000_000, 999_999_999_999_999, 1 << 63),
        (
            1_000_000_000_000_000_000,
            123_456_789_123_456_789,
            3_u64.pow(39),
        ),
        (
            1_000_000_000_000_000,
            1_000_000_000_000_000,
            65_537_u64.pow(3),
        ),
        (300_000_000, 400_000_000, 1_000_000_007),
        (1_000_000_000, 900_000_000, (1 << 61) - 1),
    ];
    for (row, col, modulus) in cases {
        let blocks = [Cell::new(row / 3, col / 2), Cell::new(row / 2, col - 9)];
        let paths = |row, col| count_mod(Cell::new(row, col), &blocks, modulus, &control).unwrap();
        let (here, above, left) = (paths(row, col), paths(row - 1, col), paths(row, col - 1));
        assert_eq!(here, (above + left) % modulus);
        assert!(here != 0 || above != 0, "modulo {modulus}");
    }
}

/// Morley: C(p − 1, (p − 1) / 2) is ±4ᵖ⁻¹ modulo p³, with the sign of (−1)^((p − 1) / 2).
/// Jacobsthal: C(2pᵏ, pᵏ) is 2 modulo p³.
#[test]
fn huge_binomials_obey_known_congruences() {
    for (prime, exponent) in [
        (10_000_000_019, 1),
        (1_000_000_007, 2),
        (1_000_003, 3),
        (13, 3),
    ] {
        let ring = Ring::new(PrimePower { prime, exponent }.value());
        let central = |n| count_mod(Cell::new(n, n), &[], ring.modulus(), &Control::default());
        let morley = ring.negate_if(prime / 2 % 2 == 1, ring.pow(ring.encode(4), prime - 1));
        assert_eq!(central(prime / 2), Ok(ring.decode(morley)));
        assert_eq!(central(prime.pow((u64::MAX / 2).ilog(prime))), Ok(2));
    }
}

#[test]
#[ignore = "slow"]
fn long_work_stops_when_cancelled() {
    let spread: Vec<_> = (1..20_000)
        .map(|i| Cell::new(i * 50, i * 7919 % 1_000_000))
        .collect();
    let cases: [(u64, &[Cell], Option<u64>); 4] = [
        (20_000_000, &[], None),
        (1_000_000, &spread, None),
        (1_000_000, &spread, Some(1_000_000_007)),
        (100_000_000_000, &[], Some((1 << 61) - 1)),
    ];
    for (side, blocks, modulus) in cases {
        let reports = AtomicUsize::new(0);
        let watch = |_| match reports.fetch_add(1, Ordering::Relaxed) {
            ..20 => ControlFlow::Continue(()),
            _ => ControlFlow::Break(()),
        };
        let (to, control) = (
            Cell::new(side, side),
            Control::default().with_progress(&watch),
        );
        let error = match modulus {
            Some(modulus) => count_mod(to, blocks, modulus, &control).err(),
            None => count(to, blocks, &control).err(),
        };
        assert_eq!(error, Some(Error::Cancelled));
    }
}

#[test]
fn a_path_too_long_to_count_its_steps_is_refused() {
    let to = Cell::new(u64::MAX, 1);
    assert!(estimate(to, &[], None).seconds.is_infinite());
    let refusal = crate::paths::Fault::LengthOverflows.into();
    assert_eq!(count(to, &[], &Control::default()), Err(refusal));
}

#[test]
fn a_solid_obstacle_keeps_only_its_top_and_left_sides() {
    let square = |from| {
        (from..from + 3).flat_map(move |row| (from..from + 3).map(move |col| Cell::new(row, col)))
    };
    let outline: Vec<Cell> = square(5)
        .filter(|cell| cell.row == 5 || cell.col == 5)
        .collect();
    assert_eq!(exposed(&square(5).collect::<Vec<_>>()), outline);
    let along_the_edge = [Cell::new(0, 4), Cell::new(0, 5), Cell::new(0, 7)];
    assert_eq!(exposed(&along_the_edge), [Cell::new(0, 4), Cell::new(0, 7)]);
}

#[test]
fn a_wide_cluster_is_priced_by_its_sums_unless_a_far_block_leads_to_it() {
    let (to, middle) = (Cell::new(10_000_000, 10_000_000), 5_000_000);
    let wall = (0..3000).map(|step| Cell::new(middle + 4 * step, middle - 4 * step));
    let mut blocks: Vec<Cell> = wall.collect();
    let alone = estimate(to, &blocks, None).seconds;
    assert!(alone < 120.0, "{alone}");
    blocks.insert(0, Cell::new(middle / 2, middle / 2));
    let led = estimate(to, &blocks, None).seconds;
    assert!(led > 600.0, "{led}");
}
