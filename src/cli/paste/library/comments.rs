//! Which of the library's comments and blank lines go into a paste, and which item they belong to.

use crate::cli::paste::code::Code;
use crate::cli::paste::edits::Edits;
use crate::cli::paste::paths;
use std::ops::Range;
use syn::spanned::Spanned;
use syn::visit::Visit;
use syn::{Attribute, Expr, Meta};

/// A lint could refuse what pruning leaves unused. Below a tool's attribute, such as
/// `#[rustfmt::skip]`, rustc finds no exported macro by its path.
const FOR_THE_CHECKOUT: [&str; 5] = ["deny", "forbid", "warn", "rustfmt", "clippy"];

/// Leaves out what is for the repository's reader and tools: the manual's examples and proofs, the
/// benchmarks behind an `#[inline]`, and lints.
pub fn leave_out_notes(source: &str, file: &syn::File, edits: &mut Edits) {
    // Among tokens, since a macro may hold one.
    for offset in paths::scan(file, |place| {
        place
            .is_attribute("inline")
            .then(|| place.span.byte_range().start)
    }) {
        let line_start: usize = source[..offset].rfind('\n').map_or(0, |end| end + 1);
        edits.replace(start_of_remarks(source, line_start)..line_start, "");
    }
    let mut attributes = Attributes(Vec::new());
    attributes.visit_file(file);
    let mut doc_lines: Vec<Range<usize>> = Vec::new();
    for attribute in attributes.0 {
        let bytes: Range<usize> = attribute.span().byte_range();
        let name: String = attribute.path().segments[0].ident.to_string();
        let is_included =
            matches!(&attribute.meta, Meta::NameValue(doc) if matches!(doc.value, Expr::Macro(_)));
        if FOR_THE_CHECKOUT.contains(&name.as_str()) || name == "doc" && is_included {
            edits.replace(with_its_lines(source, bytes), "");
        } else if source[bytes.clone()].starts_with("//") {
            doc_lines.push(bytes);
        }
    }
    // Each doc comment ends before the blank line above its first heading.
    for lines in doc_lines.chunk_by(|above, below| is_next_line(source, above, below)) {
        let is_heading = |line: &Range<usize>| source[line.start + 3..].starts_with(" # ");
        let heading: Option<usize> = lines.iter().position(is_heading);
        for line in &lines[heading.map_or(lines.len(), |at| at.saturating_sub(1))..] {
            edits.replace(with_its_lines(source, line.clone()), "");
        }
    }
}

fn is_next_line(source: &str, above: &Range<usize>, below: &Range<usize>) -> bool {
    let gap: Option<&str> = source.get(above.end..below.start);
    gap.is_some_and(|gap| gap.trim_matches([' ', '\t']) == "\n")
}

struct Attributes<'a>(Vec<&'a Attribute>);

impl<'a> Visit<'a> for Attributes<'a> {
    fn visit_attribute(&mut self, attribute: &'a Attribute) {
        self.0.push(attribute);
    }
}

/// What goes when the item at `bytes` does. If it shares no line with another, that is its whole
/// lines, and the `//` lines just above.
pub fn with_its_lines(source: &str, bytes: Range<usize>) -> Range<usize> {
    let before: &str = source[..bytes.start].trim_end_matches([' ', '\t']);
    let after: &str = source[bytes.end..].trim_start_matches([' ', '\t']);
    let rest_of_line: &str = after.split_inclusive('\n').next().unwrap_or("");
    let end: usize = source.len() - after.len();
    let is_first = before.is_empty() || before.ends_with('\n');
    if is_first && (rest_of_line.trim().is_empty() || is_remark(rest_of_line)) {
        start_of_remarks(source, before.len())..end + rest_of_line.len()
    } else {
        bytes.start..end
    }
}

fn start_of_remarks(source: &str, line_start: usize) -> usize {
    let lines_above = source[..line_start].split_inclusive('\n').rev();
    // Such a line might be the last of a string or of a block comment.
    let may_close = |line: &str| line.contains('"') || line.contains("*/");
    let remarks = lines_above.take_while(|line| is_remark(line) && !may_close(line));
    line_start - remarks.map(str::len).sum::<usize>()
}

fn is_remark(line: &str) -> bool {
    let comment: Option<&str> = line.trim_start().strip_prefix("//");
    comment.is_some_and(|text| !text.starts_with(['/', '!']))
}

/// Closes the gaps that pruning left, except in a string, whose layout is part of its value.
pub fn tidy(code: &Code) -> Code {
    let text: &str = code.text();
    let strings: Vec<Range<usize>> = paths::scan(paths::lex(text), |place| {
        place.is_string().then(|| place.span.byte_range())
    });
    let mut edits = Edits::default();
    for (offset, _) in text.match_indices('\n') {
        let (before, after) = (&text[..offset], &text[offset + 1..]);
        let is_spare = before.ends_with('\n')
            && (after.starts_with(['\n', '}']) || before.trim_end_matches('\n').ends_with('{'));
        if is_spare && !strings.iter().any(|string| string.contains(&offset)) {
            edits.replace(offset..offset + 1, "");
        }
    }
    edits.apply(code)
}
