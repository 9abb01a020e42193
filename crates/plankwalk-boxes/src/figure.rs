//! The figure of levels' colliders: what each group covers in a colour, with borders and seams on top.

use crate::geometry::Region;
use crate::layout::Content;
use crate::result::{Level, Rect};
use plankwalk::internal::reserve;
use plankwalk::{Cell, Error, ValueGrid};
use plankwalk_formats::write::figure::model::{CLEAR, Figure, Key, KeyKind, Mark, Tile};
use plankwalk_formats::write::figure::scale::{Room, Scale};
use plankwalk_formats::write::palette::{self, INK, Rgb, WHITE};
use plankwalk_words::text::counted;
use std::collections::HashMap;

/// The most groups that the key names, and the most levels that a remark does.
const MAX_NAMED: usize = 32;
/// Levels are often long and low, so it is mostly their area that limits the detail.
const DETAILED_SIDE: u64 = 2048;
const DETAILED_TILES: u64 = 400 * 400;

pub fn of_colliders(levels: &[Level], title: String, room: Room) -> Result<Figure, Error> {
    let mut views = Vec::from_iter(levels.iter().map(View::new));
    let [rows, cols] = arrange(&mut views);
    let scale = match rows.max(cols) <= DETAILED_SIDE && rows * cols <= DETAILED_TILES {
        true => Scale {
            detailed_side: DETAILED_SIDE as usize,
            ..Scale::new(
                rows,
                cols,
                Room {
                    rows,
                    cols,
                    scaled_cols: cols,
                },
            )
        },
        false => Scale::new(rows, cols, room),
    };
    let mut figure = Figure::blank(scale, title)?;

    let groups = groups(levels);
    let colours: HashMap<_, _> = groups.iter().map(|it| (it.name, it.colour)).collect();
    for view in &views {
        let colours = Vec::from_iter(view.level.groups.iter().map(|it| colours[&*it.name]));
        match &view.level.drawing.content {
            Content::Sheet(sheet) => view.add_sheet(&mut figure, sheet, &colours),
            Content::Regions(regions) => {
                for (region, &colour) in regions.iter().zip(&colours) {
                    view.add_region(&mut figure, region, tile_of(colour));
                }
            }
        }
        if scale.is_detailed() {
            view.add_colliders(&mut figure, &colours)?;
        }
    }

    figure
        .keys
        .extend(groups.iter().take(MAX_NAMED).map(|group| {
            let meaning = format!("{}: {}", group.name, counted(group.count, "collider"));
            Key::of_fill(KeyKind::Colour, tile_of(group.colour), meaning)
        }));
    explain_levels(&mut figure, levels);
    Ok(figure)
}

/// The name of each group in the key of the levels' figure, and its colour there.
pub fn key(levels: &[Level]) -> Vec<(&str, Rgb)> {
    let named = groups(levels).into_iter().take(MAX_NAMED);
    named.map(|it| (it.name, tile_of(it.colour).fill)).collect()
}

/// A group has one colour in all the levels.
struct Coloured<'a> {
    name: &'a str,
    colour: Rgb,
    count: u64,
}

fn groups(levels: &[Level]) -> Vec<Coloured<'_>> {
    let (mut indices, mut groups) = (HashMap::new(), Vec::new());
    for group in levels.iter().flat_map(|level| &level.groups) {
        let name = group.name.as_str();
        let index = *indices.entry(name).or_insert(groups.len());
        if index == groups.len() {
            let colour = palette::of_value(name, index);
            groups.push(Coloured {
                name,
                colour,
                count: 0,
            });
        }
        groups[index].count += group.count;
    }
    groups
}

/// The tiles of a level that the figure shows, and where.
struct View<'a> {
    level: &'a Level,
    /// The first column and row, counted in the level's frame, and how many there are.
    first: [f64; 2],
    size: [u64; 2],
    /// Its top left tile in the figure.
    corner: Cell,
}

