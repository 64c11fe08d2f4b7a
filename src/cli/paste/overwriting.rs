//! What `-o` may replace: anything but a paste's sources and the rest of a user's work.

use super::source::binaries::{in_src_bin, known_to_cargo};
use super::{checkout, seal};
use std::fs;
use std::path::{Path, PathBuf};

/// Where a checkout holds a user's work.
const WORK: [&str; 3] = ["Cargo.toml", "src", "samples"];

/// The file that `-o` names.
pub struct Target<'a> {
    pub file: &'a Path,
    /// The solution, and then the other files that the paste has read.
    pub sources: &'a [PathBuf],
    /// The user's own binaries with these names are work wherever they lie.
    pub problem_names: &'a [String],
}

impl Target<'_> {
    /// Refuses a source, and any work but an untouched paste.
    pub fn guard(&self) -> Result<(), String> {
        let text =
            || String::from_utf8_lossy(&fs::read(self.file).unwrap_or_default()).into_owned();
        let place = self
            .sources
            .iter()
            .position(|source| holds(source, self.file));
        let victim: &str = match place {
            Some(0) => "the solution; name another file",
            None if !self.is_work() || seal::is_intact(&text()) => return Ok(()),
            None if seal::is_in(&text()) => {
                "a file that has changed since it was pasted; delete it first if you mean that"
            }
            _ if self.is_work() => "a file of your project; delete it first if you mean that",
            _ => "a file that this paste reads; name another file",
        };
        Err(format!(
            "-o {} would overwrite {victim}",
            self.file.display()
        ))
    }

    /// Whether the file is there, and among a user's work.
    pub fn is_work(&self) -> bool {
        let real: PathBuf = self.file.canonicalize().unwrap_or(self.file.into());
        let solution: Option<&Path> = self.sources.first().map(PathBuf::as_path);
        let places = [self.file, &real, ".".as_ref()].into_iter().chain(solution);
        let checkouts = places.filter_map(checkout::around);
        let in_checkouts = checkouts.flat_map(|checkout| WORK.map(|part| checkout.join(part)));
        let sources_of = |name: &String| [known_to_cargo(name).ok().flatten(), in_src_bin(name)];
        let mut work = in_checkouts.chain(self.problem_names.iter().flat_map(sources_of).flatten());
        self.file.is_file() && work.any(|path| holds(&path, self.file))
    }
}

/// Whether `file` is `path` or lies below it, under whatever name a link gives it.
fn holds(path: &Path, file: &Path) -> bool {
    match fs::read_dir(path) {
        Ok(entries) => entries.flatten().any(|entry| holds(&entry.path(), file)),
        // Opening a pipe, such as /dev/stdout, could wait for ever.
        Err(_) => {
            path.is_file() && file.is_file() && same_file::is_same_file(path, file).unwrap_or(false)
        }
    }
}
