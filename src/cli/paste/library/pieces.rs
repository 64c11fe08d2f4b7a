//! A library as the pieces that stay or go.

use super::files::File;
use super::mentions::{Mention, Path};
use crate::cli::paste::conditions;
use crate::cli::paste::names::Names;
use itertools::Itertools;
use proc_macro2::TokenStream;
use quote::ToTokens;
use std::collections::{BTreeMap, HashMap};
use std::ops::{Index, IndexMut, Range};
use syn::spanned::Spanned;
use syn::Attribute;

/// A piece's place in the list, where each comes before its parts.
pub type Id = usize;
/// The crate's module, which counts as its own parent.
pub const ROOT: Id = 0;
/// What a glob is listed under, and a member whose name is unknown.
pub const ANY_NAME: &str = "*";

pub struct Piece {
    pub kind: Kind,
    /// Empty if it has none.
    pub name: String,
    pub attributes: Vec<&'static Attribute>,
    /// None if it cannot be cut by itself, as within a function or in what a macro makes.
    pub text: Option<Text>,
    /// The file that a paste has in place of this `mod name;` or `include!`.
    pub file: Option<&'static File>,
    pub parent: Id,
    pub parts: Vec<Id>,
    /// The nearest piece around it that is no group. For a macro, the farthest that it is lent to.
    pub scope: Id,
    /// The module outside of which it is private.
    pub seen_in: Id,
    /// Its own `Id`, or that of the written call that makes it. These are in the order of the text.
    pub position: Id,
    /// No `cfg` can take it away.
    pub is_certain: bool,
}

pub enum Kind {
    Module,
    /// Braces within a function or a value.
    Block,
    /// It only holds pieces: a macro's call, the braces of a `use`, or what is never compiled.
    Group,
    /// A function, a constant, a static or a variant.
    Value,
    /// A struct, an enum or a union.
    Type,
    /// With the types that it stands for.
    Alias(Vec<Mention>),
    Trait,
    /// With the types and the trait that it is for.
    Impl {
        header: Vec<Mention>,
        has_trait: bool,
    },
    /// A function or a constant of an `impl` or a trait.
    Member,
    /// With its rules.
    Macro(TokenStream),
    /// One path of a `use`, or an `extern crate`.
    Import(Path),
    Glob(Path),
    /// A call that could not be expanded, with the names in it and in the macros that it leads to.
    Unclear(Names),
}

#[derive(Clone, Copy)]
pub struct Text {
    pub file: &'static File,
    pub syntax: &'static dyn ToTokens,
}

impl Text {
    /// This goes through all its tokens, so it is asked only in modules that stay.
    pub fn bytes(&self) -> Range<usize> {
        self.syntax.span().byte_range()
    }
}

impl Piece {
    pub fn has_attribute(&self, name: &str) -> bool {
        conditions::has(self.attributes.iter().copied(), name)
    }

    /// An attribute may be another crate's, and need its import.
    fn and_its_attributes(&self, mut names: Names) -> Names {
        for attribute in &self.attributes {
            if !attribute.path().is_ident("doc") && !attribute.path().is_ident("path") {
                names.add(attribute);
            }
        }
        names
    }
}

#[derive(Default)]
pub struct Pieces {
    list: Vec<Piece>,
    by_name: HashMap<String, BTreeMap<Id, Vec<Id>>>,
    /// By scope and by the last step of their path.
    globs: HashMap<(Id, String), Id>,
}

impl Pieces {
    pub fn add(&mut self, piece: Piece) -> Id {
        let id: Id = self.list.len();
        if id != ROOT {
            self[piece.parent].parts.push(id);
        }
        if !piece.name.is_empty() && !matches!(piece.kind, Kind::Member) {
            self.list_under(piece.scope, &piece.name, id);
        }
        if let Kind::Glob(path) = &piece.kind {
            let last: String = path.last().cloned().unwrap_or_default();
            self.globs.insert((piece.scope, last), id);
        }
        self.list.push(piece);
        id
    }

