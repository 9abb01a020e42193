//! Shares the chunks of one sweep among any number of threads.
//!
//! A thread takes the next chunk, its *leg*. It receives the strips from the leg before, top first,
//! and passes each on as soon as it has run. So the legs move down the lattice one behind the other.
//! They are taken in order, so a thread only ever waits for one that is already running, and one
//! thread alone never waits.

use crate::Error;
use std::any::Any;
use std::ops::Range;
use std::sync::mpsc::{Receiver, Sender, channel};
use std::sync::{Mutex, MutexGuard, PoisonError};

/// A strip's type depends on the instruction set, which each thread selects for itself.
type AnyStrip = Box<dyn Any + Send>;

pub(super) struct Relay {
    end: u64,
    /// Whether one thread runs every leg. It then passes the strips to itself through one channel,
    /// since a new one would take a twentieth of a thin lattice's time.
    is_solo: bool,
    /// The first diagonal of the next leg, and where its strips arrive.
    next: Mutex<(u64, Receiver<AnyStrip>)>,
}

pub(super) struct Leg {
    pub chunk: Range<u64>,
    before: Receiver<AnyStrip>,
    after: Sender<AnyStrip>,
}

impl Relay {
    /// A relay of some `threads` over the diagonals before `end`.
    pub fn new(end: u64, threads: u64) -> Self {
        let (is_solo, next) = (threads == 1, Mutex::new((0, channel().1)));
        Self { end, is_solo, next }
    }

    pub fn is_taken(&self) -> bool {
        self.next().0 == self.end
    }

    /// The next leg, of at most `length` diagonals, for a thread that has `finished` its last.
    pub fn next_leg(&self, length: u64, finished: Option<Leg>) -> Option<Leg> {
        let mut next = self.next();
        let chunk = next.0..self.end.min(next.0 + length);
        next.0 = chunk.end;
        if chunk.is_empty() {
            return None;
        }
        if let Some(leg) = finished.filter(|_| self.is_solo) {
            return Some(Leg { chunk, ..leg });
        }
        let (after, mut before) = channel();
        if !self.is_solo {
            std::mem::swap(&mut before, &mut next.1);
        }
        Some(Leg {
            chunk,
            before,
            after,
        })
    }

    fn next(&self) -> MutexGuard<'_, (u64, Receiver<AnyStrip>)> {
        self.next.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Leg {
    /// Waits for the next strip. None comes if the leg before was cancelled.
    pub fn receive<Strip: Any>(&self) -> Result<Box<Strip>, Error> {
        let strip = self.before.recv().map_err(|_| Error::Cancelled)?;
        Ok(strip.downcast().expect("every thread has the same kernel"))
    }

    pub fn pass_on(&self, strip: AnyStrip) {
        // If the next leg was cancelled, this one soon hears of it too.
        let _ = self.after.send(strip);
    }
}
