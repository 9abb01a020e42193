//! Turns crossings into a stored graph, with runs numbered tile by tile.
//!
//! Runs that are close on the grid get close numbers, which keeps the matching engine in the
//! cache, and makes any range of numbers a compact region that a thread can match apart.

use crate::bipartite::Adjacency;
use crate::cover::plane::{Plane, bits};
use crate::{Control, Error, memory};
use fearless_simd::dispatch;
use std::ops::Range;

/// Lists are filled in jobs of this many tiles.
const TILES_PER_JOB: usize = 64;

/// A tile's place, as (band of 64 rows, strip of 64 columns).
type Tile = (usize, usize);

/// The tiles of a plane, ordered by halving its longer side again and again.
pub(super) fn tile_order(plane: &Plane) -> Vec<Tile> {
    let mut order = Vec::new();
    let mut pending = vec![(0..plane.rows() / 64, 0..plane.strip_count())];
    let halves = |range: &Range<usize>| {
        let middle = range.start.midpoint(range.end);
        [middle..range.end, range.start..middle]
    };
    while let Some((bands, strips)) = pending.pop() {
        match (bands.len(), strips.len()) {
            (1, 1) => order.push((bands.start, strips.start)),
            (height, width) if height >= width => {
                pending.extend(halves(&bands).map(|half| (half, strips.clone())))
            }
            _ => pending.extend(halves(&strips).map(|half| (bands.clone(), half))),
        }
    }
    order
}

/// What numbers the runs in one word of a plane.
#[derive(Clone, Copy)]
struct Word {
    /// The first crossing of each run that starts here.
    firsts: u64,
    /// The number of the first run that starts here.
    base: u32,
    /// The number of the last run that starts further left.
    carried: u32,
}

/// Numbers the runs that lie along the rows of a plane and have a crossing.
pub(super) struct Numbering {
    rows: usize,
    words: Vec<Word>,
    tiles: Vec<Tile>,
    /// The first number in each of `tiles`, and then the count of runs.
    pub tile_starts: Vec<u32>,
}

impl Numbering {
    #[inline(always)]
    pub fn new(firsts: &Plane, tiles: Vec<Tile>) -> Result<Self, Error> {
        let rows = firsts.rows();
        let mut words = memory::with_capacity(firsts.words().len())?;
        words.extend(firsts.words().iter().map(|&firsts| Word {
            firsts,
            base: 0,
            carried: 0,
        }));
        let (mut count, mut tile_starts) = (0, vec![0]);
        for &(band, strip) in &tiles {
            for word in &mut words[strip * rows + band * 64..][..64] {
                word.base = count;
                count += word.firsts.count_ones();
            }
            tile_starts.push(count);
        }
        for index in rows..words.len() {
            words[index].carried = words[index - rows].run_at(63);
        }
        Ok(Self {
            rows,
            words,
            tiles,
            tile_starts,
        })
    }

    pub fn len(&self) -> usize {
        self.tile_starts[self.tiles.len()] as usize
    }

    /// The number of the run through a crossing.
    #[inline(always)]
    pub fn run_at(&self, row: usize, col: usize) -> u32 {
        self.words[col / 64 * self.rows + row].run_at(col % 64)
    }

    /// Calls `visit(number, row, column of its first crossing)` on each run, in order.
    #[inline(always)]
    pub fn for_each(&self, mut visit: impl FnMut(usize, usize, usize)) {
        for &(band, strip) in &self.tiles {
            for row in band * 64..band * 64 + 64 {
                let word = self.words[strip * self.rows + row];
                for (rank, bit) in bits(word.firsts).enumerate() {
                    visit(word.base as usize + rank, row, strip * 64 + bit);
                }
            }
        }
    }

