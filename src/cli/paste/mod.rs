//! `fewest paste`: a solution, followed by what it calls of its crates, as one file.
//!
//! Each crate becomes a module of the same name at the file's root. There `use fewest::bfs`
//! resolves as written, and nothing collides with the solution's own `io` or `bfs`.

mod binaries;
mod checkout;
mod comments;
mod conditions;
mod debugging;
mod edits;
mod library;
mod names;
mod paths;
mod rustc;
mod solution;
mod source;
mod textbook;

pub use checkout::is_protected;
pub use rustc::EDITIONS;
pub use source::{BuiltIn, Source};
pub use textbook::Textbook;

use std::io::{self, Write};

/// A crate may use those after it.
const CRATES: [&str; 3] = ["fewest", "proconio", "itertools"];

/// The pasted file, without its last line break.
pub fn paste(source: &Source, keep_crates: bool, edition: &str) -> Result<String, String> {
    for outdated in checkout::outdated_files(source) {
        warn(&format!(
            "{outdated} differs from the copy in this helper, which is what a paste takes. \
             For the text on disk, use `cargo run -- paste`."
        ));
    }
    let file: String = source.path.display().to_string();
    let crates: &[&str] = if keep_crates { &CRATES[..1] } else { &CRATES };
    let solution = solution::prepare(&source.text, crates).map_err(|error| {
        let line: usize = error.span().start().line;
        let cause: String = rustc::unreadable(&file, &source.text, edition)
            .unwrap_or_else(|| format!("{file}:{line}: {error}"));
        format!("cannot paste {cause}")
    })?;
    let modules: String = library::modules(&solution.text, &solution.crates);
    // The crates that are left to the judge are not here for rustc to check against.
    if !keep_crates {
        rustc::check(&file, &solution.in_place, &modules, edition)
            .map_err(|cause| format!("cannot paste {file}: {cause}"))?;
    }
    for line in solution.dbg_lines {
        warn(&format!(
            "{file}:{line}: `dbg!` prints on a judge too, and can cost the time limit. \
             Take it out, unless it never runs there."
        ));
    }
    Ok(solution.text + &modules)
}

fn warn(warning: &str) {
    let _ = writeln!(io::stderr(), "warning: {warning}");
}
