//! Running programs and their samples.

// Each test file uses its own part of this module.
#![allow(dead_code)]

#[path = "../../src/cli/judge.rs"]
pub mod judge;

use std::path::{Path, PathBuf};
use std::time::Duration;
use std::{env, fs};

pub const PROBLEMS: [&str; 6] = [
    "plus_or_double",
    "double_once",
    "hide_and_seek_2",
    "hide_and_seek_4",
    "emoticon",
    "make_one",
];

pub fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR"))
}

/// Cargo builds every binary into one folder, so a new one needs no entry here.
pub fn binary(name: &str) -> PathBuf {
    Path::new(env!("CARGO_BIN_EXE_emoticon"))
        .with_file_name(format!("{name}{}", env::consts::EXE_SUFFIX))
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
    let output = command.timeout(Duration::from_secs(30)).output().unwrap();
    Ran {
        status: output.status.code(),
        stdout: String::from_utf8_lossy(&output.stdout).into_owned(),
        stderr: String::from_utf8_lossy(&output.stderr).into_owned(),
    }
}

/// A folder's entries in order; none if it is missing.
pub fn entries(folder: &Path) -> Vec<PathBuf> {
    let found = fs::read_dir(folder).into_iter().flatten();
    let mut paths: Vec<_> = found.map(|entry| entry.unwrap().path()).collect();
    paths.sort();
    paths
}

/// Pipes the samples in `<project>/samples/<name>` through `program`; describes each failure.
pub fn sample_failures(project: &Path, name: &str, program: &Path) -> Vec<String> {
    let mut cases: Vec<_> = entries(&project.join("samples").join(name))
        .into_iter()
        .filter(|path| path.extension().is_some_and(|e| e == "in" || e == "out"))
        .map(|path| path.with_extension("in"))
        .collect();
    cases.sort();
    cases.dedup();
    if cases.is_empty() {
        return vec![format!("samples/{name}: no .in and .out files")];
    }
    let failure = |case: &PathBuf| {
        let reason = run_sample(name, program, case).err()?;
        let file = case.strip_prefix(project).unwrap().display();
        Some(format!("{file}: {reason}"))
    };
    cases.iter().filter_map(failure).collect()
}

fn run_sample(name: &str, program: &Path, case: &Path) -> Result<(), String> {
    let read = |extension| {
        fs::read_to_string(case.with_extension(extension))
            .map_err(|error| format!("cannot read the .{extension} file: {error}"))
    };
    let (input, expected) = (read("in")?, read("out")?);
    let expected = expected.trim_start_matches('\u{feff}');
    let ran = run(program, &[], &input);
    let verdict = match ran.status {
        Some(0) => judge::judge(name, &input, expected, &ran.stdout),
        Some(status) => Err(format!("exit status {status}\n{}", ran.stderr)),
        None => Err(format!("crashed or ran out of time\n{}", ran.stderr)),
    };
    let show = |text: &str| Vec::from_iter(text.lines().take(20).map(judge::shorten)).join("\n");
    verdict.map_err(|reason| {
        let (expected, actual) = (show(expected), show(&ran.stdout));
        format!("{reason}\nexpected:\n{expected}\nactual:\n{actual}")
    })
}

/// Runs the `fewest` helper.
pub fn fewest(args: &[&str], input: &str) -> Ran {
    run(&binary("fewest"), args, input)
}

/// Compiles `source` as a judge does, and allows no warning.
pub fn compile(rustc: &str, edition: &str, source: &Path) -> PathBuf {
    let program = source.with_extension(format!("{edition}.exe"));
    let paths = [source, &program].map(|path| path.to_str().unwrap());
    let ran = run(
        rustc.as_ref(),
        &["-O", "--edition", edition, paths[0], "-o", paths[1]],
        "",
    );
    assert!(
        ran.status == Some(0) && ran.stderr.is_empty(),
        "{rustc} {edition}:\n{}",
        ran.stderr
    );
    program
}
