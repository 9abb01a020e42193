//! `children.rs` for Windows, where a job object holds every process that a program starts.

use process_wrap::std::{ChildWrapper, CommandWrap, JobObject};
use std::io;
use std::process::{Command, ExitStatus};

pub struct ProcessTree(Box<dyn ChildWrapper>);

impl ProcessTree {
    pub fn spawn(command: Command) -> io::Result<Self> {
        CommandWrap::from(command).wrap(JobObject).spawn().map(Self)
    }

    pub fn try_wait(&mut self) -> io::Result<Option<ExitStatus>> {
        self.0.try_wait()
    }
}

impl Drop for ProcessTree {
    fn drop(&mut self) {
        // This fails if the whole job has already ended.
        let _ = self.0.start_kill();
        let _ = self.0.wait();
    }
}
