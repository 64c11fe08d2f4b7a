//! Which source a name means to `fewest paste`: a user's own binary first, as Cargo names it.

use crate::common::files::write;
use crate::common::{assert_refused, binary, fewest_in, finish, Ran};
use std::path::Path;
use tempfile::TempDir;

pub const MINE: &str = "fn main() {} // mine\n";

pub fn paste_in(folder: impl AsRef<Path>, args: &[&str]) -> Ran {
    fewest_in(folder, &[&["paste"], args].concat())
}

#[test]
#[ignore = "cargo long-test"]
fn long_a_users_binary_wins_unless_the_textbook_is_asked_for() {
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

/// A package with these binaries, each of which holds its own path.
fn write_package(project: &TempDir, folder: &str, binaries: &[(&str, &str)]) {
    // No registry has this dependency, so it must not be looked up.
    let mut manifest = format!(
        "[package]\nname = 'p{}'\nedition = '2021'\n[dependencies]\nno-such-crate = '99'\n",
        folder.trim_end_matches('/')
    );
    for (name, path) in binaries {
        manifest += &format!("[[bin]]\nname = \"{name}\"\npath = '{path}'\n");
        let path = format!("{folder}{path}");
        write(project, &path, &format!("fn main() {{}} // {path}\n"));
    }
    write(project, &format!("{folder}Cargo.toml"), &manifest);
}

#[track_caller]
fn assert_pasted(ran: Ran, path: &str) {
    let source = format!("fn main() {{}} // {path}\n");
    assert_eq!((ran.stdout, ran.stderr.as_str()), (source, ""));
}

#[test]
#[ignore = "cargo long-test"]
fn long_a_name_is_cargos_from_any_folder() {
    let project = tempfile::tempdir().unwrap();
    let binaries = [
        ("1463", "내 풀이/mine.rs"),
        ("abc300-a", "src/bin/a.rs"),
        ("b", "src/bin/c.rs"),
        ("c", "src/bin/b.rs"),
        ("p", "src/main.rs"),
    ];
    write_package(&project, "", &binaries);
    write(&project, "src/lib.rs", "// The library is called p too.");
    write(&project, "examples/12851.rs", MINE);
    write(&project, "b", "What rustc made of b.rs.");
    for (name, path) in binaries.into_iter().chain([("a", "src/bin/a.rs")]) {
        for folder in ["", "examples"] {
            assert_pasted(paste_in(project.path().join(folder), &[name]), path);
        }
    }
    for args in [&["12851"][..], &["1463", "--textbook"]] {
        assert!(paste_in(&project, args).stdout.contains("mod fewest"));
    }
    let onto_itself = paste_in(&project, &["1463", "-o", "내 풀이/mine.rs"]);
    assert_refused(&onto_itself, &["would overwrite"]);
    assert!(!project.path().join("Cargo.lock").exists());
}

#[test]
fn in_a_workspace_the_folder_chooses_the_package() {
    let project = tempfile::tempdir().unwrap();
    write(&project, "Cargo.toml", "[workspace]\nmembers = ['x', 'y']");
    write_package(&project, "x/", &[("1463", "a.rs"), ("only", "b.rs")]);
    write_package(&project, "y/", &[("1463", "a.rs")]);
    assert_pasted(paste_in(project.path().join("y"), &["1463"]), "y/a.rs");
    assert_pasted(paste_in(&project, &["only"]), "x/b.rs");
    assert_refused(&paste_in(project.path().join("y"), &["only"]), &["unknown"]);
    assert_refused(&paste_in(&project, &["1463"]), &["several binaries"]);
}

#[test]
fn an_unknown_name_is_answered_with_all_that_could_be_pasted() {
    let project = tempfile::tempdir().unwrap();
    let the_six = fewest_in(&project, &["list"]).stdout;
    let ending = |args: &[&str]| {
        let ran = paste_in(&project, args);
        let first_line = "error: unknown problem \"abc007_c\"; the known ones are:\n";
        assert_refused(&ran, &[first_line]);
        let (_, after_the_six) = ran.stderr.split_once(&the_six).unwrap();
        after_the_six.to_string()
    };
    let a_path = "The path of an .rs file works too.\n";
    assert_eq!(ending(&["abc007_c"]), a_path);

    let binaries = [
        ("abc007-c", "a.rs"),
        ("emoticon", "src/bin/emoticon.rs"),
        ("fewest", "src/main.rs"),
    ];
    write_package(&project, "", &binaries);
    write(&project, "src/bin/maze.rs", MINE);
    write(&project, "examples/no_binary.rs", MINE);
    let own = format!("Your own binaries are: abc007-c, maze\n{a_path}");
    assert_eq!(ending(&["abc007_c"]), own);
    let only_the_six = "--textbook takes only these.\n";
    assert_eq!(ending(&["abc007_c", "--textbook"]), only_the_six);
}

#[test]
fn a_broken_manifest_is_warned_of_once() {
    let project = tempfile::tempdir().unwrap();
    write(&project, "Cargo.toml", "[[bin]\n\"1463\" \"make_one\"");
    let ran = paste_in(&project, &["1463", "-o", "Main.rs"]);
    let warnings = ran.stderr.matches("`cargo metadata` fails").count();
    assert_eq!((ran.status, warnings), (Some(0), 1), "{ran:#?}");
}

#[test]
#[ignore = "cargo long-test"]
fn long_without_cargos_help_a_stem_works_and_a_lost_name_is_warned_of() {
    let project = tempfile::tempdir().unwrap();
    let binaries = [("1463", "mine.rs"), ("abc300-a", "src/bin/a.rs")];
    write_package(&project, "", &binaries);
    let without_cargo = |name: &str| {
        let mut command = assert_cmd::Command::new(binary("fewest"));
        command.env("PATH", project.path()).current_dir(&project);
        command.env("RUSTC", Path::new(env!("CARGO")).with_file_name("rustc"));
        finish(command.args(["paste", name]))
    };
    let with_a_broken_manifest = |name: &str| {
        write(&project, "Cargo.toml", "[[bin]\nname = \"1463\"");
        paste_in(&project, &[name])
    };
    for paste in [&without_cargo as &dyn Fn(_) -> _, &with_a_broken_manifest] {
        assert_pasted(paste("a"), "src/bin/a.rs");
        assert_pasted(paste("mine.rs"), "mine.rs");
        let ran = paste("1463");
        let is_warned = ran.stderr.starts_with("warning: `cargo metadata` fails");
        assert!(is_warned && ran.stdout.contains("mod make_one"), "{ran:#?}");
    }
}

#[cfg(unix)]
#[test]
fn a_cargo_that_names_no_default_members_means_the_nearest_package() {
    let project = tempfile::tempdir().unwrap();
    write(&project, "Cargo.toml", "[workspace]\nmembers = ['x', 'y']");
    write_package(&project, "x/", &[("1463", "a.rs")]);
    write_package(&project, "y/", &[("1463", "a.rs")]);
    // Written by a shell, since a file that this process has open for writing cannot be run.
    let script = r#"printf '#!/bin/sh\n"$REAL" "$@" | sed s/workspace_default_members/_/' > ../cargo
        chmod +x ../cargo; PATH="$PWD/..:$PATH" "$0" paste 1463"#;
    let mut command = assert_cmd::Command::new("sh");
    command.args(["-c", script]).arg(binary("fewest"));
    command.env("REAL", env!("CARGO"));
    assert_pasted(
        finish(command.current_dir(project.path().join("y"))),
        "y/a.rs",
    );
}
