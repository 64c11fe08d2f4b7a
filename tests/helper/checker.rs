//! `fewest check --checker`, on a problem with several right answers: two numbers that add up to N.

use crate::check_own::{check, sh};
use crate::common::{assert_refused, Ran};

const REFERENCE: &str = "read n; echo 0 $n";
const RIGHT: &str = "read n; echo 1; echo $((n - 1))";
const WRONG_FROM_3: &str = "read n; echo 1 $((n < 3 ? n - 1 : n))";

/// Does `rejection` unless the sum is right. It also insists on the order of its three files.
fn checker(rejection: &str) -> String {
    format!(
        r#"n=$(cat "$0"); [ "$(cat "$2")" = "0 $n" ] || exit 9; set -- $(cat "$1")
        [ $(($1 + $2)) = $n ] || {{ {rejection}; }}"#
    )
}

fn check_with(checker: &str, options: &[&str], program: &str) -> Ran {
    let (reference, checker) = (sh(REFERENCE), sh(checker));
    let commands = ["--against", &reference, "--checker", &checker];
    check(&[&commands, options].concat(), program)
}

const NUMBERS: &[&str] = &["--numbers", "1..=5"];

#[test]
fn another_right_answer_passes() {
    let ran = check_with(&checker("exit 1"), NUMBERS, RIGHT);
    let passed = "5 inputs passed: that is every legal input\n";
    assert_eq!(
        (ran.status, ran.stdout.as_str()),
        (Some(0), passed),
        "{ran:#?}"
    );
    let generated = ["--generator", "echo", "--seconds", "0"];
    assert_eq!(
        check_with(&checker("exit 1"), &generated, RIGHT).status,
        Some(0)
    );
}

#[test]
fn what_the_checker_prints_is_the_reason() {
    for (rejection, reason) in [
        ("echo the sum is $(($1 + $2)); exit 1", "the sum is 4"),
        ("echo bad format >&2; exit 2", "bad format"),
        ("echo one; echo two >&2; exit 1", "one\n  two"),
        (r#"printf "\033[2J"; exit 1"#, "\\u{1b}[2J"),
        ("exit 1", "the checker rejects it, and printed no reason"),
    ] {
        let ran = check_with(&checker(rejection), NUMBERS, WRONG_FROM_3);
        let report = format!(
            "input: 3\nverdict: wrong answer\nexpected:\n  0 3\nactual:\n  1 3\n\
             reason: {reason}\nNo smaller input fails.\n"
        );
        assert_eq!((ran.status, ran.stdout), (Some(1), report));
    }
}

#[test]
fn a_broken_checker_is_no_counterexample() {
    for (rejection, reason) in [("echo oops >&2; exit 3", "oops"), ("kill -9 $$", "signal")] {
        let ran = check_with(&checker(rejection), NUMBERS, WRONG_FROM_3);
        assert_refused(&ran, &["the checker `sh -c", "input: 3", reason]);
    }
    for program in [RIGHT, REFERENCE, "echo nonsense"] {
        let ran = check_with("echo never; exit 1", NUMBERS, program);
        assert_refused(
            &ran,
            &["rejects the reference's own answer", "input: 1", "never"],
        );
    }
    let absent = [
        "--against",
        "cat",
        "--numbers",
        "1..=1",
        "--checker",
        "./absent",
    ];
    assert_refused(&check(&absent, "cat"), &["cannot run \"./absent\""]);
}

#[test]
#[ignore = "cargo long-test"]
fn long_a_checker_that_hangs_is_no_counterexample() {
    let options = [NUMBERS, &["--time-limit", "0.3"]].concat();
    let ran = check_with(&checker("sleep 99"), &options, WRONG_FROM_3);
    assert_refused(&ran, &["the checker `sh -c", "input: 3", "still running"]);
}

#[test]
fn a_crash_needs_no_checker() {
    let ran = check_with("exit 9", NUMBERS, "exit 3");
    assert!(
        ran.stdout.starts_with("input: 1\nverdict: runtime error\n"),
        "{ran:#?}"
    );
}
