//! `cargo test` in a copy of the project, as a user changes it, moves it or interrupts it.

use crate::common::files::write;
use crate::common::our_files::copy_project;
use crate::common::{cargo_in, root};
use crate::learner;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Output};

const PASSES: &str = " 1 passed; 0 failed";
const FAILS: &str = " 0 passed; 1 failed";

/// Copies the project, and adds a binary `trial` that passes its sample.
fn lay_out(project: &Path) {
    copy_project(root(), project);
    write(project, "src/bin/trial.rs", &printing(5));
    write(project, "samples/trial/a.in", "");
    write(project, "samples/trial/a.out", "5");
}

fn printing(answer: u8) -> String {
    format!("fn main() {{ println!(\"{answer}\"); }}")
}

/// This folder stays, so later runs are quick.
fn lasting_target(name: &str) -> PathBuf {
    Path::new(env!("CARGO_TARGET_TMPDIR")).join(name)
}

fn cargo_test(project: &Path, target: &Path) -> Command {
    let mut cargo = cargo_in(project, target);
    cargo.args(["test", "--test=samples", "trial/"]);
    cargo
}

fn test_trial(project: &Path, target: &Path, flags: &[&str]) -> Output {
    // Not `common::finish`, whose time limit a first build may pass.
    cargo_test(project, target).args(flags).output().unwrap()
}

#[track_caller]
fn assert_ends(ran: Output, counts: &str, part: &str) {
    let [stdout, stderr] = [&ran.stdout, &ran.stderr].map(|bytes| String::from_utf8_lossy(bytes));
    let is_right = stdout.contains(counts) && stdout.contains(part);
    assert!(is_right, "{stdout}\n{stderr}");
}

#[test]
fn a_copy_of_the_project_has_nothing_that_a_user_has_added() {
    let [theirs, copied] = [(); 2].map(|()| tempfile::tempdir().unwrap());
    copy_project(root(), theirs.path());
    let added = [
        "src/dsu.rs",
        "src/graph/mod.rs",
        "src/problems/maze.rs",
        "src/bin/route.rs",
        "samples/route/a.in",
        "tests/mine.rs",
    ];
    added.iter().for_each(|path| write(&theirs, path, ""));
    let read = |project: &Path, path| fs::read_to_string(project.join(path)).unwrap();
    let edits = [
        ("src/lib.rs", "pub mod dsu;"),
        ("src/problems/mod.rs", "pub mod maze;"),
        (
            "Cargo.toml",
            "\n[[bin]]\r\nname = 'mine'\npath = 'contest/a.rs'\n",
        ),
    ];
    let before = edits.map(|(path, _)| read(theirs.path(), path));
    for ((path, more), text) in edits.iter().zip(&before) {
        write(&theirs, path, &format!("{text}{more}"));
    }
    copy_project(theirs.path(), copied.path());
    assert_eq!(edits.map(|(path, _)| read(copied.path(), path)), before);
    assert!(!added.iter().any(|path| copied.path().join(path).exists()));
}

#[test]
#[ignore = "cargo long-test"]
fn long_a_learners_samples_run_and_only_on_what_this_build_made() {
    let folder = tempfile::tempdir().unwrap();
    let project = folder.path();
    lay_out(project);
    let manifest = fs::read_to_string(project.join("Cargo.toml")).unwrap();
    let target = lasting_target("sample_builds");
    let test = |entries: &str, flags: &[&str]| {
        write(project, "Cargo.toml", &format!("{manifest}\n{entries}"));
        test_trial(project, &target, flags)
    };
    learner::assert_their_own_files_pass(project, || cargo_in(project, &target));
    learner::assert_a_panic_leads_to_their_line(project, || cargo_in(project, &target));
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
    let again = "actual:\n6\nrun it again: cargo test --test samples --features \"";
    assert_ends(test(&needing("my-gate"), &[]), FAILS, "with: my-gate\n");
    assert_ends(test(&needing("my-gate"), with_gate), FAILS, again);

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
    let mut helper = Command::new(copied.join("target/debug/fewest"));
    let pasted = helper
        .args(["paste", "14226"])
        .current_dir(&original)
        .output()
        .unwrap();
    assert!(pasted.status.success(), "{pasted:?}");
}

#[cfg(unix)]
#[test]
#[ignore = "cargo long-test"]
fn long_a_slow_sample_is_named_while_it_runs_and_ctrl_c_ends_it() {
    let advice = [
        "a judge optimises",
        ": cargo samples trial --release",
        "endless loop",
    ];
    assert_named_and_ended("trial", "samples/trial/a.in", &advice);
    assert_named_and_ended("trial_checker", "trial_checker on samples/trial/a.in", &[]);
}

#[cfg(unix)]
fn assert_named_and_ended(hanging_binary: &str, name: &str, advice: &[&str]) {
    use rustix::process::{kill_process_group, Pid, Signal};
    use std::io::{BufRead, BufReader, Read};
    use std::os::unix::{net::UnixListener, process::CommandExt};
    use std::process::Stdio;
    use std::sync::Arc;

    // A background job ignores Ctrl-C, and so would Cargo. A handler is not inherited like that.
    let ends_us_as_usual = Arc::new(true.into());
    signal_hook::flag::register_conditional_default(Signal::INT.as_raw(), ends_us_as_usual)
        .unwrap();
    let folder = tempfile::tempdir().unwrap();
    let project = folder.path();
    lay_out(project);
    // The system closes this connection when the program ends, and no sooner.
    let listener = UnixListener::bind(project.join("alive")).unwrap();
    let hangs = "fn main() {
        let _alive = std::os::unix::net::UnixStream::connect(\"alive\").unwrap();
        std::thread::sleep(std::time::Duration::from_secs(600));
    }";
    write(project, "src/bin/trial.rs", &printing(6));
    write(project, &format!("src/bin/{hanging_binary}.rs"), hangs);
    let mut cargo = cargo_test(project, &lasting_target("slow_sample"));
    // A terminal sends Ctrl-C to a whole process group.
    cargo.process_group(0).stdout(Stdio::null());
    let mut cargo = cargo.stderr(Stdio::piped()).spawn().unwrap();

    let mut said = BufReader::new(cargo.stderr.take().unwrap()).lines();
    let note = format!("note: {name} is still running after 5s. It gets 120s; Ctrl-C ends it.");
    let is_named = said.any(|line| line.unwrap() == note);
    kill_process_group(Pid::from_child(&cargo), Signal::INT).unwrap();
    assert!(!cargo.wait().unwrap().success() && is_named);
    let rest = String::from_iter(said.map(Result::unwrap));
    assert!(advice.iter().all(|part| rest.contains(part)), "{rest}");
    let (mut alive, _) = listener.accept().unwrap();
    let patience = Some(std::time::Duration::from_secs(60));
    alive.set_read_timeout(patience).unwrap();
    assert_eq!(alive.read(&mut [0]).expect("the program has ended"), 0);
}
