//! The fewest planks that share no cell.
//!
//! A *link* joins two marked cells that follow each other in a run, and each link kept saves a
//! plank. A horizontal and a vertical link conflict if they share a cell, so the best set to
//! keep is what is left of a minimum vertex cover of the conflicts. The graph is computed, not
//! stored: a link's number is its first cell's, counted row by row.

use super::plane::Plane;
use super::planks;
use super::region::Region;
use super::runs::Runs;
use super::segments::{COLS, ROWS};
use crate::bipartite::{self, FREE, Mates, Side};
use crate::{Control, Error, Piece, Proof, memory};
use fearless_simd::Simd;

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
    let kept = [
        Runs {
            joins: links
                .kept_joins(ROWS, &dropped[ROWS], &region)?
                .transposed(control)?,
        },
        Runs {
            joins: links.kept_joins(COLS, &dropped[COLS], &region)?,
        },
    ];
    drop((links, dropped));

    // A marked cell in no vertical plank is in a horizontal one, perhaps alone.
    let vertical = kept[COLS].joined_cells(control)?;
    let mut horizontal = region.marked;
    horizontal.merge(&vertical, |marked, vertical| marked & !vertical);
    let pieces = planks::list(&kept, &[horizontal.transposed(control)?, vertical], control)?;

    let [mates, _] = mates;
    let cols = region.cols as u32;
    let pairs = (0..).zip(mates.iter()).filter(|&(_, &mate)| mate != FREE);
    let mut conflicts = memory::with_capacity(pairs.clone().count())?;
    conflicts
        .extend(pairs.map(|(link, mate)| [link / cols, link % cols, mate / cols, mate % cols]));
    Ok((pieces, Proof::Conflicts(conflicts)))
}

struct Links {
    /// For each direction, how far apart the numbers of neighbouring cells are.
    steps: [u32; 2],
    flags: Vec<u8>,
    /// For each direction, the link that enters each contested cell. Empty if no cell is
    /// optional, for then it is the link of the cell before.
    entering: [Vec<u32>; 2],
}

impl Links {
    fn new(region: &Region, control: &Control) -> Result<Self, Error> {
        let (rows, cols) = (region.rows, region.cols);
        let (to_left, to_above) = region.joins(control)?;
        let mut flags: Vec<u8> = memory::zeroed(rows * cols)?;
        for (row, flags) in flags.chunks_exact_mut(cols).enumerate() {
            for (strip, flags) in flags.chunks_mut(64).enumerate() {
                let marked = region.marked.word(strip, row);
                let right = marked & to_left.window(row, strip * 64 + 1);
                let down = if row + 1 < rows {
                    marked & to_above.word(strip, row + 1)
                } else {
                    0
                };
                for (bit, flags) in flags.iter_mut().enumerate() {
                    let flag = |word: u64, flag: u8| (word >> bit & 1) as u8 * flag;
                    *flags =
                        flag(right, STARTS[ROWS]) | flag(down, STARTS[COLS]) | flag(marked, MARKED);
                }
            }
        }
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
            .zip(&self.flags)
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
        let [horizontal, vertical] = &mut mates;
        self.for_each_link(ROWS, |link| {
            // The lowest number is the vertical link that this sweep leaves behind soonest.
            let mut best = NO_LINK;
            sides[ROWS].for_each_neighbour(link, |other| {
                let free =
                    vertical.get(other as usize) == Some(&FREE) && sides[COLS].contains(other);
                best = best.min(if free { other } else { NO_LINK });
            });
            if best != NO_LINK {
                (horizontal[link as usize], vertical[best as usize]) = (best, link);
            }
        });
        bipartite::match_all(&sides, &mut mates, control)?;
        Ok(mates)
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
    fn contains(&self, link: u32) -> bool {
        self.links.flags[link as usize] & STARTS[self.direction] != 0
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
