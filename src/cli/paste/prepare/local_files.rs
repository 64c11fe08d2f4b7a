//! Refuses what needs this computer's files or environment.

use super::skipped::Skipped;
use crate::cli::paste::code::Code;
use crate::cli::paste::tokens;
use syn::visit::{self, Visit};

/// They would pass the check here and fail at the judge.
const LOCAL_MACROS: [&str; 4] = ["include", "include_str", "include_bytes", "env"];

pub fn refuse(code: &Code, file: &syn::File, skipped: &Skipped) -> Result<(), String> {
    let mut refusals = Refusals(Vec::new());
    refusals.visit_file(file);
    match refusals
        .0
        .iter()
        .find(|refusal| skipped.is_compiled(refusal.span()))
    {
        Some(refusal) => Err(code.locate(refusal.span().byte_range().start, refusal)),
        None => Ok(()),
    }
}

struct Refusals(Vec<syn::Error>);

impl Visit<'_> for Refusals {
    fn visit_item_mod(&mut self, module: &syn::ItemMod) {
        if module.content.is_none() {
            let name: &syn::Ident = &module.ident;
            let cause = format!("`mod {name};` is another file; write `mod {name} {{ … }}`");
            self.0.push(syn::Error::new(name.span(), cause));
        }
        visit::visit_item_mod(self, module);
    }

    fn visit_macro(&mut self, call: &syn::Macro) {
        let refusal = |place: tokens::Place| {
            let name: &str = place.word;
            let cause = format!("`{name}!` needs this computer; write its value into the source");
            let is_local: bool = LOCAL_MACROS.contains(&name) && place.calls_a_macro();
            is_local.then(|| syn::Error::new(place.span, cause))
        };
        self.0.extend(tokens::scan(call, refusal));
    }
}
