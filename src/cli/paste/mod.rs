//! `fewest paste`: a solution, followed by what it calls of its crates, as one file.
//!
//! Each crate becomes a module of the same name at the file's root. There `use fewest::bfs`
//! resolves as written, and nothing collides with the solution's own `io` or `bfs`.

mod conditions;
mod edits;
mod library;
mod paths;
mod rustc;
mod solution;
mod textbook;

pub use textbook::Textbook;

use super::catalog::{self, Problem};
use super::embedded;
use std::fs;
use std::path::{Path, PathBuf};

/// A crate may use those after it.
const CRATES: [&str; 3] = ["fewest", "proconio", "itertools"];

pub struct Source {
    pub path: PathBuf,
    text: String,
}

impl Source {
    /// A built-in problem's binary, a file, or a binary that the user has added.
    pub fn find(name: &str, textbook: bool) -> Result<Source, String> {
        let added_binary: PathBuf = format!("src/bin/{name}.rs").into();
        let path: PathBuf = match catalog::find(name) {
            Ok(problem) => return Source::built_in(&problem, textbook),
            Err(_) if name.ends_with(".rs") || Path::new(name).is_file() => name.into(),
            Err(_) if added_binary.is_file() => added_binary,
            Err(unknown) => return Err(unknown),
        };
        if textbook {
            return Err("--textbook takes a problem from `fewest list`, not a file".to_string());
        }
        match fs::read_to_string(&path) {
            Ok(text) => Ok(Source { path, text }),
            Err(error) => Err(format!("cannot read {}: {error}", path.display())),
        }
    }

    fn built_in(problem: &Problem, textbook: bool) -> Result<Source, String> {
        let path: String = format!("src/bin/{}.rs", problem.binary);
        let mut text: String = embedded::file(&path).expect("it has a binary").to_string();
        if textbook {
            text = problem.textbook.rewrite(&text)?;
        }
        let path: PathBuf = path.into();
        Ok(Source { path, text })
    }

    /// Whether `file` is this source or a part of the library, under whatever name.
    pub fn is_read_from(&self, file: &Path) -> bool {
        let project: &Path = env!("CARGO_MANIFEST_DIR").as_ref();
        let library = embedded::FILES.iter().map(|(path, _)| project.join(path));
        let mut sources = library.chain([self.path.clone()]);
        file.is_file() && sources.any(|s| same_file::is_same_file(s, file).unwrap_or(false))
    }
}

/// The pasted file, without its last line break.
pub fn paste(source: &Source, keep_crates: bool, edition: &str) -> Result<String, String> {
    let file: String = source.path.display().to_string();
    let crates: &[&str] = if keep_crates { &CRATES[..1] } else { &CRATES };
    let solution = solution::prepare(&source.text, crates).map_err(|error| {
        let line: usize = error.span().start().line;
        let cause: String =
            unreadable(source, edition).unwrap_or_else(|| format!("{file}:{line}: {error}"));
        format!("cannot paste {cause}")
    })?;
    let modules: String = library::modules(&solution.text, &solution.crates);
    // The crates that are left to the judge are not here for rustc to check against.
    if !keep_crates {
        rustc::check(&file, &solution.in_place, &modules, edition)
            .map_err(|cause| format!("cannot paste {file}: {cause}"))?;
    }
    Ok(solution.text + &modules)
}

/// What rustc says of an open bracket, quote or comment, or of a stray character. syn can only
/// tell that there is one.
fn unreadable(source: &Source, edition: &str) -> Option<String> {
    source.text.parse::<proc_macro2::TokenStream>().err()?;
    let file: String = source.path.display().to_string();
    rustc::first_error(&file, &source.text, edition)
}
