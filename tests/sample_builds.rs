//! `cargo test` in a copy of the project, as a user changes its binaries and moves it about.

mod common;

use common::files::{copy, write};
use std::fs;
use std::path::Path;
use std::process::{Command, Output};

const PASSES: &str = " 1 passed; 0 failed";
const FAILS: &str = " 0 passed; 1 failed";

/// Copies the project, and adds a binary `trial` that passes its sample.
fn lay_out(project: &Path) {
    fs::create_dir_all(project).unwrap();
    for entry in fs::read_dir(common::root()).unwrap().map(Result::unwrap) {
        let name = entry.file_name().to_string_lossy().into_owned();
        if name != "target" && !name.starts_with('.') {
            copy(&entry.path(), &project.join(name));
        }
    }
    write(project, "src/bin/trial.rs", &printing(5));
    write(project, "samples/trial/a.in", "");
    write(project, "samples/trial/a.out", "5");
}

fn printing(answer: u8) -> String {
    format!("fn main() {{ println!(\"{answer}\"); }}")
}

fn test_trial(project: &Path, target: &Path, flags: &[&str]) -> Output {
    let mut cargo = Command::new(env!("CARGO"));
    cargo.args(["test", "--offline", "--test=samples", "trial/"]);
    cargo.arg("--target-dir").arg(target).args(flags);
    // A user's own `build.build-dir` must not get what is built here.
    cargo.env("CARGO_BUILD_BUILD_DIR", target);
    // Without debug information, the builds are smaller and quicker.
    cargo.env("CARGO_PROFILE_DEV_DEBUG", "false");
    // Not `common::finish`, whose time limit a first build may pass.
    cargo.current_dir(project).output().unwrap()
}

#[track_caller]
fn assert_ends(ran: Output, counts: &str, part: &str) {
    let [stdout, stderr] = [&ran.stdout, &ran.stderr].map(|bytes| String::from_utf8_lossy(bytes));
    let is_right = stdout.contains(counts) && stdout.contains(part);
    assert!(is_right, "{stdout}\n{stderr}");
}

#[test]
#[ignore = "cargo long-test"]
fn long_a_sample_runs_only_what_this_build_made() {
    let folder = tempfile::tempdir().unwrap();
    let project = folder.path();
    lay_out(project);
    let manifest = fs::read_to_string(project.join("Cargo.toml")).unwrap();
    // This folder stays, so later runs are quick.
    let target = Path::new(env!("CARGO_TARGET_TMPDIR")).join("sample_builds");
    let test = |entries: &str, flags: &[&str]| {
        write(project, "Cargo.toml", &format!("{manifest}\n{entries}"));
        test_trial(project, &target, flags)
    };
    assert_ends(test("", &[]), PASSES, "trial/a.in");

    // From here on, a program that passed lies in the target folder.
    write(project, "src/bin/trial.rs", &printing(6));
    let renamed = "[[bin]]\nname = 'renamed'\npath = 'src/bin/trial.rs'";
    assert_ends(test(renamed, &[]), FAILS, "trial.rs is now renamed");

    fs::remove_file(project.join("src/bin/trial.rs")).unwrap();
    assert_ends(test("", &[]), FAILS, "no binary named trial");

    // An optional dependency is a feature too, and needs no second `[features]` beside a user's.
    let gate = "package = { name = 'my-gate' }\nfeatures = { on = [], off = [] }";
    write(project, "gate/Cargo.toml", gate);
    write(project, "gate/src/lib.rs", "");
    let needing = |feature: &str| {
        format!(
            "[dependencies.my-gate]\npath = 'gate'\noptional = true\nfeatures = ['on']\n\
             [[bin]]\nname = 'trial'\npath = 'contest/a.rs'\nrequired-features = ['{feature}']"
        )
    };
    let with_gate = &["--features=my-gate"];
    write(project, "contest/a.rs", &printing(6));
    assert_ends(test(&needing("my-gate"), &[]), FAILS, "with: my-gate\n");
    assert_ends(test(&needing("my-gate"), with_gate), FAILS, "actual:\n6");

    write(project, "contest/a.rs", &printing(5));
    assert_ends(test(&needing("my-gate/on"), with_gate), PASSES, "a.in");
    let lacking = test(&needing("my-gate/off"), with_gate);
    assert_ends(lacking, FAILS, "with: my-gate/off\n");
}

#[cfg(unix)]
#[test]
#[ignore = "cargo long-test"]
fn long_a_moved_or_copied_checkout_tests_its_own_samples_on_its_own_programs() {
    let folder = tempfile::tempdir().unwrap();
    let [original, copied, renamed] =
        ["original", "copied", "renamed 풀이"].map(|name| folder.path().join(name));
    let test = |project: &Path| test_trial(project, &project.join("target"), &[]);
    lay_out(&original);
    assert_ends(test(&original), PASSES, "trial/a.in");

    // Cargo goes by the files' times, which `-a` keeps.
    let copying = Command::new("cp")
        .arg("-a")
        .args([&original, &copied])
        .status();
    assert!(copying.unwrap().success());
    write(&copied, "src/bin/trial.rs", &printing(6));
    write(&copied, "samples/trial/a.out", "7");
    assert_ends(test(&copied), FAILS, "expected:\n7\nactual:\n6");

    // Two checkouts may share one target folder.
    let sharing = test_trial(&original, &copied.join("target"), &[]);
    assert_ends(sharing, PASSES, "trial/a.in");

    fs::rename(&original, &renamed).unwrap();
    assert_ends(test(&renamed), PASSES, "trial/a.in");

    // A helper that outlives its checkout has no claim on the next project in that place.
    write(&original, "src/io.rs", "// Another project's.");
    let paste = ["paste", "--keep-crates", "14226", "-o", "src/io.rs"];
    let mut helper = Command::new(copied.join("target/debug/fewest"));
    let pasted = helper.args(paste).current_dir(&original).output().unwrap();
    assert!(pasted.status.success(), "{pasted:?}");
}
