//! What a path may mean where it is written, through any imports, globs and aliases.
//!
//! A `cfg` can leave several answers. Where the library may not hold the answer, `Outside` is one.

use super::macros;
use super::memo::Memo;
use super::mentions::{Mention, Path};
use super::pieces::{Id, Kind, Pieces, ROOT};
use itertools::Itertools;
use std::rc::Rc;

#[derive(Clone, PartialEq, Eq, Hash)]
pub enum Meaning {
    Piece(Id),
    /// Something of another crate, with its path from where that leaves the library.
    Outside(Path),
}

impl Meaning {
    pub fn piece(&self) -> Option<Id> {
        match self {
            Meaning::Piece(id) => Some(*id),
            Meaning::Outside(_) => None,
        }
    }
}

/// A module, a function and a macro can share a name.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Space {
    Types,
    Macros,
    Any,
}

/// A name to find. It does not say which piece asks, so that many can share its answer.
#[derive(Clone, PartialEq, Eq, Hash)]
struct Query {
    name: Rc<str>,
    space: Space,
    /// The scope from which a private piece must be visible to count.
    seen_from: Id,
    /// Where a bare name stands, as it can mean the `macro_rules!` above it. A path has `ROOT`.
    position: Id,
}

#[derive(Clone, Default)]
struct Found {
    meanings: Vec<Meaning>,
    /// One of the meanings is there under any `cfg`, and so hides what lies farther off.
    is_certain: bool,
}

impl Found {
    fn add(&mut self, meanings: Vec<Meaning>, is_certain: bool) {
        self.is_certain |= is_certain && !meanings.is_empty();
        for meaning in meanings {
            if !self.meanings.contains(&meaning) {
                self.meanings.push(meaning);
            }
        }
    }
}

/// What each query found in each scope. Without this, modules that export one another again would
/// be searched in every order.
#[derive(Default)]
pub struct Lookups(Memo<(Id, Query), Found>);

pub struct Scopes<'a> {
    pub pieces: &'a Pieces,
    pub lookups: &'a Lookups,
}

