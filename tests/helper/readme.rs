//! The README's examples do what it says.

use crate::common::{binary, fewest, finish, root};
use crate::pasting::{in_project, pasted, Built, Compiler};

const README: &str = include_str!("../../README.md");

fn between(start: &str, end: &str) -> &'static str {
    let (_, rest) = README.split_once(start).unwrap();
    rest.split_once(end).unwrap().0
}

#[test]
#[ignore = "cargo long-test"]
fn long_the_grid_example_runs_pastes_and_passes_its_sample() {
    let source = between("```rust\n", "```");
    let input = between("Put `", "`");
    let answer = format!("{}\n", between("bend.in` and `", "`"));
    assert_eq!(Built::from_own(source).run(input).stdout, answer);

    assert_eq!(source, include_str!("../programs/maze.rs"));
    let mut cargo = assert_cmd::Command::new(env!("CARGO"));
    cargo.args(["run", "-q", "--offline", "--example=readme_maze"]);
    let ran = finish(cargo.write_stdin(input));
    assert_eq!(ran.stdout, answer, "{}", ran.stderr);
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
fn the_check_example_prints_what_is_shown() {
    let shown = between("check plus_or_double -- target/debug/double_once\n", "```");
    let program = binary("double_once");
    let args = [
        "check",
        "plus_or_double",
        "--seconds=99",
        "--",
        program.to_str().unwrap(),
    ];
    assert_eq!(fewest(&args, "").stdout, shown);
}

#[test]
fn the_figure_is_current() {
    let path = between("highlighted](", ")");
    let figure = fewest(&["explain", "plus_or_double", "--svg"], "2 9").stdout;
    assert!(
        std::fs::read_to_string(root().join(path)).unwrap() == figure,
        "run: echo 2 9 | cargo run -q -- explain plus_or_double --svg -o {path}"
    );
}
