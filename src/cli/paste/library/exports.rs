//! Makes the library a module, together with the macros that it exports.
//!
//! `#[macro_export]` puts a macro at the file's root, among the solution's own names. So there it
//! is called `fewest_chmin`, and the library's module hands it out as `chmin`.

use crate::cli::paste::code::Code;
use crate::cli::paste::conditions::has;
use crate::cli::paste::edits::Edits;
use crate::cli::paste::paths::{self, Place};
use quote::ToTokens;
use syn::ext::IdentExt;
use syn::visit::{self, Visit};
use syn::Attribute;

const PREFIX: &str = "fewest_";

/// The `library` as it must be in the module `fewest`, and the names of the macros that it exports.
pub fn nest(library: &Code) -> Result<(Code, Vec<String>), String> {
    let mut renamer = Renamer::default();
    renamer.visit_file(&library.parse()?);
    // A macro may be expanded below any other, so its own place says nothing of their scope.
    for (offset, name) in renamer.calls_in_macros {
        if renamer.exported.contains(&name) {
            renamer.edits.insert(offset, "$crate::");
        }
    }
    let closing_brace: usize = library.text().rfind('}').unwrap_or(0);
    renamer.edits.insert(closing_brace, renamer.imports);
    let uncalled = renamer
        .exported
        .iter()
        .filter(|&name| !renamer.called.contains(name));
    let for_the_solution: Vec<String> = uncalled.map(|name| format!("{PREFIX}{name}")).collect();
    let renamed: Code = renamer.edits.apply(library);
    Ok((
        paths::nest(&renamed, "fewest", &for_the_solution),
        renamer.exported,
    ))
}

#[derive(Default)]
struct Renamer {
    edits: Edits,
    exported: Vec<String>,
    /// The lines that give each its old name back.
    imports: String,
    /// The macros that a bare name means here, the latest last, and whether each is exported.
    in_scope: Vec<(String, bool)>,
    /// The `#[cfg]` lines of the modules around here.
    conditions: Vec<String>,
    calls_in_macros: Vec<(usize, String)>,
    /// The macros that the library's own code calls, outside any macro's definition.
    called: Vec<String>,
}

impl Renamer {
    /// Where a bare name meant an exported macro, it needs that macro's path now.
    fn qualify(&mut self, place: &Place) {
        let latest = self.in_scope.iter().rfind(|(name, _)| name == place.word);
        let offset: usize = place.span.byte_range().start;
        match (latest, &place.context.in_macro) {
            (Some((_, false)), _) => {}
            (_, Some(_)) => self.calls_in_macros.push((offset, place.word.to_string())),
            (Some(_), None) => self.edits.insert(offset, "crate::"),
            (None, None) => {}
        }
    }

    fn qualify_calls(&mut self, code: impl ToTokens) {
        paths::visit(code, |place| {
            if place.calls_a_macro() && place.context.in_macro.is_none() {
                self.called.push(place.word.to_string());
            }
            if place.calls_a_macro_bare() {
                self.qualify(&place);
            }
        });
    }
}

impl Visit<'_> for Renamer {
    fn visit_item_macro(&mut self, item: &syn::ItemMacro) {
        if let Some(ident) = &item.ident {
            let name: String = ident.unraw().to_string();
            let is_exported = has(&item.attrs, "macro_export");
            if is_exported {
                let conditions: String = self.conditions.concat() + &conditions(&item.attrs);
                self.imports +=
                    &format!("\n{conditions}pub use super::{PREFIX}{name} as {ident};\n");
                self.edits
                    .replace(ident.span().byte_range(), format!("{PREFIX}{name}"));
                self.exported.push(name.clone());
            }
            self.in_scope.push((name, is_exported));
        }
        self.qualify_calls(item);
    }

    fn visit_macro(&mut self, call: &syn::Macro) {
        self.qualify_calls(call);
    }

    /// As in `pub(crate) use chmin;`.
    fn visit_item_use(&mut self, import: &syn::ItemUse) {
        paths::visit(import, |place| {
            if place.is_imported_bare() {
                self.qualify(&place);
            }
        });
    }

    fn visit_block(&mut self, block: &syn::Block) {
        let outer: usize = self.in_scope.len();
        visit::visit_block(self, block);
        self.in_scope.truncate(outer);
    }

    fn visit_item_mod(&mut self, module: &syn::ItemMod) {
        let outer: usize = self.in_scope.len();
        self.conditions.push(conditions(&module.attrs));
        visit::visit_item_mod(self, module);
        self.conditions.pop();
        if !has(&module.attrs, "macro_use") {
            self.in_scope.truncate(outer);
        }
    }
}

fn conditions(attributes: &[Attribute]) -> String {
    let conditions = attributes.iter().filter(|a| a.path().is_ident("cfg"));
    let line = |condition: &Attribute| format!("#[{}]\n", condition.meta.to_token_stream());
    conditions.map(line).collect()
}
