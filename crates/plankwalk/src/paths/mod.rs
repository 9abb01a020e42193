//! Counts, lists and samples the paths across a board.

mod board;
mod path;
mod step;

pub use board::Board;
pub use path::Path;
pub use step::Step;

use crate::{Cell, Control, Count, Error};
use dashu_int::UBig;
use rand_chacha::ChaCha20Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};
use std::collections::{BTreeMap, HashMap};

type Table = HashMap<Cell, UBig>;

/// The paths from the start to each cell, or if `backward` from each cell to the target.
fn table(board: &Board<'_>, backward: bool, control: &Control<'_>) -> Result<Table, Error> {
    if board.rows().saturating_mul(board.cols()) > 1 << 22 {
        return Err(Error::TooLarge("the board is too large".into()));
    }
    let origin = if backward { board.to() } else { board.from() };
    let turned = |step: Step| if backward { step.reversed() } else { step };
    let key = |cell| {
        (
            board.cone.progress(turned(Step::between(origin, cell))),
            cell,
        )
    };
    let mut frontier = BTreeMap::from([(key(origin), UBig::from(board.is_on_the_way(origin)))]);
    let mut table = Table::new();
    while let Some(((_, cell), paths)) = frontier.pop_first() {
        control.report("counting", 0.0)?;
        for next in board.steps().iter().map(|&step| turned(step).land(cell)) {
            if board.is_on_the_way(next) {
                *frontier.entry(key(next)).or_default() += &paths;
            }
        }
        table.insert(cell, paths);
    }
    Ok(table)
}

fn at(table: &Table, cell: Cell) -> UBig {
    table.get(&cell).cloned().unwrap_or_default()
}

fn unrank(board: &Board<'_>, table: &Table, mut rank: UBig) -> Path {
    let (mut cell, mut choices) = (board.from(), Vec::new());
    while cell != board.to() {
        for (choice, step) in board.steps().iter().enumerate() {
            let paths = at(table, step.land(cell));
            if rank < paths {
                cell = step.land(cell);
                choices.push(choice as u16);
                break;
            }
            rank -= paths;
        }
    }
    Path::new(board, choices)
}

/// The exact number of paths.
pub fn count(board: &Board<'_>, control: &Control<'_>) -> Result<Count, Error> {
    Ok(Count::from_ubig(at(
        &table(board, false, control)?,
        board.to(),
    )))
}

/// The number of paths modulo `modulus`, from 1 to 2⁶³.
pub fn count_mod(board: &Board<'_>, modulus: u64, control: &Control<'_>) -> Result<u64, Error> {
    if !(1..=1 << 63).contains(&modulus) {
        return Err(Error::Invalid("give a modulus from 1 to 2^63".into()));
    }
    Ok(count(board, control)?.to_ubig() % modulus)
}

/// Every path in order.
pub fn list<'a>(
    board: &'a Board<'a>,
    control: &Control<'a>,
) -> Result<impl Iterator<Item = Result<Path, Error>> + use<'a>, Error> {
    let table = table(board, true, control)?;
    let total = u64::try_from(at(&table, board.from())).unwrap_or(u64::MAX);
    Ok((0..total).map(move |rank| Ok(unrank(board, &table, rank.into()))))
}

/// The path of a rank, from 0.
pub fn nth(board: &Board<'_>, rank: &Count, control: &Control<'_>) -> Result<Path, Error> {
    let table = table(board, true, control)?;
    let total = at(&table, board.from());
    match rank.to_ubig() < total {
        true => Ok(unrank(board, &table, rank.to_ubig())),
        false => Err(Error::Invalid(format!("there are only {total} paths"))),
    }
}

/// The rank of a path.
pub fn rank(
    board: &Board<'_>,
    steps: impl IntoIterator<Item = Step>,
    control: &Control<'_>,
) -> Result<Count, Error> {
    let table = table(board, true, control)?;
    let (mut cell, mut rank) = (board.from(), UBig::ZERO);
    for step in steps {
        for earlier in board.steps().iter().take_while(|&&other| other != step) {
            rank += at(&table, earlier.land(cell));
        }
        cell = step.land(cell);
    }
    Ok(Count::from_ubig(rank))
}

/// `samples` paths, drawn uniformly and independently.
pub fn sample<'a>(
    board: &'a Board<'a>,
    samples: u64,
    seed: u64,
    control: &Control<'a>,
) -> Result<impl Iterator<Item = Result<Path, Error>> + use<'a>, Error> {
    let table = table(board, true, control)?;
    let total = at(&table, board.from());
    if total.is_zero() {
        return Err(Error::Invalid("there is no path; the count is 0".into()));
    }
    let mut random = ChaCha20Rng::seed_from_u64(seed);
    Ok((0..samples).map(move |_| {
        let mut bytes = vec![0; total.as_words().len() * 8 + 16];
        random.fill_bytes(&mut bytes);
        Ok(unrank(board, &table, UBig::from_le_bytes(&bytes) % &total))
    }))
}

/// The share of the paths that land in each tile of `height` × `width` cells, row by row.
pub fn shares(
    board: &Board<'_>,
    height: u64,
    width: u64,
    control: &Control<'_>,
) -> Result<Vec<f32>, Error> {
    let (before, after) = (table(board, false, control)?, table(board, true, control)?);
    let total = at(&after, board.from()).max(UBig::ONE);
    let cols = board.cols().div_ceil(width);
    let mut shares = vec![0f32; (board.rows().div_ceil(height) * cols) as usize];
    for (&cell, paths) in &before {
        let share = ((paths * at(&after, cell)) << 40usize) / &total;
        let tile = &mut shares[(cell.row / height * cols + cell.col / width) as usize];
        *tile = tile.max(share.to_f32().value() / 2f32.powi(40));
    }
    Ok(shares)
}
