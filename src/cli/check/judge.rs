//! Decides whether an output is right.

use super::report::shorten;
use std::str::SplitAsciiWhitespace;

/// Accepts an output, or gives the reason not to.
pub type Judge = fn(expected: &str, actual: &str) -> Result<(), String>;

/// The judge of a problem with one right answer.
pub fn same_words(expected: &str, actual: &str) -> Result<(), String> {
    if words(expected).eq(words(actual)) {
        return Ok(());
    }
    let (want, got) = (lines(expected), lines(actual));
    Err(if got.is_empty() {
        "nothing was printed".to_string()
    } else if want.len() == got.len() {
        first_difference("line", want, got)
    } else if words(expected).count() == words(actual).count() {
        first_difference("word", words(expected), words(actual))
    } else {
        format!("expected {} line(s), got {}", want.len(), got.len())
    })
}

/// Whether the two have the same number of words on each line.
pub fn same_layout(expected: &str, actual: &str) -> bool {
    let count = |line: &str| words(line).count();
    let expected = lines(expected).into_iter().map(count);
    expected.eq(lines(actual).into_iter().map(count))
}

fn words(text: &str) -> SplitAsciiWhitespace<'_> {
    text.split_ascii_whitespace()
}

/// The lines without the trailing white space that judges ignore.
fn lines(text: &str) -> Vec<&str> {
    let text: &str = text.trim_ascii_end();
    text.lines().map(str::trim_ascii_end).collect()
}

fn first_difference<'a, P: IntoIterator<Item = &'a str>>(kind: &str, want: P, got: P) -> String {
    let mut pairs = std::iter::zip(want, got).zip(1_usize..);
    let differing = pairs.find(|((want, got), _)| words(want).ne(words(got)));
    let ((want, got), number) = differing.expect("the outputs differ");
    let (want, got) = (shorten(want), shorten(got));
    format!("{kind} {number} should be \"{want}\", not \"{got}\"")
}
