//! Worked solutions for learners.
