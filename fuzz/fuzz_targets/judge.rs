//! The judges' formats: every problem reads and answers the same input.
#![no_main]

use plankwalk::Control;
use plankwalk_learn::{judge, problems::PROBLEMS};
use std::ops::ControlFlow;

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    // A few digits can ask for minutes of honest work, so it stops at its first report.
    let control = Control::default().with_progress(&|_| ControlFlow::Break(()));
    for problem in PROBLEMS {
        let _ = judge::answer(problem, data, &control);
    }
});
