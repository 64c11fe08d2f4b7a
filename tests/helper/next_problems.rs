//! The problems that a learner meets next, solved with `bfs`, pasted and run at their largest.

use crate::common::{run, Ran};
use crate::pasting::{in_project, pasted, Built, Compiler};
use itertools::Itertools;

fn build(name: &str, compiler: &Compiler) -> Built {
    Built::new(
        pasted(&[&in_project(&format!("tests/programs/next/{name}.rs"))]),
        compiler,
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
    let built = build(name, &Compiler::judge());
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
#[ignore = "cargo long-test"]
fn long_tomatoes() {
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

/// A square grid, with `separator` between the cells of a row.
fn square(size: usize, separator: &str, cell: impl Fn(usize, usize) -> char) -> String {
    let row = |r| (0..size).map(|c| cell(r, c)).join(separator);
    (0..size).map(row).join("\n")
}

#[test]
#[ignore = "cargo long-test"]
fn long_walls() {
    let largest = |is_wall: fn(usize, usize) -> bool| {
        let cell = |r, c| if is_wall(r, c) { '1' } else { '0' };
        format!("1000 1000 10 {}", square(1000, "", cell))
    };
    // Among the scattered walls, nearly every cell is reached with each number of them broken.
    let (open, scattered) = (
        largest(|_, _| false),
        largest(|r, c| r % 2 + c % 2 == 2 && r < 999),
    );
    let cases = [
        (&open[..], "1999"),
        (&scattered, "1999"),
        ("1 3 1 010", "3"),
        ("1 4 1 0110", "-1"),
        ("1 4 2 0110", "4"),
        ("1 1 1 0", "1"),
    ];
    check("walls", 48, &cases);
}

#[test]
#[ignore = "cargo long-test"]
fn long_pictures() {
    let largest = |cell: fn(usize, usize) -> char| format!("1000 1000 {}", square(1000, " ", cell));
    let (checkerboard, full) = (largest(|r, c| ['0', '1'][(r + c) % 2]), largest(|_, _| '1'));
    let cases = [
        (&checkerboard[..], "500000\n1"),
        (&full, "1\n1000000"),
        ("2 3  1 0 1  1 1 0", "2\n3"),
        ("1 1 0", "0\n0"),
    ];
    check("pictures", 128, &cases);
}

#[test]
#[ignore = "cargo long-test"]
fn long_fire() {
    let cell = |r, c| match (r, c) {
        (0, 0) => 'F',
        (500, 500) => 'J',
        _ => '.',
    };
    let largest = format!("1000 1000 {}", square(1000, "", cell));
    let cases = [
        (&largest[..], "500"),
        ("1 2 JF", "1"),
        ("3 4 #### #J.. ####", "3"),
        // The fire reaches the way out together with the runner, and then a minute after.
        ("3 4 ##F# #J.. ####", "IMPOSSIBLE"),
        ("4 4 ##F# ##.# #J.. ####", "3"),
        ("3 3 ### #J# ###", "IMPOSSIBLE"),
    ];
    check("fire", 256, &cases);
}

#[test]
#[ignore = "cargo long-test"]
fn long_knight() {
    check(
        "knight",
        256,
        &[("3  8 0 0 7 7  300 0 0 299 299  4 1 1 1 1", "6\n200\n0")],
    );
}

#[test]
#[ignore = "cargo long-test"]
fn long_teleport() {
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
#[ignore = "cargo long-test"]
fn long_puzzle() {
    let cases = [
        ("1 0 3 4 2 5 7 8 6", "3"),
        ("8 6 7 2 5 4 3 0 1", "31"),
        ("2 1 3 4 5 6 7 8 0", "-1"),
    ];
    check("puzzle", 32, &cases);
}

#[test]
#[ignore = "cargo long-test"]
fn long_depths() {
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
#[ignore = "cargo long-test"]
fn long_many_small_searches_fit_in_memory_together() {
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
#[ignore = "cargo long-test"]
fn long_many_long_searches_fit_in_memory_together() {
    let built = Built::from_own(
        "fn main() {
            let search = |_| fewest::bfs::search(0u64, 2100, |x| [x + 1], |_, _| false);
            let kept: Vec<_> = (0..400).map(search).collect();
            print!(\"{}\", kept.iter().map(|search| search.layers().count()).sum::<usize>());
        }",
    );
    assert_eq!(run_within(&built, 64, "").stdout, "840400");
}

#[cfg(target_os = "linux")]
#[test]
#[ignore = "cargo long-test"]
fn long_a_first_distance_takes_8_bytes_for_each_possible_state() {
    let built = Built::from_own(
        r#"fn kib() -> usize {
            let status = std::fs::read_to_string("/proc/self/status").unwrap();
            let mut words = status.split_whitespace().skip_while(|word| *word != "VmData:");
            words.nth(1).unwrap().parse().unwrap()
        }
        fn main() {
            let last = (1023, 1023);
            let moves = |cell| fewest::bfs::neighbors(cell, last);
            let search = fewest::bfs::search((0, 0), last, moves, |_, _| false);
            let before = kib();
            assert_eq!(search.distance((3, 4)), Some(7));
            print!("{}", kib() - before);
        }"#,
    );
    let kib: usize = built.run("").stdout.parse().unwrap();
    // The allocator rounds up a little.
    assert!(kib <= 8 * 1024 + 256, "{kib} KiB for 2^20 states");
}

#[test]
#[ignore = "cargo long-test"]
fn long_they_suit_the_oldest_compiler_at_hand() {
    let compiler = Compiler::old().unwrap_or_else(Compiler::quick);
    for (name, input, answer) in [
        ("tomatoes", "2 1 1 0", "1\n"),
        ("walls", "1 2 1 00", "2\n"),
        ("pictures", "1 1 1", "1\n1\n"),
        ("fire", "1 1 J", "1\n"),
        ("knight", "1 8 0 0 7 7", "6\n"),
        ("teleport", "5 17", "2\n"),
        ("puzzle", "1 0 3 4 2 5 7 8 6", "3\n"),
        ("depths", "1 0 1", "0\n"),
    ] {
        assert_eq!(build(name, &compiler).run(input).stdout, answer);
    }
}
