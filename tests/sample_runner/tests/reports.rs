//! A failure's report shows what matters, as it is, and no more.

use crate::common::stderr::Stderr;
use crate::sample_runner::difference::side_by_side;
use crate::sample_runner::rerun;
use crate::sample_runner::solution::Solution;
use std::time::Duration;

#[test]
fn the_place_that_differs_is_shown_and_escaped() {
    assert_eq!(side_by_side("1\n", "1\0\n"), "expected:\n1\nactual:\n1\\0");
    assert_eq!(
        side_by_side("1 2", "1\u{a0}2"),
        "expected:\n1 2\nactual:\n1\\u{a0}2"
    );

    let (lines, shown) = ("0\n".repeat(20), "0\n".repeat(5));
    assert_eq!(
        side_by_side(&format!("{lines}7"), &format!("{lines}8")),
        format!("expected, from line 16:\n{shown}7\nactual, from line 16:\n{shown}8")
    );
    let one_more = side_by_side(&lines, &format!("{lines}8"));
    assert!(one_more.ends_with("0\n8"), "{one_more}");

    let words = "0 ".repeat(500);
    let shown = side_by_side(&format!("{words}7 {words}"), &format!("{words}8 {words}"));
    for part in ["from line 1, column 961:", "0 7 0", "0 8 0", "…"] {
        assert!(shown.contains(part), "{shown}");
    }
}

#[test]
fn an_output_that_is_cut_says_how_many_lines_follow() {
    let zeros = |count| "0\n".repeat(count);
    let shown = |count| side_by_side("7", &zeros(count)) + "\n";
    let start = format!("expected:\n7\nactual:\n{}", zeros(20));
    assert_eq!(shown(20), start);
    assert_eq!(shown(21), format!("{start}… 1 more line(s)\n"));
    assert_eq!(shown(60), format!("{start}… 40 more line(s)\n"));

    let late = side_by_side(&zeros(60), &format!("{}8", zeros(30)));
    let cut = "0\n… 15 more line(s)\nactual, from line 26:\n";
    assert!(late.contains(cut) && late.ends_with("0\n8"), "{late}");
}

