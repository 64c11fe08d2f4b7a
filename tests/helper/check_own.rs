//! `fewest check --against`, on problems of a user's own. Shell scripts stand for their programs.

use crate::common::{assert_refused, fewest, Ran};
use itertools::Itertools;
use std::fs;

/// A command string for `--against` or `--generator`. Its first argument is `$0`.
pub fn sh(script: &str) -> String {
    format!("sh -c '{script}'")
}

pub fn check(options: &[&str], script: &str) -> Ran {
    fewest(
        &[&["check"], options, &["--", "sh", "-c", script]].concat(),
        "",
    )
}

/// The report, and each input that the program got.
fn tried(ranges: &str, seconds: &str) -> (String, Vec<Vec<i128>>) {
    let log = tempfile::NamedTempFile::new().unwrap();
    let script = format!("tee -a '{}'", log.path().display());
    let ran = check(
        &[
            "--against",
            "cat",
            "--numbers",
            ranges,
            "--seconds",
            seconds,
        ],
        &script,
    );
    let numbers = |line: &str| line.split(' ').map(|word| word.parse().unwrap()).collect();
    (
        ran.stdout,
        fs::read_to_string(&log)
            .unwrap()
            .lines()
            .map(numbers)
            .collect(),
    )
}

#[test]
#[ignore = "cargo long-test"]
fn long_every_line_of_numbers_is_tried_once() {
    for ranges in [
        vec![-2..=2],
        vec![-3..=5, 4..=9, -7..=-6],
        vec![7..=7],
        vec![0..=1; 6],
    ] {
        let text = ranges.iter().map(|range| format!("{range:?}")).join(" ");
        let all = ranges.into_iter().multi_cartesian_product().collect_vec();
        let (report, inputs) = tried(&text, "999");
        assert_eq!(
            report,
            format!("{} inputs passed: that is every legal input\n", all.len())
        );
        assert_eq!(inputs.into_iter().sorted().collect_vec(), all);
    }
}

#[test]
#[ignore = "cargo long-test"]
fn long_wide_and_many_ranges_get_their_edges() {
    let max = i128::MAX;
    let (_, inputs) = tried(&format!("-{max}..={max} {max}..={max}"), "0.3");
    assert!(inputs.contains(&vec![-max, max]) && inputs.contains(&vec![max, max]));
    let (report, inputs) = tried(&"-9..=100 ".repeat(30), "0");
    assert!(inputs.contains(&vec![-9; 30]) && inputs.contains(&vec![100; 30]));
    assert!(
        report.contains("The upward search got as far as input 0 0 0"),
        "{report}"
    );
}

#[test]
fn the_smallest_failure_is_the_nearest_to_zero() {
    let sum = sh("read a b; echo $((a + b))");
    let options = [
        "--against",
        &sum,
        "--numbers",
        "-100..=100 -9..=-2",
        "--seconds",
        "99",
    ];
    let ran = check(&options, "read a b; echo $((a < -3 || a > 4 ? 0 : a + b))");
    assert_eq!(ran.status, Some(1));
    assert!(
        ran.stdout
            .starts_with("input: -4 -2\nverdict: wrong answer\nexpected:\n  -6\n"),
        "{ran:#?}"
    );
    assert!(ran.stdout.ends_with("No smaller input fails.\n"));
}

#[test]
fn a_generator_gives_the_shortest_failure_and_its_seed() {
    let generator = sh("echo $0; seq $((9 - $0))");
    let options = [
        "--against",
        "head -1",
        "--generator",
        &generator,
        "--seconds",
        "0",
    ];
    let ran = check(
        &options,
        "read seed; echo $((seed == 2 || seed == 4 ? 0 : seed))",
    );
    let head = "input:\n  4\n  1\n  2\n  3\n  4\n  5\nseed: 4\nverdict: wrong answer\n";
    assert!(
        ran.status == Some(1) && ran.stdout.starts_with(head),
        "{ran:#?}"
    );
    let ran = check(&options, "head -1");
    assert!(
        ran.status == Some(0) && ran.stdout.contains("seeds 1 to 5"),
        "{ran:#?}"
    );
}

