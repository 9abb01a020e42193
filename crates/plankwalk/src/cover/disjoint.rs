//! The fewest planks that share no cell.
//!
//! Start with one plank for each marked cell. A *link* joins two marked cells that follow each
//! other in a run, and each link that is kept merges two planks into one. A horizontal and a
//! vertical link *conflict* if they share a cell, since a plank cannot bend or cross another. So
//! the best links to keep are a largest independent set of a bipartite graph. That is all but a
//! minimum vertex cover, which `bipartite` finds from a maximum matching (König's theorem, 1931).
//!
//! The graph is not stored. A link has the number of its first cell, counted row by row, so its
//! neighbours follow by arithmetic. Memory is O(cells), and so is the time for each phase of the
//! matching.

use super::planks;
use super::region::Region;
use super::runs::{COLS, ROWS, Runs};
use crate::bipartite::{self, FREE, Mates, Side};
use crate::grid::plane::Plane;
use crate::runtime::memory::{self, Buffer};
use crate::{Control, Error, Piece, Proof};
use fearless_simd::{dispatch, mask8x64, prelude::*, u8x64};
use std::hint::select_unpredictable;

/// Bits of a cell's flags: a link of that direction starts here.
const STARTS: [u8; 2] = [1, 2];
const MARKED: u8 = 4;
/// Stands for no link; the matching engine skips numbers past the last.
const NO_LINK: u32 = u32::MAX;

pub(super) fn count(region: Region, control: &Control) -> Result<u64, Error> {
    let links = Links::new(&region, control)?;
    let mates = links.maximum_matching(control)?;
    let link_count: u64 = links
        .flags
        .iter()
        .map(|flags| u64::from((flags & 1) + (flags >> 1 & 1)))
        .sum();
    let conflicts = mates[ROWS].iter().filter(|&&mate| mate != FREE).count();
    Ok((region.marked.count(control) + conflicts) as u64 - link_count)
}

pub(super) fn solve(region: Region, control: &Control) -> Result<(Vec<Piece>, Proof), Error> {
    let links = Links::new(&region, control)?;
    let mut mates = links.maximum_matching(control)?;
    let dropped = bipartite::vertex_cover(&links.sides(), &mut mates, control)?;
    let kept = |direction| links.kept_joins(direction, &dropped[direction], &region);
    let kept = [kept(ROWS)?.transposed(control)?, kept(COLS)?].map(|joins| Runs { joins });
    drop((links, dropped));

    // A marked cell in no vertical plank is in a horizontal one, perhaps alone.
    let vertical = kept[COLS].joined_cells(control)?;
    let mut horizontal = region.marked;
    horizontal.merge(&vertical, |marked, vertical| marked & !vertical);
    let pieces = planks::list(&kept, &[horizontal.transposed(control)?, vertical], control)?;

    let [mates, _] = mates;
    let cols = region.cols as u32;
    let pairs = (0..).zip(mates.iter()).filter(|&(_, &mate)| mate != FREE);
    let conflicts = pairs.map(|(link, mate)| [link / cols, link % cols, mate / cols, mate % cols]);
    Ok((pieces, Proof::Conflicts(memory::collect(conflicts)?)))
}

struct Links {
    /// For each direction, how far apart the numbers of neighbouring cells are.
    steps: [u32; 2],
    flags: Buffer<u8>,
    /// For each direction, the link that enters each contested cell. Empty if no cell is
    /// optional, for then it is the link of the cell before.
    entering: [Vec<u32>; 2],
}

impl Links {
    fn new(region: &Region, control: &Control) -> Result<Self, Error> {
        let (rows, cols) = (region.rows, region.cols);
        let flags = dispatch!(control.simd(), simd => flags(simd, region, control))?;
        let mut links = Self {
            steps: [1, cols as u32],
            flags,
            entering: Default::default(),
        };
        if let Some(contested) = &region.contested {
            for direction in [ROWS, COLS] {
                let mut entering = memory::filled(rows * cols, NO_LINK)?;
                links.for_each_link(direction, |link| {
                    for cell in links.cells_after_first(direction, link) {
                        if contested.get(cell / cols, cell % cols) {
                            entering[cell] = link;
                        }
                    }
                });
                links.entering[direction] = entering;
            }
        }
        Ok(links)
    }

    fn sides(&self) -> [Direction<'_>; 2] {
        [ROWS, COLS].map(|direction| Direction {
            links: self,
            direction,
        })
    }

    fn for_each_link(&self, direction: usize, mut visit: impl FnMut(u32)) {
        let links = (0..)
            .zip(self.flags.iter())
            .filter(|&(_, flags)| flags & STARTS[direction] != 0);
        links.for_each(|(link, _)| visit(link));
    }

    #[inline(always)]
    fn cells_after_first(&self, direction: usize, link: u32) -> impl Iterator<Item = usize> {
        let step = self.steps[direction] as usize;
        std::iter::successors(Some(link as usize + step), move |&cell| {
            (self.flags[cell] & MARKED == 0).then_some(cell + step)
        })
    }

    fn maximum_matching(&self, control: &Control) -> Result<Mates, Error> {
        let sides = self.sides();
        let mut mates = bipartite::no_mates(&sides)?;
        self.match_greedily(&mut mates)?;
        bipartite::match_all(&sides, &mut mates, control)?;
        Ok(mates)
    }

