//! Closes the gaps that pruning leaves.

use crate::cli::paste::code::Code;
use crate::cli::paste::edits::Edits;
use crate::cli::paste::tokens;
use std::ops::Range;

/// A string is spared, since its layout is part of its value.
pub fn tidy(code: &Code) -> Code {
    let text: &str = code.text();
    let strings: Vec<Range<usize>> = tokens::scan(tokens::lex(text), |place| {
        place.is_string().then(|| place.span.byte_range())
    });
    let mut edits = Edits::default();
    for (offset, _) in text.match_indices('\n') {
        let (before, after) = (&text[..offset], &text[offset + 1..]);
        let is_spare = before.ends_with('\n')
            && (after.starts_with(['\n', '}']) || before.trim_end_matches('\n').ends_with('{'));
        let next_string = strings.get(strings.partition_point(|string| string.end <= offset));
        if is_spare && !next_string.is_some_and(|string| string.contains(&offset)) {
            edits.replace(offset..offset + 1, "");
        }
    }
    edits.apply(code)
}
