//! What `fewest check` notes about the program itself, beside its verdict.

use crate::check_own::{check, sh};
use crate::check_rules::assert_reports;
use crate::common::assert_refused;

const ONE_TO_FIVE: [&str; 4] = ["--against", "cat", "--numbers", "1..=5"];
const PASSED: &str = "5 inputs passed: that is every legal input\n";

#[test]
#[ignore = "cargo long-test"]
fn long_a_pass_names_its_slowest_run() {
    let program = "read n; case $n in 2 | 5) sleep 0.15;; 4) sleep 0.8;; esac; echo $n";
    let ran = check(&ONE_TO_FIVE, program);
    assert_reports(&ran, 0, PASSED, &[" s, on input 4. "]);
    let (_, rest) = ran.stdout.split_once("slowest run took ").unwrap();
    let seconds: f64 = rest.split(' ').next().unwrap().parse().unwrap();
    assert!(seconds >= 0.8, "{ran:#?}");
}

#[test]
#[ignore = "cargo long-test"]
fn long_a_build_or_a_slow_reference_is_no_slow_run() {
    let after_a_build = |options: &[&str], program: &str| {
        let folder = tempfile::tempdir().unwrap();
        let built = folder.path().join("built").display().to_string();
        let script = format!("[ -e {built} ] || {{ sleep 1.2; touch {built}; }}; {program}");
        check(&[&ONE_TO_FIVE, options].concat(), &script)
    };
    assert_eq!(after_a_build(&[], "cat").stdout, PASSED);
    assert_eq!(after_a_build(&["--time-limit", "1"], "cat").stdout, PASSED);
    let slow_on_3 = after_a_build(&[], "read n; [ $n = 3 ] && sleep 0.3; echo $n");
    assert_reports(&slow_on_3, 0, PASSED, &["on input 3."]);

    let slow_reference = ["--against", "sh -c 'sleep 0.2; cat'", "--numbers", "1..=5"];
    assert_eq!(check(&slow_reference, "cat").stdout, PASSED);
}

#[test]
#[ignore = "cargo long-test"]
fn long_a_program_that_gets_gradually_slower_is_not_run_twice_on_each_input() {
    let log = tempfile::NamedTempFile::new().unwrap();
    let path = log.path().display();
    let program = format!("read n; echo $n >> {path}; sleep 0.$((50 + 3 * n)); echo $n");
    assert_reports(&check(&ONE_TO_FIVE, &program), 0, PASSED, &["slowest run"]);
    assert_eq!(std::fs::read_to_string(&log).unwrap(), "1\n1\n2\n3\n4\n5\n");
}

const HINT: &str = "seems not to read stdin";

#[test]
fn a_program_that_ignores_stdin_is_told_so() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let reads_the_file = format!("exec < {}; cat", file.path().display());
    // With 1 in the file, it is right on the first input by chance.
    for (in_the_file, head) in [("7", "input: 1\n"), ("1", "input: 2\n")] {
        std::fs::write(&file, in_the_file).unwrap();
        assert_reports(&check(&ONE_TO_FIVE, &reads_the_file), 1, head, &[HINT]);
    }
}

#[test]
fn a_program_only_ever_gets_a_whole_input() {
    for last in [100, 200, 30000] {
        let log = tempfile::NamedTempFile::new().unwrap();
        let generator = format!("--generator=sh -c 'seq {last} -1 0'");
        let program = format!("tail -n 1 >> {}", log.path().display());
        let ran = check(&["--against=cat", &generator, "--seconds=0"], &program);
        assert_reports(&ran, 1, "input:", &[]);
        let ends = std::fs::read_to_string(&log).unwrap();
        assert!(
            !ends.is_empty() && ends.lines().all(|end| end == "0"),
            "{ends}"
        );
    }
}

#[test]
fn a_program_that_reads_stdin_or_crashes_gets_no_such_hint() {
    for program in [
        "read n; echo $((n + 1))",
        "read n; echo 7",
        "read n < /dev/stdin; echo 7",
        "dd bs=1 count=1 > /dev/null; echo 7",
        // Like one that maps its input into memory, it can read only a file.
        "[ -f /dev/stdin ] && read n; echo $((n + 1))",
        "exit 3",
    ] {
        let ran = check(&ONE_TO_FIVE, program);
        assert_reports(&ran, 1, "input: 1\n", &[]);
        assert!(!ran.stdout.contains(HINT), "{program}: {ran:#?}");
    }
}

#[test]
#[ignore = "cargo long-test"]
fn long_a_crash_shows_the_first_and_last_lines_of_stderr() {
    // Too many lines, more than is read, and more than the file may hold while the program runs.
    for frames in [36, 5000, 2_000_000] {
        let program = format!(
            "{{ echo Cause; yes frame | head -n {frames}; sleep 0.3; echo Last; }} >&2; exit 1"
        );
        let ran = check(&["--against", "cat", "--numbers", "1..=1"], &program);
        let (_, shown) = ran.stdout.split_once("\nstderr:\n").unwrap();
        let (first, rest) = shown.split_once("  … ").unwrap();
        let (between, last) = rest.split_once(" more byte(s) …\n").unwrap();
        assert_eq!(first, format!("  Cause\n{}", "  frame\n".repeat(11)));
        assert!(
            last.starts_with(&("  frame\n".repeat(23) + "  Last\n")),
            "{last}"
        );
        // What a program writes while its flood is being cut may go uncounted.
        let (between, all) = (between.parse::<usize>().unwrap(), 6 * (frames - 34));
        assert!(
            between == all || all > 8 << 20 && between > 8_000_000,
            "{between}"
        );
    }
}

#[test]
fn an_error_shows_between_debugging_output_and_a_dozen_frames() {
    for lines in [12, 30] {
        let noisy = format!(
            "{{ echo First; seq {lines}; echo Cause; yes frame | head -n 12; }} >&2; exit 1"
        );
        let options = ["--against=cat", "--numbers=1..=1"];
        assert_reports(&check(&options, &noisy), 1, "input: 1", &["First", "Cause"]);
        let as_reference = check(&["--against", &sh(&noisy), options[1]], "cat");
        assert_refused(&as_reference, &["  First\n", "  Cause\n"]);
        let as_checker = check(&[options[0], options[1], "--checker", &sh(&noisy)], "cat");
        assert_refused(&as_checker, &["reason: First\n", "  Cause\n"]);
    }
}
