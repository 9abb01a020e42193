//! Every path of a board, as a Python iterator.
//!
//! The library's iterator borrows its board, which a Python object cannot do. So a thread owns
//! both, and hands the paths over one by one.

use crate::arrays::Table;
use crate::failure::Failure;
use crate::paths::{BoardArgument, parts};
use plankwalk::paths::{self, Path};
use plankwalk::{Control, Progress};
use pyo3::prelude::*;
use std::ops::ControlFlow;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

const PATHS_AHEAD: usize = 16;
const BETWEEN_SIGNAL_CHECKS: Duration = Duration::from_millis(100);

#[pyclass(frozen, module = "plankwalk._native")]
pub struct Listing {
    /// The thread sees by the count of references when Python has dropped the listing.
    paths: Arc<Mutex<Receiver<Result<Path, Failure>>>>,
}

#[pyfunction]
pub fn list_paths(board: BoardArgument) -> Result<Listing, Failure> {
    // A bad board is an error of this call, and not of the first `next`.
    board.board()?;
    let (sender, receiver) = mpsc::sync_channel(PATHS_AHEAD);
    let paths = Arc::new(Mutex::new(receiver));
    let reader = Arc::downgrade(&paths);
    let list = move || {
        let watch = |_: Progress| match reader.strong_count() {
            0 => ControlFlow::Break(()),
            _ => ControlFlow::Continue(()),
        };
        let control = Control::default().with_threads(1).with_progress(&watch);
        let outcome = board.board().and_then(|board| {
            for path in paths::list(&board, &control)? {
                if sender.send(Ok(path?)).is_err() {
                    break;
                }
            }
            Ok(())
        });
        if let Err(failure) = outcome {
            // Nobody is left to tell if this fails.
            let _ = sender.send(Err(failure));
        }
    };
    std::thread::Builder::new()
        .spawn(list)
        .map_err(PyErr::from)?;
    Ok(Listing { paths })
}

#[pymethods]
impl Listing {
    fn __iter__(listing: PyRef<'_, Self>) -> PyRef<'_, Self> {
        listing
    }

    fn __next__<'py>(&self, py: Python<'py>) -> Result<Option<(String, Table<'py>)>, Failure> {
        let receive = || {
            let paths = self.paths.lock().unwrap_or_else(PoisonError::into_inner);
            paths.recv_timeout(BETWEEN_SIGNAL_CHECKS)
        };
        loop {
            match py.detach(receive) {
                Ok(path) => return parts(py, &path?).map(Some),
                Err(RecvTimeoutError::Disconnected) => return Ok(None),
                Err(RecvTimeoutError::Timeout) => py.check_signals()?,
            }
        }
    }
}
