//! `fewest check --against` with slow brute forces and careless generators: small inputs get their
//! share, a counterexample is never lost, and a pass sounds no stronger than it was.

use crate::check_own::{check, sh};
use crate::common::{assert_refused, binary, finish, Ran};
use itertools::Itertools;
use std::fs;
use std::path::Path;

pub fn assert_reports(ran: &Ran, status: i32, head: &str, parts: &[&str]) {
    let has_all = parts.iter().all(|part| ran.stdout.contains(part));
    assert!(
        ran.stdout.starts_with(head) && has_all,
        "{parts:?}: {ran:#?}"
    );
    assert_eq!((ran.status, ran.stderr.as_str()), (Some(status), ""));
}

/// Echoes its input, but first does `action` if a number in it has five digits or more.
fn on_large_inputs(action: &str) -> String {
    sh(&format!(
        "read x; case $x in *[0-9][0-9][0-9][0-9][0-9]*) {action};; esac; echo $x"
    ))
}

#[test]
fn small_inputs_run_before_the_slow_edges() {
    let reference = on_large_inputs("sleep 999");
    for (ranges, wrong, head) in [
        ("1..=100000 1..=100000", 3, "input: 3 1\n"),
        ("1..=1000000000", 7, "input: 7\n"),
    ] {
        let program = format!("read a b; [ $a = {wrong} ] || echo $a $b");
        let ran = check(&["--against", &reference, "--numbers", ranges], &program);
        assert_reports(&ran, 1, head, &["No smaller input fails."]);
    }
}

#[test]
fn a_reference_that_cannot_finish_an_edge_gets_a_narrower_range_advised() {
    let reference = on_large_inputs("sleep 999");
    let options = [
        "--against",
        &reference,
        "--numbers",
        "99999..=99999",
        "--time-limit",
        "0.02",
    ];
    assert_refused(
        &check(&options, "cat"),
        &["input: 99999", "still running", "narrower range"],
    );
}

#[test]
#[ignore = "cargo long-test"]
fn long_small_inputs_go_on_after_the_reference_fails_on_an_edge() {
    let folder = tempfile::tempdir().unwrap();
    let flag = folder.path().join("crashed").display().to_string();
    let reference = on_large_inputs(&format!("touch {flag}; exit 3"));
    let range = "1..=1000000000";
    let options = |seconds| {
        [
            "--against",
            &reference,
            "--numbers",
            range,
            "--seconds",
            seconds,
        ]
    };
    // It is slow enough to stay among the small inputs, and turns wrong only after the crash.
    let ran = check(
        &options("999"),
        &format!("sleep 0.01; test -e {flag} || cat"),
    );
    assert_reports(
        &ran,
        1,
        "input: ",
        &["wrong answer", "cut short", "  input: 999999999"],
    );

    assert_refused(
        &check(&options("1"), "cat"),
        &["input: 999999999", "narrower range"],
    );
}

#[test]
#[ignore = "cargo long-test"]
fn long_slow_edges_are_left_and_counted() {
    let ranges = "1..=100000 ".repeat(3);
    let reference = on_large_inputs("sleep 1");
    let ran = check(
        &[
            "--against",
            &reference,
            "--numbers",
            &ranges,
            "--seconds",
            "0",
        ],
        "cat",
    );
    // Of the 64 edges, 8 are small. Two slow ones use up the overtime.
    assert_reports(
        &ran,
        0,
        "10 inputs passed: not every",
        &["note: 54 edge(s)"],
    );
}

#[test]
#[ignore = "cargo long-test"]
fn long_quick_edges_all_run_with_no_time() {
    let ranges = "1..=100000 ".repeat(3);
    let ran = check(
        &["--against", "cat", "--numbers", &ranges, "--seconds", "0"],
        "cat",
    );
    assert_reports(&ran, 0, "64 inputs passed: not every", &[]);
    assert!(!ran.stdout.contains("note"), "{ran:#?}");
}

