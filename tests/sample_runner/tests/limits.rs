//! The sample runner survives a program that runs away, and names one cause for each failure.

// Otherwise built by bare rustc only, so this is where rustfmt and clippy meet it.
#[allow(dead_code)]
#[path = "../../programs/runaway.rs"]
mod runaway;

use crate::common::files::write;
use crate::common::process::{start, watch, Limits, Run, MEMORY_LIMIT_MB};
use crate::programs::build;
use crate::sample_runner::sample::Sample;
use crate::sample_runner::solution::Solution;
use std::path::PathBuf;
use std::process::Command;
use std::sync::LazyLock;
use std::time::Duration;

static RUNAWAY: LazyLock<PathBuf> =
    LazyLock::new(|| build("runaway", include_str!("../../programs/runaway.rs")));

fn sample(input: &str, expected: &str) -> Result<(), String> {
    within(MEMORY_LIMIT_MB, input, expected)
}

fn within(memory_limit_mb: u64, input: &str, expected: &str) -> Result<(), String> {
    let folder = tempfile::tempdir().unwrap();
    write(&folder, "a.in", input);
    write(&folder, "a.out", expected);
    let [input, output] = ["a.in", "a.out"].map(|name| folder.path().join(name));
    let mut solution = Solution::new("runaway", &RUNAWAY);
    solution.options.memory_limit_mb = memory_limit_mb;
    Sample { input, output }.run(&solution)
}

#[track_caller]
fn assert_fails(input: &str, expected: &str, cause: &str, parts: &[&str]) {
    let report = sample(input, expected).unwrap_err();
    let fits = report.lines().count() <= 60 && report.len() < 5000;
    let has_all = parts.iter().all(|part| report.contains(part));
    assert!(
        report.starts_with(cause) && has_all && fits,
        "{report:.5000}"
    );
}

fn for_a_second(command: &mut Command, input: &str) -> Run {
    let limits = Limits {
        time: Duration::from_secs(1),
        memory_mb: MEMORY_LIMIT_MB,
        stdout_bytes: 100,
    };
    watch(start(command, input.as_bytes()).unwrap(), None, "", limits)
}

#[test]
#[ignore = "cargo long-test"]
fn long_endless_output_is_stopped_and_shown_from_its_start() {
    let right_for_long = format!("3\n2\n{}", "1\n".repeat(50));
    for (kind, expected, limit, parts) in [
        (
            "endless-route",
            "3\n2\n1",
            1048588,
            &["actual:\n3\n2\n1\n1\n"][..],
        ),
        ("endless-route", &right_for_long, 1048784, &["actual:\n3\n"]),
        ("endless-line", "7", 1048580, &["actual:\n777", "7…"]),
        ("spaces", "5\n", 1048580, &[]),
    ] {
        let cause = format!(
            "too much output, so it was stopped: the limit is {limit} bytes, \
             white space included\nexpected:\n"
        );
        assert_fails(kind, expected, &cause, parts);
    }
}

#[test]
#[ignore = "cargo long-test"]
fn long_a_right_answer_of_16_mb_passes_with_other_line_ends() {
    let verdict = sample("long-answer", &"1234567\n".repeat(2_000_000));
    assert_eq!(verdict, Ok(()));
}

#[test]
#[ignore = "cargo long-test"]
fn long_only_the_two_ends_of_a_long_stderr_is_shown() {
    let gap = " more byte(s) …\n";
    let end = "i = 19999\nexpected:\n5\nactual:\n6";
    assert_fails("noisy", "5", "line 1 differs", &["i = 0\n", gap, end]);
    assert_eq!(sample("noisy", "6"), Ok(()));
    let panic = [gap, "panicked at", "\\u{1b}[2Jwhy", "why  at last"];
    assert_fails("noisy-panic", "5", "exit status 101", &panic);
}

#[test]
#[ignore = "cargo long-test"]
fn long_the_time_limit_holds_whatever_is_written_or_left_unread() {
    let unread = "0 ".repeat(1 << 20);
    assert_eq!(sample(&format!("right\n{unread}"), "5"), Ok(()));
    for kind in ["hang", "endless-stderr"] {
        let run = for_a_second(&mut Command::new(&*RUNAWAY), &format!("{kind}\n{unread}"));
        let cause = "ran out of time: still running after 1s";
        assert_eq!(run.ending.to_string(), cause);
        assert!(run.stderr.text().len() <= 64 << 10);
    }
}

