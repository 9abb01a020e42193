//! A cover and its proof, from JSON.

mod bulk;
mod entries;

use super::error::offset;
use super::{Cause, Error, Source};
use bulk::{Bulk, List};
use entries::{Entry, Whole};
use plankwalk::{Control, Cover, Kind, Layer, Proof};
use serde::Deserialize;
use serde_json::value::RawValue;
use std::collections::HashMap;

const EXPECTED: &str = "A solution is what `plankwalk cover` writes as JSON";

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
    source.reading(control, || {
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
        let bulk = Bulk::default();
        source.with_text(|text| Reader { text, bulk }.cover())
    })
}

fn malformed(detail: &'static str) -> Error {
    Cause::NotSolution { detail }.into()
}

/// What every version of every result starts with.
#[derive(Deserialize)]
#[serde(expecting = "a JSON object")]
struct Heading {
    version: Whole,
    problem: Option<String>,
}

#[derive(Deserialize)]
#[serde(expecting = "a JSON object")]
struct Document<'t> {
    version: Whole,
    problem: String,
    rows: Whole,
    cols: Whole,
    shape: String,
    overlap: bool,
    overpaint: bool,
    count: Whole,
    #[serde(borrow)]
    layers: Vec<LayerDocument<'t>>,
}

#[derive(Deserialize)]
#[serde(expecting = "a layer")]
struct LayerDocument<'t> {
    value: Option<String>,
    count: Whole,
    #[serde(borrow)]
    pieces: &'t RawValue,
    #[serde(borrow)]
    proof: ProofDocument<'t>,
}

/// A proof's arrays, by their keys.
type ProofDocument<'t> = HashMap<String, &'t RawValue>;

/// Reads `text`, from whose arrays the entries in `bulk` were taken out.
struct Reader<'t> {
    text: &'t str,
    bulk: Bulk,
}

impl<'t> Reader<'t> {
    fn parse<T: Deserialize<'t>>(&self, part: &'t str) -> Result<T, Error> {
        serde_json::from_str(part).map_err(|error| Error::json(&error, self.text, part, EXPECTED))
    }

    fn document(&self) -> Result<Document<'t>, Error> {
        if !self.text.trim_start().starts_with('{') {
            return Err(malformed("this is no JSON object"));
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
        match version.0 as u64 {
            0 => Err(malformed("versions start at 1")),
            version @ 2.. => Err(Cause::NewerSolution { version }.into()),
            1 if problem.is_some_and(|problem| problem != "cover") => {
                Err(malformed("only the problem \"cover\" has a proof to check"))
            }
            1 => document,
        }
    }

    fn cover(&mut self) -> Result<Cover, Error> {
        let document = self.document()?;
        let kind = |overlap| Kind::from_shape(&document.shape, overlap);
        let usual = kind(None).ok_or_else(|| malformed("the shape is neither plank nor rect"))?;
        let kind = kind(Some(document.overlap)).ok_or_else(|| {
            Error::Rejected(format!(
                "it claims {usual} that may overlap, for which there is no proof"
            ))
        })?;
        let layers = document.layers.iter().map(|layer| self.layer(layer, kind));
        let layers = layers.collect::<Result<_, _>>()?;
        let rows = document.rows.index("the number of rows")? as usize;
        let cols = document.cols.index("the number of columns")? as usize;
        let cover = Cover::new(rows, cols, kind, document.overpaint, layers);
        document.count.check_count(cover.count(), "the solution")?;
        Ok(cover)
    }

    fn layer(&mut self, layer: &LayerDocument<'t>, kind: Kind) -> Result<Layer, Error> {
        let pieces = self.entries(layer.pieces, |bulk| &mut bulk.pieces)?;
        let proof = self.proof(&layer.proof, kind)?;
        layer.count.check_count(pieces.len() as u64, "a layer")?;
        Ok(Layer::new(layer.value.clone(), pieces, proof))
    }

    fn proof(&mut self, proof: &ProofDocument<'t>, kind: Kind) -> Result<Proof, Error> {
        let key = kind.proof_key();
        let array = proof
            .get(key)
            .filter(|array| array.get() != "null")
            .ok_or_else(|| {
                Error::Rejected(format!(
                    "a cover by {kind} is proved by `proof.{key}`, which it lacks"
                ))
            })?;
        let numbers = match kind.proof_width() {
            2 => self
                .entries(array, |bulk| &mut bulk.pairs)?
                .into_flattened(),
            _ => self
                .entries(array, |bulk| &mut bulk.quads)?
                .into_flattened(),
        };
        Proof::from_numbers(kind, numbers)
            .ok_or_else(|| malformed("the proof has entries of another kind"))
    }

    fn entries<T: Entry>(
        &mut self,
        array: &'t RawValue,
        list: fn(&mut Bulk) -> &mut List<T>,
    ) -> Result<Vec<T>, Error> {
        let spelled: Vec<T::Spelled> = self.parse(array.get())?;
        // With nothing after them, the entries taken out would end in a stray comma.
        let mut entries = match spelled.is_empty() {
            true => Vec::new(),
            false => list(&mut self.bulk).take(offset(self.text, array.get())),
        };
        for entry in spelled {
            entries.push(T::checked(entry)?);
        }
        Ok(entries)
    }
}
