//! The sample tests can fail, and pass over no file.

use crate::common::binaries::Binaries;
use crate::common::files::write;
use crate::sample_runner::cases::{cases, Case, Kind};
use crate::sample_runner::judge::judge;

fn outcomes(files: &[(&str, &str)]) -> Vec<String> {
    outcomes_with("", &[], files)
}

/// Each test's name and outcome, in a package with `make_one`, these `entries` in its manifest and
/// these `files` in `samples`. It is never built: the real project's programs stand for its own,
/// or for what an earlier build left.
fn outcomes_with(entries: &str, features: &[&str], files: &[(&str, &str)]) -> Vec<String> {
    let project = tempfile::tempdir().unwrap();
    // No registry has this dependency, so it must not be looked up.
    let manifest = format!(
        "package = {{ name = 'fewest', edition = '2021' }}\n\
         dependencies = {{ no-such-crate = '99' }}\n{entries}"
    );
    let sources = [
        ("../Cargo.toml", manifest.as_str()),
        ("../src/main.rs", ""),
        ("../src/bin/make_one.rs", ""),
        ("../src/bin/.#make_one.rs", ""),
    ];
    for (path, text) in files.iter().chain(&sources) {
        write(project.path().join("samples"), path, text);
    }
    let binaries = Binaries::of(project.path(), features);
    let outcome = |case: Case| match &case.kind {
        Kind::Ignored(reason) => format!("{}: ignored, as {reason}", case.name),
        _ => format!(
            "{}: {}",
            case.name,
            case.test(&binaries).err().unwrap_or("ok".into())
        ),
    };
    let cases = cases(project.path(), &binaries);
    cases.into_iter().map(outcome).collect()
}

#[test]
fn every_file_is_run_or_reported() {
    assert_eq!(
        outcomes(&[]),
        ["make_one: samples/make_one has no .in and .out files"]
    );
    let found = outcomes(&[
        ("loose.in", "10"),
        ("make_one/.DS_Store", ""),
        ("make_one/A.IN", "10"),
        ("make_one/A.OUT", "4"),
        ("make_one/input1.txt", "10"),
        ("make_one/no-input.out", "3"),
        ("make_one/no-output.in", "10"),
        ("make_one/test/1.2.in", "\u{feff}10\r\n"),
        ("make_one/test/1.2.out", "\u{feff}3 \r\n\r\n"),
        ("typo/a.in", "10"),
    ]);
    let expected = [
        "loose.in: ignored, as a sample is samples/<binary>/<name>.in with <name>.out",
        "make_one/A.IN: line 1 differs\nexpected:\n4\nactual:\n3",
        "make_one/input1.txt: ignored, as a sample is samples/<binary>/<name>.in with <name>.out",
        "make_one/no-input.out: it has no .in file",
        "make_one/no-output.in: it has no .out file",
        "make_one/test/1.2.in: ok",
        "typo/: samples/typo cannot run: Cargo has no binary named typo\n\
         The binaries are: fewest, make_one",
    ];
    assert_eq!(found, expected);
}

#[test]
fn only_a_users_binary_may_lack_samples() {
    let expected = [
        "make_one: samples/make_one has no .in and .out files",
        "maze_brute: ignored, as samples/maze_brute has no .in and .out files",
    ];
    assert_eq!(outcomes(&[("../src/bin/maze_brute.rs", "")]), expected);
}

#[test]
fn a_checker_needs_no_samples_if_its_binary_exists() {
    let found = outcomes(&[
        ("../src/bin/make_one_checker.rs", ""),
        ("../src/bin/typo_checker.rs", ""),
        ("make_one/a.in", "10"),
        ("make_one/a.out", "3"),
    ]);
    let lack = "typo_checker: ignored, as samples/typo_checker has no .in and .out files";
    assert_eq!(found, ["make_one/a.in: ok", lack]);
}

#[test]
fn a_checker_that_was_not_built_fails_the_samples_that_need_it() {
    let entries = "features = { a = [] }\n\
                   [[bin]]\nname = 'make_one_checker'\nrequired-features = ['a']";
    let files = [
        ("../src/bin/make_one_checker.rs", ""),
        ("make_one/a.in", "10"),
        ("make_one/a.out", "4"),
    ];
    let found = outcomes_with(entries, &[], &files);
    assert!(
        found[0].contains("make_one_checker has required-features"),
        "{found:?}"
    );
}

/// The real `emoticon` passes these, so a runner that takes it for a leftover says "ok".
const EMOTICON: [(&str, &str); 4] = [
    ("emoticon/a.in", "2"),
    ("emoticon/a.out", "2"),
    ("emoticon/b.in", "6"),
    ("emoticon/b.out", "5"),
];
const BOTH_PASS: [&str; 2] = ["emoticon/a.in: ok", "emoticon/b.in: ok"];

/// The outcomes of the samples of `emoticon`, in a package that has this `source`.
fn emoticon_with(entries: &str, features: &[&str], source: &str) -> Vec<String> {
    let source = format!("../{source}");
    let files = [&EMOTICON[..], &[(&source, "")]].concat();
    let mut found = outcomes_with(entries, features, &files);
    found.retain(|outcome| outcome.starts_with("emoticon"));
    found
}

