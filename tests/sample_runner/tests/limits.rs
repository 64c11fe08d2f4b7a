//! The sample runner survives a program that runs away, and names one cause for each failure.

// Otherwise built by bare rustc only, so this is where rustfmt and clippy meet it.
#[allow(dead_code)]
#[path = "../../programs/runaway.rs"]
mod runaway;

use crate::common::files::write;
use crate::common::memory::READ_EVERY;
use crate::common::process::{start, watch, Limits, Run, MEMORY_LIMIT_MB};
use crate::programs::build;
use crate::sample_runner::sample::{Outcome, Sample};
use crate::sample_runner::solution::Solution;
use std::path::PathBuf;
use std::process::Command;
use std::sync::LazyLock;
use std::time::Duration;

static RUNAWAY: LazyLock<PathBuf> =
    LazyLock::new(|| build("runaway", include_str!("../../programs/runaway.rs")));

fn sample(input: &str, expected: &str) -> Result<(), String> {
    within(MEMORY_LIMIT_MB, input, expected).verdict
}

fn within(memory_limit_mb: u64, input: &str, expected: &str) -> Outcome {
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
fn long_a_failed_allocation_is_named_as_the_cause() {
    assert_fails("no-memory", "5", "ran out of memory", &["bytes failed"]);
}

#[test]
#[ignore = "cargo long-test"]
fn long_a_search_that_fills_memory_is_stopped_with_the_limit_and_the_cause() {
    let report = within(64, "unvisited", "").verdict.unwrap_err();
    let cause = "ran out of memory: it held more than the limit of 64 MB, so it was stopped\n\
                 A search may have forgotten what it has visited";
    assert!(report.starts_with(cause), "{report}");
}

#[test]
#[ignore = "cargo long-test"]
fn long_memory_is_the_most_that_was_touched() {
    for (kind, range) in [("40-mb-then-none", 40..64), ("barely-touched", 1..24)] {
        let Outcome {
            verdict, peak_mb, ..
        } = within(64, kind, "5");
        assert_eq!(verdict, Ok(()));
        assert!(range.contains(&peak_mb.unwrap()), "{kind}: {peak_mb:?}");
    }
    assert!(within(39, "40-mb-then-none", "5").verdict.is_err());
}

#[test]
#[ignore = "cargo long-test"]
fn long_a_run_that_is_too_short_to_be_measured_has_no_figure() {
    let limits = Limits {
        time: READ_EVERY * 3,
        memory_mb: MEMORY_LIMIT_MB,
        stdout_bytes: 100,
    };
    let child = start(&mut Command::new(&*RUNAWAY), b"40-mb-then-none").unwrap();
    assert_eq!(watch(child, None, "", limits).peak_mb, None);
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
