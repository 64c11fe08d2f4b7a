//! Has Cargo build the crates that a paste names, as the solution's package has them.
//!
//! They go where `cargo run` has usually built them already.

use crate::cli::paste::cargo::{self, list, texts};
use crate::cli::paste::manifests::{name_in_code, package_of};
use crate::cli::paste::names::{Names, Naming, Role};
use crate::cli::paste::tree::{self, Crate};
use itertools::Itertools;
use serde_json::Value;
use std::path::Path;
use std::process::Command;

/// The arguments that give rustc those crates, or else why it cannot have them as Cargo would.
pub fn arguments(solution: &Path, pasted: &Names) -> Result<Vec<String>, String> {
    let wanted: Vec<(String, Crate)> = dependencies(solution, pasted)?;
    if wanted.is_empty() {
        return Ok(Vec::new());
    }
    let mut build: Command = tree::command("build", solution)?;
    build.args(["--lib", "--message-format=json"]);
    for (_, one) in &wanted {
        build.arg(format!("--package={}@{}", one.package, one.version));
    }
    let printed: String = cargo::printed_by(&mut build)?;

    // A paste that aborts can link crates whether their profile unwinds or aborts.
    let mut arguments: Vec<String> = vec!["-Cpanic=abort".into()];
    for built in printed.lines().flat_map(serde_json::from_str::<Value>) {
        for file in texts(&built["filenames"]).map(Path::new) {
            let folder: &Path = file.parent().unwrap_or(file);
            arguments.push(format!("-Ldependency={}", folder.display()));
            for (name, one) in wanted.iter().filter(|(_, one)| holds(file, &one.library)) {
                // A crate that is built alone lacks what only a dev-dependency asks of it.
                let is_on = |feature: &str| texts(&built["features"]).contains(feature);
                if let Some(off) = one.features.iter().find(|feature| !is_on(feature)) {
                    return Err(format!("`{name}`, built alone, lacks its feature `{off}`"));
                }
                arguments.push(format!("--extern={name}={}", file.display()));
            }
        }
    }
    Ok(arguments.into_iter().unique().collect())
}

/// Only the crates that Cargo was asked for have no hash in their file's name.
fn holds(file: &Path, library: &str) -> bool {
    let stem = file.file_stem().unwrap_or_default().to_string_lossy();
    stem == library || stem.strip_prefix("lib") == Some(library)
}

/// The crates that the paste names, each with the name that the solution has for it.
fn dependencies(solution: &Path, pasted: &Names) -> Result<Vec<(String, Crate)>, String> {
    let mut wanted: Vec<(String, Crate)> = Vec::new();
    for one in tree::crates(solution)? {
        // Cargo cannot build a dev-dependency by itself.
        let is_its = |entry: &&Value| entry["name"] == one.package && entry["kind"].is_null();
        let entries = list(&package_of(solution)["dependencies"]).filter(is_its);
        let names = entries.map(|entry| name_in_code(entry, Some(&one.library)));
        let names: Vec<String> = names.unique().collect();
        let is_used = |name: &String| name != "fewest" && pasted.has(Role::Word, name);
        let package: &str = &one.package;
        match &names[..] {
            _ if !names.iter().any(is_used) => {}
            [name] => wanted.push((name.clone(), one)),
            _ => return Err(format!("Cargo.toml has several versions of `{package}`")),
        }
    }
    Ok(wanted)
}