#[test]
fn a_later_crash_does_not_lose_a_failure() {
    let shrinking = "echo $((1070 - 10 * $0))";
    let crash = "echo oops >&2; exit 3";
    for (generator, reference, role) in [
        (
            format!("[ $0 = 12 ] && {{ {crash}; }}; {shrinking}"),
            "cat".into(),
            "generator",
        ),
        (
            shrinking.into(),
            format!("read x; [ $x = 950 ] && {{ {crash}; }}; echo $x"),
            "reference",
        ),
    ] {
        let options = [
            "--against",
            &sh(&reference),
            "--generator",
            &sh(&generator),
            "--seconds",
            "99",
        ];
        let ran = check(&options, "read x; [ $x = 1000 ] || echo $x");
        let note = format!("note: the check was cut short: the {role} `");
        assert_reports(
            &ran,
            1,
            "input: 1000\nseed: 7\n",
            &[&note, "  seed: 12", "oops"],
        );
    }
}

/// Checks a program that is always wrong, with `temporary` as the temporary folder.
pub fn check_in(temporary: &Path, reference: &str, generator: &str) -> Ran {
    let mut command = assert_cmd::Command::new(binary("fewest"));
    command.args([
        "check",
        "--against",
        reference,
        "--generator",
        &sh(generator),
    ]);
    finish(
        command
            .args(["--seconds", "0", "--", "echo", "no"])
            .env("TMPDIR", temporary),
    )
}

#[test]
fn an_input_that_is_not_shown_whole_is_saved() {
    let folder = tempfile::tempdir().unwrap();
    let saved = |said: &str| {
        let (_, rest) = said.split_once("note: the whole input is in ").expect(said);
        fs::read_to_string(rest.lines().next().unwrap()).unwrap()
    };
    let ran = check_in(folder.path(), "echo yes", "echo 1 2; echo 3");
    assert_reports(&ran, 1, "input:\n  1 2\n  3\nseed: 1\n", &[]);
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 0);

    let (wide, tall) = ((1000..1030).join(" ") + "\n", (1..=41).join("\n") + "\n");
    for (generator, input) in [
        ("echo $(seq 1000 1029)", &wide[..]),
        ("seq 41", &tall),
        (r#"printf "1\t2\r\n3\r\n""#, "1\t2\r\n3\r\n"),
    ] {
        assert_eq!(
            saved(&check_in(folder.path(), "echo yes", generator).stdout),
            input
        );
        assert_eq!(
            saved(&check_in(folder.path(), "false", generator).stderr),
            input
        );
    }
}

#[test]
fn a_difference_in_the_middle_of_a_long_line_is_shown() {
    let line = |middle| format!("echo $(seq 100) {middle} $(seq 100)");
    let ran = check(
        &["--against", &sh(&line("yes")), "--numbers", "1..=1"],
        &line("no"),
    );
    assert_reports(
        &ran,
        1,
        "input: 1\n",
        &["line 1 from column 293 should be \"yes 1 2", "not \"no 1 2"],
    );
}

/// With no time, only the first five seeds run. The right answer is the input itself.
pub fn check_five_seeds(generator: &str, program: &str) -> Ran {
    let commands = ["--against", "cat", "--generator", &sh(generator)];
    check(&[&commands[..], &["--seconds", "0"]].concat(), program)
}

#[test]
fn a_generator_that_repeats_itself_is_pointed_out() {
    let with = |generator| check_five_seeds(generator, "cat");
    for (generator, count) in [("echo 4", 1), ("echo $(($0 / 3))", 2)] {
        let head = format!("{count} inputs passed: not every legal input\n");
        assert_reports(
            &with(generator),
            0,
            &head,
            &["repeats itself", "use its seed"],
        );
    }
    let varied = "5 inputs passed: not every legal input; more --seconds try more\n\
        They came from seeds 1 to 5.\n";
    assert_eq!(with("echo $0").stdout, varied);
}

#[test]
fn a_missing_temporary_folder_is_named() {
    let folder = tempfile::tempdir().unwrap();
    let absent = folder.path().join("absent");
    let named = format!("temporary folder {}", absent.display());
    assert_refused(&check_in(&absent, "cat", "echo 1"), &[&named]);
    let mut paste = assert_cmd::Command::new(binary("fewest"));
    assert_refused(
        &finish(paste.args(["paste", "make_one"]).env("TMPDIR", &absent)),
        &[&named],
    );
}
