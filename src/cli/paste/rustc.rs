//! Has rustc compile a paste as a judge would, and reports its errors at the user's own lines.

use crate::cli::scratch;
use itertools::Itertools;
use std::fs;
use std::io::ErrorKind;
use std::path::PathBuf;
use std::process::Command;

pub const EDITIONS: [&str; 3] = ["2018", "2021", "2024"];

/// rustc words a missing crate and a forgotten `use` alike, so this must be true of any error.
const ON_CRATES: &str = "If the code is right, but needs more of a crate than \
    `fewest paste --help` lists, and your judge has that crate, pass --keep-crates.";

/// What rustc made of a file.
#[derive(PartialEq)]
enum Outcome {
    Accepted,
    /// Its errors, with the user's file in place of the one compiled.
    Rejected(String),
    NoRustc,
}

/// Compiles `solution`, which is the user's `file` line for line, with `modules` after it.
pub fn check(file: &str, solution: &str, modules: &str, edition: &str) -> Result<(), String> {
    match compile(file, solution, modules, edition)? {
        Outcome::Accepted => Ok(()),
        Outcome::Rejected(errors) => {
            let accepts = |other| compile(file, solution, modules, other) == Ok(Outcome::Accepted);
            let mut others = EDITIONS.into_iter().filter(|other| *other != edition);
            let advice: String = match others.find(|&other| accepts(other)) {
                Some(other) => format!("If the judge has Rust {other}, pass --edition {other}."),
                None => ON_CRATES.to_string(),
            };
            let errors: String = locate_each(&errors, file, solution).join("\n\n");
            Err(format!("rustc rejects it:\n{errors}\n\n{advice}"))
        }
        Outcome::NoRustc => {
            super::warn("no rustc found, so the paste is unchecked");
            Ok(())
        }
    }
}

/// What rustc says of an open bracket, quote or comment, or of a stray character. syn can only
/// tell that there is one. Later errors may only be about the crates, which are not yet pasted.
pub fn unreadable(file: &str, source: &str, edition: &str) -> Option<String> {
    source.parse::<proc_macro2::TokenStream>().err()?;
    match compile(file, source, "", edition) {
        Ok(Outcome::Rejected(errors)) => locate_each(&errors, file, source).into_iter().next(),
        _ => None,
    }
}

fn compile(file: &str, solution: &str, modules: &str, edition: &str) -> Result<Outcome, String> {
    let folder = scratch::folder().map_err(|error| error.to_string())?;
    let main: PathBuf = folder.path().join("Main.rs");
    fs::write(&main, format!("{solution}{modules}"))
        .map_err(|error| format!("cannot write {}: {error}", main.display()))?;
    // It runs in the current folder, so that rustup finds a pinned toolchain, if installed.
    // It emits object code, because some errors only show once code is generated.
    let compiled = Command::new("rustc")
        .args(["--edition", edition, "-Cdebug-assertions=off"])
        .args(["--emit=obj", "--color=never", "-Awarnings", "--out-dir"])
        .args([folder.path(), &main])
        .env("RUSTUP_AUTO_INSTALL", "0")
        .output();
    let stderr: String = match compiled {
        Ok(output) if output.status.success() => return Ok(Outcome::Accepted),
        Ok(output) => String::from_utf8_lossy(&output.stderr).into_owned(),
        Err(error) if error.kind() == ErrorKind::NotFound => return Ok(Outcome::NoRustc),
        Err(error) => error.to_string(),
    };
    // Whenever rustc has read a file and rejects it, it ends with these words.
    let Some((errors, _)) = stderr.split_once("\nerror: aborting due to") else {
        return Err(format!("rustc could not run: {}", stderr.trim_end()));
    };
    Ok(Outcome::Rejected(
        errors.replace(&main.display().to_string(), file),
    ))
}

fn locate_each(errors: &str, file: &str, solution: &str) -> Vec<String> {
    let last_line: usize = solution.lines().count();
    let errors = errors.trim_end().split("\n\n");
    errors.map(|error| locate(error, file, last_line)).collect()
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
