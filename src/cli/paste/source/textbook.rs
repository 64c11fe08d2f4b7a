//! Makes a built-in problem's binary call its textbook method.

use crate::cli::paste::code::Code;
use crate::cli::paste::edits::Edits;
use crate::cli::paste::{syntax, tokens};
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
    pub(super) fn rewrite(self, binary: Code) -> Result<Code, String> {
        let file: syn::File =
            syntax::parse(&binary).map_err(|cause| format!("cannot paste {cause}"))?;
        match self {
            Textbook::IsSolve => Ok(binary),
            Textbook::ReplacesSolve => rename_solve(&binary),
            Textbook::NeedsEnding(ending) => {
                let lack = || binary.locate(0, "--textbook needs a `main` that prints an answer");
                let mut edits = Edits::default();
                edits.replace(end_of_main(&file).ok_or_else(lack)?, ending);
                rename_solve(&edits.apply(&binary))
            }
            Textbook::FallsShort(reason) => Err(reason.to_string()),
        }
    }
}

fn rename_solve(binary: &Code) -> Result<Code, String> {
    tokens::rewrite(binary, |place| {
        Ok((place.word == "solve").then(|| (place.span.byte_range(), "textbook".to_string())))
    })
}

/// The bytes of its last statement.
fn end_of_main(binary: &syn::File) -> Option<Range<usize>> {
    binary.items.iter().find_map(|item| match item {
        syn::Item::Fn(function) if function.sig.ident == "main" => {
            Some(function.block.stmts.last()?.span().byte_range())
        }
        _ => None,
    })
}
