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

mod blocks;
mod detect;
mod error;
mod header;
mod json;
mod legend;
mod lines;
mod mapping;
mod movingai;
mod options;
mod packed;
#[cfg(feature = "images")]
mod picture;
mod raster;
mod solution;
mod source;
mod table;
mod value;

pub use blocks::{Blocks, blocks};
pub use error::Error;
pub use options::{Format, Options};
pub use solution::solution;
pub use source::Source;
pub use value::canonical_value;

use legend::{Legend, Symbols};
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
}

/// Reads a grid of marked, clear and optional cells, in any [`Format`]. O(bytes + cells).
///
/// Fails, naming the place and the fix, on anything that it would have to guess.
/// The [module](self) has an example.
pub fn grid(source: &Source, options: &Options, control: &Control) -> Result<Loaded<Grid>, Error> {
    source.naming_errors(|| {
        if let Some(grid) = packed::read(source, options, control)? {
            let notes = Vec::new();
            return Ok(Loaded { grid, notes });
        }
        any_format(source, options, false, control)?.into_grid()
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
    source.naming_errors(|| any_format(source, options, true, control)?.into_values())
}

/// The general readers, which take every format and word every error.
fn any_format<'a>(
    source: &Source,
    options: &Options,
    each_value: bool,
    control: &Control<'a>,
) -> Result<Raster<'a>, Error> {
    let format = match options.format {
        Some(format) => Some(format),
        None => detect::format(source)?,
    };
    let symbols = match format {
        Some(Format::Picture) => Symbols::Colours,
        Some(Format::Map) => Symbols::Terrain,
        _ => Symbols::Text,
    };
    let legend = Legend::new(options, symbols, each_value)?;
    let mut raster = Raster::new(legend, options.max_cells, *control);
    match format {
        #[cfg(feature = "images")]
        Some(Format::Picture) => picture::read(&source.bytes()?, &mut raster)?,
        #[cfg(not(feature = "images"))]
        Some(Format::Picture) => {
            let message = "this build reads no pictures; enable the `images` feature";
            return Err(Error::invalid(message));
        }
        Some(Format::Json) => json::read(&source.decoded()?, &mut raster)?,
        Some(Format::Map) => movingai::read(&source.decoded()?, &mut raster)?,
        Some(Format::Text | Format::Csv) | None => {
            let text = source.decoded()?;
            let lines = lines::split(&text);
            let layout = detect::layout(&lines, format, &raster.legend);
            let table = header::find_table(&lines, layout, options.header, &mut raster)?;
            table.read(&mut raster)?;
        }
    }
    Ok(raster)
}
