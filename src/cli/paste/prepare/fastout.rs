//! An attribute needs a crate of its own, so `#[fastout]` becomes a macro around the body.

use crate::cli::paste::edits::Edits;
use syn::spanned::Spanned;
use syn::visit::{self, Visit};
use syn::{Attribute, Block};

pub fn rewrite(file: &syn::File, edits: &mut Edits) {
    Wrapper(edits).visit_file(file);
}

struct Wrapper<'a>(&'a mut Edits);

impl Wrapper<'_> {
    fn wrap(&mut self, attributes: &[Attribute], body: &Block) {
        for attribute in attributes {
            let segments = attribute.path().segments.iter();
            let path: String = itertools::join(segments.map(|segment| &segment.ident), "::");
            if path == "fastout" || path == "proconio::fastout" {
                // Inner attributes must stay first in the body.
                let openings = attributes
                    .iter()
                    .map(Spanned::span)
                    .chain([body.brace_token.span.open()]);
                let start: usize = openings
                    .map(|span| span.byte_range().end)
                    .fold(0, usize::max);
                self.0.replace(attribute.span().byte_range(), "");
                self.0.insert(start, format!(" {path}!({{"));
                self.0.insert(body.span().byte_range().end - 1, "}) ");
            }
        }
    }
}

impl Visit<'_> for Wrapper<'_> {
    fn visit_item_fn(&mut self, function: &syn::ItemFn) {
        self.wrap(&function.attrs, &function.block);
        visit::visit_item_fn(self, function);
    }

    fn visit_impl_item_fn(&mut self, method: &syn::ImplItemFn) {
        self.wrap(&method.attrs, &method.block);
        visit::visit_impl_item_fn(self, method);
    }
}
