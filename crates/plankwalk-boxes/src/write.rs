//! A level's colliders, and the list of what a level holds.

use crate::contents::LevelContents;
use crate::request::BOXES;
use crate::result::{Level, Shapes, Tally};
use plankwalk_formats::write::{Format, picture};
use plankwalk_words::text::{counted, csv_field, escaped, grouped};
use plankwalk_words::{Diagnostic, Language, Message, message};
use serde::Serialize;
use serde_json::ser::Formatter;
use std::io::{self, Write};

pub use crate::figure::key;

/// Writes the colliders of `levels`. The pictures set several levels side by side, in reading order.
pub fn boxes(out: &mut dyn Write, levels: &[Level], format: Format) -> Result<(), Diagnostic> {
    let count = levels.iter().map(|level| level.count).sum::<u64>();
    match format {
        Format::Text => Ok(writeln!(out, "{count}")?),
        Format::Json => Ok(json(out, Some(count), levels)?),
        Format::Csv => Ok(csv(out, levels)?),
        _ => picture(out, format, |room| {
            let title = summary(levels).worded(Language::English, &|_, _| None);
            crate::figure::of_colliders(levels, title, room)
        }),
    }
}

/// One sentence on the colliders of `levels` and their seams, beside those of greedy meshing.
pub fn summary(levels: &[Level]) -> Message {
    let described = |tally: Tally| {
        let polygons = tally.polygons;
        let [floor, wall, ceiling] =
            [tally.floor_seams, tally.wall_seams, tally.ceiling_seams].map(grouped);
        let [count, seams] = [tally.count - polygons, tally.seams()].map(grouped);
        let boxes = message!(BOXES, "boxes", count, seams, floor, wall, ceiling);
        match polygons {
            0 => boxes,
            _ => message!(BOXES, "with-polygons", boxes, count = grouped(polygons)),
        }
    };
    let own: Tally = levels.iter().map(|level| level.tally).sum();
    let greedy: Tally = levels.iter().map(|level| level.greedy).sum();
    let own = match has_outlines(levels) {
        true => message!(BOXES, "loops", count = grouped(own.count)),
        false => described(own),
    };
    message!(BOXES, "summary", own, greedy = described(greedy))
}

fn shapes(levels: &[Level]) -> impl Iterator<Item = &Shapes> {
    levels
        .iter()
        .flat_map(|level| &level.groups)
        .map(|group| &group.shapes)
}

fn has_outlines(levels: &[Level]) -> bool {
    shapes(levels).any(|shapes| matches!(shapes, Shapes::Loops { .. }))
}

/// Writes the `levels` of a result that has a `count`, or else of a list.
fn json(out: &mut dyn Write, count: Option<u64>, levels: &[impl Serialize]) -> io::Result<()> {
    #[derive(Serialize)]
    struct Document<'a, T> {
        version: u8,
        #[serde(skip_serializing_if = "Option::is_none")]
        problem: Option<&'a str>,
        #[serde(skip_serializing_if = "Option::is_none")]
        count: Option<u64>,
        levels: &'a [T],
    }
    let document = Document {
        version: 1,
        problem: count.map(|_| "boxes"),
        count,
        levels,
    };
    let mut out = io::BufWriter::new(out);
    document.serialize(&mut serde_json::Serializer::with_formatter(
        &mut out,
        ColliderALine(0),
    ))?;
    writeln!(out)?;
    out.flush()
}

/// Gives each level, group and collider a line, so that versions of a file compare well. It holds
/// the number of open arrays.
struct ColliderALine(usize);

impl Formatter for ColliderALine {
    fn begin_array<W: ?Sized + Write>(&mut self, out: &mut W) -> io::Result<()> {
        self.0 += 1;
        out.write_all(b"[")
    }

    fn end_array<W: ?Sized + Write>(&mut self, out: &mut W) -> io::Result<()> {
        self.0 -= 1;
        out.write_all(b"]")
    }

