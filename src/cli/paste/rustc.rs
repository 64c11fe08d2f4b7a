//! Has rustc compile a paste as a judge would, and reports its errors at the user's own lines.

use itertools::Itertools;
use std::fs;
use std::io::{self, ErrorKind, Write};
use std::path::PathBuf;
use std::process::Command;

/// How the versions of rustc speak of a crate that they cannot find.
const NO_CRATE: [&str; 4] = [
    "unlinked crate",
    "undeclared crate",
    "missing crate",
    "find crate",
];

/// Compiles `solution`, which is the user's `file` line for line, with `modules` after it.
pub fn check(file: &str, solution: &str, modules: &str, edition: &str) -> Result<(), String> {
    let no_folder = |error: io::Error| format!("cannot write a temporary file: {error}");
    let folder = tempfile::tempdir().map_err(no_folder)?;
    let main: PathBuf = folder.path().join("Main.rs");
    fs::write(&main, format!("{solution}{modules}")).map_err(no_folder)?;
    // It runs in the current folder, so that rustup finds a project's pinned toolchain.
    // It emits object code, because some errors only show once code is generated.
    let compiled = Command::new("rustc")
        .args(["--edition", edition, "-Cdebug-assertions=off"])
        .args(["--emit=obj", "--color=never", "-Awarnings", "--out-dir"])
        .args([folder.path(), &main])
        .output();
    let stderr: String = match compiled {
        Ok(output) if output.status.success() => return Ok(()),
        Ok(output) => String::from_utf8_lossy(&output.stderr).into_owned(),
        Err(error) if error.kind() == ErrorKind::NotFound => {
            let warning: &str = "warning: no rustc found, so the paste is unchecked";
            let _ = writeln!(io::stderr(), "{warning}");
            return Ok(());
        }
        Err(error) => error.to_string(),
    };
    // Whenever rustc has read a file and rejects it, it ends with these words.
    let Some((errors, _)) = stderr.split_once("\nerror: aborting due to") else {
        return Err(format!("rustc could not run: {}", stderr.trim_end()));
    };
    let errors: String = errors.replace(&main.display().to_string(), file);
    let last_line: usize = solution.lines().count();
    let located = errors.trim_end().split("\n\n");
    let mut located = located.map(|error| locate(error, file, last_line));
    let (located, advice) = (located.join("\n\n"), advice(&errors, modules));
    Err(format!("rustc rejects it:\n{located}{advice}"))
}

/// Heads an error with the first line that it shows of the user's file. rustc's own pointers
/// are dropped, since they may lead into a stand-in, such as the inside of `input!`.
fn locate(error: &str, file: &str, last_line: usize) -> String {
    let pointer: String = format!("--> {file}:");
    let number = |line: &str| {
        let line: &str = line.trim_start().trim_start_matches(&pointer);
        line.split([' ', ':']).next()?.parse().ok()
    };
    let line: Option<usize> = error.lines().filter_map(number).find(|&n| n <= last_line);
    let error: String = error.lines().filter(|l| !l.contains(&pointer)).join("\n");
    match line {
        Some(line) => format!("{file}:{line}: {error}"),
        None => error,
    }
}

/// What to do about the errors that come from pasting, and not from the code.
fn advice(errors: &str, modules: &str) -> String {
    let headings: String = errors.lines().filter(|l| l.starts_with("error")).collect();
    let says = |text: &str, phrases: &[&str]| phrases.iter().any(|phrase| text.contains(phrase));
    let mut advice = String::new();
    if says(errors, &NO_CRATE) {
        advice +=
            "\n\nA paste cannot hold other crates. If the judge has them, pass --keep-crates.";
    }
    let lacks_a_name: bool = says(&headings, &["no method named", "cannot find macro"]);
    if says(&headings, &["proconio", "itertools"])
        || lacks_a_name && modules.contains("mod itertools")
    {
        advice += "\n\nThe stand-ins cover what `fewest paste --help` lists. \
                   If the judge has the real crates, pass --keep-crates.";
    }
    if says(errors, &["Rust 202", "edition 202", "2024 edition"]) {
        advice += "\n\nIf the judge has another edition, pass it with --edition.";
    }
    advice
}
