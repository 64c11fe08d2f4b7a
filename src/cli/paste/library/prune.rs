//! Picks the pieces of a library that a solution may need.
//!
//! A piece stays if code that stays has its name, and can reach it: its module stays too, or a glob
//! leads there. Names are compared as words, so a namesake may come along.
//!
//! What needs no name to take effect stays with what it acts on: an `impl` with its type and its
//! trait, a trait and its imports with any of its methods, and a glob with its module. What only the
//! linker names always stays.
//!
//! A piece within a function, or made by a macro, is judged in the same way, but stays or goes with
//! that function or call. A call that is unclear stays with all that its words may act on.

use super::facts::{Fact, Facts};
use super::imports::may_be_a_trait;
use super::mentions::Path;
use super::pieces::{Id, Kind, Piece, Pieces, ANY_NAME, ROOT};
use super::scopes::{Lookups, Meaning, Scopes, Space};
use crate::cli::paste::crates::CRATES;
use crate::cli::paste::names::{Names, Naming, Role};
use crate::cli::paste::tokens::STD_ROOTS;
use quote::ToTokens;
use std::collections::HashSet;

const FOR_THE_LINKER: [&str; 4] = [
    "export_name",
    "global_allocator",
    "link_section",
    "no_mangle",
];
/// These traits return their argument, so a type may get it though no code names it.
const LENDING: [&str; 4] = ["AsMut", "AsRef", "Borrow", "BorrowMut"];

pub struct Pruned {
    pub staying: HashSet<Id>,
    /// Those of the imports that were cut only because the judge lacks their crate.
    pub cut_crates: Vec<String>,
}

pub fn prune(pieces: &Pieces, named: Names, judge_has_crates: bool) -> Pruned {
    let lookups = &Lookups::default();
    let mut needs = Needs {
        pieces,
        scopes: Scopes { pieces, lookups },
        judge_has_crates,
        facts: Facts::new(pieces.ids().collect()),
    };
    needs.learn_names(named);
    let called_by_write = Fact::Named(Role::Member, "write_fmt".to_string());
    needs.facts.learn(called_by_write);
    needs.facts.learn(Fact::Stays(ROOT));
    while let Some(id) = needs.facts.next_to_judge() {
        needs.judge(id);
    }
    let (staying, cut): (HashSet<Id>, HashSet<Id>) = pieces.ids().partition(|&id| needs.stays(id));
    let lacked_crate = |id: Id| match &pieces[id].kind {
        Kind::Import(path) if !CRATES.contains(&path[0].as_str()) => {
            let is_missed = needs.is_in_reach(id) && needs.acts_unnamed(id, path, true);
            is_missed.then(|| path[0].clone())
        }
        _ => None,
    };
    let cut_crates: Vec<String> = cut.into_iter().filter_map(lacked_crate).collect();
    Pruned {
        staying,
        cut_crates,
    }
}

struct Needs<'a> {
    pieces: &'a Pieces,
    scopes: Scopes<'a>,
    judge_has_crates: bool,
    facts: Facts,
}

