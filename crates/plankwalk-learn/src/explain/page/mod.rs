//! A lesson as one page. The scripts only show the recorded steps.

use super::lesson::{Lesson, Scene};
use super::terminal;
use super::text::Pen;
use html_escape::encode_text;

pub fn render<S: Scene>(lesson: &Lesson<S>) -> String {
    let json = serde_json::to_string(lesson).expect("a lesson has only lists, numbers and text");
    let transcript = terminal::render(lesson, &lesson.steps, Pen { color: false });
    format!(
        include_str!("page.html"),
        title = encode_text(&lesson.title),
        answer = encode_text(&lesson.answer),
        transcript = encode_text(&transcript),
        style = include_str!("page.css"),
        // Without `<`, no text can end the script element.
        lesson = json.replace('<', "\\u003c"),
        scene_script = S::SCRIPT,
        player_script = include_str!("player.js"),
    )
}
