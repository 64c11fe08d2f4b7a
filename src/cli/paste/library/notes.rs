//! Leaves out what is for the repository's reader and tools: the manual's examples and proofs, the
//! benchmarks behind an `#[inline]`, and lints.

use crate::cli::paste::code::Code;
use crate::cli::paste::comments::{start_of_remarks, with_its_lines};
use crate::cli::paste::edits::Edits;
use crate::cli::paste::{syntax, tokens};
use itertools::Itertools;
use std::ops::Range;
use syn::spanned::Spanned;
use syn::visit::Visit;
use syn::{Attribute, Expr, Meta};

/// A lint could refuse what pruning leaves unused. Below a tool's attribute, such as
/// `#[rustfmt::skip]`, rustc finds no exported macro by its path.
const FOR_THE_CHECKOUT: [&str; 5] = ["deny", "forbid", "warn", "rustfmt", "clippy"];

pub fn leave_out(library: &Code) -> Result<Code, String> {
    let (source, file) = (library.text(), &syntax::parse(library)?);
    let mut edits = Edits::default();
    // Among tokens, since a macro may hold one.
    for offset in tokens::scan(file, |place| {
        let is_inline = matches!((place.before, place.word), ([_, "#", "("], "inline"));
        is_inline.then(|| place.span.byte_range().start)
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
    for lines in doc_lines.chunk_by(|above, below| is_next_line(source, above, below)) {
        let texts = lines.iter().map(|line| &source[line.start + 3..line.end]);
        for line in &lines[opening_length(&texts.collect_vec())..] {
            edits.replace(with_its_lines(source, line.clone()), "");
        }
    }
    Ok(edits.apply(library))
}

/// How many `lines` a doc comment has up to the last text before its first heading.
fn opening_length(lines: &[&str]) -> usize {
    let Some(mut end) = lines.iter().position(|line| line.starts_with(" # ")) else {
        return lines.len();
    };
    // Within an example, it is a hidden line. Then that example goes whole.
    let fences: Vec<usize> = lines[..end]
        .iter()
        .positions(|line| line.starts_with(" ```"))
        .collect();
    if fences.len() % 2 == 1 {
        end = fences[fences.len() - 1];
    }
    let last: Option<usize> = lines[..end]
        .iter()
        .rposition(|line| !line.trim().is_empty());
    last.map_or(0, |last| last + 1)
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
