//! Pictures: a pixel a cell.

use super::Error;
use super::legend::{Code, Legend};
use super::raster::Raster;
use crate::colour::{self, Rgba};
use image::metadata::Orientation;
use image::{DynamicImage, ImageDecoder, ImageError, ImageFormat, ImageReader};
use std::collections::HashMap;
use std::io::Cursor;

pub(super) fn read(bytes: &[u8], raster: &mut Raster) -> Result<(), Error> {
    let picture = decode(bytes, raster)?;
    let (height, width) = (picture.height(), picture.width());
    raster.start(height as usize, width as usize)?;
    let mut palette = Palette::default();
    let mut codes = Vec::with_capacity(width as usize);
    for row in 0..height {
        // Converting a row at a time spares a second copy of the picture.
        let strip = picture.crop_imm(0, row, width, 1).into_rgba8();
        let pixels = strip.as_raw().as_chunks::<4>().0;
        codes.clear();
        if raster.legend.goes_by_luma() {
            codes.extend(pixels.iter().map(|&pixel| raster.legend.luma_code(pixel)));
        } else {
            for run in pixels.chunk_by(|left, right| left == right) {
                let code = palette.code(run[0], &mut raster.legend);
                let code =
                    code.map_err(|error| error.at(format_args!("pixel {row},{}", codes.len())))?;
                codes.resize(codes.len() + run.len(), code);
            }
        }
        raster.push_row(&codes)?;
    }
    Ok(())
}

/// The codes of the colours met so far.
#[derive(Default)]
struct Palette(HashMap<u32, Code>);

impl Palette {
    fn code(&mut self, pixel: Rgba, legend: &mut Legend) -> Result<Code, Error> {
        let key = u32::from_ne_bytes(pixel);
        if let Some(&code) = self.0.get(&key) {
            return Ok(code);
        }
        let code = legend.code(&colour::name(pixel))?;
        self.0.insert(key, code);
        Ok(code)
    }
}

/// The picture as a viewer shows it, turned as its metadata says.
fn decode(bytes: &[u8], raster: &Raster) -> Result<DynamicImage, Error> {
    let Some(format) = image::guess_format(bytes)
        .ok()
        .filter(ImageFormat::reading_enabled)
    else {
        return Err(Error::invalid(
            "this is no PNG, PNM, BMP, GIF or JPEG picture; convert it to one, or name its \
             format with --input-format",
        ));
    };
    let mut reader = ImageReader::with_format(Cursor::new(bytes), format);
    reader.no_limits();
    let mut decoder = reader.into_decoder().map_err(damaged)?;
    let (width, height) = decoder.dimensions();
    raster.check_size(height.into(), width.into())?;
    // The decoder would abort where the system refuses the memory.
    let size = usize::try_from(decoder.total_bytes()).unwrap_or(usize::MAX);
    drop(plankwalk::internal::with_capacity::<u8>(size)?);
    if format == ImageFormat::Jpeg {
        check_jpeg(bytes)?;
    }
    let orientation = decoder.orientation().unwrap_or(Orientation::NoTransforms);
    let mut picture = DynamicImage::from_decoder(decoder).map_err(damaged)?;
    picture.apply_orientation(orientation);
    Ok(picture)
}

/// The JPEG decoder fills in what a cut-off file lacks, so look for the end marker first.
fn check_jpeg(bytes: &[u8]) -> Result<(), Error> {
    const START_OF_SCAN: u8 = 0xda;
    const END_OF_IMAGE: [u8; 2] = [0xff, 0xd9];
    // The segments before the scan are skipped, since a thumbnail there has its own end.
    let mut rest = &bytes[2..];
    while let &[0xff, marker, high, low, ..] = rest {
        let length = match marker {
            START_OF_SCAN => break,
            0xff => 1,
            _ => 2 + usize::from(u16::from_be_bytes([high, low])),
        };
        rest = rest.get(length..).unwrap_or_default();
    }
    match memchr::memmem::find(rest, &END_OF_IMAGE) {
        Some(_) => Ok(()),
        None => Err(damage("the JPEG has no end marker")),
    }
}

fn damaged(error: ImageError) -> Error {
    match error {
        ImageError::Unsupported(_) | ImageError::Limits(_) => Error::Invalid(format!(
            "the picture cannot be read ({error}); check its size, and save it as a plain PNG"
        )),
        _ => damage(error.to_string().trim()),
    }
}

fn damage(cause: &str) -> Error {
    Error::Invalid(format!(
        "the picture is cut off or damaged ({cause}); export or copy it again"
    ))
}
