//! Finds a user's binaries: their names, and the source that a name means.

use crate::cli::embedded;
use itertools::Itertools;
use serde_json::Value;
use std::path::{Path, PathBuf};
use std::process::{Command, Output};
use std::sync::{LazyLock, Once};
use std::{env, fs};

/// The source that `cargo run --bin <name>` runs in the current folder, if Cargo knows of one.
pub fn known_to_cargo(name: &str) -> Result<Option<PathBuf>, String> {
    let Some(manifest) = nearest_manifest() else {
        return Ok(None);
    };
    let is_named = |text: String| text.contains(&format!("\"{name}\""));
    if METADATA.is_none() && fs::read_to_string(&manifest).is_ok_and(is_named) {
        static WARNED: Once = Once::new();
        WARNED.call_once(|| {
            super::warn(&format!(
                "`cargo metadata` fails here, so the names in {} are not used",
                manifest.display()
            ))
        });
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
    let (Some(manifest), Some(metadata)) = (nearest_manifest(), &*METADATA) else {
        return Vec::new();
    };
    // Before 1.71, Cargo does not say which packages of a workspace a command is about.
    let is_at_hand = |package: &&Value| match &metadata["workspace_default_members"] {
        Value::Array(ids) => ids.contains(&package["id"]),
        _ => package["manifest_path"].as_str() == manifest.to_str(),
    };
    let packages = metadata["packages"].as_array().into_iter().flatten();
    packages
        .filter(is_at_hand)
        .flat_map(|package| package["targets"].as_array().into_iter().flatten())
        .filter(|target| target["kind"][0] == "bin")
        .collect()
}

/// `src/bin/<name>.rs` or `src/bin/<name>/main.rs`, whatever Cargo calls it. This needs no Cargo.
pub fn in_src_bin(name: &str) -> Option<PathBuf> {
    let manifest: Option<PathBuf> = nearest_manifest();
    let package: Option<&Path> = manifest.as_deref().and_then(Path::parent);
    let files: [String; 2] = [
        format!("src/bin/{name}.rs"),
        format!("src/bin/{name}/main.rs"),
    ];
    let folders = [Path::new("")].into_iter().chain(package);
    let mut paths = folders.flat_map(|folder| files.iter().map(|file| folder.join(file)));
    paths.find(|path| path.is_file())
}

fn nearest_manifest() -> Option<PathBuf> {
    let here: PathBuf = env::current_dir().ok()?;
    let mut manifests = here.ancestors().map(|folder| folder.join("Cargo.toml"));
    manifests.find(|manifest| manifest.is_file())
}

/// `None` if Cargo is missing or cannot read the manifest.
static METADATA: LazyLock<Option<Value>> = LazyLock::new(|| {
    let output: Output = Command::new("cargo")
        .args(["metadata", "--format-version=1", "--no-deps", "--offline"])
        // Or rustup would download a toolchain that the package pins.
        .env("RUSTUP_AUTO_INSTALL", "0")
        .output()
        .ok()?;
    serde_json::from_slice(&output.stdout).ok()
});

/// Relative to the current folder if it lies within, for the sake of messages.
pub fn shorten(path: &Path) -> PathBuf {
    let here: PathBuf = env::current_dir().unwrap_or_default();
    path.strip_prefix(here).unwrap_or(path).to_path_buf()
}
