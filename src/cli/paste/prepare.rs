//! Readies a solution or a library for a judge: drops its tests, rewrites what needs a real crate,
//! and refuses what needs this computer. Everything else stays as it was written.

use super::code::Code;
use super::edits::Edits;
use super::{comments, conditions, debugging, syntax, tokens};
use proc_macro2::Span;
use quote::ToTokens;
use std::ops::Range;
use syn::spanned::Spanned;
use syn::visit::{self, Visit};
use syn::{Attribute, Block, Item, UseTree};

/// They would pass the check here and fail at the judge.
const LOCAL_MACROS: [&str; 4] = ["include", "include_str", "include_bytes", "env"];

pub struct Prepared {
    pub code: Code,
    pub macro_uses: Vec<MacroUse>,
    pub warnings: Vec<String>,
}

/// A `#[macro_use] extern crate`, which lends that crate's macros to every module.
pub struct MacroUse {
    pub source: String,
    /// Those in `#[macro_use(…)]`. Empty for all.
    pub only: Vec<String>,
    pub is_removed: bool,
}

/// `crates` become modules. The `extern crate` lines of those that are `undeclared` go.
pub fn prepare(code: &Code, crates: &[&str], undeclared: &[&str]) -> Result<Prepared, String> {
    let file: syn::File = syntax::parse(code)?;
    let mut rewriter = Rewriter {
        source: code.text(),
        crates,
        undeclared,
        ..Rewriter::default()
    };
    rewriter.visit_file(&file);
    let skipped: &[Range<usize>] = &rewriter.skipped;
    let is_compiled = |span: Span| !skipped.iter().any(|r| r.contains(&span.byte_range().start));
    let mut refusals = rewriter.refusals.into_iter();
    if let Some(refusal) = refusals.find(|refusal| is_compiled(refusal.span())) {
        return Err(code.locate(refusal.span().byte_range().start, refusal));
    }
    Ok(Prepared {
        code: rewriter.edits.apply(code).trim_end(),
        macro_uses: rewriter.macro_uses,
        warnings: debugging::warnings(code, &file, is_compiled),
    })
}

#[derive(Default)]
struct Rewriter<'a> {
    source: &'a str,
    crates: &'a [&'a str],
    undeclared: &'a [&'a str],
    edits: Edits,
    refusals: Vec<syn::Error>,
    /// The bytes of the code that no judge compiles.
    skipped: Vec<Range<usize>>,
    macro_uses: Vec<MacroUse>,
    is_in_module: bool,
}

