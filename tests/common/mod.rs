//! Running programs.

// Each test file uses its own part of this module.
#![allow(dead_code)]

pub mod binaries;
pub mod difference;
pub mod files;
pub mod judge;
pub mod samples;

use std::path::{Path, PathBuf};
use std::time::Duration;

pub const PROBLEMS: [&str; 6] = [
    "plus_or_double",
    "double_once",
    "hide_and_seek_2",
    "hide_and_seek_4",
    "emoticon",
    "make_one",
];

/// This checkout. `build.rs` sees to it that a path from `env!` follows a move or a copy.
pub fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR"))
}

/// The program that this build made of the binary `name`.
pub fn binary(name: &str) -> PathBuf {
    let program = binaries::BINARIES.program(name);
    program.unwrap_or_else(|cause| panic!("{cause}"))
}

#[derive(Debug, PartialEq)]
pub struct Ran {
    pub status: Option<i32>,
    pub stdout: String,
    pub stderr: String,
}

pub fn run(program: &Path, args: &[&str], input: impl AsRef<[u8]>) -> Ran {
    finish(
        assert_cmd::Command::new(program)
            .args(args)
            .write_stdin(input.as_ref()),
    )
}

pub fn finish(command: &mut assert_cmd::Command) -> Ran {
    command.env_remove("RUST_BACKTRACE");
    let output = command.timeout(Duration::from_secs(120)).output().unwrap();
    Ran {
        status: output.status.code(),
        stdout: String::from_utf8_lossy(&output.stdout).into_owned(),
        stderr: String::from_utf8_lossy(&output.stderr).into_owned(),
    }
}

/// Runs the `fewest` helper.
pub fn fewest(args: &[&str], input: &str) -> Ran {
    run(&binary("fewest"), args, input)
}

/// Runs the helper in `folder`. In the project's own, a user's `src/bin/1463.rs` would be pasted
/// in place of the built-in problem.
pub fn fewest_in(folder: impl AsRef<Path>, args: &[&str]) -> Ran {
    let mut command = assert_cmd::Command::new(binary("fewest"));
    finish(command.args(args).current_dir(&folder))
}

/// The run ended with status 2, printed no answer, and gave an error that holds all of `parts`.
#[track_caller]
pub fn assert_refused(ran: &Ran, parts: &[&str]) {
    let outcome = (ran.status, ran.stdout.as_str());
    assert_eq!(outcome, (Some(2), ""), "{parts:?}: {ran:#?}");
    let has_all = parts.iter().all(|part| ran.stderr.contains(part));
    assert!(
        ran.stderr.starts_with("error: ") && has_all,
        "{parts:?} in {}",
        ran.stderr
    );
}
