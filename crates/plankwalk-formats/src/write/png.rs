//! A figure as PNG.

use super::figure::{Figure, MARGIN, Point, Shape};
use super::palette::{Rgb, WHITE};
use image::codecs::png::{CompressionType, FilterType, PngEncoder};
use image::{ExtendedColorType, ImageEncoder, ImageError};
use std::io::{self, Write};

pub(super) fn write(out: &mut dyn Write, figure: &Figure) -> io::Result<()> {
    let mut canvas = Canvas::of_tiles(figure);
    for (shape, colour) in figure.shapes() {
        canvas.draw(&shape, colour);
    }
    let encoder = PngEncoder::new_with_quality(out, CompressionType::Default, FilterType::Up);
    let (width, height) = (canvas.width as u32, canvas.height as u32);
    let written = encoder.write_image(
        canvas.pixels.as_flattened(),
        width,
        height,
        ExtendedColorType::Rgb8,
    );
    written.map_err(|error| match error {
        ImageError::IoError(error) => error,
        other => io::Error::other(other),
    })
}

struct Canvas {
    width: usize,
    height: usize,
    /// Pixels a tile.
    zoom: f32,
    pixels: Vec<[u8; 3]>,
}

impl Canvas {
    fn of_tiles(figure: &Figure) -> Self {
        let (scale, margin) = (figure.scale, MARGIN as usize);
        let zoom = scale.pixels() as usize;
        let [width, height] = [scale.cols, scale.rows].map(|tiles| tiles * zoom + 2 * margin);
        let mut pixels = vec![WHITE.0; width * height];
        for (y, line) in pixels
            .chunks_mut(width)
            .skip(margin)
            .take(scale.rows * zoom)
            .enumerate()
        {
            let tiles = &figure.tiles[y / zoom * scale.cols..][..scale.cols];
            for (span, tile) in line[margin..].chunks_mut(zoom).zip(tiles) {
                span.fill(tile.fill.0);
            }
        }
        Self {
            width,
            height,
            zoom: zoom as f32,
            pixels,
        }
    }

    fn draw(&mut self, shape: &Shape, colour: Rgb) {
        let zoom = self.zoom;
        let placed = |point: &Point| point.map(|tiles| tiles * zoom + MARGIN as f32);
        match shape {
            Shape::Box(from, to) => {
                let (from, to) = (placed(from), placed(to));
                let overlap = |axis: usize, at: Point| {
                    (to[axis].min(at[axis] + 0.5) - from[axis].max(at[axis] - 0.5)).max(0.0)
                };
                self.paint(&[from, to], 0.0, colour, |at| {
                    overlap(0, at) * overlap(1, at)
                });
            }
            Shape::Stroke(points, width) => {
                let reach = width * zoom / 2.0 + 0.5;
                for (index, from) in points.iter().enumerate().take((points.len() - 1).max(1)) {
                    let ends = [from, points.get(index + 1).unwrap_or(from)].map(placed);
                    self.paint(&ends, reach, colour, |at| reach - distance(at, ends));
                }
            }
            Shape::Polygon(corners) => {
                let corners: Vec<Point> = corners.iter().map(placed).collect();
                let edges = || {
                    corners
                        .iter()
                        .zip(corners.iter().cycle().skip(1))
                        .map(|(&from, &to)| [from, to])
                };
                self.paint(&corners, 1.0, colour, |at| {
                    let nearest = edges()
                        .map(|edge| distance(at, edge))
                        .fold(f32::MAX, f32::min);
                    let is_inside =
                        edges().filter(|&edge| passes_right_of(at, edge)).count() % 2 == 1;
                    0.5 + if is_inside { nearest } else { -nearest }
                });
            }
        }
    }

    /// Mixes `colour` into the pixels within `reach` of the box around `points`, each as far as
    /// `coverage` says at its centre.
    fn paint(
        &mut self,
        points: &[Point],
        reach: f32,
        colour: Rgb,
        coverage: impl Fn(Point) -> f32,
    ) {
        let span = |axis: usize, limit: usize| {
            let places = || points.iter().map(|point| point[axis]);
            let (low, high) = (
                places().fold(f32::MAX, f32::min),
                places().fold(0.0, f32::max),
            );
            (low - reach) as usize..limit.min((high + reach).ceil() as usize)
        };
        let columns = span(0, self.width);
        for y in span(1, self.height) {
            for x in columns.clone() {
                let share = coverage([x as f32 + 0.5, y as f32 + 0.5]).clamp(0.0, 1.0);
                let pixel = &mut self.pixels[y * self.width + x];
                *pixel = Rgb(*pixel).mixed(colour, share).0;
            }
        }
    }
}

fn distance([x, y]: Point, [from, to]: [Point; 2]) -> f32 {
    let (dx, dy) = (to[0] - from[0], to[1] - from[1]);
    let (x, y) = (x - from[0], y - from[1]);
    let along = ((x * dx + y * dy) / (dx * dx + dy * dy).max(f32::EPSILON)).clamp(0.0, 1.0);
    ((x - along * dx).powi(2) + (y - along * dy).powi(2)).sqrt()
}

fn passes_right_of([x, y]: Point, [from, to]: [Point; 2]) -> bool {
    (from[1] > y) != (to[1] > y)
        && x < from[0] + (y - from[1]) / (to[1] - from[1]) * (to[0] - from[0])
}
