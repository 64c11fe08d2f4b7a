//! `fewest paste` warns of each `dbg!` that no `cfg` turns off at a judge.

use crate::pasting::{paste_own, paste_without_rustc};

/// The lines that it warns of.
fn warned(source: &str) -> Vec<usize> {
    let ran = paste_without_rustc(source);
    assert_eq!(ran.status, Some(0), "{source}: {ran:#?}");
    let line = |warning: &str| {
        let (_, place) = warning.split_once("mine.rs:").unwrap();
        place.split_once(": `dbg!`").unwrap().0.parse().unwrap()
    };
    ran.stderr.lines().map(line).collect()
}

#[test]
fn the_paste_is_made_all_the_same() {
    let source = "fn main() {\n    dbg!(1);\n}\n";
    let ran = paste_own(source, &[]);
    assert_eq!((ran.status, ran.stdout.as_str()), (Some(0), source));
    assert!(ran.stderr.starts_with("warning: "), "{ran:#?}");
}

#[test]
fn the_warning_allows_that_the_line_may_never_run() {
    let source = "const DEBUG: bool = false; fn main() { if DEBUG { dbg!(1); } }";
    let ran = paste_without_rustc(source);
    assert!(ran.stderr.contains("unless it never runs"), "{ran:#?}");
}

/// Each row is a line of its own within `main`, and says whether a judge runs a `dbg!` there.
#[rustfmt::skip]
const ROWS: [(&str, bool); 22] = [
    ("dbg!(1); dbg!(2);", true),
    ("let x = std::dbg![1] + 1;", true),
    ("println!(\"{}\", dbg!(1));", true),
    ("macro_rules! show { ($x:expr) => { dbg!($x) } }", true),
    ("#[cfg(unix)] dbg!(1);", true),
    ("#[cfg(not(debug_assertions))] dbg!(1);", true),
    ("if !cfg!(debug_assertions) { dbg!(1); }", true),
    ("if cfg!(debug_assertions) || x > 1 { dbg!(1); }", true),
    ("if cfg!(debug_assertions) {} else { dbg!(1); }", true),
    ("// dbg!(1);", false),
    ("/** dbg!(1); */ let text = \"dbg!(1)\";", false),
    ("let dbg = 1; if dbg != (2) {}", false),
    ("#[cfg(debug_assertions)] dbg!(1);", false),
    ("#[cfg(feature = \"local\")] { dbg!(1); }", false),
    ("#[cfg(local)] if x > 1 {} else { dbg!(1); }", false),
    ("#[cfg(test)] mod tests { fn f() { dbg!(1); } }", false),
    ("impl S { #[cfg(local)] fn f() { dbg!(1); } }", false),
    ("match x { #[cfg(local)] 1 => dbg!(), _ => () }", false),
    ("if cfg!(debug_assertions) { dbg!(1); }", false),
    ("if x > 1 && cfg!(feature = \"local\") { dbg!(1); }", false),
    ("debug_assert!(dbg!(true));", false),
    ("macro_rules! debug { ($($x:expr),*) => { #[cfg(local)] dbg!($($x),*); } }", false),
];

#[test]
fn only_what_a_judge_may_run_is_warned_of_at_its_line() {
    let body = ROWS.map(|(code, _)| code).join("\r\n");
    let source = format!("\u{feff}#!/bin/x\r\nfn main() {{ // 주석\r\n{body}\r\n}}");
    let expected = (3..).zip(ROWS).filter(|(_, (_, runs))| *runs);
    let expected = Vec::from_iter(expected.map(|(line, _)| line));
    assert_eq!(warned(&source), expected);
}

#[test]
fn a_macro_that_takes_its_name_is_the_users_own() {
    let silenced = "#[cfg(not(debug_assertions))] macro_rules! dbg { ($($x:tt)*) => {} }";
    assert!(warned(&format!("{silenced} fn main() {{ dbg!(1); }}")).is_empty());
}
