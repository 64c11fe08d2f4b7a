//! Readies a solution for a judge: drops its tests, rewrites what needs a real crate, and refuses
//! what needs this computer. Everything else stays as it was written.

use super::edits::Edits;
use super::{conditions, debugging, paths};
use proc_macro2::Span;
use quote::ToTokens;
use std::ops::Range;
use syn::spanned::Spanned;
use syn::visit::{self, Visit};
use syn::{Attribute, Block, Item, UseTree};

/// They would pass the check here and fail at the judge.
const LOCAL_MACROS: [&str; 4] = ["include", "include_str", "include_bytes", "env"];

/// The macros that `#[macro_use] extern crate` brings to every module, each with its crate.
const CRATE_MACROS: [(&str, &str); 6] = [
    ("proconio", "input"),
    ("proconio", "input_interactive"),
    ("proconio", "read_value"),
    ("proconio", "fastout"),
    ("itertools", "iproduct"),
    ("itertools", "izip"),
];

pub struct Solution {
    pub text: String,
    /// The same code, with each line where the user wrote it.
    pub in_place: String,
    /// The crates to turn into modules. One that the solution has as a module already is not.
    pub crates: Vec<&'static str>,
    pub dbg_lines: Vec<usize>,
}

pub fn prepare(source: &str, crates: &[&'static str]) -> syn::Result<Solution> {
    // rustc reads a byte-order mark and CRLF just so, even within a string.
    let source: String = source.trim_start_matches('\u{feff}').replace("\r\n", "\n");
    let file: syn::File = syn::parse_file(&source)?;
    let source: &str = &source[file.shebang.as_ref().map_or(0, String::len)..];

    let mut rewriter = Rewriter::default();
    let is_own = |name: &str| {
        let mut items = file.items.iter();
        items.any(|item| matches!(item, Item::Mod(module) if module.ident == name))
    };
    rewriter.crates = crates.iter().copied().filter(|c| !is_own(c)).collect();
    rewriter.visit_file(&file);
    let skipped: &[Range<usize>] = &rewriter.skipped;
    let is_compiled = |span: Span| !skipped.iter().any(|r| r.contains(&span.byte_range().start));
    let mut refusals = rewriter.refusals.into_iter();
    if let Some(refusal) = refusals.find(|refusal| is_compiled(refusal.span())) {
        return Err(refusal);
    }
    let home = |name: &str| {
        let (home, _) = CRATE_MACROS.iter().find(|(_, known)| *known == name)?;
        let is_global: bool = rewriter.macro_uses.iter().any(|used| used == home);
        is_global.then(|| format!("crate::{home}::"))
    };
    let link = |text: String| paths::link(text.trim_end(), &rewriter.crates, home);
    Ok(Solution {
        text: link(rewriter.edits.apply(source)),
        in_place: link(rewriter.edits.apply_in_place(source)),
        crates: rewriter.crates,
        dbg_lines: debugging::dbg_lines(&file, is_compiled),
    })
}

#[derive(Default)]
struct Rewriter {
    crates: Vec<&'static str>,
    edits: Edits,
    refusals: Vec<syn::Error>,
    /// The bytes of the code that no judge compiles.
    skipped: Vec<Range<usize>>,
    /// The crates under `#[macro_use]`.
    macro_uses: Vec<String>,
}

impl Rewriter {
    fn is_pasted(&self, name: &syn::Ident) -> bool {
        self.crates.iter().any(|pasted| name == pasted)
    }

    /// Drops `node` if it is for tests, and otherwise goes into it with `enter`.
    fn unless_test(&mut self, node: &impl ToTokens, enter: impl FnOnce(&mut Self)) {
        let attributes: Vec<Attribute> = conditions::attributes(node);
        if attributes.iter().any(conditions::is_for_tests) {
            self.skipped.push(node.span().byte_range());
            return self.edits.replace(node.span().byte_range(), "");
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

    /// `use proconio;` would clash with the module of that name, which is in scope anyway.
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

    fn rewrite(&mut self, item: &Item) {
        match item {
            Item::Fn(function) => self.fastout(&function.attrs, &function.block),
            Item::Use(import) => self.unname_crates(&import.tree, false),
            Item::ExternCrate(line) if self.is_pasted(&line.ident) => {
                if line.attrs.iter().any(|a| a.path().is_ident("macro_use")) {
                    self.macro_uses.push(line.ident.to_string());
                }
                let renaming = line.rename.as_ref();
                let import = renaming.map(|(_, new)| format!("use {} as {new};", line.ident));
                let range = item.span().byte_range();
                self.edits.replace(range, import.unwrap_or_default());
            }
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

impl Visit<'_> for Rewriter {
    fn visit_item(&mut self, item: &Item) {
        self.unless_test(item, |this| this.rewrite(item));
    }

    fn visit_impl_item(&mut self, item: &syn::ImplItem) {
        self.unless_test(item, |this| visit::visit_impl_item(this, item));
    }

    fn visit_trait_item(&mut self, item: &syn::TraitItem) {
        self.unless_test(item, |this| visit::visit_trait_item(this, item));
    }

    fn visit_stmt(&mut self, statement: &syn::Stmt) {
        self.unless_test(statement, |this| visit::visit_stmt(this, statement));
    }

    fn visit_arm(&mut self, arm: &syn::Arm) {
        self.unless_test(arm, |this| visit::visit_arm(this, arm));
    }

    fn visit_impl_item_fn(&mut self, method: &syn::ImplItemFn) {
        self.fastout(&method.attrs, &method.block);
        visit::visit_impl_item_fn(self, method);
    }

    fn visit_macro(&mut self, call: &syn::Macro) {
        let refusal = |place: paths::Place| {
            let name: &str = place.word;
            let cause = format!("`{name}!` needs this computer; write its value into the source");
            let is_local: bool = LOCAL_MACROS.contains(&name) && place.calls_a_macro();
            is_local.then(|| syn::Error::new(place.span, cause))
        };
        self.refusals.extend(paths::scan(call, refusal));
    }
}
