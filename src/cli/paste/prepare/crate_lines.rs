//! Rewrites the `extern crate` and `use` lines that would clash with a module of the crate's name.

use super::skipped::Skipped;
use crate::cli::paste::edits::Edits;
use crate::cli::paste::tokens;
use std::ops::Range;
use syn::spanned::Spanned;
use syn::visit::{self, Visit};
use syn::UseTree;

/// A `#[macro_use] extern crate`, which lends that crate's macros to every module.
pub struct MacroUse {
    pub source: String,
    /// Those in `#[macro_use(…)]`. Empty for all.
    pub only: Vec<String>,
    pub is_removed: bool,
}

pub fn rewrite(
    file: &syn::File,
    crates: &[&str],
    undeclared: &[&str],
    skipped: &Skipped,
    edits: &mut Edits,
) -> Vec<MacroUse> {
    let mut rewriter = Rewriter {
        crates,
        undeclared,
        skipped,
        edits,
        macro_uses: Vec::new(),
        is_in_module: false,
    };
    rewriter.visit_file(file);
    rewriter.macro_uses
}

struct Rewriter<'a> {
    crates: &'a [&'a str],
    undeclared: &'a [&'a str],
    skipped: &'a Skipped,
    edits: &'a mut Edits,
    macro_uses: Vec<MacroUse>,
    is_in_module: bool,
}

impl Rewriter<'_> {
    fn is_pasted(&self, name: &syn::Ident) -> bool {
        self.crates.iter().any(|pasted| name == pasted)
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
}

impl Visit<'_> for Rewriter<'_> {
    fn visit_item_extern_crate(&mut self, line: &syn::ItemExternCrate) {
        if self.skipped.is_a_test(line.ident.span()) {
            return;
        }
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

    fn visit_item_use(&mut self, import: &syn::ItemUse) {
        if !self.is_in_module {
            self.unname_crates(&import.tree, false);
        }
    }

    fn visit_item_mod(&mut self, module: &syn::ItemMod) {
        let was_in_module: bool = std::mem::replace(&mut self.is_in_module, true);
        visit::visit_item_mod(self, module);
        self.is_in_module = was_in_module;
    }
}
