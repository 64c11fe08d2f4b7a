//! Asks Cargo about a package.

use crate::cli::scratch;
use serde_json::Value;
use std::collections::BTreeMap;
use std::env;
use std::io::{self, BufRead, BufReader, Write};
use std::path::{self, Path, PathBuf};
use std::process::{Command, Stdio};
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
    serde_json::from_str(&printed_by(&mut cargo).ok()?).ok()
}

/// It downloads nothing.
pub fn command(subcommand: &str, manifest: &Path) -> Command {
    let mut cargo = Command::new("cargo");
    cargo
        .args([subcommand, "--offline", "--color=never", "--manifest-path"])
        .arg(manifest);
    // Or rustup would download a toolchain that the package pins.
    cargo.env("RUSTUP_AUTO_INSTALL", "0");
    cargo
}

/// Its stdout, or else its error. The user sees meanwhile if it has to build or to wait.
pub fn printed_by(cargo: &mut Command) -> Result<String, String> {
    let cannot_run = |error: io::Error| format!("Cargo could not run: {error}");
    let stdout = scratch::file().map_err(cannot_run)?;
    cargo.stdout(stdout.try_clone().map_err(cannot_run)?);
    let mut child = cargo.stderr(Stdio::piped()).spawn().map_err(cannot_run)?;
    let stderr = BufReader::new(child.stderr.take().expect("it is piped"));
    let mut said = String::new();
    for line in stderr.lines().map_while(Result::ok) {
        match line.split_whitespace().next() {
            Some("Blocking" | "Compiling") => drop(writeln!(io::stderr(), "{line}")),
            _ => said += &format!("\n{line}"),
        }
    }
    if !child.wait().map_err(cannot_run)?.success() {
        return Err(format!("Cargo fails:{}", said.trim_end()));
    }
    let printed = scratch::read(&stdout, 0, u64::MAX).map_err(cannot_run)?;
    Ok(String::from_utf8_lossy(&printed).into_owned())
}

/// The part of the metadata that is about this `manifest`, as a workspace has many.
pub fn package(manifest: &Path) -> Option<&'static Value> {
    list(&metadata(manifest)?["packages"]).find(|one| is_file(&one["manifest_path"], manifest))
}

pub fn list(array: &Value) -> impl Iterator<Item = &Value> {
    array.as_array().into_iter().flatten()
}

pub fn texts(array: &Value) -> impl Iterator<Item = &str> {
    list(array).filter_map(Value::as_str)
}

/// Whether `path`, from the metadata, names this `file`.
pub fn is_file(path: &Value, file: &Path) -> bool {
    same_file::is_same_file(path.as_str().unwrap_or_default(), file).unwrap_or(false)
}

/// Relative to the current folder if it lies within, for the sake of messages.
pub fn shorten(path: &Path) -> PathBuf {
    let here: PathBuf = env::current_dir().unwrap_or_default();
    path.strip_prefix(here).unwrap_or(path).to_path_buf()
}
