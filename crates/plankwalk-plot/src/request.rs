//! What the user may say about a plot. Every front end takes its options from here.

use crate::picture::SPRITE_COLOURS;
use crate::{PLOT, Page};
use clap::builder::{PossibleValuesParser, TypedValueParser};
use plankwalk::ValueGrid;
use plankwalk::pen::{Join, MAX_PENS, Machine};
use plankwalk_formats::colour::{self, Rgba};
use plankwalk_formats::options::{self, parse_length};
use plankwalk_formats::read::{self, PixelSize, cell_value};
use plankwalk_words::text::quoted;
use plankwalk_words::{Diagnostic, error};
use serde::Deserialize;
use std::str::FromStr;

/// How to draw a picture. Lengths are in millimetres.
#[derive(Clone, Debug, Default, clap::Args, Deserialize)]
#[command(about = None, long_about = None, mut_args(forgiving))]
#[serde(default)]
#[non_exhaustive]
pub struct Request {
    /// Fit and centre the drawing on a3, a4, a5, letter, or a page such as 297x210 or 9x12in
    #[arg(long, help_heading = "Paper")]
    #[serde(deserialize_with = "options::parsed")]
    pub page: Option<Page>,

    /// What stays bare at each edge of the page (10mm by default)
    #[arg(long, value_name = "LENGTH", help_heading = "Paper")]
    #[serde(deserialize_with = "options::parsed")]
    pub margin: Option<Margin>,

    /// The drawing's width, in mm, cm, in, pt or px (by default 1mm a pixel, or what fits on a4)
    #[arg(long, value_name = "LENGTH", value_parser = parse_length, help_heading = "Paper")]
    #[serde(deserialize_with = "options::length")]
    pub width: Option<f64>,

    /// The side of one pixel on the paper, in place of a width
    #[arg(long, value_name = "LENGTH", value_parser = parse_length, help_heading = "Paper")]
    #[serde(deserialize_with = "options::length")]
    pub cell_size: Option<f64>,

    /// The paper's colour, which takes no pen (white by default)
    #[arg(long, value_name = "COLOUR", value_parser = cell_value, help_heading = "Paper")]
    #[serde(deserialize_with = "options::texts")]
    pub background: Vec<String>,

    /// Drop the bare rows and columns around the picture
    #[arg(long, help_heading = "Paper")]
    pub crop: bool,

    /// N × N pixels count as one; auto finds N for enlarged pixel art
    #[arg(long, value_name = "N|auto", help_heading = "Paper")]
    #[serde(deserialize_with = "options::parsed")]
    pub pixel_size: Option<PixelSize>,

    /// The inks that you have, such as 'black,#d1361f'
    #[arg(long, value_name = "C,C,...", value_parser = cell_value, help_heading = "Pens")]
    #[serde(deserialize_with = "options::texts")]
    pub palette: Vec<String>,

    /// Choose at most N inks (by default a sprite's own, black for a grey picture, else 4)
    #[arg(long, value_name = "N", help_heading = "Pens")]
    pub pens: Option<usize>,

    /// The width of the pen's line (by default 0.9 of a pixel if that is 0.3 to 2mm, else 0.5mm)
    #[arg(long, value_name = "LENGTH", value_parser = parse_length, help_heading = "Pens")]
    #[serde(deserialize_with = "options::length")]
    pub pen_width: Option<f64>,

    /// Fill each area with its nearest ink, or shade by long strokes (by default, whichever suits)
    #[arg(long, value_name = "auto|flat|lines", help_heading = "Pens")]
    pub tone: Option<Tone>,

    /// The pens' order: best, light-first, or every colour (by default, most cells first)
    #[arg(long, value_name = "C,C,...", value_parser = cell_value, help_heading = "Pens")]
    #[serde(deserialize_with = "options::texts")]
    pub order: Vec<String>,

    /// Join strokes into lines across the edges of cells, the default, or across their corners too
    #[arg(long, value_name = "none|edge|corner", help_heading = "Route")]
    #[arg(value_parser = PossibleValuesParser::new(["none", "edge", "corner"]).try_map(|word| word.parse::<Join>()))]
    #[serde(deserialize_with = "options::parsed")]
    pub join: Option<Join>,

    /// No pen may pass through a cell twice
    #[arg(long, help_heading = "Route")]
    pub no_overlap: bool,

    /// Let a pen run under the later ones, where that saves time
    #[arg(long, help_heading = "Route")]
    pub overpaint: bool,

    /// Your plotter's speed with the pen down (25 by default)
    #[arg(long, value_name = "MM/S", help_heading = "Route")]
    #[serde(deserialize_with = "options::parsed")]
    pub draw_speed: Option<Speed>,

    /// Its speed with the pen up (75 by default)
    #[arg(long, value_name = "MM/S", help_heading = "Route")]
    #[serde(deserialize_with = "options::parsed")]
    pub travel_speed: Option<Speed>,

    /// Its time to lift the pen and drop it again (0.3 by default)
    #[arg(long, value_name = "SECONDS", help_heading = "Route")]
    #[serde(deserialize_with = "options::parsed")]
    pub lift_time: Option<Seconds>,

    /// A picture with more pixels is refused from its header; 2²⁸ by default.
    #[arg(skip)]
    #[serde(skip)]
    pub max_pixels: Option<u64>,
}

/// A negative value gets its own option's message, and a word may be in any case.
fn forgiving(arg: clap::Arg) -> clap::Arg {
    match arg.get_long().is_some() && arg.get_action().takes_values() {
        true => (arg.allow_hyphen_values(true).ignore_case(true)).hide_possible_values(true),
        false => arg,
    }
}

