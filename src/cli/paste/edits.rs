//! Changes to a source, made by position so that its comments and layout stay.

use std::ops::Range;

/// Ranges of bytes that do not overlap, each with the text that takes its place.
#[derive(Default)]
pub struct Edits(Vec<(Range<usize>, String)>);

impl Edits {
    pub fn replace(&mut self, range: Range<usize>, text: impl Into<String>) {
        let place: usize = self.0.partition_point(|(r, _)| r.start <= range.start);
        self.0.insert(place, (range, text.into()));
    }

    pub fn insert(&mut self, offset: usize, text: impl Into<String>) {
        self.replace(offset..offset, text);
    }

    pub fn apply(&self, source: &str) -> String {
        self.apply_with(source, |_| String::new())
    }

    /// Leaves a blank line for each line taken out, so that the others keep their numbers.
    pub fn apply_in_place(&self, source: &str) -> String {
        self.apply_with(source, |removed| removed.matches('\n').collect())
    }

    fn apply_with(&self, source: &str, trace: fn(&str) -> String) -> String {
        let mut text: String = source.to_string();
        for (range, new) in self.0.iter().rev() {
            text.replace_range(range.clone(), &(trace(&source[range.clone()]) + new));
        }
        text
    }
}
