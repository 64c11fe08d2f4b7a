//! With `--keep-crates`, rustc checks a paste against the crates of the solution's package.

use crate::common::files::write;
use crate::common::{assert_refused, binary, finish, Ran};
use crate::paste_probes::project;
use crate::pasting::{manifest, pin_our_versions};
use std::path::Path;
use tempfile::TempDir;

/// A checkout with this `library`, and more `dependencies` than the usual ones.
fn package(library: &str, dependencies: &str) -> TempDir {
    let project = project(library);
    write(&project, "Cargo.toml", &(manifest("fewest") + dependencies));
    pin_our_versions(project.path());
    project
}

fn paste(project: &TempDir, solution: &str, flags: &[&str]) -> Ran {
    write(project, "mine.rs", solution);
    // It stays, so that the crates are built only once.
    let target = Path::new(env!("CARGO_TARGET_TMPDIR")).join("real_crates");
    let mut helper = assert_cmd::Command::new(binary("fewest"));
    helper.env("CARGO_TARGET_DIR", &target);
    helper.env("CARGO_BUILD_BUILD_DIR", &target);
    finish(
        helper
            .args(["paste", "mine.rs"])
            .args(flags)
            .current_dir(project),
    )
}

const KEEP: &[&str] = &["--keep-crates"];

#[test]
#[ignore = "cargo long-test"]
fn long_what_the_real_crates_reject_is_refused() {
    let project = package("", "lists = { package = 'either', version = '1' }");
    let right = "use itertools::Itertools;\n#[proconio::fastout]\n\
        fn main() { (0..fastrand::u8(..)).minmax(); let _ = lists::Left::<u8, u8>(1); }\n";
    let ran = paste(&project, right, KEEP);
    assert_eq!((&*ran.stdout, &*ran.stderr), (right, ""));
    for (old, typo, named) in [
        ("minmax", "minmix", "mine.rs:3: error[E0599]"),
        ("Itertools", "Itertool", "mine.rs:1: error[E0432]"),
        ("u8(..)", "u8()", "mine.rs:3: error[E0061]"),
        ("let _", "cmp::min(1, 2); let _", "use std::cmp;"),
        ("let _", "let _: &Send; let _", "pass --edition 2018"),
    ] {
        let ran = paste(&project, &right.replace(old, typo), KEEP);
        assert_refused(&ran, &["rustc rejects it", named]);
        assert!(!ran.stderr.contains("--keep-crates"), "{ran:#?}");
    }
    assert_refused(&paste(&project, "fn main() { x }", KEEP), &["`x`"]);
}

#[test]
#[ignore = "cargo long-test"]
fn long_a_crate_that_is_not_at_hand_leaves_the_paste_unchecked() {
    // The second cannot be had without a download.
    for dependencies in ["", "no-such-crate = '99'"] {
        let project = package("", dependencies);
        for solution in [
            "use no_such_crate::{A, B}; use itertools::Itertools; fn main() {}\n",
            "#[macro_use] extern crate no_such_crate; fn main() { theirs!(); }\n",
            "fn main() { ::no_such_crate::f(); }\n",
        ] {
            let ran = paste(&project, solution, KEEP);
            assert_eq!((ran.status, &*ran.stdout), (Some(0), solution), "{ran:#?}");
            let warning = "warning: the paste is unchecked, as Cargo has no `no_such_crate`";
            assert!(ran.stderr.starts_with(warning), "{ran:#?}");
            assert_eq!(ran.stderr.lines().count(), 1, "{ran:#?}");
        }
    }
}

#[test]
#[ignore = "cargo long-test"]
fn long_a_library_that_no_judge_compiles_is_refused_without_advice() {
    let deep = format!(
        "#![recursion_limit = \"999\"]
        macro_rules! m {{ () => {{}}; (x $($x:tt)*) => {{ m!($($x)*) }} }}
        pub mod a {{ pub fn f() {{ m!({}); }} }}",
        "x ".repeat(200)
    );
    for (library, named) in [
        (
            "extern crate alloc; pub mod a { pub fn f() { alloc::vec![1]; } }",
            "`alloc`",
        ),
        (
            "extern crate std as base; pub mod a { pub fn f() { base::vec![1]; } }",
            "`base`",
        ),
        (&deep, "recursion limit"),
    ] {
        for flags in [&[], KEEP] {
            let ran = paste(
                &package(library, ""),
                "fn main() { fewest::a::f(); }",
                flags,
            );
            assert_refused(&ran, &["lib.rs:", named]);
            assert!(!ran.stderr.contains("--keep-crates"), "{ran:#?}");
        }
    }
}

#[test]
#[ignore = "cargo long-test"]
fn long_a_path_dependency_is_said_not_to_paste() {
    let library = "pub mod a { use my_lib::Ext; pub fn f() { 1.mine(); } }";
    let project = package(library, "my-lib.path = 'my-lib'");
    write(&project, "my-lib/Cargo.toml", "package.name = 'my-lib'");
    let theirs = "pub fn f() {} pub trait Ext { fn mine(&self) {} } impl Ext for i32 {}";
    write(&project, "my-lib/src/lib.rs", theirs);
    let advice = "`my_lib` is a path dependency, which is not pasted. Modules of your own paste from the `src`";
    for solution in [
        "use my_lib::f; fn main() { f(); }",
        "fn main() { fewest::a::f(); }",
    ] {
        let ran = paste(&project, solution, &[]);
        assert_refused(&ran, &[advice]);
        assert!(!ran.stderr.contains("--keep-crates"), "{ran:#?}");
        let ran = paste(&project, solution, KEEP);
        assert_eq!(
            (ran.status, ran.stderr.lines().count()),
            (Some(0), 1),
            "{ran:#?}"
        );
        assert!(ran.stderr.contains(advice), "{ran:#?}");
    }
}

#[test]
#[ignore = "cargo long-test"]
fn long_another_crates_attribute_keeps_its_import() {
    let library = "use marks::{on_group, on_import, on_module, unwanted};
        #[on_module] pub mod inner { pub fn f() {} pub fn g() {} }
        #[on_import] pub use inner::f;
        #[on_group] pub use inner::{g, g as h};";
    let project = package(library, "marks.path = 'marks'");
    let manifest = "package = { name = 'marks', edition = '2021' }\nlib.proc-macro = true";
    write(&project, "marks/Cargo.toml", manifest);
    let marks = ["on_group", "on_import", "on_module", "unwanted"].map(|name| {
        format!("#[proc_macro_attribute] pub fn {name}(_: T, item: T) -> T {{ item }}\n")
    });
    let marks = marks.concat() + "use proc_macro::TokenStream as T;";
    write(&project, "marks/src/lib.rs", &marks);
    let ran = paste(&project, "fn main() { fewest::f(); fewest::g(); }", KEEP);
    assert!(
        ran.status == Some(0) && !ran.stderr.contains("unchecked"),
        "{ran:#?}"
    );
    assert!(
        ran.stdout.contains("#[on_module]") && !ran.stdout.contains("unwanted"),
        "{ran:#?}"
    );
}
