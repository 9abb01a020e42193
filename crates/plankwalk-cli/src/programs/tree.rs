//! Starts a program so that it can be ended together with every process that it starts.
//!
//! It gets a process group of its own, which one signal ends. On Linux, a process that leaves the
//! group is found too: we adopt every orphan, and end those of no program that is still running.
#![allow(unsafe_code)]

use libc::pid_t;
use std::io;
use std::os::unix::process::CommandExt;
use std::process::{Child, Command, ExitStatus};
use std::sync::{Mutex, MutexGuard, PoisonError};

/// Orphans come to the whole process, so all its threads share this.
static CHILDREN: Mutex<Children> = Mutex::new(Children {
    running: Vec::new(),
    spared: Vec::new(),
});

struct Children {
    /// Each program's id, which is also that of its group.
    running: Vec<pid_t>,
    /// Children that are no program's, such as a `tee` that the shell started for our output.
    spared: Vec<pid_t>,
}

fn known() -> MutexGuard<'static, Children> {
    CHILDREN.lock().unwrap_or_else(PoisonError::into_inner)
}

/// A running program. Dropping this ends it and its descendants.
pub struct ProcessTree(Child);

impl ProcessTree {
    pub fn spawn(mut command: Command) -> io::Result<Self> {
        let mut known = known();
        if known.running.is_empty() {
            adopt_orphans(true);
            known.spared = children();
        }
        let program = command.process_group(0).spawn();
        let program = program.inspect_err(|_| adopt_orphans(!known.running.is_empty()))?;
        known.running.push(program.id() as pid_t);
        Ok(Self(program))
    }

    pub fn try_wait(&mut self) -> io::Result<Option<ExitStatus>> {
        self.0.try_wait()
    }

    /// The bytes of memory that the program's group holds now.
    pub fn memory(&self) -> u64 {
        let members = group_members(self.0.id() as pid_t);
        members.into_iter().filter_map(resident_bytes).sum()
    }
}

impl Drop for ProcessTree {
    fn drop(&mut self) {
        let id = self.0.id() as pid_t;
        // SAFETY: the call takes only numbers. It fails harmlessly if the group has ended.
        unsafe { libc::killpg(id, libc::SIGKILL) };
        // The program itself may have left its group.
        let _ = self.0.kill().and_then(|()| self.0.wait());
        let mut known = known();
        known.running.retain(|&other| other != id);
        // Ending an orphan hands us its own children, so look again until none is left.
        loop {
            let mut orphans = children();
            orphans.retain(|child| {
                let in_use = |id| known.running.contains(&id);
                !(known.spared.contains(child) || in_use(*child) || in_use(group_of(*child)))
            });
            if orphans.is_empty() {
                return adopt_orphans(!known.running.is_empty());
            }
            for orphan in orphans {
                // SAFETY: the calls take only numbers, and null for a status that is not wanted.
                let has_ended = unsafe {
                    libc::kill(orphan, libc::SIGKILL) == 0
                        && libc::waitpid(orphan, std::ptr::null_mut(), 0) == orphan
                };
                if !has_ended {
                    known.spared.push(orphan);
                }
            }
        }
    }
}

/// Gives the program as large a stack as a judge does, as far as the system allows.
pub fn widen_stack(command: &mut Command, bytes: u64) {
    // SAFETY: between fork and exec, this makes only system calls, on a record of its own.
    unsafe {
        command.pre_exec(move || {
            let mut limit: libc::rlimit = std::mem::zeroed();
            if libc::getrlimit(libc::RLIMIT_STACK, &mut limit) == 0 {
                limit.rlim_cur = limit.rlim_max.min(bytes as libc::rlim_t);
                libc::setrlimit(libc::RLIMIT_STACK, &limit);
            }
            // Older address sanitizers crash at random on kernels that scatter memory widely.
            #[cfg(target_os = "linux")]
            libc::personality(libc::ADDR_NO_RANDOMIZE as libc::c_ulong);
            Ok(())
        });
    }
}

fn adopt_orphans(_adopt: bool) {
    #[cfg(target_os = "linux")]
    // SAFETY: this option takes one number.
    unsafe {
        libc::prctl(libc::PR_SET_CHILD_SUBREAPER, libc::c_ulong::from(_adopt));
    }
}

fn group_of(process: pid_t) -> pid_t {
    // SAFETY: the call takes only a number.
    unsafe { libc::getpgid(process) }
}

/// Every process, as far as Linux's `/proc` lists them.
fn processes() -> impl Iterator<Item = pid_t> {
    let entries = std::fs::read_dir("/proc").into_iter().flatten().flatten();
    entries.filter_map(|entry| entry.file_name().to_str()?.parse().ok())
}

fn children() -> Vec<pid_t> {
    // Only a child can be waited for. These flags neither block nor reap it.
    let peek = libc::WEXITED | libc::WNOHANG | libc::WNOWAIT;
    // SAFETY: the call writes to the zeroed record, which is valid and lives as long.
    let has = |kind, id| unsafe { libc::waitid(kind, id, &mut std::mem::zeroed(), peek) == 0 };
    if !has(libc::P_ALL, 0) {
        return Vec::new();
    }
    let is_child = |&id: &pid_t| has(libc::P_PID, id as libc::id_t);
    processes().filter(is_child).collect()
}

#[cfg(not(target_os = "macos"))]
fn group_members(group: pid_t) -> Vec<pid_t> {
    let is_member = |&id: &pid_t| id == group || group_of(id) == group;
    processes().filter(is_member).collect()
}

#[cfg(not(target_os = "macos"))]
fn resident_bytes(process: pid_t) -> Option<u64> {
    let status = std::fs::read(format!("/proc/{process}/status")).ok()?;
    let status = String::from_utf8_lossy(&status);
    let kibibytes = status.split_once("\nVmRSS:")?.1.split_whitespace().next()?;
    Some(kibibytes.parse::<u64>().ok()? << 10)
}

#[cfg(target_os = "macos")]
fn group_members(group: pid_t) -> Vec<pid_t> {
    let mut members: Vec<pid_t> = vec![0; 256];
    let bytes = size_of_val(&members[..]) as libc::c_int;
    // SAFETY: the call writes no more than `bytes` bytes to the buffer.
    unsafe { libc::proc_listpgrppids(group, members.as_mut_ptr().cast(), bytes) };
    members.retain(|&id| id != 0);
    members
}

#[cfg(target_os = "macos")]
fn resident_bytes(process: pid_t) -> Option<u64> {
    // SAFETY: zeroes are a valid record, and the call writes no more than its size.
    unsafe {
        let mut task: libc::proc_taskinfo = std::mem::zeroed();
        let (record, bytes) = ((&raw mut task).cast(), size_of_val(&task) as libc::c_int);
        let written = libc::proc_pidinfo(process, libc::PROC_PIDTASKINFO, 0, record, bytes);
        (written == bytes).then_some(task.pti_resident_size)
    }
}
