//! Copies of a checkout without what a user has added to it, so that a test may add any name.

use super::files::{copy, write};
use super::PROBLEMS;
use itertools::Itertools;
use std::fs;
use std::path::Path;

const SOURCES: &str = "bfs bfs.rs build_script cli io io.rs main.rs problems/hide_and_seek.rs";
const TESTS: &str = "bench bfs.rs common figures helper input.rs programs queue.rs references.rs \
    sample_runner samples.rs";

pub fn copy_source(from: &Path, to: &Path) {
    let of_problem = |name| [format!("bin/{name}.rs"), format!("problems/{name}.rs")];
    let of_problems = PROBLEMS.into_iter().flat_map(of_problem);
    for path in SOURCES.split(' ').map(String::from).chain(of_problems) {
        copy(&from.join("src").join(&path), &to.join("src").join(&path));
    }
    let problems = [&PROBLEMS[..], &["hide_and_seek"]].concat();
    for (path, ours) in [
        ("src/lib.rs", &["bfs", "io", "problems"][..]),
        ("src/problems/mod.rs", &problems),
    ] {
        write(
            to,
            path,
            &declaring_only(ours, &fs::read_to_string(from.join(path)).unwrap()),
        );
    }
}

/// The opening comment of `source`, and these `modules` in its order.
fn declaring_only(modules: &[&str], source: &str) -> String {
    let comment = source.lines().take_while(|line| line.starts_with("//!"));
    let declarations = modules.iter().map(|name| format!("pub mod {name};"));
    let declarations = declarations.sorted_by_key(|line| source.find(line));
    comment.map(String::from).chain(declarations).join("\n") + "\n"
}

/// All that `cargo test` and `cargo samples` need.
pub fn copy_project(from: &Path, to: &Path) {
    copy_source(from, to);
    let tests = TESTS.split(' ').map(|name| format!("tests/{name}"));
    let samples = PROBLEMS.map(|name| format!("samples/{name}"));
    let others = ["Cargo.lock", ".cargo/config.toml"].map(String::from);
    for path in tests.chain(samples).chain(others) {
        copy(&from.join(&path), &to.join(&path));
    }
    // Any `[[bin]]` is a user's, and its source is not copied.
    let manifest = fs::read_to_string(from.join("Cargo.toml")).unwrap();
    let tables = manifest
        .split("\n[")
        .filter(|table| !table.starts_with("[bin]]"));
    write(to, "Cargo.toml", &itertools::join(tables, "\n["));
}
