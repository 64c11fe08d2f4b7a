//! Splits a library's syntax into pieces.

use super::macro_calls::Outline;
use super::meanings;
use super::mentions::{self, HiddenImpls};
use super::pieces::{Id, Kind, Pieces, ROOT};
use crate::cli::paste::conditions::{self, has};
use proc_macro2::TokenStream;
use quote::ToTokens;
use std::ops::Range;
use syn::ext::IdentExt;
use syn::spanned::Spanned;
use syn::visit::Visit;
use syn::{AttrStyle, Attribute, Ident, ImplItem, Item, TraitItem, UseTree, Visibility};

const FOR_THE_LINKER: [&str; 5] = [
    "export_name",
    "global_allocator",
    "no_mangle",
    "unsafe",
    "used",
];

/// `library` is one module.
pub fn split(library: &syn::File) -> Pieces {
    let mut splitter = Splitter::default();
    splitter.add_item(ROOT, &library.items[0]);
    let mut pieces: Pieces = splitter.pieces;
    for (id, tokens) in splitter.macro_calls {
        let rules = |name: &str| meanings::rules(&pieces, pieces[id].module, name);
        let outline = Outline::of(tokens, rules);
        let is_opaque = matches!(pieces[id].kind, Kind::Opaque(_));
        if is_opaque || outline.has("impl") {
            pieces[id].hidden_impls.extend(outline.words.clone());
        }
        if is_opaque {
            for name in &outline.types {
                pieces.add_name(id, name.clone());
            }
            pieces[id].kind = Kind::Opaque(outline);
        }
    }
    pieces
}

#[derive(Default)]
struct Splitter {
    pieces: Pieces,
    /// Those that a piece is or holds. They are read once every macro is known.
    macro_calls: Vec<(Id, TokenStream)>,
}

impl Splitter {
    fn add_item(&mut self, parent: Id, item: &Item) {
        let bytes: Range<usize> = item.span().byte_range();
        let attributes: &[Attribute] = match item {
            // Those within it count too, as in `#![cfg(test)]`.
            Item::Mod(module) => &module.attrs,
            _ => &conditions::attributes(item),
        };
        if attributes.iter().any(conditions::is_for_tests) {
            self.pieces.add(parent, bytes, Kind::Test, String::new());
            return;
        }
        let (mut kind, name, visibility) = describe(item);
        if FOR_THE_LINKER.iter().any(|name| has(attributes, name)) {
            kind = Kind::ForTheLinker;
        }
        let is_opaque = matches!(kind, Kind::Opaque(_));
        let id: Id = match item {
            Item::Use(import) => self.add_import(parent, bytes, &import.tree, Vec::new()),
            _ => self
                .pieces
                .add(parent, bytes, kind, name.map(word).unwrap_or_default()),
        };
        for part in self.pieces.ids().skip(id) {
            self.pieces[part].is_public = !matches!(visibility, Some(Visibility::Inherited));
        }
        self.pieces[id].has_macro_use = has(attributes, "macro_use");
        match item {
            _ if is_opaque => self.macro_calls.push((id, item.to_token_stream())),
            Item::Mod(module) => self.add_parts_of_module(id, module),
            Item::Impl(block) if block.trait_.is_none() => {
                for member in &block.items {
                    if let ImplItem::Fn(method) = member {
                        self.add_method(id, method, &method.sig, &method.block);
                    }
                }
            }
            Item::Trait(block) => {
                for member in &block.items {
                    let TraitItem::Fn(method) = member else {
                        continue;
                    };
                    if let Some(body) = &method.default {
                        self.add_method(id, method, &method.sig, body);
                    }
                }
            }
            _ => self.find_hidden_impls(id, |finder| finder.visit_item(item)),
        }
    }

    fn add_parts_of_module(&mut self, id: Id, module: &syn::ItemMod) {
        for attribute in &module.attrs {
            if matches!(attribute.style, AttrStyle::Inner(_)) && attribute.path().is_ident("doc") {
                self.pieces.add(
                    id,
                    attribute.span().byte_range(),
                    Kind::Opening,
                    String::new(),
                );
            }
        }
        for item in module.content.iter().flat_map(|(_, items)| items) {
            self.add_item(id, item);
        }
    }

