//! Signals and a lack of memory or threads leave the old file whole, and no draft.

use crate::Folder;
use std::os::unix::process::ExitStatusExt;
use std::process::Child;
use std::time::Duration;

const ENDLESS: &str = "plankwalk paths --to 40,40 --list -o old.txt";

/// The length of the draft in `folder`, if there is one.
fn draft(folder: &Folder) -> Option<u64> {
    let mut files = std::fs::read_dir(folder.path("")).unwrap().flatten();
    let draft = files.find(|file| {
        file.file_name()
            .to_string_lossy()
            .starts_with(".plankwalk-")
    })?;
    Some(draft.metadata().ok()?.len())
}

fn await_draft_past(folder: &Folder, length: u64) {
    let has_grown = (0..60_000).any(|_| {
        std::thread::sleep(Duration::from_millis(1));
        draft(folder) > Some(length)
    });
    assert!(has_grown);
}

/// Starts a run that writes until it is stopped. `env` sets what it ignores.
fn writing(folder: &Folder, ignored: &str) -> Child {
    folder.write("old.txt", "old");
    let script = format!("ulimit -c 0; exec env --default-signal {ignored} {ENDLESS}");
    let child = folder.shell(&script).spawn().unwrap();
    await_draft_past(folder, 0);
    child
}

#[track_caller]
fn assert_nothing_lost(folder: &Folder) {
    assert_eq!((draft(folder), &*folder.read("old.txt")), (None, "old"));
}

#[test]
fn a_signal_removes_the_draft_and_ends_the_run() {
    let folder = Folder::new();
    for signal in [
        libc::SIGHUP,
        libc::SIGINT,
        libc::SIGQUIT,
        libc::SIGTERM,
        libc::SIGXCPU,
    ] {
        let mut child = writing(&folder, "");
        folder.answer(&format!("kill -{signal} {}", child.id()));
        assert_eq!(child.wait().unwrap().signal(), Some(signal));
        assert_nothing_lost(&folder);
    }
    let limited = folder
        .shell(&format!(
            "ulimit -c 0; ulimit -f 1; exec env --default-signal {ENDLESS}"
        ))
        .status();
    assert_eq!(limited.unwrap().signal(), Some(libc::SIGXFSZ));
    assert_nothing_lost(&folder);
}

#[test]
fn a_signal_that_the_parent_ignores_stays_ignored() {
    let folder = Folder::new();
    let mut child = writing(&folder, "--ignore-signal=HUP,INT");
    folder.answer(&format!("kill -HUP {0}; kill -INT {0}", child.id()));
    await_draft_past(&folder, draft(&folder).unwrap() + 200_000);
    folder.answer(&format!("kill -TERM {}", child.id()));
    assert_eq!(child.wait().unwrap().signal(), Some(libc::SIGTERM));
    assert_nothing_lost(&folder);
}

/// A field with mud on about half of its cells.
fn noise(side: usize) -> String {
    let mut rng = fastrand::Rng::with_seed(1);
    let mut row =
        |_| String::from_iter((0..side).map(|_| if rng.bool() { '*' } else { '.' })) + "\n";
    (0..side).map(&mut row).collect()
}

#[test]
fn a_file_is_written_where_no_thread_can_start() {
    let folder = Folder::new();
    folder.write("big.txt", noise(1500));
    // No system has room for a thread with this much stack.
    let script = "RUST_MIN_STACK=1000000000000000000 plankwalk cover big.txt -o n.txt; cat n.txt";
    assert_eq!(
        folder.answer(script),
        folder.answer("plankwalk cover big.txt")
    );
}

/// Runs each command under each limit on memory, and returns how many runs were refused.
fn refusals(folder: &Folder, megabytes: &[u32], commands: &[&str]) -> usize {
    let mut refusals = 0;
    for (limit, command) in commands
        .iter()
        .flat_map(|command| megabytes.iter().map(move |limit| (limit, command)))
    {
        let run = folder.run(&format!("ulimit -v {limit}000; plankwalk {command}"));
        let is_refused = run.status == 2 && run.stderr.contains("memory; use a smaller input");
        assert!(
            run.status == 0 || is_refused,
            "{limit} MB, {command}: {run:?}"
        );
        assert_eq!(draft(folder), None, "{limit} MB, {command}");
        refusals += usize::from(is_refused);
    }
    refusals
}

#[test]
#[cfg(target_os = "linux")]
fn a_lack_of_memory_is_an_error() {
    let folder = Folder::new();
    folder.write("big.txt", noise(2000));
    let commands = ["cover big.txt -o z.png", "paths --to 1e7,1e7 -o n.txt"];
    assert_eq!(refusals(&folder, &[40], &commands), 2);
}

#[test]
#[cfg(target_os = "linux")]
#[ignore = "slow"]
fn a_lack_of_memory_is_an_error_wherever_it_strikes() {
    let folder = Folder::new();
    folder.write("big.txt", noise(4000));
    folder.answer("plankwalk cover big.txt -o solution.json");
    let commands = [
        "cover big.txt -o z.png",
        "verify big.txt solution.json",
        "paths --to 20000,20000 --block 5,5 --sample 1 -o n.txt",
    ];
    assert!(refusals(&folder, &[60, 100, 140, 180, 220, 260], &commands) > 0);
    // Under a higher limit this only succeeds again, which is slow without optimisation.
    assert!(refusals(&folder, &[60, 100], &["paths --to 1e7,1e7 -o n.txt"]) > 0);
}

#[test]
fn an_input_that_is_cut_short_meanwhile_is_an_error() {
    let folder = Folder::new();
    folder.write("big.txt", noise(1000));
    folder.answer("plankwalk cover big.txt -o solution.json; mkfifo later");
    // `verify` opens the grid, waits for the solution, and only then reads the grid.
    let script = "(truncate -s 50000 big.txt; cat solution.json) > later & \
                  plankwalk verify big.txt later";
    folder.assert_fails(script, 2, "cannot read big.txt");

    // Once a part is mapped, the system reports the same loss by this signal.
    let mut child = writing(&folder, "");
    folder.answer(&format!("kill -BUS {}", child.id()));
    assert_eq!(child.wait().unwrap().code(), Some(2));
    assert_nothing_lost(&folder);
}
