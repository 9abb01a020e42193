//! Finds a small input on which a learner's program fails.
//!
//! [`search`] tries a problem's traps and then random cases. It shrinks the first failure, and
//! looks for a known mistake that explains it. The front end runs the program, as a [`Host`].

mod experiments;
mod hint;
mod host;
mod inputs;
mod mistakes;
mod report;
mod sanitizer;
mod search;
mod shrink;
mod trial;
mod warnings;

pub use host::{Crash, Ending, Host, Progress, Run, Sink, Streams};
pub use inputs::{DEFAULT_CASES, Input, inputs};
pub use report::{Verdict, excerpt};
pub use sanitizer::{Defect, DefectKind};
pub use search::{Finding, Outcome, Plan, Tally, search};
pub(crate) use search::{Place, study};
pub(crate) use trial::{Examiner, answers, mismatch};
pub use trial::{Fault, Mismatch, Trial};
pub(crate) use warnings::warnings;
