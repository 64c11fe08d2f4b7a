//! What a learner adds to a checkout, and what `cargo test` then tells them.
//!
//! `builds` calls these on its copy of the project, since each further copy costs a build.

use crate::common::files::write;
use std::fs;
use std::path::Path;
use std::process::Command;

/// Its first line picks what it does. The tests below name three of its lines by their numbers.
const SOLUTION: &str = r#"use std::io::BufRead;
fn table() { proconio::input!(_cells: [[u8; 9]; 9]); }
fn fall(depth: u32) -> u32 { if depth == 0 { panic!("at the bottom") } 1 + fall(depth - 1) }
fn climb(depth: u32) -> u32 { if depth == 0 { 0 } else { 1 + climb(depth - 1) } }
fn main() {
    let mut line = Vec::new();
    std::io::stdin().lock().read_until(b'\n', &mut line).unwrap();
    line.pop();
    match unsafe { std::str::from_utf8_unchecked(&line) } {
        "table" => table(),
        "fall" => std::thread::spawn(|| print!("{}", fall(5000))).join().unwrap(),
        "climb" => print!("{}", climb(1_000_000)),
        "entry" => drop(std::collections::HashSet::from([Key])),
        "free" => {
            let mut queue = fewest::bfs::Queue::new(9);
            queue.push(1, 1);
            queue.push(2, 0);
            eprint!("{}", "my own noise\n".repeat(20_000));
        }
        other => print!("{}", other.len()),
    }
}
#[derive(PartialEq, Eq)]
struct Key;
impl std::hash::Hash for Key { fn hash<H>(&self, _: &mut H) { panic!("in a table") } }"#;

fn add_sample(project: &Path, name: &str, input: &str, output: &str) {
    write(project, &format!("samples/own-style/{name}.in"), input);
    write(project, &format!("samples/own-style/{name}.out"), output);
}

/// Whether it succeeds, and all that it prints.
fn outcome(cargo: &mut Command) -> (bool, String) {
    let ran = cargo.output().unwrap();
    let printed = String::from_utf8_lossy(&[ran.stdout, ran.stderr].concat()).replace('\\', "/");
    (ran.status.success(), printed)
}

pub fn assert_their_own_files_pass(project: &Path, cargo: impl Fn() -> Command) {
    assert!(!project.join("README.md").exists(), "a user may delete it");
    let lesson = fs::read_to_string(project.join("src/bfs.rs")).unwrap();
    let code = &lesson[lesson.find("\n\n").unwrap()..];
    let notes = "//! My notes:\n//!\n//!     1 -> 2 -> 4";
    write(project, "src/bfs.rs", &format!("{notes}{code}"));
    write(project, "src/bin/own-style.rs", SOLUTION);
    add_sample(project, "crlf", "abc\r\n", "3");
    add_sample(project, "unended", "abc", "3");
    add_sample(project, "climb", "climb", "1000000");
    add_sample(project, "free", "free", "");
    write(
        project,
        "src/bin/route.rs",
        "fn main() { println!(\"2\\n6 3 1\"); }",
    );
    write(
        project,
        "src/bin/route_checker.rs",
        include_str!("../../programs/route_checker.rs"),
    );
    write(project, "samples/route/a.in", "6");
    write(project, "samples/route/a.out", "2\r\r\n6 2 1\r\r\n");
    // The wrong output 0 crashes this checker, so it is trusted, though it never exits with 1.
    let talker = r#"fn main() {
        let output = std::fs::read_to_string(std::env::args().nth(2).unwrap()).unwrap();
        let divisor: u8 = output.trim().parse().unwrap();
        println!("{}", if 12 % divisor == 0 { "AC" } else { "WA" });
        eprint!("{}", "its reason\n".repeat(20_000));
    }"#;
    write(
        project,
        "src/bin/divisor.rs",
        "fn main() { print!(\"5\"); }",
    );
    write(project, "src/bin/divisor_checker.rs", talker);
    write(project, "samples/divisor/a.in", "12");
    write(project, "samples/divisor/a.out", "3");
    // As PowerShell's `>` writes them, among the samples that the other tests read too.
    fs::write(
        project.join("samples/emoticon/mine.in"),
        b"\xff\xfe6\0\r\0\n\0",
    )
    .unwrap();
    fs::write(
        project.join("samples/emoticon/mine.out"),
        b"\xff\xfe5\0\r\0\n\0",
    )
    .unwrap();

    let (passes, printed) = outcome(cargo().arg("test"));
    let warning = "samples/own-style/free.in: warning: bfs::Queue got a smaller distance";
    assert!(passes && printed.contains(warning), "{printed}");
    assert!(!printed.contains("my own noise"), "{printed}");
    let quote = "samples/divisor/a.in passes on the word of divisor_checker, and only its exit \
        status counts: 0 accepts. It first printed:\n      WA\n      its reason\n";
    let counts = ["on the word of", "its reason"].map(|part| printed.matches(part).count());
    assert!(printed.contains(quote) && counts == [1, 3], "{printed}");
    assert!(
        printed.contains("route/a.in") && !printed.contains("route_checker has no"),
        "{printed}"
    );
}

pub fn assert_a_panic_leads_to_their_line(project: &Path, cargo: impl Fn() -> Command) {
    for (input, backtrace, message, line) in [
        ("table", "1", "failed to get the next token", 2),
        ("fall", "full", "at the bottom", 3),
        ("entry", "1", "in a table", 25),
    ] {
        let name = format!("it's the {input} (1)");
        add_sample(project, &name, input, "");
        let first_run = ["test", "--test=samples", &name];
        let (_, printed) = outcome(cargo().args(first_run).env_remove("RUST_BACKTRACE"));
        assert!(printed.contains("with `RUST_BACKTRACE=1`"), "{printed}");

        let again = printed
            .lines()
            .find_map(|line| line.strip_prefix("run it again: cargo "));
        let again = shell_words::split(again.expect(&printed)).unwrap();
        let (_, printed) = outcome(cargo().args(again).env("RUST_BACKTRACE", backtrace));
        let (_, report) = printed.split_once("exit status 101\n").expect(&printed);
        let (report, _) = report.split_once(" 0 passed; 1 failed").expect(&printed);
        let (_, places) = report.split_once("other crates:\n").expect(&printed);
        let innermost = places.lines().next().unwrap();
        let is_theirs = innermost.contains(&format!("src/bin/own-style.rs:{line}"));
        assert!(!places.contains("hashbrown"), "{report}");
        let is_short = report.lines().count() < 25;
        assert!(
            report.contains(message) && is_theirs && is_short,
            "{report}"
        );
    }
}
