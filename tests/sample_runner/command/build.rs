//! Has Cargo build one solution and its checker.

use crate::common::binaries::BINARIES;
use crate::common::root;
use crate::sample_runner::checker;
use crate::sample_runner::solution::{Options, Solution};
use serde_json::Value;
use std::path::PathBuf;
use std::process::{Command, Stdio};

/// Cargo itself names each program, so none can be a leftover of an earlier build.
pub fn solution(binary: String, options: Options) -> Result<Solution, String> {
    let checker: Option<String> = checker::of(&binary, &BINARIES);
    // It runs in the user's folder, so it finds the settings that `cargo build` would find there.
    let mut cargo = Command::new(env!("CARGO"));
    cargo.args(["build", "--message-format=json-render-diagnostics"]);
    // Another member of a workspace may have a binary of the same name.
    cargo.arg("--manifest-path").arg(root().join("Cargo.toml"));
    cargo.arg(concat!("--package=", env!("CARGO_PKG_NAME")));
    cargo.arg(format!("--bin={binary}"));
    cargo.args(checker.as_ref().map(|name| format!("--bin={name}")));
    cargo.arg(format!("--features={}", options.features));
    cargo.args(options.is_release.then_some("--release"));
    let built = cargo.stderr(Stdio::inherit()).output();
    let built = built.map_err(|error| format!("cannot run Cargo: {error}"))?;
    if !built.status.success() {
        return Err(format!(
            "no sample of {binary} was run. Mend the error above first."
        ));
    }
    let messages = String::from_utf8_lossy(&built.stdout);
    Ok(Solution {
        program: program(&binary, &messages)?,
        checker: checker.map(|name| program(&name, &messages)),
        binary,
        options,
    })
}

fn program(binary: &str, messages: &str) -> Result<PathBuf, String> {
    // What a procedural macro prints comes between the messages, and is no JSON.
    let messages = messages.lines().flat_map(serde_json::from_str::<Value>);
    messages
        .filter(|message| message["target"]["name"] == binary)
        .find_map(|message| message["executable"].as_str().map(PathBuf::from))
        .ok_or(format!("Cargo names no program for {binary}"))
}
