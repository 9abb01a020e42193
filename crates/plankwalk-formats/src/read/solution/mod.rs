//! A cover and its proof, from JSON.

mod bulk;
mod entries;

use super::error::offset;
use super::{Error, Source};
use bulk::Bulk;
use entries::{Entry, Whole};
use plankwalk::{Control, Cover, Kind, Layer, Proof};
use serde::Deserialize;
use serde_json::value::RawValue;

const EXPECTED: &str = "A solution is what `plankwalk cover --format json` writes";

/// Reads a solution as [`write::cover`](crate::write::cover) writes it, in any JSON spelling.
/// Unknown keys are skipped. O(bytes).
///
/// The cover is not checked against a grid; [`plankwalk::verify`] does that. A count that is not
/// the number of pieces, or a coordinate that no grid has, is [`Error::Rejected`].
///
/// ```
/// use plankwalk::Control;
/// use plankwalk_formats::read::{self, Source};
///
/// let json = r#"{"version": 1, "problem": "cover", "rows": 1, "cols": 3, "shape": "plank",
///     "overlap": true, "overpaint": false, "count": 1, "layers": [{"value": null, "count": 1,
///     "pieces": [{"row": 0, "col": 0, "height": 1, "width": 3}], "proof": {"cells": [[0, 0]]}}]}"#;
/// let cover = read::solution(&Source::from_bytes("solution.json", json), &Control::default())?;
/// assert_eq!(cover.count(), 1);
/// # Ok::<(), read::Error>(())
/// ```
pub fn solution(source: &Source, control: &Control) -> Result<Cover, Error> {
    source.naming_errors(|| {
        if let Some((outline, bulk)) = bulk::scan(source, control)? {
            // Errors in the outline would name the wrong lines, so the whole text words them.
            let mut reader = Reader {
                text: &outline,
                bulk,
            };
            match reader.cover() {
                Ok(cover) if reader.bulk.is_used_up() => return Ok(cover),
                _ => {}
            }
        }
        let (text, bulk) = (&source.decoded()?, Bulk::default());
        Reader { text, bulk }.cover()
    })
}

/// What every version of every result starts with.
#[derive(Deserialize)]
#[serde(expecting = "a JSON object")]
struct Heading {
    version: u64,
    problem: Option<String>,
}

#[derive(Deserialize)]
#[serde(expecting = "a JSON object")]
struct Document<'t> {
    version: u64,
    problem: String,
    rows: Whole,
    cols: Whole,
    shape: Shape,
    overlap: bool,
    overpaint: bool,
    count: Whole,
    #[serde(borrow)]
    layers: Vec<LayerDocument<'t>>,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Shape {
    Plank,
    Rect,
}

#[derive(Deserialize)]
#[serde(expecting = "a layer")]
struct LayerDocument<'t> {
    value: Option<String>,
    count: Whole,
    #[serde(borrow)]
    pieces: &'t RawValue,
    proof: ProofDocument<'t>,
}

#[derive(Deserialize)]
#[serde(expecting = "a proof")]
struct ProofDocument<'t> {
    #[serde(borrow)]
    cells: Option<&'t RawValue>,
    conflicts: Option<&'t RawValue>,
    crossings: Option<&'t RawValue>,
}

/// Reads `text`, from whose arrays the entries in `bulk` were taken out.
struct Reader<'t> {
    text: &'t str,
    bulk: Bulk,
}

impl<'t> Reader<'t> {
    fn parse<T: Deserialize<'t>>(&self, part: &'t str) -> Result<T, Error> {
        serde_json::from_str(part)
            .map_err(|error| Error::json(&error, self.text, part).hint(EXPECTED))
    }

    fn document(&self) -> Result<Document<'t>, Error> {
        if !self.text.trim_start().starts_with('{') {
            return Err(Error::invalid("line 1: this is no JSON object").hint(EXPECTED));
        }
        let document = self.parse::<Document>(self.text);
        // Another version or problem explains any other fault.
        let Heading { version, problem } = match &document {
            Ok(Document {
                version, problem, ..
            }) => Heading {
                version: *version,
                problem: Some(problem.clone()),
            },
            Err(_) => self.parse(self.text)?,
        };
        match version {
            0 => Err(Error::invalid("there is no version 0").hint(EXPECTED)),
            2.. => Err(Error::Invalid(format!(
                "the solution is of version {version}, but this release reads version 1; upgrade \
                 plankwalk"
            ))),
            1 if problem.is_some_and(|problem| problem != "cover") => Err(Error::invalid(
                "only the problem \"cover\" has a proof to check",
            )
            .hint(EXPECTED)),
            1 => document,
        }
    }

    fn cover(&mut self) -> Result<Cover, Error> {
        let document = self.document()?;
        let kind = match (document.shape, document.overlap) {
            (Shape::Plank, true) => Kind::Planks,
            (Shape::Plank, false) => Kind::DisjointPlanks,
            (Shape::Rect, false) => Kind::Rectangles,
            (Shape::Rect, true) => {
                return Err(Error::Rejected(
                    "it claims rectangles that may overlap, for which there is no proof".to_owned(),
                ));
            }
        };
        let layers = document.layers.iter().map(|layer| self.layer(layer, kind));
        let layers = layers.collect::<Result<_, _>>()?;
        let rows = document.rows.index("the number of rows")? as usize;
        let cols = document.cols.index("the number of columns")? as usize;
        let cover = Cover::new(rows, cols, kind, document.overpaint, layers);
        document.count.check_count(cover.count(), "the solution")?;
        Ok(cover)
    }

    fn layer(&mut self, layer: &LayerDocument<'t>, kind: Kind) -> Result<Layer, Error> {
        let pieces = self.entries(layer.pieces)?;
        let proof = self.proof(&layer.proof, kind)?;
        layer.count.check_count(pieces.len() as u64, "a layer")?;
        Ok(Layer::new(layer.value.clone(), pieces, proof))
    }

    fn proof(&mut self, proof: &ProofDocument<'t>, kind: Kind) -> Result<Proof, Error> {
        let missing = |key| {
            Error::Rejected(format!(
                "a cover by {kind} is proved by `proof.{key}`, which it lacks"
            ))
        };
        let needed = |array: Option<_>, key| array.ok_or_else(|| missing(key));
        Ok(match kind {
            Kind::Planks => Proof::Cells(self.entries(needed(proof.cells, "cells")?)?),
            Kind::DisjointPlanks => {
                Proof::Conflicts(self.entries(needed(proof.conflicts, "conflicts")?)?)
            }
            _ => Proof::Crossings(self.entries(needed(proof.crossings, "crossings")?)?),
        })
    }

    fn entries<T: Entry>(&mut self, array: &'t RawValue) -> Result<Vec<T>, Error> {
        let spelled: Vec<T::Spelled> = self.parse(array.get())?;
        // With nothing after them, the entries taken out would end in a stray comma.
        let mut entries = match spelled.is_empty() {
            true => Vec::new(),
            false => T::list(&mut self.bulk).take(offset(self.text, array.get())),
        };
        for entry in spelled {
            entries.push(T::checked(entry)?);
        }
        Ok(entries)
    }
}