impl Scopes<'_> {
    /// What `path` may mean in the piece `asker`.
    pub fn resolve(&self, asker: Id, path: &[String], space: Space) -> Vec<Meaning> {
        let (scope, position) = (self.pieces[asker].scope, self.pieces[asker].position);
        let may_be_a_bare_macro = path.len() == 1 && space != Space::Types;
        let mut meanings: Vec<Meaning> = Vec::new();
        for (step, name) in (1..).zip(path) {
            let is_last = step == path.len();
            let query = Query {
                name: name.as_str().into(),
                space: if is_last { space } else { Space::Types },
                seen_from: scope,
                position: if may_be_a_bare_macro { position } else { ROOT },
            };
            meanings = match step {
                1 => self.first_step(&query),
                _ => meanings
                    .into_iter()
                    .flat_map(|from| self.next_step(from, &query))
                    .unique()
                    .collect(),
            };
        }
        meanings
    }

    /// The meanings of each mention that may be the library's. Such a type's arguments are skipped:
    /// rustc may infer them from an `impl`, as in `Graph::with_edges(…)`, though no code names them.
    pub fn own_types<'b>(
        &'b self,
        asker: Id,
        mentions: &'b [Mention],
    ) -> Box<dyn Iterator<Item = Vec<Meaning>> + 'b> {
        Box::new(mentions.iter().flat_map(move |mention| {
            let meanings: Vec<Meaning> = self.resolve(asker, &mention.path, Space::Types);
            match meanings.iter().find_map(Meaning::piece) {
                Some(_) => Box::new(std::iter::once(meanings)),
                None => self.own_types(asker, &mention.arguments),
            }
        }))
    }

    /// The piece `id`, or what it stands for if it is an import or an alias.
    pub fn behind(&self, id: Id, space: Space) -> Vec<Meaning> {
        match (&self.pieces[id].kind, space) {
            (Kind::Import(path), _) => self.resolve(id, path, space),
            // An alias cannot be used without each of its types, so any one of them will do.
            (Kind::Alias(mentions), Space::Types) => {
                let is_outside = |one: &Meaning| one.piece().is_none();
                let own = self.own_types(id, mentions);
                let surest = own.min_by_key(|meanings| meanings.iter().any(is_outside));
                surest.unwrap_or(vec![Meaning::Outside(Vec::new())])
            }
            (Kind::Module | Kind::Type | Kind::Trait, Space::Types)
            | (Kind::Macro(_), Space::Macros)
            | (Kind::Unclear(_), _)
            | (_, Space::Any) => vec![Meaning::Piece(id)],
            _ => Vec::new(),
        }
    }

    /// The modules or enums that the glob `id`, of `path`, may be of.
    pub fn globbed(&self, id: Id, path: &[String]) -> Vec<Meaning> {
        self.resolve(id, path, Space::Types)
    }

    fn first_step(&self, query: &Query) -> Vec<Meaning> {
        let (pieces, start) = (self.pieces, query.seen_from);
        let module: Id = pieces.module_at(start);
        match &*query.name {
            "crate" => return vec![Meaning::Piece(ROOT)],
            "self" | "super" => return self.next_step(Meaning::Piece(module), query),
            _ => {}
        }
        let mut found = Found::default();
        // Of what lies beyond its own module, code sees only the macros above it.
        let is_earlier_macro = |&id: &Id| macros::is_defined_by(&pieces[id], query.position);
        for scope in pieces.outward(start) {
            let here: Found = if scope >= module {
                self.look_in(scope, query)
            } else {
                let named = pieces.named_in(scope, &query.name).iter().copied();
                self.behind_all(named.filter(is_earlier_macro), query.space)
            };
            found.add(here.meanings, here.is_certain);
            if here.is_certain {
                return found.meanings;
            }
        }
        found.add(vec![Meaning::Outside(vec![query.name.to_string()])], false);
        found.meanings
    }

    fn next_step(&self, from: Meaning, query: &Query) -> Vec<Meaning> {
        let (pieces, name) = (self.pieces, query.name.to_string());
        let scope: Id = match from {
            Meaning::Outside(path) => return vec![Meaning::Outside([path, vec![name]].concat())],
            Meaning::Piece(_) if name == "self" => return vec![from],
            Meaning::Piece(id) if name == "super" => {
                return vec![Meaning::Piece(pieces.module_at(pieces[id].scope))]
            }
            Meaning::Piece(id) => id,
        };
        let in_any_space = || Query {
            space: Space::Any,
            ..query.clone()
        };
        let mut found: Found = self.look_in(scope, query);
        // If the scope surely has the name, say as a function, the path does not leave the library.
        let may_leave = !found.is_certain
            && match query.space {
                Space::Any => found.meanings.is_empty(),
                _ => !self.look_in(scope, &in_any_space()).is_certain,
            };
        if may_leave {
            found.meanings.push(Meaning::Outside(vec![name]));
        }
        found.meanings
    }

    fn look_in(&self, scope: Id, query: &Query) -> Found {
        let pieces: &Pieces = self.pieces;
        if pieces.named_anywhere(&query.name).next().is_none() {
            return Found::default();
        }
        // What comes by way of `scope` must be visible there too.
        let is_around_scope = |&outer: &Id| pieces.lies_within(scope, outer);
        let around_both: Option<Id> = pieces.outward(query.seen_from).find(is_around_scope);
        let query = Query {
            seen_from: around_both.unwrap_or(ROOT),
            ..query.clone()
        };
        // A circle adds no meaning, and is no reason to look farther off.
        let in_a_circle = Found {
            meanings: Vec::new(),
            is_certain: true,
        };
        let Lookups(memo) = self.lookups;
        let search = || self.search(scope, &query);
        memo.answer((scope, query.clone()), in_a_circle, search)
    }

    /// Looks among the scope's own pieces and, unless one of them hides the rest, through its globs.
    fn search(&self, scope: Id, query: &Query) -> Found {
        let pieces: &Pieces = self.pieces;
        let is_visible = |&id: &Id| {
            !macros::comes_too_late(&pieces[id], query.position)
                && pieces.lies_within(query.seen_from, pieces[id].seen_in)
        };
        let mut named = pieces.named_in(scope, &query.name).iter().copied();
        let mut found: Found = self.behind_all(named.clone().filter(is_visible), query.space);
        if found.is_certain {
            return found;
        }
        // Even a piece that is out of sight may hide what the globs bring.
        let may_be_hidden = named.any(|id| !is_visible(&id));
        let through_glob = Query {
            position: ROOT,
            ..query.clone()
        };
        let has_namesakes = pieces.named_anywhere(&query.name).nth(1).is_some();
        for glob in pieces
            .globs_likeliest_first(scope, &query.name)
            .filter(is_visible)
        {
            let Kind::Glob(path) = &pieces[glob].kind else {
                continue;
            };
            let targets: Vec<Meaning> = self.globbed(glob, path);
            let is_certain = pieces[glob].is_certain && targets.len() == 1 && !may_be_hidden;
            for target in targets.iter().filter_map(Meaning::piece) {
                let there: Found = self.look_in(target, &through_glob);
                found.add(there.meanings, is_certain && there.is_certain);
            }
            // A later glob may bring a namesake, and rustc may take that one. Any other name has
            // no more to gain, and seeking it through every glob can overflow the stack.
            let is_known =
                found.is_certain && found.meanings.iter().all(|one| one.piece().is_some());
            if is_known && !has_namesakes && query.space != Space::Any {
                break;
            }
        }
        found
    }

    fn behind_all(&self, ids: impl Iterator<Item = Id>, space: Space) -> Found {
        let mut found = Found::default();
        for id in ids {
            found.add(self.behind(id, space), self.pieces[id].is_certain);
        }
        found
    }
}
