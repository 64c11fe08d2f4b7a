//! Finds a user's binaries: their names, and the source that a name means.

use crate::cli::embedded;
use crate::cli::paste::cargo::{self, shorten};
use crate::cli::paste::warning::warn;
use itertools::Itertools;
use serde_json::Value;
use std::fs;
use std::path::{Path, PathBuf};

/// The source that `cargo run --bin <name>` runs in the current folder, if Cargo knows of one.
pub fn known_to_cargo(name: &str) -> Result<Option<PathBuf>, String> {
    let Some(manifest) = cargo::manifest_above(".") else {
        return Ok(None);
    };
    let is_named = |text: String| text.contains(&format!("\"{name}\""));
    if cargo::metadata(&manifest).is_none() && fs::read_to_string(&manifest).is_ok_and(is_named) {
        warn(&format!(
            "`cargo metadata` fails here, so the names in {} are not used",
            manifest.display()
        ));
    }
    let sources = binaries_at_hand()
        .into_iter()
        .filter(|binary| binary["name"] == name)
        .filter_map(|binary| binary["src_path"].as_str());
    let source: Option<&str> = sources.at_most_one().map_err(|mut sources| {
        let sources: String = sources.join("\n  ");
        format!("several binaries are named {name:?}; give the path of one:\n  {sources}")
    })?;
    Ok(source.map(|path| shorten(path.as_ref())))
}

/// The binaries that Cargo knows of in the current folder, except those that come with the helper.
pub fn own_names() -> Vec<&'static str> {
    let is_built_in = |name: &str| {
        name == env!("CARGO_BIN_NAME") || embedded::file(format!("src/bin/{name}.rs")).is_some()
    };
    let binaries = binaries_at_hand().into_iter();
    let names = binaries.filter_map(|binary| binary["name"].as_str());
    let own = names.filter(|name| !is_built_in(name));
    own.sorted().dedup().collect()
}

/// What Cargo says of each binary that `cargo run` could run in the current folder.
fn binaries_at_hand() -> Vec<&'static Value> {
    let manifest: Option<PathBuf> = cargo::manifest_above(".");
    let Some(metadata) = manifest.as_deref().and_then(cargo::metadata) else {
        return Vec::new();
    };
    // Before 1.71, Cargo does not say which packages of a workspace a command is about.
    let is_at_hand = |package: &&Value| match &metadata["workspace_default_members"] {
        Value::Array(ids) => ids.contains(&package["id"]),
        _ => package["manifest_path"].as_str() == manifest.as_deref().and_then(Path::to_str),
    };
    cargo::list(&metadata["packages"])
        .filter(is_at_hand)
        .flat_map(|package| cargo::list(&package["targets"]))
        .filter(|target| target["kind"][0] == "bin")
        .collect()
}

/// `src/bin/<name>.rs` or `src/bin/<name>/main.rs`, whatever Cargo calls it. This needs no Cargo.
pub fn in_src_bin(name: &str) -> Option<PathBuf> {
    let manifest: Option<PathBuf> = cargo::manifest_above(".");
    let package: Option<&Path> = manifest.as_deref().and_then(Path::parent);
    let files: [String; 2] = [
        format!("src/bin/{name}.rs"),
        format!("src/bin/{name}/main.rs"),
    ];
    let folders = [Path::new("")].into_iter().chain(package);
    let mut paths = folders.flat_map(|folder| files.iter().map(|file| folder.join(file)));
    paths.find(|path| path.is_file())
}
