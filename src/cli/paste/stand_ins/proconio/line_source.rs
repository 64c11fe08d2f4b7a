use super::source::Source;
use super::tokens::Tokens;
use std::io::{BufRead, BufReader};

pub struct LineSource<R> {
    reader: R,
    tokens: Tokens,
}

impl<R: BufRead> LineSource<R> {
    pub fn new(reader: R) -> Self {
        let tokens: Tokens = Tokens::new();
        LineSource { reader, tokens }
    }
}

impl<'a> From<&'a str> for LineSource<BufReader<&'a [u8]>> {
    fn from(text: &'a str) -> Self {
        LineSource::new(BufReader::new(text.as_bytes()))
    }
}

impl<R: BufRead> Source<R> for LineSource<R> {
    fn next_token(&mut self) -> Option<&str> {
        self.is_empty();
        self.tokens.take_token()
    }
    fn is_empty(&mut self) -> bool {
        let reader: &mut R = &mut self.reader;
        !self.tokens.seek(|line| reader.read_line(line))
    }
}
