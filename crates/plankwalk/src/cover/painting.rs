//! The order of the layers, and whether they may run under each other.

use crate::{Error, Fault, ValueGrid};
use std::collections::HashMap;

/// How the layers of a [`ValueGrid`] are painted.
///
/// By default no layer covers another's cells, and the value with the most cells comes first.
/// Ties go by value: numbers by size, then other text by code point.
///
/// ```
/// use plankwalk::cover::Painting;
///
/// let outline_last = vec!["#ff0000".to_owned(), "#000000".to_owned()];
/// let painting = Painting::default().with_overpaint(true).with_order(outline_last);
/// assert!(painting.overpaint());
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Painting {
    overpaint: bool,
    order: Vec<String>,
}

impl Painting {
    /// Lets each layer run under the cells of the later ones.
    #[must_use]
    pub fn with_overpaint(self, overpaint: bool) -> Self {
        Self { overpaint, ..self }
    }

    /// Paints the values in this order, which must name each value of the grid once.
    /// An empty list is the default order.
    #[must_use]
    pub fn with_order(self, order: Vec<String>) -> Self {
        Self { order, ..self }
    }

    /// Whether a layer may run under the later ones.
    pub fn overpaint(&self) -> bool {
        self.overpaint
    }

    /// The indices of the values that `grid` holds, in painting order.
    pub(super) fn layers(&self, grid: &ValueGrid) -> Result<Vec<u16>, Error> {
        let default = most_cells_first(grid);
        if self.order.is_empty() {
            return Ok(default);
        }
        let name = |index: u16| grid.values()[usize::from(index)].as_str();
        let mut unpainted: HashMap<&str, u16> =
            default.iter().map(|&index| (name(index), index)).collect();
        let names = || default.iter().map(|&index| name(index).to_owned());
        let mut layers = Vec::new();
        for value in self.order.iter().cloned() {
            match unpainted.remove(value.as_str()) {
                Some(index) => layers.push(index),
                None if names().any(|name| name == value) => {
                    return Err(Fault::RepeatedInOrder { value }.into());
                }
                None => {
                    let layers = names().collect();
                    return Err(Fault::UnknownInOrder { value, layers }.into());
                }
            }
        }
        if unpainted.is_empty() {
            return Ok(layers);
        }
        let values = names()
            .filter(|value| unpainted.contains_key(value.as_str()))
            .collect();
        Err(Fault::MissingFromOrder { values }.into())
    }
}

fn most_cells_first(grid: &ValueGrid) -> Vec<u16> {
    let values = grid.values();
    let mut cells = vec![0_u64; values.len() + 1];
    for &value in grid.cells() {
        cells[usize::from(value).min(values.len())] += 1;
    }
    let size = |index: usize| {
        values[index]
            .parse()
            .ok()
            .filter(|size: &f64| size.is_finite())
            .unwrap_or(f64::INFINITY)
    };
    let mut held: Vec<usize> = (0..values.len())
        .filter(|&index| cells[index] > 0)
        .collect();
    held.sort_by(|&a, &b| {
        cells[b]
            .cmp(&cells[a])
            .then_with(|| size(a).total_cmp(&size(b)))
            .then_with(|| values[a].cmp(&values[b]))
    });
    held.into_iter().map(|index| index as u16).collect()
}
