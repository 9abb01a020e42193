//! Words and lines of a judge's input, and the line that each is on.

/// A cursor in the input. Lines are counted only when an error needs one.
pub struct Scanner<'a> {
    text: &'a [u8],
    /// Where the last word or line that was taken starts.
    start: usize,
    position: usize,
}

impl<'a> Scanner<'a> {
    pub fn new(text: &'a [u8]) -> Self {
        Self {
            text,
            start: 0,
            position: 0,
        }
    }

    /// What is left, from the next word on.
    pub fn rest(&self) -> &'a [u8] {
        self.text[self.position..].trim_ascii_start()
    }

    /// The rest of the next line that is not blank, without the blanks around it.
    pub fn peek_line(&self) -> &'a [u8] {
        let rest = self.rest();
        let end = memchr::memchr2(b'\n', b'\r', rest).unwrap_or(rest.len());
        rest[..end].trim_ascii_end()
    }

    /// Takes what [`Self::peek_line`] shows; `None` at the end of the input.
    pub fn line(&mut self) -> Option<&'a [u8]> {
        self.take(self.peek_line().len())
    }

    /// Takes the next word; `None` at the end of the input.
    pub fn word(&mut self) -> Option<&'a [u8]> {
        let rest = self.rest();
        let end = rest.iter().position(u8::is_ascii_whitespace);
        self.take(end.unwrap_or(rest.len()))
    }

    fn take(&mut self, length: usize) -> Option<&'a [u8]> {
        if length == 0 {
            return None;
        }
        self.start = self.text.len() - self.rest().len();
        self.position = self.start + length;
        Some(&self.text[self.start..self.position])
    }

    /// The line of what was taken last, counted from 1.
    pub fn line_number(&self) -> usize {
        let before = &self.text[..self.start];
        let count = |ending| memchr::memchr_iter(ending, before).count();
        1 + match count(b'\n') {
            0 => count(b'\r'),
            lines => lines,
        }
    }

    /// The column, counted from 1, of byte `offset` of what was taken last.
    pub fn column(&self, offset: usize) -> usize {
        let line_end = memchr::memrchr2(b'\n', b'\r', &self.text[..self.start]);
        self.start + offset + 1 - line_end.map_or(0, |end| end + 1)
    }
}
