//! `fewest paste` on libraries that are easy to paste wrongly: it gives the program that
//! `cargo build --release` gives, or it refuses.

use crate::common::files::{copy, write};
use crate::common::{assert_refused, fewest_in, root, run};
use crate::pasting::{cargo_build, manifest, paste_without_tools, Built, Compiler};
use tempfile::TempDir;

const INPUT: &str = "5\n";
const STAND_INS: &str = "src/cli/paste/stand_ins";

/// A checkout whose library holds nothing else.
pub fn project(library: &str) -> TempDir {
    let project = tempfile::tempdir().unwrap();
    copy(&root().join(STAND_INS), &project.path().join(STAND_INS));
    write(&project, "src/lib.rs", library);
    write(&project, "Cargo.toml", &manifest("fewest"));
    project
}

fn try_probe(probe: &str) {
    let mut parts = probe
        .split("\n== ")
        .map(|part| part.split_once('\n').unwrap());
    let (title, library) = parts.next().unwrap();
    println!("{title}");
    let (project, mut refusal) = (project(library), None);
    for (heading, text) in parts {
        match heading {
            "refused" => refusal = Some(Vec::from_iter(text.lines())),
            "main" => write(&project, "src/bin/mine.rs", text),
            "Cargo.toml" => write(&project, heading, &(manifest("fewest") + text)),
            _ => write(&project, heading, text),
        }
    }
    let programs = cargo_build(project.path(), "probes");
    let ran = fewest_in(&project, &["paste", "mine"]);
    if let Some(parts) = refusal {
        return assert_refused(&ran, &parts);
    }
    assert_eq!((ran.status, ran.stderr.as_str()), (Some(0), ""));
    assert!(!ran.stdout.contains("UNWANTED"), "{}", ran.stdout);
    let built = Built::new(
        format!("#![allow(warnings)]\n{}", ran.stdout),
        &Compiler::quick(),
    );
    let by_cargo = run(&programs.join("mine"), &[], INPUT);
    assert!(by_cargo.status == Some(0) && !by_cargo.stdout.is_empty());
    assert_eq!(built.run(INPUT), by_cargo, "{}", built.text);
}

#[test]
#[ignore = "cargo long-test"]
fn long_each_probe_pastes_as_cargo_builds_it_or_is_refused() {
    let probes = Vec::from_iter(
        include_str!("../programs/probes.txt")
            .split("\n=== ")
            .skip(1),
    );
    assert!(probes.len() >= 25);
    let fails = |probe: &&str| std::panic::catch_unwind(|| try_probe(probe)).is_err();
    let titles = probes
        .into_iter()
        .filter(fails)
        .flat_map(|probe| probe.lines().next());
    assert_eq!(Vec::from_iter(titles), [""; 0]);
}

fn pasted(project: &TempDir, solution: &str) -> String {
    let ran = fewest_in(project, &["paste", solution]);
    assert_eq!(ran.status, Some(0), "{ran:#?}");
    ran.stdout
}

#[test]
fn a_modules_opening_notice_stays_while_the_module_does() {
    let project = project("// Notice 1\npub mod a;\n// UNWANTED\npub mod b;\npub mod c {\n    // Notice 2\n    pub fn f() {}\n    pub fn g() {}\n}");
    write(
        &project,
        "src/a.rs",
        "#![allow(unused)]\n// Notice 3\nuse std::mem;\n// UNWANTED\npub fn f() {}\npub fn g() {}",
    );
    write(&project, "src/b.rs", "// UNWANTED\npub fn g() {}");
    write(
        &project,
        "mine.rs",
        "fn main() { fewest::a::g(); fewest::c::g(); }",
    );
    let text = pasted(&project, "mine.rs");
    assert_eq!(text.matches("// Notice").count(), 3, "{text}");
    assert!(
        !text.contains("UNWANTED") && !text.contains("mem"),
        "{text}"
    );
}

#[test]
#[ignore = "cargo long-test"]
fn long_a_doc_comment_ends_just_before_its_first_heading() {
    let project = project(
        "/// Hides.\n/// ```\n/// # UNWANTED\n/// ```\npub fn h() {}\n\
         /// Adds.\n/// # Examples\n/// UNWANTED\npub fn f() {}\n\
         /// Takes.\n///\n/// Away.\n///\n///\n/// # Panics\n/// UNWANTED\npub fn g() {}",
    );
    write(
        &project,
        "mine.rs",
        "fn main() { fewest::f(); fewest::g(); fewest::h(); }",
    );
    let kept = "/// Hides.\npub fn h() {}\n/// Adds.\npub fn f() {}\n/// Takes.\n///\n/// Away.\npub fn g() {}";
    let text = pasted(&project, "mine.rs");
    assert!(text.contains(kept), "{text}");
}

