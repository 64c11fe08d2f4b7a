//! Sound and unsound checkers, each named for its habit. One that shows that it can reject is
//! trusted, and a doubtful pass gets a warning.
//!
//! The problem asks for YES and two numbers that add up to N.

use crate::check_own::{check, sh};
use crate::common::{assert_refused, Ran};

const REFERENCE: &str = "read n; echo YES 1 $((n - 1))";
const RIGHT: &str = "read n; echo YES $((n + 1)) -1";
const WRONG_ON_5: &str = "read n; echo YES $((n + 1)) $((n == 5 ? 0 : -1))";

/// What every checker may use. `throw` ends as an uncaught exception does.
const PRELUDE: &str = r#"read n < "$0"; read word a b < "$1"; output=$1
    parses() { [ "$word" = YES ] || [ "$word" = NO ]; }
    right() { [ "$word" = YES ] && [ $((a + b)) = $n ]; }
    same() { [ "$word $a $b" = "YES 1 $((n - 1))" ]; }
    throw() { echo Traceback >&2; exit 1; }
"#;

const PASSED: &str = "6 inputs passed: that is every legal input\n";
const ONLY_THE_STATUS: &str = "only the checker's exit status decided";
const NEVER_REJECTED: &str = "warning: the checker never rejected a well-formed wrong output";

