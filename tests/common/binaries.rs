//! A package's binaries, as Cargo names them.
//!
//! A file in `target` proves nothing: it stays there after its binary is renamed or deleted.

use itertools::Itertools;
use serde_json::Value;
use std::cell::LazyCell;
use std::env;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::LazyLock;

pub struct Binaries(Vec<Binary>);

struct Binary {
    name: String,
    source: PathBuf,
    /// The source's path, relative to the package if it lies within.
    short_source: PathBuf,
    /// The `required-features` that this build lacks.
    missing_features: Vec<String>,
}

/// This project's binaries, in the build that made the running test.
pub static BINARIES: LazyLock<Binaries> = LazyLock::new(|| {
    let features = Vec::from_iter(env!("ENABLED_FEATURES").split(','));
    Binaries::of(env!("CARGO_MANIFEST_DIR").as_ref(), &features)
});

impl Binaries {
    pub fn of(project: &Path, enabled_features: &[&str]) -> Self {
        let manifest = project.join("Cargo.toml");
        let package = package(&manifest);
        // This second call of Cargo is lazy, since few packages need it.
        let of_dependencies =
            LazyCell::new(|| features_of_dependencies(&manifest, &package, enabled_features));
        let is_missing = |feature: &String| match feature.contains('/') {
            true => !of_dependencies.contains(feature),
            false => !enabled_features.contains(&feature.as_str()),
        };
        let binary = |target: &Value| {
            let source = PathBuf::from(text(&target["src_path"]));
            let required = target["required-features"].as_array().into_iter().flatten();
            Binary {
                name: text(&target["name"]),
                short_source: source.strip_prefix(project).unwrap_or(&source).into(),
                source,
                missing_features: required.map(text).filter(is_missing).collect(),
            }
        };
        let targets = package["targets"].as_array().unwrap().iter();
        let binaries = targets.filter(|target| target["kind"][0] == "bin");
        Binaries(binaries.map(binary).collect())
    }

    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.0.iter().map(|binary| binary.name.as_str())
    }

    pub fn has(&self, name: &str) -> bool {
        self.names().any(|known| known == name)
    }

    /// The name of the binary that a user means by its name, or by the path of its source.
    pub fn meant_by(&self, typed: &str) -> Result<&str, String> {
        if self.has(typed) || !Path::new(typed).is_file() {
            return Ok(&self.find(typed)?.name);
        }
        let is_its_source =
            |binary: &&Binary| same_file::is_same_file(&binary.source, typed).unwrap_or(false);
        let cause: &str = match self.0.iter().filter(is_its_source).at_most_one() {
            Ok(Some(binary)) => return Ok(&binary.name),
            Ok(None) => "no binary",
            Err(_) => "several binaries",
        };
        Err(self.with_names(format!("{typed} is the source of {cause} of this package")))
    }

    /// The program that this build made of the binary `name`, or else why there is none.
    pub fn program(&self, name: &str) -> Result<PathBuf, String> {
        let missing: &[String] = &self.find(name)?.missing_features;
        if !missing.is_empty() {
            return Err(self.with_names(lack_of_features(name, &missing.join(", "))));
        }
        // Cargo builds every binary into one folder.
        Ok(helper().with_file_name(format!("{name}{}", env::consts::EXE_SUFFIX)))
    }

    fn find(&self, name: &str) -> Result<&Binary, String> {
        let lack = || format!("Cargo has no binary named {name}{}", self.new_names(name));
        let found = self.0.iter().find(|binary| binary.name == name);
        found.ok_or_else(|| self.with_names(lack()))
    }

    fn with_names(&self, cause: String) -> String {
        format!("{cause}\nThe binaries are: {}", self.names().join(", "))
    }

    /// What became of a source that Cargo would call `name`, had no `[[bin]]` renamed it.
    fn new_names(&self, name: &str) -> String {
        let files = [format!("{name}.rs"), format!("{name}/main.rs")];
        let was_so_named = |binary: &&Binary| files.iter().any(|f| binary.source.ends_with(f));
        let renamed = self.0.iter().filter(was_so_named);
        renamed
            .map(|binary| format!("; {} is now {}", binary.short_source.display(), binary.name))
            .collect()
    }
}

/// Rust 1.85 gives the helper's path only while compiling. A newer Cargo gives it to the running
/// test too, which is right even when the target folder has moved without its checkout.
fn helper() -> PathBuf {
    let named_now = env::var_os("CARGO_BIN_EXE_fewest").map(PathBuf::from);
    let named = named_now.or(option_env!("CARGO_BIN_EXE_fewest").map(PathBuf::from));
    named.expect("only a test or a benchmark asks, and Cargo builds the helper for those")
}

fn lack_of_features(name: &str, features: &str) -> String {
    let lack =
        format!("{name} has required-features that this package was not built with: {features}");
    if !features.contains('/') {
        return lack;
    }
    lack + "\nA test cannot see `--features dependency/feature`. Turn that on in Cargo.toml, \
            under [dependencies] or through one of your own [features]."
}

fn package(manifest: &Path) -> Value {
    let printed = cargo(manifest, &["metadata", "--format-version=1", "--no-deps"]);
    let metadata: Value = serde_json::from_str(&printed).unwrap();
    // In a workspace, Cargo lists every member.
    let mut packages = metadata["packages"].as_array().unwrap().iter();
    let is_ours = |package: &&Value| {
        same_file::is_same_file(package["manifest_path"].as_str().unwrap(), manifest).unwrap()
    };
    packages.find(is_ours).unwrap().clone()
}

/// Each `dependency/feature` that is on when the package has its `own_features`.
fn features_of_dependencies(
    manifest: &Path,
    package: &Value,
    own_features: &[&str],
) -> Vec<String> {
    // `cargo metadata` would add the features that only a macro or another platform needs.
    let tree = ["tree", "--depth=1", "--prefix=none", "--format={f} {p}"];
    let build = [
        "--package",
        &text(&package["name"]),
        "--no-default-features",
        "--features",
        &own_features.join(","),
    ];
    let mut found = Vec::new();
    for line in cargo(manifest, &[&tree[..], &build].concat()).lines() {
        let (features, name) = line.split(' ').next_tuple().unwrap();
        let dependencies = package["dependencies"].as_array().unwrap().iter();
        for dependency in dependencies.filter(|dependency| dependency["name"] == name) {
            let name = dependency["rename"].as_str().unwrap_or(name);
            found.extend(
                features
                    .split(',')
                    .map(|feature| format!("{name}/{feature}")),
            );
        }
    }
    found
}

fn cargo(manifest: &Path, args: &[&str]) -> String {
    let output = Command::new(env!("CARGO"))
        .args(args)
        .args(["--offline", "--manifest-path"])
        .arg(manifest)
        .output()
        .expect("Cargo has built this test, so it can be run");
    let stderr = String::from_utf8_lossy(&output.stderr);
    assert!(output.status.success(), "cargo {args:?} failed: {stderr}");
    String::from_utf8(output.stdout).unwrap()
}

fn text(value: &Value) -> String {
    value.as_str().unwrap().to_string()
}
