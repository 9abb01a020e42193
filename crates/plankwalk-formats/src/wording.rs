//! Phrases that messages and captions share.

/// `count` and the noun, as in "1 row" and "1,024 rows".
pub fn counted(count: u64, noun: &str) -> String {
    let plural = if count == 1 { "" } else { "s" };
    format!("{} {noun}{plural}", grouped(count))
}

/// The number with commas between its thousands.
pub fn grouped(number: u64) -> String {
    let mut digits = number.to_string();
    for place in (1..digits.len().saturating_sub(2)).rev().step_by(3) {
        digits.insert(place, ',');
    }
    digits
}

/// The pieces of a cover, as in "4 planks without overlap".
pub fn pieces(count: u64, kind: plankwalk::Kind) -> String {
    match kind {
        plankwalk::Kind::Rectangles => counted(count, "rectangle"),
        plankwalk::Kind::DisjointPlanks => counted(count, "plank") + " without overlap",
        _ => counted(count, "plank"),
    }
}

/// A number of any length as one short line, such as "1234567890… (6,020,597 digits)".
pub fn abridged(number: &str) -> String {
    match number.len() {
        ..=40 => number.to_owned(),
        digits => format!("{}… ({})", &number[..10], counted(digits as u64, "digit")),
    }
}

/// The user's text without the characters that steer a terminal or that XML forbids.
pub fn printable(text: &str) -> String {
    let is_unsafe = |symbol: char| symbol.is_control() || matches!(symbol, '\u{fffe}' | '\u{ffff}');
    text.replace(is_unsafe, "\u{fffd}")
}

#[test]
fn thousands_are_grouped() {
    let texts = [0, 999, 1000, 123_456, 1_234_567].map(grouped);
    assert_eq!(texts, ["0", "999", "1,000", "123,456", "1,234,567"]);
}
