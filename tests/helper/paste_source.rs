//! Which text `fewest paste` takes: a user's own binary first, and no outdated copy in silence.

use crate::common::{assert_refused, fewest_in, root, Ran};
use std::fs;
use std::path::Path;
use tempfile::TempDir;

const MINE: &str = "fn main() {} // mine\n";

/// These tests are about the text, so they spare themselves rustc.
fn paste_in(folder: impl AsRef<Path>, args: &[&str]) -> Ran {
    fewest_in(folder, &[&["paste", "--keep-crates"], args].concat())
}

fn write(project: &TempDir, path: &str, text: &str) {
    let path = project.path().join(path);
    fs::create_dir_all(path.parent().unwrap()).unwrap();
    fs::write(path, text).unwrap();
}

fn checkout() -> TempDir {
    fn copy(from: &Path, to: &Path) {
        if from.is_file() {
            fs::copy(from, to).unwrap();
        } else if from.is_dir() {
            fs::create_dir(to).unwrap();
            for entry in fs::read_dir(from).unwrap().map(Result::unwrap) {
                copy(&entry.path(), &to.join(entry.file_name()));
            }
        }
    }
    let project = tempfile::tempdir().unwrap();
    for name in ["Cargo.toml", "src"] {
        copy(&root().join(name), &project.path().join(name));
    }
    // A user may have added one, which would win over the built-in problem.
    let _ = fs::remove_file(project.path().join("src/bin/14226.rs"));
    project
}

fn edit(project: &TempDir, path: &str, change: fn(String) -> String) {
    let text = fs::read_to_string(project.path().join(path)).unwrap();
    write(project, path, &change(text));
}

#[test]
fn a_users_binary_wins_unless_the_textbook_is_asked_for() {
    let project = tempfile::tempdir().unwrap();
    write(&project, "Cargo.toml", "[package]\nname = \"mine\"");
    write(&project, "src/io.rs", "// Not this project's.");
    for (name, file) in [
        ("12851", "src/bin/12851.rs"),
        ("1463", "src/bin/1463/main.rs"),
        ("emoticon", "src/bin/emoticon.rs"),
        ("maze", "src/bin/maze.rs"),
    ] {
        write(&project, file, MINE);
        for folder in ["", "src/bin"] {
            let ran = paste_in(project.path().join(folder), &[name]);
            assert_eq!((&*ran.stdout, &*ran.stderr), (MINE, ""), "{name}");
        }
    }
    for (args, function) in [
        (&["12851", "--textbook"][..], "pub fn textbook"),
        (&["14226"], "pub fn solve"),
    ] {
        let ran = paste_in(&project, args);
        assert!(
            ran.stdout.contains(function) && ran.stderr.is_empty(),
            "{ran:#?}"
        );
    }
    assert_refused(
        &paste_in(&project, &["maze", "--textbook"]),
        &["not a file"],
    );
}

#[test]
fn an_edited_binary_is_pasted_or_named() {
    let project = checkout();
    edit(&project, "src/bin/emoticon.rs", |text| text + "// edited\n");
    let ran = paste_in(&project, &["emoticon"]);
    assert!(
        ran.stdout.contains("// edited") && ran.stderr.is_empty(),
        "{ran:#?}"
    );
    for args in [&["14226"][..], &["emoticon", "--textbook"]] {
        let said = paste_in(&project, args).stderr;
        assert!(said.starts_with("warning: src/bin/emoticon.rs "), "{said}");
    }
    assert_eq!(paste_in(&project, &["make_one"]).stderr, "");
}

#[test]
fn an_edited_library_is_named_wherever_the_helper_runs() {
    let project = checkout();
    edit(&project, "src/bfs.rs", |text| {
        text.lines().flat_map(|line| [line, "\r\n"]).collect()
    });
    assert_eq!(paste_in(&project, &["emoticon"]).stderr, "");

    edit(&project, "src/bfs/seen.rs", |text| text + "// edited\n");
    let outside = tempfile::tempdir().unwrap();
    write(&outside, "mine.rs", MINE);
    let within = project.path().join("src/bin/emoticon.rs");
    let without = outside.path().join("mine.rs");
    for (folder, name) in [
        (project.path(), "emoticon"),
        (&project.path().join("src/bfs"), "14226"),
        (outside.path(), within.to_str().unwrap()),
        (project.path(), without.to_str().unwrap()),
    ] {
        let ran = paste_in(folder, &[name]);
        assert_eq!((ran.status, ran.stderr.lines().count()), (Some(0), 1));
        assert!(
            ran.stderr.starts_with("warning: src/bfs/seen.rs ") && ran.stderr.contains("cargo run"),
            "{ran:#?}"
        );
    }
}
