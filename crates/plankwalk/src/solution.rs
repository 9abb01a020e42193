//! What the cover solvers return and the checker takes.

use std::fmt;

/// Which pieces a cover is made of.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Kind {
    /// Planks that may overlap.
    #[default]
    Planks,
    /// Planks that share no cell, not even an optional one.
    DisjointPlanks,
    /// Rectangles that share no cell.
    Rectangles,
}

/// Every name and property by which files and front ends tell the kinds apart.
///
/// ```
/// use plankwalk::Kind;
///
/// let kind = Kind::DisjointPlanks;
/// assert_eq!((kind.shape(), kind.overlap(), kind.proof_key()), ("plank", false, "conflicts"));
/// assert_eq!(Kind::from_shape("plank", Some(false)), Some(kind));
/// assert_eq!(Kind::from_shape("rect", None), Some(Kind::Rectangles));
/// assert_eq!(Kind::from_shape("rect", Some(true)), None);
/// ```
impl Kind {
    /// Every kind. The first with each shape is that shape's default.
    pub const ALL: &[Self] = &[Self::Planks, Self::DisjointPlanks, Self::Rectangles];

    /// The kind with this [`shape`](Self::shape) and [`overlap`](Self::overlap), if there is
    /// one. With no `overlap`, the shape's default.
    pub fn from_shape(shape: &str, overlap: Option<bool>) -> Option<Self> {
        let mut kinds = Self::ALL
            .iter()
            .copied()
            .filter(|kind| kind.shape() == shape);
        kinds.find(|kind| overlap.is_none_or(|overlap| overlap == kind.overlap()))
    }

    /// The pieces' shape as options and JSON spell it: `"plank"` or `"rect"`.
    pub const fn shape(self) -> &'static str {
        match self {
            Self::Planks | Self::DisjointPlanks => "plank",
            Self::Rectangles => "rect",
        }
    }

    /// Whether two pieces of a layer may share a cell.
    pub const fn overlap(self) -> bool {
        match self {
            Self::Planks => true,
            Self::DisjointPlanks | Self::Rectangles => false,
        }
    }

    /// The English for `count` pieces, without the number: "plank", "planks without overlap".
    pub const fn noun(self, count: u64) -> &'static str {
        let (one, many) = match self {
            Self::Planks => ("plank", "planks"),
            Self::DisjointPlanks => ("plank without overlap", "planks without overlap"),
            Self::Rectangles => ("rectangle", "rectangles"),
        };
        if count == 1 { one } else { many }
    }

    /// The key under which JSON lists the entries of this kind's [`Proof`].
    pub const fn proof_key(self) -> &'static str {
        match self {
            Self::Planks => "cells",
            Self::DisjointPlanks => "conflicts",
            Self::Rectangles => "crossings",
        }
    }

    /// How many numbers make one entry of this kind's [`Proof`].
    pub const fn proof_width(self) -> usize {
        match self {
            Self::Planks | Self::Rectangles => 2,
            Self::DisjointPlanks => 4,
        }
    }
}

impl fmt::Display for Kind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.noun(2))
    }
}

/// One plank or rectangle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Piece {
    /// The top row.
    pub row: u32,
    /// The leftmost column.
    pub col: u32,
    /// The number of rows: 1 for a horizontal plank.
    pub height: u32,
    /// The number of columns: 1 for a vertical plank.
    pub width: u32,
}

impl Piece {
    #[inline(always)]
    pub(crate) const fn new(row: u32, col: u32, height: u32, width: u32) -> Self {
        Self {
            row,
            col,
            height,
            width,
        }
    }
}

/// Evidence that a layer cannot be covered with fewer pieces. Each [`Kind`] has its own.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Proof {
    /// For [`Kind::Planks`]: marked cells as `[row, col]`, no two in one run. No plank can
    /// cover two of them, so there are at least as many planks as cells.
    Cells(Vec<[u32; 2]>),
    /// For [`Kind::DisjointPlanks`]. A *link* joins two marked cells that follow each other in
    /// a run, and each link inside a plank saves one plank. An entry is the `row, col` of a
    /// horizontal link's left end, then of a vertical link's top end. The two share a cell, so
    /// a cover uses at most one, and no link is in two entries. So
    /// planks ≥ marked cells − links + entries.
    Conflicts(Vec<[u32; 4]>),
    /// For [`Kind::Rectangles`]. A *chord* joins two reflex corners along a grid line through
    /// the interior, and each chord cut saves one rectangle. An entry is a grid point (the top
    /// left corner of the cell `[row, col]`) where a horizontal and a vertical chord touch, so
    /// at most one of them saves, and no chord is in two entries. So
    /// rectangles ≥ (convex corners + 3 × reflex corners) / 4 − chords + entries.
    Crossings(Vec<[u32; 2]>),
}

