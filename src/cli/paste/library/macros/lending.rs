//! The macros that other crates lend, and those that hide them.

use super::foreign;
use crate::cli::paste::names::{Names, Naming, Role};
use crate::cli::paste::prepare::{MacroUse, Prepared};

/// What decides which macro a bare name means in one crate's code.
pub struct MacroScope<'a> {
    pub names: Names,
    source: &'a Prepared,
    /// The macros that `fewest` exports.
    exported: &'a [String],
}

impl<'a> MacroScope<'a> {
    pub fn of(source: &'a Prepared, exported: &'a [String]) -> Self {
        MacroScope {
            names: Names::of(source.code.text()),
            source,
            exported,
        }
    }

    /// Whether std, or a crate that the code uses, has a macro of this name.
    pub fn sees_a_foreign(&self, name: &str) -> bool {
        foreign::owner(name).is_some_and(|owner| {
            let mut lines = self.source.macro_uses.iter();
            let is_lender = lines.any(|line| line.source == owner);
            owner == "std" || is_lender || self.names.has(Role::Path, owner)
        })
    }

    /// The crate whose `#[macro_use]` lends the macro `name`. A later one hides an earlier one.
    fn lender(&self, name: &str) -> Option<&MacroUse> {
        self.source.macro_uses.iter().rfind(|line| {
            let has_it = match line.source.as_str() {
                "fewest" => self.exported.iter().any(|exported| exported == name),
                other => foreign::owner(name) == Some(other),
            };
            has_it && (line.only.is_empty() || line.only.iter().any(|listed| listed == name))
        })
    }

    /// Whether the code defines or imports a macro that hides the lent one, at least in places.
    fn hides(&self, name: &str) -> bool {
        let is_shared =
            foreign::owner(name).is_some() && self.exported.iter().any(|exported| exported == name);
        let is_buffered = name.starts_with("print") && self.source.has_fastout;
        self.names.has(Role::OwnMacro, name)
            || is_shared && (self.names.has(Role::Import, name) || is_buffered)
    }

    /// The crate whose path a bare call needs, once its `extern crate` line is gone. A hidden macro
    /// gets none. If it was meant after all, rustc misses it, unless std has a namesake.
    pub fn home(&self, name: &str) -> Result<Option<&str>, String> {
        match self.lender(name).filter(|line| line.is_removed) {
            Some(line) if !self.hides(name) => Ok(Some(&line.source)),
            Some(_) if foreign::owner(name) == Some("std") => Err(clash(name)),
            _ => Ok(None),
        }
    }
}

pub fn clash(name: &str) -> String {
    let other: &str = foreign::owner(name).unwrap_or("your other code");
    format!(
        "your library and {other} each have a macro `{name}!`, and it is unclear which one is \
         meant; call it by its path, or rename yours"
    )
}
