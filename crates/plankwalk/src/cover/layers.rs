//! One cover for each value of a grid.

use super::region::{Region, cells_where};
use crate::{Control, Error, Kind, Layer, Proof, ValueGrid};

/// Overpainted layers are solved side by side if there are this many cells in all of them…
const CELLS_WORTH_THREADS: usize = 1 << 20;
/// …unless one layer is so large that several at once would cost much memory.
const CELLS_SOLVED_ALONE: usize = 1 << 22;

/// Layers that keep to their own cells: one problem, whose pieces are then dealt out.
pub(super) fn side_by_side(
    grid: &ValueGrid,
    kind: Kind,
    order: &[u16],
    control: &Control,
) -> Result<Vec<Layer>, Error> {
    let (pieces, proof) = super::solve_region(Region::of_values(grid, control)?, kind, control)?;
    let value_at = |row: u32, col: u32| grid.cells()[row as usize * grid.cols() + col as usize];
    let values = grid.values().len();
    let mut pieces = deal(pieces, values, |piece| value_at(piece.row, piece.col));
    let mut proofs: Vec<Option<Proof>> = match proof {
        Proof::Cells(cells) => wrap(
            deal(cells, values, |&[row, col]| value_at(row, col)),
            Proof::Cells,
        ),
        Proof::Conflicts(pairs) => wrap(
            deal(pairs, values, |&[row, col, ..]| value_at(row, col)),
            Proof::Conflicts,
        ),
        Proof::Crossings(points) => {
            // At least three of the four cells around a point on a chord are of its layer.
            let owner = |&[row, col]: &[u32; 2]| match value_at(row, col) {
                value if value == value_at(row - 1, col - 1) => value,
                _ => value_at(row - 1, col),
            };
            wrap(deal(points, values, owner), Proof::Crossings)
        }
    };
    let layer = |&index: &u16| {
        let index = usize::from(index);
        Some(Layer::new(
            Some(grid.values()[index].clone()),
            std::mem::take(&mut pieces[index]),
            proofs[index].take()?,
        ))
    };
    Ok(order.iter().filter_map(layer).collect())
}

fn deal<T>(items: Vec<T>, values: usize, value_of: impl Fn(&T) -> u16) -> Vec<Vec<T>> {
    let mut sizes = vec![0; values];
    items
        .iter()
        .for_each(|item| sizes[usize::from(value_of(item))] += 1);
    let mut hands: Vec<Vec<T>> = sizes.into_iter().map(Vec::with_capacity).collect();
    items
        .into_iter()
        .for_each(|item| hands[usize::from(value_of(&item))].push(item));
    hands
}

fn wrap<T>(hands: Vec<T>, proof: impl Fn(T) -> Proof) -> Vec<Option<Proof>> {
    hands.into_iter().map(|hand| Some(proof(hand))).collect()
}

/// Layers for which the cells of later ones are optional: one problem a layer.
pub(super) fn overpainted(
    grid: &ValueGrid,
    kind: Kind,
    order: &[u16],
    control: &Control,
) -> Result<Vec<Layer>, Error> {
    let cells = grid.cells().len();
    // Each cell's turn to be painted, so that a layer's cells are found by comparing.
    let mut turn_of = vec![0; grid.values().len()];
    (0..)
        .zip(order)
        .for_each(|(turn, &value)| turn_of[usize::from(value)] = turn);
    let turns = grid
        .cells()
        .iter()
        .map(|&value| turn_of.get(usize::from(value)).copied().unwrap_or(value));
    let turns = ValueGrid::new(
        grid.rows(),
        grid.cols(),
        grid.values().to_vec(),
        turns.collect(),
    )?;

    let many_small = cells < CELLS_SOLVED_ALONE && cells * order.len() >= CELLS_WORTH_THREADS;
    let layers =
        control
            .threaded_if(many_small)
            .map((0..).zip(order), |(turn, &value): (u16, _)| {
                let report = |_| match control
                    .report("painting layers", f64::from(turn) / order.len() as f64)
                {
                    Ok(()) => std::ops::ControlFlow::Continue(()),
                    Err(_) => std::ops::ControlFlow::Break(()),
                };
                let control = &control.threaded_if(!many_small).with_progress(&report);
                control.report("", 0.0)?;
                let marked = cells_where(&turns, |cell| cell == turn)?;
                let optional = cells_where(&turns, |cell| {
                    (cell > turn) & (cell != ValueGrid::BACKGROUND)
                })?;
                let region =
                    Region::of_planes((grid.rows(), grid.cols()), marked, Some(optional), control)?;
                let (pieces, proof) = super::solve_region(region, kind, control)?;
                Ok(Layer::new(
                    Some(grid.values()[usize::from(value)].clone()),
                    pieces,
                    proof,
                ))
            });
    layers.into_iter().collect()
}
