//! What goes to which stream or file, and what is left behind.

use crate::{FIELD, Folder};

#[test]
fn standard_output_holds_the_number_alone() {
    let folder = Folder::new();
    folder.write(
        "titled.txt",
        format!("North field\r\n{}", FIELD.replace('\n', " \r\n")),
    );
    for script in [
        "plankwalk cover field.txt",
        "plankwalk cover < field.txt",
        "cat field.txt | plankwalk cover -",
        "plankwalk cover titled.txt --quiet",
    ] {
        let run = folder.run(script);
        assert_eq!(
            (run.status, &*run.stdout, &*run.stderr),
            (0, "4\n", ""),
            "{script}"
        );
    }
    let run = folder.run("plankwalk cover titled.txt");
    assert!(
        run.stdout == "4\n" && run.stderr.contains("line 1 as a title"),
        "{run:?}"
    );
}

#[test]
fn a_large_file_is_read_from_where_the_shell_left_it() {
    let folder = Folder::new();
    folder.write("large.txt", format!("{}\n", "*".repeat(100)).repeat(90));
    assert_eq!(
        folder.answer("(read first; plankwalk cover) < large.txt"),
        "89"
    );
    assert_eq!(folder.answer("cat large.txt | plankwalk cover"), "90");
}

#[test]
fn an_open_board_says_that_it_reads_nothing() {
    let folder = Folder::new();
    let run = folder.run("cat field.txt | plankwalk paths --to 3,3");
    assert!(
        run.stdout == "20\n" && run.stderr.contains("was not read"),
        "{run:?}"
    );
    assert_eq!(folder.run("plankwalk paths --to 3,3").stderr, "");
    let run = folder.run("echo 1,1 | plankwalk paths --to 2,2 --blocks - --knight -5,-5");
    assert_eq!((&*run.stdout, &*run.stderr), ("2\n", ""));
}

#[test]
fn a_drawing_keeps_out_of_a_result_and_has_no_colour_in_a_pipe() {
    let folder = Folder::new();
    let text = folder.answer("plankwalk cover field.txt --show");
    assert!(text.starts_with("4\n") && text.contains('╋') && !text.contains('\x1b'));
    let run = folder.run("plankwalk cover field.txt --show --format json");
    assert!(
        run.stdout.ends_with("}\n") && run.stderr.contains('╋'),
        "{run:?}"
    );
    assert!(
        folder
            .answer("CLICOLOR_FORCE=1 plankwalk cover field.txt --show")
            .contains('\x1b')
    );
    assert!(
        !folder
            .answer("NO_COLOR=1 CLICOLOR_FORCE=1 plankwalk cover field.txt --show")
            .contains('\x1b')
    );
}

#[test]
fn a_closed_pipe_ends_the_program_quietly() {
    let run = Folder::new().run("(plankwalk paths --to 40,40 --list; echo $? >&2) | head -1");
    assert_eq!(
        run.stdout,
        format!("{}{}\n", "D".repeat(40), "R".repeat(40))
    );
    assert_eq!(run.stderr, "0\n");
}

#[test]
fn the_extension_picks_the_format() {
    let folder = Folder::new();
    let starts = [
        ("a", "4"),
        ("a.txt", "4"),
        ("a.JSON", "{"),
        ("a.csv", "value"),
        ("a.svg", "<svg"),
        ("a.png", "\u{fffd}PNG"),
        ("a.html", "<!doctype"),
        ("b.svg --format csv", "value"),
    ];
    for (output, start) in starts {
        let name = output.split(' ').next().unwrap();
        assert!(
            folder
                .answer(&format!(
                    "plankwalk cover field.txt -o {output} && cat {name}"
                ))
                .starts_with(start),
            "{output}"
        );
    }
    assert_eq!(
        folder.answer("(echo before; plankwalk cover field.txt -o /dev/stdout) > log; cat log"),
        "before\n4"
    );
}

#[test]
fn a_replaced_file_keeps_its_link_and_its_permissions() {
    let script = "touch real; chmod 640 real; ln -s real link; plankwalk cover field.txt -o link; \
                  cat real; test -L link && ls -l real | cut -c 1-10";
    assert_eq!(Folder::new().answer(script), "4\n-rw-r-----");
}

