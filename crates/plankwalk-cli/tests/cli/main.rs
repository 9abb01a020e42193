//! The `plankwalk` binary, run from a shell as a user runs it.
#![cfg(unix)]

mod abrupt;
mod bad_input;
mod boxes;
mod corpus;
mod docs;
mod plot;
mod reading;
mod regions;
mod streams;
mod verify;

use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

const BINARY: &str = env!("CARGO_BIN_EXE_plankwalk");
const FIELD: &str = "4 4\n*.*.\n.***\n***.\n..*.\n";

fn repository() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..")
}

/// A scratch folder that holds `field.txt`.
struct Folder(tempfile::TempDir);

#[derive(Debug)]
struct Run {
    status: i32,
    stdout: String,
    stderr: String,
}

impl Folder {
    fn new() -> Self {
        let folder = Self(tempfile::tempdir().unwrap());
        folder.write("field.txt", FIELD);
        folder
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        std::fs::write(self.path(name), contents).unwrap();
    }

    fn read(&self, name: &str) -> String {
        std::fs::read_to_string(self.path(name)).unwrap()
    }

    /// A shell in this folder, with `plankwalk` on its path and nothing on standard input.
    fn shell(&self, script: &str) -> Command {
        let binaries = Path::new(BINARY).parent().unwrap().display();
        let mut shell = Command::new("sh");
        shell
            .args(["-c", script])
            .current_dir(self.0.path())
            .stdin(Stdio::null());
        shell.env(
            "PATH",
            format!("{binaries}:{}", std::env::var("PATH").unwrap()),
        );
        shell
            .env("COLUMNS", "100")
            .env_remove("CLICOLOR_FORCE")
            .env_remove("NO_COLOR");
        shell
    }

    fn run(&self, script: &str) -> Run {
        let output = self.shell(script).output().unwrap();
        Run {
            status: output.status.code().unwrap_or(-1),
            stdout: String::from_utf8_lossy(&output.stdout).into_owned(),
            stderr: String::from_utf8_lossy(&output.stderr).into_owned(),
        }
    }

    /// What a script that must succeed prints, without the last newline.
    #[track_caller]
    fn answer(&self, script: &str) -> String {
        let run = self.run(script);
        assert_eq!(run.status, 0, "{script}: {run:?}");
        run.stdout.trim_end().to_owned()
    }

    /// Asserts that the script prints nothing but a message with each of `parts`, parted by `|`.
    #[track_caller]
    fn assert_fails(&self, script: &str, status: i32, parts: &str) {
        let run = self.run(script);
        let has_parts = parts.split('|').all(|part| run.stderr.contains(part));
        assert!(
            run.status == status && run.stdout.is_empty() && has_parts,
            "{script}: {run:?}"
        );
    }
}
