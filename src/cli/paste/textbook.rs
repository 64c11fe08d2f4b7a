//! Makes a built-in problem's binary call its textbook method.

use super::paths;
use std::ops::Range;
use syn::spanned::Spanned;

/// How a problem's binary gets to its textbook method.
#[derive(Clone, Copy)]
pub enum Textbook {
    /// It takes no shortcut.
    IsSolve,
    /// `textbook` takes the place of `solve`.
    ReplacesSolve,
    /// So it does here, but its result needs this code in place of the last statement of `main`.
    NeedsEnding(&'static str),
    /// It does not solve the problem, for this reason.
    FallsShort(&'static str),
}

impl Textbook {
    pub fn rewrite(self, binary: &str) -> Result<String, &'static str> {
        match self {
            Textbook::IsSolve => Ok(binary.to_string()),
            Textbook::ReplacesSolve => Ok(rename_solve(binary)),
            Textbook::NeedsEnding(ending) => Ok(rename_solve(&end_main_with(binary, ending))),
            Textbook::FallsShort(reason) => Err(reason),
        }
    }
}

fn rename_solve(binary: &str) -> String {
    paths::rewrite(binary, |place| {
        (place.word == "solve").then(|| (place.span.byte_range(), "textbook".to_string()))
    })
}

fn end_main_with(binary: &str, ending: &str) -> String {
    let last_statement = |item: &syn::Item| match item {
        syn::Item::Fn(function) if function.sig.ident == "main" => {
            Some(function.block.stmts.last()?.span().byte_range())
        }
        _ => None,
    };
    let file: syn::File = syn::parse_str(binary).expect("rustc has compiled it");
    let range: Option<Range<usize>> = file.items.iter().find_map(last_statement);
    let Range { start, end } = range.expect("`main` prints an answer");
    [&binary[..start], ending, &binary[end..]].concat()
}
