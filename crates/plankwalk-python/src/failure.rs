//! The library's errors as Python exceptions, with the same messages.

use plankwalk::verify;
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

impl From<plankwalk::Error> for Failure {
    fn from(error: plankwalk::Error) -> Self {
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
