//! A cover as SVG for a plotter or a cutter: the pieces and nothing else, a layer a value.
//!
//! One unit is one cell. A plank is its centre line, which ends where a round pen's ink reaches
//! the plank's end. It always has some length, since plotting tools drop points.

use super::bulk::{Text, write_each};
use super::palette::{self, Rgb};
use super::svg::escaped;
use super::{Error, Options};
use crate::colour;
use plankwalk::{Control, Cover, Kind, Layer, Piece};
use std::io::Write;

pub(super) fn cover(
    out: &mut dyn Write,
    cover: &Cover,
    options: &Options,
    control: &Control,
) -> Result<(), Error> {
    let pen = Pen::new(options)?;
    let (rows, cols) = (cover.rows(), cover.cols());
    writeln!(
        out,
        "<svg xmlns=\"http://www.w3.org/2000/svg\" \
         xmlns:inkscape=\"http://www.inkscape.org/namespaces/inkscape\" \
         width=\"{}mm\" height=\"{}mm\" viewBox=\"0 0 {cols} {rows}\">",
        rounded(cols as f64 * options.cell_size),
        rounded(rows as f64 * options.cell_size)
    )?;
    for (index, layer) in cover.layers().iter().enumerate() {
        let (colour, opacity) = ink(layer, index);
        // Plotting tools take a layer's number from the first digits of its label.
        let number = index + 1;
        let label = escaped(layer.value().unwrap_or("marked"));
        write!(
            out,
            "<g inkscape:groupmode=\"layer\" id=\"layer{number}\" inkscape:label=\"{number} {label}\" "
        )?;
        if opacity < 1.0 {
            write!(out, "opacity=\"{}\" ", rounded(opacity))?;
        }
        if cover.kind() == Kind::Rectangles {
            // Smoothed edges would let the background through between neighbours.
            write!(
                out,
                "fill=\"{colour}\" stroke=\"{colour}\" stroke-width=\"0\" "
            )?;
            write!(out, "shape-rendering=\"crispEdges\" ")?;
            // A hair inside the page, or plotting tools crop the outer edges by rounding.
            writeln!(out, "transform=\"translate(1e-7 1e-7) scale(0.9999998)\">")?;
            write_each(out, layer.pieces(), control, rectangle)?;
        } else {
            write!(
                out,
                "fill=\"none\" stroke=\"{colour}\" stroke-width=\"{}\" ",
                rounded(pen.width)
            )?;
            writeln!(out, "stroke-linecap=\"round\">")?;
            write_each(out, layer.pieces(), control, |text, plank| {
                pen.line(text, plank)
            })?;
        }
        writeln!(out, "</g>")?;
    }
    Ok(writeln!(out, "</svg>")?)
}

/// Drops the noise in a product such as 3 × 0.1.
fn rounded(number: f64) -> f64 {
    (number * 1e9).round() / 1e9
}

fn ink(layer: &Layer, index: usize) -> (Rgb, f64) {
    match layer.value().map(|value| (value, colour::parse(value))) {
        None => (Rgb([0; 3]), 1.0),
        Some((_, Some([red, green, blue, alpha]))) => {
            (Rgb([red, green, blue]), f64::from(alpha) / 255.0)
        }
        Some((value, None)) => (palette::of_value(value, index), 1.0),
    }
}

fn rectangle(text: &mut Text, piece: &Piece) {
    text.put("<rect x=\"").number(piece.col);
    text.put("\" y=\"").number(piece.row);
    text.put("\" width=\"").number(piece.width);
    text.put("\" height=\"").number(piece.height).put("\"/>\n");
}

struct Pen {
    /// In cells.
    width: f64,
    /// The decimals of where a line starts in its first cell, and ends in its last.
    start: String,
    end: String,
}

impl Pen {
    fn new(options: &Options) -> Result<Self, Error> {
        let millimetres = options.pen_width.unwrap_or(0.9 * options.cell_size);
        if ![options.cell_size, millimetres]
            .iter()
            .all(|size| (1e-7..=1e7).contains(size))
        {
            let message =
                "the cell size and the pen width must be positive lengths, such as 0.5 mm";
            return Err(Error::Invalid(message.to_owned()));
        }
        let width = millimetres / options.cell_size;
        let hundredths = (50.0 * width).round().clamp(1.0, 45.0) as u32;
        Ok(Self {
            width,
            start: format!(".{hundredths:02}"),
            end: format!(".{:02}", 100 - hundredths),
        })
    }

    fn line(&self, text: &mut Text, plank: &Piece) {
        let (along, across) = ([self.start.as_str(), self.end.as_str()], [".5"; 2]);
        let (x, y) = if plank.height > 1 {
            (across, along)
        } else {
            (along, across)
        };
        let last = |first: u32, len: u32| first.saturating_add(len.saturating_sub(1));
        text.put("<line x1=\"").number(plank.col).put(x[0]);
        text.put("\" y1=\"").number(plank.row).put(y[0]);
        text.put("\" x2=\"")
            .number(last(plank.col, plank.width))
            .put(x[1]);
        text.put("\" y2=\"")
            .number(last(plank.row, plank.height))
            .put(y[1]);
        text.put("\"/>\n");
    }
}
