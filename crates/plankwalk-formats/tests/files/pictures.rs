//! Pictures as grids.

use crate::grid_of;
use image::{DynamicImage, ImageFormat, Rgba, RgbaImage};
use std::io::Cursor;

const FORMATS: [ImageFormat; 5] = [
    ImageFormat::Png,
    ImageFormat::Pnm,
    ImageFormat::Bmp,
    ImageFormat::Gif,
    ImageFormat::Jpeg,
];

fn encoded(picture: impl Into<DynamicImage>, format: ImageFormat) -> Vec<u8> {
    let mut bytes = Cursor::new(Vec::new());
    picture.into().write_to(&mut bytes, format).unwrap();
    bytes.into_inner()
}

fn strip(pixels: &[u32]) -> Vec<u8> {
    let pixel = |x: u32, _| Rgba(pixels[x as usize].to_be_bytes());
    encoded(
        RgbaImage::from_fn(pixels.len() as u32, 1, pixel),
        ImageFormat::Png,
    )
}

fn checkers(format: ImageFormat) -> (Vec<u8>, String) {
    let is_dark = |x: u32, y: u32| (x / 8 + y / 8).is_multiple_of(2);
    let picture = image::RgbImage::from_fn(32, 24, |x, y| {
        image::Rgb([if is_dark(x, y) { 0 } else { 255 }; 3])
    });
    let row = |y| {
        (0..32)
            .map(|x| if is_dark(x, y) { '*' } else { '.' })
            .collect::<String>()
    };
    (
        encoded(picture, format),
        (0..24).map(row).collect::<Vec<_>>().join("/"),
    )
}

#[test]
fn every_format_gives_the_same_grid() {
    for format in FORMATS {
        let (bytes, grid) = checkers(format);
        assert_eq!(grid_of(bytes, ""), Ok(grid), "{format:?}");
    }
    assert_eq!(grid_of("P1\n# a comment\n3 1\n1 0 1\n", "").unwrap(), "*.*");
}

#[test]
fn luma_is_taken_over_white_without_rounding() {
    let pixels = strip(&[
        0x7f7f7fff, 0x808080ff, 0x80807fff, 0x00000000, 0x0000007f, 0x00000080,
    ]);
    assert_eq!(grid_of(pixels.clone(), "").unwrap(), "*.*..*");
    assert_eq!(
        grid_of(pixels.clone(), "threshold=129&invert").unwrap(),
        "...*.."
    );
    assert_eq!(grid_of(pixels, "threshold=0").unwrap(), "......");
}

#[test]
fn colours_can_be_named() {
    let pixels = strip(&[0xff0000ff, 0xff000080, 0x12345600, 0xffffffff]);
    assert_eq!(grid_of(pixels.clone(), "mark=#FF0000").unwrap(), "*...");
    assert_eq!(
        grid_of(pixels.clone(), "background=#ffffff").unwrap(),
        "**.."
    );
    assert_eq!(
        grid_of(pixels.clone(), "optional=#ff000080").unwrap(),
        "*?.."
    );
    assert!(grid_of(pixels, "mark=red").unwrap_err().contains("#rrggbb"));
}

#[test]
fn a_cut_off_picture_is_never_another_grid() {
    for format in FORMATS {
        let (bytes, grid) = checkers(format);
        for len in 8..bytes.len() {
            if let Ok(found) = grid_of(&bytes[..len], "") {
                assert_eq!(found, grid, "{format:?} cut to {len}");
            }
        }
        let message = grid_of(&bytes[..bytes.len() * 3 / 4], "").unwrap_err();
        assert!(
            message.contains("cut off or damaged"),
            "{format:?}: {message}"
        );
    }
}

#[test]
fn a_huge_header_is_refused_before_decoding() {
    assert!(
        grid_of("P4\n100000 100000\n", "")
            .unwrap_err()
            .contains("--max-cells")
    );
    for format in FORMATS {
        assert!(
            grid_of(checkers(format).0, "max-cells=767")
                .unwrap_err()
                .contains("768 cells")
        );
    }
}
