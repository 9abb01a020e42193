//! Runs the `console` blocks of the README and the docs.
//!
//! Each `$ ` line runs in a shell, in a scratch folder for its page that holds a copy of
//! `examples/`. The lines below it are its standard output and error; `...` skips any lines.

use crate::{Folder, repository};
use std::fs;

struct Example<'page> {
    command: String,
    expected: Vec<&'page str>,
}

fn examples(page: &str) -> Vec<Example<'_>> {
    let mut examples: Vec<Example> = Vec::new();
    for block in page.split("```console\n").skip(1) {
        for line in block.lines().take_while(|line| !line.starts_with("```")) {
            match (line.strip_prefix("$ "), examples.last_mut()) {
                (Some(command), _) => examples.push(Example {
                    command: command.to_owned(),
                    expected: Vec::new(),
                }),
                (None, Some(last)) if last.command.ends_with('\\') => {
                    last.command += &format!("\n{line}")
                }
                (None, Some(last)) => last.expected.push(line.trim_end()),
                (None, None) => panic!("{line:?} follows no command"),
            }
        }
    }
    examples
}

fn matches(expected: &[&str], found: &[&str]) -> bool {
    match expected.split_first() {
        None => found.is_empty(),
        Some((&"...", rest)) => (0..=found.len()).any(|skipped| matches(rest, &found[skipped..])),
        Some((line, rest)) => found.first() == Some(line) && matches(rest, &found[1..]),
    }
}

#[test]
fn the_docs_show_what_the_commands_print() {
    let root = repository();
    let files = |folder| {
        fs::read_dir(root.join(folder))
            .unwrap()
            .map(|entry| entry.unwrap().path())
    };
    let pages = files("")
        .chain(files("docs"))
        .filter(|path| path.extension().is_some_and(|found| found == "md"));
    let mut examples_run = 0;
    for path in pages {
        let (folder, page) = (Folder::new(), fs::read_to_string(&path).unwrap());
        folder.answer(&format!(
            "rm field.txt && cp -R '{}' .",
            root.join("examples").display()
        ));
        for Example { command, expected } in examples(&page) {
            let output = folder.run(&format!("exec 2>&1\n{command}")).stdout;
            let found: Vec<&str> = output.lines().map(str::trim_end).collect();
            assert!(
                matches(&expected, &found),
                "{}:\n$ {command}\n{output}\nbut the page shows\n{}",
                path.display(),
                expected.join("\n")
            );
            examples_run += 1;
        }
    }
    assert!(examples_run >= 10);
}
