//! What `fewest check` says is true: of what it compared, of the time, and in its advice.

use crate::check_own::{check, sh};
use crate::check_rules::{assert_reports, check_five_seeds, check_in};
use crate::common::{assert_refused, fewest};
use std::fs;

#[test]
#[ignore = "cargo long-test"]
fn long_a_slow_run_is_reported_with_the_limit_that_was_set() {
    let limited = |reference, program| {
        let options = ["--against", reference, "--numbers", "1..=1"];
        check(&[&options[..], &["--time-limit", "0.1"]].concat(), program)
    };
    let patiently = "still running after 500ms; raise --time-limit from 100ms";
    assert_refused(&limited("sleep 99", "cat"), &[patiently]);
    let first_start = limited("cat", "sleep 99");
    assert_reports(
        &first_start,
        1,
        "input: 1",
        &["still running after 100ms; raise --time-limit to"],
    );
}

#[test]
#[ignore = "cargo long-test"]
fn long_a_hang_after_a_build_shows_what_the_program_printed() {
    let folder = tempfile::tempdir().unwrap();
    let built = folder.path().join("built").display().to_string();
    let build = "echo Compiling >&2; sleep 0.6";
    for build in [
        &format!("[ -e {built} ] || {{ {build}; touch {built}; }}"),
        build,
    ] {
        let program = format!("{build}; echo 7; echo at cell 7 >&2; sleep 99");
        let options = ["--against=cat", "--numbers=1..=1", "--time-limit=0.4"];
        let parts = ["actual:\n  7\n", "running after 400ms;", "\n  at cell 7\n"];
        assert_reports(&check(&options, &program), 1, "input: 1", &parts);
    }
}

#[test]
#[ignore = "cargo long-test"]
fn long_time_earned_by_progress_reports_is_counted() {
    let dots = sh("while true; do printf . >&2; sleep 0.05; done");
    let options = ["--against", &dots, "--numbers", "1..=1"];
    let ran = check(&[&options[..], &["--time-limit", "0.1"]].concat(), "cat");
    assert_refused(&ran, &["still running after 10s;"]);
}

