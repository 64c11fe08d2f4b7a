//! A package's binaries, as Cargo names them.
//!
//! A file in `target` proves nothing: it stays there after its binary is renamed or deleted.

use serde_json::Value;
use std::env;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::LazyLock;

pub struct Binaries(Vec<Binary>);

struct Binary {
    name: String,
    /// Relative to the package, if it lies within.
    source: PathBuf,
    /// Those of its `required-features` that this build lacks.
    missing_features: Vec<String>,
}

/// This project's, in the build that made the running test. `build.rs` passes on its features.
pub static BINARIES: LazyLock<Binaries> = LazyLock::new(|| {
    let features = Vec::from_iter(env!("ENABLED_FEATURES").split(','));
    Binaries::of(env!("CARGO_MANIFEST_DIR").as_ref(), &features)
});

impl Binaries {
    pub fn of(project: &Path, enabled_features: &[&str]) -> Self {
        let text = |value: &Value| value.as_str().unwrap().to_string();
        let binary = |target: &Value| {
            let source = PathBuf::from(text(&target["src_path"]));
            let required = target["required-features"].as_array().into_iter().flatten();
            let is_missing = |feature: &String| !enabled_features.contains(&feature.as_str());
            Binary {
                name: text(&target["name"]),
                source: source.strip_prefix(project).unwrap_or(&source).into(),
                missing_features: required.map(text).filter(is_missing).collect(),
            }
        };
        let package = package(&project.join("Cargo.toml"));
        let targets = package["targets"].as_array().unwrap().iter();
        let binaries = targets.filter(|target| target["kind"][0] == "bin");
        Binaries(binaries.map(binary).collect())
    }

    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.0.iter().map(|binary| binary.name.as_str())
    }

    /// The program that this build made of the binary `name`, or else why there is none.
    pub fn program(&self, name: &str) -> Result<PathBuf, String> {
        let cause = match self.0.iter().find(|binary| binary.name == name) {
            Some(binary) if binary.missing_features.is_empty() => {
                // Cargo builds every binary into one folder.
                let file = format!("{name}{}", env::consts::EXE_SUFFIX);
                return Ok(Path::new(env!("CARGO_BIN_EXE_fewest")).with_file_name(file));
            }
            Some(binary) => format!(
                "{name} has required-features that this package was not built with: {}",
                binary.missing_features.join(", ")
            ),
            None => format!("Cargo has no binary named {name}{}", self.new_names(name)),
        };
        let names = itertools::join(self.names(), ", ");
        Err(format!("{cause}\nThe binaries are: {names}"))
    }

    /// What became of a source that Cargo would call `name`, had no `[[bin]]` renamed it.
    fn new_names(&self, name: &str) -> String {
        let files = [format!("{name}.rs"), format!("{name}/main.rs")];
        let was_so_named = |binary: &&Binary| files.iter().any(|f| binary.source.ends_with(f));
        let renamed = self.0.iter().filter(was_so_named);
        renamed
            .map(|binary| format!("; {} is now {}", binary.source.display(), binary.name))
            .collect()
    }
}

fn package(manifest: &Path) -> Value {
    let output = Command::new(env!("CARGO"))
        .args(["metadata", "--format-version=1", "--no-deps", "--offline"])
        .arg("--manifest-path")
        .arg(manifest)
        .output()
        .expect("Cargo has built this test, so it can be run");
    let stderr = String::from_utf8_lossy(&output.stderr);
    assert!(output.status.success(), "cargo metadata failed: {stderr}");
    let metadata: Value = serde_json::from_slice(&output.stdout).unwrap();
    // In a workspace, Cargo lists every member.
    let mut packages = metadata["packages"].as_array().unwrap().iter();
    let is_ours = |package: &&Value| {
        same_file::is_same_file(package["manifest_path"].as_str().unwrap(), manifest).unwrap()
    };
    packages.find(is_ours).unwrap().clone()
}
