//! Changes to a source, made by position so that its comments and layout stay.

use super::code::Code;
use std::ops::Range;

/// Ranges of bytes, each with the code that takes its place. Those that overlap go together.
#[derive(Default)]
pub struct Edits(Vec<(Range<usize>, Code)>);

impl Edits {
    pub fn replace(&mut self, range: Range<usize>, code: impl Into<Code>) {
        self.0.push((range, code.into()));
    }

    pub fn insert(&mut self, offset: usize, code: impl Into<Code>) {
        self.replace(offset..offset, code);
    }

    /// Keeps those that start at an offset that `is_kept`.
    pub fn retain(&mut self, is_kept: impl Fn(usize) -> bool) {
        self.0.retain(|(range, _)| is_kept(range.start));
    }

    pub fn apply(mut self, source: &Code) -> Code {
        self.0.sort_by_key(|(range, _)| (range.start, range.end));
        let (mut edited, mut done) = (Code::default(), 0);
        for (range, new) in self.0 {
            let unchanged: Code = source.part(done..range.start.max(done));
            edited = edited.append(unchanged).append(new);
            done = range.end.max(done);
        }
        edited.append(source.part(done..source.text().len()))
    }
}
