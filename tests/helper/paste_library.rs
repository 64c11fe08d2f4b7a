//! `fewest paste` on a user's own library: each paste prints what Cargo's build of it prints.
//!
//! The helper was built without this library, as an installed one is.

use crate::common::files::write;
use crate::common::{assert_refused, fewest_in, run};
use crate::pasting::{cargo_build, checkout, edit, manifest, without_progress, Built, Compiler};
use std::fs;
use tempfile::TempDir;

const INPUT: &str = "2\n1 3\n2 1\n8\n";

/// Each file's path and text.
fn files() -> Vec<(&'static str, &'static str)> {
    let parts = include_str!("../programs/library.txt").split("\n\n== ");
    Vec::from_iter(parts.skip(1).map(|part| part.split_once('\n').unwrap()))
}

fn with_library() -> TempDir {
    let project = checkout();
    for (path, text) in files() {
        let before = fs::read_to_string(project.path().join(path)).unwrap_or_default();
        write(&project, path, &(before + text));
    }
    edit(&project, "src/graph/reader.rs", |text| {
        format!("\u{feff}{}", text.replace('\n', "\r\n"))
    });
    project
}

fn pasted(project: &TempDir, args: &[&str]) -> String {
    let ran = without_progress(fewest_in(project, &[&["paste"], args].concat()));
    assert_eq!(ran.status, Some(0), "{args:?}: {}", ran.stderr);
    assert_eq!(ran.stderr, "", "{args:?}");
    ran.stdout
}

#[test]
#[ignore = "cargo long-test"]
fn long_each_paste_prints_what_cargos_build_prints() {
    let (project, judge) = (with_library(), tempfile::tempdir().unwrap());
    fs::remove_file(project.path().join("src/main.rs")).unwrap();
    write(&project, "Cargo.toml", &manifest("fewest"));
    let programs = cargo_build(project.path(), "library");
    let printed = |name: &str| {
        let ran = run(&programs.join(name), &[], INPUT);
        assert!(ran.status == Some(0) && !ran.stdout.is_empty(), "{name}");
        ran.stdout
    };
    let paths = files().into_iter().map(|(path, _)| path);
    let solutions = paths.filter_map(|path| path.strip_prefix("src/bin/")?.strip_suffix(".rs"));
    let solutions = Vec::from_iter(solutions);
    assert!(solutions.len() >= 14);
    for name in &solutions {
        let text = pasted(&project, &[name]);
        assert!(!text.contains("UNWANTED"), "{text}");
        for compiler in [Some(Compiler::quick()), Compiler::old()].iter().flatten() {
            let ran = Built::new(text.clone(), compiler).run(INPUT);
            assert_eq!(ran.stdout, printed(name), "{text}");
        }
        let kept = pasted(&project, &[name, "--keep-crates"]);
        write(&judge, &format!("src/bin/kept_{name}.rs"), &kept);
    }
    write(&judge, "Cargo.toml", &manifest("judge"));
    cargo_build(judge.path(), "library");
    for name in solutions {
        assert_eq!(printed(&format!("kept_{name}")), printed(name), "{name}");
    }
}

#[test]
#[ignore = "cargo long-test"]
fn long_a_large_library_adds_nothing_to_a_paste_that_does_not_use_it() {
    let project = checkout();
    let mine = "struct Node; fn main() { let _ = (Node, fewest::m7::Set7::new()); }";
    write(&project, "mine.rs", mine);
    let before = pasted(&project, &["13913"]);
    for i in 0..200 {
        let module = format!(
            "//! Module {i}.\nuse std::io::Write;\nstruct Node;\npub struct Set{i}(Node);\n\
             impl Set{i} {{ pub fn new() -> Self {{ Set{i}(Node) }} }}\n\
             impl Drop for Node {{ fn drop(&mut self) {{ std::io::stdout().flush().unwrap() }} }}"
        );
        write(&project, &format!("src/m{i}.rs"), &module);
        let lines = format!("pub mod m{i};\npub use m{i}::*;\n");
        edit(&project, "src/lib.rs", |text| text + &lines);
    }
    assert_eq!(pasted(&project, &["13913"]), before);
    let text = pasted(&project, &["mine.rs"]);
    assert_eq!(text.matches("impl Drop").count(), 1, "{text}");
    assert!(text.len() < 1000, "{text}");
}

#[test]
#[ignore = "cargo long-test"]
fn long_an_error_in_a_module_names_its_file_and_line() {
    let project = checkout();
    edit(&project, "src/lib.rs", |text| {
        text + "#[cfg(all())] pub mod mine;"
    });
    write(&project, "main.rs", "fn main() { fewest::mine::f(); }");
    let paste = |flags: &[&str]| fewest_in(&project, &[&["paste", "main.rs"], flags].concat());
    write(&project, "src/mine.rs", "mod absent;");
    assert_refused(&paste(&[]), &["cannot read", "absent.rs"]);
    for (line_4, named, needs_rustc) in [
        ("pub fn f() { (0..3).minmax(); }", "`minmax`", true),
        (
            "pub fn f() { proconio::input!(n: with 3); }",
            "with 3",
            true,
        ),
        ("pub fn f() { fastrand::bool(); }", "\n4 | pub fn f", true),
        ("pub fn f() { include_str!(\"x\"); }", "include_str!", false),
        ("pub fn f() {", "unclosed delimiter", false),
        ("pub fn f() { let; }", "expected", false),
        ("#[cfg(all())] mod g; pub fn f() {}", "g.rs", false),
        ("#[cfg(unix)] mod g; pub fn f() { g::h() }", "mod g;", false),
    ] {
        let above = "use itertools::Itertools;\npub fn unused() {}\n#[test] fn t() {}";
        write(&project, "src/mine.rs", &format!("{above}\n{line_4}\n"));
        assert_refused(&paste(&[]), &["mine.rs:4: ", named]);
        if !needs_rustc {
            assert_refused(&paste(&["--keep-crates"]), &["mine.rs:4: ", named]);
        }
    }
    // The import is cut, as the judge lacks its crate. It may be what brought the method.
    write(
        &project,
        "src/mine.rs",
        "use superslice::Ext; pub fn f() { [1].lower_bound(&1); }",
    );
    assert_refused(&paste(&[]), &["`lower_bound`", "--keep-crates"]);
    // Or a method of std's has taken its place.
    for (body, advises) in [
        ("(&7_u64).div_ceil(&2);", true),
        ("7_u64.pow();", true),
        ("let _: u8 = \"\";", false),
    ] {
        let module = format!("use num_integer::Integer; pub fn f() {{ {body} }}");
        write(&project, "src/mine.rs", &module);
        let ran = paste(&[]);
        assert_refused(&ran, &["mine.rs:1: "]);
        assert_eq!(ran.stderr.contains("--keep-crates"), advises, "{ran:#?}");
    }
    write(&project, "src/mine.rs", "#[path = \"mine.rs\"] mod again;");
    assert_refused(&paste(&[]), &["mine.rs:1: ", "within itself"]);
    fs::write(project.path().join("src/mine.rs"), b"// \xc7\xd1").unwrap();
    assert_refused(&paste(&[]), &["mine.rs", "UTF-8"]);

    write(&project, "src/mine.rs", "\npub fn f() { dbg!(1); }");
    let ran = paste(&[]);
    assert!(ran.stderr.contains("mine.rs:2: `dbg!`"), "{ran:#?}");
}