#[test]
fn samples_belong_to_cargos_name_wherever_the_source_lies() {
    for source in ["boj/14226.rs", "src/bin/abc176/d.rs", "src/bin/other.rs"] {
        let entry = format!("[[bin]]\nname = 'emoticon'\npath = '{source}'");
        assert_eq!(emoticon_with(&entry, &[], source), BOTH_PASS);
    }
    for source in ["src/bin/emoticon.rs", "src/bin/emoticon/main.rs"] {
        assert_eq!(emoticon_with("", &[], source), BOTH_PASS);
    }
}

#[test]
fn the_samples_of_a_renamed_binary_fail_once_and_give_its_name() {
    for source in ["src/bin/emoticon.rs", "src/bin/emoticon/main.rs"] {
        let entry = format!("[[bin]]\nname = '14226'\npath = '{source}'");
        let found = emoticon_with(&entry, &[], source);
        let cause = format!("{source} is now 14226\nThe binaries are: 14226, fewest, make_one");
        let is_told = found[0].replace('\\', "/").ends_with(&cause);
        assert!(found.len() == 1 && is_told, "{found:?}");
    }
}

#[test]
fn the_samples_of_a_deleted_binary_fail_once() {
    let failure = "emoticon/: samples/emoticon cannot run: Cargo has no binary named emoticon\n\
                   The binaries are: fewest, make_one";
    for source in ["src/bin/emoticon.txt", "examples/emoticon.rs"] {
        assert_eq!(emoticon_with("", &[], source), [failure]);
    }
}

#[test]
fn samples_run_only_with_all_the_required_features() {
    let entries = "features = { a = [], b-c = [] }\n\
                   [[bin]]\nname = 'emoticon'\nrequired-features = ['a', 'b-c']";
    let with = |features| emoticon_with(entries, features, "src/bin/emoticon.rs");
    assert_eq!(with(&["a", "b-c"]), BOTH_PASS);
    let found = with(&["a"]);
    let is_told =
        found[0].contains("required-features that this package was not built with: b-c\n");
    assert!(found.len() == 1 && is_told, "{found:?}");
}

#[test]
fn a_dependencys_feature_counts_when_the_manifest_turns_it_on() {
    let project = tempfile::tempdir().unwrap();
    let features = ["asked", "by-default", "by-own", "off"];
    let mut manifest = "package = { name = 'fewest', edition = '2021' }\n\
        dependencies.alias = { package = 'real', path = 'real', features = ['asked'] }\n\
        features = { default = ['own'], own = ['alias/by-own'] }\n"
        .to_string();
    for feature in features {
        write(&project, &format!("src/bin/{feature}.rs"), "");
        manifest += &format!("[[bin]]\nname = '{feature}'\n");
        manifest += &format!("required-features = ['alias/{feature}']\n");
    }
    write(&project, "Cargo.toml", &manifest);
    let dependency = "package = { name = 'real' }\n\
        features = { default = ['by-default'], by-default = [], asked = [], by-own = [], off = [] }";
    write(&project, "real/Cargo.toml", dependency);
    write(&project, "real/src/lib.rs", "");
    for (own, runs) in [
        (&[""][..], [true, true, false, false]),
        (&["default", "own"], [true, true, true, false]),
    ] {
        let binaries = Binaries::of(project.path(), own);
        assert_eq!(features.map(|name| binaries.program(name).is_ok()), runs);
        let cause = binaries.program("off").unwrap_err();
        assert!(cause.contains("Turn that on in Cargo.toml"), "{cause}");
    }
}

#[test]
fn another_member_of_the_workspace_lends_no_binary() {
    let member = [
        ("../a/Cargo.toml", "package = { name = 'a' }"),
        ("../a/src/bin/emoticon.rs", ""),
    ];
    let files = [&EMOTICON[..], &member].concat();
    let found = outcomes_with("workspace = { members = ['a'] }", &[], &files);
    assert!(found[0].contains("no binary named emoticon"), "{found:?}");
}

#[test]
fn a_route_is_validated_and_lines_are_compared() {
    let verdict = |actual| judge("hide_and_seek_4", "5 17", "4\n5 10 9 18 17\n", actual);
    assert_eq!(verdict("4 \r\n5 4 8 16 17 \r\n\r\n"), Ok(()));
    for (actual, reason) in [
        ("", "expected 2 line(s), got 0"),
        ("4 5 4 8 16 17", "expected 2 line(s), got 1"),
        ("4\n17 16 8 4 5", "does not lead from 5 to 17"),
        ("4\n5 4 8 16", "does not lead from 5 to 17"),
        ("4\n5 4 9 18 17", "[4, 9] is not a move"),
        ("4\n5 9223372036854775807 17", "is not a move"),
        ("5\n5 10 20 19 18 17", "does not take 4 moves"),
        ("3\n5 4 8 16 17", "line 1 differs"),
        ("4\n[5, 4, 8, 16, 17]", "[5, is no number"),
        ("4\n\u{1b}[2J", "\\u{1b}[2J is no number"),
    ] {
        let given = verdict(actual).unwrap_err();
        assert!(given.contains(reason), "{actual:?}: {given}");
    }
}
