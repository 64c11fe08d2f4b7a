//! `cargo samples`, as a user runs it.

use crate::common::files::write;
use crate::project::{Project, HALF_WRITTEN, MAZE};
use std::fs;

/// These share one test, since each further copy of the project costs a build.
#[test]
#[ignore = "cargo long-test"]
fn long_one_problem_is_tested_whatever_state_the_others_are_in() {
    let project = Project::new();
    each_mistake_is_told_with_the_way_on(&project);
    a_sample_has_the_conditions_of_cargo_test(&project);
    a_path_names_the_binary_and_a_filter_the_samples(&project);
    #[cfg(target_os = "linux")]
    crate::memory::each_peak_is_the_solutions_own(&project);
    too_much_memory_leads_to_the_optimised_command(&project);
    a_slow_sample_leads_to_a_command_that_works(&project);
    another_length_is_noted_but_no_hang_on_a_made_up_output(&project);
    only_a_lax_checker_gets_a_warning(&project);
    no_stale_program_runs(&project);
    no_other_members_program_runs(&project);
}

fn each_mistake_is_told_with_the_way_on(project: &Project) {
    // A new copy is always built again, and the user must see that before any error.
    project.assert("samples", 2, &["Compiling"]);
    write(&project.folder, "samples/maze/input.txt", "");
    for (line, part) in [
        ("samples", "Usage: cargo samples <name>"),
        ("samples maz", "maze, maze2, plus_or_double\nName one of"),
        ("samples 'maze*'", "no binary named maze*"),
        ("samples 2178", "2178.rs is now maze"),
        ("samples ../lib.rs", "../lib.rs is the source of no binary"),
        ("samples maze", "Put an input in samples/maze/a.in"),
        ("samples fewest", "Put an input in samples/fewest/a.in"),
        ("samples maze --time-limit 0", "more than 0 seconds"),
        ("samples maze --time-limit 2s", "such as 2 or 0.5"),
        ("samples maze --memory-limit 0", "above 0"),
        ("samples maze --memory-limit 128MB", "such as 128"),
    ] {
        project.assert(line, 2, &[part]);
    }
    write(&project.folder, "samples/maze/half.in", "");
    let lines = [
        "maze/half.in ... FAILED\nit has no .out file\n",
        "maze/input.txt ... ignored (a sample is",
        "\n0 passed; 1 failed\n",
    ];
    project.assert("samples maze", 1, &lines);
}

fn a_sample_has_the_conditions_of_cargo_test(project: &Project) {
    project.set_samples(&[
        ["deep", "\u{feff}climb\r\n", "1000000"],
        ["folder", "folder", "true"],
        ["free", "free", ""],
        ["more/sleep", "sleep", ""],
    ]);
    let parts = ["free.in: warning: bfs::Queue", "\n4 passed; 0 failed\n"];
    let printed = project.assert("samples maze", 0, &parts);
    let (_, time) = printed.split_once("maze/more/sleep.in ... ok in ").unwrap();
    let (seconds, _) = time.split_once('s').unwrap();
    assert!(seconds.parse::<f64>().unwrap() >= 0.25, "{printed}");

    project.set_samples(&[["a", "", "6"], ["b", "", "5"]]);
    let report = "\nline 1 differs\nexpected:\n6\nactual:\n5\n\nmaze/b.in ... ok in ";
    project.assert("samples maze", 1, &["maze/a.in ... FAILED in ", report]);
    project.assert("samples --features gate maze", 1, &["maze/a.in ... ok"]);
}

fn a_path_names_the_binary_and_a_filter_the_samples(project: &Project) {
    project.set_samples(&[["a", "", "5"], ["bend", "", "5"], ["more/bends", "", "5"]]);
    write(&project.folder, "samples/maze/todo.txt", "");
    for (arguments, count) in [
        ("../../boj/2178.rs", 3),
        ("maze bend", 2),
        ("maze a", 1),
        ("maze maze/bend.in", 1),
        (r"maze '.\samples\maze\more\'", 1),
    ] {
        let passed = format!("\n{count} passed; 0 failed");
        project.assert(&format!("samples {arguments}"), 0, &[&passed]);
    }
    for filter in ["maze", "todo"] {
        let error = format!("error: no sample in samples/maze has \"{filter}\" in its name");
        project.assert(&format!("samples maze {filter}"), 2, &[&error]);
    }
}

fn too_much_memory_leads_to_the_optimised_command(project: &Project) {
    project.set_samples(&[["a", "hold", ""]]);
    let command = "To do so too: cargo samples maze --release --memory-limit 16\n";
    project.assert(
        "samples maze --memory-limit 16",
        1,
        &["a recursion", command],
    );
    let printed = project.assert(
        "samples maze --release --memory-limit 16",
        1,
        &["a recursion"],
    );
    assert!(!printed.contains("debug build"), "{printed}");
}

