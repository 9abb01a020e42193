//! Starts a program so that it can be ended together with every process that it starts.
//!
//! It gets a process group of its own, which one signal ends. On Linux, a process that leaves the
//! group is found too: we adopt every orphan, and end whatever child we then have.
#![allow(unsafe_code)]

use std::io;
use std::os::unix::process::CommandExt;
use std::process::{Child, Command, ExitStatus};

/// A running program. Dropping this ends it and its descendants.
pub struct ProcessTree {
    program: Child,
    /// Children that are not the program's, such as a `tee` that the shell started for our output.
    spared: Vec<libc::pid_t>,
}

impl ProcessTree {
    pub fn spawn(mut command: Command) -> io::Result<Self> {
        adopt_orphans(true);
        let spared = children();
        let program = command
            .process_group(0)
            .spawn()
            .inspect_err(|_| adopt_orphans(false))?;
        Ok(Self { program, spared })
    }

    pub fn try_wait(&mut self) -> io::Result<Option<ExitStatus>> {
        self.program.try_wait()
    }
}

impl Drop for ProcessTree {
    fn drop(&mut self) {
        // SAFETY: the call takes only numbers. It fails harmlessly if the group has ended.
        unsafe { libc::killpg(self.program.id() as libc::pid_t, libc::SIGKILL) };
        // The program itself may have left its group.
        let _ = self.program.kill().and_then(|()| self.program.wait());
        // Ending an orphan hands us its own children, so look again until none is left.
        loop {
            let mut orphans = children();
            orphans.retain(|child| !self.spared.contains(child));
            if orphans.is_empty() {
                return adopt_orphans(false);
            }
            for orphan in orphans {
                // SAFETY: the calls take only numbers, and null for a status that is not wanted.
                let has_ended = unsafe {
                    libc::kill(orphan, libc::SIGKILL) == 0
                        && libc::waitpid(orphan, std::ptr::null_mut(), 0) == orphan
                };
                if !has_ended {
                    self.spared.push(orphan);
                }
            }
        }
    }
}

fn adopt_orphans(_adopt: bool) {
    #[cfg(target_os = "linux")]
    // SAFETY: this option takes one number.
    unsafe {
        libc::prctl(libc::PR_SET_CHILD_SUBREAPER, libc::c_ulong::from(_adopt));
    }
}

/// The children of this process, as far as Linux's `/proc` lists them.
fn children() -> Vec<libc::pid_t> {
    // Reading `/proc` is slow, so first ask whether there is any child, without reaping it.
    let peek = libc::WEXITED | libc::WNOHANG | libc::WNOWAIT;
    // SAFETY: the call writes to the zeroed record, which is valid and lives as long.
    if unsafe { libc::waitid(libc::P_ALL, 0, &mut std::mem::zeroed(), peek) } != 0 {
        return Vec::new();
    }
    let parent_line = format!("\nPPid:\t{}\n", std::process::id());
    let child = |entry: std::fs::DirEntry| {
        let id = entry.file_name().to_str()?.parse().ok()?;
        let status = std::fs::read(entry.path().join("status")).ok()?;
        String::from_utf8_lossy(&status)
            .contains(&parent_line)
            .then_some(id)
    };
    let entries = std::fs::read_dir("/proc").into_iter().flatten();
    entries.flatten().filter_map(child).collect()
}
