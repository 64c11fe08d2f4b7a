//! The README's examples do what it says.
//!
//! A user may rewrite or delete it, so all these tests are long, and read it only when they run.

use crate::common::files::write;
use crate::common::our_files::copy_project;
use crate::common::{binary, cargo_in, fewest, finish, root};
use crate::pasting::{in_project, pasted, Built, Compiler};
use itertools::Itertools;
use std::fs;
use std::path::Path;
use std::sync::LazyLock;

static README: LazyLock<String> =
    LazyLock::new(|| fs::read_to_string(root().join("README.md")).expect("README.md is readable"));

#[track_caller]
fn between(start: &str, end: &str) -> &'static str {
    let found = README
        .split_once(start)
        .and_then(|(_, rest)| rest.split_once(end));
    let Some((example, _)) = found else {
        panic!("README.md has no example between {start:?} and {end:?}; mend it or this test");
    };
    example
}

#[test]
#[ignore = "cargo long-test"]
fn long_the_grid_example_runs_pastes_and_passes_its_sample() {
    let source = between("```rust\n", "```");
    let input = between("Put `", "`");
    let answer = format!("{}\n", between("bend.in` and `", "`"));
    assert_eq!(Built::from_own(source).run(input).stdout, answer);

    let copy = include_str!("../programs/maze.rs");
    assert_eq!(source, copy, "README.md and tests/programs/maze.rs differ");
    let mut cargo = assert_cmd::Command::new(env!("CARGO"));
    cargo.args(["run", "-q", "--offline", "--example=readme_maze"]);
    let ran = finish(cargo.write_stdin(input));
    assert_eq!(ran.stdout, answer, "{}", ran.stderr);
}

#[test]
#[ignore = "cargo long-test"]
fn long_the_grid_example_passes_under_cargo_samples() {
    let project = tempfile::tempdir().unwrap();
    copy_project(root(), project.path());
    for (path, text) in [
        (between("last. Write `", "`"), between("```rust\n", "```")),
        (between("` in `", "`"), between("Put `", "`")),
        ("samples/maze/bend.out", between("bend.in` and `", "`")),
    ] {
        write(&project, path, text);
    }
    let target = Path::new(env!("CARGO_TARGET_TMPDIR")).join("readme");
    let arguments = between("bend.in\ncargo ", "\n").split(' ');
    let ran = cargo_in(project.path(), &target).args(arguments).output();
    let ran = ran.unwrap();
    let is_shown = ran.stdout.starts_with(b"maze/bend.in ... ok in ");
    let has_memory = String::from_utf8_lossy(&ran.stdout).contains(" MB\n") || cfg!(windows);
    assert!(ran.status.success() && is_shown && has_memory, "{ran:?}");
}

#[test]
#[ignore = "cargo long-test"]
fn long_the_grid_example_suits_every_compiler() {
    let text = pasted(&[&in_project("tests/programs/maze.rs")]);
    let answer = format!("{}\n", between("bend.in` and `", "`"));
    for compiler in Compiler::all() {
        let built = Built::new(text.clone(), &compiler);
        assert_eq!(built.run(between("Put `", "`")).stdout, answer);
    }
}

#[test]
#[ignore = "cargo long-test"]
fn long_the_check_example_prints_what_is_shown() {
    let shown = between("target/debug/double_once\n```\n\n```text\n", "```");
    let program = binary("double_once");
    let args = [
        "check",
        "plus_or_double",
        "--seconds=99",
        "--",
        program.to_str().unwrap(),
    ];
    assert_eq!(
        fewest(&args, "").stdout,
        shown,
        "README.md shows another report"
    );
}

#[test]
#[ignore = "cargo long-test"]
fn long_the_figure_is_current() {
    let path = between("highlighted](", ")");
    let figure = fewest(&["explain", "plus_or_double", "--svg"], "2 9").stdout;
    assert!(
        fs::read_to_string(root().join(path)).is_ok_and(|saved| saved.starts_with(&figure)),
        "run: echo 2 9 | cargo run -q -- explain plus_or_double --svg -o {path}"
    );
}

#[test]
#[ignore = "cargo long-test"]
fn long_the_first_command_runs_in_this_systems_shell() {
    let [program, flag] = if cfg!(windows) {
        ["cmd", "/c"]
    } else {
        ["sh", "-c"]
    };
    let mut shell = assert_cmd::Command::new(program);
    let ran = finish(shell.args([flag, between("```sh\n", "\n")]));
    assert_eq!(ran.stdout, "4\n2\n", "README.md's first command: {ran:#?}");
}

#[test]
#[ignore = "cargo long-test"]
fn long_each_command_here_and_in_the_help_reads_the_same_in_sh_and_cmd() {
    let helps =
        ["list", "paste", "check", "explain"].map(|name| fewest(&[name, "--help"], "").stdout);
    let lines = helps.iter().chain([&*README]).flat_map(|text| text.lines());
    let lines = lines.map(|line| line.trim_start().trim_start_matches("Example: "));
    let starts = ["cargo ", "echo ", "fewest ", "rustc ", "$ "];
    let commands = lines
        .filter(|line| starts.iter().any(|start| line.starts_with(start)))
        .collect_vec();
    assert!(
        commands.len() >= 19,
        "some commands were missed: {commands:#?}"
    );
    for command in commands {
        // cmd keeps single quotes, and its `echo` keeps double ones too.
        let differs = command.contains(['\'', '\\', '$', '%', '#', '*', ';'])
            || command.starts_with("echo \"");
        assert!(!differs, "sh and cmd read this differently: {command}");
    }
}
