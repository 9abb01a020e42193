//! Colliders on random tile maps, against the definitions, cell by cell.

use plankwalk::colliders::{self, Facing, Rules};
use plankwalk::{Cell, Control, Grid, Kind, Piece, ValueGrid, cover};
use std::collections::{BTreeMap, BTreeSet};

type Place = [i64; 2];

/// Tile maps of up to three groups, and rules for them.
fn cases() -> impl Iterator<Item = (ValueGrid, Rules)> {
    let mut random = fastrand::Rng::with_seed(13);
    (0..400).map(move |case| {
        let (rows, cols) = (
            random.usize(1..14),
            random.usize(1..if case % 10 == 0 { 140 } else { 14 }),
        );
        let (groups, gaps) = (random.u16(1..4), random.u8(5..120));
        let cell = |_| match random.u8(..) {
            roll if roll < gaps => ValueGrid::BACKGROUND,
            roll if roll < 220 => 0,
            _ => random.u16(..groups),
        };
        let cells = (0..rows * cols).map(cell).collect();
        let names = (0..groups).map(|group| group.to_string()).collect();
        let mut rules = Rules::default();
        rules.origin = [random.i64(-9..9), random.i64(-9..9)];
        rules.chunk =
            (case % 3 == 0).then(|| [(); 2].map(|()| random.u32(1..7).try_into().unwrap()));
        rules
            .rows_only
            .extend((case % 4 == 0).then(|| random.u16(..groups).to_string()));
        (ValueGrid::new(rows, cols, names, cells).unwrap(), rules)
    })
}

/// For each tile, its group and the part of the map within which it may share a shape.
fn regions(grid: &ValueGrid, rules: &Rules) -> BTreeMap<Place, (usize, Place)> {
    let tiles = grid
        .cells()
        .iter()
        .enumerate()
        .filter(|&(_, &group)| group != ValueGrid::BACKGROUND);
    let region = |(index, &group): (usize, &u16)| {
        let place = [index / grid.cols(), index % grid.cols()].map(|line| line as i64);
        let chunk = |axis: usize| {
            (rules.chunk).map_or(0, |size| {
                (place[axis] + rules.origin[axis]).div_euclid(size[axis].get().into())
            })
        };
        let band = if rules.rows_only.contains(&group.to_string()) {
            place[0]
        } else {
            chunk(0)
        };
        (place, (group.into(), [band, chunk(1)]))
    };
    tiles.map(region).collect()
}

fn places(piece: &Piece) -> impl Iterator<Item = Place> {
    let cols = piece.col..piece.col + piece.width;
    (piece.row..piece.row + piece.height)
        .flat_map(move |row| cols.clone().map(move |col| [row.into(), col.into()]))
}

#[test]
fn boxes_are_fewest_and_leave_no_floor_seam() {
    let control = Control::default();
    for (grid, rules) in cases() {
        let regions = regions(&grid, &rules);
        let is_open = |[row, col]: Place| {
            grid.get(Cell::new(row as u64, col as u64)) == Some(ValueGrid::BACKGROUND)
        };
        let fewest_in = |region| {
            let is_own = |row, col| regions.get(&[row as i64, col as i64]) == Some(region);
            let own = Grid::from_fn(grid.rows(), grid.cols(), is_own).unwrap();
            cover::count(&own, Kind::Rectangles, &control).unwrap()
        };
        let fewest: u64 = regions
            .values()
            .collect::<BTreeSet<_>>()
            .into_iter()
            .map(fewest_in)
            .sum();
        let ours = colliders::boxes(&grid, &rules, &control).unwrap();
        assert_eq!(ours.concat().len() as u64, fewest);

        for groups in [
            ours,
            colliders::greedy_boxes(&grid, &rules, &control).unwrap(),
        ]
        .iter()
        .enumerate()
        {
            let (is_ours, groups) = (groups.0 == 0, groups.1);
            let mut owners = BTreeMap::new();
            for (group, boxes) in groups.iter().enumerate() {
                for piece in boxes {
                    let region = (group, regions[&places(piece).next().unwrap()].1);
                    assert!(
                        places(piece).all(|place| regions[&place] == region
                            && owners.insert(place, piece).is_none())
                    );
                }
            }
            assert_eq!(owners.len(), regions.len());

            let mut expected = Vec::new();
            for (&[row, col], owner) in &owners {
                let sides = [
                    ([0, 1], [-1, 0], Facing::Floor),
                    ([0, 1], [1, 0], Facing::Ceiling),
                    ([1, 0], [0, -1], Facing::Wall),
                    ([1, 0], [0, 1], Facing::Wall),
                ];
                for (along, out, facing) in sides {
                    let next = [row + along[0], col + along[1]];
                    let is_exposed = [[row, col], next]
                        .iter()
                        .all(|at| is_open([at[0] + out[0], at[1] + out[1]]));
                    if is_exposed && owners.get(&next).is_some_and(|other| other != owner) {
                        let is_within = regions[&next] == regions[&[row, col]];
                        assert!(!(is_ours && is_within && facing == Facing::Floor));
                        expected.push((
                            [0, 1].map(|axis| (next[axis] + out[axis].max(0)) as u32),
                            facing,
                        ));
                    }
                }
            }
            let seams = colliders::seams(&grid, groups.iter().flatten());
            let mut found: Vec<_> = seams.map(|seam| (seam.point, seam.facing)).collect();
            [&mut found, &mut expected]
                .into_iter()
                .for_each(|seams| seams.sort_by_key(|seam| seam.0));
            assert_eq!(found, expected);
        }
    }
}

#[test]
fn outlines_run_once_along_each_edge_with_the_solid_on_the_right() {
    for (grid, rules) in cases() {
        let regions = regions(&grid, &rules);
        // Each edge as the tile on its right and its heading.
        let mut edges = BTreeSet::new();
        for (&[row, col], region) in &regions {
            let headings = [[0, 1], [1, 0], [0, -1], [-1, 0]].into_iter();
            let exposed = headings
                .filter(|[down, right]| regions.get(&[row - right, col + down]) != Some(region));
            edges.extend(exposed.map(|heading| (region.0, [row, col], heading)));
        }
        let groups = colliders::outlines(&grid, &rules, &Control::default()).unwrap();
        for (group, outlines) in groups.iter().enumerate() {
            for corners in outlines {
                let corner = |index: usize| corners[index % corners.len()].map(i64::from);
                for index in 0..corners.len() {
                    let (mut at, to) = (corner(index), corner(index + 1));
                    let [down, right] = [0, 1].map(|axis| (to[axis] - at[axis]).signum());
                    assert_ne!(
                        down == 0,
                        corner(index + 2)[0] == to[0],
                        "every point is a corner"
                    );
                    while at != to {
                        let tile = [
                            at[0] + (down + right - 1) / 2,
                            at[1] + (right - down - 1) / 2,
                        ];
                        assert!(edges.remove(&(group, tile, [down, right])));
                        at = [at[0] + down, at[1] + right];
                    }
                }
            }
        }
        assert!(edges.is_empty());
    }
}

#[test]
fn tiles_that_touch_at_a_corner_have_a_loop_each() {
    const AIR: u16 = ValueGrid::BACKGROUND;
    for cells in [[0, AIR, AIR, 0], [AIR, 0, 0, AIR]] {
        let grid = ValueGrid::new(2, 2, vec!["solid".into()], cells.into()).unwrap();
        let outlines = colliders::outlines(&grid, &Rules::default(), &Control::default()).unwrap();
        assert_eq!(outlines[0].iter().map(Vec::len).collect::<Vec<_>>(), [4, 4]);
    }
}
