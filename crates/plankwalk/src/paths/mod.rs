//! Counts, lists and samples the paths across a board.
