//! The steps of a worked solution, and the words that both problems use.

use super::text::Pen;
use serde::Serialize;

/// The chapter that explains the cell that the user asked about.
pub const CELL_CHAPTER: &str = "One cell";

/// What a lesson's pictures show. It is sent to the page as JSON.
pub trait Scene: Serialize {
    /// What one step shows of it.
    type View: Serialize;
    /// The script that draws it on the page.
    const SCRIPT: &'static str;

    /// The view as lines of text.
    fn draw(&self, view: &Self::View, pen: Pen) -> Vec<String>;
}

/// A summary has no pictures.
impl Scene for () {
    type View = ();
    const SCRIPT: &'static str = "const createScene = null;";

    fn draw(&self, (): &(), _: Pen) -> Vec<String> {
        Vec::new()
    }
}

/// How much of a step the terminal prints.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Print {
    Everything,
    Words,
    Nothing,
}

#[derive(Serialize)]
pub struct Step<View> {
    pub chapter: &'static str,
    pub paragraphs: Vec<String>,
    pub view: View,
    #[serde(skip)]
    pub print: Print,
}

#[derive(Serialize)]
pub struct Lesson<S: Scene> {
    pub title: String,
    pub answer: String,
    pub scene: S,
    pub steps: Vec<Step<S::View>>,
    /// The step that the user asked for.
    pub chosen: Option<usize>,
}

impl<S: Scene> Lesson<S> {
    pub fn new(title: String, answer: String, scene: S) -> Self {
        Self {
            title,
            answer,
            scene,
            steps: Vec::new(),
            chosen: None,
        }
    }

    /// Adds a step. Each line of `text` is a paragraph.
    pub fn add(
        &mut self,
        chapter: &'static str,
        print: Print,
        view: S::View,
        text: impl AsRef<str>,
    ) {
        if chapter == CELL_CHAPTER {
            self.chosen = Some(self.steps.len());
        }
        self.steps.push(Step {
            chapter,
            paragraphs: text.as_ref().lines().map(str::to_owned).collect(),
            view,
            print,
        });
    }
}

/// "1 plank", "2 planks".
pub fn counted(count: impl ToString, noun: &str) -> String {
    match count.to_string() {
        one if one == "1" => format!("1 {noun}"),
        count => format!("{count} {noun}s"),
    }
}

/// "a", "a and b", "a, b and c", and of a long list only the start.
pub fn listed(items: impl IntoIterator<Item = String>) -> String {
    const SHOWN: usize = 12;
    let mut items = items.into_iter();
    let mut shown: Vec<String> = items.by_ref().take(SHOWN).collect();
    match items.count() {
        0 => {}
        more => shown.push(format!("{more} more")),
    }
    match shown.split_last() {
        None => "none".to_owned(),
        Some((only, [])) => only.clone(),
        Some((last, others)) => format!("{} and {last}", others.join(", ")),
    }
}
