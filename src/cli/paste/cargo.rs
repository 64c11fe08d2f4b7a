//! Asks Cargo about a package.

use serde_json::Value;
use std::collections::BTreeMap;
use std::env;
use std::path::{self, Path, PathBuf};
use std::process::Command;
use std::sync::Mutex;

/// The nearest `Cargo.toml` at or above `path`.
pub fn manifest_above(path: impl AsRef<Path>) -> Option<PathBuf> {
    let path: PathBuf = path::absolute(path).ok()?;
    let mut manifests = path.ancestors().map(|folder| folder.join("Cargo.toml"));
    manifests.find(|manifest| manifest.is_file())
}

/// `None` if Cargo is missing or cannot read the manifest. It is asked only once about each.
pub fn metadata(manifest: &Path) -> Option<&'static Value> {
    static KNOWN: Mutex<BTreeMap<PathBuf, Option<&Value>>> = Mutex::new(BTreeMap::new());
    let mut known = KNOWN.lock().ok()?;
    let entry = known.entry(manifest.into());
    *entry.or_insert_with(|| ask(manifest).map(|answer| &*Box::leak(Box::new(answer))))
}

fn ask(manifest: &Path) -> Option<Value> {
    let mut cargo: Command = command("metadata", manifest);
    // A judge's compiler may be too old for this Cargo.
    cargo
        .args(["--format-version=1", "--no-deps"])
        .env_remove("RUSTC");
    serde_json::from_str(&printed_by(&mut cargo)?).ok()
}

/// It downloads nothing.
pub fn command(subcommand: &str, manifest: &Path) -> Command {
    let mut cargo = Command::new("cargo");
    cargo
        .args([subcommand, "--offline", "--manifest-path"])
        .arg(manifest);
    // Or rustup would download a toolchain that the package pins.
    cargo.env("RUSTUP_AUTO_INSTALL", "0");
    cargo
}

/// `None` if it fails.
pub fn printed_by(cargo: &mut Command) -> Option<String> {
    let output = cargo
        .output()
        .ok()
        .filter(|output| output.status.success())?;
    String::from_utf8(output.stdout).ok()
}

/// The part of the metadata that is about this `manifest`, as a workspace has many.
pub fn package(manifest: &Path) -> Option<&'static Value> {
    list(&metadata(manifest)?["packages"]).find(|package| {
        let its_manifest: &str = package["manifest_path"].as_str().unwrap_or_default();
        same_file::is_same_file(its_manifest, manifest).unwrap_or(false)
    })
}

pub fn list(array: &Value) -> impl Iterator<Item = &Value> {
    array.as_array().into_iter().flatten()
}

/// Relative to the current folder if it lies within, for the sake of messages.
pub fn shorten(path: &Path) -> PathBuf {
    let here: PathBuf = env::current_dir().unwrap_or_default();
    path.strip_prefix(here).unwrap_or(path).to_path_buf()
}
