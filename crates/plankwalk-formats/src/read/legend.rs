//! What each cell value means, by the format's defaults and the user's options.

use super::error::quoted;
use super::{Error, Options, canonical_value};
use crate::colour::{self, Rgba};
use crate::wording::grouped;
use plankwalk::{State, ValueGrid};
use std::collections::HashMap;

/// A cell as read: the index of its layer, [`ValueGrid::BACKGROUND`] or [`ValueGrid::OPTIONAL`].
/// Without layers, every marked cell is 0.
pub(super) type Code = u16;

/// The one-byte symbols of a text grid.
pub(super) const MARKED_BYTES: [u8; 6] = *b"*#Xx@1";
pub(super) const CLEAR_BYTES: [u8; 3] = *b".0_";
pub(super) const OPTIONAL_BYTE: u8 = b'?';

/// Which values have a meaning by default.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Symbols {
    Text,
    Terrain,
    Colours,
}

impl Symbols {
    fn state(self, value: &str) -> Option<State> {
        match (self, value.as_bytes()) {
            (_, [OPTIONAL_BYTE]) => Some(State::Optional),
            (Self::Text, [byte]) if MARKED_BYTES.contains(byte) => Some(State::Marked),
            (Self::Text, [byte]) if CLEAR_BYTES.contains(byte) => Some(State::Clear),
            (Self::Text, _) if matches!(value, "█" | "true") => Some(State::Marked),
            (Self::Text, b"false") => Some(State::Clear),
            (Self::Terrain, b"@" | b"O" | b"T" | b"W") => Some(State::Marked),
            (Self::Terrain, b"." | b"G" | b"S") => Some(State::Clear),
            _ => None,
        }
    }
}

/// A value that an option lists.
struct Named {
    value: String,
    option: &'static str,
    state: State,
    seen: bool,
}

/// Turns values into codes, and gathers the layers' names on the way.
pub(super) struct Legend {
    symbols: Symbols,
    named: Vec<Named>,
    threshold: Option<u8>,
    invert: bool,
    each_value: bool,
    /// Whether some cell is -1, so that an error at any value can name the fix for Tiled's export.
    pub holds_minus_one: bool,
    layers: HashMap<String, Code>,
    /// The codes of the spellings met so far: the one-byte ones, then the rest.
    byte_codes: [Option<Code>; 256],
    codes: HashMap<String, Code>,
}

impl Legend {
    pub fn new(options: &Options, symbols: Symbols, each_value: bool) -> Result<Self, Error> {
        if each_value && options.invert {
            return Err(Error::invalid(
                "--invert has no meaning with --each-value; choose the layers with --mark or \
                 --background",
            ));
        }
        Ok(Self {
            symbols,
            named: named_values(options, symbols)?,
            threshold: options.threshold,
            invert: options.invert,
            each_value,
            holds_minus_one: false,
            layers: HashMap::new(),
            byte_codes: [None; 256],
            codes: HashMap::new(),
        })
    }

    pub fn has_layers(&self) -> bool {
        self.each_value
    }

    /// Whether an option lists `value`.
    pub fn names(&self, value: &str) -> bool {
        self.named.iter().any(|named| named.value == value)
    }

    fn lists(&self, state: State) -> bool {
        self.named.iter().any(|named| named.state == state)
    }

    /// Whether the options let any text be a cell, so that a title looks like a row.
    pub fn takes_any_text(&self) -> bool {
        self.each_value || self.lists(State::Marked) || self.lists(State::Clear)
    }

    /// Whether `text` is a cell value by default or by name.
    pub fn knows(&self, text: &str) -> bool {
        let value = canonical_value(text);
        value.is_empty() || self.names(&value) || self.symbols.state(&value).is_some()
    }

    #[inline]
    pub fn code(&mut self, text: &str) -> Result<Code, Error> {
        let known = match text.as_bytes() {
            &[byte] => self.byte_codes[usize::from(byte)],
            _ => self.codes.get(text).copied(),
        };
        known.map_or_else(|| self.learn(text), Ok)
    }

    /// Appends the codes of one-byte cells, and says whether all of them have been met before.
    pub fn known_codes(&self, cells: impl Iterator<Item = u8>, codes: &mut Vec<Code>) -> bool {
        let mut all_known = true;
        codes.extend(cells.map(|byte| {
            let code = self.byte_codes[usize::from(byte)];
            all_known &= code.is_some();
            code.unwrap_or_default()
        }));
        all_known
    }

    /// Whether pixels are told apart by their luma alone.
    #[cfg(feature = "images")]
    pub fn goes_by_luma(&self) -> bool {
        self.symbols == Symbols::Colours && !self.each_value && self.named.is_empty()
    }

    #[inline]
    #[cfg(feature = "images")]
    pub fn luma_code(&self, pixel: Rgba) -> Code {
        match self.is_dark(pixel) != self.invert {
            true => 0,
            false => ValueGrid::BACKGROUND,
        }
    }

    fn is_dark(&self, pixel: Rgba) -> bool {
        colour::is_darker(pixel, self.threshold.unwrap_or(128))
    }

