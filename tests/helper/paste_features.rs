//! A library that is a dependency is pasted with the features that Cargo gives it, and Cargo is
//! asked no more than that needs.

use crate::common::files::write;
use crate::common::{assert_refused, cargo_in, fewest_in};
use crate::pasting::{without_progress, Built, Compiler};
use std::path::Path;
use tempfile::TempDir;

const LIBRARY: &str = "package.name = 'fewest'\nfeatures = { big = [], large = ['big'] }";

/// A package `user` with these `entries`, beside the library and another crate that uses that.
fn packages(library: &str, entries: &str) -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    let user = format!("package = {{ name = 'user', edition = '2021' }}\n{entries}");
    let other = "package.name = 'other'\n\
        dependencies.fewest = { path = '../lib', features = ['large'] }";
    let solution = "fn main() { print!(\"{}\", fewest::BIG); }";
    for (path, text) in [
        ("lib/Cargo.toml", library),
        (
            "lib/src/lib.rs",
            "pub const BIG: bool = cfg!(feature = \"big\");",
        ),
        ("other/Cargo.toml", other),
        ("other/src/lib.rs", ""),
        ("user/Cargo.toml", &user),
        ("user/src/bin/mine.rs", solution),
        ("user/examples/mine.rs", solution),
    ] {
        write(&folder, path, text);
    }
    folder
}

/// In `package`, both the paste of `source` and `cargo run` with these `options` print this.
#[track_caller]
fn assert_paste_and_build_print(package: &Path, source: &str, options: &[&str], expected: &str) {
    let manifest = std::fs::read_to_string(package.join("Cargo.toml")).unwrap();
    let ran = fewest_in(package, &["paste", source]);
    assert_eq!(ran.status, Some(0), "{manifest}: {ran:#?}");
    let by_paste = Built::new(ran.stdout, &Compiler::quick()).run("").stdout;

    let mut cargo = cargo_in(package, &package.with_file_name("target"));
    let by_cargo = cargo.arg("run").args(options).output();
    let by_cargo = String::from_utf8(by_cargo.unwrap().stdout).unwrap();
    assert_eq!([by_paste, by_cargo], [expected; 2], "{manifest}");
}

/// Both Cargo's build of the `kind` of target and its paste say whether the feature `is_on`.
#[track_caller]
fn assert_feature(folder: &TempDir, kind: &str, is_on: bool) {
    let user = folder.path().join("user");
    let source = if kind == "bin" {
        "mine"
    } else {
        "examples/mine.rs"
    };
    let target = format!("--{kind}=mine");
    assert_paste_and_build_print(&user, source, &[&target], &is_on.to_string());
}

#[test]
#[ignore = "cargo long-test"]
fn long_a_feature_is_on_just_where_cargo_turns_it_on() {
    let plain = "dependencies.fewest.path = '../lib'";
    let big = "fewest = { path = '../lib', features = ['big'] }";
    let (here, elsewhere) = ("target.'cfg(all())'", "target.'cfg(any())'");
    let optional = "dependencies.fewest = { path = '../lib', optional = true }";
    for (entries, is_on) in [
        (plain.to_string(), false),
        (
            format!("{optional}\nfeatures.default = ['dep:fewest', 'fewest?/big']"),
            true,
        ),
        (format!("{plain}\n{here}.dependencies.{big}"), true),
        (format!("{plain}\n{elsewhere}.dependencies.{big}"), false),
        (
            format!("{plain}\ndependencies.other.path = '../other'"),
            true,
        ),
        (format!("{here}.{plain}\ndev-dependencies.{big}"), false),
        (format!("{plain}\nbuild-dependencies.{big}"), false),
    ] {
        assert_feature(&packages(LIBRARY, &entries), "bin", is_on);
    }
    let for_examples = packages(LIBRARY, &format!("{plain}\ndev-dependencies.{big}"));
    assert_feature(&for_examples, "example", true);

    let library = "package.name = 'my-cp'\nlib.name = 'fewest'\nfeatures.big = []";
    let by_package = "dependencies.my-cp.path = '../lib'\nfeatures.default = ['my-cp/big']";
    assert_feature(&packages(library, by_package), "bin", true);
}

/// The paste of `package`'s binary `mine`, and Cargo's build of it with `options`, print this.
#[track_caller]
fn assert_both_print(folder: &TempDir, package: &str, options: &str, expected: &str) {
    let package = folder.path().join(package);
    let solution = "fn main() { print!(\"{} {}\", cfg!(feature = \"local\"), fewest::BIG); }";
    write(&package, "src/bin/mine.rs", solution);
    assert_paste_and_build_print(&package, "mine", &["--bin=mine", options], expected);
}

