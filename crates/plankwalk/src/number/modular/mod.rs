//! Binomials modulo a prime power: huge ones one at a time, and small ones a row at a time.

mod checkpoints;
mod gauss;
mod polynomial;
mod triangle;

pub(crate) use gauss::{GaussFactorials, GaussPlan};
pub(crate) use triangle::Triangle;
