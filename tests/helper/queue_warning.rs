//! `bfs::Queue` warns of moves that do not all cost one. Only a whole program shows its stderr.

use crate::pasting::{in_project, pasted, Built, Compiler};
use crate::sample_runner::sample::Sample;
use crate::sample_runner::solution::Solution;
use std::fs;
use std::sync::LazyLock;

// Otherwise only pasted, so this is where rustfmt and clippy meet it.
#[allow(dead_code)]
#[path = "../programs/uneven_moves.rs"]
mod uneven_moves;

static PASTE: LazyLock<String> =
    LazyLock::new(|| pasted(&[&in_project("tests/programs/uneven_moves.rs")]));

const ADVICE: &str = "use bfs::search_01. Other costs need Dijkstra's algorithm.\n";

/// Each use of the queue, what it prints with or without a warning, and whether it draws one.
const USES: [(&str, &str, bool); 7] = [
    ("teleport", "2", true),
    ("unnoticed", "2", false),
    ("walls", "1", true),
    ("both", "21", true),
    ("regions", "0101", false),
    ("zeros", "000", false),
    ("dropped", "1", false),
];

#[test]
#[ignore = "cargo long-test"]
fn long_a_debug_build_warns_once_and_goes_on() {
    let built = Built::new(PASTE.clone(), &Compiler::quick());
    for (name, printed, warns) in USES {
        let ran = built.run(name);
        assert_eq!((ran.status, ran.stdout.as_str()), (Some(0), printed));
        assert_eq!(ran.stderr.lines().count(), usize::from(warns), "{name}");
        assert_eq!(ran.stderr.contains(ADVICE), warns, "{name}");
    }

    #[cfg(target_os = "linux")]
    {
        let script = ["-c", "$0 2> /dev/full", built.program.to_str().unwrap()];
        let ran = crate::common::run("sh".as_ref(), &script, "teleport");
        assert_eq!((ran.status, ran.stdout.as_str()), (Some(0), "2"));
    }

    let [input, output] = ["in", "out"].map(|ending| built.program.with_extension(ending));
    fs::write(&input, "teleport").unwrap();
    fs::write(&output, "1").unwrap();
    let verdict = Sample { input, output }.run(&Solution::new("teleport", &built.program));
    let shown = verdict.unwrap_err();
    let is_whole = shown.contains("stderr:\nwarning: bfs::Queue") && !shown.contains('…');
    assert!(is_whole && shown.contains(ADVICE), "{shown}");
}

#[test]
#[ignore = "cargo long-test"]
fn long_an_optimised_build_says_nothing() {
    let built = Built::new(PASTE.clone(), &Compiler::judge());
    for (name, printed, _) in USES {
        let ran = built.run(name);
        assert_eq!((ran.stdout.as_str(), ran.stderr.as_str()), (printed, ""));
    }
}
