//! A matching of links, in one byte a cell.
//!
//! Each link *sits* at one of its two ends. A horizontal and a vertical link that sit at one cell
//! conflict, so they are a matched pair. A cell's *surplus* is how many more horizontal links than
//! vertical ones sit there, and only where it is not zero are links left unmatched.
//!
//! Draw a horizontal link as an *arrow* that points away from its seat, and a vertical one as an
//! arrow that points to its seat. Moving a link to its other end then reverses its arrow, and takes
//! one unit of surplus the way that the arrow pointed.
//!
//! To start with, each run has a *root*, and each of its links sits at the end further from the
//! root. One link of the run then sits at every cell but the root. So the more row runs share their
//! root with a column run, the larger the matching: those shared roots are the proof for planks
//! that may overlap. All this is O(cells).

use crate::cover::lines::Lines;
use crate::cover::runs::{COLS, ROWS};
use crate::cover::sheet::Sheet;
use crate::grid::bits::{ones, pack};
use crate::runtime::memory::{self, Buffer};
use crate::{Control, Error};
use fearless_simd::dispatch;

/// A cell's low four bits are the arrows that leave it: left, right, up and down. From this bit on
/// are those that enter it, from the same sides.
const ENTERING: u32 = 4;

/// The horizontal links that sit at a cell: bit 0 is the one before it, and bit 1 the one after.
#[inline(always)]
const fn horizontal(arrows: u8) -> u8 {
    arrows & 3
}

#[inline(always)]
const fn vertical(arrows: u8) -> u8 {
    arrows >> (ENTERING + 2)
}

#[inline(always)]
const fn how_many(links: u8) -> u8 {
    links - (links >> 1)
}

#[inline(always)]
const fn surplus(arrows: u8) -> i8 {
    how_many(horizontal(arrows)) as i8 - how_many(vertical(arrows)) as i8
}

/// Surplus, or its opposite.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Sign(i8);

impl Sign {
    pub const SURPLUS: Self = Self(1);
    pub const DEFICIT: Self = Self(-1);

    pub fn opposite(self) -> Self {
        Self(-self.0)
    }

    #[inline(always)]
    pub fn is_at(self, arrows: u8) -> bool {
        const SIGNS: [i8; 256] = {
            let (mut signs, mut arrows) = ([0; 256], 0);
            while arrows < 256 {
                signs[arrows] = surplus(arrows as u8).signum();
                arrows += 1;
            }
            signs
        };
        SIGNS[usize::from(arrows)] == self.0
    }

    /// Where a cell's byte has the four *ways* by which a unit of this sign may leave.
    pub fn shift(self) -> u32 {
        if self == Self::SURPLUS { 0 } else { ENTERING }
    }
}

pub(super) struct Seats {
    pub cols: usize,
    /// For each marked cell, row by row.
    pub arrows: Buffer<u8>,
}

impl Seats {
    /// The roots are the `matched` cells, and the first cell of each run that has none.
    pub fn new(sheet: &Sheet, matched: Lines, control: &Control) -> Result<Self, Error> {
        let Sheet { marked, joins, .. } = sheet;
        // The joins of the links that sit at their earlier end.
        let early = |direction: usize| {
            let up_to_root = matched.backwards(&joins[direction], direction)?;
            Ok::<_, Error>(up_to_root.update(|index, cells| cells & joins[direction][index]))
        };
        let early = [early(ROWS)?, early(COLS)?];
        let arrows = dispatch!(control.simd(), simd => marked.bytes(simd, #[inline(always)] |index| {
            let (from_left, up) = (early[ROWS][index], early[COLS][index]);
            let (right, from_below) = (early[ROWS].after(ROWS, index), early[COLS].after(COLS, index));
            let (left, from_above) = (joins[ROWS][index] ^ from_left, joins[COLS][index] ^ up);
            let from_right = joins[ROWS].after(ROWS, index) ^ right;
            let down = joins[COLS].after(COLS, index) ^ from_below;
            let mut words = [left, right, up, down, from_left, from_right, from_above, from_below];
            words.iter_mut().for_each(|word| *word &= marked[index]);
            words
        }))?;
        Ok(Self {
            cols: marked.cols,
            arrows,
        })
    }

    /// A cell's `arrows` once the one on this `side` is reversed. Opposite sides differ in bit 0.
    #[inline(always)]
    pub fn reversed(arrows: u8, side: u32) -> u8 {
        arrows ^ (1 | 1 << ENTERING) << side
    }

    /// For each set of ways, what the first adds to a cell's number. With no way, that is 0.
    pub fn first_steps(&self) -> [u32; 16] {
        let cols = self.cols as u32;
        let steps = [1_u32.wrapping_neg(), 1, cols.wrapping_neg(), cols, 0];
        std::array::from_fn(|ways| steps[(ways | 16).trailing_zeros() as usize])
    }

    pub fn cells_with(&self, sign: Sign) -> Result<Vec<u32>, Error> {
        let mut cells = Vec::new();
        for (chunk, arrows) in self.arrows.chunks(64).enumerate() {
            // Unlike the table in `is_at`, this runs on vectors.
            let found = pack(arrows.iter().map(|&arrows| surplus(arrows) * sign.0 > 0));
            memory::reserve(&mut cells, 64)?;
            cells.extend(ones(found).map(|offset| (chunk * 64 + offset) as u32));
        }
        Ok(cells)
    }

    /// Calls `visit(row, col, ends)` on each matched pair. `ends` says, for its horizontal link and
    /// for its vertical one, whether that ends at the cell; otherwise it starts there.
    #[inline(always)]
    pub fn for_each_pair(&self, mut visit: impl FnMut(u32, u32, [bool; 2])) {
        for (row, line) in (0..).zip(self.arrows.chunks_exact(self.cols)) {
            for (col, &arrows) in (0..).zip(line) {
                let (across, down) = (horizontal(arrows), vertical(arrows));
                if (across != 0) & (down != 0) {
                    visit(row, col, [across & 1 != 0, down & 1 != 0]);
                    if across & down == 3 {
                        visit(row, col, [false, false]);
                    }
                }
            }
        }
    }

    /// The matched pairs as a proof lists them, if no cell is optional.
    pub fn conflicts(&self) -> Result<Vec<[u32; 4]>, Error> {
        let pairs = |&arrows| how_many(horizontal(arrows)).min(how_many(vertical(arrows)));
        let count = self.arrows.iter().map(pairs).map(usize::from).sum();
        let mut conflicts = memory::with_capacity(count)?;
        self.for_each_pair(|row, col, [left, up]| {
            conflicts.push([row, col - u32::from(left), row - u32::from(up), col]);
        });
        Ok(conflicts)
    }
}