#[test]
#[ignore = "cargo long-test"]
fn long_a_large_input_need_not_be_read() {
    let options = [
        "--against",
        "echo 1",
        "--generator",
        "seq 500000 -1",
        "--seconds",
        "0",
    ];
    assert_eq!(check(&options, "echo 1").status, Some(0));
}

#[test]
#[ignore = "cargo long-test"]
fn long_a_broken_reference_or_generator_is_no_counterexample() {
    for (fault, reason) in [
        ("echo oops >&2; exit 3", "oops"),
        ("sleep 99", "still running"),
        ("yes", "more than 8 MiB"),
    ] {
        let reference = sh(&format!("read x; if [ $x = 2 ]; then {fault}; fi; echo $x"));
        let generator = sh(&format!("if [ $0 = 2 ]; then {fault}; fi; echo $0"));
        for (options, role, case) in [
            (
                ["--against", &reference, "--numbers", "1..=3"],
                "reference `sh -c",
                "input: 2",
            ),
            (
                ["--against", "cat", "--generator", &generator],
                "generator `sh -c",
                "seed: 2",
            ),
        ] {
            let ran = check(&[&options[..], &["--time-limit", "0.3"]].concat(), "cat");
            assert_refused(&ran, &[role, case, reason]);
        }
    }
}

#[test]
fn another_layout_passes_with_a_note() {
    let ran = check(
        &["--against", "echo 1 2", "--numbers", "1..=3"],
        "echo 1; echo 2",
    );
    assert_eq!(
        (ran.status, ran.stdout.matches("layout").count()),
        (Some(0), 1),
        "{ran:#?}"
    );
}

#[test]
fn no_shell_reads_a_command() {
    let options = [
        "--against",
        "echo '$HOME;' \"a  b\" * >x",
        "--numbers",
        "1..=1",
    ];
    let ran = check(&options, "echo no");
    assert!(
        ran.stdout.contains("expected:\n  $HOME; a  b * >x\n"),
        "{ran:#?}"
    );
}

#[test]
fn bad_options_are_named() {
    for (options, cause) in [
        (&["--against", "cat"][..], "--numbers"),
        (&["--numbers", "1..=2"], "--numbers needs --against"),
        (&["maze", "--numbers", "1..=2"], "--numbers needs --against"),
        (
            &["maze", "--generator", "echo"],
            "--generator needs --against",
        ),
        (&["maze", "--checker", "cmp"], "--checker needs --against"),
        (
            &["maze", "--against", "cat", "--numbers=1..=2"],
            "leave out the name \"maze\"",
        ),
        (&[], "<problem>"),
        (&["1463", "--numbers", "1..=2"], "cannot be used with"),
        (
            &["1463", "--against", "cat", "--numbers", "1..=2"],
            "cannot be used with",
        ),
        (
            &[
                "--against",
                "cat",
                "--numbers",
                "1..=2",
                "--generator",
                "echo",
            ],
            "cannot be used with",
        ),
        (
            &["--against", "cat", "--numbers", "1..9"],
            "\"1..9\" is not a range",
        ),
        (&["1463", "--checker", "cmp"], "cannot be used with"),
        (&["--checker", "cmp"], "--against"),
        (&["--against", "cat"], "<COMMAND> --numbers <RANGES> --"),
        (&["--against", "cat"], "<COMMAND> --generator <COMMAND> --"),
        (&["--against", "cat", "--numbers", "9..=1"], "is empty"),
        (
            &["--against", "cat", "--numbers", " "],
            "a range for each number",
        ),
        (&["--against", "'cat", "--numbers", "1..=2"], "quote"),
        (
            &["--against", "", "--numbers", "1..=2"],
            "expected a program",
        ),
        (
            &["--against", "./absent", "--numbers", "1..=2"],
            "cannot run \"./absent\"",
        ),
        (
            &["--against", "cat", "--generator", "true"],
            "nothing was printed",
        ),
    ] {
        assert_refused(&check(options, "cat"), &[cause]);
    }
}
