//! What learners read, in English and Simplified Chinese.
//!
//! A topic's messages are a pair of [Fluent](https://projectfluent.org) files in its crate:
//! `messages/en/TOPIC.ftl` and `messages/zh/TOPIC.ftl`. The code that uses a topic declares it.
//!
//! ```
//! use plankwalk_learn::words::{Language, Topic, say, topic};
//!
//! static LISTS: Topic = topic!("lists");
//!
//! let words = LISTS.words(Language::Chinese);
//! assert_eq!(say!(words, "more", count = 3), "另外 3 个");
//! ```
//!
//! [`say!`] keeps a message's line breaks, and [`prose!`] joins its lines into paragraphs. A test
//! reads every crate's files, and fails if either language lacks a message or an argument.

mod language;
mod messages;
mod width;

pub use crate::{prose, say, topic};
pub use language::{Language, UnknownLanguage};
pub use messages::{Topic, Words};
pub use width::{pad_left, pad_right, width, wrap};

use std::fmt::Display;

static LISTS: Topic = topic!("lists");

/// "a", "a and b", "a, b and c", and of a long list only the start.
pub fn listed(items: impl IntoIterator<Item = impl Display>, language: Language) -> String {
    const SHOWN: usize = 12;
    let words = LISTS.words(language);
    let mut items = items.into_iter().map(|item| item.to_string());
    let mut shown: Vec<String> = items.by_ref().take(SHOWN).collect();
    match items.count() {
        0 => {}
        count => shown.push(say!(words, "more", count)),
    }
    match shown.split_last() {
        None => say!(words, "none"),
        Some((only, [])) => only.clone(),
        Some((last, others)) => {
            let others = others.join(&say!(words, "comma"));
            say!(words, "and", others, last)
        }
    }
}
