//! The Files tab's `boxes`.

use crate::Context;
use crate::files::{MAX_PIXELS, Solved};
use plankwalk_boxes::{self as boxes, Level, Request, write};
use plankwalk_formats::read::Source;
use plankwalk_formats::write::palette::SEAM;
use plankwalk_words::{Diagnostic, Outcome, say};

pub fn solve(
    source: &Source,
    mut request: Request,
    context: &Context,
) -> Result<Outcome<Solved>, Diagnostic> {
    request.reading.max_cells = Some(MAX_PIXELS);
    let Outcome { value, remarks } = boxes::solve([Ok(source)], &request, &context.control)?;
    let (count, key) = (value.count(), key(&value.levels, context));
    let mut formats = vec!["json", "csv", "svg", "png", "html"];
    formats.extend(value.map_extension());
    let summary = context.worded(&Diagnostic::note(write::summary(&value.levels)));
    let writer = move |format: &str| {
        let mut file = Vec::new();
        match format {
            "tmx" | "tmj" => file = value.maps()?.remove(0).bytes,
            _ => write::boxes(&mut file, &value.levels, format.parse()?)?,
        }
        Ok(file)
    };
    let value = Solved {
        count,
        formats,
        summary: vec![summary],
        key,
        preview: writer("png")?,
        writer: Box::new(writer),
    };
    Ok(Outcome { value, remarks })
}

/// The colours of the groups and the seams, since a PNG has no words.
fn key(levels: &[Level], context: &Context) -> Vec<(String, String)> {
    let groups = write::key(levels).into_iter();
    let mut key = Vec::from_iter(groups.map(|(name, fill)| (fill.to_string(), name.to_owned())));
    if levels.iter().any(|level| level.tally.seams() > 0) {
        key.push((SEAM.to_string(), say!(context.words, "key-seam")));
    }
    key
}