impl Rewriter<'_> {
    fn is_pasted(&self, name: &syn::Ident) -> bool {
        self.crates.iter().any(|pasted| name == pasted)
    }

    /// Drops `node` if no paste has it, and otherwise goes into it with `enter`.
    fn unless_left_out(&mut self, node: &impl ToTokens, enter: impl FnOnce(&mut Self)) {
        let attributes: Vec<Attribute> = conditions::attributes(node);
        if attributes.iter().any(conditions::is_left_out) {
            let bytes: Range<usize> = node.span().byte_range();
            self.skipped.push(bytes.clone());
            let lines: Range<usize> = comments::with_its_lines(self.source, bytes);
            return self.edits.replace(lines, "");
        }
        enter(self);
        if attributes.iter().any(conditions::is_skipped_by_every_judge) {
            self.skipped.push(node.span().byte_range());
        }
    }

    /// An attribute needs a crate of its own, so `#[fastout]` becomes a macro around the body.
    fn fastout(&mut self, attributes: &[Attribute], body: &Block) {
        for attribute in attributes {
            let segments = attribute.path().segments.iter();
            let path: String = itertools::join(segments.map(|segment| &segment.ident), "::");
            let is_fastout: bool = path == "fastout" || path == "proconio::fastout";
            if is_fastout && self.crates.contains(&"proconio") {
                // Inner attributes must stay first in the body.
                let openings = attributes
                    .iter()
                    .map(Spanned::span)
                    .chain([body.brace_token.span.open()]);
                let start: usize = openings
                    .map(|span| span.byte_range().end)
                    .fold(0, usize::max);
                self.edits.replace(attribute.span().byte_range(), "");
                self.edits.insert(start, format!(" {path}!({{"));
                self.edits.insert(body.span().byte_range().end - 1, "}) ");
            }
        }
    }

    /// `use proconio;` at the root would clash with the module of that name, which is in scope anyway.
    fn unname_crates(&mut self, tree: &UseTree, in_crate: bool) {
        match tree {
            UseTree::Name(leaf) if in_crate && leaf.ident == "self" => {
                self.edits.insert(leaf.span().byte_range().end, " as _");
            }
            UseTree::Name(leaf) if !in_crate && self.is_pasted(&leaf.ident) => {
                let end: usize = leaf.span().byte_range().end;
                self.edits.insert(end, "::{self as _}");
            }
            UseTree::Path(path) if self.is_pasted(&path.ident) => {
                self.unname_crates(&path.tree, true);
            }
            UseTree::Group(group) => {
                let trees = group.items.iter();
                trees.for_each(|tree| self.unname_crates(tree, in_crate));
            }
            _ => {}
        }
    }

    fn extern_crate(&mut self, line: &syn::ItemExternCrate) {
        let is_removed = self.undeclared.iter().any(|name| line.ident == name);
        for attribute in line.attrs.iter().filter(|a| a.path().is_ident("macro_use")) {
            let list = attribute.meta.require_list().map(|list| &list.tokens).ok();
            self.macro_uses.push(MacroUse {
                source: line.ident.to_string(),
                only: tokens::scan(list, |place| Some(place.word.to_string())),
                is_removed,
            });
        }
        if is_removed {
            let renaming = line.rename.as_ref();
            let import = renaming.map(|(_, new)| format!("use {} as {new};", line.ident));
            let range: Range<usize> = line.span().byte_range();
            self.edits.replace(range, import.unwrap_or_default());
        }
    }

    fn rewrite(&mut self, item: &Item) {
        match item {
            Item::Fn(function) => self.fastout(&function.attrs, &function.block),
            Item::Use(import) if !self.is_in_module => self.unname_crates(&import.tree, false),
            Item::ExternCrate(line) => self.extern_crate(line),
            Item::Mod(module) if module.content.is_none() => {
                let name: &syn::Ident = &module.ident;
                let cause = format!("`mod {name};` is another file; write `mod {name} {{ … }}`");
                self.refusals.push(syn::Error::new(name.span(), cause));
            }
            _ => {}
        }
        visit::visit_item(self, item);
    }
}

impl Visit<'_> for Rewriter<'_> {
    fn visit_item(&mut self, item: &Item) {
        self.unless_left_out(item, |this| this.rewrite(item));
    }

    fn visit_item_mod(&mut self, module: &syn::ItemMod) {
        let was_in_module: bool = std::mem::replace(&mut self.is_in_module, true);
        visit::visit_item_mod(self, module);
        self.is_in_module = was_in_module;
    }

    fn visit_impl_item(&mut self, item: &syn::ImplItem) {
        self.unless_left_out(item, |this| visit::visit_impl_item(this, item));
    }

    fn visit_trait_item(&mut self, item: &syn::TraitItem) {
        self.unless_left_out(item, |this| visit::visit_trait_item(this, item));
    }

    fn visit_stmt(&mut self, statement: &syn::Stmt) {
        self.unless_left_out(statement, |this| visit::visit_stmt(this, statement));
    }

    fn visit_arm(&mut self, arm: &syn::Arm) {
        self.unless_left_out(arm, |this| visit::visit_arm(this, arm));
    }

    fn visit_impl_item_fn(&mut self, method: &syn::ImplItemFn) {
        self.fastout(&method.attrs, &method.block);
        visit::visit_impl_item_fn(self, method);
    }

    fn visit_macro(&mut self, call: &syn::Macro) {
        let refusal = |place: tokens::Place| {
            let name: &str = place.word;
            let cause = format!("`{name}!` needs this computer; write its value into the source");
            let is_local: bool = LOCAL_MACROS.contains(&name) && place.calls_a_macro();
            is_local.then(|| syn::Error::new(place.span, cause))
        };
        self.refusals.extend(tokens::scan(call, refusal));
    }
}
