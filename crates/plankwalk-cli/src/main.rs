//! The `plankwalk` command.

fn main() {}
