//! Asks Cargo which crates it builds for a solution, and with which features.

use super::cargo;
use super::manifests::{self, package_of, required_features, target_of};
use itertools::Itertools;
use serde_json::Value;
use std::env;
use std::path::{self, Path, PathBuf};
use std::process::Command;

/// The solution's own package, or one that it depends on directly.
pub struct Crate {
    pub package: String,
    pub version: String,
    /// What its library calls itself.
    pub library: String,
    pub features: Vec<String>,
}

/// This runs `cargo tree`, as `cargo metadata` would need the crates of every platform and test.
pub fn crates(solution: &Path) -> Result<Vec<Crate>, String> {
    let mut tree: Command = command("tree", solution)?;
    tree.args(["--depth=1", "--edges=normal", "--prefix=none"]);
    // A judge's compiler may be too old for this Cargo.
    tree.arg("--format={lib} {f} {p}").env_remove("RUSTC");
    // At a workspace's root, Cargo would otherwise take the default members.
    let own: &Value = package_of(solution);
    if let (Some(name), Some(version)) = (own["name"].as_str(), own["version"].as_str()) {
        tree.arg(format!("--package={name}@{version}"));
    }
    let kind: Option<&str> = target_of(solution)["kind"][0].as_str();
    if kind.is_some_and(|kind| kind != "bin") {
        tree.arg("--edges=dev");
    }
    tree.args(["--features", &required_features(solution).join(",")]);
    let tree: String = cargo::printed_by(&mut tree)?;
    let rows = tree.lines().flat_map(|line| line.split(' ').next_tuple());
    let to_crate = |(library, features, package, version): (&str, &str, &str, &str)| Crate {
        package: package.into(),
        version: version.trim_start_matches('v').into(),
        library: library.into(),
        features: features.split_terminator(',').map(String::from).collect(),
    };
    Ok(rows.unique().map(to_crate).collect())
}

/// Cargo runs in the solution's folder, from where it looks for its settings and its toolchain.
pub fn command(subcommand: &str, solution: &Path) -> Result<Command, String> {
    let manifest = manifests::of_solution(solution).ok_or("no Cargo.toml lists its crates")?;
    let mut cargo: Command = cargo::command(subcommand, &manifest);
    let is_in_package = |folder: &&Path| folder.is_dir() && cargo::manifest_above(folder).is_some();
    if let Some(folder) = solution.parent().filter(is_in_package) {
        cargo.current_dir(folder);
    }
    // A relative path in these must keep its meaning there. A bare name is looked for in PATH.
    let path_in = |name: &str| path::absolute(env::var_os(name)?).ok();
    let rustc: Option<PathBuf> = path_in("RUSTC").filter(|path| path.is_file());
    cargo.envs(rustc.map(|path| ("RUSTC", path)));
    cargo.envs(path_in("CARGO_TARGET_DIR").map(|path| ("CARGO_TARGET_DIR", path)));
    Ok(cargo)
}