    /// A first matching. In reading order, each horizontal link takes a free vertical one that
    /// touches its first two cells. It prefers the one that later links are least able to use:
    /// up from its first cell, up from the next, down from the first, and down from the next.
    /// Branches here would be mispredicted, so there are none.
    fn match_greedily(&self, [horizontal, vertical]: &mut Mates) -> Result<(), Error> {
        let cols = self.steps[COLS] as usize;
        let mut free_above = memory::zeroed::<bool>(cols)?;
        for (start, flags) in (0..).step_by(cols).zip(self.flags.chunks_exact(cols)) {
            let mates = &mut horizontal[start..start + cols];
            let (mut up, mut down) = (free_above[0], flags[0] & STARTS[COLS] != 0);
            for col in 0..cols - 1 {
                let (link, next) = ((start + col) as u32, flags[col + 1]);
                // An optional cell may be crossed by a link of another layer.
                let (next_up, next_down) = (
                    free_above[col + 1] & (next & MARKED != 0),
                    next & STARTS[COLS] != 0,
                );
                let above = link.wrapping_sub(cols as u32);
                let choices = [
                    (next_down, link + 1),
                    (down, link),
                    (next_up, above.wrapping_add(1)),
                    (up, above),
                ];
                let best = choices.into_iter().fold(FREE, |best, (free, other)| {
                    select_unpredictable(free, other, best)
                });
                let exists = flags[col] & STARTS[ROWS] != 0;
                mates[col] = select_unpredictable(exists, best, FREE);
                // The next cell becomes the first. Its links stay free unless this one took them.
                let settled = up | !exists;
                (up, down) = (next_up & settled, next_down & (settled | next_up | down));
            }
            // `FREE` is past the end, so an unmatched link writes to `nowhere`.
            let mut nowhere = 0;
            for (link, &mate) in (start as u32..).zip(&*mates) {
                *vertical.get_mut(mate as usize).unwrap_or(&mut nowhere) = link;
            }
            for ((free, flags), &mate) in free_above.iter_mut().zip(flags).zip(&vertical[start..]) {
                *free = (flags & STARTS[COLS] != 0) & (mate == FREE);
            }
        }
        Ok(())
    }

    /// The cells that a link which is not `dropped` joins to the cell before them.
    fn kept_joins(
        &self,
        direction: usize,
        dropped: &[bool],
        region: &Region,
    ) -> Result<Plane, Error> {
        let mut joins = region.marked.blank()?;
        let cols = region.cols as u32;
        self.for_each_link(direction, |link| {
            if !dropped[link as usize] {
                for cell in self.cells_after_first(direction, link) {
                    joins.set((cell as u32 / cols) as usize, (cell as u32 % cols) as usize);
                }
            }
        });
        Ok(joins)
    }
}

/// Each cell's flags, row by row.
#[inline(always)]
fn flags(simd: impl Simd, region: &Region, control: &Control) -> Result<Buffer<u8>, Error> {
    let (to_left, to_above) = region.joins(control)?;
    let mut flags = Buffer::zeroed(region.rows * region.cols)?;
    for (row, flags) in flags.chunks_exact_mut(region.cols).enumerate() {
        for (strip, flags) in flags.chunks_mut(64).enumerate() {
            let marked = region.marked.word(strip, row);
            let right = to_left.word(strip, row) >> 1 | to_left.word(strip + 1, row) << 63;
            let down = to_above.strip(strip).get(row + 1).copied().unwrap_or(0);
            let mut bytes = u8x64::splat(simd, 0);
            for (cells, flag) in [
                (marked, MARKED),
                (marked & right, STARTS[ROWS]),
                (marked & down, STARTS[COLS]),
            ] {
                bytes = mask8x64::from_bitmask(simd, cells).select(bytes | flag, bytes);
            }
            flags.copy_from_slice(&bytes.as_slice()[..flags.len()]);
        }
    }
    Ok(flags)
}

/// The links of one direction, as a side of the conflict graph.
struct Direction<'a> {
    links: &'a Links,
    direction: usize,
}

impl Direction<'_> {
    #[inline(always)]
    fn for_each_neighbour(&self, link: u32, mut visit: impl FnMut(u32)) {
        let entering = &self.links.entering[1 - self.direction];
        if entering.is_empty() {
            return self.four_around(link).into_iter().for_each(visit);
        }
        let mut last = link as usize;
        visit(entering[last]);
        visit(link);
        for cell in self.links.cells_after_first(self.direction, link) {
            visit(entering[cell]);
            last = cell;
        }
        visit(last as u32);
    }

    /// The neighbours of a link when no cell is optional.
    #[inline(always)]
    fn four_around(&self, first: u32) -> [u32; 4] {
        let (last, across) = (
            first + self.links.steps[self.direction],
            self.links.steps[1 - self.direction],
        );
        [
            first.wrapping_sub(across),
            first,
            last.wrapping_sub(across),
            last,
        ]
    }
}

impl Side for Direction<'_> {
    type Memo = ();

    fn memo(&self) -> Result<(), Error> {
        Ok(())
    }

    fn len(&self) -> usize {
        self.links.flags.len()
    }

    #[inline(always)]
    fn clear_unused(&self, entries: &mut [u8]) {
        let starts = STARTS[self.direction];
        for (entry, flags) in entries.iter_mut().zip(self.links.flags.iter()) {
            *entry = if flags & starts == 0 { 0 } else { *entry };
        }
    }

    #[inline(always)]
    fn append_neighbours(&self, _simd: impl Simd, queue: &[u32], found: &mut Vec<u32>) {
        let link = queue[0];
        if self.links.entering[0].is_empty() {
            found.extend_from_slice(&self.four_around(link));
        } else {
            self.for_each_neighbour(link, |neighbour| found.push(neighbour));
        }
    }
}
