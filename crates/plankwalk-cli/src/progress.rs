//! The progress line on standard error, for work that takes over a second.
//!
//! A thread of its own redraws it, so that the clock runs even while the work reports nothing.

use plankwalk::{Control, Progress};
use std::io::{self, Write};
use std::ops::ControlFlow;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

const DELAY: Duration = Duration::from_secs(1);
const TICK: Duration = Duration::from_millis(100);

/// There is one terminal, so there is one line.
static LINE: Mutex<Line> = Mutex::new(Line {
    latest: None,
    drawn: 0,
    is_stopped: false,
});

struct Line {
    latest: Option<Progress>,
    /// The characters now on the screen.
    drawn: usize,
    is_stopped: bool,
}

fn line() -> MutexGuard<'static, Line> {
    LINE.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Line {
    /// Overwrites the line, in a way that even a dumb terminal can follow.
    fn draw(&mut self, text: &str) {
        if self.drawn > 0 || !text.is_empty() {
            let back = if text.is_empty() { "\r" } else { "" };
            let _ = io::stderr().write_all(format!("\r{text:0$}{back}", self.drawn).as_bytes());
        }
        self.drawn = text.len();
    }

    fn tick(&mut self, elapsed: Duration) {
        // Until the first report, the time may be the user's, typing the input.
        if let Some(Progress {
            stage, fraction, ..
        }) = self.latest.filter(|_| !self.is_stopped)
        {
            let filled = "#".repeat((fraction.clamp(0.0, 1.0) * 20.0) as usize);
            let (percent, seconds) = (fraction * 100.0, elapsed.as_secs());
            self.draw(&format!(
                "  [{filled:-<20}] {percent:3.0}% {stage}, {seconds} s"
            ));
        }
    }
}

pub fn shown_during<T>(control: Control, work: impl FnOnce(&Control) -> T) -> T {
    let start = Instant::now();
    let record = |progress| {
        line().latest = Some(progress);
        ControlFlow::Continue(())
    };
    *line() = Line {
        latest: None,
        drawn: 0,
        is_stopped: false,
    };
    let result = std::thread::scope(|scope| {
        let (_running, ended) = mpsc::channel::<()>();
        // Without a thread to spare, the work goes on unseen.
        let _ = std::thread::Builder::new().spawn_scoped(scope, move || {
            let mut wait = DELAY;
            while ended.recv_timeout(wait) == Err(RecvTimeoutError::Timeout) {
                line().tick(start.elapsed());
                wait = TICK;
            }
        });
        work(&control.with_progress(&record))
    });
    erase();
    result
}

/// Clears the line for a message; it comes back on the next tick.
pub fn erase() {
    line().draw("");
}

/// Clears the line for good, since the result is about to go to the same screen.
pub fn stop() {
    let mut line = line();
    line.is_stopped = true;
    line.draw("");
}
