//! Has rustc compile a paste as a judge would.

use super::code::Code;
use super::diagnostics;
use crate::cli::scratch;
use std::ffi::OsString;
use std::io::ErrorKind;
use std::path::PathBuf;
use std::process::Command;
use std::{env, fs};

pub const EDITIONS: [&str; 3] = ["2018", "2021", "2024"];

/// What rustc made of a file.
#[derive(PartialEq)]
pub enum Outcome {
    Accepted,
    Rejected(Vec<diagnostics::Error>),
    NoRustc,
    CouldNotRun(String),
}

/// What rustc says of an open bracket, quote or comment, or of a stray character. syn can only
/// tell that there is one. Later errors may only be about the crates, which are not yet pasted.
pub fn unreadable(source: &Code) -> Option<String> {
    source.text().parse::<proc_macro2::TokenStream>().err()?;
    match compile(source, "2021", &[]) {
        Ok(Outcome::Rejected(errors)) => Some(errors.into_iter().next()?.text),
        _ => None,
    }
}

/// `crates` are the arguments that give it any.
pub fn compile(code: &Code, edition: &str, crates: &[String]) -> Result<Outcome, String> {
    let folder = scratch::folder().map_err(|error| error.to_string())?;
    let main: PathBuf = folder.path().join("Main.rs");
    fs::write(&main, code.text())
        .map_err(|error| format!("cannot write {}: {error}", main.display()))?;
    let chosen: Option<OsString> = env::var_os("RUSTC").filter(|path| !path.is_empty());
    // It runs in the current folder, so that rustup finds a pinned toolchain, if installed.
    // It emits object code, because some errors only show once code is generated.
    let compiled = Command::new(chosen.as_deref().unwrap_or("rustc".as_ref()))
        .args(["--edition", edition, "-Cdebug-assertions=off"])
        .args(["--emit=obj", "--color=never", "-Awarnings", "--out-dir"])
        .args([folder.path(), &main])
        .args(crates)
        .env("RUSTUP_AUTO_INSTALL", "0")
        .output();
    let stderr: String = match compiled {
        Ok(output) if output.status.success() => return Ok(Outcome::Accepted),
        Ok(output) => String::from_utf8_lossy(&output.stderr).trim_end().into(),
        Err(error) if error.kind() == ErrorKind::NotFound && chosen.is_none() => {
            return Ok(Outcome::NoRustc)
        }
        Err(error) => error.to_string(),
    };
    // Whenever rustc has read a file and rejects it, it ends with these words.
    let Some((errors, _)) = stderr.split_once("\nerror: aborting due to") else {
        return match chosen {
            Some(path) => Err(format!("RUSTC is {}: {stderr}", path.to_string_lossy())),
            None => Ok(Outcome::CouldNotRun(stderr)),
        };
    };
    let main: String = main.display().to_string();
    let errors = errors.trim_end().split("\n\n");
    let located = errors.map(|error| diagnostics::locate(error, &main, code));
    Ok(Outcome::Rejected(located.collect()))
}