#[test]
fn backslashes_and_quotes_are_shown_as_they_are() {
    let (expected, actual) = (r#"\_/ "it's" 가"#, r"\ / \n");
    let shown = format!("expected:\n{expected}\nactual:\n{actual}");
    assert_eq!(side_by_side(expected, actual), shown);
}

fn arriving_in_pieces(text: &str) -> Stderr {
    let mut stderr = Stderr::default();
    for piece in text.as_bytes().chunks(100) {
        stderr.extend(piece.to_vec());
    }
    stderr
}

#[test]
fn the_warning_is_found_however_much_is_printed_around_it() {
    // Longer than a piece, as the real one is.
    let warning = &format!("warning: bfs::Queue got it wrong{}", ".".repeat(140));
    // Some of these put the warning across two pieces, just where stderr is first cut.
    for before in [0, 9, 300_000]
        .into_iter()
        .chain((65_400..65_600).step_by(20))
    {
        for after in [0, 300_000] {
            let text = format!("{}{warning}\n{}", "x".repeat(before), "y".repeat(after));
            let found = arriving_in_pieces(&text).bfs_warning;
            assert_eq!(found.as_ref(), Some(warning), "{before} {after}");
        }
    }
    let of_the_user = arriving_in_pieces("warning: my own\n");
    assert_eq!(of_the_user.bfs_warning, None);
}

#[test]
fn a_long_stderr_shows_its_first_and_last_lines_and_how_much_lies_between() {
    let frames = |count| "\tat Main.route(Main.java:9)\n".repeat(count);
    let text = |count| format!("StackOverflowError\n{}the end\n", frames(count));
    let whole = arriving_in_pieces(&text(21)).to_string();
    assert_eq!(whole, format!("stderr:\n{}", text(21)));
    // Too many lines, more than its end keeps, and more than both ends keep.
    for count in [22, 3000, 9000] {
        let (first, between, last) = (frames(6), frames(count - 20).len(), frames(14));
        let shown = format!(
            "stderr:\nStackOverflowError\n{first}… {between} more byte(s) …\n{last}the end\n"
        );
        assert_eq!(arriving_in_pieces(&text(count)).to_string(), shown);
    }
}

#[test]
fn a_panic_of_several_lines_shows_whole_after_debugging_output() {
    let state = [1, 2, 3, 4, 5];
    let panic =
        format!("panicked at src/bin/maze.rs:9:5:\nbad state {state:#?}\nnote: run with …\n");
    for count in [20, 20_000] {
        let shown = arriving_in_pieces(&("debugging\n".repeat(count) + &panic)).to_string();
        assert!(shown.ends_with(&panic), "{shown}");
    }
}

#[test]
fn a_backtrace_is_cut_to_a_few_of_the_users_lines_on_windows_too() {
    let foreign = [
        r"/rustc/4d91/library\core\src\option.rs:2015",
        r"/rust/deps\hashbrown-0.15.2\src\raw\mod.rs:1200",
        "/rustc/4d91/library/stdarch/crates/core_arch/src/x86/sse2.rs:1",
        r"C:\Users\me\.cargo\registry\src\index\proconio-0.5.0\src\lib.rs:768",
    ];
    let own = |line| format!(r"D:\library\maze.rs:{line}");
    let places = foreign.map(String::from).into_iter();
    let mut text = "it broke\nstack backtrace:\n".to_string();
    for place in places.chain([1; 50].map(own)).chain((2..40).map(own)) {
        text += &format!("   7: some::function\n             at {place}\n");
    }
    text +=
        "note: Some details are omitted, run with `RUST_BACKTRACE=full` for a verbose backtrace.\n";
    let mut expected = "stderr:\nit broke\nbacktrace, without other crates:\n".to_string();
    for line in 1..=8 {
        expected += &format!("  at {}\n", own(line));
    }
    assert_eq!(arriving_in_pieces(&text).to_string(), expected);
}

#[test]
fn a_backtrace_without_lines_is_said_to_have_none() {
    let text = "it broke\nstack backtrace:\n   0: maze::main\nnote: … for a verbose backtrace.\n";
    let shown = arriving_in_pieces(text).to_string();
    assert!(
        shown.starts_with("stderr:\nit broke\nThe backtrace names no line"),
        "{shown}"
    );
}

#[test]
fn a_samples_name_stays_text_in_the_command_that_runs_it_again() {
    for name in ["maze/bend.in", "maze/it's (1) & 예제;*.in"] {
        assert_eq!(rerun::filter(name), format!("-- --exact \"{name}\""));
    }
    for code in ["$(x)", "`x`", "%x%", "!x", "\";x", "”;x", "\\", "\nx"] {
        assert_eq!(rerun::filter(&format!("maze/a{code}.in")), "-- \"maze/a\"");
    }
}

#[test]
fn a_filter_stays_text_in_the_command_for_a_slow_sample() {
    for (filter, kept) in [("a b;c", " \"a b;c\""), ("$(x)", ""), ("-r", "")] {
        let mut solution = Solution::new("maze", "unused".as_ref());
        solution.options.filter = filter.into();
        let start = format!("cargo samples maze{kept} --release");
        assert!(rerun::optimised(&solution).starts_with(&start), "{filter}");
    }
}

#[test]
fn the_command_for_a_slow_sample_keeps_its_options() {
    for (features, seconds, mb, options) in [
        ("", 120.0, 2048, ""),
        ("default", 120.0, 2048, ""),
        (
            "default,local",
            120.0,
            2048,
            " --features \"default,local\"",
        ),
        ("", 0.25, 2048, " --time-limit 0.25"),
        ("", 2.0, 128, " --time-limit 2 --memory-limit 128"),
    ] {
        let mut solution = Solution::new("maze", "unused".as_ref());
        solution.options.features = features.into();
        solution.options.time_limit = Duration::from_secs_f64(seconds);
        solution.options.memory_limit_mb = mb;
        let command = format!("cargo samples maze --release{options}");
        assert_eq!(rerun::optimised(&solution), command);
    }
}
