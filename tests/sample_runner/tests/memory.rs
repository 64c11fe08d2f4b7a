//! The peak that `cargo samples` shows on Linux, and the process that it takes to measure it.

use crate::common::files::write;
use crate::project::{Project, MAZE};
use std::fs;
use std::ops::RangeInclusive;

/// `command` calls this on its copy of the project, since each further copy costs a build.
pub fn each_peak_is_the_solutions_own(project: &Project) {
    let runaway = include_str!("../../programs/runaway.rs");
    write(&project.folder, "boj/2178.rs", runaway);
    the_peak_is_the_most_that_was_touched(project);
    a_brief_peak_decides_each_time(project);
    no_large_sample_changes_a_figure(project);
    another_failure_outweighs_the_peak(project);
    a_right_output_is_said_to_be_right_and_not_shown(project);
    a_run_is_reported_whole(project);
    a_crash_of_the_copy_is_no_verdict(project);
    the_copy_hands_on_little_of_its_own_memory(project);
    write(&project.folder, "boj/2178.rs", MAZE);
}

/// The seconds and the MB on each sample's line.
fn costs(printed: &str) -> Vec<(f64, u64)> {
    let cost = |line: &str| {
        let (_, cost) = line.strip_prefix("maze/")?.rsplit_once(" in ")?;
        let (seconds, mb) = cost.strip_suffix(" MB")?.split_once("s, ")?;
        Some((seconds.parse().ok()?, mb.parse().ok()?))
    };
    printed.lines().filter_map(cost).collect()
}

#[track_caller]
fn assert_peaks(printed: &str, ranges: &[RangeInclusive<u64>]) {
    let costs = costs(printed);
    let are_right = (costs.iter().zip(ranges)).all(|((_, mb), range)| range.contains(mb));
    assert!(costs.len() == ranges.len() && are_right, "{printed}");
}

fn the_peak_is_the_most_that_was_touched(project: &Project) {
    project.set_samples(&[["a", "40-mb-then-none", "5"], ["b", "barely-touched", "5"]]);
    let printed = project.assert("samples maze --memory-limit 64", 0, &["2 passed"]);
    assert_peaks(&printed, &[41..=44, 1..=24]);
    let stopped = "the limit of 39 MB, so it was stopped";
    project.assert("samples maze --memory-limit 39", 1, &[stopped]);
}

fn a_brief_peak_decides_each_time(project: &Project) {
    let names = Vec::from_iter((0..20).map(|number| number.to_string()));
    let samples = Vec::from_iter(names.iter().map(|name| [name, "fill", "5"]));
    project.set_samples(&samples);
    let printed = project.assert("samples maze --memory-limit 20", 1, &["; 20 failed"]);
    assert_eq!(printed.matches("the limit of 20 MB").count(), 20);
    let printed = project.assert("samples maze --memory-limit 24", 0, &["20 passed"]);
    assert_peaks(&printed, &vec![21..=24; 20]);
}

fn no_large_sample_changes_a_figure(project: &Project) {
    let large = |kind: &str| format!("{kind}\n{}", "0 ".repeat(15 << 20));
    project.set_samples(&[
        ["a", &large("right"), "5"],
        ["b", &large("slow-to-read"), "5"],
        ["c", "long-answer", &"1234567\n".repeat(2_000_000)],
        ["d", "right", "5"],
        ["e", "fill", "5"],
        ["f", "brief-40-mb", "5"],
    ]);
    let printed = project.assert("samples maze", 0, &["6 passed"]);
    assert_peaks(&printed, &[1..=3, 1..=3, 20..=24, 1..=3, 21..=24, 41..=44]);
    let (seconds_of_b, _) = costs(&printed)[1];
    assert!(seconds_of_b >= 0.45, "{printed}");
    let verdicts = ["d.in ... ok", "e.in ... FAILED", "3 passed; 3 failed"];
    project.assert("samples maze --memory-limit 4", 1, &verdicts);
}

fn another_failure_outweighs_the_peak(project: &Project) {
    for (kind, expected, cause) in [
        ("fill-then-fail", "6", "MB\nexit status 3\n"),
        ("fill", "6", "MB\nline 1 differs\n"),
        ("panic", "6", "MB\nexit status 101\n"),
    ] {
        project.set_samples(&[["a", kind, expected]]);
        project.assert("samples maze --memory-limit 20", 1, &[cause]);
    }
}

fn a_right_output_is_said_to_be_right_and_not_shown(project: &Project) {
    project.set_samples(&[["a", "panic-then-right", "5"]]);
    let first_line = "MB\nran out of memory: it held more than the limit of 20 MB, though its \
                      output was right\n";
    let parts = [first_line, "three usual causes", "out of bounds"];
    let printed = project.assert("samples maze --memory-limit 20", 1, &parts);
    assert!(!printed.contains("actual:"), "{printed}");
}

/// Each part of a run passes from the copy to the first process.
fn a_run_is_reported_whole(project: &Project) {
    project.set_samples(&[
        ["a", "abort", "5"],
        ["b", "endless-line", "7"],
        ["c", "noisy", "5"],
        ["d", "right", "5"],
        ["e", "right", "5"],
    ]);
    for name in ["d.in", "e.out"] {
        let file = project.folder.path().join("samples/maze").join(name);
        fs::write(file, b"\xc7\xd1").unwrap();
    }
    let parts = [
        "MB\nended by signal: 6 (SIGABRT)",
        "MB\ntoo much output, so it was stopped: the limit is 1048580 bytes",
        "i = 0\n",
        " more byte(s) …\n",
        "i = 19999\nexpected:\n5\nactual:\n6\n",
        "d.in: it is not valid text",
        "e.out: it is not valid text",
    ];
    project.assert("samples maze", 1, &parts);
}

fn a_crash_of_the_copy_is_no_verdict(project: &Project) {
    project.set_samples(&[["a", "kill-parent", "5"]]);
    let error = "error: samples/maze/a.in has no verdict";
    let printed = project.assert("samples maze", 2, &[error, "SIGKILL"]);
    assert!(!printed.contains("a.in ... "), "{printed}");
}

/// Nothing promises that std forks for a command with a group. If it stops doing so, even a tiny
/// program is charged with all that the copy holds.
fn the_copy_hands_on_little_of_its_own_memory(project: &Project) {
    let print_parents_status = r#"fn main() {
        let parent = std::os::unix::process::parent_id();
        let status = std::fs::read_to_string(format!("/proc/{parent}/status")).unwrap();
        eprint!("{}", status.lines().find(|line| line.starts_with("VmHWM:")).unwrap());
    }"#;
    write(&project.folder, "boj/2178.rs", print_parents_status);
    project.set_samples(&[["a", "", "a report, which shows stderr"]]);
    let printed = project.assert("samples maze", 1, &["VmHWM:"]);
    let (_, rest) = printed.split_once("VmHWM:").unwrap();
    let copy_kib: u64 = rest.split_whitespace().next().unwrap().parse().unwrap();
    // The copy grows a little once the program has started, so a small gap would prove nothing.
    let least_gap_kib = 512;
    assert_peaks(&printed, &[1..=(copy_kib - least_gap_kib) / 1024]);
}
