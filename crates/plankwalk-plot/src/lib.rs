//! From any picture to a drawing for a pen plotter: the paper, the pens, tone, and the writers.
//!
//! `paper` sizes the drawing, and cuts it into cells as wide as the pen's line. `picture` gives
//! each cell a pen or leaves it bare, and [`plankwalk::pen`] finds the lines.
//!
//! ```
//! use plankwalk::Control;
//! use plankwalk_formats::read::Source;
//! use plankwalk_plot::{Input, Request};
//!
//! let source = Source::from_bytes("bend.txt", "r.\nrr\n");
//! let outcome = plankwalk_plot::plot(Input::File(&source), &Request::default(), &Control::default())?;
//! let mut svg = Vec::new();
//! outcome.value.write(&mut svg, plankwalk_plot::format("svg")?)?;
//! assert!(String::from_utf8(svg)?.contains(r#"<polyline points="0.5,0.5 0.5,1.5 1.5,1.5"/>"#));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod cells;
mod paper;
mod picture;
mod request;
mod write;

pub use paper::{Page, Placement};
pub use request::{Margin, Request, Seconds, Speed, Tone};
pub use write::{FORMATS, format};

use paper::Layout;
use picture::Picture;
use plankwalk::pen::{self, Plot, Size};
use plankwalk::{Control, Error, ValueGrid};
use plankwalk_formats::colour::{self, Rgba};
use plankwalk_formats::cover::painting;
use plankwalk_formats::read::{self, Source};
use plankwalk_words::{Diagnostic, Outcome, Topic, error, note, topic, warning};
use request::{colours, items, parse_colour};

static PLOT: Topic = topic!("plot");

/// What to draw.
pub enum Input<'a> {
    /// A picture, or a grid in any other format.
    File(&'a Source),
    /// A grid that is already read. If its values are colours, it is a picture.
    Grid(ValueGrid),
}

/// A plot, and the paper that it is for.
#[derive(Clone, Debug)]
pub struct Drawing {
    /// The pens and their lines.
    pub plot: Plot,
    /// Where they go, if there is a page.
    pub placement: Option<Placement>,
    paper: Rgba,
}

/// Finds the drawing that `request` asks for. Time and memory are about O(pixels + cells).
/// The [crate] has an example.
pub fn plot(
    input: Input,
    request: &Request,
    control: &Control,
) -> Result<Outcome<Drawing>, Diagnostic> {
    let mut remarks = Vec::new();
    let (grid, layout, paper, order) = match read(input, request, &mut remarks, control)? {
        Subject::Picture(picture) => {
            let paper = picture.paper();
            let (grid, layout) = picture.inked(request, &mut remarks, control)?;
            let order = request.order_of_colours(&grid);
            (grid, layout, paper, order)
        }
        Subject::Values(grid) => {
            request.refuse_colour_options()?;
            let size = [grid.cols(), grid.rows()];
            let layout = Layout::new(request, size)?;
            let cells = layout.cells_for_blocks()?;
            let inked = cells::resampled(grid.cells().to_vec(), size, cells);
            let grid = ValueGrid::new(cells[1], cells[0], grid.values().to_vec(), inked)?;
            let order = items(&request.order).map(str::to_owned).collect();
            (grid, layout, picture::WHITE, order)
        }
    };

    let mut options = pen::Options::default();
    options.size = Size::Cell(layout.cell_size(grid.cols()));
    options.pen_width = Some(layout.pen_width);
    options.join = request.join.unwrap_or_default();
    options.overlap = !request.no_overlap;
    options.painting = painting(request.overpaint, &order, &grid);
    options.machine = request.machine();
    let plot = pen::plot(&grid, &options, control).map_err(|error| match error {
        Error::Pen(pen::Fault::Machine) => error!(PLOT, "bad-machine"),
        other => other.into(),
    })?;

    let mut later = plot.pens().iter().skip(1);
    let is_sheer = |value| colour::parse(value).is_some_and(|[.., opacity]| opacity < u8::MAX);
    if plot.overpaint() && later.any(|pen| is_sheer(pen.value())) {
        remarks.push(note!(PLOT, "sheer-pen"));
    }
    if plot.pens().is_empty() {
        remarks.push(warning!(PLOT, "nothing-drawn"));
    }
    let placement = layout.placement(&plot);
    let value = Drawing {
        plot,
        placement,
        paper,
    };
    Ok(Outcome { value, remarks })
}

enum Subject {
    Picture(Picture),
    /// A grid whose values are not colours.
    Values(ValueGrid),
}

fn read(
    input: Input,
    request: &Request,
    remarks: &mut Vec<Diagnostic>,
    control: &Control,
) -> Result<Subject, Diagnostic> {
    let grid = match input {
        Input::Grid(grid) => grid,
        Input::File(source) => {
            let reading = request.reading();
            if read::format(source, &reading)? == Some(read::Format::Level) {
                return Err(error!(PLOT, "a-level"));
            }
            let pixels = read::pixels(source, &reading, request.most_labels(), control)?;
            if let Some(pixels) = pixels.noted(remarks) {
                let bare = colours("background", &request.background)?;
                return Ok(Subject::Picture(Picture::new(pixels, bare)));
            }
            read::values(source, &reading, control)?.noted(remarks)
        }
    };
    // A grid of colours may have a background that is none, which its reader has left out.
    let bare = items(&request.background).filter_map(parse_colour);
    Ok(match picture::pixels_of(&grid) {
        Some(pixels) => Subject::Picture(Picture::new(pixels, bare.collect())),
        None => Subject::Values(grid),
    })
}
