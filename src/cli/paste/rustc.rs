//! Has rustc compile a paste as a judge would.

use super::code::Code;
use super::diagnostics;
use crate::cli::scratch;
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
    /// Its errors, each at the file and line where the code was written.
    Rejected(Vec<String>),
    NoRustc,
}

pub fn check(pasted: &Code, edition: &str) -> Result<(), String> {
    match compile(pasted, edition)? {
        Outcome::Accepted => Ok(()),
        Outcome::Rejected(errors) => {
            let accepts = |other| compile(pasted, other) == Ok(Outcome::Accepted);
            let mut others = EDITIONS.into_iter().filter(|other| *other != edition);
            let advice: String = match others.find(|&other| accepts(other)) {
                Some(other) => format!("If the judge has Rust {other}, pass --edition {other}."),
                None => ON_CRATES.to_string(),
            };
            let errors: String = errors.join("\n\n");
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
pub fn unreadable(source: &Code) -> Option<String> {
    source.text().parse::<proc_macro2::TokenStream>().err()?;
    match compile(source, "2021") {
        Ok(Outcome::Rejected(errors)) => errors.into_iter().next(),
        _ => None,
    }
}

fn compile(code: &Code, edition: &str) -> Result<Outcome, String> {
    let folder = scratch::folder().map_err(|error| error.to_string())?;
    let main: PathBuf = folder.path().join("Main.rs");
    fs::write(&main, code.text())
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
    let main: String = main.display().to_string();
    let errors = errors.trim_end().split("\n\n");
    let located = errors.map(|error| diagnostics::locate(error, &main, code));
    Ok(Outcome::Rejected(located.collect()))
}
