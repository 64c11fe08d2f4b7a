//! What the manifests say of `cargo build`: its dependencies, its targets and its library.

use super::cargo::{self, is_file, list, texts};
use super::checkout::Project;
use serde_json::Value;
use std::fs;
use std::path::{Path, PathBuf};

const USUAL_ROOT: &str = "src/lib.rs";

/// The `Cargo.toml` of the package that builds a solution.
pub fn of_solution(solution: &Path) -> Option<PathBuf> {
    cargo::manifest_above(solution).or_else(|| cargo::manifest_above("."))
}

/// What Cargo says of the package that builds a solution, or `Null`.
pub fn package_of(solution: &Path) -> &'static Value {
    let package = of_solution(solution).and_then(|manifest| cargo::package(&manifest));
    package.unwrap_or(&Value::Null)
}

/// The binary or example whose source is `solution`, or `Null`. Of several, it is the one that
/// requires the fewest features.
pub fn target_of(solution: &Path) -> &'static Value {
    list(&package_of(solution)["targets"])
        .filter(|target| is_file(&target["src_path"], solution))
        .min_by_key(|target| list(&target["required-features"]).count())
        .unwrap_or(&Value::Null)
}

pub fn required_features(solution: &Path) -> Vec<&'static str> {
    texts(&target_of(solution)["required-features"]).collect()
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

/// The library's first file.
pub fn library_root(project: &Project) -> Result<PathBuf, String> {
    let Project::Checkout(folder) = project else {
        let setting = entry(include_str!("../../../Cargo.toml"), "[lib]", "path");
        let root = setting.and_then(|line| line.split(['"', '\'']).nth(1));
        let root: &str = root.unwrap_or(USUAL_ROOT).trim_start_matches("./");
        return Ok(root.into());
    };
    let library: &Value = package(&folder.join("Cargo.toml"))?;
    let root: Option<&str> = library_target(library)["src_path"].as_str();
    Ok(root.unwrap_or(USUAL_ROOT).into())
}

/// If Cargo cannot read a manifest, this fails only if it sets default features or a `[lib] path`.
pub fn package(manifest: &Path) -> Result<&'static Value, String> {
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
