//! Checks that pieces are a valid cover.

use super::Rejection;
use super::field::Field;
use crate::runtime::memory::Buffer;
use crate::{Control, Kind, Layer, Piece};

/// Each thread paints on sheets of its own, which fewer pieces than this would not pay for.
pub(super) const PIECES_WORTH_A_THREAD: usize = 1 << 18;
const MOST_THREADS: usize = 4;

pub(super) fn check(
    field: &Field,
    layers: &[Layer],
    kind: Kind,
    control: &Control,
) -> Result<(), Rejection> {
    // Planks that may overlap go on two sheets, one a direction; on a sheet nothing may overlap.
    let sheet_of = |piece: &Piece| usize::from(kind == Kind::Planks && piece.height > 1);
    let pieces = || layers.iter().flat_map(Layer::pieces);
    let blank = || Ok::<_, Rejection>([Sheet::new(field)?, Sheet::new(field)?]);
    let count = pieces().count();
    let shares = (count / PIECES_WORTH_A_THREAD).clamp(1, control.threads().min(MOST_THREADS));
    let share = count.div_ceil(shares);
    let painted = control.map(0..shares, |index| {
        let mut sheets = blank()?;
        let mut own = pieces().skip(index * share).take(share);
        own.try_for_each(|piece| {
            check_shape(field, piece, kind).map(|()| sheets[sheet_of(piece)].add(piece))
        })?;
        Ok(sheets)
    });
    let mut painted = painted.into_iter();
    let mut sheets = painted.next().unwrap_or_else(blank)?;
    for more in painted {
        for (sheet, other) in sheets.iter_mut().zip(more?) {
            sheet.absorb(&other);
        }
    }
    for (index, sheet) in sheets.iter_mut().enumerate() {
        if !sheet.fill_in() {
            let (row, col) =
                first_shared_cell(field, pieces().filter(|piece| sheet_of(piece) == index))?;
            return Err(match kind {
                Kind::Planks => Rejection::Unproved(format!(
                    "two planks in one line share cell {row},{col}, so one plank would do for both"
                )),
                _ => Rejection::Invalid(format!(
                    "two pieces share cell {row},{col}, but may not overlap"
                )),
            });
        }
    }
    let covered = |index: usize| sheets[0].words[index] | sheets[1].words[index];
    if let Some((row, col)) = field
        .open
        .find(|index| covered(index) & !field.open.words[index])
        .next()
    {
        let piece = pieces().find(|piece| cells(piece).any(|cell| cell == (row, col)));
        let piece = piece.map(describe).unwrap_or_default();
        return Err(Rejection::Invalid(format!(
            "{piece} covers cell {row},{col}, which must stay clear"
        )));
    }
    match field
        .marked
        .find(|index| field.marked.words[index] & !covered(index))
        .next()
    {
        Some((row, col)) => Err(Rejection::Invalid(format!(
            "cell {row},{col} is marked, but no piece covers it"
        ))),
        None => Ok(()),
    }
}

#[inline]
fn check_shape(field: &Field, piece: &Piece, kind: Kind) -> Result<(), Rejection> {
    let reaches_past =
        |start: u32, size: u32, side: usize| u64::from(start) + u64::from(size) > side as u64;
    let fault = if piece.height == 0 || piece.width == 0 {
        "has no cells"
    } else if reaches_past(piece.row, piece.height, field.rows)
        || reaches_past(piece.col, piece.width, field.cols)
    {
        "reaches off the grid"
    } else if kind != Kind::Rectangles && piece.height.min(piece.width) > 1 {
        "is no plank, since a plank is one cell wide"
    } else {
        return Ok(());
    };
    Err(Rejection::Invalid(format!("{} {fault}", describe(piece))))
}

pub(super) fn describe(piece: &Piece) -> String {
    format!(
        "the {} × {} piece at {},{}",
        piece.height, piece.width, piece.row, piece.col
    )
}

pub(super) fn cells(piece: &Piece) -> impl Iterator<Item = (usize, usize)> {
    let span = |start: u32, size: u32| start as usize..start as usize + size as usize;
    span(piece.row, piece.height)
        .flat_map(move |row| span(piece.col, piece.width).map(move |col| (row, col)))
}

fn first_shared_cell<'a>(
    field: &Field,
    pieces: impl Iterator<Item = &'a Piece>,
) -> Result<(usize, usize), Rejection> {
    let mut painted = field.marked.blank()?;
    Ok(pieces
        .flat_map(cells)
        .find(|&(row, col)| painted.flip(row, col))
        .unwrap_or_default())
}

/// Paints pieces in constant time each: it flips their four corners, and then gives each cell
/// the parity of the corners above and to the left of it.
struct Sheet {
    /// The field's rows end to end, and two more for the corners that lie past them.
    words: Buffer<u64>,
    stride: usize,
    area: u64,
}

impl Sheet {
    fn new(field: &Field) -> Result<Self, Rejection> {
        let stride = field.marked.stride;
        Ok(Self {
            words: Buffer::zeroed((field.rows + 2) * stride)?,
            stride,
            area: 0,
        })
    }

    /// The piece must lie on the field.
    #[inline]
    fn add(&mut self, piece: &Piece) {
        let [row, col, height, width] =
            [piece.row, piece.col, piece.height, piece.width].map(|number| number as usize);
        let (words, lines) = (
            &mut *self.words,
            [row * self.stride, (row + height) * self.stride],
        );
        for side in [col, col + width] {
            for line in lines {
                words[line + side / 64] ^= 1 << (side % 64);
            }
        }
        self.area = self.area.saturating_add(height as u64 * width as u64);
    }

    /// Adds the pieces of `other`.
    fn absorb(&mut self, other: &Self) {
        for (word, other) in self.words.iter_mut().zip(other.words.iter()) {
            *word ^= other;
        }
        self.area = self.area.saturating_add(other.area);
    }

    /// Turns the corners into the cells under an odd number of pieces. These are as many as
    /// the pieces' areas add up to only if no two overlap, which is what it returns.
    fn fill_in(&mut self) -> bool {
        if self.area == 0 {
            return true;
        }
        let mut above = vec![0; self.stride];
        // A corner past the end of a row starts the next, so `inside` carries over.
        let (mut painted, mut inside) = (0, 0);
        for row in self.words.chunks_exact_mut(self.stride) {
            for (word, above) in row.iter_mut().zip(&mut above) {
                let parity = [1, 2, 4, 8, 16, 32]
                    .iter()
                    .fold(*word, |word, shift| word ^ word << shift)
                    ^ inside;
                inside = (parity >> 63).wrapping_neg();
                *above ^= parity;
                *word = *above;
                painted += u64::from(word.count_ones());
            }
        }
        painted == self.area
    }
}
