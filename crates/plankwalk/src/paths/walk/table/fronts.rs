//! Leads walkers across a large lattice, and fills in only the part of the table that is near them.
//!
//! The wavefront, which is many times faster than the rows, counts from the target and keeps a
//! *front* every few hundred diagonals. All that a walker needs until it reaches the next front lies
//! in a small triangle, which follows from that front alone. Walkers that are near each other share
//! one such *patch*. Where the fronts would not fit in memory, those nearest the walkers are kept,
//! and the wavefront runs again for the others.
//!
//! A patch has O([`FRONT_GAP`]²) cells. Places are counted from the target, as the table's are.
//! Tested against the replay of the whole table.

use super::CELLS_PER_STEP;
use crate::paths::engines::limbs::{Packed, PackedRow};
use crate::paths::engines::rolling::{Filler, Sources};
use crate::paths::engines::wavefront::{self, Effort, FRONT_GAP, Front};
use crate::paths::lattice::{Lattice, View, gap};
use crate::paths::walk::replay::Spacing;
use crate::paths::walk::walker::{STAGE, Walker};
use crate::runtime::task::Task;
use crate::{Cell, Control, Error};
use dashu_int::{UBig, Word};
use std::collections::VecDeque;
use std::rc::Rc;

const GAP: u64 = FRONT_GAP as u64;
/// The time for one addition in the rows, in cells of the wavefront with steps down and right.
const ROW_EFFORT: f64 = 9.0;

#[derive(Clone, Copy)]
pub(super) struct Plan {
    /// The most fronts that are held at once.
    pub fronts: u64,
    /// How many times the wavefront crosses the average cell.
    pub passes: f64,
}

impl Plan {
    /// A plan that holds no more than the rows would at that `spacing`, if it takes less time.
    pub fn if_faster(lattice: &Lattice<'_>, spacing: Spacing) -> Option<Self> {
        let effort = Effort::of(lattice)?;
        let short_side = lattice.rows().min(lattice.cols());
        let counts_held = spacing.held * lattice.cols() as f64;
        let fronts = (counts_held / (short_side as f64 * effort.span)).max(1.0);
        let sweeps = (diagonal(lattice.to) as f64 / (fronts * GAP as f64)).ceil();
        // Each pass after the first covers only what is still ahead of the walkers.
        let passes = sweeps.midpoint(1.0);
        let by_rows = ROW_EFFORT * (lattice.steps.len() - 1) as f64 * spacing.levels.midpoint(1.0);
        // On a thinner lattice the patches would be most of the table.
        let is_faster = short_side > 2 * GAP && effort.sweep * passes < by_rows;
        let fronts = fronts as u64;
        is_faster.then_some(Self { fronts, passes })
    }
}

pub(super) fn lead(
    lattice: &Lattice<'_>,
    plan: Plan,
    walkers: &mut [Walker],
    control: &Control<'_>,
) -> Result<(), Error> {
    let walking = diagonal(lattice.to) as f64 * walkers.len() as f64 * CELLS_PER_STEP;
    let task = Task::new(control, STAGE, lattice.cells() * plan.passes + walking);
    let view = View::backward(lattice);
    let mut patch = Patch::new(view);
    let mut walkers: Vec<_> = walkers.iter_mut().map(|w| (lattice.to, w)).collect();
    let mut furthest = diagonal(lattice.to);
    while furthest > GAP {
        let last = furthest - GAP;
        let first = last.saturating_sub((plan.fronts - 1) * GAP);
        for front in wavefront::fronts(view, first..=last, &task)?
            .into_iter()
            .rev()
        {
            lead_to(Some(&front), &mut walkers, &mut patch, &task)?;
            furthest = front.last_diagonal;
        }
    }
    lead_to(None, &mut walkers, &mut patch, &task)
}

fn diagonal(cell: Cell) -> u64 {
    cell.row + cell.col
}

