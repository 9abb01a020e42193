//! The tab "My program": `stress` for one source, and `grade` for a class.

mod host;

use crate::{Context, Reply};
use host::Page;
use plankwalk_learn::bundle::{self, Allowance, Entry};
use plankwalk_learn::grade::{self, Table, class};
use plankwalk_learn::problems::{self, PROBLEMS};
use plankwalk_learn::source::Source;
use plankwalk_learn::statement::{Problem, Topic};
use plankwalk_learn::stress::{self, DEFAULT_CASES, Host, Progress, Subject, Verdict};
use plankwalk_learn::test_set::{self, DEFAULT_SIZE};
use plankwalk_words::{Diagnostic, Language, Words, error, topic};
use serde::Deserialize;
use serde_json::{Map, Value, json};
use std::io::Cursor;
use std::time::Duration;

static PROGRAM: plankwalk_words::Topic = topic!("program");

/// The tab's own words, if they hold this message.
pub fn words_of(id: &str, context: &Context) -> Option<Words> {
    let words = PROGRAM.words(context.words.language());
    words.ids().any(|it| it == id).then_some(words)
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Question {
    Problems,
    /// The text of the file that follows, whichever encoding it has.
    Decode,
    Stress(Work),
    Grade(Work),
}

/// The bytes of each file follow.
#[derive(Deserialize)]
pub struct Work {
    problem: String,
    paths: Vec<String>,
    /// The index of the first source to mark.
    first: usize,
}

impl Question {
    pub fn answer(self, files: Vec<Vec<u8>>, context: &Context) -> Result<Reply, Diagnostic> {
        let describe = |problem: &&Problem| {
            let [input, output] = [problem.input(), problem.output()]
                .map(|it| it.worded(context.words.language(), &|_, _| None));
            json!({ "name": problem.name, "input": input, "output": output })
        };
        Ok(Reply::new(match self {
            Self::Problems => json!({ "problems": Vec::from_iter(PROBLEMS.iter().map(describe)) }),
            Self::Decode => json!({ "text": bundle::decoded(&files.concat()) }),
            Self::Stress(work) => stress(work.problem()?, &work.entries(files))?,
            Self::Grade(work) => grade(work.problem()?, work.first, work.entries(files))?,
        }))
    }
}

impl Work {
    fn problem(&self) -> Result<&'static Problem, Diagnostic> {
        problems::named(&self.problem).ok_or_else(|| Diagnostic::verbatim("no such problem"))
    }

    fn entries(&self, files: Vec<Vec<u8>>) -> Vec<Entry> {
        let entries = self.paths.iter().cloned().zip(files);
        entries.map(|(path, bytes)| Entry { path, bytes }).collect()
    }
}

/// The user may change the language afterwards, and the work is too long to repeat for that.
fn in_each_language(shown: impl Fn(Language) -> Value) -> Map<String, Value> {
    Map::from_iter(Language::ALL.map(|language| (language.code().to_owned(), shown(language))))
}

fn stress(problem: &'static Problem, entries: &[Entry]) -> Result<Value, Diagnostic> {
    let file = entries.first();
    let file = file.ok_or_else(|| Diagnostic::verbatim("no source was given"))?;
    let (source, page) = (Source::new(file, &[])?, Page::new(problem, None));
    let request = stress::Request {
        problem: Some(problem),
        tests: &[],
        cases: DEFAULT_CASES,
        batch: 1,
        seed: 0,
        timeout: Duration::from_secs_f64(grade::DEFAULT_SECONDS),
    };
    let mut report = stress::search(&request, Subject::Source(&source), &page)?;
    report.warnings.extend(page.warnings.take());
    let shown = in_each_language(|language| {
        json!({
            "headline": report.verdict().worded(language),
            "hint": report.hint(language),
            "files": { "html": report.html(language), "json": report.json(language) },
        })
    });
    let input = report.finding().map(|finding| &finding.trial.test.input);
    let input = input.filter(|_| problem.family.topic != Topic::Matching);
    let is_good = report.verdict() == Verdict::Passed;
    Ok(json!({ "shown": shown, "isGood": is_good, "input": input }))
}

fn grade(
    problem: &'static Problem,
    first: usize,
    mut entries: Vec<Entry>,
) -> Result<Value, Diagnostic> {
    let (mut allowance, mut remarks) = (Allowance::default(), Vec::new());
    entries.retain(|entry| !entry.path.split('/').any(bundle::is_litter));
    let top = entries.first().and_then(|it| it.path.split('/').next());
    let mut top = top.unwrap_or_default().to_owned();
    if let [only] = &entries[..]
        && only.path == top
        && bundle::extension(&top) == "zip"
    {
        let zip = Cursor::new(&only.bytes);
        entries = bundle::unzip(zip, class::is_wanted, &mut allowance)?;
        top.truncate(top.len() - ".zip".len());
    }
    class::unwrap(&mut entries, &top);
    let mut class = class::submissions(entries, &mut allowance).noted(&mut remarks);
    if class.is_empty() {
        return Err(error!(PROGRAM, "program-no-pupils"));
    }
    class::find_copies(&mut class);
    let request = grade::Request {
        problem: Some(problem),
        tests: &test_set::make(problem, DEFAULT_SIZE, 0)?,
        timeout: Duration::from_secs_f64(grade::DEFAULT_SECONDS),
    };
    let mark = |(index, submission)| {
        let page = Page::new(problem, Some((index, class.len())));
        page.progress(Progress::Building);
        let mut row = grade::mark(&request, submission, &page);
        row.report.warnings.extend(page.warnings.take());
        row
    };
    let rows = &Vec::from_iter(class.iter().enumerate().skip(first).map(mark));
    let table = Table { request, rows };
    let shown = in_each_language(|language| {
        let remarks = remarks.iter().map(|it| it.worded(language, &|_, _| None));
        json!({
            "headline": table.summary(language),
            "hint": Vec::from_iter(remarks).join(" "),
            "files": { "csv": table.csv(), "html": table.html(language), "json": table.json() },
        })
    });
    Ok(json!({ "shown": shown }))
}
