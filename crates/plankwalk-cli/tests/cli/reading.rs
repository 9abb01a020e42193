//! Files as people save them, read from the command line.