/// Moves each walker until it is on the `front`, or with none until it is on the target.
fn lead_to(
    front: Option<&Front<UBig>>,
    walkers: &mut [(Cell, &mut Walker)],
    patch: &mut Patch<'_>,
    task: &Task<'_>,
) -> Result<(), Error> {
    let steps = &patch.view.lattice.steps;
    let goal = front.map_or(0, |front| front.last_diagonal);
    walkers.sort_by_key(|(place, _)| place.row);
    let mut waiting = walkers;
    while let Some(&(Cell { row: top, .. }, _)) = waiting.first() {
        let near = waiting.partition_point(|(place, _)| place.row <= top + GAP);
        let (group, others) = waiting.split_at_mut(near);
        waiting = others;
        let most = |part: fn(Cell) -> u64| group.iter().fold(0, |most, w| most.max(part(w.0)));
        let corner = Cell::new(most(|place| place.row), most(|place| place.col));
        let furthest = most(diagonal);
        patch.fill(front, corner, furthest, task)?;
        // Walkers on one diagonal read the same few counts, so they move together.
        for current in (goal + 1..=furthest).rev() {
            for (place, walker) in group.iter_mut().filter(|w| diagonal(w.0) == current) {
                let paths = |choice| gap(steps[choice], *place).map_or(&[][..], |c| patch.count(c));
                let step = steps[walker.step(steps.len(), paths)];
                *place = Cell::new(place.row - step.row, place.col - step.col);
            }
            task.advance(group.len() as f64 * CELLS_PER_STEP)?;
        }
    }
    Ok(())
}

/// A part of the table, with each diagonal stored and filled as if it were a row.
struct Patch<'a> {
    view: View<'a>,
    /// For each step that fits: the diagonals and the rows that it moves.
    steps: Vec<Cell>,
    /// The row with which every diagonal starts.
    top: u64,
    /// The diagonals before `end`, latest first.
    diagonals: VecDeque<Rc<PackedRow>>,
    end: u64,
    /// Earlier patches' diagonals, kept for their memory.
    spare: Vec<PackedRow>,
}

impl<'a> Patch<'a> {
    fn new(view: View<'a>) -> Self {
        let fits = |step: &&Cell| gap(**step, view.lattice.to).is_some();
        let slanted = |&step: &Cell| Cell::new(diagonal(step), step.row);
        Self {
            view,
            steps: view
                .lattice
                .steps
                .iter()
                .filter(fits)
                .map(slanted)
                .collect(),
            top: 0,
            diagonals: VecDeque::new(),
            end: 0,
            spare: Vec::new(),
        }
    }

    fn count(&self, cell: Cell) -> &[Word] {
        let age = self.end - 1 - diagonal(cell);
        self.diagonals[age as usize].get((cell.row - self.top) as usize)
    }

    /// Counts the cells up to `corner`, from the `front` on and before the diagonal `end`.
    fn fill(
        &mut self,
        front: Option<&Front<UBig>>,
        corner: Cell,
        end: u64,
        task: &Task<'_>,
    ) -> Result<(), Error> {
        (self.spare).extend(self.diagonals.drain(..).filter_map(Rc::into_inner));
        let (start, span) = front.map_or((0, 0), |front| (front.last_diagonal + 1, front.span));
        (self.top, self.end) = (start.saturating_sub(span as u64 + corner.col), end);
        let rows = self.top..=corner.row;
        for age in (0..span).rev() {
            let count = |row| front.and_then(|front| front.count(front.cell(row, age)?));
            let counts = rows
                .clone()
                .map(|row| count(row).map_or(&[][..], UBig::as_words));
            let mut counts_on_diagonal = self.spare.pop().unwrap_or_default();
            counts_on_diagonal.assign(counts);
            self.diagonals.push_front(Rc::new(counts_on_diagonal));
        }

        // Each row is read from its cell on the first diagonal that is missing.
        let read = |row: u64| {
            let mut bits = [0; FRONT_GAP / 64];
            (self.view).read_row(row, start as i64 - row as i64, &mut bits);
            (row, bits)
        };
        let rows: Vec<_> = rows.map(read).collect();
        let mut blocked = vec![0; rows.len().div_ceil(64)];
        for (bit, current) in (start..end).enumerate() {
            blocked.fill(0);
            for (index, &(row, bits)) in rows.iter().enumerate() {
                let is_unwanted = u64::from(current > row + corner.col);
                blocked[index / 64] |=
                    (bits[bit / 64] >> (bit % 64) & 1 | is_unwanted) << (index % 64);
            }
            let sources = Sources {
                steps: &self.steps,
                above: &self.diagonals,
                blocked: &blocked,
                width: rows.len(),
            };
            let mut counts = self.spare.pop().unwrap_or_default();
            Packed.fill(&mut counts, &sources);
            self.diagonals.push_front(Rc::new(counts));
        }
        task.report()
    }
}
