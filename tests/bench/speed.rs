//! `cargo bench`: each whole release process against an empty program, then the races within one
//! process. Rivals take turns, and each figure is a ratio of medians.
//!
//! `cargo bench --profile dev` times `Queue` alone, as `cargo run` and `cargo test` build it.

#[allow(dead_code)]
#[path = "../common/binaries.rs"]
mod binaries;
mod by_hand;
mod process;
mod queues;
mod race;
mod searches;
mod textbooks;

use process::{peak_kib, run, READINGS};
use race::{missed, race};
use std::path::{Path, PathBuf};
use std::process::Command;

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
    if let Ok(entrant) = std::env::var(queues::ALONE) {
        return queues::run_alone(&entrant);
    }
    if cfg!(debug_assertions) {
        return queues::unoptimised();
    }
    whole_processes();
    println!();
    queues::against_loops_by_hand();
    println!();
    searches::against_pathfinding();
    println!();
    textbooks::against_shortcuts();
}

fn whole_processes() {
    let empty: PathBuf = build_empty_program();
    println!("binary           input          time   empty  ratio  target  extra peak memory");
    for (name, input, target) in CASES {
        let program: PathBuf = binaries::BINARIES.program(name).unwrap();
        let (ours, base) = race(ROUNDS, || run(&program, input), || run(&empty, input));
        let ratio: f64 = ours.div_duration_f64(base);
        let peak = |program: &Path| peak_kib(program, &[], input, READINGS);
        let memory: String = match (peak(&program), peak(&empty)) {
            (Some(ours), Some(base)) => format!("{:+} KiB", ours - base),
            _ => "needs GNU time".to_string(),
        };
        let missed: &str = missed(ratio > target);
        let (ours, base) = (ours.as_micros(), base.as_micros());
        println!("{name:16} {input:12} {ours:4}µs {base:5}µs {ratio:5.2}× {target:6.1}×  {memory}{missed}");
    }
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