#[test]
#[ignore = "cargo long-test"]
fn long_a_module_that_a_default_feature_turns_on_must_be_readable() {
    let project = project(
        "pub const N: u8 = 1;\n#[cfg(feature = \"extra\")] mod flush;\n\
         #[cfg(feature = \"local\")] mod absent;\n\
         #[cfg(all(feature = \"extra\", debug_assertions))] mod half_written;",
    );
    let features = "[features]\ndefault = ['extra']\nextra = []\nlocal = []";
    write(&project, "Cargo.toml", &(manifest("fewest") + features));
    write(&project, "src/half_written.rs", "fn half(");
    write(&project, "mine.rs", "fn main() { fewest::N; }");
    let paste = || fewest_in(&project, &["paste", "mine.rs"]);
    assert_refused(&paste(), &["lib.rs:2: cannot read", "flush.rs"]);
    write(&project, "src/flush.rs", "\nfn f() { let; }");
    assert_refused(&paste(), &["flush.rs:2: expected"]);
    write(&project, "src/flush.rs", "");
    assert_eq!(paste().status, Some(0));
}

#[test]
#[ignore = "cargo long-test"]
fn long_a_library_that_leads_in_circles_does_not_hang() {
    let project = project(
        "pub use a::*; pub mod a { pub use crate::*; pub use self::X as Y; pub use self::Y as X; }
        type A = B; type B = A; impl Drop for A {} impl Drop for X {} pub const N: u8 = 1;
        macro_rules! m { ($($x:tt)*) => { m!($($x)* $($x)* 1); m!(); } } m!();",
    );
    write(&project, "mine.rs", "fn main() { fewest::N; }");
    // rustc need not end on this either.
    let ran = paste_without_tools(&project, "mine.rs");
    assert!(ran.stdout.contains("const N"), "{ran:#?}");
}

#[test]
#[ignore = "cargo long-test"]
fn long_another_package_gets_the_features_that_it_asks_for() {
    let project = project("pub const ON: [bool; 3] = [cfg!(feature = \"a\"), cfg!(feature = \"b\"), cfg!(feature = \"c\")];");
    let features =
        "[features]\ndefault = ['a']\na = []\nb = []\nc = []\n[workspace]\nmembers = ['user']";
    write(&project, "Cargo.toml", &(manifest("fewest") + features));
    let user =
        "package = { name = 'user', edition = '2021' }\nfeatures = { default = ['fewest/c'] }\n\
        dependencies.fewest = { path = '..', default-features = false, features = ['b'] }";
    write(&project, "user/Cargo.toml", user);
    write(
        &project,
        "user/src/main.rs",
        "fn main() { print!(\"{:?}\", fewest::ON); }",
    );
    let built = Built::new(pasted(&project, "user/src/main.rs"), &Compiler::quick());
    assert_eq!(built.run("").stdout, "[false, true, true]");
}

#[test]
fn features_are_not_guessed_without_cargo() {
    let project = project("pub const N: u8 = 1;");
    write(&project, "mine.rs", "fn main() { fewest::N; }");
    for setting in ["[features]\ndefault = ['big']", "[lib]\npath='src/root.rs'"] {
        write(&project, "Cargo.toml", &format!("[unreadable\n{setting}"));
        let ran = fewest_in(&project, &["paste", "mine.rs"]);
        assert_refused(&ran, &["Cargo.toml: `cargo metadata` fails"]);
    }
}

/// Searching these in every order would take longer than a test gets, by far.
#[test]
#[ignore = "cargo long-test"]
fn long_modules_that_export_one_another_again_do_not_hang() {
    for import in ["super::Graph", "super::*", "crate::graph::{self, Graph}"] {
        let modules = (0..60).map(|i| {
            format!(
                "pub mod m{i} {{
                    pub use {import};
                    impl From<[u8; {i}]> for Graph {{ fn from(_: [u8; {i}]) -> Self {{ Graph({i}) }} }}
                }}
                pub use m{i}::*;\n"
            )
        });
        let project = project(&format!(
            "pub const N: u8 = 1;
            pub mod graph {{ {} mod base {{ pub struct Graph(pub u8); }} pub use base::*; }}",
            String::from_iter(modules)
        ));
        write(&project, "none.rs", "fn main() { fewest::N; }");
        assert!(!pasted(&project, "none.rs").contains("Graph"));
        let mine = "fn main() { print!(\"{}\", fewest::graph::Graph::from([0; 59]).0); }";
        write(&project, "mine.rs", mine);
        let built = Built::new(pasted(&project, "mine.rs"), &Compiler::quick());
        assert_eq!(built.run("").stdout, "59");
    }
}

/// The glob that brings those names is the last one. Seeking each through the others first would
/// overflow the stack.
#[test]
#[ignore = "cargo long-test"]
fn long_modules_that_glob_one_another_by_bare_names_do_not_overflow() {
    let globs = String::from_iter((0..60).map(|i| format!("pub use m{i}::*; ")));
    for root in ["crate", "super"] {
        let modules = (0..60).map(|i| {
            let others = globs.replace(&format!("pub use m{i}::*; "), "");
            format!("pub mod m{i} {{ {others} pub use {root}::*; pub const N{i}: u8 = {i}; }}\n")
        });
        let project = project(&String::from_iter(modules));
        let mine = "fn main() { print!(\"{}\", fewest::m0::N59); }";
        write(&project, "mine.rs", mine);
        let built = Built::new(pasted(&project, "mine.rs"), &Compiler::quick());
        assert_eq!(built.run("").stdout, "59");
    }
}