fn corners(rect: &Rect) -> [[f64; 2]; 4] {
    let (right, bottom) = (rect.x + rect.width, rect.y + rect.height);
    [
        [rect.x, rect.y],
        [right, rect.y],
        [right, bottom],
        [rect.x, bottom],
    ]
}

impl<'a> View<'a> {
    /// All the colliders, which may reach out of the level; and the level, unless it is cropped.
    fn new(level: &'a Level) -> Self {
        let mut view = Self {
            level,
            first: [0.0; 2],
            size: [1; 2],
            corner: Cell::new(0, 0),
        };
        let shapes = level.groups.iter().map(|group| &group.shapes);
        let of_boxes = shapes.clone().flat_map(|it| it.boxes()).flat_map(corners);
        let lines = level.partial.iter().map(|line| &line.points);
        let of_others = shapes.flat_map(|it| it.loops()).chain(lines).flatten();
        let extent = level.drawing.frame.extent;
        let whole = [[0.0; 2], [extent.cols as f64, extent.rows as f64]];
        let whole = whole
            .into_iter()
            .filter(|_| !level.drawing.is_cropped || level.count == 0);
        let points = of_boxes.chain(of_others.copied()).map(|at| view.tiles(at));
        let (mut least, mut most) = ([f64::MAX; 2], [f64::MIN; 2]);
        for point in points.chain(whole) {
            least = [0, 1].map(|axis| least[axis].min(point[axis].floor()));
            most = [0, 1].map(|axis| most[axis].max(point[axis].ceil()));
        }
        (view.first, view.size) = (least, [0, 1].map(|axis| (most[axis] - least[axis]) as u64));
        view
    }

    /// Where a pixel of the level is in the figure, in tiles and without the noise of dividing.
    fn tiles(&self, pixel: [f64; 2]) -> [f64; 2] {
        let frame = &self.level.drawing.frame;
        let (origin, corner) = (frame.corner([0; 2]), [self.corner.col, self.corner.row]);
        [0, 1].map(|axis| {
            let tiles = (pixel[axis] - origin[axis]) / f64::from(frame.tile_size[axis]);
            (tiles * 1e5).round() / 1e5 - self.first[axis] + corner[axis] as f64
        })
    }

    fn point(&self, pixel: &[f64; 2]) -> [f32; 2] {
        self.tiles(*pixel).map(|tiles| tiles as f32)
    }

    fn add_sheet(&self, figure: &mut Figure, sheet: &ValueGrid, colours: &[Rgb]) {
        let tiles: Vec<Tile> = colours.iter().copied().map(tile_of).collect();
        let [left, top] = self.first.map(|first| first as u64);
        for (row, cells) in (0..).zip(sheet.cells().chunks(sheet.cols())) {
            for (col, &group) in (0..).zip(cells) {
                if let Some(&tile) = tiles.get(usize::from(group)) {
                    fill(
                        figure,
                        self.corner.row + row - top,
                        self.corner.col + col - left,
                        tile,
                    );
                }
            }
        }
    }

    /// A block of whole tiles fills them, and so does any shape where tiles are too small to show it.
    fn add_region(&self, figure: &mut Figure, region: &Region, tile: Tile) {
        for (index, corners) in region.loops().enumerate() {
            let pixels = corners.iter().map(|&at| self.level.drawing.frame.pixel(at));
            let corners = Vec::from_iter(pixels.map(|pixel| self.tiles(pixel)));
            let is_whole = corners.as_flattened().iter().all(|it| it.fract() == 0.0);
            if figure.scale.is_detailed() && !(is_whole && index < region.blocks.len()) {
                let corners = corners.iter().map(|at| at.map(|it| it as f32)).collect();
                let colour = tile.fill;
                figure.marks.push(Mark::Patch { corners, colour });
                continue;
            }
            let [cols, rows] = [0, 1].map(|axis| {
                let along = corners.iter().map(|corner| corner[axis]);
                along.clone().fold(f64::MAX, f64::min) as u64
                    ..along.fold(0.0, f64::max).ceil() as u64
            });
            rows.for_each(|row| cols.clone().for_each(|col| fill(figure, row, col, tile)));
        }
    }