/// A proof of any kind as a table of numbers, with [`Kind::proof_width`] columns.
///
/// ```
/// use plankwalk::{Kind, Proof};
///
/// let proof = Proof::from_numbers(Kind::Rectangles, vec![1, 2, 3, 4]).unwrap();
/// assert_eq!(proof, Proof::Crossings(vec![[1, 2], [3, 4]]));
/// assert_eq!((proof.kind(), proof.numbers()), (Kind::Rectangles, &[1, 2, 3, 4][..]));
/// assert_eq!(Proof::from_numbers(Kind::DisjointPlanks, vec![1, 2]), None);
/// ```
impl Proof {
    /// The proof for `kind` whose entries, end to end, are `numbers`. `None` if some are left over.
    pub fn from_numbers(kind: Kind, numbers: Vec<u32>) -> Option<Self> {
        // A box has no spare room, so its memory can be taken over whatever the entries' size.
        fn entries<const N: usize>(numbers: Vec<u32>) -> Option<Vec<[u32; N]>> {
            let entries = bytemuck::try_cast_slice_box(numbers.into_boxed_slice());
            entries.ok().map(Vec::from)
        }
        match kind {
            Kind::Planks => entries(numbers).map(Self::Cells),
            Kind::DisjointPlanks => entries(numbers).map(Self::Conflicts),
            Kind::Rectangles => entries(numbers).map(Self::Crossings),
        }
    }

    /// The kind of cover that it is a proof for.
    pub fn kind(&self) -> Kind {
        match self {
            Self::Cells(_) => Kind::Planks,
            Self::Conflicts(_) => Kind::DisjointPlanks,
            Self::Crossings(_) => Kind::Rectangles,
        }
    }

    /// The entries, end to end.
    pub fn numbers(&self) -> &[u32] {
        match self {
            Self::Cells(places) | Self::Crossings(places) => places.as_flattened(),
            Self::Conflicts(conflicts) => conflicts.as_flattened(),
        }
    }
}

/// The pieces that cover one value's cells, or all the marked cells of a plain grid.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Layer {
    value: Option<String>,
    pieces: Vec<Piece>,
    proof: Proof,
}

impl Layer {
    /// Puts a layer together, unchecked, for the checker to judge.
    pub fn new(value: Option<String>, pieces: Vec<Piece>, proof: Proof) -> Self {
        Self {
            value,
            pieces,
            proof,
        }
    }

    /// The value that this layer covers; `None` for a plain [`Grid`](crate::Grid).
    pub fn value(&self) -> Option<&str> {
        self.value.as_deref()
    }

    /// The number of pieces.
    pub fn count(&self) -> u64 {
        self.pieces.len() as u64
    }

    /// The pieces, in an order that depends on the input alone.
    pub fn pieces(&self) -> &[Piece] {
        &self.pieces
    }

    /// Why fewer pieces cannot do.
    pub fn proof(&self) -> &Proof {
        &self.proof
    }
}

/// A cover of a grid, with its proof: one layer for a [`Grid`](crate::Grid), and one a value
/// for a [`ValueGrid`](crate::ValueGrid).
///
/// The solvers in [`cover`](crate::cover) return one. You can also put one together from
/// another program's pieces and proof, and have it checked:
///
/// ```
/// use plankwalk::{Control, Cover, Grid, Kind, Layer, Piece, Proof, verify};
///
/// let plank = Piece { row: 0, col: 0, height: 1, width: 3 };
/// let layer = Layer::new(None, vec![plank], Proof::Cells(vec![[0, 1]]));
/// let cover = Cover::new(1, 3, Kind::Planks, false, vec![layer]);
/// assert_eq!((cover.count(), cover.layers()[0].pieces()), (1, &[plank][..]));
/// verify::cover(&"***".parse::<Grid>()?, &cover, &Control::default())?;
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Cover {
    rows: usize,
    cols: usize,
    kind: Kind,
    overpaint: bool,
    layers: Vec<Layer>,
}

impl Cover {
    /// Puts a cover together, unchecked, for the checker to judge.
    pub fn new(rows: usize, cols: usize, kind: Kind, overpaint: bool, layers: Vec<Layer>) -> Self {
        Self {
            rows,
            cols,
            kind,
            overpaint,
            layers,
        }
    }

    /// The number of rows of the covered grid.
    pub fn rows(&self) -> usize {
        self.rows
    }

    /// The number of columns of the covered grid.
    pub fn cols(&self) -> usize {
        self.cols
    }

    /// Which pieces it is made of.
    pub fn kind(&self) -> Kind {
        self.kind
    }

    /// Whether a layer may run under the later ones. The count is then the smallest for this
    /// order of the layers; another order may need fewer.
    pub fn overpaint(&self) -> bool {
        self.overpaint
    }

    /// The layers, in painting order.
    pub fn layers(&self) -> &[Layer] {
        &self.layers
    }

    /// The number of pieces in all layers. O(layers).
    pub fn count(&self) -> u64 {
        self.layers.iter().map(Layer::count).sum()
    }

    /// The pieces of all layers, in painting order.
    pub fn pieces(&self) -> impl Iterator<Item = Piece> {
        self.layers
            .iter()
            .flat_map(|layer| layer.pieces.iter().copied())
    }
}
