//! `fewest paste` takes the library that Cargo would, not the helper's own copy.

use crate::common::files::write;
use crate::common::{assert_refused, fewest_in};
use crate::paste_source::{paste_in, MINE};
use crate::pasting::{checkout, edit, Built, Compiler};
use tempfile::TempDir;

#[test]
#[ignore = "cargo long-test"]
fn long_an_edited_binary_is_pasted_by_any_name() {
    let project = checkout();
    edit(&project, "src/bin/emoticon.rs", |text| text + "// edited\n");
    for args in [&["emoticon"][..], &["14226"], &["emoticon", "--textbook"]] {
        let ran = paste_in(&project, args);
        let is_edited = ran.stdout.contains("// edited");
        assert!(is_edited && ran.stderr.is_empty(), "{ran:#?}");
    }
    for half_written in ["fn main() {", "fn main() {}"] {
        write(&project, "src/bin/make_one.rs", half_written);
        let ran = paste_in(&project, &["1463", "--textbook"]);
        assert_refused(&ran, &["make_one.rs:1: "]);
    }
}

#[test]
#[ignore = "cargo long-test"]
fn long_an_edited_library_is_pasted_wherever_the_helper_runs() {
    let project = checkout();
    edit(&project, "src/problems/plus_or_double.rs", |text| {
        text.replace("2 * x", "3 * x").replace('\n', "\r\n")
    });
    let outside = tempfile::tempdir().unwrap();
    let within = project.path().join("src/bin/plus_or_double.rs");
    let without = outside.path().join("mine.rs");
    std::fs::copy(&within, &without).unwrap();
    for (folder, name, answer) in [
        (project.path(), "plus_or_double", "2\n"),
        (&project.path().join("src/bfs"), "plus_or_double", "2\n"),
        (outside.path(), within.to_str().unwrap(), "2\n"),
        (project.path(), without.to_str().unwrap(), "2\n"),
        (outside.path(), "mine.rs", "4\n"),
    ] {
        let ran = fewest_in(folder, &["paste", name]);
        assert_eq!((ran.status, ran.stderr.as_str()), (Some(0), ""));
        let built = Built::new(ran.stdout, &Compiler::quick());
        assert_eq!(built.run("1 9").stdout, answer, "{name}");
    }
}

#[test]
#[ignore = "cargo long-test"]
fn long_each_edit_of_io_is_pasted_and_its_checks_are_not() {
    let project = checkout();
    let paste = || fewest_in(&project, &["paste", "14226"]).stdout;
    assert!(!paste().contains("checks"), "{}", paste());
    for (old, new, input, output) in [
        ("\"{answer}\"", "\"{answer},\"", "18", "8,\n"),
        ("number.parse()", "(number + \"8\").parse()", "1", "8,\n"),
        ("with_capacity(32 * 1024, ", "new(", "1", "8,\n"),
    ] {
        edit(&project, "src/io.rs", |text| text.replace(old, new));
        let built = Built::new(paste(), &Compiler::quick());
        assert!(built.text.contains(new), "{}", built.text);
        assert_eq!(built.run(input).stdout, output);
    }
}

#[test]
#[ignore = "cargo long-test"]
fn long_a_half_written_module_stops_only_the_solutions_that_use_the_library() {
    let project = checkout();
    write(&project, "mine.rs", MINE);
    edit(&project, "src/bfs/seen.rs", |text| text + "fn half(");
    assert_refused(&paste_in(&project, &["14226"]), &["seen.rs:"]);
    assert_eq!(paste_in(&project, &["mine.rs"]).stdout, MINE);
}

/// A folder that holds a package `user`, with a solution `mine` that calls the library.
fn with_user(dependency: &str) -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    let manifest = format!("package = {{ name = 'user', edition = '2021' }}\n{dependency}");
    write(&folder, "user/Cargo.toml", &manifest);
    let solution = "fn main() { print!(\"{}\", fewest::problems::make_one::solve(1)); }";
    write(&folder, "user/src/bin/mine.rs", solution);
    folder
}

#[test]
#[ignore = "cargo long-test"]
fn long_a_dependency_by_path_gets_the_code_at_that_path() {
    let other_checkout = checkout();
    for (dependency, name) in [
        ("dependencies.fewest.path = '../lib'", "fewest"),
        (
            "dependencies.fewest = { path = '../lib', package = 'my-lib' }",
            "my-lib",
        ),
        ("dependencies.my-cp.path = '../lib'", "my-cp"),
        (
            "dependencies.fewest.workspace = true\nworkspace.dependencies.fewest.path = '../lib'",
            "fewest",
        ),
    ] {
        let folder = with_user(dependency);
        let library = if name == "my-cp" {
            "lib.name = 'fewest'"
        } else {
            ""
        };
        write(
            &folder,
            "lib/Cargo.toml",
            &format!("package.name = '{name}'\n{library}"),
        );
        let library = "pub mod problems { pub mod make_one { pub fn solve(_: u8) -> u8 { 77 } } }";
        write(&folder, "lib/src/lib.rs", library);
        let user = folder.path().join("user");
        let solution = user.join("src/bin/mine.rs").display().to_string();
        for ran in [
            paste_in(&user, &["mine"]),
            paste_in(&other_checkout, &[&solution]),
        ] {
            assert_eq!((ran.status, ran.stderr.as_str()), (Some(0), ""));
            assert_eq!(
                Built::new(ran.stdout, &Compiler::quick()).run("").stdout,
                "77"
            );
        }
    }
}

#[test]
#[ignore = "cargo long-test"]
fn long_a_library_that_may_not_be_cargos_is_warned_of() {
    for (dependency, cause) in [
        ("dependencies.fewest = '0.1'", "from git or a registry"),
        (
            "dependencies.fewest.git = 'file:///absent'",
            "from git or a registry",
        ),
        (
            "dependencies.fewest.path = '../lib'\n[unreadable",
            "`cargo metadata` fails",
        ),
        (
            "dependencies.my-cp.git = 'file:///absent'",
            "may take fewest from git",
        ),
        ("", ""),
    ] {
        let ran = paste_in(with_user(dependency).path().join("user"), &["mine"]);
        let warnings = ran.stderr.matches("this helper's own copy").count();
        assert_eq!(
            (ran.status, warnings),
            (Some(0), usize::from(!cause.is_empty()))
        );
        assert!(ran.stderr.contains(cause), "{ran:#?}");
    }
}
