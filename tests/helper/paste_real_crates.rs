//! With `--keep-crates`, rustc checks a paste against the crates of the solution's package.

use crate::common::files::write;
use crate::common::{assert_refused, binary, finish, Ran};
use crate::paste_probes::project;
use crate::pasting::{manifest, pin_our_versions, without_progress, Compiler};
use std::path::Path;
use tempfile::TempDir;

/// A checkout with this `library`, and more `dependencies` than the usual ones.
fn package(library: &str, dependencies: &str) -> TempDir {
    let project = project(library);
    write(&project, "Cargo.toml", &(manifest("fewest") + dependencies));
    pin_our_versions(project.path());
    project
}

fn helper(project: impl AsRef<Path>) -> assert_cmd::Command {
    // It stays, so that the crates are built only once.
    let target = Path::new(env!("CARGO_TARGET_TMPDIR")).join("real_crates");
    let mut helper = assert_cmd::Command::new(binary("fewest"));
    helper.env("CARGO_TARGET_DIR", &target);
    helper.env("CARGO_BUILD_BUILD_DIR", &target);
    helper.arg("paste").current_dir(project);
    helper
}

fn paste(project: &TempDir, solution: &str, flags: &[&str]) -> Ran {
    paste_at(project, "mine.rs", solution, flags)
}

fn paste_at(project: &TempDir, path: &str, solution: &str, flags: &[&str]) -> Ran {
    write(project, path, solution);
    without_progress(finish(helper(project).arg(path).args(flags)))
}

#[track_caller]
fn assert_unchecked(ran: &Ran, solution: &str, reason: &str) {
    assert_eq!((ran.status, &*ran.stdout), (Some(0), solution), "{ran:#?}");
    let said = ran
        .stderr
        .strip_prefix("warning: the paste is unchecked, as ");
    assert!(said.is_some_and(|said| said.contains(reason)), "{ran:#?}");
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
    let project = package("", "");
    for solution in [
        "use num::{A, B}; use itertools::Itertools; fn main() {}\n",
        "#[macro_use] extern crate num; fn main() { theirs!(); }\n",
        "fn main() { ::num::f(); }\n",
        // For these, rustc offers `std::num`.
        "use num; fn main() { num::pow(2, 3); }\n",
        "use num as n; fn main() {}\n",
        "use num::{self, Zero}; fn main() {}\n",
    ] {
        let ran = paste(&project, solution, KEEP);
        assert_unchecked(&ran, solution, "Cargo has no `num`");
        assert_eq!(ran.stderr.lines().count(), 1, "{ran:#?}");
        assert_refused(&paste(&project, solution, &[]), &["--keep-crates"]);
    }
}

const WITH_ITERTOOLS: &str = "use itertools::Itertools; fn main() { (0..3).minmax(); }\n";

#[test]
#[ignore = "cargo long-test"]
fn long_if_cargo_fails_the_warning_has_its_words() {
    // It cannot be had without a download.
    let project = package("", "no-such-crate = '99'");
    let ran = paste(&project, WITH_ITERTOOLS, KEEP);
    assert_unchecked(
        &ran,
        WITH_ITERTOOLS,
        "no matching package named `no-such-crate`",
    );
    assert!(!ran.stderr.contains("itertools"), "{ran:#?}");
    assert_refused(&paste(&project, "fn main() { x }", KEEP), &["`x`"]);

    if let Some(old) = Compiler::old() {
        let project = package("", "");
        write(&project, "mine.rs", WITH_ITERTOOLS);
        let ran = finish(
            helper(&project)
                .env("RUSTC", &old.rustc)
                .arg("mine.rs")
                .args(KEEP),
        );
        assert_unchecked(&without_progress(ran), WITH_ITERTOOLS, "Cargo fails:\n");
    }
}

/// A package `user` with these `entries`, beside a crate `gate` whose `open` needs a feature.
fn with_gate(entries: &str) -> TempDir {
    let project = tempfile::tempdir().unwrap();
    let user = format!("package = {{ name = 'user', edition = '2021' }}\n{entries}");
    write(&project, "Cargo.toml", &user);
    write(&project, "src/main.rs", "fn main() {}");
    for (folder, version) in [("gate", "1.0.0"), ("newer", "2.0.0")] {
        let gate = format!(
            "package = {{ name = 'gate', version = '{version}', edition = '2021' }}\nfeatures.on = []"
        );
        write(&project, &format!("{folder}/Cargo.toml"), &gate);
        let library = format!("pub fn {folder}() {{}} #[cfg(feature = \"on\")] pub fn open() {{}}");
        write(&project, &format!("{folder}/src/lib.rs"), &library);
    }
    project
}

