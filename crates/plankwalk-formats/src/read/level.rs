//! A Tiled or LDtk level as a grid, and the files beside it.

use super::legend::{Code, Symbols};
use super::raster::Raster;
use super::{Cause, Error, Format, Options, Remark, Source, detect};
use crate::level::{self, Allowance, Extent, Fault, Project, Tiles};
use plankwalk::internal::filled;
use std::fs::{self, File};
use std::io::{self, Read};

impl From<Fault> for Error {
    fn from(fault: Fault) -> Self {
        Cause::Level(fault).into()
    }
}

impl Source {
    /// Supplies the tilesets and level files that a level names, for an input that is in no folder.
    /// Each is found by the end of its path, or else by its last part.
    #[must_use]
    pub fn with_files(mut self, files: Vec<Self>) -> Self {
        self.files = files;
        self
    }

    /// The text of a file that this one names, unless it has more than `limit` bytes.
    fn text_beside(&self, path: &str, limit: u64) -> io::Result<String> {
        let check = |len| match len > limit {
            true => Err(io::Error::other(
                Fault::TooManyBytes.worded(|_, _| String::new()),
            )),
            false => Ok(len),
        };
        let parts_shared = |file: &&Self| {
            let [own, wanted] = [file.name(), path].map(|path| path.rsplit(['/', '\\']));
            own.zip(wanted)
                .take_while(|(own, wanted)| own == wanted)
                .count()
        };
        let supplied = self.files.iter().max_by_key(parts_shared);
        if let Some(file) = supplied.filter(|file| parts_shared(file) > 0) {
            check(file.len())?;
            return Ok(detect::decode(&file.bytes().map_err(io::Error::other)?).into_owned());
        }
        let no_folder = || {
            io::Error::other("the level was not read from a folder, and this file was not given")
        };
        let path = self
            .folder
            .as_ref()
            .ok_or_else(no_folder)?
            .join(path.replace('\\', "/"));
        // Opening a named pipe would wait for its writer, and a device may never end.
        let metadata = fs::metadata(&path)?;
        if !metadata.is_file() {
            return Err(io::Error::other("it is not a regular file"));
        }
        let mut bytes = Vec::new();
        File::open(path)?
            .take(check(metadata.len())?)
            .read_to_end(&mut bytes)?;
        Ok(detect::decode(&bytes).into_owned())
    }
}

pub(crate) fn is_level(source: &Source, options: &Options) -> Result<bool, Error> {
    let head = source.head()?;
    let format = options
        .format
        .or_else(|| detect::format(&head, source.name()));
    Ok(format == Some(Format::Level))
}

/// The levels that the options choose.
pub(crate) fn project(source: &Source, options: &Options) -> Result<Project, Error> {
    if source.len() > level::MAX_BYTES {
        return Err(Fault::TooManyBytes.into());
    }
    let open = |path: &str, limit| source.text_beside(path, limit);
    source.with_text(|text| Ok(level::parse(text, &options.level, &open)?))
}

/// Remarks on an input that is no level.
pub(super) fn unused_options(options: &Options) -> impl Iterator<Item = Remark> {
    let lists = [("layer", &options.layer), ("level", &options.level)];
    let given = lists.into_iter().filter(|(_, names)| !names.is_empty());
    given.map(|(option, _)| Remark::Level(level::Remark::NotLevel { option }))
}

pub(super) fn read(source: &Source, raster: &mut Raster) -> Result<(), Error> {
    let project = project(source, raster.options)?;
    let choice = level::choose(&project.levels, &raster.options.layer)?;
    if let Some(absent) = project.absent(&choice).into_iter().next() {
        return Err(absent.into());
    }
    let [layers] = &choice.layers[..] else {
        let levels = project.levels.iter().filter_map(|level| level.name.clone());
        let levels = levels.collect();
        return Err(Fault::WhichLevel { levels }.into());
    };
    let (extent, mut allowance) = (Extent::around(layers), Allowance::default());
    allowance.lay_out(extent)?;
    raster.start(extent.rows as usize, extent.cols as usize)?;

    let legend = &mut raster.legend;
    legend.symbols = Symbols::Tiles;
    let is_zero_listed = legend.lists("0") && layers.iter().all(|layer| layer.is_zero_empty());
    let empty = legend.code(if is_zero_listed { "0" } else { "" })?;
    let mut cells = filled(extent.tiles() as usize, empty)?;
    for layer in layers {
        let tiles = Tiles::decode(layer, &mut allowance)?;
        let code = |&(stored, _): &(u32, u64)| {
            let tile = layer.tile(stored);
            let listed_name = tile.name.filter(|name| legend.lists(name));
            legend.code(&listed_name.unwrap_or_else(|| tile.number.to_string()))
        };
        let codes: Vec<Code> = tiles.values.iter().map(code).collect::<Result<_, _>>()?;
        // A tile that counts for nothing does not hide one in another layer.
        tiles.for_each(extent, |cell, value| {
            if codes[value] != empty {
                cells[cell] = codes[value];
            }
        });
    }
    cells
        .chunks(extent.cols as usize)
        .try_for_each(|row| raster.push_row(row))
}
