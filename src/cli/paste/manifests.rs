//! What the manifests say of `cargo build`: its dependencies, its features and its library.

use super::cargo::{self, list, texts};
use super::checkout::Project;
use super::tree;
use serde_json::{json, Value};
use std::fs;
use std::path::{Path, PathBuf};

const USUAL_ROOT: &str = "src/lib.rs";

/// The `Cargo.toml` of the package that builds a solution.
pub fn of_solution(solution: &Path) -> Option<PathBuf> {
    cargo::manifest_above(solution).or_else(|| cargo::manifest_above("."))
}

pub fn features_of_solution(solution: &Path) -> Result<Vec<String>, String> {
    match of_solution(solution) {
        Some(manifest) => Ok(default_features(package(&manifest)?)),
        None => Ok(Vec::new()),
    }
}

/// What Cargo says of the package that builds a solution, or `Null`.
pub fn package_of(solution: &Path) -> &'static Value {
    let package = of_solution(solution).and_then(|manifest| cargo::package(&manifest));
    package.unwrap_or(&Value::Null)
}

/// Whether the solution's package takes the crate that its code calls `name` by `path`.
pub fn is_local_crate(solution: &Path, name: &str) -> bool {
    let mut dependencies = list(&package_of(solution)["dependencies"]);
    dependencies.any(|on| on["path"].is_string() && is_called(on, name))
}

/// The name that the manifest gives a `dependency`, or else that of its `library`, if that is
/// known, or else that of its package.
pub fn name_in_code(dependency: &Value, library: Option<&str>) -> String {
    let given = dependency["rename"].as_str().or(library);
    let name = given.or(dependency["name"].as_str());
    name.unwrap_or_default().replace('-', "_")
}

fn is_called(dependency: &Value, name: &str) -> bool {
    let library = || {
        let manifest = Path::new(dependency["path"].as_str()?).join("Cargo.toml");
        // A call of Cargo is slow, and only a manifest that quotes a name can give it to a library.
        let text: String = fs::read_to_string(&manifest).ok()?;
        text.split(['"', '\'']).find(|quoted| *quoted == name)?;
        library_target(cargo::package(&manifest)?)["name"].as_str()
    };
    name_in_code(dependency, library()) == name
}

pub fn dependency_on_library(package: &Value) -> &Value {
    list(&package["dependencies"])
        .find(|on| on["kind"] != "build" && is_called(on, "fewest"))
        .unwrap_or(&Value::Null)
}

pub fn library_target(package: &Value) -> &Value {
    let is_library = |target: &&Value| texts(&target["kind"]).any(|kind| kind.ends_with("lib"));
    list(&package["targets"])
        .find(is_library)
        .unwrap_or(&Value::Null)
}

/// The library's first file and its features, when it is built for `solution`.
pub fn of_library(project: &Project, solution: &Path) -> Result<(PathBuf, Vec<String>), String> {
    let Project::Checkout(folder) = project else {
        let setting = entry(include_str!("../../../Cargo.toml"), "[lib]", "path");
        let root = setting.and_then(|line| line.split(['"', '\'']).nth(1));
        let root: &str = root.unwrap_or(USUAL_ROOT).trim_start_matches("./");
        let features = env!("ENABLED_FEATURES").split_terminator(',');
        return Ok((root.into(), features.map(String::from).collect()));
    };
    let library: &Value = package(&folder.join("Cargo.toml"))?;
    let root: Option<&str> = library_target(library)["src_path"].as_str();
    let features: Vec<String> = match dependency_on_library(package_of(solution))["name"].as_str() {
        Some(package) if library["features"] != json!({}) => tree::features(solution, package)?,
        _ => default_features(library),
    };
    Ok((root.unwrap_or(USUAL_ROOT).into(), features))
}

/// If Cargo cannot read a manifest, this fails only if it sets default features or a `[lib] path`.
fn package(manifest: &Path) -> Result<&'static Value, String> {
    let matters = |text: String| {
        entry(&text, "[features]", "default")
            .or(entry(&text, "[lib]", "path"))
            .is_some()
    };
    match cargo::package(manifest) {
        None if fs::read_to_string(manifest).is_ok_and(matters) => Err(format!(
            "{}: `cargo metadata` fails, so its default features and `[lib] path` are unknown",
            cargo::shorten(manifest).display()
        )),
        package => Ok(package.unwrap_or(&Value::Null)),
    }
}

/// The line that sets `key`, for a manifest that Cargo cannot be asked about.
fn entry<'a>(manifest: &'a str, table: &str, key: &str) -> Option<&'a str> {
    let lines = manifest.lines().map(str::trim);
    let below = lines.skip_while(|line| !line.starts_with(table)).skip(1);
    let mut entries = below.take_while(|line| !line.starts_with('['));
    entries.find(|entry| entry.split([' ', '=']).next() == Some(key))
}

/// The feature `default`, and all that it turns on.
fn default_features(package: &Value) -> Vec<String> {
    let mut asked: Vec<&str> = vec!["default"];
    let mut features: Vec<String> = Vec::new();
    while let Some(entry) = asked.pop() {
        // `num/std` also turns on the feature of an optional `num`.
        let name: String = entry.split('/').take(1).collect();
        if package["features"][&name].is_array() && !features.contains(&name) {
            asked.extend(texts(&package["features"][&name]));
            features.push(name);
        }
    }
    features
}
