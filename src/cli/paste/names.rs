//! The names in a source, and what each may stand for where it is written.

use super::tokens::{self, Place};
use quote::ToTokens;
use std::collections::HashSet;

/// The name of what they define follows these keywords. `ref` is that of `lazy_static!`.
const DEFINING: [&str; 10] = [
    "const", "enum", "fn", "mod", "ref", "static", "struct", "trait", "type", "union",
];
/// Takes the place of a name that a macro has as a parameter.
pub const PARAMETER: &str = "$";

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Role {
    /// It may be a function, a constant or a type, but also a local or a keyword.
    Word,
    /// It is imported or has `::` after it, as a crate or a module must.
    Path,
    /// It would be one of those two, but is in a path of std's, as in `std::slice::Iter`.
    InStd,
    /// It is in a `use`, even one from std.
    Import,
    /// It may be a method or an associated constant.
    Member,
    /// It is called as a macro.
    Call,
    /// It is within a macro's call.
    Argument,
    /// An item of this name is defined.
    Item,
    /// A macro of this name is defined, or something is imported under this new name.
    OwnMacro,
}

pub trait Naming {
    fn has(&self, role: Role, name: &str) -> bool;

    /// A macro may take a module as an argument, for a `$name::solve()`.
    fn has_path(&self, name: &str) -> bool {
        self.has(Role::Path, name)
            || self.has(Role::Argument, name) && self.has(Role::Path, PARAMETER)
    }

    /// It may also be imported, or be the argument for a `$name!()`.
    fn may_call(&self, name: &str) -> bool {
        self.has(Role::Call, name)
            || self.has_path(name)
            || self.has(Role::Argument, name) && self.has(Role::Call, PARAMETER)
    }
}

#[derive(Clone, Default)]
pub struct Names(pub HashSet<(Role, String)>);

impl Naming for Names {
    fn has(&self, role: Role, name: &str) -> bool {
        self.0.contains(&(role, name.to_string()))
    }
}

impl Names {
    pub fn of(source: &str) -> Names {
        let mut names = Names::default();
        names.add(tokens::lex(source));
        names
    }

    pub fn all(&self, role: Role) -> impl Iterator<Item = &str> {
        let named = self.0.iter().filter(move |(its_role, _)| *its_role == role);
        named.map(|(_, name)| name.as_str())
    }

    pub fn add(&mut self, code: impl ToTokens) {
        tokens::visit(code, |place| self.add_place(&place));
    }

    fn add_place(&mut self, place: &Place) {
        let mut add = |role: Role, name: &str| self.0.insert((role, name.to_string()));
        if place.is_string() {
            // A doc comment's examples are no part of the program.
            if place.before != ["(", "doc", "="] {
                for name in formatted_names(place.word) {
                    add(Role::Word, name);
                }
            }
        } else if place.word.starts_with(is_in_name) || place.word == PARAMETER {
            for role in roles(place) {
                add(role, place.word);
            }
            let is_parameter = place.follows(PARAMETER) && place.word != "crate";
            if is_parameter && is_path(place) {
                add(Role::Path, PARAMETER);
            } else if is_parameter && place.calls_a_macro() {
                add(Role::Call, PARAMETER);
            }
        }
    }
}

fn roles(place: &Place) -> Vec<Role> {
    if place.calls_a_macro() {
        return vec![Role::Call];
    }
    let ([_, earlier, last], context) = (place.before, place.context);
    let is_after_dot = last == "." && earlier != ".";
    let is_keyword = DEFINING.contains(&last) && earlier != "'";
    let mut roles: Vec<Role> = Vec::new();
    if context.is_in_std {
        roles.push(Role::InStd);
    } else if !is_after_dot && (last != "fn" || context.is_argument) {
        roles.push(Role::Word);
    }
    if is_after_dot || is_keyword || last == "::" || context.is_argument {
        roles.push(Role::Member);
    }
    if is_path(place) && place.word != PARAMETER {
        roles.push(Role::Path);
    }
    if context.is_import {
        roles.push(Role::Import);
    }
    if context.is_argument {
        roles.push(Role::Argument);
    }
    if is_keyword && place.word != "mut" || (earlier, last) == ("static", "mut") {
        roles.push(Role::Item);
    }
    if (earlier, last) == ("macro_rules", "!") || context.is_import && last == "as" {
        roles.push(Role::OwnMacro);
    }
    roles
}

fn is_path(place: &Place) -> bool {
    (place.context.is_import || place.starts_a_path()) && !place.context.is_in_std
}

fn is_in_name(c: char) -> bool {
    c.is_alphanumeric() || c == '_'
}

/// A format string may hold names, as in "{MAX:>0WIDTH$}".
fn formatted_names(string: &str) -> impl Iterator<Item = &str> {
    let fields = string
        .split('{')
        .skip(1)
        .flat_map(|rest| rest.split('}').next());
    let words = fields.flat_map(|field| field.split(|c| !is_in_name(c)));
    words.map(|word| word.trim_start_matches('0'))
}