impl Needs<'_> {
    fn judge(&mut self, mut id: Id) {
        if let Kind::Glob(path) = &self.pieces[id].kind {
            if self.is_in_reach(id) {
                let targets: Vec<Meaning> = self.scopes.globbed(id, path);
                for target in targets.iter().filter_map(Meaning::piece) {
                    self.facts.learn(Fact::Globbed(target));
                }
            }
        }
        if !self.facts.knows(&Fact::Stays(id)) && self.is_needed(id) {
            // Those around it stay too.
            while self.facts.learn(Fact::Stays(id)) {
                self.learn_names(self.pieces.own_names(id));
                id = self.pieces[id].parent;
            }
        }
    }

    fn learn_names(&mut self, names: Names) {
        // A library may well have a module of its own that is called `core`.
        let mut namesakes = STD_ROOTS
            .into_iter()
            .flat_map(|root| self.pieces.named_anywhere(root));
        let may_be_its_own: bool = namesakes.next().is_some();
        for (role, name) in names.0 {
            if role == Role::InStd && may_be_its_own {
                self.facts.learn(Fact::Named(Role::Word, name.clone()));
                self.facts.learn(Fact::Named(Role::Path, name));
            } else {
                self.facts.learn(Fact::Named(role, name));
            }
        }
    }

    fn is_needed(&self, id: Id) -> bool {
        let piece: &Piece = &self.pieces[id];
        let (name, owner) = (piece.name.as_str(), piece.scope);
        let is_needed_itself = match &piece.kind {
            Kind::Block | Kind::Group => false,
            Kind::Impl { has_trait, .. } => *has_trait && self.may_apply(id),
            Kind::Member if !self.is_called(id) => false,
            Kind::Member => match self.pieces[owner].kind {
                Kind::Trait => self.is_in_reach(owner),
                _ => self.may_apply(owner),
            },
            Kind::Macro(_) => {
                self.facts.may_call(name)
                    && (piece.has_attribute("macro_export") || self.stays(owner))
            }
            Kind::Unclear(names) => self.may_act(id, names),

            _ if !self.is_in_reach(id) => false,
            Kind::Module => self.facts.has_path(name),
            Kind::Value | Kind::Type | Kind::Alias(_) | Kind::Trait => {
                self.facts.has(Role::Word, name)
            }
            Kind::Import(path) => {
                name != "_" && self.is_used(name)
                    || self.acts_unnamed(id, path, self.judge_has_crates)
            }
            Kind::Glob(path) => self.may_stay(&self.scopes.globbed(id, path)),
        };
        is_needed_itself
            || piece.text.is_none() && self.stays(piece.parent)
            || is_for_the_linker(piece)
    }

    fn stays(&self, id: Id) -> bool {
        self.facts.holds(Fact::Stays(id))
    }

    fn is_in_reach(&self, id: Id) -> bool {
        let Piece { scope, seen_in, .. } = self.pieces[id];
        self.stays(scope) || seen_in != scope && self.facts.holds(Fact::Globbed(scope))
    }

    fn is_used(&self, name: &str) -> bool {
        self.facts.has(Role::Word, name) || self.facts.has(Role::Call, name)
    }

    fn is_called(&self, member: Id) -> bool {
        let name: &str = &self.pieces[member].name;
        name == ANY_NAME || self.facts.has(Role::Member, name)
    }

    fn may_stay(&self, meanings: &[Meaning]) -> bool {
        let may_stay = |meaning: &Meaning| meaning.piece().is_none_or(|id| self.stays(id));
        meanings.is_empty() || meanings.iter().any(may_stay)
    }

    /// An `impl` cannot apply if a type or a trait in its header is gone. And since Rust has it
    /// name one of the library's own, one of those must stay.
    fn may_apply(&self, id: Id) -> bool {
        let Kind::Impl { header, .. } = &self.pieces[id].kind else {
            return false;
        };
        let mut own: Vec<Meaning> = Vec::new();
        let its_trait: Option<&String> = header.last().and_then(|last| last.path.last());
        let lends = its_trait.is_some_and(|name| LENDING.contains(&name.as_str()));
        let types = self.scopes.own_types(id, header);
        for meanings in types.take(if lends { 1 } else { usize::MAX }) {
            if !self.may_stay(&meanings) {
                return false;
            }
            own.extend(meanings.into_iter().filter(|one| one.piece().is_some()));
        }
        self.may_stay(&own)
    }

    /// Whether the import `id` may bring a trait whose method is called, or another crate's macros.
    fn acts_unnamed(&self, id: Id, path: &Path, judge_has_crates: bool) -> bool {
        let pieces: &Pieces = self.pieces;
        if pieces[id].has_attribute("macro_use") && path.len() == 1 {
            return judge_has_crates || CRATES.contains(&path[0].as_str());
        }
        let meanings: Vec<Meaning> = self.scopes.resolve(id, path, Space::Any);
        meanings.into_iter().any(|meaning| match meaning {
            Meaning::Outside(path) => may_be_a_trait(&path, judge_has_crates),
            Meaning::Piece(id) => match &pieces[id].kind {
                Kind::Trait => pieces
                    .members(id)
                    .into_iter()
                    .any(|one| self.is_called(one)),
                Kind::Unclear(names) => {
                    names.has(Role::Word, "trait") || names.has(Role::Word, "use")
                }
                _ => false,
            },
        })
    }

    /// Whether the unclear call `id`, with these `names`, may make something that is needed.
    fn may_act(&self, id: Id, names: &Names) -> bool {
        let has = |word: &str| names.has(Role::Word, word);
        let is_wanted = |name: &str| self.is_used(name) || self.facts.has(Role::Member, name);
        let is_called = |name: &str| self.facts.has(Role::Call, name);
        self.is_in_reach(id) && (has("use") || names.all(Role::Item).any(is_wanted))
            || names.all(Role::OwnMacro).any(is_called)
            || has("impl")
                && names
                    .all(Role::Word)
                    .chain(names.all(Role::InStd))
                    .any(|word| self.is_a_type_that_stays(word))
            || FOR_THE_LINKER.into_iter().any(has)
    }

    /// Whether `word` names a type or a trait, in any module, that stays in the paste.
    fn is_a_type_that_stays(&self, word: &str) -> bool {
        let namesakes = self.pieces.named_anywhere(word);
        let meanings = namesakes.flat_map(|one| self.scopes.behind(one, Space::Types));
        let mut types = meanings.filter_map(|meaning| meaning.piece());
        types.any(|id| !matches!(self.pieces[id].kind, Kind::Module) && self.stays(id))
    }
}

fn is_for_the_linker(piece: &Piece) -> bool {
    let mut attributes = piece
        .attributes
        .iter()
        .filter(|one| !one.path().is_ident("doc"));
    attributes.any(|attribute| {
        let text: String = attribute.to_token_stream().to_string();
        FOR_THE_LINKER.iter().any(|word| text.contains(word))
    })
}
