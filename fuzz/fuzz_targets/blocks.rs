//! Lists of blocks: the board takes every cell that the reader does.
#![no_main]

use plankwalk::Cell;
use plankwalk::paths::Board;
use plankwalk_formats::read::{self, Source};

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let board = Board::open(Cell::new(999, 1 << 62)).unwrap();
    if let Ok(blocks) = read::blocks(&Source::from_bytes("", data), &board) {
        board.with_blocks(blocks.cells).unwrap();
    }
});