    /// Makes `name` in `scope` lead to the piece `id`.
    pub fn list_under(&mut self, scope: Id, name: &str, id: Id) {
        let by_scope = self.by_name.entry(name.to_string()).or_default();
        by_scope.entry(scope).or_default().push(id);
    }

    pub fn ids(&self) -> Range<Id> {
        ROOT..self.list.len()
    }

    pub fn named_in(&self, scope: Id, name: &str) -> &[Id] {
        let by_scope = self.by_name.get(name);
        let found = by_scope.and_then(|by_scope| by_scope.get(&scope));
        found.map_or(&[], Vec::as_slice)
    }

    pub fn named_anywhere(&self, name: &str) -> impl Iterator<Item = Id> + '_ {
        let by_scope = self.by_name.get(name).into_iter();
        by_scope.flat_map(BTreeMap::values).flatten().copied()
    }

    /// The globs in `scope`. There may be one for every module, so those of a module that has `name`
    /// come first. A bare `graph::*` comes last, as `graph` may have to be sought through the rest.
    pub fn globs_likeliest_first(&self, scope: Id, name: &str) -> impl Iterator<Item = Id> + '_ {
        let all: &[Id] = self.named_in(scope, ANY_NAME);
        let homes = self.named_anywhere(name).map(|id| &self[self[id].scope]);
        let likely = homes
            .take(all.len())
            .filter_map(move |home| self.globs.get(&(scope, home.name.clone())));
        let is_direct = |id: &&Id| match &self[**id].kind {
            Kind::Glob(path) => path.iter().any(|step| step == "crate" || step == "super"),
            _ => false,
        };
        let direct = all.iter().filter(is_direct);
        likely.chain(direct).chain(all).copied().unique()
    }

    /// `scope`, and each one around it.
    pub fn outward(&self, scope: Id) -> impl Iterator<Item = Id> + '_ {
        std::iter::successors(Some(scope), |&id| (id != ROOT).then(|| self[id].scope))
    }

    pub fn lies_within(&self, scope: Id, outer: Id) -> bool {
        self.outward(scope).any(|around| around == outer)
    }

    pub fn module_at(&self, scope: Id) -> Id {
        let is_module = |&id: &Id| matches!(self[id].kind, Kind::Module);
        self.outward(scope).find(is_module).unwrap_or(ROOT)
    }

    /// Its parts, with those of each group among them in that group's place.
    pub fn members(&self, id: Id) -> Vec<Id> {
        let opened = self[id].parts.iter().map(|&part| match self[part].kind {
            Kind::Group | Kind::Unclear(_) => self.members(part),
            _ => vec![part],
        });
        opened.flatten().collect()
    }

    /// The names in a piece's text, but not in the parts that can be cut from it.
    pub fn own_names(&self, id: Id) -> Names {
        let piece: &Piece = &self[id];
        let Some(text) = piece.text else {
            return Names::default();
        };
        let cuttable = piece.parts.iter().filter_map(|&part| self[part].text);
        match &piece.kind {
            // Each path counts whole, so that `std::{io::{…}}` is not taken for the library's `io`.
            Kind::Import(path) | Kind::Glob(path) => {
                piece.and_its_attributes(Names::of(&format!("use {};", path.join("::"))))
            }
            Kind::Module => piece.and_its_attributes(Names::default()),
            Kind::Group if cuttable.clone().next().is_some() => {
                piece.and_its_attributes(Names::default())
            }
            _ => {
                let (source, bytes) = (text.file.code.text(), text.bytes());
                let (mut own, mut start) = (String::new(), bytes.start);
                for part in cuttable.map(|part| part.bytes()) {
                    own += &source[start..part.start];
                    start = part.end;
                }
                Names::of(&(own + &source[start..bytes.end]))
            }
        }
    }
}

impl Index<Id> for Pieces {
    type Output = Piece;
    fn index(&self, id: Id) -> &Piece {
        &self.list[id]
    }
}

impl IndexMut<Id> for Pieces {
    fn index_mut(&mut self, id: Id) -> &mut Piece {
        &mut self.list[id]
    }
}
