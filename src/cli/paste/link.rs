//! Points a source's paths and macros at the modules that take the place of its crates.

use super::code::Code;
use super::crates;
use super::names::{Names, Naming, Role};
use super::prepare::{MacroUse, Prepared};
use super::tokens::{self, Place};

/// What decides which macro a bare name means in one crate's code.
pub struct MacroScope<'a> {
    pub names: Names,
    macro_uses: &'a [MacroUse],
    /// The macros that `fewest` exports.
    exported: &'a [String],
}

impl<'a> MacroScope<'a> {
    pub fn of(source: &'a Prepared, exported: &'a [String]) -> Self {
        let (names, macro_uses) = (Names::of(source.code.text()), &source.macro_uses);
        MacroScope {
            names,
            macro_uses,
            exported,
        }
    }

    /// Whether std has a macro of this name, or a crate that the code uses.
    pub fn sees_a_foreign(&self, name: &str) -> bool {
        crates::with_macro(name).is_some_and(|owner| {
            let is_lender = self.macro_uses.iter().any(|line| line.source == owner);
            owner == "std" || is_lender || self.names.has(Role::Path, owner)
        })
    }

    /// The crate whose `#[macro_use]` lends the macro `name`. A later one hides an earlier one.
    fn lender(&self, name: &str) -> Option<&MacroUse> {
        self.macro_uses.iter().rfind(|line| {
            let has_it = match line.source.as_str() {
                "fewest" => self.exported.iter().any(|exported| exported == name),
                other => crates::with_macro(name) == Some(other),
            };
            has_it && (line.only.is_empty() || line.only.iter().any(|listed| listed == name))
        })
    }

    /// Whether the code defines or imports a macro that hides the lent one, at least in places.
    fn hides(&self, name: &str) -> bool {
        let is_shared = crates::with_macro(name).is_some()
            && self.exported.iter().any(|exported| exported == name);
        let is_buffered = name.starts_with("print") && self.names.has(Role::Call, "fastout");
        self.names.has(Role::OwnMacro, name)
            || is_shared && (self.names.has(Role::Import, name) || is_buffered)
    }

    /// The crate whose path a bare call needs, once its `extern crate` line is gone. A hidden macro
    /// gets none. If it was meant after all, rustc misses it, unless std has a namesake.
    pub fn home(&self, name: &str) -> Result<Option<&str>, String> {
        match self.lender(name).filter(|line| line.is_removed) {
            Some(line) if !self.hides(name) => Ok(Some(&line.source)),
            Some(_) if crates::with_macro(name) == Some("std") => Err(clash(name)),
            _ => Ok(None),
        }
    }
}

pub fn clash(name: &str) -> String {
    let other: &str = crates::with_macro(name).unwrap_or("your other code");
    format!(
        "your library and {other} each have a macro `{name}!`, and it is unclear which one is \
         meant; call it by its path, or rename yours"
    )
}

/// `crates` are those that have become modules.
pub fn link(source: &Code, crates: &[&str], scope: &MacroScope) -> Result<Code, String> {
    let prefix = |place: &Place| {
        if place.calls_a_macro_bare() {
            let path = |home: &str| match crates.contains(&home) {
                true => format!("crate::{home}::"),
                false => format!("{home}::"),
            };
            return Ok(scope.home(place.word)?.map(path));
        }
        let is_first = !place.follows("::") && !place.follows("$");
        let is_out_of_sight = is_first && place.context.is_nested && is_crate(place, crates);
        Ok(is_out_of_sight.then(|| "crate::".to_string()))
    };
    tokens::rewrite(source, |place| {
        let start: usize = place.span.byte_range().start;
        match place.before {
            [_, outer, "::"] if is_crate(&place, crates) && !tokens::is_name(outer) => {
                let colons = source.text()[..start].rfind("::");
                Ok(colons.map(|colons| (colons..colons, "crate".to_string())))
            }
            _ => prefix(&place).map(|prefix| Some((start..start, prefix?))),
        }
    })
}

fn is_crate(place: &Place, crates: &[&str]) -> bool {
    let starts_here = place.starts_a_path() && !place.context.is_in_path && place.after[1] != "<";
    crates.contains(&place.word) && (starts_here || place.is_imported_bare())
}
