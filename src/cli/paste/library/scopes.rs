//! What a path may mean where it is written, through any imports, globs and aliases.
//!
//! A `cfg` can leave several answers. Where the library may not hold the answer, `Outside` is one.

use super::macros;
use super::mentions::{Mention, Path};
use super::pieces::{Id, Kind, Pieces, ANY_NAME, ROOT};
use itertools::Itertools;
use std::cell::RefCell;
use std::collections::{HashMap, HashSet};

#[derive(Clone, PartialEq, Eq, Hash)]
pub enum Meaning {
    Piece(Id),
    /// With the path from where it leaves the library.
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
#[derive(Clone, Copy, PartialEq)]
pub enum Space {
    Types,
    Macros,
    Any,
}

/// A name to find on behalf of the piece `asker`.
#[derive(Clone, Copy)]
struct Query<'a> {
    asker: Id,
    name: &'a str,
    space: Space,
}

#[derive(Default)]
struct Found {
    meanings: Vec<Meaning>,
    /// One of them is there under any `cfg`, and so hides what lies farther off.
    is_certain: bool,
}

pub struct Scopes<'a> {
    pieces: &'a Pieces,
    globs: RefCell<HashMap<Id, Vec<Meaning>>>,
    /// The imports and aliases on the way here, which may lead in a circle.
    following: RefCell<HashSet<Id>>,
}

impl<'a> Scopes<'a> {
    pub fn new(pieces: &'a Pieces) -> Self {
        let (globs, following) = Default::default();
        Scopes {
            pieces,
            globs,
            following,
        }
    }

    /// What `path` may mean in the piece `asker`.
    pub fn resolve(&self, asker: Id, path: &[String], space: Space) -> Vec<Meaning> {
        let mut meanings: Vec<Meaning> = Vec::new();
        for (step, name) in (1..).zip(path) {
            let space: Space = if step == path.len() {
                space
            } else {
                Space::Types
            };
            let query = Query { asker, name, space };
            meanings = match step {
                1 => self.first_step(query),
                _ => meanings
                    .into_iter()
                    .flat_map(|from| self.next_step(from, query))
                    .unique()
                    .collect(),
            };
        }
        meanings
    }

    /// The meanings of each of `mentions` that may be the library's. Its arguments are passed over:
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
        if !self.following.borrow_mut().insert(id) {
            return Vec::new();
        }
        let meanings: Vec<Meaning> = match (&self.pieces[id].kind, space) {
            (Kind::Import(path), _) => self.resolve(id, path, space),
            // It cannot be used without each of its types, so any one of them will do.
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
        };
        self.following.borrow_mut().remove(&id);
        meanings
    }

    /// The modules or enums that the glob `id`, of `path`, may be of.
    pub fn globbed(&self, id: Id, path: &[String]) -> Vec<Meaning> {
        if let Some(known) = self.globs.borrow().get(&id) {
            return known.clone();
        }
        // Its own path does not go through it.
        self.globs.borrow_mut().insert(id, Vec::new());
        let meanings: Vec<Meaning> = self.resolve(id, path, Space::Types);
        self.globs.borrow_mut().insert(id, meanings.clone());
        meanings
    }

    fn first_step(&self, query: Query) -> Vec<Meaning> {
        let (pieces, start) = (self.pieces, self.pieces[query.asker].scope);
        let module: Id = pieces.module_at(start);
        match query.name {
            "crate" => return vec![Meaning::Piece(ROOT)],
            "self" | "super" => return self.next_step(Meaning::Piece(module), query),
            _ => {}
        }
        let mut found = Found::default();
        // Of what lies beyond its own module, code sees only the macros above it.
        let position: Id = pieces[query.asker].position;
        let is_earlier_macro = |&id: &Id| macros::is_defined_by(&pieces[id], position);
        for scope in pieces.outward(start) {
            if scope >= module {
                self.look_in(scope, query, &mut HashSet::new(), true, &mut found);
            } else if query.space != Space::Types {
                let macros = pieces.named_in(scope, query.name).iter().copied();
                self.take(macros.filter(is_earlier_macro), query, true, &mut found);
            }
            if found.is_certain {
                return found.meanings;
            }
        }
        found
            .meanings
            .push(Meaning::Outside(vec![query.name.to_string()]));
        found.meanings
    }

    fn next_step(&self, from: Meaning, query: Query) -> Vec<Meaning> {
        let (pieces, name) = (self.pieces, query.name.to_string());
        let scope: Id = match from {
            Meaning::Outside(path) => return vec![Meaning::Outside([path, vec![name]].concat())],
            Meaning::Piece(_) if name == "self" => return vec![from],
            Meaning::Piece(id) if name == "super" => {
                return vec![Meaning::Piece(pieces.module_at(pieces[id].scope))]
            }
            Meaning::Piece(id) => id,
        };
        let look = |space: Space| {
            let (query, mut found) = (Query { space, ..query }, Found::default());
            self.look_in(scope, query, &mut HashSet::new(), true, &mut found);
            found
        };
        let mut found: Found = look(query.space);
        // A path to a function is no path to some type outside.
        let may_leave = match query.space {
            Space::Any => found.meanings.is_empty(),
            _ => !found.is_certain && !look(Space::Any).is_certain,
        };
        if may_leave {
            found.meanings.push(Meaning::Outside(vec![name]));
        }
        found.meanings
    }

    /// Among the scope's own pieces, and then through its globs.
    fn look_in(
        &self,
        scope: Id,
        query: Query,
        seen: &mut HashSet<Id>,
        is_certain: bool,
        found: &mut Found,
    ) {
        let pieces: &Pieces = self.pieces;
        if pieces.named_anywhere(query.name).next().is_none() || !seen.insert(scope) {
            return;
        }
        let visible = |name: &str| {
            let named = pieces.named_in(scope, name).iter().copied();
            named.filter(move |&id| self.is_visible(id, query.asker))
        };
        if self.take(visible(query.name), query, is_certain, found) {
            return;
        }
        for glob in visible(ANY_NAME) {
            let Kind::Glob(path) = &pieces[glob].kind else {
                continue;
            };
            let targets: Vec<Meaning> = self.globbed(glob, path);
            let is_certain = is_certain && pieces[glob].is_certain && targets.len() == 1;
            for target in targets.iter().filter_map(Meaning::piece) {
                self.look_in(target, query, seen, is_certain, found);
            }
        }
    }

    /// Adds what `ids` stand for, and tells whether one of them hides the globs beside it.
    fn take(
        &self,
        ids: impl Iterator<Item = Id>,
        query: Query,
        is_certain: bool,
        found: &mut Found,
    ) -> bool {
        let mut hides = false;
        for id in ids {
            let meanings: Vec<Meaning> = self.behind(id, query.space);
            hides |= self.pieces[id].is_certain && !meanings.is_empty();
            found.meanings.extend(meanings);
        }
        found.is_certain |= hides && is_certain;
        hides
    }

    fn is_visible(&self, id: Id, asker: Id) -> bool {
        let (piece, asker) = (&self.pieces[id], &self.pieces[asker]);
        !macros::comes_too_late(piece, asker.position)
            && self
                .pieces
                .outward(asker.scope)
                .any(|scope| scope == piece.seen_in)
    }
}
