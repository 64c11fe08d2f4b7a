//! Splits a crate into pieces. What its macros make is split as if it were written out.

use super::files::{self, File, Files, Folders, THE_LIBRARY};
use super::heads::{self, Head};
use super::macro_calls::{self, Expansion};
use super::macros;
use super::mentions::{steps, word, Path};
use super::pieces::{Id, Kind, Piece, Pieces, Text, ANY_NAME, ROOT};
use super::scopes::{Lookups, Scopes};
use crate::cli::paste::code::Origin;
use crate::cli::paste::conditions::{self, Holds};
use proc_macro2::TokenStream;
use quote::ToTokens;
use std::mem;
use std::rc::Rc;
use syn::visit::{self, Visit};
use syn::{Attribute, Ident, ImplItem, Item, ItemMod, Stmt, TraitItem, UseTree, Visibility};

/// About how many bytes of arguments a written call and the calls that it makes may have in all.
/// A macro that never ends is left unclear there.
const FUEL: usize = 100_000;

pub fn split(
    files: &Files,
    root: &std::path::Path,
    heads_folder: bool,
    features: &[String],
) -> Result<Pieces, String> {
    let file: &'static File = files.read(root, heads_folder, 0, THE_LIBRARY)?;
    let site = Site {
        parent: ROOT,
        file: Some(file),
        folders: Rc::new(file.folders.clone()),
        written_call: None,
    };
    let mut splitter = Splitter {
        files,
        features,
        pieces: Pieces::default(),
        lookups: Lookups::default(),
        site,
        calls: Vec::new(),
        error: None,
    };
    splitter.add(Head::new(Kind::Module, &[]), |this| {
        this.add_file(file, true)
    });
    for call in mem::take(&mut splitter.calls) {
        splitter.expand(call);
    }
    splitter.error.map_or(Ok(splitter.pieces), Err)
}

struct Splitter<'a> {
    files: &'a Files<'a>,
    features: &'a [String],
    pieces: Pieces,
    /// The names looked up so far. They are forgotten when a new piece may lead to a macro.
    lookups: Lookups,
    site: Site,
    /// The macro calls wait until every file is split, as a macro may be imported from further down.
    calls: Vec<(Site, &'static syn::Macro)>,
    error: Option<String>,
}

/// Where the next piece goes.
#[derive(Clone)]
struct Site {
    parent: Id,
    /// None where nothing can be cut.
    file: Option<&'static File>,
    folders: Rc<Folders>,
    written_call: Option<Id>,
}

