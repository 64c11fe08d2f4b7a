//! What a name in a library may mean. This follows no path, so namesakes are among the answers.

use super::mentions::Mention;
use super::names::Names;
use super::pieces::{Id, Kind, Piece, Pieces};
use crate::cli::paste::CRATES;
use proc_macro2::TokenStream;
use std::collections::HashSet;

const STD: [&str; 3] = ["alloc", "core", "std"];
const STD_WITHOUT_TRAITS: [&str; 3] = ["cell", "collections", "sync"];
const STAND_IN_TRAITS: [&str; 3] = ["Itertools", "Readable", "Source"];

/// The library's types and traits that `mentions` may mean, through any aliases and imports.
pub fn types(pieces: &Pieces, module: Id, mentions: &[Mention]) -> Vec<Id> {
    let (mut types, mut seen): (Vec<Id>, HashSet<Id>) = Default::default();
    let mut waiting: Vec<Id> = Vec::new();
    for mention in mentions {
        waiting.extend(candidates(pieces, module, mention));
    }
    while let Some(id) = waiting.pop() {
        match &pieces[id].kind {
            _ if !seen.insert(id) => {}
            Kind::Type | Kind::Trait(_) | Kind::Opaque(_) => types.push(id),
            Kind::Alias(meant) => waiting.extend(meant.iter().flat_map(|m| pieces.named(&m.name))),
            Kind::Import(path) => waiting.extend(pieces.named(&path[path.len() - 1])),
            _ => {}
        }
    }
    types
}

/// The types and traits of which `mention` must mean one. None if it may mean something else.
pub fn sure_types(pieces: &Pieces, module: Id, mention: &Mention) -> Vec<Id> {
    let mut types: Vec<Id> = candidates(pieces, module, mention);
    types.retain(|&id| !only_hands_on(pieces, &pieces[id]));
    let is_known_here = mention.is_bare && !pieces.named_in(module, &mention.name).is_empty();
    if is_known_here && types.iter().all(|&id| is_a_type(&pieces[id])) {
        return types;
    }
    Vec::new()
}

/// A module's own type hides all its namesakes.
fn candidates(pieces: &Pieces, module: Id, mention: &Mention) -> Vec<Id> {
    let own: Vec<Id> = pieces.named_in(module, &mention.name);
    if mention.is_bare && own.iter().any(|&id| is_a_type(&pieces[id])) {
        return own;
    }
    pieces.named(&mention.name).to_vec()
}

fn is_a_type(piece: &Piece) -> bool {
    matches!(piece.kind, Kind::Type | Kind::Trait(_))
}

/// The rules of the macros that `name` may mean. Here too, a module's own come first.
pub fn rules(pieces: &Pieces, module: Id, name: &str) -> Vec<TokenStream> {
    let rules_of = |ids: &[Id]| -> Vec<TokenStream> {
        let rules = ids.iter().filter_map(|&id| match &pieces[id].kind {
            Kind::Macro { rules, .. } => Some(rules.clone()),
            _ => None,
        });
        rules.collect()
    };
    let own: Vec<TokenStream> = rules_of(&pieces.named_in(module, name));
    if own.is_empty() {
        return rules_of(pieces.named(name));
    }
    own
}

/// The library's modules that a glob may be of. None if it may be of anything else.
pub fn globbed(pieces: &Pieces, glob: &Piece) -> Vec<Id> {
    match &glob.kind {
        Kind::Glob(path) if is_inner(pieces, glob.module, path) => {
            let named = pieces.named(&path[path.len() - 1]).iter().copied();
            named
                .filter(|&id| matches!(pieces[id].kind, Kind::Module))
                .collect()
        }
        _ => Vec::new(),
    }
}

/// Whether an `import` of `path` may matter though nothing names it, as a trait's does wherever one
/// of its methods is called.
pub fn acts_unnamed(
    pieces: &Pieces,
    import: &Piece,
    path: &[String],
    named: &Names,
    judge_has_crates: bool,
) -> bool {
    let (first, last) = (path[0].as_str(), path[path.len() - 1].as_str());
    if import.has_macro_use && path.len() == 1 {
        return judge_has_crates || CRATES.contains(&first);
    }
    let namesakes = || pieces.named(last).iter().map(|&id| &pieces[id]);
    let is_used_trait = |piece: &Piece| match &piece.kind {
        Kind::Trait(members) => members.iter().any(|member| named.words.contains(member)),
        Kind::Opaque(outline) => outline.has("trait"),
        _ => false,
    };
    let may_be_another_trait = if is_inner(pieces, import.module, path) {
        namesakes()
            .any(|piece| matches!(piece.kind, Kind::Import(_)) && !only_hands_on(pieces, piece))
    } else if STD.contains(&first) {
        !path
            .iter()
            .any(|step| STD_WITHOUT_TRAITS.contains(&step.as_str()))
    } else if CRATES.contains(&first) {
        judge_has_crates || STAND_IN_TRAITS.contains(&last)
    } else {
        // An import from a crate that the judge lacks could only break the paste.
        judge_has_crates || !pieces.named(first).is_empty()
    };
    namesakes().any(is_used_trait) || may_be_another_trait && last.starts_with(char::is_uppercase)
}

/// Whether it imports something from within the library, under the same name.
fn only_hands_on(pieces: &Pieces, import: &Piece) -> bool {
    matches!(&import.kind, Kind::Import(path)
        if path.last() == Some(&import.name) && is_inner(pieces, import.module, path))
}

/// Whether `path`, written in `module`, surely starts within the library.
fn is_inner(pieces: &Pieces, module: Id, path: &[String]) -> bool {
    let is_module = |id: Id| matches!(pieces[id].kind, Kind::Module);
    path.first().is_some_and(|first| {
        ["crate", "self", "super"].contains(&first.as_str())
            || pieces.named_in(module, first).into_iter().any(is_module)
    })
}
