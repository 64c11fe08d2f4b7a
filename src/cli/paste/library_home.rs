//! Which copy of `fewest` a paste takes: the one that Cargo builds, where that is at hand.

use super::cargo;
use super::checkout::Project;
use super::manifests::{self, dependency_on_library, library_target, package_of};
use serde_json::Value;
use std::fs;
use std::path::{Path, PathBuf};

/// Takes the solution's own package, its dependency by path, a checkout, or else the helper's copy.
pub fn of(solution: &Path) -> Project {
    let user: &Value = package_of(solution);
    let folder: Option<&Path> = match library_target(user)["name"] == "fewest" {
        true => user["manifest_path"]
            .as_str()
            .and_then(|manifest| Path::new(manifest).parent()),
        false => dependency_on_library(user)["path"].as_str().map(Path::new),
    };
    folder.map_or_else(
        || Project::of(solution),
        |folder| Project::Checkout(folder.into()),
    )
}

/// A warning, if Cargo may build `solution` with another library than that of `project`.
pub fn doubt(project: &Project, solution: &Path) -> Option<String> {
    let manifest: PathBuf = manifests::of_solution(solution)?;
    let user: &Value = package_of(solution);
    let is_unknown = user.is_null()
        && matches!(project, Project::Embedded)
        && fs::read_to_string(&manifest).is_ok_and(|text| text.contains("fewest"));
    // A package from git may call its library `fewest`, and only its own manifest says so.
    let is_from_git = |on: &Value| on["source"].as_str().is_some_and(|s| s.starts_with("git+"));
    let has_git = cargo::list(&user["dependencies"]).any(is_from_git);
    let cause: &str = match dependency_on_library(user) {
        on if on["source"].is_string() => "takes fewest from git or a registry",
        Value::Null if has_git && library_target(user)["name"] != "fewest" => {
            "may take fewest from git"
        }
        _ if is_unknown => "names fewest, and `cargo metadata` fails on it",
        _ => return None,
    };
    let copy: String = match project {
        Project::Checkout(folder) => format!("the copy in {}", folder.display()),
        Project::Embedded => "this helper's own copy".to_string(),
    };
    let manifest: PathBuf = cargo::shorten(&manifest);
    Some(format!(
        "{} {cause}; the paste holds {copy}, which may differ",
        manifest.display()
    ))
}
