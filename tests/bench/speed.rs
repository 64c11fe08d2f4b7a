//! `cargo bench`: each whole release process against an empty program, and `bfs` against
//! `pathfinding`. Rivals take turns, and each figure is a ratio of medians.

use std::hint::black_box;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};

const ROUNDS: usize = 1001;

/// Each binary's slowest inputs (most states, memo entries or output), with the target ratio.
const CASES: [(&str, &str, f64); 10] = [
    ("plus_or_double", "2 1", 1.2),
    ("double_once", "2 1", 1.2),
    ("hide_and_seek_2", "100000 98304", 1.2),
    ("hide_and_seek_2", "1 91750", 1.2),
    ("hide_and_seek_2", "1 99999", 1.2),
    ("hide_and_seek_4", "98270 98304", 1.2),
    ("hide_and_seek_4", "1 91750", 1.2),
    ("hide_and_seek_4", "100000 0", 4.0),
    ("emoticon", "977", 1.6),
    ("make_one", "995326", 1.2),
];

fn main() {
    let empty: PathBuf = build_empty_program();
    println!("binary           input          time   empty  ratio  target  extra peak memory");
    for (name, input, target) in CASES {
        let file = format!("{name}{}", std::env::consts::EXE_SUFFIX);
        let program = Path::new(env!("CARGO_BIN_EXE_emoticon")).with_file_name(file);
        let (ours, base) = race(|| run(&program, input), || run(&empty, input));
        let ratio: f64 = ours.div_duration_f64(base);
        let memory: String = match (peak_kib(&program, input), peak_kib(&empty, input)) {
            (Some(ours), Some(base)) => format!("{:+} KiB", ours - base),
            _ => "needs GNU time".to_string(),
        };
        let missed: &str = if ratio > target { "  MISSED" } else { "" };
        let (ours, base) = (ours.as_micros(), base.as_micros());
        println!("{name:16} {input:12} {ours:4}µs {base:5}µs {ratio:5.2}× {target:6.1}×  {memory}{missed}");
    }

    let (ours, theirs) = race(search_with_bfs, search_with_pathfinding);
    let ratio: f64 = theirs.div_duration_f64(ours);
    let missed: &str = if ratio < 4.0 { "  MISSED" } else { "" };
    println!("\n0 → 100000: bfs {ours:.2?}, pathfinding {theirs:.2?}: {ratio:.1}× faster (target 4×){missed}");
}

/// With the flags of Cargo's release profile. As a Cargo binary it would be installed too.
fn build_empty_program() -> PathBuf {
    let program: PathBuf = Path::new(env!("CARGO_TARGET_TMPDIR")).join("empty.exe");
    let built = Command::new("rustc")
        .args(["--edition=2021", "-Copt-level=3", "-Cstrip=debuginfo"])
        .args(["tests/bench/empty.rs", "-o"])
        .arg(&program)
        .status();
    assert!(built.unwrap().success());
    program
}

/// The median times of `a` and `b`.
fn race(a: impl Fn(), b: impl Fn()) -> (Duration, Duration) {
    let time = |work: &dyn Fn()| {
        let start = Instant::now();
        work();
        start.elapsed()
    };
    // In a fixed order, the scheduler keeps favouring the same rival.
    let mut random = fastrand::Rng::with_seed(1);
    let round = |_| {
        if random.bool() {
            (time(&a), time(&b))
        } else {
            let first: Duration = time(&b);
            (time(&a), first)
        }
    };
    let (mut a, mut b): (Vec<Duration>, Vec<Duration>) = (0..ROUNDS).map(round).unzip();
    a.sort();
    b.sort();
    (a[ROUNDS / 2], b[ROUNDS / 2])
}

fn start(command: &mut Command, input: &str) -> io::Result<Child> {
    // Cargo's library path would slow each start-up, and so flatter the ratios.
    let mut child: Child = command
        .env_remove("LD_LIBRARY_PATH")
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()?;
    child
        .stdin
        .take()
        .unwrap()
        .write_all(format!("{input}\n").as_bytes())?;
    Ok(child)
}

fn run(program: &Path, input: &str) {
    let mut child: Child = start(&mut Command::new(program), input).unwrap();
    io::copy(child.stdout.as_mut().unwrap(), &mut io::sink()).unwrap();
    assert!(child.wait().unwrap().success());
}

/// The median of nine readings of the peak resident set.
fn peak_kib(program: &Path, input: &str) -> Option<i64> {
    let reading = |_| {
        let mut time = Command::new("time");
        time.args(["-f", "%M"]).arg(program).stderr(Stdio::piped());
        let output = start(&mut time, input).ok()?.wait_with_output().ok()?;
        String::from_utf8_lossy(&output.stderr).trim().parse().ok()
    };
    let mut readings: Vec<i64> = (0..9).map(reading).collect::<Option<_>>()?;
    readings.sort();
    Some(readings[4])
}

fn moves(x: i32) -> [i32; 3] {
    [x - 1, x + 1, 2 * x]
}

fn search_with_bfs() {
    let goal: i32 = black_box(100_000);
    let route = fewest::bfs::search(0, goal, moves, |x, _| x == goal).route(goal);
    assert_eq!(route.unwrap().len(), 23);
}

fn search_with_pathfinding() {
    let goal: i32 = black_box(100_000);
    let successors = |&x: &i32| moves(x).into_iter().filter(|y| (0..=goal).contains(y));
    let route = pathfinding::prelude::bfs(&0, successors, |&x| x == goal);
    assert_eq!(route.unwrap().len(), 23);
}
