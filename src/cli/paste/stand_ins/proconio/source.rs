//! Where tokens come from. No source takes more lines than it must.

use std::io::{BufRead, BufReader, StdinLock};
use std::sync::{Mutex, MutexGuard};

pub trait Source<R: BufRead> {
    fn next_token(&mut self) -> Option<&str>;
    #[allow(clippy::wrong_self_convention)]
    fn is_empty(&mut self) -> bool;

    fn next_token_unwrap(&mut self) -> &str {
        self.next_token().expect("the input ended early")
    }
}

impl<R: BufRead, S: Source<R>> Source<R> for &mut S {
    fn next_token(&mut self) -> Option<&str> {
        S::next_token(self)
    }
    fn is_empty(&mut self) -> bool {
        S::is_empty(self)
    }
}

pub trait Readable {
    type Output;
    fn read<R: BufRead, S: Source<R>>(source: &mut S) -> Self::Output;
}

impl<T: std::str::FromStr> Readable for T {
    type Output = T;
    fn read<R: BufRead, S: Source<R>>(source: &mut S) -> T {
        let token: &str = source.next_token_unwrap();
        let fail = |_| panic!("cannot read `{}` as {}", token, std::any::type_name::<T>());
        token.parse().unwrap_or_else(fail)
    }
}

/// The latest line, and how many of its bytes are used up.
struct Line(String, usize);

impl Line {
    /// Moves on to the next token, if there is one.
    fn seek(&mut self, mut read_line: impl FnMut(&mut String) -> std::io::Result<usize>) -> bool {
        loop {
            self.1 = self.0.len() - self.0[self.1..].trim_start().len();
            if self.1 < self.0.len() {
                return true;
            }
            self.0.clear();
            self.1 = 0;
            if read_line(&mut self.0).expect("cannot read the input") == 0 {
                return false;
            }
        }
    }

    fn take_token(&mut self) -> Option<&str> {
        let token: &str = self.0[self.1..].split_whitespace().next()?;
        self.1 += token.len();
        Some(token)
    }
}

/// Every `input!` without a source of its own goes on in the same line.
pub struct Stdin(MutexGuard<'static, Line>);

impl Stdin {
    pub fn lock() -> Self {
        static LINE: Mutex<Line> = Mutex::new(Line(String::new(), 0));
        Stdin(LINE.lock().unwrap())
    }
}

impl Source<StdinLock<'static>> for Stdin {
    fn next_token(&mut self) -> Option<&str> {
        self.is_empty();
        self.0.take_token()
    }
    fn is_empty(&mut self) -> bool {
        !self.0.seek(|line| std::io::stdin().read_line(line))
    }
}

pub struct LineSource<R>(R, Line);

impl<R: BufRead> LineSource<R> {
    pub fn new(reader: R) -> Self {
        LineSource(reader, Line(String::new(), 0))
    }
}

impl<'a> From<&'a str> for LineSource<BufReader<&'a [u8]>> {
    fn from(text: &'a str) -> Self {
        LineSource(BufReader::new(text.as_bytes()), Line(String::new(), 0))
    }
}

impl<R: BufRead> Source<R> for LineSource<R> {
    fn next_token(&mut self) -> Option<&str> {
        self.is_empty();
        self.1.take_token()
    }
    fn is_empty(&mut self) -> bool {
        let reader: &mut R = &mut self.0;
        !self.1.seek(|line| reader.read_line(line))
    }
}

pub mod line {
    pub use super::LineSource;
}

pub mod once {
    pub use super::LineSource as OnceSource;
}

pub mod auto {
    pub use super::LineSource as AutoSource;
}
