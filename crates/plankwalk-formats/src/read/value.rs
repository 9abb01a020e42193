//! One spelling for each cell value.

use crate::colour;
use std::borrow::Cow;

/// The spelling under which a cell value is matched, and by which its layer is named.
///
/// Blanks around it go, numbers take their shortest form, and `true`, `false` and colours are in
/// lower case. Other text is kept as it is, and so is a number with a leading zero, like `007`.
///
/// ```
/// use plankwalk_formats::read::canonical_value;
///
/// assert_eq!(canonical_value("1.000000000000000000e+00"), "1");
/// assert_eq!(canonical_value(" TRUE"), "true");
/// assert_eq!(canonical_value("#FF8800FF"), "#ff8800");
/// assert_eq!(canonical_value("Wall"), "Wall");
/// ```
pub fn canonical_value(value: &str) -> Cow<'_, str> {
    if value == " " {
        return value.into();
    }
    let value = value.trim();
    let is_value = |word: &&str| value.eq_ignore_ascii_case(word);
    if let Some(word) = ["true", "false"].into_iter().find(is_value) {
        return word.into();
    }
    if let Some(rgba) = colour::parse(value) {
        return colour::name(rgba).into();
    }
    // Past this, different integers can round to the same float.
    const EXACT: f64 = (1u64 << 53) as f64;
    let has_leading_zero = matches!(value.as_bytes(), [b'0', b'0'..=b'9', ..]);
    match number(value) {
        // Adding 0 turns -0 into 0.
        Some(number) if number.abs() < EXACT && !has_leading_zero => {
            (number + 0.0).to_string().into()
        }
        _ => value.into(),
    }
}

/// The finite number that `value` spells, with a decimal point or a decimal comma.
pub(super) fn number(value: &str) -> Option<f64> {
    let value = value.replace('−', "-");
    let number = match value.split_once(',') {
        // 1,000 is one in some countries and a thousand in others.
        Some((_, fraction)) if fraction.len() == 3 => return None,
        Some((whole, fraction)) => format!("{whole}.{fraction}").parse::<f64>(),
        None => value.parse(),
    };
    number.ok().filter(|number| number.is_finite())
}

/// `value` with the full-width digits of East Asian keyboards as plain ones, if it has any.
pub(super) fn with_plain_digits(value: &str) -> Option<String> {
    let is_wide = |symbol: char| ('０'..='９').contains(&symbol);
    let plain = |symbol: char| match is_wide(symbol) {
        true => char::from(b'0' + (symbol as u32 - '０' as u32) as u8),
        false => symbol,
    };
    value
        .contains(is_wide)
        .then(|| value.chars().map(plain).collect())
}

/// Whether `value` is how a spreadsheet or a program writes that it has no number.
pub(super) fn is_missing(value: &str) -> bool {
    let words = ["nan", "na", "n/a", "#n/a", "null", "none", "inf", "-inf"];
    let is_error = value.starts_with('#') && value.len() > 3 && value.ends_with(['!', '?']);
    is_error || words.iter().any(|word| value.eq_ignore_ascii_case(word))
}

/// The tile without its flips, if the canonical `value` is a 32-bit number with any of its top four
/// bits set. A small negative number has all four, but means something else, such as no tile.
pub(super) fn unflipped(value: &str) -> Option<u32> {
    const TILE_BITS: u32 = (1 << 28) - 1;
    let bits = match value.parse::<i64>().ok()? {
        signed @ -0x8000_0000..-0x0800_0000 => signed as u32,
        unsigned => u32::try_from(unsigned).ok()?,
    };
    (bits > TILE_BITS).then_some(bits & TILE_BITS)
}