impl Request {
    pub(crate) fn reading(&self) -> read::Options {
        let mut reading = read::Options::default();
        reading.background = items(&self.background).map(str::to_owned).collect();
        (reading.crop, reading.pixel_size) = (self.crop, self.pixel_size);
        reading.max_cells = self.max_pixels.or(Some(1 << 28));
        reading
    }

    /// An array with more values holds shades. A background that is no colour shows that it holds labels.
    pub(crate) fn most_labels(&self) -> Option<usize> {
        let has_inks = self.pens.is_some() || self.tone.is_some() || !self.palette.is_empty();
        let is_colour = |item| parse_colour(item).is_some();
        (items(&self.background).all(is_colour)).then_some(if has_inks {
            0
        } else {
            SPRITE_COLOURS
        })
    }

    pub(crate) fn machine(&self) -> Machine {
        let mut machine = Machine::default();
        machine.draw_speed = self.draw_speed.map_or(machine.draw_speed, |it| it.0);
        machine.travel_speed = self.travel_speed.map_or(machine.travel_speed, |it| it.0);
        machine.lift_time = self.lift_time.map_or(machine.lift_time, |it| it.0);
        machine
    }

    /// The palette, and the number of pens if the user gives either.
    pub(crate) fn inks(&self) -> Result<(Vec<Rgba>, Option<usize>), Diagnostic> {
        let palette = colours("palette", &self.palette)?;
        match (self.pens, palette.len()) {
            (None, 0) => Ok((palette, None)),
            (Some(count @ 1..=MAX_PENS), 0) | (None, count @ 1..=MAX_PENS) => {
                Ok((palette, Some(count)))
            }
            (Some(_), 1..) => Err(error!(PLOT, "not-both", one = "pens", other = "palette")),
            _ => Err(error!(PLOT, "pen-count", most = MAX_PENS)),
        }
    }

    /// The order, with each colour spelled as a pen's is, and without inks that went unused.
    pub(crate) fn order_of_colours(&self, grid: &ValueGrid) -> Vec<String> {
        let spelled = |item: &str| parse_colour(item).map_or(item.to_owned(), colour::name);
        let is_used = |name: &String| {
            let ink = grid.values().iter().position(|value| value == name);
            ink.is_none_or(|ink| grid.cells().contains(&(ink as u16)))
        };
        items(&self.order).map(spelled).filter(is_used).collect()
    }

    /// Fails if an option is given that needs a picture.
    pub(crate) fn refuse_colour_options(&self) -> Result<(), Diagnostic> {
        let option = match (self.pens, self.tone) {
            (Some(_), _) => "pens",
            (_, Some(Tone::Lines)) => "tone",
            _ if !self.palette.is_empty() => "palette",
            _ => return Ok(()),
        };
        Err(error!(PLOT, "needs-colours", option))
    }
}

/// A list's items, of which one text may hold several, with commas between them.
pub(crate) fn items(list: &[String]) -> impl Iterator<Item = &str> {
    list.iter().flat_map(|text| text.split(',')).map(str::trim)
}

pub(crate) fn parse_colour(text: &str) -> Option<Rgba> {
    let parsed = color::parse_color(&text.to_ascii_lowercase().replace("grey", "gray")).ok()?;
    let srgb = parsed.to_alpha_color::<color::Srgb>();
    Some(srgb.to_rgba8().to_u8_array())
}

/// The colours that an `option` lists, as CSS writes them.
pub(crate) fn colours(option: &str, list: &[String]) -> Result<Vec<Rgba>, Diagnostic> {
    let refusal = |text| error!(PLOT, "not-colour", text = quoted(text), option);
    let parse = |text| parse_colour(text).ok_or_else(|| refusal(text));
    items(list).map(parse).collect()
}

/// How a picture's shades become ink.
#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Tone {
    /// Flat if the pens can give the picture's main colours, else lines
    Auto,
    /// Each area takes its nearest ink
    Flat,
    /// Long strokes of several inks, and the paper between them, mix in the eye
    Lines,
}

/// A length that may be nothing.
#[derive(Clone, Copy, Debug)]
pub struct Margin(pub f64);

impl FromStr for Margin {
    type Err = Diagnostic;

    fn from_str(text: &str) -> Result<Self, Diagnostic> {
        match text.trim_end_matches(char::is_alphabetic).trim().parse() {
            Ok(0.0) => Ok(Self(0.0)),
            _ => parse_length(text).map(Self),
        }
    }
}

/// Millimetres a second, from `40`, `40mm/s` or `2in/s`.
#[derive(Clone, Copy, Debug)]
pub struct Speed(pub f64);

impl FromStr for Speed {
    type Err = Diagnostic;

    fn from_str(text: &str) -> Result<Self, Diagnostic> {
        let speed = parse_length(text.strip_suffix("/s").unwrap_or(text));
        speed.map(Self).map_err(|_| error!(PLOT, "bad-machine"))
    }
}

/// A time, from `0.2` or `0.2s`.
#[derive(Clone, Copy, Debug)]
pub struct Seconds(pub f64);

impl FromStr for Seconds {
    type Err = Diagnostic;

    fn from_str(text: &str) -> Result<Self, Diagnostic> {
        let seconds = text.strip_suffix('s').unwrap_or(text).trim().parse();
        seconds.map(Self).map_err(|_| error!(PLOT, "bad-machine"))
    }
}
