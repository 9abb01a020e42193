//! Checks a cover and its proof, without the solver.
//!
//! The checker shares only the grid and the result types with the solver, and trusts nothing
//! in a [`Cover`]. It accepts if the pieces are a valid cover and the [`Proof`] gives a lower
//! bound that equals their number.

mod bits;
mod field;
mod pieces;
mod planks;
mod rectangles;
mod values;

use crate::{Control, Cover, Error, Grid, Kind, Layer, Proof, ValueGrid};
use field::Field;

/// Why a cover was not accepted. The message names the first fault found.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Rejection {
    /// The cover is of another size of grid, or has other layers.
    #[error("{0}")]
    Mismatch(String),
    /// The pieces are not a cover of their kind.
    #[error("{0}")]
    Invalid(String),
    /// The proof is faulty, or leaves room for a smaller cover.
    #[error("{0}")]
    Unproved(String),
    /// The check was cancelled or had no memory, which says nothing of the cover.
    #[error(transparent)]
    Unfinished(#[from] Error),
}

impl Rejection {
    fn in_layer(mut self, layer: &Layer) -> Self {
        if let Self::Mismatch(reason) | Self::Invalid(reason) | Self::Unproved(reason) = &mut self {
            *reason = format!(
                "in the layer {:?}, {reason}",
                layer.value().unwrap_or_default()
            );
        }
        self
    }
}

/// Accepts only a valid cover of `grid` whose proof shows that it is smallest.
/// O(cells + pieces + proof), whatever the cover holds.
///
/// ```
/// use plankwalk::{Control, Grid, Kind, cover, verify};
///
/// let control = Control::default();
/// let grid: Grid = "*.*./.***/***./..*.".parse()?;
/// let cover = cover::solve(&grid, Kind::Planks, &control)?;
/// assert_eq!(verify::cover(&grid, &cover, &control), Ok(()));
///
/// let other: Grid = "*.*./.***/***./..**".parse()?;
/// let rejection = verify::cover(&other, &cover, &control).unwrap_err();
/// assert_eq!(rejection.to_string(), "cell 3,3 is marked, but no piece covers it");
/// # Ok::<(), plankwalk::Error>(())
/// ```
pub fn cover(grid: &Grid, cover: &Cover, control: &Control) -> Result<(), Rejection> {
    check_size(grid.rows(), grid.cols(), cover)?;
    if cover.overpaint() || !matches!(cover.layers(), [layer] if layer.value().is_none()) {
        return Err(Rejection::Mismatch(
            "a grid of marked and clear cells takes one layer, with no value and no overpainting"
                .into(),
        ));
    }
    check(
        &Field::of_grid(grid)?,
        cover.layers(),
        cover.kind(),
        control,
    )
}

/// Accepts only a cover with one layer for each value of `grid`, each valid and proved smallest.
/// With overpainting, that is smallest for the order of the cover's layers.
///
/// O(cells + pieces + proof); with overpainting or optional cells, O(cells) more for each layer.
///
/// ```
/// use plankwalk::cover::{self, Painting};
/// use plankwalk::{Control, Kind, ValueGrid, verify};
///
/// let control = Control::default();
/// let tiles = ValueGrid::new(2, 2, vec!["wall".into(), "water".into()], vec![0, 0, 0, 1])?;
/// let boxes = cover::solve_layers(&tiles, Kind::Rectangles, &Painting::default(), &control)?;
/// assert_eq!(verify::layers(&tiles, &boxes, &control), Ok(()));
/// # Ok::<(), plankwalk::Error>(())
/// ```
pub fn layers(grid: &ValueGrid, cover: &Cover, control: &Control) -> Result<(), Rejection> {
    check_size(grid.rows(), grid.cols(), cover)?;
    let indices = values::indices(grid, cover.layers())?;
    let mut layers = cover.layers().iter().zip(indices);
    if !cover.overpaint() && !grid.cells().contains(&ValueGrid::OPTIONAL) {
        // No layer can do better than its share of a smallest total.
        check(
            &Field::of_all_values(grid)?,
            cover.layers(),
            cover.kind(),
            control,
        )?;
        return layers.try_for_each(|(layer, value)| {
            values::check_own_cells(grid, layer, value).map_err(|fault| fault.in_layer(layer))
        });
    }
    let mut open = vec![cover.overpaint(); 1 << 16];
    open[usize::from(ValueGrid::BACKGROUND)] = false;
    open[usize::from(ValueGrid::OPTIONAL)] = true;
    for (done, (layer, value)) in layers.enumerate() {
        control.report("checking layers", done as f64 / cover.layers().len() as f64)?;
        open[usize::from(value)] = true;
        let field = Field::of_value(grid, value, |cell| open[usize::from(cell)])?;
        check(&field, std::slice::from_ref(layer), cover.kind(), control)
            .map_err(|fault| fault.in_layer(layer))?;
        open[usize::from(value)] = false;
    }
    Ok(())
}

fn check_size(rows: usize, cols: usize, cover: &Cover) -> Result<(), Rejection> {
    if (rows, cols) == (cover.rows(), cover.cols()) {
        return Ok(());
    }
    Err(Rejection::Mismatch(format!(
        "the cover is of a {} × {} grid, but this one is {rows} × {cols}",
        cover.rows(),
        cover.cols()
    )))
}

fn check(field: &Field, layers: &[Layer], kind: Kind, control: &Control) -> Result<(), Rejection> {
    let count = layers.iter().map(Layer::count).sum::<u64>();
    let workers = control.threaded_if(count >= pieces::PIECES_WORTH_A_THREAD as u64);
    // The two checks are independent. A fault in the pieces is the one to name.
    let bounds = workers.pooled(|control| {
        control.map([false, true], |is_proof| match is_proof {
            false => pieces::check(field, layers, kind, control).map(|()| 0),
            true => lower_bound(field, layers, kind),
        })
    });
    let bound = bounds.into_iter().sum::<Result<u64, _>>()?;
    if count == bound {
        return Ok(());
    }
    Err(Rejection::Unproved(format!(
        "the cover has {count} pieces, but its proof shows only that at least {bound} are needed"
    )))
}

fn lower_bound(field: &Field, layers: &[Layer], kind: Kind) -> Result<u64, Rejection> {
    let (mut pairs, mut conflicts) = (Vec::new(), Vec::new());
    for layer in layers {
        match (kind, layer.proof()) {
            (Kind::Planks, Proof::Cells(entries))
            | (Kind::Rectangles, Proof::Crossings(entries)) => pairs.push(entries),
            (Kind::DisjointPlanks, Proof::Conflicts(entries)) => conflicts.push(entries),
            _ => {
                return Err(Rejection::Unproved(format!(
                    "the proof is not one for {kind}"
                )));
            }
        }
    }
    match kind {
        Kind::Planks => planks::bound_by_cells(field, pairs.into_iter().flatten()),
        Kind::DisjointPlanks => planks::bound_by_conflicts(field, conflicts.into_iter().flatten()),
        Kind::Rectangles => rectangles::bound_by_crossings(field, pairs.into_iter().flatten()),
    }
}
