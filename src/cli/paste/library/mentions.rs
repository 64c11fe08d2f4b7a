//! The types and traits that an `impl` is for, or that an alias stands for.

use proc_macro2::TokenStream;
use quote::ToTokens;
use syn::ext::IdentExt;
use syn::visit::{self, Visit};

#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Mention {
    pub name: String,
    /// No path leads up to it, so it means whatever its module calls so.
    pub is_bare: bool,
}

pub fn of_alias(alias: &syn::ItemType) -> Vec<Mention> {
    let mut mentions = Mentions::default();
    mentions.visit_type(&alias.ty);
    mentions.without(&alias.generics)
}

pub fn of_header(block: &syn::ItemImpl) -> Vec<Mention> {
    let mut mentions = Mentions::default();
    mentions.visit_type(&block.self_ty);
    block
        .trait_
        .iter()
        .for_each(|(path, _)| mentions.visit_path(path));
    mentions.without(&block.generics)
}

/// What a visit comes across in blocks of code: an `impl` there applies everywhere.
#[derive(Default)]
pub struct HiddenImpls {
    pub headers: Vec<Mention>,
    /// These may expand to more.
    pub macro_calls: TokenStream,
}

impl Visit<'_> for HiddenImpls {
    fn visit_stmt(&mut self, statement: &syn::Stmt) {
        match statement {
            syn::Stmt::Item(syn::Item::Impl(block)) => self.headers.extend(of_header(block)),
            syn::Stmt::Macro(call) => call.to_tokens(&mut self.macro_calls),
            _ => {}
        }
        visit::visit_stmt(self, statement);
    }
}

#[derive(Default)]
struct Mentions(Vec<Mention>);

impl Mentions {
    fn without(mut self, generics: &syn::Generics) -> Vec<Mention> {
        for parameter in generics.type_params() {
            self.0
                .retain(|mention| !mention.is_bare || parameter.ident != mention.name);
        }
        self.0
    }
}

impl Visit<'_> for Mentions {
    fn visit_path(&mut self, path: &syn::Path) {
        self.0.extend(path.segments.last().map(|last| Mention {
            name: last.ident.unraw().to_string(),
            is_bare: path.segments.len() == 1,
        }));
        visit::visit_path(self, path);
    }
}