    fn add_method(
        &mut self,
        parent: Id,
        method: &impl Spanned,
        signature: &syn::Signature,
        body: &syn::Block,
    ) {
        let id: Id = self.pieces.add(
            parent,
            method.span().byte_range(),
            Kind::Method,
            word(&signature.ident),
        );
        self.find_hidden_impls(id, |finder| finder.visit_block(body));
    }

    fn find_hidden_impls(&mut self, id: Id, visit: impl FnOnce(&mut HiddenImpls)) {
        let mut finder = HiddenImpls::default();
        visit(&mut finder);
        self.pieces[id].hidden_impls = finder.headers;
        self.macro_calls.push((id, finder.macro_calls));
    }

    /// `path` leads up to `tree`.
    fn add_import(
        &mut self,
        parent: Id,
        bytes: Range<usize>,
        tree: &UseTree,
        mut path: Vec<String>,
    ) -> Id {
        let (last, new_name): (&Ident, Option<&Ident>) = match tree {
            UseTree::Path(step) => {
                path.push(word(&step.ident));
                return self.add_import(parent, bytes, &step.tree, path);
            }
            UseTree::Group(group) => {
                let id: Id = self.pieces.add(parent, bytes, Kind::Imports, String::new());
                for with_comma in group.items.pairs() {
                    self.add_import(
                        id,
                        with_comma.span().byte_range(),
                        with_comma.value(),
                        path.clone(),
                    );
                }
                return id;
            }
            UseTree::Glob(_) => {
                return self
                    .pieces
                    .add(parent, bytes, Kind::Glob(path), String::new())
            }
            UseTree::Name(leaf) => (&leaf.ident, None),
            UseTree::Rename(leaf) => (&leaf.ident, Some(&leaf.rename)),
        };
        if last != "self" || path.is_empty() {
            path.push(word(last));
        }
        let name: String = new_name.map_or(path[path.len() - 1].clone(), word);
        self.pieces.add(parent, bytes, Kind::Import(path), name)
    }
}

fn describe(item: &Item) -> (Kind, Option<&Ident>, Option<&Visibility>) {
    let (kind, name, visibility): (Kind, &Ident, &Visibility) = match item {
        Item::Const(item) if item.ident != "_" => (Kind::Value, &item.ident, &item.vis),
        Item::Fn(item) => (Kind::Value, &item.sig.ident, &item.vis),
        Item::Static(item) => (Kind::Value, &item.ident, &item.vis),
        Item::Enum(item) => (Kind::Type, &item.ident, &item.vis),
        Item::Struct(item) => (Kind::Type, &item.ident, &item.vis),
        Item::Union(item) => (Kind::Type, &item.ident, &item.vis),
        Item::Type(item) => (
            Kind::Alias(mentions::of_alias(item)),
            &item.ident,
            &item.vis,
        ),
        Item::Trait(item) => {
            let members = item.items.iter().filter_map(|member| match member {
                TraitItem::Const(member) => Some(word(&member.ident)),
                TraitItem::Fn(member) => Some(word(&member.sig.ident)),
                _ => None,
            });
            (Kind::Trait(members.collect()), &item.ident, &item.vis)
        }
        Item::Mod(item) => (Kind::Module, &item.ident, &item.vis),
        Item::ExternCrate(item) => {
            let name: &Ident = item.rename.as_ref().map_or(&item.ident, |(_, new)| new);
            (Kind::Import(vec![word(&item.ident)]), name, &item.vis)
        }
        Item::Use(item) => return (Kind::Imports, None, Some(&item.vis)),
        Item::Impl(block) => {
            let is_method = |member: &ImplItem| matches!(member, ImplItem::Fn(_));
            let only_has_methods = block.trait_.is_none() && block.items.iter().all(is_method);
            let header = mentions::of_header(block);
            return (
                Kind::Impl {
                    header,
                    only_has_methods,
                },
                None,
                None,
            );
        }
        Item::Macro(item) if item.ident.is_some() => {
            let (rules, is_exported) = (item.mac.tokens.clone(), has(&item.attrs, "macro_export"));
            return (
                Kind::Macro { rules, is_exported },
                item.ident.as_ref(),
                None,
            );
        }
        _ => return (Kind::Opaque(Outline::default()), None, None),
    };
    (kind, Some(name), Some(visibility))
}

fn word(name: &Ident) -> String {
    name.unraw().to_string()
}
