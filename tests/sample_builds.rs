//! `cargo test` in a copy of the project, as a user adds, renames and deletes a binary.

mod common;

use common::files::{copy, write};
use std::fs;
use std::path::Path;
use std::process::{Command, Output};

#[track_caller]
fn assert_ends(ran: Output, counts: &str, part: &str) {
    let [stdout, stderr] = [&ran.stdout, &ran.stderr].map(|bytes| String::from_utf8_lossy(bytes));
    let is_right = stdout.contains(counts) && stdout.contains(part);
    assert!(is_right, "{stdout}\n{stderr}");
}

#[test]
#[ignore = "cargo long-test"]
fn long_a_sample_runs_only_what_this_build_made() {
    let project = tempfile::tempdir().unwrap();
    let at = |path: &str| project.path().join(path);
    let originals = fs::read_dir(common::root()).unwrap();
    for entry in originals.map(Result::unwrap) {
        let name = entry.file_name().to_string_lossy().into_owned();
        if name != "target" && !name.starts_with('.') {
            copy(&entry.path(), &at(&name));
        }
    }
    let printing = |answer: u8| format!("fn main() {{ println!(\"{answer}\"); }}");
    let manifest = fs::read_to_string(at("Cargo.toml")).unwrap();
    let test = |entries: &str, flags: &[&str]| {
        write(&project, "Cargo.toml", &format!("{manifest}\n{entries}"));
        let mut cargo = Command::new(env!("CARGO"));
        cargo.args(["test", "--offline", "--test=samples", "trial"]);
        // This folder stays, so later runs are quick.
        let target = Path::new(env!("CARGO_TARGET_TMPDIR")).join("sample_builds");
        cargo.arg("--target-dir").arg(target).args(flags);
        // Not `common::finish`, whose time limit a first build may pass.
        cargo.current_dir(&project).output().unwrap()
    };
    let (passes, fails) = (" 1 passed; 0 failed", " 0 passed; 1 failed");

    write(&project, "src/bin/trial.rs", &printing(5));
    write(&project, "samples/trial/a.in", "");
    write(&project, "samples/trial/a.out", "5");
    assert_ends(test("", &[]), passes, "trial/a.in");

    // From here on, the program that passed lies in the target folder.
    write(&project, "src/bin/trial.rs", &printing(6));
    let renamed = "[[bin]]\nname = 'renamed'\npath = 'src/bin/trial.rs'";
    assert_ends(test(renamed, &[]), fails, "trial.rs is now renamed");

    fs::remove_file(at("src/bin/trial.rs")).unwrap();
    assert_ends(test("", &[]), fails, "no binary named trial");

    write(&project, "contest/a.rs", &printing(6));
    let gated = "[features]\nmy-own = []\n\
                 [[bin]]\nname = 'trial'\npath = 'contest/a.rs'\nrequired-features = ['my-own']";
    assert_ends(test(gated, &[]), fails, "not built with: my-own");
    assert_ends(test(gated, &["--features=my-own"]), fails, "actual:\n6");
}