#[test]
#[ignore = "cargo long-test"]
fn long_a_paste_has_the_features_of_one_build_of_its_own_package() {
    let plain = "dependencies.fewest.path = '../lib'";
    let members = "workspace = { members = ['member'], default-members = ['member'] }";
    let workspace = packages(LIBRARY, &format!("{plain}\n{members}"));
    let member = "package.name = 'member'\n\
        dependencies.fewest = { path = '../../lib', features = ['big'] }";
    write(&workspace, "user/member/Cargo.toml", member);
    write(&workspace, "user/member/src/lib.rs", "");
    assert_both_print(&workspace, "user", "--package=user", "false false");

    let requiring = "bin = [{ name = 'mine', required-features = ['all'] }]";
    let features = "features = { all = ['local', 'fewest/big'], local = [] }";
    let user = packages(LIBRARY, &format!("{plain}\n{features}\n{requiring}"));
    assert_both_print(&user, "user", "--features=all", "true true");

    let twin = "bin = [{ name = 'twin', path = 'src/bin/mine.rs', required-features = ['all'] }, \
        { name = 'mine' }]";
    let user = packages(LIBRARY, &format!("{plain}\n{features}\n{twin}"));
    assert_both_print(&user, "user", "--features=", "false false");

    let library = format!(
        "package = {{ name = 'fewest', edition = '2021' }}\n\
         features = {{ all = ['local', 'big'], local = [], big = [] }}\n{requiring}"
    );
    let checkout = packages(&library, "");
    assert_both_print(&checkout, "lib", "--features=all", "true true");
    #[cfg(unix)]
    assert_eq!(
        calls_of_cargo(&checkout.path().join("lib"), "mine"),
        "metadata "
    );
}

#[test]
#[ignore = "cargo long-test"]
fn long_features_that_cargo_cannot_tell_are_not_guessed() {
    let paste = |library, entries| {
        let folder = packages(library, entries);
        without_progress(fewest_in(folder.path().join("user"), &["paste", "mine"]))
    };
    let unknown = "the features of fewest are unknown, as Cargo";
    let unresolved = "dependencies = { fewest.path = '../lib', no-such-crate = '99' }";
    assert_refused(&paste(LIBRARY, unresolved), &[unknown, "no-such-crate"]);
    let off = "dependencies.fewest = { path = '../lib', optional = true }";
    assert_refused(&paste(LIBRARY, off), &[unknown, "no version of it"]);

    let without_features = paste("package.name = 'fewest'", unresolved);
    assert_eq!(without_features.status, Some(0), "{without_features:#?}");
}

/// The subcommands of Cargo that a paste of `solution` in `package` runs, even if it is refused.
#[cfg(unix)]
fn calls_of_cargo(package: &Path, solution: &str) -> String {
    use crate::common::{binary, finish};
    use std::os::unix::fs::PermissionsExt;
    use std::{env, fs};

    let spy = tempfile::tempdir().unwrap();
    let script = "#!/bin/sh\nprintf '%s ' \"$1\" >> \"$0.log\"\nexec \"$REAL_CARGO\" \"$@\"";
    write(&spy, "cargo", script);
    fs::set_permissions(spy.path().join("cargo"), fs::Permissions::from_mode(0o755)).unwrap();
    let path = format!("{}:{}", spy.path().display(), env::var("PATH").unwrap());
    let mut helper = assert_cmd::Command::new(binary("fewest"));
    helper.env("PATH", path).env("REAL_CARGO", env!("CARGO"));
    finish(helper.current_dir(package).args(["paste", solution]));
    fs::read_to_string(spy.path().join("cargo.log")).unwrap()
}

#[cfg(unix)]
#[test]
#[ignore = "cargo long-test"]
fn long_cargo_is_not_asked_about_each_path_dependency() {
    let entry = |i| format!("dependencies.d{i}.path = '../d{i}'\n");
    let others = String::from_iter((0..5).map(entry));
    let renamed = "package.name = 'my-cp'\nlib.name = \"fewest\"";
    for (library, name, calls) in [
        ("package.name = 'fewest'", "fewest", "metadata metadata "),
        (renamed, "my-cp", "metadata metadata "),
        (LIBRARY, "fewest", "metadata metadata tree "),
    ] {
        let entries = format!("{others}dependencies.{name}.path = '../lib'");
        let folder = packages(library, &entries);
        for i in 0..5 {
            let manifest = format!("package.name = 'd{i}'\ndependencies.{name}.path = '../lib'");
            write(&folder, &format!("d{i}/Cargo.toml"), &manifest);
            write(&folder, &format!("d{i}/src/lib.rs"), "");
        }
        let user = folder.path().join("user");
        assert_feature(&folder, "bin", false);
        assert_eq!(calls_of_cargo(&user, "mine"), calls);
        write(&user, "refused.rs", "fn main() { fewest::BIG; d3::f(); }");
        let and_of_d3 = format!("{calls}metadata ");
        assert_eq!(calls_of_cargo(&user, "refused.rs"), and_of_d3);

        write(&folder, "lib/src/bin/own.rs", "fn main() { fewest::BIG; }");
        let in_the_library = calls_of_cargo(&folder.path().join("lib"), "own");
        assert_eq!(in_the_library, "metadata ");
    }
}
