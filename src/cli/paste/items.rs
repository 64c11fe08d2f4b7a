//! A file's items: takes out those a judge has no use for, and refuses those it cannot compile.

use std::collections::BTreeSet;
use std::ops::Range;
use syn::spanned::Spanned;
use syn::visit::{self, Visit};
use syn::{Attribute, Ident, Item, UseTree};

const KNOWN_ROOTS: [&str; 9] = [
    "std",
    "core",
    "alloc",
    "crate",
    "self",
    "super",
    "fewest",
    "proconio",
    "itertools",
];

/// `source` without its tests, and without `extern crate` for the `inlined` crates.
pub fn prepare(source: &str, inlined: &[&str]) -> Result<String, String> {
    // rustc reads a byte-order mark and CRLF just so, even within a string.
    let mut text: String = source.trim_start_matches('\u{feff}').replace("\r\n", "\n");
    let file: syn::File = syn::parse_str(&text).map_err(|error| {
        format!(
            "fix the syntax on line {}: {error}",
            error.span().start().line
        )
    })?;
    let mut items = Items {
        inlined,
        ..Items::default()
    };
    items.visit_file(&file);

    if let Some(name) = items.outside_module {
        return Err(format!(
            "`mod {name};` is another file; write it here as `mod {name} {{ … }}`"
        ));
    }
    let is_crate = |root: &&String| {
        root.starts_with(char::is_lowercase)
            && !KNOWN_ROOTS.contains(&root.as_str())
            && !items.declared.contains(*root)
    };
    if let Some(name) = items
        .imported_from
        .iter()
        .find(is_crate)
        .filter(|_| !items.imports_everything)
    {
        return Err(format!(
            "it uses the crate `{name}`, which a paste cannot hold; write that part with std"
        ));
    }
    for (range, replacement) in items.edits.into_iter().rev() {
        text.replace_range(range, &replacement);
    }
    Ok(text.trim_end().to_string())
}

#[derive(Default)]
struct Items<'a> {
    inlined: &'a [&'a str],
    edits: Vec<(Range<usize>, String)>,
    outside_module: Option<Ident>,
    /// The first name of each `use` path, and each `extern crate`.
    imported_from: BTreeSet<String>,
    /// The file's own names and its imports, which a `use` path may start with too.
    declared: BTreeSet<String>,
    /// After `use std::*`, only rustc can tell a module from a crate.
    imports_everything: bool,
}

impl Items<'_> {
    fn import(&mut self, tree: &UseTree, depth: usize) {
        let name: &Ident = match tree {
            UseTree::Group(group) => return group.items.iter().for_each(|t| self.import(t, depth)),
            UseTree::Glob(_) => return self.imports_everything |= depth == 1,
            UseTree::Name(leaf) => &leaf.ident,
            UseTree::Rename(leaf) => {
                self.declared.insert(leaf.rename.to_string());
                &leaf.ident
            }
            UseTree::Path(path) => {
                self.import(&path.tree, depth + 1);
                &path.ident
            }
        };
        let names = if depth == 0 {
            &mut self.imported_from
        } else {
            &mut self.declared
        };
        names.insert(name.to_string());
    }
}

impl Visit<'_> for Items<'_> {
    fn visit_item(&mut self, item: &Item) {
        if is_test(item) {
            return self.edits.push((item.span().byte_range(), String::new()));
        }
        match item {
            Item::Use(import) => self.import(&import.tree, 0),
            Item::Mod(module) if module.content.is_none() => {
                self.outside_module = Some(module.ident.clone())
            }
            Item::Mod(module) => self.declared.extend([module.ident.to_string()]),
            Item::Macro(rules) => self
                .declared
                .extend(rules.ident.iter().map(Ident::to_string)),
            Item::Fn(function) => self.declared.extend([function.sig.ident.to_string()]),
            Item::ExternCrate(line) if self.inlined.iter().any(|name| line.ident == name) => {
                // The glob does the work of `#[macro_use]`.
                let glob: String = format!("#[allow(unused_imports)]\nuse {}::*;", line.ident);
                self.edits.push((item.span().byte_range(), glob));
            }
            Item::ExternCrate(line) => self.imported_from.extend([line.ident.to_string()]),
            _ => {}
        }
        visit::visit_item(self, item);
    }
}

fn is_test(item: &Item) -> bool {
    let attributes: &[Attribute] = match item {
        Item::Const(item) => &item.attrs,
        Item::Enum(item) => &item.attrs,
        Item::ExternCrate(item) => &item.attrs,
        Item::Fn(item) => &item.attrs,
        Item::Impl(item) => &item.attrs,
        Item::Mod(item) => &item.attrs,
        Item::Struct(item) => &item.attrs,
        Item::Use(item) => &item.attrs,
        _ => &[],
    };
    attributes.iter().any(|attribute| {
        let only_in_tests: bool = attribute
            .parse_args::<Ident>()
            .is_ok_and(|word| word == "test");
        attribute.path().is_ident("test") || attribute.path().is_ident("cfg") && only_in_tests
    })
}
