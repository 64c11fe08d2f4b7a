//! Source text that remembers where each part was written, however it is cut and joined.

use std::fmt;
use std::ops::Range;

#[derive(Clone, Copy)]
pub struct Origin {
    pub file: &'static str,
    pub line: usize,
}

#[derive(Clone, Default)]
pub struct Code {
    text: String,
    /// One for each byte. What the helper writes itself has none.
    origins: Vec<Option<Origin>>,
}

impl Code {
    /// What rustc makes of a `saved` file: no byte-order mark, no `#!` line, and LF for CRLF.
    pub fn of_file(name: &str, saved: &str) -> Code {
        let mut text: String = saved.trim_start_matches('\u{feff}').replace("\r\n", "\n");
        if text.starts_with("#!") && !text[2..].trim_start().starts_with('[') {
            text.drain(..text.find('\n').unwrap_or(text.len()));
        }
        // Never freed, so that origins are quick to copy.
        let file: &'static str = name.to_string().leak();
        let mut origins: Vec<Option<Origin>> = Vec::new();
        for (line, bytes) in (1..).zip(text.split_inclusive('\n')) {
            origins.append(&mut [Some(Origin { file, line })].repeat(bytes.len()));
        }
        Code { text, origins }
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    pub fn part(&self, bytes: Range<usize>) -> Code {
        Code {
            text: self.text[bytes.clone()].to_string(),
            origins: self.origins[bytes].to_vec(),
        }
    }

    pub fn trim_end(&self) -> Code {
        self.part(0..self.text.trim_end().len())
    }

    pub fn append(mut self, more: impl Into<Code>) -> Code {
        let more: Code = more.into();
        self.text += &more.text;
        self.origins.extend(more.origins);
        self
    }

    /// Where the first thing on the line with this `number`, counted from 1, was written.
    pub fn origin_of_line(&self, number: usize) -> Option<&Origin> {
        let mut lines = self.text.split_inclusive('\n');
        let start: usize = lines
            .by_ref()
            .take(number.checked_sub(1)?)
            .map(str::len)
            .sum();
        let origins = &self.origins[start..start + lines.next()?.len()];
        origins.iter().flatten().next()
    }

    /// Where the byte at `offset` was written, or else the next one that has an origin.
    pub fn origin_at(&self, offset: usize) -> Option<&Origin> {
        self.origins.iter().skip(offset).flatten().next()
    }

    /// `message`, after the file and line of the byte at `offset`.
    pub fn locate(&self, offset: usize, message: impl fmt::Display) -> String {
        match self.origin_at(offset) {
            Some(origin) => format!("{origin}: {message}"),
            None => message.to_string(),
        }
    }
}

impl<T: Into<String>> From<T> for Code {
    fn from(text: T) -> Code {
        let text: String = text.into();
        let origins = [None].repeat(text.len());
        Code { text, origins }
    }
}

impl fmt::Display for Origin {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}:{}", self.file, self.line)
    }
}
