//! Bytes to problems: grids in every input format, lists of cells, and solutions.
//!
//! ```
//! use plankwalk::Control;
//! use plankwalk_formats::read::{self, Options, Source};
//!
//! let source = Source::from_bytes("tiles.csv", "-1,4\n7,-1\n");
//! let mut options = Options::default();
//! options.background = vec!["-1".to_owned()];
//! let loaded = read::grid(&source, &options, &Control::default())?;
//! assert_eq!(loaded.grid.to_string(), ".*\n*.\n");
//! # Ok::<(), read::Error>(())
//! ```

mod between;
mod blocks;
mod check;
mod crop;
mod detect;
mod english;
mod error;
mod json;
mod legend;
pub(crate) mod level;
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
mod raster;
mod solution;
mod source;
mod text;
mod value;

pub use between::{Between, between};
pub use blocks::{Blocks, blocks};
pub use check::{Checked, check};
pub use english::Spelling;
pub use error::{Cause, Error, Fault, Place, Remark};
pub use lists::expand_ranges;
pub use options::{Flips, Format, Options, PixelSize};
pub use solution::solution;
pub use source::Source;
pub use value::canonical_value;

pub(crate) use lists::{range, whole};

use legend::Legend;
use lists::Lists;
use plankwalk::{Control, Grid, ValueGrid};
use raster::Raster;

/// A grid, and what a person should know about how it was read.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Loaded<G> {
    /// The grid.
    pub grid: G,
    /// Remarks such as that a title was skipped, one sentence each.
    pub notes: Vec<String>,
    /// The same remarks as data, for a front end to word.
    pub remarks: Vec<Remark>,
}

impl<G> Loaded<G> {
    fn new(grid: G, remarks: Vec<Remark>) -> Self {
        let notes = remarks.iter().map(Remark::to_string).collect();
        Self {
            grid,
            notes,
            remarks,
        }
    }
}

/// Reads a grid of marked, clear and optional cells, in any [`Format`]. O(bytes + cells).
///
/// Fails, naming the place and the fix, on anything that it would have to guess.
/// The [module](self) has an example.
pub fn grid(source: &Source, options: &Options, control: &Control) -> Result<Loaded<Grid>, Error> {
    source.reading(control, || match packed::read(source, options, control)? {
        Some(grid) => Ok(Loaded::new(grid, Vec::new())),
        None => any_format(source, options, false, control)?.into_grid(),
    })
}

/// Reads a grid in which every value but the background is a layer. O(bytes + cells).
///
/// Fails as [`grid`] does, and past [`ValueGrid::MAX_VALUES`] values.
///
/// ```
/// use plankwalk::Control;
/// use plankwalk_formats::read::{self, Options, Source};
///
/// let source = Source::from_bytes("flag.txt", "rr.\n.bb\n");
/// let loaded = read::values(&source, &Options::default(), &Control::default())?;
/// assert_eq!(loaded.grid.values(), ["r", "b"]);
/// # Ok::<(), read::Error>(())
/// ```
pub fn values(
    source: &Source,
    options: &Options,
    control: &Control,
) -> Result<Loaded<ValueGrid>, Error> {
    source.reading(control, || {
        any_format(source, options, true, control)?.into_values()
    })
}

/// The general readers, which take every format and find every fault.
fn any_format<'a>(
    source: &Source,
    options: &'a Options,
    each_value: bool,
    control: &Control<'a>,
) -> Result<Raster<'a>, Error> {
    if each_value && options.invert {
        return Err(Cause::InvertedLayers.into());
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

fn fill(source: &Source, raster: &mut Raster) -> Result<(), Error> {
    let (options, head) = (raster.options, source.head()?);
    let format = options
        .format
        .or_else(|| detect::format(&head, source.name()));
    if format != Some(Format::Level) {
        raster.remarks.extend(level::unused_options(options));
    }
    let is_said_to_be_text = matches!(options.format, Some(Format::Text | Format::Csv));
    if !options.literal && !is_said_to_be_text && format != Some(Format::Level) {
        detect::refuse_foreign(&head, source.name())?;
        if options.cols.is_none() && detect::is_flat_list(&head) {
            return Err(Cause::FlatList.into());
        }
    }
    if options.cols.is_some()
        && matches!(format, Some(Format::Picture | Format::Map | Format::Level))
    {
        raster.remarks.push(Remark::UnusedCols);
    }
    if options.pixel_size.is_some() && !matches!(format, Some(Format::Picture | Format::Npy)) {
        raster.remarks.push(Remark::ForPictures {
            option: "pixel_size",
        });
    }
    match (format, options.cols) {
        #[cfg(feature = "images")]
        (Some(Format::Picture), _) => picture::read(&source.bytes()?, raster),
        #[cfg(not(feature = "images"))]
        (Some(Format::Picture), _) => Err(Cause::Unsupported {
            detail: "this build reads no pictures; enable the `images` feature".into(),
        }
        .into()),
        (Some(Format::Level), _) => level::read(source, raster),
        (Some(Format::Npy), _) => npy::read(&source.bytes()?, raster),
        (Some(Format::Map), _) => source.with_text(|text| movingai::read(text, raster)),
        (_, Some(cols)) => source.with_text(|text| text::read_flat(text, cols.get(), raster)),
        (Some(Format::Json), None) => source.with_text(|text| json::read(text, raster)),
        (Some(Format::Text | Format::Csv) | None, None) => {
            source.with_text(|text| text::read(text, format, raster))
        }
    }
}
