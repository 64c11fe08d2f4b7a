//! What a piece's own syntax says of it, whatever it holds.

use super::mentions::{self, steps, word};
use super::pieces::{Id, Kind, Pieces, ROOT};
use quote::ToTokens;
use syn::{Attribute, Ident, ImplItem, Item, TraitItem, Visibility};

pub struct Head {
    pub kind: Kind,
    pub name: String,
    pub attributes: Vec<&'static Attribute>,
    pub visibility: Option<&'static Visibility>,
    /// None if it is never cut by itself.
    pub syntax: Option<&'static dyn ToTokens>,
}

impl Head {
    pub fn new(kind: Kind, attributes: &'static [Attribute]) -> Head {
        Head {
            kind,
            name: String::new(),
            attributes: attributes.iter().collect(),
            visibility: None,
            syntax: None,
        }
    }

    pub fn named(mut self, name: &Ident) -> Head {
        self.name = word(name);
        self
    }

    pub fn cut_as(mut self, syntax: &'static dyn ToTokens) -> Head {
        self.syntax = Some(syntax);
        self
    }
}

/// None for an item that has no kind of its own, such as an `extern` block.
pub fn of_item(item: &'static Item) -> Option<Head> {
    let (kind, attributes, name, visibility) = match item {
        Item::Const(it) => (Kind::Value, &it.attrs, Some(&it.ident), Some(&it.vis)),
        Item::Fn(it) => (Kind::Value, &it.attrs, Some(&it.sig.ident), Some(&it.vis)),
        Item::Static(it) => (Kind::Value, &it.attrs, Some(&it.ident), Some(&it.vis)),
        Item::Enum(it) => (Kind::Type, &it.attrs, Some(&it.ident), Some(&it.vis)),
        Item::Struct(it) => (Kind::Type, &it.attrs, Some(&it.ident), Some(&it.vis)),
        Item::Union(it) => (Kind::Type, &it.attrs, Some(&it.ident), Some(&it.vis)),
        Item::Trait(it) => (Kind::Trait, &it.attrs, Some(&it.ident), Some(&it.vis)),
        Item::Mod(it) => (Kind::Module, &it.attrs, Some(&it.ident), Some(&it.vis)),
        Item::Use(it) => (Kind::Group, &it.attrs, None, Some(&it.vis)),
        Item::Type(it) => {
            let kind = Kind::Alias(mentions::of_alias(it));
            (kind, &it.attrs, Some(&it.ident), Some(&it.vis))
        }
        Item::ExternCrate(it) => {
            let name: &Ident = it.rename.as_ref().map_or(&it.ident, |(_, new)| new);
            let kind = Kind::Import(vec![word(&it.ident)]);
            (kind, &it.attrs, Some(name), Some(&it.vis))
        }
        Item::Impl(it) => {
            let (header, has_trait) = (mentions::of_header(it), it.trait_.is_some());
            (Kind::Impl { header, has_trait }, &it.attrs, None, None)
        }
        Item::Macro(it) if it.ident.is_none() => (Kind::Group, &it.attrs, None, None),
        Item::Macro(it) => {
            let kind = Kind::Macro(it.mac.tokens.clone());
            (kind, &it.attrs, it.ident.as_ref(), None)
        }
        _ => return None,
    };
    Some(Head {
        name: name
            .filter(|name| *name != "_")
            .map(word)
            .unwrap_or_default(),
        visibility,
        ..Head::new(kind, attributes).cut_as(item)
    })
}

/// Only a type's own members can be cut: a trait's `impl` needs them all.
pub fn of_impl_item(member: &'static ImplItem, is_own: bool) -> Head {
    let head: Head = match member {
        ImplItem::Fn(it) => Head::new(Kind::Member, &it.attrs).named(&it.sig.ident),
        ImplItem::Const(it) => Head::new(Kind::Member, &it.attrs).named(&it.ident),
        ImplItem::Macro(it) => Head::new(Kind::Group, &it.attrs),
        _ => Head::new(Kind::Group, &[]),
    };
    Head {
        syntax: is_own.then_some(member),
        ..head
    }
}

/// Only the methods that a trait provides can be cut.
pub fn of_trait_item(member: &'static TraitItem) -> Head {
    match member {
        TraitItem::Fn(it) => Head {
            syntax: it.default.is_some().then_some(member),
            ..Head::new(Kind::Member, &it.attrs).named(&it.sig.ident)
        },
        TraitItem::Const(it) => Head::new(Kind::Member, &it.attrs).named(&it.ident),
        TraitItem::Macro(it) => Head::new(Kind::Group, &it.attrs),
        _ => Head::new(Kind::Group, &[]),
    }
}

/// The module outside of which an item in `scope` is private.
pub fn seen_in(pieces: &Pieces, scope: Id, visibility: &Visibility) -> Id {
    let module: Id = pieces.module_at(scope);
    let Visibility::Restricted(restricted) = visibility else {
        return if matches!(visibility, Visibility::Inherited) {
            module
        } else {
            ROOT
        };
    };
    steps(&restricted.path)
        .iter()
        .fold(module, |from, step| match step.as_str() {
            "self" => from,
            "super" => pieces.module_at(pieces[from].scope),
            name => pieces
                .outward(module)
                .find(|&id| pieces[id].name == name)
                .unwrap_or(ROOT),
        })
}
