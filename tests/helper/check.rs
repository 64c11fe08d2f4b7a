//! `fewest check` on right programs and on programs with known faults.

use crate::common::{assert_refused, binary, fewest, finish, root, run, Ran, PROBLEMS};
use crate::pasting::Compiler;
use std::path::Path;
use std::sync::LazyLock;

// Otherwise built by bare rustc only, so this is where rustfmt and clippy meet it.
#[allow(dead_code)]
#[path = "../programs/learner.rs"]
mod learner;

static LEARNER: LazyLock<String> = LazyLock::new(|| {
    let source = Path::new(env!("CARGO_TARGET_TMPDIR")).join("learner.rs");
    std::fs::copy(root().join("tests/programs/learner.rs"), &source).unwrap();
    Compiler::judge().compile(&source).display().to_string()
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
#[ignore = "cargo long-test"]
fn long_finds_the_smallest_wrong_answer() {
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
#[ignore = "cargo long-test"]
fn long_a_rare_fault_is_found_with_no_time_to_search() {
    // The table ends at the least input that takes 26 moves.
    let mut table = vec![0, 0];
    while table[table.len() - 1] < 26 {
        let n = table.len();
        let divided = [2, 3].iter().filter(|&k| n % k == 0).map(|k| table[n / k]);
        table.push(1 + divided.fold(table[n - 1], u8::min));
    }
    let ran = check("1463 --seconds 0", &[&LEARNER, "capped"]);
    assert_found(
        &ran,
        &(table.len() - 1).to_string(),
        "wrong answer",
        "\"26\", not \"25\"",
    );
}

#[test]
#[ignore = "cargo long-test"]
fn long_another_layout_passes_with_one_note() {
    let ran = check("13913 --seconds 0", &[&LEARNER, "one-per-line"]);
    assert_eq!(
        (ran.status, ran.stdout.matches("layout").count()),
        (Some(0), 1),
        "{ran:#?}"
    );
    assert!(
        ran.stdout
            .contains("The upward search got as far as input 0 2,"),
        "{ran:#?}"
    );
    let ran = check("13913 --seconds 0", &[&LEARNER, "right"]);
    assert!(
        ran.status == Some(0) && ran.stdout.contains("inputs passed"),
        "{ran:#?}"
    );
    assert!(!ran.stdout.contains("layout"));
}

#[test]
#[ignore = "cargo long-test"]
fn long_a_command_that_never_works_is_pointed_out() {
    let ran = check("1463", &[&LEARNER]);
    assert_found(&ran, "1", "runtime error", "No input passed, of 5 tried");
}

#[test]
#[ignore = "cargo long-test"]
fn long_a_mistyped_command_gets_what_to_type() {
    let folder = tempfile::tempdir().unwrap();
    for file in ["mine", "a.py"] {
        std::fs::write(folder.path().join(file), "").unwrap();
    }
    for (typed, advice) in [
        ("mine", "type ./mine"),
        ("a.py", "python3 a.py"),
        ("./a.py", "python3 ./a.py"),
        ("python3 a.py", "without quotes: python3 a.py"),
    ] {
        let mut command = assert_cmd::Command::new(binary("fewest"));
        let ran = finish(
            command
                .args(["check", "1463", "--", typed])
                .current_dir(&folder),
        );
        assert_refused(&ran, &[advice]);
    }
}

#[test]
#[ignore = "cargo long-test"]
fn long_a_crash_at_the_edge_is_found_with_no_time_to_search() {
    let ran = check("13913 --seconds 0", &[&LEARNER, "crash"]);
    assert_found(&ran, "0 100000", "runtime error", "no room for 100000");
    assert!(ran.stdout.contains("may find a smaller one"));
    assert!(!ran.stdout.contains("No input passed"));
}

#[test]
#[ignore = "cargo long-test"]
fn long_a_hang_or_a_flood_is_ended() {
    let ran = check("13913 --time-limit 1", &[&LEARNER, "hang"]);
    assert_found(&ran, "3 0", "time limit", "after 1s; raise --time-limit");
    assert!(ran.stdout.contains("an endless loop"), "{ran:#?}");
    let ran = check("13913 --time-limit 1", &[&LEARNER, "flood"]);
    assert_found(&ran, "0 0", "too much output", "777 … 777");
    let ran = check("13913 --time-limit 0.2", &[&LEARNER, "flood-stderr"]);
    assert_found(&ran, "0 0", "time limit", "(nothing)");
    assert!(ran.stdout.contains("\nstderr:\n  777"), "{ran:#?}");
}

#[test]
#[ignore = "cargo long-test"]
fn long_other_fastest_routes_pass() {
    let theirs = run(LEARNER.as_ref(), &["right"], "5 17").stdout;
    let ours = run(&binary("hide_and_seek_4"), &[], "5 17").stdout;
    assert!(theirs.split_whitespace().ne(ours.split_whitespace()));
    let ran = check("13913 --seconds 0.2", &[&LEARNER, "right"]);
    assert_eq!(ran.status, Some(0), "{ran:#?}");
    assert!(ran.stdout.contains("inputs passed: not every legal input"));
}

#[test]
#[ignore = "cargo long-test"]
fn long_our_own_binaries_pass() {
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
        assert_refused(&check(options, &[command]), &[cause]);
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
    #[ignore = "cargo long-test"]
    fn long_a_child_holding_the_pipe_is_ended() {
        // The script never reads its input, and is right for S = 2 only.
        for child in ["sleep 60", "setsid sleep 60"] {
            let ran = check_leaves_nothing(&format!("{child} & echo $! >> $0; sleep 0.05; echo 2"));
            assert_found(&ran, "3", "wrong answer", "should be \"3\", not \"2\"");
        }
    }

    /// Runs a script in which `$0` is the helper and `$1` is a right solution to 1463.
    fn in_a_shell(script: &str) -> Ran {
        let (folder, programs) = (
            tempfile::tempdir().unwrap(),
            ["fewest", "make_one"].map(binary),
        );
        let mut command = assert_cmd::Command::new("bash");
        finish(
            command
                .args(["-c", script])
                .args(programs)
                .current_dir(&folder),
        )
    }

    #[test]
    #[ignore = "cargo long-test"]
    fn long_right_programs_pass_however_they_are_run() {
        for script in [
            // Some runtimes drop output at exit unless it goes to a file.
            r#"$0 check 1463 --seconds 0 -- sh -c 'test -f /dev/stdout && $0 < /dev/stdin' $1"#,
            // A first start that must run to its end once, and a later run that is slow once.
            r#"$0 check 1463 --seconds 0 --time-limit 1 -- sh -c 'test -e built || sleep 2; touch built; $0' $1"#,
            r#"$0 check 1463 --seconds 0 --time-limit 1 -- sh -c 'echo >> n; [ $(wc -l < n) = 3 ] && sleep 9; $0' $1"#,
            // A build that takes more than five time limits, and says how it is getting on.
            r#"$0 check 1463 --seconds 0 --time-limit 0.5 -- sh -c 'test -e built || for i in 1 2 3 4; do echo $i >&2; sleep 1; done; touch built; $0' $1"#,
            r#"trap '' CHLD; exec $0 check 1463 --seconds 0 -- $1"#,
            r#"trap '' HUP; exec $0 check 1463 --seconds 0 -- sh -c 'kill -HUP $PPID; $0' $1"#,
            r#"trap '' CHLD; exec $0 paste 1463"#,
        ] {
            let ran = in_a_shell(script);
            assert_eq!(ran.status, Some(0), "{script}: {ran:#?}");
        }
    }

    #[test]
    #[ignore = "cargo long-test"]
    fn long_a_program_gets_a_judges_stack() {
        let ran = in_a_shell(&format!(
            "ulimit -Ss 8192; echo 1000000 | {} deep",
            *LEARNER
        ));
        assert!(ran.stderr.contains("overflowed its stack"), "{ran:#?}");
        let ran = in_a_shell(&format!(
            "ulimit -Ss 8192; $0 check 1463 --seconds 0 -- {} deep",
            *LEARNER
        ));
        assert_eq!(ran.status, Some(0), "{ran:#?}");
    }

    #[test]
    #[ignore = "cargo long-test"]
    fn long_a_program_that_hangs_is_ended() {
        let ran = check("1463 --time-limit 0.02", &["sleep", "99"]);
        for cause in ["check an optimised build", "printing to stderr"] {
            assert_found(&ran, "1", "time limit", cause);
        }
    }

    #[test]
    #[ignore = "cargo long-test"]
    fn long_the_status_is_the_verdict_unless_the_report_cannot_be_written() {
        let closed =
            "set -o pipefail; $0 check 1463 --seconds 0 -- sh -c 'sleep 0.2; echo 5' | true";
        assert_eq!(in_a_shell(closed).status, Some(1));
        assert_eq!(
            in_a_shell("$0 check 1463 --seconds 0 -- $1 > /dev/full").status,
            Some(2)
        );
    }

    #[test]
    fn each_way_to_be_wrong_has_its_reason() {
        // Every script is wrong on the smallest input, `0 0`, for which 12851 is "0", then "1".
        for (problem, printed, reason) in [
            ("12851", "", "nothing was printed"),
            ("12851", "0 2", "word 2 should be \"1\", not \"2\""),
            ("12851", "0", "expected 2 line(s), got 1"),
            ("13913", "0", "expected 2 line(s), got 1"),
            ("13913", "0 1", "does not start at 0"),
            ("13913", "1 0 1", "does not end at 0"),
            ("13913", "2 0 9223372036854775807 0", "is not a move"),
            ("13913", "1 0 0", "takes 1 moves, the fastest 0"),
            ("13913", "7 0", "line 1 should be \"0\", not \"7\""),
            ("13913", "0 [0]", "\"[0]\" is not a position"),
        ] {
            assert_found(
                &check(problem, &["echo", printed]),
                "0 0",
                "wrong answer",
                reason,
            );
        }
    }

    #[test]
    #[ignore = "cargo long-test"]
    fn long_ctrl_c_reports_a_failure_that_was_found() {
        let script = "read n; [ $n = 999999 ] && touch found && exit 1; test -e found && kill -INT $PPID; echo $n | $0";
        let ran = in_a_shell(&format!(
            "$0 check 1463 --seconds 99 -- sh -c '{script}' $1"
        ));
        assert_found(&ran, "999999", "runtime error", "may find a smaller one");
    }

    #[test]
    fn ctrl_c_ends_the_program_too() {
        let ran = check_leaves_nothing("echo $$ >> $0; kill -INT $PPID; exec sleep 60");
        assert_eq!(ran.status, Some(2));
        assert!(ran.stderr.contains("interrupted"));
    }
}