impl Splitter<'_> {
    /// Adds a piece, and the parts that `fill` comes across.
    fn add(&mut self, head: Head, fill: impl FnOnce(&mut Self)) {
        let (pieces, parent, id) = (&self.pieces, self.site.parent, self.pieces.ids().end);
        let group = (id != ROOT)
            .then(|| &pieces[parent])
            .filter(|around| matches!(around.kind, Kind::Group | Kind::Unclear(_)));
        let mut scope: Id = group.map_or(parent, |group| group.scope);
        let is_macro = matches!(head.kind, Kind::Macro(_));
        if is_macro {
            scope = macros::farthest_scope(pieces, scope);
        }
        let is_compiled: Holds = conditions::is_compiled(&head.attributes, self.features);
        let mut piece = Piece {
            kind: head.kind,
            name: head.name,
            attributes: head.attributes,
            text: self
                .site
                .file
                .zip(head.syntax)
                .map(|(file, syntax)| Text { file, syntax }),
            file: None,
            parent,
            parts: Vec::new(),
            scope,
            seen_in: head
                .visibility
                .map_or(ROOT, |visibility| heads::seen_in(pieces, scope, visibility)),
            position: self.site.written_call.unwrap_or(id),
            is_certain: is_compiled == Holds::Always && group.is_none_or(|group| group.is_certain),
        };
        if is_compiled == Holds::Never {
            (piece.kind, piece.name, piece.attributes) = (Kind::Group, String::new(), Vec::new());
            self.pieces.add(piece);
            return;
        }
        if is_macro && piece.has_attribute("macro_export") && scope != ROOT {
            self.pieces.list_under(ROOT, &piece.name, id);
        }
        if is_macro || matches!(piece.kind, Kind::Module | Kind::Import(_) | Kind::Glob(_)) {
            self.lookups = Lookups::default();
        }
        let outer: Site = self.site.clone();
        self.site.file = outer.file.filter(|_| piece.text.is_some() || id == ROOT);
        self.site.parent = self.pieces.add(piece);
        fill(self);
        self.site = outer;
    }

    /// Adds the items of a `file` that the current piece brings.
    fn add_file(&mut self, file: &'static File, is_pasted: bool) {
        self.site.file = self.site.file.and(is_pasted.then_some(file));
        self.site.folders = Rc::new(file.folders.clone());
        self.pieces[self.site.parent].file = self.site.file;
        file.syntax
            .items
            .iter()
            .for_each(|item| self.visit_item(item));
    }

    fn add_module(&mut self, mut head: Head, module: &'static ItemMod) {
        if let Some((_, items)) = &module.content {
            return self.add(head, |this| {
                this.site.folders = Rc::new(this.site.folders.within(module));
                items.iter().for_each(|item| this.visit_item(item));
            });
        }
        let mut files: Vec<&'static File> = Vec::new();
        if conditions::is_compiled(&head.attributes, self.features) != Holds::Never {
            let is_on: Holds = conditions::is_compiled_by_a_judge(&head.attributes, self.features);
            let offset: usize = module.ident.span().byte_range().start;
            let origin = self.site.file.and_then(|file| file.code.origin_at(offset));
            let declared_at: String = origin.map_or(THE_LIBRARY.into(), Origin::to_string);
            match self
                .files
                .of_module(module, &self.site.folders, is_on, &declared_at)
            {
                Ok(found) => files = found,
                Err(cause) => return self.fail(cause),
            }
        }
        head.attributes
            .extend(files.iter().flat_map(|file| &file.syntax.attrs));
        // What stays a bare `mod name;` is refused later, if a judge would need it.
        let is_pasted = !files::has_a_choice(module);
        self.add(head, |this| {
            files
                .into_iter()
                .for_each(|file| this.add_file(file, is_pasted))
        });
    }

    /// `path` leads up to `tree`, and `head` is that of the whole `use` or of one entry in braces.
    fn add_import(&mut self, mut head: Head, tree: &'static UseTree, mut path: Path) {
        let (last, new_name): (&Ident, Option<&Ident>) = match tree {
            UseTree::Path(step) => {
                path.push(word(&step.ident));
                return self.add_import(head, &step.tree, path);
            }
            UseTree::Group(group) => {
                let visibility: Option<&Visibility> = head.visibility;
                return self.add(head, |this| {
                    for with_comma in group.items.pairs() {
                        let tree: &UseTree = with_comma.value();
                        let entry =
                            Head::new(Kind::Group, &[]).cut_as(Box::leak(Box::new(with_comma)));
                        this.add_import(
                            Head {
                                visibility,
                                ..entry
                            },
                            tree,
                            path.clone(),
                        );
                    }
                });
            }
            UseTree::Glob(_) => {
                (head.kind, head.name) = (Kind::Glob(path), ANY_NAME.to_string());
                return self.add(head, |_| {});
            }
            UseTree::Name(leaf) => (&leaf.ident, None),
            UseTree::Rename(leaf) => (&leaf.ident, Some(&leaf.rename)),
        };
        if last != "self" || path.is_empty() {
            path.push(word(last));
        }
        head.name = new_name.map_or(path[path.len() - 1].clone(), word);
        head.kind = Kind::Import(path);
        self.add(head, |_| {});
    }

    fn add_call(&mut self, head: Head, call: &'static syn::Macro) {
        self.add(head, |this| {
            match this.files.included(call, &this.site.folders) {
                Some(Ok(file)) => this.add_file(file, true),
                // In a function, the file may hold an expression.
                Some(Err(cause)) if this.site.file.is_some() => this.fail(cause),
                _ => this.calls.push((this.site.clone(), call)),
            }
        });
    }

    fn expand(&mut self, written: (Site, &'static syn::Macro)) {
        let written_call: Option<Id> = Some(written.0.parent);
        let (mut waiting, mut fuel) = (vec![written], FUEL);
        while let Some((site, call)) = waiting.pop() {
            let id: Id = site.parent;
            self.site = Site {
                file: None,
                written_call,
                ..site
            };
            let (pieces, lookups) = (&self.pieces, &self.lookups);
            let scopes = Scopes { pieces, lookups };
            let expansion = (fuel > 0).then(|| macro_calls::expansion(&scopes, id, call));
            match expansion.flatten() {
                Some(Expansion::Statements(made)) => {
                    made.leak().iter().for_each(|one| self.visit_stmt(one))
                }
                Some(Expansion::OfImpl(made)) => {
                    made.leak().iter().for_each(|one| self.visit_impl_item(one))
                }
                Some(Expansion::OfTrait(made)) => made
                    .leak()
                    .iter()
                    .for_each(|one| self.visit_trait_item(one)),
                None => self.leave_unclear(Some(steps(&call.path)), call.to_token_stream()),
            }
            for (site, call) in self.calls.drain(..).rev() {
                fuel = fuel.saturating_sub(call.tokens.to_string().len() + 100);
                waiting.push((site, call));
            }
        }
    }

    /// The current piece can only be read as `tokens`.
    fn leave_unclear(&mut self, called: Option<Path>, tokens: TokenStream) {
        let id: Id = self.site.parent;
        macro_calls::leave_unclear(&mut self.pieces, &mut self.lookups, id, called, tokens);
        if matches!(
            self.pieces[self.pieces[id].scope].kind,
            Kind::Impl { .. } | Kind::Trait
        ) {
            let name: String = ANY_NAME.to_string();
            self.add(
                Head {
                    name,
                    ..Head::new(Kind::Member, &[])
                },
                |_| {},
            );
        }
    }

    fn fail(&mut self, cause: String) {
        self.error.get_or_insert(cause);
    }
}