fn a_slow_sample_leads_to_a_command_that_works(project: &Project) {
    project.set_samples(&[["a", "slow in debug", ""], ["b", "", "6"]]);
    let parts = [
        "a.in is still running after 5s. It gets 6.5s; Ctrl-C ends it.\n      It may be in an \
         endless loop, as when a search visits a state again.\n",
        "\n      So far on stderr:\n      at cell 7\n",
        "ran out of time: still running after 6.5s\nIt may be in an endless loop",
    ];
    let printed = project.assert("samples maze --time-limit 6.5 --features gate", 1, &parts);
    let (_, advice) = printed.split_once("To do so too: cargo ").unwrap();
    project.assert(advice.lines().next().unwrap(), 0, &["2 passed; 0 failed"]);
    let optimised_examples = fs::read_dir(project.target.join("release/examples"));
    assert_eq!(optimised_examples.into_iter().flatten().count(), 0);

    project.set_samples(&[["a", "sleep", ""]]);
    let line = "samples maze --release --time-limit 0.05";
    let printed = project.assert(line, 1, &["endless loop"]);
    assert!(!printed.contains("debug build"), "{printed}");
}

fn another_length_is_noted_but_no_hang_on_a_made_up_output(project: &Project) {
    // It is slow enough for its hang to outlast the time after which a run is named.
    let checker = r#"fn main() {
        let output = std::fs::read_to_string(std::env::args().nth(2).unwrap()).unwrap();
        std::thread::sleep(std::time::Duration::from_millis(1100));
        while output.is_empty() { std::thread::park() }
        std::process::exit((output != "5").into());
    }"#;
    write(&project.folder, "src/bin/maze_checker.rs", checker);
    project.set_samples(&[["a", "", "2 3"]]);
    let note = "a.in, maze_checker passed 1 word(s) for an answer of 2.\n";
    let printed = project.assert("samples maze", 0, &[note]);
    assert_eq!(printed.matches("note: ").count(), 1, "{printed}");
}

fn only_a_lax_checker_gets_a_warning(project: &Project) {
    let warning = "b.in: warning: the checker never rejected a well-formed wrong output, so wrong \
                   ones may have passed. It must exit with 1 to reject. Is this output right?\n      \
                   expected:\n      3\n      accepted:\n      4\n";
    project.set_samples(&[["a", "", "5"], ["b", "", "3"]]);
    for (is_wrong, warnings) in [
        ("output.trim().parse::<u8>().is_err()", 1),
        (
            "!['3', '5'].iter().any(|&right| output.starts_with(right))",
            0,
        ),
    ] {
        project.set_checker(is_wrong);
        let printed = project.assert("samples maze", 0, &["2 passed"]);
        let counts = [warning, "warning: the checker"].map(|part| printed.matches(part).count());
        assert_eq!(counts, [warnings; 2], "{printed}");
    }
}

/// Each step leaves a program in the target folder that would give another verdict in the next.
fn no_stale_program_runs(project: &Project) {
    let (checker, rejected) = ("src/bin/maze_checker.rs", "maze_checker rejects the output");
    let accepting = |output| project.set_checker(&format!("output != \"{output}\""));
    project.set_samples(&[["a", "", "7"]]);
    accepting(4);
    project.assert("samples maze", 1, &[rejected]);
    accepting(5);
    project.assert("samples maze", 0, &["1 passed"]);
    write(&project.folder, checker, HALF_WRITTEN);
    let not_run = "no sample of maze was run";
    project.assert("samples maze", 2, &["maze_checker.rs:1:", not_run]);
    fs::remove_file(project.folder.path().join(checker)).unwrap();
    project.assert("samples maze", 1, &["line 1 differs"]);

    project.set_samples(&[["a", "", "5"]]);
    write(&project.folder, "boj/2178.rs", HALF_WRITTEN);
    project.assert("samples maze", 2, &["2178.rs:1:", not_run]);
}

fn no_other_members_program_runs(project: &Project) {
    let manifest = fs::read_to_string(project.folder.path().join("Cargo.toml")).unwrap();
    let workspace = "[workspace]\nmembers = ['other']\ndefault-members = ['.', 'other']";
    write(
        &project.folder,
        "Cargo.toml",
        &format!("{manifest}\n{workspace}"),
    );
    write(
        &project.folder,
        "other/Cargo.toml",
        "package.name = 'other'",
    );
    write(&project.folder, "other/src/bin/maze.rs", HALF_WRITTEN);
    write(&project.folder, "boj/2178.rs", MAZE);
    project.assert_in(".", "samples maze", 0, &["1 passed"]);
    let theirs = "samples other/src/bin/maze.rs";
    project.assert_in(".", theirs, 2, &["no binary of this package"]);
}
