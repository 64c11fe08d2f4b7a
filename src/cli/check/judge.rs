//! Decides whether an output is right.

use super::checker::Checker;
use super::excerpt::{shorten, text};
use super::inputs::Input;
use super::lines::lines;
use super::program::Stop;

/// Accepts an output, or gives the reason not to.
pub type Comparison = fn(expected: &[u8], actual: &[u8]) -> Result<(), String>;

pub enum Judge {
    Function(Comparison),
    Checker(Checker),
}

impl Judge {
    /// Why `actual` is wrong, if it is.
    pub(super) fn objection(
        &mut self,
        input: &Input,
        expected: &[u8],
        actual: &[u8],
    ) -> Result<Option<String>, Stop> {
        match self {
            Judge::Function(compare) => Ok(compare(expected, actual).err()),
            Judge::Checker(checker) => checker.objection(input, expected, actual),
        }
    }

    /// Whether a right output has other numbers of words on its lines. A checker knows better.
    pub(super) fn doubts_layout(&self, expected: &[u8], actual: &[u8]) -> bool {
        let layout = |output: &[u8]| {
            Vec::from_iter(lines(output).into_iter().map(|line| words(line).count()))
        };
        matches!(self, Judge::Function(_)) && layout(expected) != layout(actual)
    }
}

/// The judge of a problem with one right answer.
pub fn same_words(expected: &[u8], actual: &[u8]) -> Result<(), String> {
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

pub fn words(output: &[u8]) -> impl Iterator<Item = &[u8]> {
    let pieces = output.split(u8::is_ascii_whitespace);
    pieces.filter(|piece| !piece.is_empty())
}

fn first_difference<'a, P: IntoIterator<Item = &'a [u8]>>(kind: &str, want: P, got: P) -> String {
    let mut pairs = std::iter::zip(want, got).zip(1_usize..);
    let differing = pairs.find(|((want, got), _)| words(want).ne(words(got)));
    let ((want, got), number) = differing.expect("the outputs differ");
    let (want, got) = (text(want), text(got));
    let (short_want, short_got) = (shorten(&want), shorten(&got));
    if short_want == short_got {
        return format!("{kind} {number} {}", hidden_difference(&want, &got));
    }
    format!("{kind} {number} should be \"{short_want}\", not \"{short_got}\"")
}

/// For two long texts that differ only in the middle, which `shorten` leaves out.
fn hidden_difference(want: &str, got: &str) -> String {
    let pairs = std::iter::zip(want.chars(), got.chars());
    let alike: String = pairs.take_while(|(a, b)| a == b).map(|(a, _)| a).collect();
    let (column, offset) = (alike.chars().count() + 1, alike.len());
    let (want, got) = (shorten(&want[offset..]), shorten(&got[offset..]));
    format!("from column {column} should be \"{want}\", not \"{got}\"")
}
