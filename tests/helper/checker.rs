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
#[ignore = "cargo long-test"]
fn long_what_the_checker_prints_is_the_reason() {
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

const STATUSES: &str = "rejects by its exit status: 0 accepts; 1 or 2 rejects";
const ONLY_PRINTS: &str = r#"cmp -s "$1" "$2" && echo AC || echo WA"#;

#[test]
#[ignore = "cargo long-test"]
fn long_a_checker_that_never_rejects_passes_nothing() {
    for checker in [ONLY_PRINTS, "true"] {
        for inputs in [NUMBERS, &["--generator", "echo", "--seconds", "0"]] {
            let ran = check_with(checker, inputs, WRONG_FROM_3);
            assert_refused(&ran, &["rejects nothing", "must exit with 1", STATUSES]);
        }
    }
}

#[test]
fn a_checker_that_never_rejects_clears_no_input_below_a_crash() {
    let ran = check_with(
        ONLY_PRINTS,
        NUMBERS,
        "read n; [ $n = 4 ] && exit 3; echo 7 7",
    );
    let is_doubted = ran.stdout.contains("rejects nothing") && !ran.stdout.contains("No smaller");
    assert!(ran.status == Some(1) && is_doubted, "{ran:#?}");
}

#[test]
#[ignore = "cargo long-test"]
fn long_a_silent_checker_that_rejects_wrong_numbers_needs_no_note() {
    let strict_on = |n| {
        let strict = checker("exit 1");
        format!(r#"[ -s "$1" ] || exit 1; [ $(cat "$0") != {n} ] || {{ {strict}; }}"#)
    };
    let differs_on_3 = "read n; [ $n = 3 ] && echo any thing || echo 0 $n";
    let any_positive = r#"grep -q [0-9] "$1" || exit 101; grep -q [1-9] "$1""#;
    for (checker, program) in [
        (any_positive.to_string(), RIGHT),
        (strict_on(1), differs_on_3),
        (strict_on(5), differs_on_3),
        // The reference's own answers need no judging.
        (ONLY_PRINTS.to_string(), REFERENCE),
    ] {
        let ran = check_with(&checker, NUMBERS, program);
        let passed = "5 inputs passed: that is every legal input\n";
        let outcome = (ran.status, ran.stdout.as_str(), ran.stderr.as_str());
        assert_eq!(outcome, (Some(0), passed, ""), "{checker}");
    }
}

#[test]
fn a_checker_that_breaks_shows_the_outputs_and_the_statuses() {
    let ran = check_with(&checker("exit 101"), NUMBERS, WRONG_FROM_3);
    let case = "input: 3\nexpected:\n  0 3\nactual:\n  1 3\nreason: ";
    assert_refused(&ran, &[case, "101", STATUSES]);
    let ran = check_with(&format!("{}; exit 42", checker("exit 43")), NUMBERS, RIGHT);
    assert_refused(
        &ran,
        &["input: 1\nexpected:\n  0 1\nreason: ", "42", STATUSES],
    );
}

#[test]
#[ignore = "cargo long-test"]
fn long_a_checker_that_floods_its_output_rejects_nothing_by_its_status() {
    // dd grows the file in one step and fails with status 1, mostly before the growth is seen.
    let floods = checker("sleep 0.1; exec dd of=/dev/stdout bs=1 seek=9000000 if=/ 2> /dev/null");
    for _ in 0..5 {
        let ran = check_with(&floods, NUMBERS, WRONG_FROM_3);
        assert_refused(&ran, &["input: 3", "more than 8 MiB"]);
    }
}

#[test]
fn wrong_outputs_are_not_offered_once_they_can_change_nothing() {
    let log = tempfile::NamedTempFile::new().unwrap();
    let (path, sound) = (log.path().display(), checker("exit 1"));
    let logging = format!(r#"cat "$0" >> {path}; {sound}"#);
    assert_eq!(check_with(&logging, NUMBERS, RIGHT).status, Some(0));
    // On the last input it sees only the reference's answer and the program's output.
    let inputs = std::fs::read_to_string(&log).unwrap();
    assert_eq!(inputs.matches('5').count(), 2);
}
