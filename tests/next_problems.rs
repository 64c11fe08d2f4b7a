//! The problems that a learner meets next, solved with `bfs`, pasted and run at their largest.

mod common;

use common::pasting::{old_rustc, pasted, Built};
use common::{run, Ran};
use itertools::Itertools;

fn build(name: &str, rustc: &str) -> Built {
    Built::new(
        pasted(&[&format!("tests/programs/next/{name}.rs")]),
        rustc,
        "2021",
    )
}

/// On Linux the limit is on address space, which is stricter than a judge's.
fn run_within(built: &Built, megabytes: u32, input: &str) -> Ran {
    if !cfg!(target_os = "linux") {
        return built.run(input);
    }
    let script = format!("ulimit -v {}; exec \"$0\"", megabytes * 1024);
    run(
        "sh".as_ref(),
        &["-c", &script, built.program.to_str().unwrap()],
        input,
    )
}

fn check(name: &str, megabytes: u32, cases: &[(&str, &str)]) {
    let built = build(name, "rustc");
    for (input, answer) in cases {
        let ran = run_within(&built, megabytes, input);
        assert!(
            ran.stdout.trim_end() == *answer,
            "{input:.40}: {:.40} {}",
            ran.stdout,
            ran.stderr
        );
    }
}

#[test]
fn tomatoes() {
    let open = |rows: usize, columns: usize| {
        format!("{columns} {rows} 1{}", " 0".repeat(rows * columns - 1))
    };
    let (small, large) = (open(4, 6), open(1000, 1000));
    let cases = [
        (&small[..], "8"),
        (&large, "1998"),
        ("5 1 1 0 0 0 1", "2"),
        ("3 1 1 -1 0", "-1"),
        ("2 1 1 -1", "0"),
        ("2 1 0 0", "-1"),
    ];
    check("tomatoes", 256, &cases);
}

#[test]
fn wall() {
    let rows = |first: &str| {
        format!(
            "1000 1000 {first:0<1000}{}",
            format!(" {:01000}", 0).repeat(999)
        )
    };
    // After the one wall of the second, every cell is reached twice.
    let (open, one_wall) = (rows("0"), rows("01"));
    let cases = [
        (&open[..], "1999"),
        (&one_wall, "1999"),
        ("1 3 010", "3"),
        ("1 4 0110", "-1"),
        ("1 1 0", "1"),
    ];
    check("wall", 192, &cases);
}

#[test]
fn knight() {
    check(
        "knight",
        256,
        &[("3  8 0 0 7 7  300 0 0 299 299  4 1 1 1 1", "6\n200\n0")],
    );
}

#[test]
fn teleport() {
    check(
        "teleport",
        512,
        &[
            ("5 17", "2"),
            ("0 2", "1"),
            ("1 65536", "0"),
            ("100000 0", "100000"),
        ],
    );
}

#[test]
fn puzzle() {
    let cases = [
        ("1 0 3 4 2 5 7 8 6", "3"),
        ("8 6 7 2 5 4 3 0 1", "31"),
        ("2 1 3 4 5 6 7 8 0", "-1"),
    ];
    check("puzzle", 32, &cases);
}

#[test]
fn depths() {
    let path = format!(
        "100000 99999 1 {}",
        (1..100_000).map(|x| format!("{x} {}", x + 1)).join(" ")
    );
    let depths = (0..100_000).join("\n");
    check(
        "depths",
        512,
        &[(&path, &depths), ("3 1 2  2 1", "1\n0\n-1")],
    );
}

#[test]
fn many_small_searches_fit_in_memory_together() {
    let built = Built::from_own(
        "fn main() {
            let search = |max: u64| fewest::bfs::search(0, max, |x| [x + 1], |x, _| x == 3);
            let kept: Vec<_> = (0..400).map(|i| search([(1 << 26) - 1, u64::MAX][i % 2])).collect();
            print!(\"{}\", kept.iter().filter_map(|search| search.distance(2)).sum::<usize>());
        }",
    );
    assert_eq!(run_within(&built, 64, "").stdout, "800");
}

#[test]
#[ignore = "needs rustc 1.63, as Debian 12 installs it or at OLD_RUSTC"]
fn they_compile_with_an_old_rustc() {
    for (name, input, answer) in [
        ("tomatoes", "2 1 1 0", "1\n"),
        ("wall", "1 2 00", "2\n"),
        ("knight", "1 8 0 0 7 7", "6\n"),
        ("teleport", "5 17", "2\n"),
        ("puzzle", "1 0 3 4 2 5 7 8 6", "3\n"),
        ("depths", "1 0 1", "0\n"),
    ] {
        assert_eq!(build(name, &old_rustc()).run(input).stdout, answer);
    }
}
