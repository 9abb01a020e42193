//! Step-by-step records of the plain solvers, for explanations.
