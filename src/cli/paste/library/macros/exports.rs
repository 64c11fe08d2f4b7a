//! Moves the macros that the library exports out of the solution's way.
//!
//! `#[macro_export]` puts a macro at the file's root, among the solution's own names. So there it
//! is called `fewest_chmin`, and the library's module hands it out as `chmin`.

use super::callers::Callers;
use super::foreign;
use super::lending::{self, MacroScope};
use crate::cli::paste::code::Code;
use crate::cli::paste::conditions::has;
use crate::cli::paste::edits::Edits;
use crate::cli::paste::names::{Naming, Role, PARAMETER};
use crate::cli::paste::prepare::Prepared;
use crate::cli::paste::syntax;
use crate::cli::paste::tokens::{self, Place};
use quote::ToTokens;
use std::collections::HashSet;
use syn::ext::IdentExt;
use syn::visit::{self, Visit};
use syn::Attribute;

pub const PREFIX: &str = "fewest_";

/// The `library` with those macros moved, their old names, and who calls each of its macros.
pub fn move_exports(
    library: &Prepared,
    solution: &Prepared,
) -> Result<(Code, Vec<String>, Callers), String> {
    let code: &Code = &library.code;
    let mut renamer = Renamer::default();
    renamer.visit_file(&syntax::parse(code)?);
    let mut edits: Edits = std::mem::take(&mut renamer.edits);
    let sides = [library, solution].map(|side| MacroScope::of(side, &renamer.exported));
    let callers = Callers::of(code.text(), &sides[1].names, &renamer.exported);
    for call in &renamer.calls_in_macros {
        let is_exported = renamer.means_the_exported(call, &callers, &sides);
        if is_exported.map_err(|cause| code.locate(call.offset, cause))? {
            edits.insert(call.offset, "$crate::");
        }
    }
    // A macro that is passed by name is called in a place that no path can be written into.
    let either_has = |role: Role, name: &str| sides.iter().any(|side| side.names.has(role, name));
    let is_passed = |name: &&String| {
        foreign::owner(name) == Some("std")
            && either_has(Role::Argument, name)
            && either_has(Role::Call, PARAMETER)
    };
    if let Some(name) = renamer.exported.iter().find(is_passed) {
        let definition: Option<usize> = code.text().find(&format!("macro_rules! {name}"));
        return Err(code.locate(definition.unwrap_or(0), lending::clash(name)));
    }
    let closing_brace: usize = code.text().rfind('}').unwrap_or(0);
    edits.insert(closing_brace, renamer.imports);
    Ok((edits.apply(code), renamer.exported, callers))
}

/// Of a macro by its bare `name`, within the macro `outer`.
struct Call {
    offset: usize,
    name: String,
    outer: String,
}

#[derive(Default)]
struct Renamer {
    edits: Edits,
    exported: Vec<String>,
    private: HashSet<String>,
    /// Those under `#[macro_export(local_inner_macros)]`, which call only exported ones.
    calling_their_own: HashSet<String>,
    /// The lines that give each its old name back.
    imports: String,
    /// The macros that a bare name means here, the latest last, and whether each is exported.
    in_scope: Vec<(String, bool)>,
    /// Those that were in scope at any of the library's calls.
    lent: HashSet<String>,
    /// The `#[cfg]` lines of the modules around here.
    conditions: Vec<String>,
    calls_in_macros: Vec<Call>,
}

impl Renamer {
    /// Whether `call` needs the exported macro's path. If another macro has that name too, the
    /// answer depends on who calls the outer one.
    fn means_the_exported(
        &self,
        call: &Call,
        callers: &Callers,
        [library, solution]: &[MacroScope; 2],
    ) -> Result<bool, String> {
        let Call { name, outer, .. } = call;
        if !self.exported.contains(name) {
            return Ok(false);
        }
        let (by_library, by_solution) = (callers.has_library(outer), callers.has_solution(outer));
        let has_namesake = self.private.contains(name)
            || by_library && library.sees_a_foreign(name)
            || by_solution
                && (solution.sees_a_foreign(name) || solution.names.has(Role::OwnMacro, name));
        if !has_namesake || self.calling_their_own.contains(outer) {
            return Ok(true);
        }
        // An import is pasted as it is, so only a macro that was lent needs its path.
        let is_lent_to_solution = by_solution && solution.home(name)? == Some("fewest");
        if by_library && (is_lent_to_solution || self.lent.contains(name)) {
            return Err(lending::clash(name));
        }
        Ok(is_lent_to_solution)
    }

    /// Where a bare name meant an exported macro, it needs that macro's path now.
    fn qualify(&mut self, place: &Place) {
        let latest = self.in_scope.iter().rfind(|(name, _)| name == place.word);
        let offset: usize = place.span.byte_range().start;
        match (latest, &place.context.in_macro) {
            (Some((_, false)), _) | (None, None) => {}
            (Some(_), None) => self.edits.insert(offset, "crate::"),
            (_, Some(outer)) => {
                let (name, outer) = (place.word.to_string(), outer.to_string());
                self.calls_in_macros.push(Call {
                    offset,
                    name,
                    outer,
                });
            }
        }
    }

    fn qualify_calls(&mut self, code: impl ToTokens) {
        tokens::visit(code, |place| {
            if place.calls_a_macro_bare() {
                self.qualify(&place);
            }
        });
    }
}

impl Visit<'_> for Renamer {
    fn visit_item_macro(&mut self, item: &syn::ItemMacro) {
        let Some(ident) = &item.ident else {
            return self.visit_macro(&item.mac);
        };
        let name: String = ident.unraw().to_string();
        let export = item
            .attrs
            .iter()
            .find(|a| a.path().is_ident("macro_export"));
        if let Some(export) = export {
            let conditions: String = self.conditions.concat() + &conditions(&item.attrs);
            self.imports += &format!("\n{conditions}pub use super::{PREFIX}{name} as {ident};\n");
            self.edits
                .replace(ident.span().byte_range(), format!("{PREFIX}{name}"));
            self.exported.push(name.clone());
            self.calling_their_own
                .extend(export.meta.require_list().map(|_| name.clone()));
        } else {
            self.private.insert(name.clone());
        }
        self.in_scope.push((name, export.is_some()));
        self.qualify_calls(item);
    }

    fn visit_macro(&mut self, call: &syn::Macro) {
        let exported = self.in_scope.iter().filter(|(_, is_exported)| *is_exported);
        self.lent.extend(exported.map(|(name, _)| name.clone()));
        self.qualify_calls(call);
    }

    /// As in `pub(crate) use chmin;`.
    fn visit_item_use(&mut self, import: &syn::ItemUse) {
        tokens::visit(import, |place| {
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