    /// For each of these runs, the runs of `across` that meet it at one of `crossings`.
    pub fn adjacency(
        &self,
        across: &Self,
        crossings: &Plane,
        control: &Control,
    ) -> Result<Adjacency, Error> {
        let jobs = || self.tiles.chunks(TILES_PER_JOB);
        let sizes = control.map(
            jobs(),
            |tiles| dispatch!(control.simd(), _simd => self.count_edges(tiles, crossings)),
        );
        let total: usize = sizes.iter().sum();
        let mut starts = memory::zeroed(self.len() + 1)?;
        let mut neighbours = memory::zeroed(total + Adjacency::OVERRUN)?;
        starts[self.len()] = total as u32;
        let (mut starts_left, mut neighbours_left, mut offset) =
            (&mut starts[..], &mut neighbours[..], 0);
        let lists = jobs().zip(sizes).enumerate().map(|(job, (tiles, size))| {
            let first_tile = job * TILES_PER_JOB;
            let runs = (self.tile_starts[first_tile + tiles.len()] - self.tile_starts[first_tile])
                as usize;
            let starts = starts_left.split_off_mut(..runs).unwrap_or_default();
            let neighbours = neighbours_left.split_off_mut(..size).unwrap_or_default();
            offset += size;
            (
                tiles,
                Lists {
                    starts,
                    neighbours,
                    offset: offset - size,
                },
            )
        });
        let results = control.map(lists, |(tiles, lists)| {
            dispatch!(control.simd(), _simd => self.fill(tiles, across, crossings, lists));
            control.report("building the graph", 0.0)
        });
        results.into_iter().collect::<Result<(), _>>()?;
        Ok(Adjacency::new(starts, neighbours))
    }

    #[inline(always)]
    fn count_edges(&self, tiles: &[Tile], crossings: &Plane) -> usize {
        let mut count = 0;
        self.walk(
            tiles,
            crossings,
            #[inline(always)]
            |_, _, cells, _| count += cells.count_ones() as usize,
        );
        count
    }

    #[inline(always)]
    fn fill(&self, tiles: &[Tile], across: &Self, crossings: &Plane, lists: Lists) {
        let (mut runs, mut edges) = (0, 0);
        self.walk(
            tiles,
            crossings,
            #[inline(always)]
            |row, strip, cells, firsts| {
                for bit in bits(firsts) {
                    let before = (cells & !(u64::MAX << bit)).count_ones() as usize;
                    lists.starts[runs] = (lists.offset + edges + before) as u32;
                    runs += 1;
                }
                let columns = &across.words[row / 64 * across.rows + strip * 64..][..64];
                let slots = &mut lists.neighbours[edges..edges + cells.count_ones() as usize];
                edges += slots.len();
                let mut cells = cells;
                for slot in slots {
                    *slot = columns[cells.trailing_zeros() as usize % 64].run_at(row % 64);
                    cells &= cells - 1;
                }
            },
        );
    }

    /// Goes along the runs that start in `tiles`, in order, a word at a time. It calls
    /// `visit(row, strip, their crossings there, the first crossings among those)`.
    #[inline(always)]
    fn walk(
        &self,
        tiles: &[Tile],
        crossings: &Plane,
        mut visit: impl FnMut(usize, usize, u64, u64),
    ) {
        let before_first = |firsts: u64| !firsts & firsts.wrapping_sub(1);
        let strips = crossings.strip_count();
        for &(band, strip) in tiles {
            for row in band * 64..band * 64 + 64 {
                let firsts = self.words[strip * self.rows + row].firsts;
                if firsts == 0 {
                    continue;
                }
                visit(
                    row,
                    strip,
                    crossings.word(strip, row) & !before_first(firsts),
                    firsts,
                );
                for strip in strip + 1..strips {
                    let firsts = self.words[strip * self.rows + row].firsts;
                    visit(
                        row,
                        strip,
                        crossings.word(strip, row) & before_first(firsts),
                        0,
                    );
                    if firsts != 0 {
                        break;
                    }
                }
            }
        }
    }
}

/// One job's share of the lists, which starts at `offset` in the whole.
struct Lists<'a> {
    starts: &'a mut [u32],
    neighbours: &'a mut [u32],
    offset: usize,
}

impl Word {
    #[inline(always)]
    fn run_at(self, bit: usize) -> u32 {
        let started = (self.firsts << (63 - bit)).count_ones();
        std::hint::select_unpredictable(
            started == 0,
            self.carried,
            (self.base + started).wrapping_sub(1),
        )
    }
}