#[test]
fn a_failed_run_leaves_the_old_file() {
    let folder = Folder::new();
    folder.write("old.json", "old");
    folder.assert_fails("echo '*o' | plankwalk cover -o old.json", 2, "unknown");
    folder.assert_fails(
        "trap '' XFSZ; ulimit -f 1; plankwalk paths --to 9,9 --list -o old.json",
        2,
        "cannot write old.json",
    );
    assert_eq!(
        folder.answer("cat old.json; ls -A"),
        "oldfield.txt\nold.json"
    );
}

#[test]
fn no_input_is_replaced_under_any_of_its_names() {
    let folder = Folder::new();
    folder.write("blocks", "1,1\n");
    folder.answer("ln field.txt hard; ln -s field.txt soft; ln blocks hard-blocks");
    let mut scripts = Vec::new();
    for command in ["cover", "paths", "explain cover", "explain paths"] {
        for input in [
            "< field.txt",
            "- < hard",
            "hard",
            "soft",
            "/dev/stdin < soft",
        ] {
            scripts.push(format!("{command} -o field.txt {input}"));
        }
    }
    for command in ["paths", "explain paths"] {
        for input in ["- < blocks", "hard-blocks"] {
            scripts.push(format!("{command} --to 3,3 -o blocks --blocks {input}"));
        }
    }
    for script in scripts {
        folder.assert_fails(&format!("plankwalk {script}"), 2, "is an input");
    }
    assert_eq!(folder.read("field.txt"), FIELD);
    assert_eq!(folder.read("blocks"), "1,1\n");
    let copy = "cp field.txt copy; plankwalk cover -o copy < field.txt; cat copy";
    assert_eq!(folder.answer(copy), "4");
}

#[test]
fn a_name_cannot_steer_the_terminal() {
    let folder = Folder::new();
    for symbol in ['\x1b', '\r', '\u{9b}', '\u{202e}'] {
        let name = format!("a{symbol}[2Jb");
        folder.write(&format!("{name}.txt"), format!("Title\n{FIELD}"));
        for arguments in [
            "cover NAME",
            "cover NAME.txt",
            "cover field.txt -o NAME/x.txt",
            "cover field.txt -o x.NAME",
            "cover field.txt NAME",
            "cover field.txt --NAME",
            "cover field.txt --format NAME",
            "paths --to NAME",
            "paths --to 3,3 --blocks NAME.txt",
            "verify field.txt NAME.txt",
            "judge p1002 NAME.txt",
            "NAME",
            "stress p1002 -- ./NAME",
            "stress p1002 --cases 1 -- echo NAME",
        ] {
            let arguments = arguments.replace("NAME", &format!("'{name}'"));
            let run = folder.run(&format!("TMPDIR=. plankwalk {arguments} 2>&1"));
            let shown = &run.stdout;
            let is_escaped = shown.contains(&name.escape_default().to_string());
            assert!(
                is_escaped && !shown.contains(symbol),
                "{arguments:?}: {run:?}"
            );
        }
    }
}

#[test]
fn completion_offers_each_commands_own_formats() {
    let folder = Folder::new();
    folder.answer("plankwalk completions bash > completions");
    for (command, formats) in [
        ("cover", "text json csv svg png html dxf"),
        ("paths", "text json csv svg png html"),
        ("explain cover", "text html"),
        ("explain paths", "text html"),
    ] {
        let press_tab = format!(
            r#"source completions; COMP_WORDS=(plankwalk {command} --format "")
            COMP_CWORD=$((${{#COMP_WORDS[@]}} - 1)); _plankwalk plankwalk "" --format
            echo "${{COMPREPLY[@]}}""#
        );
        assert_eq!(folder.answer(&format!("bash -c '{press_tab}'")), formats);
        let written =
            |format| folder.answer(&format!("plankwalk {command} field.txt --format {format}"));
        assert_eq!(written("TXT"), written("text"));
        assert_eq!(written("Htm"), written("html"));
    }
}

#[test]
fn help_opens_with_examples() {
    let folder = Folder::new();
    let page = folder.answer("plankwalk man");
    for command in ["", "cover", "paths", "verify", "completions", "man"] {
        assert!(
            folder
                .answer(&format!("plankwalk {command} --help"))
                .starts_with("Examples:\n  "),
            "{command}"
        );
        assert!(
            page.contains(&format!("PLANKWALK {}", command.to_uppercase())),
            "{command}"
        );
    }
    for shell in ["bash", "zsh", "fish"] {
        assert!(
            folder
                .answer(&format!("plankwalk completions {shell}"))
                .contains("each-value")
        );
    }
}
