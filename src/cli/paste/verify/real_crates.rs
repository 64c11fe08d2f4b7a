//! Has Cargo build the crates that a paste names, as the solution's package has them.
//!
//! They go into that package's `target`, where `cargo run` has usually built them already.

use crate::cli::paste::cargo::{self, list};
use crate::cli::paste::names::{Names, Naming, Role};
use itertools::Itertools;
use serde_json::Value;
use std::path::Path;
use std::process::Command;

struct Dependency {
    /// What `cargo build --package` takes.
    package: String,
    /// What its library calls itself.
    library: String,
    /// What the solution calls it.
    name: String,
}

/// The arguments that give rustc those crates. `None` if there are none, or they cannot be built.
pub fn arguments(manifest: &Path, pasted: &Names) -> Option<Vec<String>> {
    let mut wanted: Vec<Dependency> = dependencies(manifest)?;
    wanted.retain(|one| one.name != "fewest" && pasted.has(Role::Word, &one.name));
    if wanted.is_empty() {
        return None;
    }
    let files: Vec<String> = build(manifest, &wanted)?;
    let folders = files.iter().filter_map(|file| Path::new(file).parent());
    let searched = folders
        .unique()
        .map(|folder| format!("-Ldependency={}", folder.display()));
    // This suits the crates whether their profile unwinds or aborts.
    let mut arguments: Vec<String> = searched.chain(["-Cpanic=abort".into()]).collect();
    for Dependency { library, name, .. } in wanted {
        // Only the crates that Cargo was asked for have no hash in their file's name.
        let is_its = |stem: &str| stem == library || stem.strip_prefix("lib") == Some(&library);
        let has_its_stem = |file: &&String| {
            Path::new(file)
                .file_stem()
                .is_some_and(|stem| is_its(&stem.to_string_lossy()))
        };
        arguments.push(format!(
            "--extern={name}={}",
            files.iter().find(has_its_stem)?
        ));
    }
    Some(arguments)
}

/// Not from `cargo metadata`, which would need the crates for every platform and for the tests.
fn dependencies(manifest: &Path) -> Option<Vec<Dependency>> {
    let declared: &Value = &cargo::package(manifest)?["dependencies"];
    let mut tree: Command = cargo::command("tree", manifest);
    tree.args([
        "--depth=1",
        "--edges=normal",
        "--prefix=none",
        "--format={lib} {p}",
    ]);
    let dependency = |line: &str| {
        let (library, package, version) = line.split(' ').next_tuple()?;
        let entry: &Value = list(declared).find(|entry| entry["name"] == package)?;
        Some(Dependency {
            package: format!("{package}@{}", version.trim_start_matches('v')),
            library: library.to_string(),
            name: entry["rename"]
                .as_str()
                .unwrap_or(library)
                .replace('-', "_"),
        })
    };
    Some(
        cargo::printed_by(&mut tree)?
            .lines()
            .filter_map(dependency)
            .collect(),
    )
}

/// Gives the files of the `wanted` crates, and of those that they need.
fn build(manifest: &Path, wanted: &[Dependency]) -> Option<Vec<String>> {
    let mut build: Command = cargo::command("build", manifest);
    build.args(["--lib", "--message-format=json"]);
    build.args(wanted.iter().flat_map(|one| ["--package", &one.package]));
    let mut files: Vec<String> = Vec::new();
    for line in cargo::printed_by(&mut build)?.lines() {
        let message: Value = serde_json::from_str(line).unwrap_or_default();
        files.extend(
            list(&message["filenames"])
                .filter_map(Value::as_str)
                .map(String::from),
        );
    }
    Some(files)
}