    #[cold]
    fn learn(&mut self, text: &str) -> Result<Code, Error> {
        /// Keeps a file of all-different numbers from filling the memory.
        const MAX_SPELLINGS: usize = 1 << 16;
        let value = canonical_value(text);
        let code = match (self.state(&value)?, self.invert) {
            (State::Optional, _) => ValueGrid::OPTIONAL,
            (State::Clear, false) | (State::Marked, true) => ValueGrid::BACKGROUND,
            _ if self.each_value => self.layer(&value)?,
            _ => 0,
        };
        if let &[byte] = text.as_bytes() {
            self.byte_codes[usize::from(byte)] = Some(code);
        } else if self.codes.len() < MAX_SPELLINGS {
            self.codes.insert(text.to_owned(), code);
        }
        Ok(code)
    }

    fn state(&mut self, value: &str) -> Result<State, Error> {
        if let Some(named) = self.named.iter_mut().find(|named| named.value == value) {
            named.seen = true;
            return Ok(named.state);
        }
        if value.contains([char::REPLACEMENT_CHARACTER, '\0']) {
            let message = "this is binary data or text that is not UTF-8; save the file as UTF-8";
            return Err(Error::invalid(message));
        }
        if value.is_empty() || value == colour::TRANSPARENT {
            return Ok(State::Clear);
        }
        let default = self.symbols.state(value);
        match (self.lists(State::Marked), self.lists(State::Clear)) {
            _ if default == Some(State::Optional) => Ok(State::Optional),
            (true, true) => Err(Error::Invalid(format!(
                "{} is in neither --mark nor --background; add it to one, or give only one of them",
                quoted(value)
            ))),
            (true, false) => Ok(State::Clear),
            (false, true) => Ok(State::Marked),
            (false, false) if self.each_value => Ok(default.unwrap_or(State::Marked)),
            (false, false) => {
                let pixel = colour::parse(value).filter(|_| self.symbols == Symbols::Colours);
                let by_luma = pixel.map(|pixel| self.is_dark(pixel).into());
                default.or(by_luma).ok_or_else(|| self.unknown(value))
            }
        }
    }

    fn unknown(&self, value: &str) -> Error {
        let defaults = match self.symbols {
            Symbols::Terrain => "@ O T W are marked and . G S are clear",
            _ => "* # X x @ 1 are marked, . 0 _ are clear and ? is optional",
        };
        let fix = match value {
            _ if value == "-1" || self.holds_minus_one => {
                "if -1 is the empty tile, as in Tiled's export, add --background=-1"
            }
            " " => "if blanks are clear cells, add --background ' '",
            _ => {
                "list the marked values with --mark or the clear ones with --background, or \
                  use --each-value"
            }
        };
        let value = quoted(value);
        Error::Invalid(format!("unknown cell value {value} ({defaults}); {fix}"))
    }

    fn layer(&mut self, value: &str) -> Result<Code, Error> {
        let next = self.layers.len() as Code;
        let code = *self.layers.entry(value.to_owned()).or_insert(next);
        if self.layers.len() > ValueGrid::MAX_VALUES {
            return Err(Error::Invalid(format!(
                "there are more than {} different values, the limit of --each-value; reduce the \
                 palette first, or choose the layers with --mark",
                grouped(ValueGrid::MAX_VALUES as u64)
            )));
        }
        Ok(code)
    }

    /// The layers' values, in the order of their codes.
    pub fn layer_values(&self) -> Vec<String> {
        let mut values: Vec<String> = self.layers.keys().cloned().collect();
        values.sort_by_key(|value| self.layers[value]);
        values
    }

    /// Remarks on options that did nothing, once every cell is read.
    pub fn notes(&self) -> Vec<String> {
        let unseen = self.named.iter().filter(|named| !named.seen);
        let mut notes: Vec<String> = unseen
            .map(|named| {
                format!(
                    "no cell holds {}, which {} lists",
                    quoted(&named.value),
                    named.option
                )
            })
            .collect();
        if self.threshold.is_some() && (self.symbols != Symbols::Colours || self.takes_any_text()) {
            let note = "--threshold was not used: it is for a picture read without --mark, \
                        --background or --each-value";
            notes.push(note.to_owned());
        }
        if self.layers.contains_key("-1") && self.named.is_empty() {
            let note = "-1 is a layer and 0 is background; for Tiled's export add --background=-1";
            notes.push(note.to_owned());
        }
        notes
    }
}

fn named_values(options: &Options, symbols: Symbols) -> Result<Vec<Named>, Error> {
    let lists = [
        ("--mark", State::Marked, &options.mark),
        ("--optional", State::Optional, &options.optional),
        ("--background", State::Clear, &options.background),
    ];
    let mut named: Vec<Named> = Vec::new();
    for (option, state, list) in lists {
        for value in list.iter().map(|value| canonical_value(value).into_owned()) {
            let shown = quoted(&value);
            if symbols == Symbols::Colours && colour::parse(&value).is_none() {
                return Err(Error::Invalid(format!(
                    "{option} lists {shown}, but a picture's values are colours; write \
                     '#rrggbb' or '#rrggbbaa'"
                )));
            }
            match named.iter().find(|earlier| earlier.value == value) {
                Some(earlier) if earlier.state != state => {
                    return Err(Error::Invalid(format!(
                        "both {} and {option} list {shown}; take it out of one",
                        earlier.option
                    )));
                }
                Some(_) => {}
                None => named.push(Named {
                    value,
                    option,
                    state,
                    seen: false,
                }),
            }
        }
    }
    Ok(named)
}
