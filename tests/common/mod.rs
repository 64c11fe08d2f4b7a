//! Finding and running programs, for the sample runner and the other tests.

// Each test file uses its own part of this module.
#![allow(dead_code)]

pub mod binaries;
pub mod files;
pub mod memory;
pub mod our_files;
pub mod process;
pub mod stderr;

#[path = "../../src/cli/check/abridge.rs"]
mod abridge;
mod backtrace;

use binaries::BINARIES;
use process::{Ending, Limits, MEMORY_LIMIT_MB, TIME_LIMIT};
use std::path::{Path, PathBuf};
use std::process::{Child, Command};

pub const PROBLEMS: [&str; 6] = [
    "plus_or_double",
    "double_once",
    "hide_and_seek_2",
    "hide_and_seek_4",
    "emoticon",
    "make_one",
];

/// This checkout. The build script makes a path from `env!` follow a move or a copy.
pub fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR"))
}

/// The program that this build made of the binary `name`.
pub fn binary(name: &str) -> PathBuf {
    let program = BINARIES.program(name);
    program.unwrap_or_else(|cause| panic!("{cause}"))
}

#[derive(Debug, PartialEq)]
pub struct Ran {
    pub status: Option<i32>,
    pub stdout: String,
    pub stderr: String,
}

pub fn run(program: &Path, args: &[&str], input: impl AsRef<[u8]>) -> Ran {
    let mut command = Command::new(program);
    command.args(args).env_remove("RUST_BACKTRACE");
    let child = process::start(&mut command, input.as_ref()).unwrap();
    wait_for(child, &program.to_string_lossy())
}

/// Waits for a solution, which a user may have edited. If it runs away, the test fails.
pub fn wait_for(child: Child, name: &str) -> Ran {
    let limits = Limits {
        time: TIME_LIMIT,
        memory_mb: MEMORY_LIMIT_MB,
        // The longest answer, the route from 100000 to 0, takes 0.6 MB.
        stdout_bytes: 2 << 20,
    };
    let run = process::watch(child, Some(name), "", limits);
    let Ending::Status(status) = run.ending else {
        let start = run.stdout.chars().take(100).collect::<String>();
        panic!(
            "{name}: {}\n{}its output begins: {start:?}",
            run.ending, run.stderr
        );
    };
    Ran {
        status: status.code(),
        stdout: run.stdout,
        stderr: run.stderr.text(),
    }
}

/// Runs the helper or Cargo, which do not run away.
pub fn finish(command: &mut assert_cmd::Command) -> Ran {
    command.env_remove("RUST_BACKTRACE");
    let output = command.timeout(TIME_LIMIT).output().unwrap();
    Ran {
        status: output.status.code(),
        stdout: String::from_utf8_lossy(&output.stdout).into_owned(),
        stderr: String::from_utf8_lossy(&output.stderr).into_owned(),
    }
}

/// Cargo, for a copy of the project that lies at or above `folder`.
pub fn cargo_in(folder: &Path, target: &Path) -> Command {
    let mut cargo = Command::new(env!("CARGO"));
    cargo.current_dir(folder).env("CARGO_NET_OFFLINE", "true");
    cargo.env("CARGO_TARGET_DIR", target);
    // A user's own `build.build-dir` must not get what is built here.
    cargo.env("CARGO_BUILD_BUILD_DIR", target);
    // With only what a backtrace needs, the builds are smaller and quicker.
    cargo.env("CARGO_PROFILE_DEV_DEBUG", "line-tables-only");
    cargo
}

/// Runs the `fewest` helper.
pub fn fewest(args: &[&str], input: &str) -> Ran {
    let mut command = assert_cmd::Command::new(binary("fewest"));
    finish(command.args(args).write_stdin(input))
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