/// Two Korean words in CP949, which a lossy reading as UTF-8 would make the same.
const YES_AND_NO: [&str; 2] = [r#"printf "\277\271""#, r#"printf "\276\306""#];

#[test]
fn bytes_that_are_not_utf8_are_compared_as_they_are() {
    let [yes, no] = YES_AND_NO;
    let options = ["--against", &sh(yes), "--numbers", "1..=1"];
    assert_reports(&check(&options, yes), 0, "1 inputs passed", &[]);
    let reason = r#"line 1 should be "\xbf\xb9", not "\xbe\xc6""#;
    assert_reports(&check(&options, no), 1, "input: 1\n", &[reason]);

    let with_checker = [&options[..], &["--checker", r#"sh -c 'cmp "$1" "$2"'"#]].concat();
    assert_eq!(check(&with_checker, yes).status, Some(0));
    assert_eq!(check(&with_checker, no).status, Some(1));
}

#[test]
fn a_generated_input_keeps_its_bytes() {
    let folder = tempfile::tempdir().unwrap();
    let ran = check_in(folder.path(), "od -An -to1", YES_AND_NO[0]);
    assert_reports(&ran, 1, r"input: \xbf\xb9", &["expected:\n   277 271\n"]);
    let saved = fs::read_dir(&folder).unwrap().next().unwrap().unwrap();
    assert_eq!(fs::read(saved.path()).unwrap(), b"\xbf\xb9");
}

#[test]
fn a_pass_on_no_output_at_all_says_so() {
    let with = |script| check(&["--against", &sh(script), "--numbers", "1..=5"], script);
    let passed = "5 inputs passed: that is every legal input\n";
    for silent in ["true", "echo", "echo 1 >&2"] {
        let note = "neither program printed anything";
        assert_reports(&with(silent), 0, passed, &[note]);
    }
    assert_eq!(with("read n; [ $n != 2 ] || echo 1").stdout, passed);
}

#[test]
#[ignore = "cargo long-test"]
fn long_a_shells_operator_adds_a_note_to_a_failure() {
    let against = |reference| check(&["--against", reference, "--numbers", "1..=1"], "cat");
    for command in [
        "echo 1 | head -1",
        "echo 1 < in",
        "echo 1 >out",
        "echo 1 && true",
        "echo 1 2>/dev/null",
    ] {
        let advice = format!("sh -c '{command}'\n");
        assert_reports(&against(command), 1, "input: 1\n", &["no shell", &advice]);
    }
    assert_refused(&against("false | cat"), &["sh -c 'false | cat'"]);
    for quiet in ["sh -c 'echo 2 | cat'", "sh -c cat '|'"] {
        assert!(!against(quiet).stdout.contains("no shell"), "{quiet}");
    }

    let generator = ["--against", "cat", "--generator", "false | cat"];
    assert_refused(&check(&generator, "cat"), &["sh -c 'false | cat'", "$0"]);
    let checker = [
        "--against",
        "cat",
        "--numbers",
        "1..=1",
        "--checker",
        "false | cat",
    ];
    assert_refused(
        &check(&checker, "cat"),
        &["sh -c 'false | cat'", "$0 $1 $2"],
    );
    let ran = fewest(&["check", "1463", "--", "echo", "1", "|", "cat"], "");
    assert_reports(&ran, 1, "input: 1\n", &["sh -c 'echo 1 | cat'"]);
    let ran = fewest(&["check", "1463", "--", "echo 1 | cat"], "");
    assert_refused(&ran, &["cannot run", "sh -c 'echo 1 | cat'"]);
}

#[test]
fn the_advised_command_runs_with_its_words_as_text() {
    let text = "it's $HOME; `id` *";
    let reference = format!(r#"echo "{text}" | cat"#);
    let ran = check(&["--against", &reference, "--numbers", "1..=1"], "cat");
    let (_, advised) = ran.stdout.split_once("use: ").unwrap();
    let ran = check(&["--against", advised, "--numbers", "1..=1"], "cat");
    assert_reports(&ran, 1, "input: 1\n", &[&format!("expected:\n  {text}\n")]);
}

#[test]
fn more_seconds_are_advised_only_where_they_can_help() {
    let with = |generator| check_five_seeds(generator, "read x; [ $x = 2 ] || echo $x");
    assert_reports(&with("echo $0"), 1, "input: 2\n", &["more --seconds"]);
    for generator in ["[ $0 != 4 ] && echo $0", "echo 2"] {
        let ran = with(generator);
        assert_reports(&ran, 1, "input: 2\n", &["The shortest found.\n"]);
        assert!(!ran.stdout.contains("--seconds"), "{ran:#?}");
    }
    let least = ["--against", "cat", "--numbers", "1..=99", "--seconds", "0"];
    assert_reports(
        &check(&least, "exit 3"),
        1,
        "input: 1\n",
        &["No smaller input fails."],
    );
}

#[test]
fn no_smaller_range_is_advised_for_the_input_1() {
    let options = [
        "--against",
        "sleep 99",
        "--numbers",
        "1..=5",
        "--time-limit",
        "0.02",
    ];
    let ran = check(&options, "cat");
    assert_refused(&ran, &["input: 1\n", "still running"]);
    assert!(!ran.stderr.contains("range"), "{ran:#?}");
}

#[test]
fn an_unknown_problem_points_to_against() {
    let ran = fewest(&["check", "9019", "--", "./mine"], "");
    assert_refused(&ran, &["unknown problem", "BOJ 12851", "--against"]);
}

#[test]
#[ignore = "cargo long-test"]
fn long_the_help_opens_with_examples_and_tells_of_related_numbers_and_lax_checkers() {
    let help = fewest(&["check", "--help"], "").stdout;
    assert!(help.starts_with("Examples:\n  fewest check "), "{help}");
    assert_help_says("every combination");
    assert_help_says("A < B, need --generator");
    assert_help_says("only copies of the reference's answers pass, trailing white space aside");
}

#[track_caller]
fn assert_help_says(sentence: &str) {
    let help = fewest(&["check", "--help"], "").stdout;
    let words = itertools::join(help.split_whitespace(), " ");
    assert!(words.contains(sentence), "check --help lacks {sentence:?}");
}

#[test]
fn a_checker_that_rejects_nothing_passes_only_copies() {
    let options = ["--against=cat", "--numbers=1..=2", "--checker=true"];
    assert_eq!(check(&options, "cat").status, Some(0));
    assert_refused(&check(&options, "echo 7"), &["rejects nothing"]);
}

#[test]
fn trailing_white_space_needs_no_trusted_checker_but_may_be_rejected() {
    let reference = sh("echo 0; echo 1");
    let asserts = sh(r#"[ "$(echo $(tr -d "\r" < "$1"))" = "0 1" ] || exit 101"#);
    let compares_bytes = sh(r#"cmp "$1" "$2""#);
    for output in [r"0 \n1\n", r"0\n1", r"0\r\n1\r\n", r"0\n1\n\n"] {
        let [passed, failed] = [&asserts, &compares_bytes].map(|checker| {
            let options = [
                "--against",
                &reference,
                "--checker",
                checker,
                "--numbers=1..=2",
            ];
            check(&options, &format!("printf '{output}'"))
        });
        let all_passed = "2 inputs passed: that is every legal input\n";
        assert_eq!(passed.stdout, all_passed, "{passed:#?}");
        assert_eq!(failed.status, Some(1), "{failed:#?}");
    }
}

#[test]
#[ignore = "cargo long-test"]
fn long_a_reference_that_reports_progress_gets_the_time_that_the_help_says() {
    let endless = sh("while :; do echo . >&2; sleep 0.02; done");
    let options = ["--against", &endless, "--numbers=1..=1", "--time-limit=0.1"];
    assert_refused(&check(&options, "cat"), &["still running after 10s;"]);
    assert_help_says("up to 100 times the limit in all");

    let chatty = sh("while :; do head -c 4096 /dev/zero >&2; sleep 0.02; done");
    let options = ["--against", &chatty, "--numbers=1..=1", "--time-limit=0.1"];
    assert_refused(&check(&options, "cat"), &["still running after 500ms;"]);
    assert_help_says("only the first 4 KiB count");
}
