//! A library as the pieces that stay or go.

use super::macro_calls::Outline;
use super::mentions::Mention;
use proc_macro2::TokenStream;
use std::collections::HashMap;
use std::ops::{Index, IndexMut, Range};

/// A piece's place in the list, where each comes before its parts.
pub type Id = usize;
/// The crate's module, which counts as its own parent.
pub const ROOT: Id = 0;

pub struct Piece {
    pub kind: Kind,
    /// Empty if it has none.
    pub name: String,
    pub is_public: bool,
    pub has_macro_use: bool,
    pub bytes: Range<usize>,
    pub parent: Id,
    pub module: Id,
    pub parts: Vec<Id>,
    /// The types and traits that an `impl` somewhere within it may be for.
    pub hidden_impls: Vec<Mention>,
}

pub enum Kind {
    Module,
    /// A line of a module's `//!` comment.
    Opening,
    /// A function, a constant or a static.
    Value,
    /// A struct, an enum or a union.
    Type,
    /// With the types that it stands for.
    Alias(Vec<Mention>),
    /// With the names of its members.
    Trait(Vec<String>),
    Impl {
        header: Vec<Mention>,
        /// It is of no trait, and holds nothing else.
        only_has_methods: bool,
    },
    /// One of a type's own, or one that a trait provides.
    Method,
    Macro {
        rules: TokenStream,
        is_exported: bool,
    },
    /// A macro's call, or another item that can only be read as tokens.
    Opaque(Outline),
    /// One path of a `use`, or an `extern crate`.
    Import(Vec<String>),
    Glob(Vec<String>),
    /// A path that ends in braces. What they hold are its parts.
    Imports,
    /// It takes effect though no code names it, as a `#[global_allocator]` does.
    ForTheLinker,
    Test,
}

#[derive(Default)]
pub struct Pieces {
    list: Vec<Piece>,
    by_name: HashMap<String, Vec<Id>>,
}

impl Pieces {
    pub fn add(&mut self, parent: Id, bytes: Range<usize>, kind: Kind, name: String) -> Id {
        let (id, mut module) = (self.list.len(), parent);
        if id != ROOT {
            self[parent].parts.push(id);
            if !matches!(self[parent].kind, Kind::Module) {
                module = self[parent].module;
            }
            if !matches!(kind, Kind::Method) {
                self.add_name(id, name.clone());
            }
        }
        self.list.push(Piece {
            kind,
            name,
            is_public: true,
            has_macro_use: false,
            bytes,
            parent,
            module,
            parts: Vec::new(),
            hidden_impls: Vec::new(),
        });
        id
    }

    pub fn add_name(&mut self, id: Id, name: String) {
        self.by_name.entry(name).or_default().push(id);
    }

    pub fn ids(&self) -> Range<Id> {
        ROOT..self.list.len()
    }

    /// Those that define or import `name`, in any module.
    pub fn named(&self, name: &str) -> &[Id] {
        self.by_name.get(name).map_or(&[], Vec::as_slice)
    }

    pub fn named_in(&self, module: Id, name: &str) -> Vec<Id> {
        let all = self.named(name).iter().copied();
        all.filter(|&id| self[id].module == module).collect()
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
