//! What the note on a slow sample advises. A debug build can make a right solution look too slow.

use super::rerun;
use crate::common::root;
use std::fs;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::path::{Path, PathBuf};

/// A line to append, for a `binary` that got the text `input` from this `file`.
pub fn advice(binary: &str, file: &Path, input: &str) -> String {
    if env!("BUILD_PROFILE") != "debug" {
        return String::new();
    }
    let step: String = optimised(binary, file, input).unwrap_or("add --release".into());
    format!("\n      This is a debug build, and a judge optimises. To do so too: {step}")
}

/// A shell passes a file on as it was saved, in UTF-16 or with CRLF. Then the command reads a copy
/// of the `input`, as it does where the file's name cannot be quoted.
pub fn optimised(binary: &str, file: &Path, input: &str) -> Option<String> {
    let reading = |file: &Path| rerun::optimised(binary, file.strip_prefix(root()).unwrap_or(file));
    let is_plain = fs::read_to_string(file).is_ok_and(|saved| saved.trim_end() == input.trim_end());
    reading(file).filter(|_| is_plain).or_else(|| {
        let digest: u64 = BuildHasherDefault::<DefaultHasher>::new().hash_one(file);
        let copy: PathBuf = Path::new(env!("CARGO_TARGET_TMPDIR")).join(format!("{digest:x}.in"));
        fs::write(&copy, input).ok()?;
        reading(&copy)
    })
}
