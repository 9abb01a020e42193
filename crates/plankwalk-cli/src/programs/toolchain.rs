//! For each language: which tools to look for, and how to call them.

use plankwalk_learn::source::{JavaNames, Syntax};
use std::ffi::OsString;
use std::path::Path;

/// Judges let the stack grow to the memory limit, and deep searches rely on that.
pub const STACK_BYTES: u64 = 256 << 20;

/// The source is built under this name, since some compilers cannot open a Chinese one.
const STEM: &str = "submission";

const SANITIZERS: [&str; 6] = [
    "-O1",
    "-g",
    "-fsanitize=address,undefined",
    "-fno-sanitize-recover=all",
    "-fno-omit-frame-pointer",
    "-D_GLIBCXX_ASSERTIONS",
];

/// A leak is no fault in a contest. A stack trace leads from the library to the learner's line.
pub const SANITIZER_OPTIONS: [(&str, &str); 2] = [
    (
        "ASAN_OPTIONS",
        "detect_leaks=0:alloc_dealloc_mismatch=0:handle_abort=1:print_legend=0",
    ),
    ("UBSAN_OPTIONS", "print_stacktrace=1"),
];

/// Checks the syntax, and prints the interpreter's own path, since a launcher may be slow.
const PYTHON_CHECK: &str = "import sys; sys.tracebacklimit = 0; \
    compile(open(sys.argv[1], 'rb').read(), sys.argv[1], 'exec'); \
    sys.stdout.buffer.write(sys.executable.encode())";

/// What a build is for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Purpose {
    /// To find faults, with every check that the compiler has.
    Checking,
    /// To behave as on a judge.
    Judging,
}

/// How to build one source, in the folder that holds its copy.
pub struct Toolchain {
    syntax: Syntax,
    /// The name of the copy.
    pub file: String,
    main_class: String,
}

impl Toolchain {
    pub fn new(syntax: Syntax, source: &str) -> Self {
        let plain = |extension| (format!("{STEM}.{extension}"), String::new());
        let (file, main_class) = match syntax {
            Syntax::C => plain("c"),
            Syntax::Cpp => plain("cpp"),
            Syntax::Python => plain("py"),
            Syntax::Pascal => plain("pas"),
            Syntax::Rust => plain("rs"),
            Syntax::Java => {
                let JavaNames { file, main_class } = JavaNames::of(source);
                (file, main_class)
            }
        };
        Self {
            syntax,
            file,
            main_class,
        }
    }

    /// The compilers, of which the first that is installed is used.
    pub fn compilers(&self) -> &'static [&'static str] {
        match self.syntax {
            Syntax::C => &["gcc", "clang", "cc"],
            Syntax::Cpp => &["g++", "clang++", "c++"],
            // There `python3` is often a mere link to the Microsoft Store.
            Syntax::Python if cfg!(windows) => &["py", "python"],
            Syntax::Python => &["python3", "python"],
            Syntax::Java => &["javac"],
            Syntax::Pascal => &["fpc"],
            Syntax::Rust => &["rustc"],
        }
    }

    pub fn has_sanitizers(&self) -> bool {
        matches!(self.syntax, Syntax::C | Syntax::Cpp)
    }

    /// The versions of the language to try in turn. `None` is the compiler's own choice, which
    /// may be older or newer than the source.
    pub fn standards(&self) -> &'static [Option<&'static str>] {
        match self.syntax {
            Syntax::C => &[None, Some("-std=gnu99")],
            Syntax::Cpp => &[None, Some("-std=gnu++14"), Some("-std=gnu++20")],
            Syntax::Pascal => &[None, Some("-Mobjfpc")],
            _ => &[None],
        }
    }

    /// The compiler's arguments. The learner's own headers are in `home`.
    pub fn arguments(&self, purpose: Purpose, home: &Path) -> Vec<OsString> {
        let is_checking = purpose == Purpose::Checking;
        let (program, stack) = (executable(), format!("-Wl,--stack,{STACK_BYTES}"));
        let mut words = match self.syntax {
            Syntax::C | Syntax::Cpp if is_checking => SANITIZERS.to_vec(),
            Syntax::C | Syntax::Cpp => vec!["-O2"],
            Syntax::Python => vec!["-c", PYTHON_CHECK],
            Syntax::Java => vec!["-encoding", "UTF-8", "-d", "."],
            Syntax::Pascal if is_checking => vec!["-l-", "-v0e", "-O1", "-Cr", "-gl"],
            Syntax::Pascal => vec!["-l-", "-v0e", "-O2"],
            Syntax::Rust if is_checking => vec!["-Coverflow-checks=on"],
            Syntax::Rust => vec![],
        };
        if self.syntax == Syntax::Rust {
            words.extend(["-O", "--edition=2021", "-Awarnings"]);
        }
        words.push(&self.file);
        if !self.has_sanitizers() {
            return words.into_iter().map(OsString::from).collect();
        }
        words.extend(["-o", &program, "-lm", "-w", "-DONLINE_JUDGE"]);
        words.extend(cfg!(windows).then_some(&*stack));
        words.push("-iquote");
        words
            .into_iter()
            .map(OsString::from)
            .chain([home.into()])
            .collect()
    }

    /// The command that runs what was built in `folder`. The compiler printed `said`.
    pub fn command(&self, folder: &Path, said: &str) -> Vec<OsString> {
        match self.syntax {
            Syntax::Python => vec![
                said.trim().into(),
                "-Xutf8".into(),
                folder.join(&self.file).into(),
            ],
            Syntax::Java => {
                let stack = format!("-Xss{STACK_BYTES}");
                // These keep Java's own memory small, and its start quick.
                let words = [
                    "java",
                    "-Xms16m",
                    "-XX:+UseSerialGC",
                    "-XX:-UsePerfData",
                    &stack,
                    "-cp",
                ];
                let words = words.into_iter().map(OsString::from);
                words
                    .chain([folder.into(), (&self.main_class).into()])
                    .collect()
            }
            _ => vec![folder.join(executable()).into()],
        }
    }
}

fn executable() -> String {
    format!("{STEM}{}", std::env::consts::EXE_SUFFIX)
}
