//! An attribute needs a crate of its own, so `#[fastout]` becomes a macro around the body.

use crate::cli::paste::edits::Edits;
use crate::cli::paste::tokens;
use syn::spanned::Spanned;
use syn::visit::{self, Visit};
use syn::{Attribute, Block};

/// Says whether `file` has that attribute, by any path or under a name that an import gives it.
pub fn rewrite(file: &syn::File, edits: &mut Edits) -> bool {
    let names: Vec<String> = tokens::scan(file, |place| {
        let is_new_name = matches!(place.before, [_, "fastout", "as"]);
        (is_new_name || place.word == "fastout").then(|| place.word.to_string())
    });
    let mut functions = Functions(Vec::new());
    functions.visit_file(file);
    let mut is_found = false;
    for (attributes, body) in functions.0 {
        for attribute in attributes {
            let segments = attribute.path().segments.iter();
            let steps = Vec::from_iter(segments.map(|segment| segment.ident.to_string()));
            if steps.last().is_some_and(|last| names.contains(last)) {
                // Inner attributes must stay first in the body.
                let brace = body.brace_token.span.open();
                let openings = attributes.iter().map(Spanned::span).chain([brace]);
                let ends = openings.map(|span| span.byte_range().end);
                let start: usize = ends.fold(0, usize::max);
                edits.replace(attribute.span().byte_range(), "");
                edits.insert(start, format!(" {}!({{", steps.join("::")));
                edits.insert(body.span().byte_range().end - 1, "}) ");
                is_found = true;
            }
        }
    }
    is_found
}

/// The attributes and the body of each function and method.
struct Functions<'a>(Vec<(&'a [Attribute], &'a Block)>);

impl<'a> Visit<'a> for Functions<'a> {
    fn visit_item_fn(&mut self, function: &'a syn::ItemFn) {
        self.0.push((&function.attrs, &function.block));
        visit::visit_item_fn(self, function);
    }

    fn visit_impl_item_fn(&mut self, method: &'a syn::ImplItemFn) {
        self.0.push((&method.attrs, &method.block));
        visit::visit_impl_item_fn(self, method);
    }
}
