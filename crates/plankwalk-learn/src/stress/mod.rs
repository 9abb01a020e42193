//! Finds a small input on which a learner's program fails.
//!
//! [`search`] tries a problem's traps and then random cases. It shrinks the first failure, and
//! looks for a known mistake that explains it. The front end runs the program, as a [`Host`].

mod hint;
mod host;
mod inputs;
mod mistakes;
mod report;
mod search;
mod shrink;
mod trial;

pub use host::{Crash, Ending, Host, Progress, Run};
pub use inputs::{DEFAULT_CASES, Input, inputs};
pub use search::{Finding, Outcome, Plan, Tally, search};
pub use trial::{Fault, Mismatch, Trial};
