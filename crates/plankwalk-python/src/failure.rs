//! The library's errors as Python exceptions, which name Python's arguments.

use plankwalk::paths::{self, Remedy};
use plankwalk::{Error, Fault, verify};
use plankwalk_formats::{read, write};
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use std::io;

pyo3::create_exception!(
    plankwalk,
    Rejection,
    PyValueError,
    "A cover is not valid, or its proof does not show that it is smallest."
);

pub struct Failure(pub PyErr);

impl Failure {
    pub fn invalid(message: impl ToString) -> Self {
        Self(PyValueError::new_err(message.to_string()))
    }
}

impl From<Failure> for PyErr {
    fn from(failure: Failure) -> Self {
        failure.0
    }
}

impl From<PyErr> for Failure {
    fn from(error: PyErr) -> Self {
        Self(error)
    }
}

/// One of the readers' options, as a keyword argument.
pub fn keyword(name: &str, value: &str) -> String {
    match (name, value) {
        ("format", _) => format!("input_format={value:?}"),
        ("header", "yes") => "header=True".to_owned(),
        ("header", "no") => "header=False".to_owned(),
        ("each_value" | "invert", _) => format!("{name}=True"),
        ("pens", _) | (_, "" | "-1") => format!("{name}={value}"),
        _ => format!("{name}={value:?}"),
    }
}

impl From<Error> for Failure {
    fn from(error: Error) -> Self {
        if let Error::Fault(fault) = &error
            && let Fault::Paths(paths::Fault::TooMuchWork { remedy, .. }) = **fault
        {
            match remedy {
                Remedy::Modulus(prime) => {
                    return Self::invalid(format!("{error} (modulus={prime})"));
                }
                Remedy::Listing => return Self::invalid(format!("{error} (list_paths)")),
                _ => {}
            }
        }
        Self::invalid(error)
    }
}

impl From<write::Error> for Failure {
    fn from(error: write::Error) -> Self {
        Self::invalid(error)
    }
}

impl From<read::Error> for Failure {
    fn from(error: read::Error) -> Self {
        match &error {
            read::Error::Io { source, .. } => {
                Self(io::Error::new(source.kind(), error.to_string()).into())
            }
            read::Error::Rejected(reason) => Self(Rejection::new_err(reason.clone())),
            read::Error::Fault(fault) => Self::invalid(fault.worded(keyword)),
            _ => Self::invalid(error),
        }
    }
}

impl From<verify::Rejection> for Failure {
    fn from(rejection: verify::Rejection) -> Self {
        match rejection {
            verify::Rejection::Unfinished(error) => error.into(),
            reason => Self(Rejection::new_err(reason.to_string())),
        }
    }
}
