//! What a macro's call makes: its expansion if it has just one definition, or else its words.
//!
//! The expander may pick another rule than rustc. What is lost by that fails to compile, as a rule,
//! but a lost `Drop` does not. So a macro is not expanded if it has several rules and may make one.

use super::expand::{expand, rules_of};
use super::mentions::{steps, Path};
use super::pieces::{Id, Kind, Pieces};
use super::scopes::{Lookups, Meaning, Scopes, Space};
use crate::cli::paste::names::{Names, Naming, Role, PARAMETER};
use crate::cli::paste::tokens::is_name;
use itertools::Itertools;
use proc_macro2::TokenStream;
use std::collections::HashSet;
use syn::parse::{Parse, ParseStream, Parser};
use syn::{Block, ImplItem, Stmt, TraitItem};

pub enum Expansion {
    /// Items among them.
    Statements(Vec<Stmt>),
    OfImpl(Vec<ImplItem>),
    OfTrait(Vec<TraitItem>),
}

/// Of the `call` that is the piece `id`.
pub fn expansion(scopes: &Scopes, id: Id, call: &syn::Macro) -> Option<Expansion> {
    let pieces: &Pieces = scopes.pieces;
    let meanings = scopes.resolve(id, &steps(&call.path), Space::Macros);
    let definition: Id = meanings.iter().exactly_one().ok()?.piece()?;
    let Kind::Macro(rules) = &pieces[definition].kind else {
        return None;
    };
    if rules_of(rules).count() > 1 && may_make_a_drop(scopes, id, call) {
        return None;
    }
    let made: TokenStream = expand(rules, &call.tokens)?;
    let parsed = match pieces[pieces[id].scope].kind {
        Kind::Impl { .. } => all.parse2(made).map(Expansion::OfImpl),
        Kind::Trait => all.parse2(made).map(Expansion::OfTrait),
        _ => Block::parse_within.parse2(made).map(Expansion::Statements),
    };
    parsed.ok()
}

fn may_make_a_drop(scopes: &Scopes, id: Id, call: &syn::Macro) -> bool {
    let mut names = Names::default();
    names.add(call);
    add_definitions(scopes, id, Some(steps(&call.path)), &mut names);
    names.has(Role::Word, "Drop") || names.has(Role::Member, "Drop")
}

fn all<T: Parse>(input: ParseStream) -> syn::Result<Vec<T>> {
    std::iter::from_fn(|| (!input.is_empty()).then(|| input.parse())).collect()
}

/// Gives the piece `id` the names in its `tokens` and in the macros that they may lead to, and
/// lists it under each that it may define.
pub fn leave_unclear(
    pieces: &mut Pieces,
    lookups: &mut Lookups,
    id: Id,
    called: Option<Path>,
    tokens: TokenStream,
) {
    let mut names = Names::default();
    names.add(tokens);
    let arguments: Vec<String> = names.all(Role::Argument).map(String::from).collect();
    add_definitions(&Scopes { pieces, lookups }, id, called, &mut names);

    // Another crate's macro, among items, may show nothing of what it does. Then it may do anything.
    let is_blank = matches!(pieces[pieces[id].scope].kind, Kind::Module)
        && names.all(Role::Item).next().is_none()
        && !names.has(Role::Word, "impl");
    // As in `struct $name`.
    let takes_names = names.has(Role::Item, PARAMETER) || names.has(Role::OwnMacro, PARAMETER);
    let Names(known) = &mut names;
    if is_blank {
        known.extend(["impl", "use"].map(|keyword| (Role::Word, keyword.to_string())));
    }
    if is_blank || takes_names {
        known.extend(arguments.into_iter().map(|name| (Role::Item, name)));
    }
    known.retain(|(role, name)| *role != Role::Item || is_name(name));
    for name in names.all(Role::Item).chain(names.all(Role::OwnMacro)) {
        pieces.list_under(pieces[id].scope, name, id);
        *lookups = Lookups::default();
    }
    (pieces[id].kind, pieces[id].is_certain) = (Kind::Unclear(names), false);
}

fn add_definitions(scopes: &Scopes, id: Id, called: Option<Path>, names: &mut Names) {
    let pieces: &Pieces = scopes.pieces;
    let of_path = |path: &[String]| -> Vec<Id> {
        let meanings: Vec<Meaning> = scopes.resolve(id, path, Space::Macros);
        meanings.iter().filter_map(Meaning::piece).collect()
    };
    // Among tokens a path is not followed, so a name that means nothing here may mean any macro.
    let of_name = |name: &str| -> Vec<Id> {
        let near: Vec<Id> = of_path(&[name.to_string()]);
        if !near.is_empty() {
            return near;
        }
        let namesakes = pieces.named_anywhere(name);
        let meanings = namesakes.flat_map(|namesake| scopes.behind(namesake, Space::Macros));
        meanings.filter_map(|meaning| meaning.piece()).collect()
    };
    let mut waiting: Vec<Id> = called.map_or(Vec::new(), |path| of_path(&path));
    let mut read: HashSet<Id> = HashSet::new();
    loop {
        let passed = names
            .all(Role::Argument)
            .filter(|name| names.may_call(name));
        waiting.extend(names.all(Role::Call).chain(passed).flat_map(of_name));
        waiting.retain(|&definition| read.insert(definition));
        if waiting.is_empty() {
            return;
        }
        for definition in waiting.drain(..) {
            if let Kind::Macro(rules) = &pieces[definition].kind {
                names.add(rules);
            }
        }
    }
}
