//! Has Cargo build the crates that a paste names, as the solution's package has them.
//!
//! They go where `cargo run` has usually built them already.

use crate::cli::paste::cargo::{self, is_file, list, texts};
use crate::cli::paste::manifests::{self, name_in_code, package_of};
use crate::cli::paste::names::{Names, Naming, Role};
use itertools::Itertools;
use serde_json::Value;
use std::env;
use std::path::{self, Path, PathBuf};
use std::process::Command;

struct Dependency {
    /// What `cargo build --package` takes.
    package: String,
    /// What its library calls itself.
    library: String,
    /// What the solution calls it.
    name: String,
    /// Those that the solution gets, with commas between them.
    features: String,
}

/// The arguments that give rustc those crates, or else why it cannot have them as Cargo would.
pub fn arguments(solution: &Path, pasted: &Names) -> Result<Vec<String>, String> {
    let wanted: Vec<Dependency> = dependencies(solution, pasted)?;
    if wanted.is_empty() {
        return Ok(Vec::new());
    }
    let mut build: Command = command("build", solution)?;
    build.args(["--lib", "--message-format=json"]);
    build.args(wanted.iter().flat_map(|one| ["--package", &one.package]));
    let printed: String = cargo::printed_by(&mut build)?;

    // This suits the crates whether their profile unwinds or aborts.
    let mut arguments: Vec<String> = vec!["-Cpanic=abort".into()];
    for built in printed.lines().flat_map(serde_json::from_str::<Value>) {
        for file in texts(&built["filenames"]).map(Path::new) {
            let folder: &Path = file.parent().unwrap_or(file);
            arguments.push(format!("-Ldependency={}", folder.display()));
            for dependency in wanted.iter().filter(|one| one.is_in(file)) {
                dependency.check_features(&built["features"])?;
                arguments.push(format!("--extern={}={}", dependency.name, file.display()));
            }
        }
    }
    Ok(arguments.into_iter().unique().collect())
}

impl Dependency {
    /// Only the crates that Cargo was asked for have no hash in their file's name.
    fn is_in(&self, file: &Path) -> bool {
        let stem = file.file_stem().unwrap_or_default().to_string_lossy();
        stem == self.library || stem.strip_prefix("lib") == Some(&self.library)
    }

    /// Built by itself, a crate may lack one, such as one that only a dev-dependency asks for.
    fn check_features(&self, built: &Value) -> Result<(), String> {
        let (name, mut features) = (&self.name, self.features.split_terminator(','));
        match features.find(|feature| !texts(built).contains(feature)) {
            Some(off) => Err(format!("`{name}`, built alone, lacks its feature `{off}`")),
            None => Ok(()),
        }
    }
}

/// Not from `cargo metadata`, which would need the crates for every platform and for the tests.
fn dependencies(solution: &Path, pasted: &Names) -> Result<Vec<Dependency>, String> {
    let user: &Value = package_of(solution);
    let mut tree: Command = command("tree", solution)?;
    tree.args(["--depth=1", "--edges=normal", "--prefix=none"]);
    tree.arg("--format={lib} {f} {p}");
    for target in list(&user["targets"]).filter(|one| is_file(&one["src_path"], solution)) {
        tree.args((target["kind"][0] != "bin").then_some("--edges=dev"));
        tree.args(texts(&target["required-features"]).flat_map(|one| ["--features", one]));
    }
    let tree: String = cargo::printed_by(&mut tree)?;
    let rows = tree.lines().flat_map(|line| line.split(' ').next_tuple());

    let mut wanted: Vec<Dependency> = Vec::new();
    for (library, features, package, version) in rows.unique() {
        // Cargo cannot build a dev-dependency by itself.
        let is_its = |entry: &&Value| entry["name"] == package && entry["kind"].is_null();
        let entries = list(&user["dependencies"]).filter(is_its);
        let names = entries.map(|entry| name_in_code(entry, Some(library)));
        let names: Vec<String> = names.unique().collect();
        let is_used = |name: &String| name != "fewest" && pasted.has(Role::Word, name);
        match &names[..] {
            _ if !names.iter().any(is_used) => {}
            [name] => wanted.push(Dependency {
                package: format!("{package}@{}", version.trim_start_matches('v')),
                library: library.to_string(),
                name: name.clone(),
                features: features.to_string(),
            }),
            _ => return Err(format!("Cargo.toml has several versions of `{package}`")),
        }
    }
    Ok(wanted)
}

/// It runs in the solution's folder, from where Cargo looks for its settings and its toolchain.
fn command(subcommand: &str, solution: &Path) -> Result<Command, String> {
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
