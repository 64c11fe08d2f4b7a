//! What the manifests say of `cargo build`: its dependencies, its features and its library.

use super::cargo::{self, list, texts};
use super::checkout::Project;
use serde_json::Value;
use std::fs;
use std::path::{Path, PathBuf};

const USUAL_ROOT: &str = "src/lib.rs";

/// The `Cargo.toml` of the package that builds a solution.
pub fn of_solution(solution: &Path) -> Option<PathBuf> {
    cargo::manifest_above(solution).or_else(|| cargo::manifest_above("."))
}

pub fn features_of_solution(solution: &Path) -> Result<Vec<String>, String> {
    match of_solution(solution) {
        Some(manifest) => Ok(turned_on(package(&manifest)?, vec!["default"])),
        None => Ok(Vec::new()),
    }
}

/// What Cargo says of that package, or `Null`.
pub fn package_of(solution: &Path) -> &'static Value {
    let package = of_solution(solution).and_then(|manifest| cargo::package(&manifest));
    package.unwrap_or(&Value::Null)
}

/// The names that its code has for the crates that it takes by `path`.
pub fn local_crates(solution: &Path) -> Vec<String> {
    let dependencies = list(&package_of(solution)["dependencies"]);
    dependencies
        .filter(|on| on["path"].is_string())
        .map(|on| name_in_code(on, None))
        .collect()
}

/// The name that the manifest gives a `dependency`, or else that of its `library`. If the caller
/// does not know that, it is looked up at the dependency's path, or taken to be the package's name.
pub fn name_in_code(dependency: &Value, library: Option<&str>) -> String {
    let at_its_path = || {
        let manifest = Path::new(dependency["path"].as_str()?).join("Cargo.toml");
        library_target(cargo::package(&manifest)?)["name"].as_str()
    };
    let given = dependency["rename"].as_str().or(library);
    let name = given.or_else(at_its_path).or(dependency["name"].as_str());
    name.unwrap_or_default().replace('-', "_")
}

pub fn dependency_on_library(package: &Value) -> &Value {
    let is_on_library = |on: &&Value| on["kind"] != "build" && name_in_code(on, None) == "fewest";
    list(&package["dependencies"])
        .find(is_on_library)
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

    // A solution in another package gets the features that its manifest asks for.
    let user: &Value = package_of(solution);
    let dependency: &Value = dependency_on_library(user);
    let own: Vec<String> = turned_on(user, vec!["default"]);
    let passed_on = own.iter().flat_map(|name| texts(&user["features"][name]));
    let mut asked: Vec<&str> = texts(&dependency["features"]).collect();
    let key = dependency["rename"]
        .as_str()
        .or(dependency["name"].as_str());
    asked.extend(passed_on.filter_map(|name| name.strip_prefix(key?)?.strip_prefix('/')));
    asked.extend((dependency["uses_default_features"] != false).then_some("default"));
    Ok((root.unwrap_or(USUAL_ROOT).into(), turned_on(library, asked)))
}

/// Without Cargo, only a manifest that sets neither of the two can be done without.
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

/// The features that are `asked` for, and all that they turn on.
fn turned_on<'a>(package: &'a Value, mut asked: Vec<&'a str>) -> Vec<String> {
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
