//! Big and modular arithmetic.

mod binomial;
mod checkpoints;
mod convolution;
mod count;
mod decimal;
mod factored;
mod meter;
mod polynomial;
mod primes;
mod product;
mod ring;
mod tally;
mod transform;
mod triangle;
mod units;

pub(crate) use binomial::{Binomials, binomial_digits};
pub(crate) use convolution::{convolve_residues, residue_capacity, residue_nanos};
pub use count::Count;
pub(crate) use decimal::Decimal;
pub(crate) use factored::Factored;
pub(crate) use meter::Meter;
pub(crate) use primes::{PrimePower, is_prime, prime_powers};
pub(crate) use ring::Ring;
pub(crate) use tally::Tally;
pub(crate) use triangle::Triangle;
pub(crate) use units::{UnitPlan, Units};
