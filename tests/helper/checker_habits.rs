//! Sound and unsound checkers, each named for its habit. No sound one is refused, and no unsound
//! one gives a bare pass.
//!
//! The problem asks for YES and two numbers that add up to N.

use crate::check_own::{check, sh};
use crate::common::{assert_refused, Ran};

const REFERENCE: &str = "read n; echo YES 1 $((n - 1))";
const RIGHT: &str = "read n; echo YES $((n + 1)) -1";
const WRONG_ON_5: &str = "read n; echo YES $((n + 1)) $((n == 5 ? 0 : -1))";

/// What every checker may use. `throw` ends as an uncaught exception does.
const PRELUDE: &str = r#"read n < "$0"; read word a b < "$1"; output=$1
    parses() { [ "$word" = YES ]; }
    right() { parses && [ $((a + b)) = $n ]; }
    same() { [ "$word $a $b" = "YES 1 $((n - 1))" ]; }
    throw() { echo Traceback >&2; exit 1; }
"#;

const PASSED: &str = "6 inputs passed: that is every legal input\n";
const ONLY_THE_STATUS: &str = "only the checker's exit status decided";

enum Report {
    Bare,
    /// A pass with a note that holds this.
    Notes(&'static str),
    Refused,
}
use Report::*;

#[rustfmt::skip]
const SOUND: [(&str, &str, Report); 15] = [
    ("is silent", "right", Bare),
    ("rejects with status 2", "right || exit 2", Bare),
    ("speaks only to reject", "right || { echo bad sum; exit 1; }", Bare),
    ("is lenient on the first input", "parses && [ $n = 1 ] || right", Bare),
    ("throws on nonsense", "parses || throw; right", Bare),
    ("speaks as testlib does", "right && echo ok >&2 || throw", Notes("on input 1: ok")),
    ("prints its verdict too", "right && echo AC || { echo WA; exit 1; }", Notes("on input 1: AC")),
    ("tells the jury's answer from others", "right || exit 1; same && echo jury || echo valid", Notes("valid")),
    ("quotes the output", "right && echo ok $a $b", Notes("6 different things")),
    ("is made of assertions", "right || throw", Notes("printed nothing")),
    ("panics to reject", "right || exit 101", Notes("printed nothing")),
    ("aborts to reject", "right || kill -9 $$", Notes("printed nothing")),
    // These stand for problems such as colouring, where other numbers are right too.
    ("takes any output but none", "[ -s $output ]", Notes("printed nothing")),
    ("takes any labels, in other words", "parses || exit 1; same && echo jury || echo valid", Notes("valid")),
    ("takes any labels, and panics on nonsense", "parses || exit 101", Notes("printed nothing")),
];

#[rustfmt::skip]
const UNSOUND: [(&str, &str, Report); 14] = [
    ("accepts everything", "true", Refused),
    ("only prints its verdict", "right && echo AC || echo WA", Refused),
    ("drops its result", "right; true", Refused),
    ("prints WA, and throws on no output", "[ -s $output ] || throw; right && echo AC || echo WA", Notes("on input 5: WA")),
    ("prints WA on stderr", "parses || throw; { right && echo AC || echo WA; } >&2", Notes("on input 5: WA")),
    ("prints 1 or 0", "parses || throw; right && echo 1 || echo 0", Notes("on input 5: 0")),
    ("prints only when wrong", "parses || throw; right || echo wrong", Notes("on input 5: wrong")),
    ("prints WA, and rejects a zero", "[ $a != 0 ] || exit 1; right || echo WA", Notes("on input 5: WA")),
    ("numbers its cases", "parses || throw; right && echo $n: AC || echo $n: WA", Notes("on input 5: 5: WA")),
    ("prints 1 or 0 with details", "parses || throw; right && echo 1 n=$n || echo 0 n=$n", Notes("on input 5: 0 n=5")),
    ("prints WA after a long log", "parses || throw; seq 99; right && echo AC || echo WA", Notes("99\\nWA")),
    ("drops its result, and throws on nonsense", "parses || throw; right; true", Notes("printed nothing")),
    ("drops its result, and throws on a zero", "[ $a != 0 ] || throw; right; true", Notes("printed nothing")),
    ("drops its result, and panics on nonsense", "parses || exit 101; right; true", Notes("printed nothing")),
];

fn check_with(checker: &str, program: &str) -> Ran {
    let (reference, checker) = (sh(REFERENCE), sh(&format!("{PRELUDE}{checker}")));
    let commands = ["--against", &reference, "--checker", &checker];
    check(&[&commands[..], &["--numbers", "1..=6"]].concat(), program)
}

fn assert_reports((habit, checker, report): &(&str, &str, Report), program: &str) {
    let ran = check_with(checker, program);
    let notes = ran.stdout.strip_prefix(PASSED);
    let is_right = match report {
        Bare => notes == Some(""),
        Notes(part) => notes.is_some_and(|notes| {
            notes.contains(ONLY_THE_STATUS) && notes.contains(part) && notes.lines().count() <= 5
        }),
        Refused => return assert_refused(&ran, &["rejects nothing"]),
    };
    assert!(is_right && ran.status == Some(0), "it {habit}: {ran:#?}");
}

#[test]
#[ignore = "cargo long-test"]
fn long_no_sound_checker_is_refused() {
    SOUND.iter().for_each(|row| assert_reports(row, RIGHT));
}

#[test]
#[ignore = "cargo long-test"]
fn long_no_unsound_checker_gives_a_bare_pass() {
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
fn each_thing_that_was_printed_is_quoted_once() {
    let checker = "parses || throw; right && echo AC || echo WA";
    let note = "note: 6 output(s) that differ from the reference's passed, and only the checker's \
        exit status decided: 0 accepts. On them it printed:\n  on input 1: AC\n  on input 5: WA\n";
    let ran = check_with(checker, WRONG_ON_5);
    assert_eq!(ran.stdout, format!("{PASSED}{note}"));
}

#[test]
fn the_passes_below_a_crash_are_noted_too() {
    let checker = "parses || throw; right && echo AC || echo WA";
    let ran = check_with(checker, "read n; [ $n = 2 ] && exit 3; echo YES 7 7");
    assert!(
        ran.status == Some(1) && ran.stdout.contains("on input 1: WA"),
        "{ran:#?}"
    );
}
