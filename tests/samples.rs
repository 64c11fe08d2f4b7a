//! Pipes every `samples/<binary>/<name>.in` through the real binary.

mod common;

use common::{binary, entries, judge::judge, root, sample_failures};
use std::fs;

#[test]
fn every_binary_answers_its_samples() {
    let binaries: Vec<_> = entries(&root().join("src/bin"))
        .iter()
        .filter(|path| path.extension().is_some_and(|e| e == "rs") || path.join("main.rs").exists())
        .map(|path| path.file_stem().unwrap().to_string_lossy().into_owned())
        .collect();
    let mut failures: Vec<_> = binaries
        .iter()
        .flat_map(|name| sample_failures(root(), name, &binary(name)))
        .collect();
    for folder in entries(&root().join("samples")) {
        let name = folder.file_name().unwrap().to_string_lossy().into_owned();
        if folder.is_dir() && !binaries.contains(&name) {
            failures.push(format!("samples/{name}: there is no src/bin/{name}.rs"));
        }
    }
    assert!(failures.is_empty(), "\n{}\n", failures.join("\n\n"));
}

#[test]
fn missing_and_wrong_samples_fail() {
    let project = tempfile::tempdir().unwrap();
    let folder = project.path().join("samples/make_one");
    let failures = || sample_failures(project.path(), "make_one", &binary("make_one")).join("|");
    assert!(failures().contains("no .in and .out files"));

    fs::create_dir_all(&folder).unwrap();
    fs::write(folder.join("ten.in"), "10").unwrap();
    assert!(failures().contains("ten.in: cannot read the .out file"));

    fs::write(folder.join("ten.out"), "4").unwrap();
    assert!(failures().ends_with("expected:\n4\nactual:\n3"));

    fs::write(folder.join("ten.out"), "\u{feff}3 \r\n\r\n").unwrap();
    assert_eq!(failures(), "");

    fs::remove_file(folder.join("ten.in")).unwrap();
    assert!(failures().contains("cannot read the .in file"));
}

#[test]
fn a_route_is_validated_not_compared() {
    let verdict = |actual| judge("hide_and_seek_4", "5 17", "4\n5 10 9 18 17\n", actual);
    assert_eq!(verdict("4 \r\n5 4 8 16 17 \r\n\r\n"), Ok(()));
    for (actual, reason) in [
        ("", "nothing was printed"),
        ("4", "expected 2 line(s), got 1"),
        ("4\n17 16 8 4 5", "does not start at 5"),
        ("4\n5 4 8 16", "does not end at 17"),
        ("4\n5 4 9 18 17", "4 → 9 is not a move"),
        ("4\n5 9223372036854775807 17", "is not a move"),
        ("5\n5 10 20 19 18 17", "takes 5 moves, the fastest 4"),
        ("3\n5 4 8 16 17", "line 1 should be \"4\", not \"3\""),
        ("4\n[5, 4, 8, 16, 17]", "\"[5,\" is not a position"),
    ] {
        let given = verdict(actual).unwrap_err();
        assert!(given.contains(reason), "{actual:?}: {given}");
    }
}
