//! Tests of the cover solvers, the matching engine and the checker, through the public API.

mod bipartite;
mod brute_force;
mod checker;
mod colliders;
mod errors;
mod examples;
mod grids;
mod layers;
mod orders;
mod plain;
mod plots;
mod properties;
