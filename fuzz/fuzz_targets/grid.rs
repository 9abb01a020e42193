//! Text, CSV, JSON, flat lists and NumPy arrays.
#![no_main]

use plankwalk_fuzz::{options_and_file, read_every_way};

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    if let Some((options, file)) = options_and_file(data) {
        read_every_way(file, options);
    }
});
