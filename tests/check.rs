//! `fewest check` on right programs and on programs with known faults.

mod common;

use common::{binary, compile, fewest, root, run, Ran, PROBLEMS};
use std::path::Path;
use std::sync::LazyLock;

// Otherwise built by bare rustc only, so this is where rustfmt and clippy meet it.
#[allow(dead_code)]
#[path = "programs/learner.rs"]
mod learner;

static LEARNER: LazyLock<String> = LazyLock::new(|| {
    let source = Path::new(env!("CARGO_TARGET_TMPDIR")).join("learner.rs");
    std::fs::copy(root().join("tests/programs/learner.rs"), &source).unwrap();
    compile("rustc", "2021", &source).display().to_string()
});

fn check(problem_and_options: &str, command: &[&str]) -> Ran {
    let options: Vec<_> = problem_and_options.split(' ').collect();
    fewest(&[&["check"], &options[..], &["--"], command].concat(), "")
}

fn assert_found(ran: &Ran, input: &str, verdict: &str, detail: &str) {
    let head = format!("input: {input}\nverdict: {verdict}\nexpected:");
    assert!(
        ran.stdout.starts_with(&head) && ran.stdout.contains(detail),
        "{ran:#?}"
    );
    assert_eq!((ran.status, ran.stderr.as_str()), (Some(1), ""));
    assert!(ran.stdout.len() < 2000);
}

#[test]
fn finds_the_smallest_wrong_answer() {
    for (problem, kind, input, reason) in [
        ("1463", "greedy", "10", "should be \"3\", not \"4\""),
        ("14226", "no-delete", "11", "should be \"8\", not \"11\""),
        (
            "12851",
            "merged-moves",
            "0 2",
            "line 2 should be \"2\", not \"1\"",
        ),
        ("13913", "bad-route", "4 11", "7 → 11 is not a move"),
    ] {
        let ran = check(&format!("{problem} --seconds 25"), &[&LEARNER, kind]);
        assert_found(&ran, input, "wrong answer", reason);
        assert!(ran.stdout.ends_with("No smaller input fails.\n"));
    }
}

#[test]
fn a_crash_at_the_edge_is_found_with_no_time_to_search() {
    let ran = check("13913 --seconds 0", &[&LEARNER, "crash"]);
    assert_found(&ran, "0 100000", "runtime error", "no room for 100000");
    assert!(ran.stdout.contains("may find a smaller one"));
}

#[test]
fn a_hang_or_a_flood_is_ended() {
    let ran = check("13913 --time-limit 1", &[&LEARNER, "hang"]);
    assert_found(&ran, "3 0", "time limit", "after 1s");
    let ran = check("13913 --time-limit 1", &[&LEARNER, "flood"]);
    assert_found(&ran, "0 0", "too much output", "777 … 777");
    let ran = check("13913 --time-limit 0.2", &[&LEARNER, "flood-stderr"]);
    assert_found(&ran, "0 0", "time limit", "(nothing)");
}

#[test]
fn other_fastest_routes_pass() {
    let theirs = run(LEARNER.as_ref(), &["right"], "5 17").stdout;
    let ours = run(&binary("hide_and_seek_4"), &[], "5 17").stdout;
    assert!(theirs.split_whitespace().ne(ours.split_whitespace()));
    let ran = check("13913 --seconds 1", &[&LEARNER, "right"]);
    assert_eq!(ran.status, Some(0), "{ran:#?}");
    assert!(ran.stdout.contains("inputs passed: not every legal input"));
}

#[test]
fn our_own_binaries_pass() {
    for name in PROBLEMS {
        let ran = check(
            &format!("{name} --seconds 0.2"),
            &[binary(name).to_str().unwrap()],
        );
        assert_eq!((ran.status, ran.stderr.as_str()), (Some(0), ""), "{ran:#?}");
    }
    let ran = check(
        "emoticon --seconds 9999",
        &[binary("emoticon").to_str().unwrap()],
    );
    assert_eq!(ran.stdout, "999 inputs passed: that is every legal input\n");
}

#[test]
fn what_cannot_run_has_status_2() {
    for (options, command, cause) in [
        (
            "emoticon",
            "./no such; program",
            "cannot run \"./no such; program\"",
        ),
        ("nothing", "x", "unknown problem"),
        ("emoticon --seconds=-1", "x", "number of seconds"),
        ("emoticon --seconds inf", "x", "number of seconds"),
        ("emoticon --time-limit 0", "x", "more than 0"),
    ] {
        let ran = check(options, &[command]);
        assert_eq!((ran.status, ran.stdout.as_str()), (Some(2), ""));
        assert!(ran.stderr.contains(cause), "{}", ran.stderr);
    }
}

#[cfg(target_os = "linux")]
mod processes {
    use super::*;

    /// Checks a shell script that gets a file as `$0`, and lists there the processes it starts.
    fn check_leaves_nothing(script: &str) -> Ran {
        let list = tempfile::NamedTempFile::new().unwrap();
        let ran = check(
            "emoticon",
            &["sh", "-c", script, list.path().to_str().unwrap()],
        );
        let ids = std::fs::read_to_string(&list).unwrap();
        assert!(!ids.is_empty());
        for id in ids.lines() {
            assert!(!Path::new("/proc").join(id).exists(), "{id} is still there");
        }
        ran
    }

    #[test]
    fn a_child_holding_the_pipe_is_ended() {
        // The script never reads its input, and is right for S = 2 only.
        for child in ["sleep 60", "setsid sleep 60"] {
            let ran = check_leaves_nothing(&format!("{child} & echo $! >> $0; sleep 0.05; echo 2"));
            assert_found(&ran, "3", "wrong answer", "should be \"3\", not \"2\"");
        }
    }

    #[test]
    fn ctrl_c_ends_the_program_too() {
        let ran = check_leaves_nothing("echo $$ >> $0; kill -INT $PPID; exec sleep 60");
        assert_eq!(ran.status, Some(2));
        assert!(ran.stderr.contains("interrupted"));
    }
}
