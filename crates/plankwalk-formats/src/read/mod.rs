//! Bytes to problems: grids in every input format, lists of cells, and solutions.
//!
//! ```
//! use plankwalk::Control;
//! use plankwalk_formats::read::{self, Options, Source};
//!
//! let source = Source::from_bytes("tiles.csv", "-1,4\n7,-1\n");
//! let mut options = Options::default();
//! options.background = vec!["-1".to_owned()];
//! let grid = read::grid(&source, &options, &Control::default())?.value;
//! assert_eq!(grid.to_string(), ".*\n*.\n");
//! # Ok::<(), plankwalk_words::Diagnostic>(())
//! ```

mod between;
mod blocks;
mod crop;
mod detect;
mod item;
mod json;
mod legend;
mod lists;
mod mapping;
mod movingai;
mod npy;
mod numbers;
mod options;
mod packed;
#[cfg(feature = "images")]
mod picture;
mod pixels;
mod place;
mod raster;
mod solution;
mod source;
mod text;
mod value;

pub use between::between;
pub use blocks::{Blocks, blocks};
pub use detect::decode;
pub use legend::{Code, Legend, Symbols};
pub use lists::{expand_ranges, range, whole};
pub use options::{Flips, Format, Options, PixelSize, cell_value};
pub use pixels::Pixels;
pub use raster::Raster;
pub use solution::solution;
pub use source::{LevelReader, Source};
pub use value::canonical_value;

use lists::Lists;
use plankwalk::{Control, Grid, ValueGrid};
use plankwalk_words::{Diagnostic, Outcome, Topic, error, topic};

/// The readers' messages. The reader of levels shares those about listed values.
pub static READING: Topic = topic!("reading");

/// Reads a grid of marked, clear and optional cells, in any [`Format`]. O(bytes + cells).
///
/// Fails, naming the place and the fix, on anything that it would have to guess.
/// The [module](self) has an example.
pub fn grid(
    source: &Source,
    options: &Options,
    control: &Control,
) -> Result<Outcome<Grid>, Diagnostic> {
    source.naming(|| match packed::read(source, options, control)? {
        Some(grid) => Ok(Outcome::from(grid)),
        None => any_format(source, options, false, control)?.into_grid(),
    })
}

/// Reads a grid in which every value but the background is a layer. O(bytes + cells).
///
/// Fails as [`grid`] does, and past [`ValueGrid::MAX_VALUES`] values.
pub fn values(
    source: &Source,
    options: &Options,
    control: &Control,
) -> Result<Outcome<ValueGrid>, Diagnostic> {
    source.naming(|| any_format(source, options, true, control)?.into_values())
}

/// Reads a picture, or an array of colours, as a viewer shows it. Any other input gives `None`.
/// A plain array of bytes, or of fractions from 0 to 1, is a grey picture if it has more levels than
/// `most_labels`. Of the options that change pixels, only `pixel_size` is applied.
pub fn pixels(
    source: &Source,
    options: &Options,
    most_labels: Option<usize>,
    control: &Control,
) -> Result<Outcome<Option<Pixels>>, Diagnostic> {
    source.naming(|| {
        let mut raster = Raster::new(
            Legend::new(options, Lists::default(), false),
            options,
            *control,
        );
        (raster.wants_pixels, raster.most_labels) = (true, most_labels);
        if matches!(
            format(source, options)?,
            Some(Format::Picture | Format::Npy)
        ) {
            fill(source, &mut raster)?;
        }
        let (value, remarks) = (raster.pixels, raster.remarks);
        Ok(Outcome { value, remarks })
    })
}

/// The input's format, by the options or else by its contents and name. `None` is text or CSV.
pub fn format(source: &Source, options: &Options) -> Result<Option<Format>, Diagnostic> {
    let head = source.head()?;
    Ok(options
        .input_format
        .or_else(|| detect::format(&head, source.name())))
}

/// The general readers, which take every format and find every fault.
fn any_format<'a>(
    source: &Source,
    options: &'a Options,
    each_value: bool,
    control: &Control<'a>,
) -> Result<Raster<'a>, Diagnostic> {
    if each_value && options.invert {
        return Err(error!(READING, "inverted-layers"));
    }
    let mut not_ranges = Vec::new();
    loop {
        let legend = Legend::new(options, Lists::new(options, &not_ranges)?, each_value);
        let mut raster = Raster::new(legend, options, *control);
        let outcome = fill(source, &mut raster);
        // A cell such as `10-18` shows that it is no range, and the cells before it were misread.
        if raster.legend.lists.not_ranges.is_empty() {
            return outcome.map(|()| raster);
        }
        not_ranges.append(&mut raster.legend.lists.not_ranges);
    }
}

fn fill(source: &Source, raster: &mut Raster) -> Result<(), Diagnostic> {
    let (options, head) = (raster.options, source.head()?);
    let format = format(source, options)?;
    let is_said_to_be_text = matches!(options.input_format, Some(Format::Text | Format::Csv));
    if !is_said_to_be_text && format != Some(Format::Level) {
        detect::refuse_foreign(&head, source.name())?;
        if options.cols.is_none() && detect::is_flat_list(&head) {
            return Err(error!(READING, "flat-list"));
        }
    }
    options.check_for(format.unwrap_or(Format::Text))?;
    match (format, options.cols) {
        #[cfg(feature = "images")]
        (Some(Format::Picture), _) => picture::read(&source.bytes()?, raster),
        (Some(Format::Level), _) if let Some(read) = source.levels => read(source, raster),
        (Some(Format::Npy), _) => npy::read(&source.bytes()?, raster),
        (Some(Format::Map), _) => source.with_text(|text| movingai::read(text, raster)),
        (Some(Format::Text | Format::Csv | Format::Json) | None, Some(cols)) => {
            source.with_text(|text| text::read_flat(text, cols.get(), raster))
        }
        (Some(Format::Json), None) => source.with_text(|text| json::read(text, raster)),
        (Some(Format::Text | Format::Csv) | None, None) => {
            source.with_text(|text| text::read(text, format, raster))
        }
        _ => Err(error!(READING, "not-built")),
    }
}