    fn begin_array_value<W: ?Sized + Write>(
        &mut self,
        out: &mut W,
        is_first: bool,
    ) -> io::Result<()> {
        match b",\n   ".get(usize::from(is_first)..self.0 + 2) {
            Some(line_break) => out.write_all(line_break),
            None => self.begin_object_key(out, is_first),
        }
    }

    fn begin_object_key<W: ?Sized + Write>(
        &mut self,
        out: &mut W,
        is_first: bool,
    ) -> io::Result<()> {
        out.write_all(if is_first { b"" } else { b", " })
    }

    fn begin_object_value<W: ?Sized + Write>(&mut self, out: &mut W) -> io::Result<()> {
        out.write_all(b": ")
    }

    /// A whole number has no point, so that any loader can take it as an integer.
    fn write_f64<W: ?Sized + Write>(&mut self, out: &mut W, number: f64) -> io::Result<()> {
        write!(out, "{number}")
    }
}

/// A row for each box and polygon, or for each corner of a loop.
fn csv(out: &mut dyn Write, levels: &[Level]) -> io::Result<()> {
    let (mut out, is_outline) = (io::BufWriter::new(out), has_outlines(levels));
    let has_polygons = shapes(levels).any(|shapes| !shapes.loops().is_empty());
    let (columns, no_points) = match (is_outline, has_polygons) {
        (true, _) => ("loop,x,y", ""),
        (false, true) => ("x,y,width,height,points", ","),
        (false, false) => ("x,y,width,height", ""),
    };
    writeln!(out, "file,level,group,{columns}")?;
    for level in levels {
        let level_name = level.name.as_deref().unwrap_or_default();
        for group in &level.groups {
            let names = [&level.file, level_name, &group.name]
                .map(csv_field)
                .join(",");
            for rect in group.shapes.boxes() {
                let (x, y, width, height) = (rect.x, rect.y, rect.width, rect.height);
                writeln!(out, "{names},{x},{y},{width},{height}{no_points}")?;
            }
            for (index, corners) in group.shapes.loops().iter().enumerate() {
                if is_outline {
                    for [x, y] in corners {
                        writeln!(out, "{names},{index},{x},{y}")?;
                    }
                } else {
                    let numbers = Vec::from_iter(corners.iter().flatten().map(f64::to_string));
                    writeln!(out, "{names},,,,,{}", numbers.join(" "))?;
                }
            }
        }
    }
    out.flush()
}

/// Writes what [`list`](crate::list) found: for a person, or else as JSON.
pub fn level_contents(
    out: &mut dyn Write,
    levels: &[LevelContents],
    as_json: bool,
) -> io::Result<()> {
    if as_json {
        return json(out, None, levels);
    }
    for level in levels {
        let name = level.level.as_ref().map(|name| format!(", level {name:?}"));
        writeln!(out, "{}{}", escaped(&level.file), name.unwrap_or_default())?;
        for layer in &level.layers {
            if let (Some(name), Some(id)) = (&layer.name, layer.id) {
                let tiles = counted(layer.values.iter().map(|value| value.count).sum(), "tile");
                let (width, height) = (layer.tile_width, layer.tile_height);
                writeln!(
                    out,
                    "  layer {name:?} (#{id}): {tiles} of {width} × {height} pixels"
                )?;
            }
            for value in &layer.values {
                let class = value.class.as_ref().map(|class| format!("class {class:?}"));
                let shape = if value.partial {
                    "shaped"
                } else {
                    "full shape"
                };
                let tags = (!value.tags.is_empty()).then(|| escaped(&value.tags.join(", ")));
                let shape = value.shaped.then(|| shape.to_owned());
                let facts = [value.name.as_deref().map(escaped), class, tags, shape];
                let facts = match facts.into_iter().flatten().collect::<Vec<_>>().join(", ") {
                    facts if facts.is_empty() => facts,
                    facts => format!(" ({facts})"),
                };
                writeln!(
                    out,
                    "    {}{facts}: {}",
                    escaped(&value.value),
                    counted(value.count, "tile")
                )?;
            }
        }
    }
    Ok(())
}