enum Report {
    Bare,
    /// A pass with a note that holds this.
    Notes(&'static str),
    /// A pass with one warning, which holds this.
    Warns(&'static str),
    Refused,
}
use Report::*;

#[rustfmt::skip]
const SOUND: [(&str, &str, Report); 17] = [
    ("is silent", "right", Bare),
    ("rejects with status 2", "right || exit 2", Bare),
    ("speaks only to reject", "right || { echo bad sum; exit 1; }", Bare),
    ("is lenient on the first input", "parses && [ $n = 1 ] || right", Bare),
    ("throws on nonsense", "parses || throw; right", Bare),
    ("speaks as testlib does", "right && echo ok >&2 || throw", Notes("on input 1: ok")),
    ("prints its verdict too", "right && echo AC || { echo WA; exit 1; }", Notes("on input 1: AC")),
    ("tells the jury's answer from others", "right || exit 1; same && echo jury || echo valid", Notes("valid")),
    ("quotes the output", "right && echo ok $a $b", Notes("on input 4: ok 5 -1")),
    ("is made of assertions", "right || throw", Bare),
    ("panics to reject", "right || exit 101", Bare),
    ("aborts to reject", "right || kill -9 $$", Bare),
    ("speaks, and is lenient until the last input", "parses && { [ $n != 6 ] || right; } && echo ok", Notes("ok")),
    // These stand for problems such as colouring, where other numbers are right too.
    ("takes any output but none", "[ -s $output ]", Warns(NEVER_REJECTED)),
    ("takes any labels, in other words", "parses || exit 1; same && echo jury || echo valid", Warns(NEVER_REJECTED)),
    ("takes any labels after a YES", "[ \"$word\" = YES ] || exit 101", Bare),
    // Nothing tells this one from one that accepts whatever it can read.
    ("takes any labels, and panics on nonsense", "parses || exit 101", Refused),
];

#[rustfmt::skip]
const UNSOUND: [(&str, &str, Report); 17] = [
    ("accepts everything", "true", Refused),
    ("only prints its verdict", "right && echo AC || echo WA", Refused),
    ("drops its result", "right; true", Refused),
    ("prints WA, and throws on no output", "[ -s $output ] || throw; right && echo AC || echo WA", Warns(NEVER_REJECTED)),
    ("prints WA on stderr", "parses || throw; { right && echo AC || echo WA; } >&2", Warns(NEVER_REJECTED)),
    ("prints 1 or 0", "parses || throw; right && echo 1 || echo 0", Warns(NEVER_REJECTED)),
    ("prints only when wrong", "parses || throw; right || echo wrong", Warns(NEVER_REJECTED)),
    ("numbers its cases", "parses || throw; right && echo $n: AC || echo $n: WA", Warns(NEVER_REJECTED)),
    ("prints a score", "parses || throw; right && echo n=$n score=1 || echo n=$n score=0", Warns(NEVER_REJECTED)),
    ("prints WA after a long log", "parses || throw; seq 99; right && echo AC || echo WA", Warns(NEVER_REJECTED)),
    ("drops its result, and throws on nonsense", "parses || throw; right; true", Warns(NEVER_REJECTED)),
    ("drops its result, and panics on nonsense", "parses || exit 101; right; true", Refused),
    ("prints WA, and panics on nonsense", "parses || exit 101; right && echo AC || echo WA", Refused),
    ("prints WA, and hangs on no output", "[ -s $output ] || sleep 99; right || echo WA", Refused),
    ("prints WA, and rejects a zero", "[ $a != 0 ] || exit 1; right || echo WA", Notes("on input 5: WA")),
    ("prints AC or WA, and throws on a zero", "[ $a != 0 ] || throw; right && echo AC || echo WA", Notes("on input 5: WA")),
    // All that can be seen of this one is what a sound one made of assertions does.
    ("drops its result, and throws on a zero", "[ $a != 0 ] || throw; right; true", Bare),
];

fn check_scripts(reference: &str, checker: &str, range: &str, program: &str) -> Ran {
    let (reference, checker) = (sh(reference), sh(checker));
    let commands = ["--against", &reference, "--checker", &checker];
    check(&[&commands[..], &["--numbers", range]].concat(), program)
}

fn check_with(checker: &str, program: &str) -> Ran {
    check_scripts(REFERENCE, &format!("{PRELUDE}{checker}"), "1..=6", program)
}

fn assert_reports((habit, checker, report): &(&str, &str, Report), program: &str) {
    let ran = check_with(checker, program);
    let notes = ran.stdout.strip_prefix(PASSED);
    let warnings = ran.stdout.matches("\nwarning: ").count();
    let is_right = match report {
        Bare => notes == Some(""),
        Warns(warning) => notes.is_some_and(|notes| notes.starts_with(warning)),
        Notes(part) => notes.is_some_and(|notes| {
            notes.contains(ONLY_THE_STATUS) && notes.contains(part) && notes.lines().count() <= 5
        }),
        Refused => return assert_refused(&ran, &["rejects nothing", "must exit with 1"]),
    };
    let is_right = is_right && warnings == usize::from(matches!(report, Warns(_)));
    assert!(is_right && ran.status == Some(0), "it {habit}: {ran:#?}");
}

#[test]
#[ignore = "cargo long-test"]
fn long_a_sound_checker_is_trusted_once_it_rejects() {
    SOUND.iter().for_each(|row| assert_reports(row, RIGHT));
}

#[test]
#[ignore = "cargo long-test"]
fn long_an_unsound_checker_is_doubted_for_what_it_was_seen_to_do() {
    for row in &UNSOUND {
        assert_reports(row, WRONG_ON_5);
    }
}

#[test]
#[ignore = "cargo long-test"]
fn long_the_references_own_answers_rest_on_no_checker() {
    for (habit, checker, _) in SOUND.iter().chain(&UNSOUND) {
        assert_eq!(check_with(checker, REFERENCE).stdout, PASSED, "it {habit}");
    }
}

#[test]
fn a_warning_shows_a_wrong_output_and_a_note_quotes_each_thing_once() {
    let checker = "parses || throw; right && echo AC || echo WA";
    let report = format!(
        "{PASSED}{NEVER_REJECTED}, so wrong ones may have passed. It must exit with 1 to reject. \
         Is this output right?\n  input: 1\n  expected:\n    YES 1 0\n  accepted:\n    YES 1 1\n\
         note: 6 output(s) that differ from the reference's passed, and {ONLY_THE_STATUS}: \
         0 accepts. On them it first printed:\n  on input 1: AC\n  on input 5: WA\n"
    );
    assert_eq!(check_with(checker, WRONG_ON_5).stdout, report);
}

#[test]
#[ignore = "cargo long-test"]
fn long_an_output_of_another_length_passes_only_if_an_empty_one_does_not() {
    let zips = r#"[ -z "$b" ] || [ $((a + ${b%% *})) = $n ]"#;
    let zips_on_4 = r#"[ $n = 4 ] && [ -z "$word" ] || parses"#;
    let wants_a_byte = "[ -s $output ]";
    for (checker, program, case) in [
        (
            zips,
            "true",
            "input: 1\n  expected:\n    YES 1 0\n  accepted: (nothing)\n",
        ),
        (
            zips,
            "echo YES",
            "both an empty output and one of 1 word(s)",
        ),
        (
            zips,
            "read n; echo YES $n 0 7",
            "accepted:\n    YES 1 0 7\n",
        ),
        (zips_on_4, "echo YES", "input: 4\n"),
        (wants_a_byte, "echo", "it accepts an empty output."),
    ] {
        let ran = check_with(checker, program);
        assert_refused(&ran, &["Make it compare the lengths", case]);
    }
    assert_eq!(check_with(zips, RIGHT).stdout, PASSED);
    let sums = "parses && [ $((a + ${b:-0})) = $n ]";
    let note = "note: on input 1, the checker passed 2 word(s) for an answer of 3.\n";
    let report = check_with(sums, "read n; echo YES $n").stdout;
    assert_eq!(report, format!("{PASSED}{note}"));
    let report = check_with(sums, "read n; echo YES $((n % 5))").stdout;
    assert!(
        report.starts_with("input: 5\n") && report.ends_with(note),
        "{report}"
    );
}

#[test]
#[ignore = "cargo long-test"]
fn long_an_empty_answer_casts_no_doubt() {
    let sums_to_zero = r#"read a b < "$1"; [ $((a + b)) = 0 ] || exit 101"#;
    let ran = check_scripts("true", sums_to_zero, "1..=6", "echo 5 -5");
    let note = "note: on input 1, the checker passed 2 word(s) for an answer of 0.\n";
    assert_eq!(ran.stdout, format!("{PASSED}{note}"), "{ran:#?}");
}

#[test]
#[ignore = "cargo long-test"]
fn long_a_crash_on_a_count_that_was_raised_is_no_rejection() {
    let reads_the_list = r#"set -- $(cat "$1")
        case $1 in 0 | -1 | NO) ;; [0-9] | YES) [ $# -ge 3 ] || exit 101 ;; *) exit 101 ;; esac
        echo WA"#;
    for on_1 in ["echo 0", "echo 0; echo 1", "echo -1", "echo NO"] {
        let [reference, program] = ["2 4 5", "2 7 7"]
            .map(|list| format!("read n; if [ $n = 1 ]; then {on_1}; else echo {list}; fi"));
        let program = format!("{program} | sed 's/$/ /'");
        let ran = check_scripts(&reference, reads_the_list, "1..=2", &program);
        assert_refused(&ran, &["rejects nothing"]);
    }
}

/// The report on a `checker` that may call `hang`, and how many times it did.
fn with_hangs(reference: &str, checker: &str, program: &str) -> (String, usize) {
    let log = tempfile::NamedTempFile::new().unwrap();
    let hang = format!("hang() {{ echo >> {}; sleep 99; }}", log.path().display());
    let ran = check_scripts(
        reference,
        &format!("{PRELUDE}{hang}; {checker}"),
        "1..=6",
        program,
    );
    (ran.stdout, std::fs::read(&log).unwrap().len())
}

#[test]
#[ignore = "cargo long-test"]
fn long_a_hang_is_waited_for_once_and_leaves_the_other_chances() {
    let spins_at_the_end = "[ -s $output ] || hang; b=${b%% *}; right";
    let (report, hangs) = with_hangs(REFERENCE, spins_at_the_end, "read n; echo YES $n 0 0");
    assert!(report.starts_with(PASSED) && hangs == 1, "{report}{hangs}");

    // A count of 0 can only be raised, to 1 or 99. Then the checker waits for what it promises.
    let reference = "read n; [ $n -le 4 ] && echo 0 || echo 1 $n";
    let counts = r#"[ "${word#+}" = 0 ] && [ $n -le 4 ] && exit 0; [ -n "$a" ] || hang
        [ $((a)) = $n ] || exit 101"#;
    let (report, hangs) = with_hangs(reference, counts, &format!("printf +; {reference}"));
    // It hangs on nonsense and on no output too.
    assert_eq!((report.as_str(), hangs), (PASSED, 4));
}

#[test]
#[ignore = "cargo long-test"]
fn long_a_slow_checker_is_not_taken_for_one_that_hangs() {
    let quick_on_a_copy = format!("{PRELUDE}same || {{ sleep 1.2; right; }}");
    let differs_on_2 = "read n; echo YES $n 0";
    let ran = check_scripts(REFERENCE, &quick_on_a_copy, "1..=2", differs_on_2);
    let passed = "2 inputs passed: that is every legal input\n";
    assert_eq!(ran.stdout, passed, "{ran:#?}");
}

#[test]
#[ignore = "cargo long-test"]
fn long_rejecting_the_programs_output_clears_a_checker_unless_that_was_empty() {
    let checker = r#"parses || throw; [ "$a $b" != "7 7" ]"#;
    for (on_5, is_warned) in [("echo YES 7 7", false), ("true", true)] {
        let program = format!("read n; if [ $n = 5 ]; then {on_5}; else echo YES $n 0; fi");
        let ran = check_with(checker, &program);
        let outcome = (ran.status, ran.stdout.contains(NEVER_REJECTED));
        assert_eq!(outcome, (Some(1), is_warned), "{ran:#?}");
    }
}

/// The report on a program that always says `right`, where the reference runs `reference`.
fn on_words(reference: &str, checker: &str) -> String {
    check_scripts(reference, checker, "1..=2", "echo right").stdout
}

#[test]
fn an_answer_in_words_is_changed_too() {
    let knows_the_words = r#"grep -q -e left -e right "$1""#;
    let takes_any_word = r#"[ -s "$1" ]"#;
    let report = on_words("echo left", knows_the_words);
    assert_eq!(report, "2 inputs passed: that is every legal input\n");
    let report = on_words("echo left", takes_any_word);
    let is_warned = report.contains(NEVER_REJECTED) && report.ends_with("accepted:\n    tfel\n");
    assert!(is_warned, "{report}");
}

#[test]
fn the_passes_below_a_crash_are_noted_too() {
    let checker = "parses || throw; right && echo AC || echo WA";
    let ran = check_with(checker, "read n; [ $n = 2 ] && exit 3; echo YES 7 7");
    assert!(
        ran.status == Some(1)
            && ran.stdout.contains("on input 1: WA")
            && ran.stdout.contains(NEVER_REJECTED),
        "{ran:#?}"
    );
}
