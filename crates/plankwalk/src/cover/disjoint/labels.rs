//! Each cell's distance from a sink. A search numbers from above all earlier labels, so none need be
//! cleared, and it costs only the cells that it reaches.

use crate::Error;
use crate::runtime::memory::Buffer;

/// A phase's labels rise by less than the number of cells and this.
const SPARE: u32 = 1 << 10;

pub(super) struct Labels {
    pub cells: Buffer<u32>,
    /// Labels below this are of dead cells.
    pub live: u32,
    /// The label of the sinks in this phase. A lower one gives no distance, and less `base` it
    /// wraps to more than the number of cells.
    pub base: u32,
    /// No label is higher.
    pub highest: u32,
}

impl Labels {
    pub fn new(cells: usize) -> Result<Self, Error> {
        Ok(Self {
            cells: Buffer::zeroed(cells)?,
            live: 0,
            base: 0,
            highest: 0,
        })
    }

    pub fn start_phase(&mut self) {
        if self.highest > u32::MAX - SPARE - self.cells.len() as u32 {
            for label in self.cells.iter_mut() {
                *label = u32::from(*label >= self.live);
            }
            (self.live, self.highest) = (1, 1);
        }
        self.base = self.highest + 2;
        self.highest = self.base;
    }

    /// The label for a live cell that has no known way to a sink.
    pub fn lost(&self) -> u32 {
        self.base - 1
    }

    /// After a search that ran to its end: what it did not label is dead.
    pub fn keep_labelled(&mut self) {
        self.live = self.lost();
    }

    pub fn revive(&mut self) {
        self.live = 0;
    }

    pub fn is_live(&self, cell: u32) -> bool {
        self.cells[cell as usize] >= self.live
    }
}

#[test]
fn labels_that_would_overflow_start_again_and_keep_the_dead_apart() {
    let mut labels = Labels::new(3).unwrap();
    let live = u32::MAX - SPARE;
    labels.cells.copy_from_slice(&[live - 1, live, live + 9]);
    (labels.live, labels.highest) = (live, live + 9);
    labels.start_phase();
    assert_eq!(
        [0, 1, 2].map(|cell| labels.is_live(cell)),
        [false, true, true]
    );
    assert!(labels.base < SPARE && labels.cells.iter().all(|&label| label < labels.lost()));
}