impl Visit<'static> for Splitter<'_> {
    fn visit_item(&mut self, item: &'static Item) {
        let Some(head) = heads::of_item(item) else {
            let head = Head::new(Kind::Group, &[]).cut_as(item);
            return self.add(head, |this| {
                this.leave_unclear(None, item.to_token_stream())
            });
        };
        match item {
            Item::Mod(module) => self.add_module(head, module),
            Item::Use(import) => self.add_import(head, &import.tree, Vec::new()),
            Item::Macro(call) if call.ident.is_none() => self.add_call(head, &call.mac),
            Item::Macro(_) => self.add(head, |_| {}),
            _ => self.add(head, |this| visit::visit_item(this, item)),
        }
    }

    fn visit_impl_item(&mut self, member: &'static ImplItem) {
        let block: &Kind = &self.pieces[self.site.parent].kind;
        let head = heads::of_impl_item(
            member,
            matches!(
                block,
                Kind::Impl {
                    has_trait: false,
                    ..
                }
            ),
        );
        match member {
            ImplItem::Macro(call) => self.add_call(head, &call.mac),
            _ => self.add(head, |this| visit::visit_impl_item(this, member)),
        }
    }

    fn visit_trait_item(&mut self, member: &'static TraitItem) {
        let head: Head = heads::of_trait_item(member);
        match member {
            TraitItem::Macro(call) => self.add_call(head, &call.mac),
            _ => self.add(head, |this| visit::visit_trait_item(this, member)),
        }
    }

    fn visit_variant(&mut self, variant: &'static syn::Variant) {
        let head = Head::new(Kind::Value, &variant.attrs).named(&variant.ident);
        self.add(head, |this| visit::visit_variant(this, variant));
    }

    fn visit_block(&mut self, block: &'static syn::Block) {
        let may_define = |statement: &Stmt| matches!(statement, Stmt::Item(_) | Stmt::Macro(_));
        match block.stmts.iter().any(may_define) {
            true => self.add(Head::new(Kind::Block, &[]), |this| {
                visit::visit_block(this, block)
            }),
            false => visit::visit_block(self, block),
        }
    }

    fn visit_macro(&mut self, call: &'static syn::Macro) {
        self.add_call(Head::new(Kind::Group, &[]), call);
    }

    fn visit_attribute(&mut self, _: &'static Attribute) {}
}
