//! The library and the stand-ins, cut down to what a solution calls.
//!
//! There is one rule: an item stays if the solution, or an item that stays, names it. That goes
//! for modules, imports and methods too. An `impl` or a private macro goes with the item above it.
//! So in these sources, a trait that is needed only for its methods is imported where it is used.
//!
//! A paste reads from the top down: a module's own items come first, then its modules in the order
//! in which it declares them.
//!
//! A stand-in makes public only names that its real crate has, since a glob import brings them all.

use super::comments;
use super::edits::Edits;
use super::names::Names;
use super::paths;
use crate::cli::embedded;
use syn::spanned::Spanned;
use syn::{Ident, ImplItem, Item, TraitItem, UseTree};

pub const STAND_INS: &str = "src/cli/paste/stand_ins";

/// A module for each of `crates` that `solution` uses, directly or through an earlier one.
pub fn modules(solution: &str, crates: &[&str]) -> String {
    let mut text = String::new();
    for &name in crates {
        let mut named = Names::default();
        named.add(&format!("{solution}\n{text}"));
        if named.modules.contains(name) {
            let module: String = format!("pub mod {name} {}", needed_part(name, named));
            // The solution's own macros are in scope here, and may be called `assert` or `vec`.
            let module: String = paths::link(&module, crates, |_| Some("std::".to_string()));
            text += &format!("\n\n#[allow(unused)]\n{module}");
        }
    }
    text
}

/// What stays may name more, so this goes round until nothing is added.
fn needed_part(name: &str, mut named: Names) -> String {
    loop {
        let text: String = match name {
            "fewest" => paths::nest(&body("src", name, &named), name),
            _ => body(&format!("{STAND_INS}/{name}"), name, &named),
        };
        let known: usize = named.count();
        named.add(&text);
        if named.count() == known {
            return tidy(text);
        }
    }
}

/// The braces of the module at `path`, around its `named` items.
fn body(path: &str, name: &str, named: &Names) -> String {
    // A stand-in comes first, since `io` has one.
    let files: [String; 4] = [
        path.replacen("src", STAND_INS, 1) + ".rs",
        format!("{path}.rs"),
        format!("{path}/mod.rs"),
        format!("{path}/lib.rs"),
    ];
    let source = files.iter().find_map(|file| embedded::file(file));
    let source: String = comments::for_a_paste(source.expect("build.rs embeds every module"));
    let file: syn::File = syn::parse_str(&source).expect("rustc has compiled it");

    let mut edits = Edits::default();
    let mut prune = |node: &dyn Spanned| {
        let range = node.span().byte_range();
        let start: usize = comments::start_above(&source, range.start);
        edits.replace(start..source.len().min(range.end + 1), "");
    };
    let is_called = |method: &syn::Signature| named.words.contains(&method.ident.to_string());
    // The opening of a mere list of modules is about the project, not about the paste.
    if file.items.iter().all(|item| matches!(item, Item::Mod(_))) {
        file.attrs.iter().for_each(|attribute| prune(attribute));
    }
    let mut children: Vec<&syn::ItemMod> = Vec::new();
    let mut stays: bool = true;
    for item in &file.items {
        stays = is_wanted(item, named).unwrap_or(stays);
        match item {
            _ if !stays => prune(item),
            Item::Mod(module) if module.content.is_none() => {
                prune(item);
                children.push(module);
            }
            Item::Impl(block) if block.trait_.is_none() => {
                let is_unused =
                    |member: &&ImplItem| matches!(member, ImplItem::Fn(f) if !is_called(&f.sig));
                let unused: Vec<&ImplItem> = block.items.iter().filter(is_unused).collect();
                if unused.len() == block.items.len() {
                    prune(item);
                } else {
                    unused.into_iter().for_each(|member| prune(member));
                }
            }
            Item::Trait(block) => {
                for member in &block.items {
                    match member {
                        TraitItem::Fn(f) if f.default.is_some() && !is_called(&f.sig) => prune(f),
                        _ => {}
                    }
                }
            }
            _ => {}
        }
    }
    let mut text: String = edits.apply(&source);
    for child in children {
        let name: String = child.ident.to_string();
        let heading: &str = source[child.span().byte_range()].trim_end_matches(';');
        let body: String = body(&format!("{path}/{name}"), &name, named);
        text += &format!("\n\n{heading} {body}");
    }
    format!("{{\n{text}\n}} // {name}")
}

/// Closes the gaps that pruning left.
fn tidy(text: String) -> String {
    if paths::has_multiline_string(&text) {
        // Its layout is part of its value.
        return text;
    }
    let mut lines: Vec<&str> = text.lines().collect();
    lines.dedup_by(|a, b| a.is_empty() && b.is_empty());
    let text: String = lines.join("\n");
    text.replace("{\n\n", "{\n").replace("\n\n}", "\n}")
}

/// `None` if the item goes with the one above it.
fn is_wanted(item: &Item, named: &Names) -> Option<bool> {
    let is_named = |name: &Ident| named.words.contains(&name.to_string());
    let is_named_or_called =
        |name: &Ident| is_named(name) || named.called_macros.contains(&name.to_string());
    Some(match item {
        Item::Const(item) => is_named(&item.ident),
        Item::Enum(item) => is_named(&item.ident),
        Item::Fn(item) => is_named(&item.sig.ident),
        Item::Mod(item) => named.modules.contains(&item.ident.to_string()),
        Item::Static(item) => is_named(&item.ident),
        Item::Struct(item) => is_named(&item.ident),
        // After `use itertools::*`, only its methods name a trait.
        Item::Trait(item) => {
            let is_called =
                |member: &TraitItem| matches!(member, TraitItem::Fn(f) if is_named(&f.sig.ident));
            is_named(&item.ident) || item.items.iter().any(is_called)
        }
        Item::Type(item) => is_named(&item.ident),
        Item::Macro(item) if item.attrs.iter().any(|a| a.path().is_ident("macro_export")) => {
            is_named_or_called(item.ident.as_ref()?)
        }
        Item::Use(item) => imports(&item.tree, &is_named_or_called),
        _ => return None,
    })
}

fn imports(tree: &UseTree, is_named: &dyn Fn(&Ident) -> bool) -> bool {
    match tree {
        UseTree::Path(path) => imports(&path.tree, is_named),
        UseTree::Group(group) => group.items.iter().any(|tree| imports(tree, is_named)),
        UseTree::Name(leaf) => leaf.ident == "self" || is_named(&leaf.ident),
        UseTree::Rename(leaf) => leaf.rename == "_" || is_named(&leaf.rename),
        UseTree::Glob(_) => true,
    }
}
