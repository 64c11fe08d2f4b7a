//! Which features a paste has: those of one build of the solution's own package, with its default
//! features and those that the solution requires.

use super::cargo::texts;
use super::checkout::Project;
use super::manifests::{self, dependency_on_library, package_of, required_features};
use super::tree::{self, Crate};
use itertools::Itertools;
use serde_json::{json, Value};
use std::path::Path;

pub fn of_solution(solution: &Path) -> Result<Vec<String>, String> {
    let Some(manifest) = manifests::of_solution(solution) else {
        return Ok(Vec::new());
    };
    let package: &Value = manifests::package(&manifest)?;
    Ok(turned_on(package, required_features(solution)))
}

/// Cargo is asked only about a library that is a dependency and has features, as asking is slow.
pub fn of_library(project: &Project, solution: &Path) -> Result<Vec<String>, String> {
    let Project::Checkout(folder) = project else {
        let features = env!("ENABLED_FEATURES").split_terminator(',');
        return Ok(features.map(String::from).collect());
    };
    let library: &Value = manifests::package(&folder.join("Cargo.toml"))?;
    let user: &Value = package_of(solution);
    match dependency_on_library(user)["name"].as_str() {
        Some(package) if library["features"] != json!({}) => of_dependency(solution, package),
        _ if library["id"] == user["id"] => Ok(turned_on(library, required_features(solution))),
        _ => Ok(turned_on(library, Vec::new())),
    }
}

fn of_dependency(solution: &Path, package: &str) -> Result<Vec<String>, String> {
    let file = solution.display();
    let unknown =
        |cause: &str| format!("{file}: the features of {package} are unknown, as {cause}");
    let crates: Vec<Crate> = tree::crates(solution).map_err(|cause| unknown(&cause))?;
    let versions = crates.into_iter().filter(|one| one.package == package);
    let features = versions.map(|one| one.features).exactly_one();
    features.map_err(|_| unknown("Cargo builds no version of it for this solution, or several"))
}

/// The features of a `package` that are on when `default` and the `asked` ones are.
fn turned_on<'a>(package: &'a Value, mut asked: Vec<&'a str>) -> Vec<String> {
    asked.push("default");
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
