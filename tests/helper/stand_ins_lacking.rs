//! `itertools/lacking.txt` lists just what the real crate has and its stand-in has not.

use crate::common::files::write;
use crate::common::{finish, root};
use crate::pasting::{manifest, pin_our_versions};
use serde_json::Value;
use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};
use syn::{Item, TraitItem, UseTree, Visibility};

/// The `lib.rs` of the version in `Cargo.lock`.
fn real_root() -> PathBuf {
    let project = tempfile::tempdir().unwrap();
    write(&project, "Cargo.toml", &manifest("judge"));
    write(&project, "src/lib.rs", "");
    pin_our_versions(project.path());
    let mut cargo = assert_cmd::Command::new(env!("CARGO"));
    cargo.args(["metadata", "--offline", "--format-version=1"]);
    let ran = finish(cargo.current_dir(&project));
    let metadata: Value = serde_json::from_str(&ran.stdout).expect(&ran.stderr);
    let mut packages = metadata["packages"].as_array().unwrap().iter();
    let package = packages
        .find(|package| package["name"] == "itertools")
        .unwrap();
    Path::new(package["manifest_path"].as_str().unwrap()).with_file_name("src/lib.rs")
}

fn items_of(file: &Path) -> Vec<Item> {
    syn::parse_file(&fs::read_to_string(file).unwrap())
        .unwrap()
        .items
}

/// The methods of `Itertools`, each after a dot, and all that `items` make public.
fn public_names(items: &[Item], folder: &Path) -> BTreeSet<String> {
    let is_public = |visibility: &Visibility| matches!(visibility, Visibility::Public(_));
    let mut names = BTreeSet::new();
    for item in items {
        let name = match item {
            Item::Enum(it) if is_public(&it.vis) => &it.ident,
            Item::Fn(it) if is_public(&it.vis) => &it.sig.ident,
            Item::Mod(it) if is_public(&it.vis) => &it.ident,
            Item::Macro(it) if it.attrs.iter().any(|a| a.path().is_ident("macro_export")) => {
                it.ident.as_ref().unwrap()
            }
            Item::Trait(it) if is_public(&it.vis) => {
                names.extend(it.items.iter().filter_map(|member| match member {
                    TraitItem::Fn(method) => Some(format!(".{}", method.sig.ident)),
                    _ => None,
                }));
                &it.ident
            }
            Item::Use(it) if is_public(&it.vis) => {
                names.extend(imported(&it.tree, "", items, folder));
                continue;
            }
            _ => continue,
        };
        names.insert(name.to_string());
    }
    names
}

/// `tree` follows the step `module`, which is among `items` or has a file in the `folder`.
fn imported(tree: &UseTree, module: &str, items: &[Item], folder: &Path) -> BTreeSet<String> {
    match tree {
        UseTree::Name(leaf) => [leaf.ident.to_string()].into(),
        UseTree::Rename(leaf) => [leaf.rename.to_string()].into(),
        UseTree::Path(step) => imported(&step.tree, &step.ident.to_string(), items, folder),
        UseTree::Group(group) => group
            .items
            .iter()
            .flat_map(|tree| imported(tree, module, items, folder))
            .collect(),
        UseTree::Glob(_) => {
            let inline = items.iter().find_map(|item| match item {
                Item::Mod(it) if it.ident == module => it.content.as_ref(),
                _ => None,
            });
            match inline {
                Some((_, items)) => public_names(items, folder),
                None => public_names(&items_of(&folder.join(format!("{module}.rs"))), folder),
            }
        }
    }
}

#[test]
#[ignore = "cargo long-test"]
fn long_the_list_of_lacking_names_follows_the_real_crate() {
    let stand_in = root().join("src/cli/paste/stand_ins/itertools.rs");
    let listed = fs::read_to_string(stand_in.with_extension("").join("lacking.txt")).unwrap();
    let listed = BTreeSet::from_iter(listed.split_whitespace());
    let real = real_root();
    let real = public_names(&items_of(&real), real.parent().unwrap());
    let ours = public_names(&items_of(&stand_in), &stand_in.with_extension(""));
    let names = real
        .difference(&ours)
        .map(|name| name.trim_start_matches('.'));
    let lacking = BTreeSet::from_iter(names.filter(|name| !name.starts_with("__")));
    let differing = Vec::from_iter(listed.symmetric_difference(&lacking));
    assert!(differing.is_empty(), "{differing:?}");
}
