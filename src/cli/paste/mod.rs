//! `fewest paste`: a solution, followed by what it calls of its crates, as one file.
//!
//! Each crate becomes a module of the same name at the file's root. There `use fewest::bfs`
//! resolves as written, and nothing collides with the solution's own `io` or `bfs`.

mod binaries;
mod checkout;
mod code;
mod conditions;
mod debugging;
mod diagnostics;
mod edits;
mod library;
mod overwriting;
mod paths;
mod prepare;
mod rustc;
mod source;
mod textbook;

pub use overwriting::{guard, recognisable};
pub use rustc::EDITIONS;
pub use source::{BuiltIn, Source};
pub use textbook::Textbook;

use checkout::Project;
use code::Code;
use edits::Edits;
use library::Library;
use std::io::{self, Write};
use syn::spanned::Spanned;

/// A crate may use those after it.
const CRATES: [&str; 3] = ["fewest", "proconio", "itertools"];

/// The pasted file, without its last line break.
pub fn paste(source: &Source, keep_crates: bool, edition: &str) -> Result<String, String> {
    let (pasted, warnings) =
        combine(source, keep_crates).map_err(|cause| format!("cannot paste {cause}"))?;
    // The crates that are left to the judge are not here for rustc to check against.
    if !keep_crates {
        rustc::check(&pasted, edition)
            .map_err(|cause| format!("cannot paste {}: {cause}", source.path.display()))?;
    }
    warnings.iter().for_each(|warning| warn(warning));
    Ok(pasted.text().to_string())
}

/// The solution with its modules, and what to warn of. An error begins with its file.
fn combine(source: &Source, keep_crates: bool) -> Result<(Code, Vec<String>), String> {
    let file: syn::File = source.code.parse()?;
    let is_own = |name: &str| {
        let mut items = file.items.iter();
        items.any(|item| matches!(item, syn::Item::Mod(module) if module.ident == name))
    };
    let wanted: &[&str] = if keep_crates { &CRATES[..1] } else { &CRATES };
    let crates: Vec<&str> = wanted.iter().copied().filter(|c| !is_own(c)).collect();

    let solution = prepare::prepare(&source.code, &crates, &crates)?;
    let mut library = Library::new(Project::of(&source.path), &crates, keep_crates);
    let solution: Code = library.add_for(solution)?;
    Ok((join(solution, library.modules)?, library.warnings))
}

/// A macro is in scope for all that follows it. So where one of the solution's would take over a
/// call in the modules, they go first.
fn join(solution: Code, modules: Code) -> Result<Code, String> {
    let own_macros: Vec<String> = paths::defined_macros(paths::lex(solution.text()));
    let taken_over: Vec<bool> = paths::scan(paths::lex(modules.text()), |place| {
        Some(own_macros.iter().any(|name| name == place.word) && place.calls_a_macro_bare())
    });
    if !taken_over.contains(&true) {
        return Ok(solution.append(modules));
    }
    let first_item = solution.parse()?.items.first().map(Spanned::span);
    let start: usize = first_item.map_or(0, |span| span.byte_range().start);
    let mut edits = Edits::default();
    edits.insert(start, modules.append("\n\n"));
    Ok(edits.apply(&solution))
}

fn warn(warning: &str) {
    let _ = writeln!(io::stderr(), "warning: {warning}");
}
