//! `plankwalk grade`: runs a class's sources on a set of tests.

use super::contest::files::{Reader, is_zip, name_of};
use super::contest::{
    self, AnyProblem, CONTEST, any_problem_parser, parse_file_names, parse_timeout,
};
use crate::abrupt;
use crate::console::Console;
use crate::failure::Failure;
use crate::options::Lang;
use crate::output::{Output, format_parser};
use plankwalk_formats::write::Format;
use plankwalk_learn::grade::class::{self, Submission};
use plankwalk_learn::grade::{self, Request, Table};
use plankwalk_learn::source::FileNames;
use plankwalk_learn::stress::Conclusion;
use plankwalk_learn::test_set::{self, DEFAULT_SIZE};
use plankwalk_runner::{Confinement, Machine, Settings, side_by_side};
use plankwalk_words::{Blame, Diagnostic, Listed, error, message, prose};
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicUsize, Ordering::SeqCst};
use std::time::Duration;

pub const ABOUT: &str = "Run a class's sources on a set of tests, and give a row for each";

#[derive(clap::Args)]
#[command(
    about = ABOUT,
    before_help = "Examples:
  plankwalk grade p1002 class
  plankwalk grade p1002 class.zip -o marks.csv
  plankwalk grade any class --tests tests.zip -o marks.html",
    mut_arg("format", |format| format
        .value_parser(format_parser(&["text", "csv", "json", "html"]))
        .help("text, csv, json or html [default: by the extension of -o, else text]")),
    mut_arg("threads", |threads| threads.help("Run at most N programs at once [default: one a core]"))
)]
pub struct Args {
    /// The problem that was set; `plankwalk judge` lists them
    #[arg(value_parser = any_problem_parser(), ignore_case = true)]
    problem: AnyProblem,
    /// Sources in C, C++, Python, Java, Pascal or Rust, or folders or zips of them
    #[arg(required = true, value_name = "FOLDER|FILE.zip|SOURCE")]
    sources: Vec<PathBuf>,
    /// Your own tests, such as 1.in and 1.out [default: those that `plankwalk gen` writes]
    #[arg(long, value_name = "FOLDER|FILE.zip")]
    tests: Option<PathBuf>,
    /// The CPU time of one run; Java gets twice as much, and Python three times
    #[arg(long, value_name = "SECONDS", default_value_t = grade::DEFAULT_SECONDS)]
    #[arg(value_parser = parse_timeout, allow_negative_numbers = true)]
    timeout: f64,
    /// How much memory one run may hold, in MiB
    #[arg(long, value_name = "MIB", default_value_t = grade::DEFAULT_MEBIBYTES)]
    #[arg(value_parser = clap::value_parser!(u32).range(1..))]
    memory: u32,
    /// The files that the programs read and write [default: those that each source names]
    #[arg(long, value_name = "IN,OUT", value_parser = parse_file_names)]
    file_io: Option<FileNames>,
    /// Do not confine the programs: they run with your rights, and can read and change your files
    #[arg(long)]
    trust: bool,
    #[command(flatten)]
    lang: Lang,
    #[command(flatten)]
    output: Output,
    #[command(flatten)]
    console: Console,
}

pub fn run(args: Args) -> Result<(), Failure> {
    let (words, console) = (contest::words(args.lang), &args.console);
    let (language, format) = (words.language(), args.output.format()?);
    if !matches!(
        format,
        Format::Text | Format::Html | Format::Csv | Format::Json
    ) {
        return Err(error!(CONTEST, "no-picture").into());
    }
    let (problem, mut reader) = (args.problem.0, Reader::default());
    let tests = match (reader.tests(problem, args.tests.as_deref())?, problem) {
        (own, Some(problem)) if own.is_empty() => test_set::make(problem, DEFAULT_SIZE, 0)?,
        (own, _) => own,
    };
    let mut class = Vec::new();
    for place in &args.sources {
        let found = submissions(&mut reader, place, args.sources.len() > 1);
        class.extend(found.map_err(|error| error.within(&place.to_string_lossy()))?);
    }
    if class.is_empty() {
        let places = Vec::from_iter(args.sources.iter().map(|place| place.display()));
        return Err(error!(CONTEST, "no-pupils", places = Listed(&places)).into());
    }
    class::find_copies(&mut class);
    for place in &reader.places {
        args.output.spare(Some(place))?;
    }
    let machine = Machine::new(Settings {
        confinement: (!args.trust)
            .then(|| Confinement::new(&reader.places))
            .transpose()?,
        memory: u64::from(args.memory) << 20,
        threads: (console.threads() / class.len()).max(1),
        files: args.file_io.as_ref(),
        is_stopped: abrupt::is_stop_pending,
        progress: &|_| {},
    });
    console.tell(&reader.remarks);

    let request = Request {
        problem,
        tests: &tests,
        timeout: Duration::from_secs_f64(args.timeout),
    };
    let show = |line: String| console.is_watched().then(|| contest::show_progress(&line));
    let done = AtomicUsize::new(0);
    let mark = |submission| {
        let (graded, total) = (done.load(SeqCst), class.len());
        show(prose!(words, "grading", done = graded, total));
        let row = grade::mark(&request, submission, &machine);
        done.fetch_add(1, SeqCst);
        row
    };
    let rows = abrupt::tidily(|| {
        side_by_side(console.threads(), &class, mark, |_| {
            abrupt::is_stop_pending()
        })
    });
    show(String::new());
    for row in &rows {
        // This is no fault of the pupil's, so it must not pass for a mark of 0.
        if let Conclusion::NotRun(reason) = &row.report.conclusion {
            console.tell(std::slice::from_ref(reason));
        }
    }
    let table = Table {
        request,
        rows: &rows,
    };
    let text = match format {
        Format::Html => table.html(language),
        Format::Csv => table.csv(),
        Format::Json => table.json(),
        _ => table.text(language),
    };
    args.output
        .write(|out| Ok(out.write_all(text.as_bytes())?))?;
    if console.is_watched() {
        console.summary(table.summary(language));
    }
    Ok(())
}

/// The pupils' work in a folder, a zip or a source. Among several, each is named after its place.
fn submissions(
    reader: &mut Reader,
    place: &Path,
    is_one_of_many: bool,
) -> Result<Vec<Submission>, Diagnostic> {
    let (given, stem) = (place.to_string_lossy(), name_of(place.file_stem()));
    if !place.is_dir() && !is_zip(place) {
        let source = match reader.source(place) {
            Err(error) if error.blame() != Blame::Request => return Err(error),
            // Alone, it is likelier to be a class in another kind of archive.
            Err(error) if error.id() == "not-a-source" && !is_one_of_many => {
                return Err(error.hint(message!(CONTEST, "use-zip")));
            }
            Err(error) if error.id() == "not-a-source" => None,
            source => Some(source),
        };
        return Ok(vec![Submission {
            pupil: stem,
            file: given.into_owned(),
            source,
            same_as: None,
        }]);
    }
    let mut entries = reader.entries(place, class::is_wanted, false)?;
    if is_zip(place) {
        class::unwrap(&mut entries, &stem);
    }
    let mut found = class::submissions(entries, &mut reader.allowance).noted(&mut reader.remarks);
    for submission in found.iter_mut().filter(|_| is_one_of_many) {
        submission.file = place.join(&submission.file).to_string_lossy().into_owned();
        submission.pupil = format!("{stem}/{}", submission.pupil);
    }
    Ok(found)
}