    fn add_colliders(&self, figure: &mut Figure, colours: &[Rgb]) -> Result<(), Error> {
        let (level, marks) = (self.level, &mut figure.marks);
        reserve(marks, level.count as usize + level.drawing.seams.len())?;
        for (group, colour) in level.groups.iter().zip(colours) {
            let border = |corners: &[[f64; 2]]| Mark::Border {
                points: corners
                    .iter()
                    .chain(&corners[..1])
                    .map(|at| self.point(at))
                    .collect(),
                colour: colour.mixed(INK, 0.65),
            };
            marks.extend(group.shapes.boxes().iter().map(|it| border(&corners(it))));
            marks.extend(group.shapes.loops().iter().map(|it| border(it)));
        }
        for line in &level.partial {
            marks.push(open_line(
                line.points.iter().map(|at| self.point(at)).collect(),
            ));
        }
        marks.extend(
            level
                .drawing
                .seams
                .iter()
                .map(|at| Mark::Seam(self.point(at))),
        );
        Ok(())
    }
}

fn fill(figure: &mut Figure, row: u64, col: u64, tile: Tile) {
    let index = figure.scale.index(figure.scale.place(Cell::new(row, col)));
    // Rounding may leave a sliver of a shape just past the last collider.
    if let Some(own) = figure.tiles.get_mut(index) {
        *own = tile;
    }
}

fn open_line(points: Vec<[f32; 2]>) -> Mark {
    let colour = palette::SEAM;
    Mark::Border { points, colour }
}

fn explain_levels(figure: &mut Figure, levels: &[Level]) {
    if levels.iter().any(|level| !level.partial.is_empty()) {
        let line = open_line(vec![[0.0, 1.0], [1.0, 0.0]]);
        let meaning = "partial: an open line, which is no collider";
        figure.keys.push(Key::new(CLEAR, Some(line), meaning));
    }
    if !figure.scale.is_detailed() {
        figure
            .remarks
            .push("There are too many tiles to draw each collider and seam.".to_owned());
    } else if levels.iter().any(|level| level.tally.seams() > 0) {
        let meaning = "seam: two boxes meet on a flat side";
        figure
            .keys
            .push(Key::new(CLEAR, Some(Mark::Seam([0.5; 2])), meaning));
    }
    if levels.len() > 1 {
        let names = levels
            .iter()
            .take(MAX_NAMED)
            .map(|level| level.name.as_deref().unwrap_or(&level.file));
        let more = if levels.len() > MAX_NAMED {
            " and more"
        } else {
            ""
        };
        let names = names.collect::<Vec<_>>().join(", ");
        figure
            .remarks
            .push(format!("The levels, in reading order: {names}{more}."));
    }
}

fn tile_of(colour: Rgb) -> Tile {
    Tile::new(colour.mixed(WHITE, 0.4), '*')
}

/// Sets the levels like words on a page that is somewhat wider than high, and gives its rows and
/// columns.
fn arrange(views: &mut [View]) -> [u64; 2] {
    const GAP: u64 = 2;
    let areas = views
        .iter()
        .map(|it| (it.size[0] + GAP) * (it.size[1] + GAP));
    let page_cols = (2 * areas.sum::<u64>()).isqrt();
    let (mut next, mut all_rows, mut all_cols) = (Cell::new(0, 0), 1, 1);
    for view in views {
        let [cols, rows] = view.size;
        if next.col > 0 && next.col + cols > page_cols.max(all_cols) {
            next = Cell::new(all_rows + GAP, 0);
        }
        view.corner = next;
        (all_rows, all_cols) = (all_rows.max(next.row + rows), all_cols.max(next.col + cols));
        next.col += cols + GAP;
    }
    [all_rows, all_cols]
}