#[test]
#[ignore = "cargo long-test"]
fn long_each_way_of_running_out_of_memory_gets_the_same_advice() {
    let stopped = "ran out of memory: it held more than the limit of 64 MB, so it was stopped";
    let mut ways = vec![
        ("unvisited", stopped, ""),
        ("no-memory", "ran out of memory", "bytes failed"),
    ];
    if cfg!(unix) {
        let killed = "ended by signal: 9 (SIGKILL), as when memory runs out";
        ways.push(("killed", killed, ""));
    }
    let advice = "\nThere are three usual causes: a table that is too large, a recursion that is \
                  too deep,\nor a search that forgets what it has visited.\n";
    for (kind, cause, said) in ways {
        let report = within(64, kind, "").unwrap_err();
        let (first_line, rest) = report.split_once(advice).expect(&report);
        assert!(
            first_line.starts_with(cause) && rest.contains(said),
            "{report}"
        );
    }
}

// Under Wine, a stack overflow exits with status 0.
#[cfg(unix)]
#[test]
#[ignore = "cargo long-test"]
fn long_a_stack_overflow_is_named_first_with_advice_on_recursion() {
    let start = "the stack overflowed\nA recursion may be too deep, or may never end.\n";
    let report = sample("deep", "5").unwrap_err();
    assert!(
        report.starts_with(start) && !report.contains("table"),
        "{report}"
    );
    let is_debug = !Solution::new("runaway", &RUNAWAY).options.is_release;
    assert_eq!(report.contains("runaway --release"), is_debug, "{report}");
}

#[test]
#[ignore = "cargo long-test"]
fn long_a_program_that_is_stopped_for_memory_shows_only_a_wrong_output() {
    for (expected, end) in [
        ("5", "\nUntil it was stopped, its output was right."),
        ("6", "\nexpected:\n6\nactual:\n5"),
    ] {
        let report = within(32, "right-then-40-mb", expected).unwrap_err();
        assert!(
            report.contains("so it was stopped") && report.ends_with(end),
            "{report}"
        );
    }
}

#[test]
#[ignore = "cargo long-test"]
fn long_a_panic_excuses_the_memory_of_a_backtrace_and_no_more() {
    for (kind, expected, cause) in [
        ("panic-then-slow-backtrace", "5", "exit status 101\nstderr:"),
        ("panic-then-right", "6", "line 1 differs\nstderr:"),
        ("panic-then-runaway", "5", "ran out of memory"),
    ] {
        let report = within(32, kind, expected).unwrap_err();
        let is_told = report.starts_with(cause) && report.contains("out of bounds");
        assert!(is_told, "{kind}: {report}");
    }
}

#[test]
#[ignore = "cargo long-test"]
fn long_a_test_does_not_charge_a_solution_with_the_runners_memory() {
    drop(std::hint::black_box(vec![1_u8; 100 << 20]));
    assert_eq!(within(64, "barely-touched", "5"), Ok(()));
}

#[cfg(unix)]
#[test]
#[ignore = "cargo long-test"]
fn long_a_signal_is_told_from_the_time_limit() {
    assert_fails("abort", "5", "ended by signal: 6 (SIGABRT)", &[]);
    for (script, cause) in [
        ("kill -9 $$", "ended by signal: 9 (SIGKILL), as when memory"),
        ("exec sleep 9 >&- 2>&-", "ran out of time"),
    ] {
        let run = for_a_second(Command::new("sh").args(["-c", script]), "");
        assert!(run.ending.to_string().starts_with(cause), "{}", run.ending);
    }
}

#[test]
#[ignore = "cargo long-test"]
#[should_panic(
    expected = "too much output, so it was stopped: the limit is 2097152 bytes, \
                white space included\nits output begins: \"3\\n2\\n1"
)]
fn long_the_other_tests_stop_a_runaway_solution_too() {
    crate::common::run(&RUNAWAY, &[], "endless-route");
}