#[test]
#[ignore = "cargo long-test"]
fn long_a_crate_that_the_solution_gets_in_another_form_leaves_the_paste_unchecked() {
    let solution = "fn main() { gate::open(); }\n";
    let for_examples = "dependencies.gate.path = 'gate'\n\
        dev-dependencies.gate = { path = 'gate', features = ['on'] }";
    let lack = "lacks its feature `on`";
    for (entries, path, reason) in [
        (for_examples, "examples/a.rs", lack),
        (
            "dependencies.gate.path = 'gate'\n\
             bin = [{ name = 'a', path = 'a.rs', required-features = ['gate/on'] }]",
            "a.rs",
            lack,
        ),
        (
            "workspace = {}\ndependencies.gate = { path = 'gate', features = ['on'] }",
            "src/bin/a.rs",
            lack,
        ),
        (
            "dev-dependencies.gate = { path = 'gate', features = ['on'] }",
            "examples/a.rs",
            "no `gate` among its default [dependencies]",
        ),
        (
            "dependencies.gate = { path = 'gate', features = ['on'] }\n\
             dependencies.newer = { path = 'newer', package = 'gate' }",
            "src/bin/a.rs",
            "several versions of `gate`",
        ),
    ] {
        let ran = paste_at(&with_gate(entries), path, solution, KEEP);
        assert_unchecked(&ran, solution, reason);
    }
    // A binary does not get the feature, and an example is checked where it gets no other.
    let ran = paste_at(&with_gate(for_examples), "src/bin/a.rs", solution, KEEP);
    assert_refused(&ran, &["`open`"]);
    let plain = "dependencies.gate.path = 'gate'\ndev-dependencies.gate.path = 'gate'";
    let ran = paste_at(&with_gate(plain), "examples/a.rs", solution, KEEP);
    assert_refused(&ran, &["`open`"]);
}

#[test]
#[ignore = "cargo long-test"]
fn long_a_crate_that_is_built_in_two_forms_is_checked_against() {
    let project = with_gate("dependencies.gate.path = 'gate'");
    let gate = "package.name = 'gate'\nlib.crate-type = ['cdylib', 'rlib']";
    write(&project, "gate/Cargo.toml", gate);
    let ran = paste(&project, "fn main() { gate::gate(); }", KEEP);
    assert_eq!(ran.status, Some(0), "{ran:#?}");
    assert!(!ran.stderr.contains("unchecked"), "{ran:#?}");
    let typo = paste(&project, "fn main() { gate::gaet(); }", KEEP);
    assert_refused(&typo, &["`gaet`"]);
}

#[test]
#[ignore = "cargo long-test"]
fn long_cargo_builds_as_from_the_solutions_folder_and_shows_it() {
    let (project, elsewhere) = (
        with_gate("dependencies.gate.path = 'gate'"),
        tempfile::tempdir().unwrap(),
    );
    write(&project, ".cargo/config.toml", "build.target-dir = 'built'");
    write(&project, "src/main.rs", "fn main() { gate::gate(); }");
    let pasting = || {
        let mut helper = helper(&elsewhere);
        helper
            .env_remove("CARGO_TARGET_DIR")
            .env_remove("CARGO_BUILD_BUILD_DIR");
        helper.arg(project.path().join("src/main.rs")).args(KEEP);
        helper
    };
    for has_to_build in [true, false] {
        let ran = finish(&mut pasting());
        assert_eq!(
            ran.stderr.contains("Compiling gate"),
            has_to_build,
            "{ran:#?}"
        );
        assert!(
            ran.status == Some(0) && !ran.stderr.contains("unchecked"),
            "{ran:#?}"
        );
        assert!(!ran.stderr.contains("Finished"), "{ran:#?}");
    }
    assert!(project.path().join("built").is_dir() && !project.path().join("target").exists());

    finish(pasting().env("CARGO_TARGET_DIR", "relative"));
    assert!(elsewhere.path().join("relative").is_dir());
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
