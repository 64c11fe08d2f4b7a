//! `fewest paste`: a solution, followed by what it calls of its crates, as one file.
//!
//! Each crate becomes a module of the same name at the file's root. There `use fewest::bfs`
//! resolves as written, and nothing collides with the solution's own `io` or `bfs`.

mod advice;
mod binaries;
mod cargo;
mod checkout;
mod code;
mod comments;
mod conditions;
mod crates;
mod debugging;
mod diagnostics;
mod edits;
mod features;
mod library;
mod link;
mod manifests;
mod names;
mod overwriting;
mod prepare;
mod rustc;
mod seal;
mod source;
mod syntax;
mod textbook;
mod tokens;
mod warning;

pub use overwriting::Target;
pub use rustc::EDITIONS;
pub use seal::sealed;
pub use source::{BuiltIn, Source};
pub use textbook::Textbook;

use code::Code;
use crates::CRATES;
use edits::Edits;
use itertools::Itertools;
use library::Library;
use rustc::Outcome;
use std::path::PathBuf;
use syn::spanned::Spanned;
use warning::warn;

pub struct Paste {
    /// Without its last line break.
    pub text: String,
    /// The solution, and then the other files that were read.
    pub sources: Vec<PathBuf>,
}

pub fn paste(source: &Source, keep_crates: bool, edition: &str) -> Result<Paste, String> {
    let (pasted, library) =
        combine(source, keep_crates).map_err(|cause| format!("cannot paste {cause}"))?;
    // The crates that are left to the judge are not here for rustc to check against.
    if !keep_crates {
        check(&pasted, edition, library.lacks_an_import)
            .map_err(|cause| format!("cannot paste {}: {cause}", source.path.display()))?;
    }
    library.warnings.iter().for_each(|warning| warn(warning));
    let mut sources: Vec<PathBuf> = vec![source.path.clone()];
    sources.extend(manifests::of_solution(&source.path));
    sources.extend(library.sources);
    let text: String = pasted.text().to_string();
    Ok(Paste { text, sources })
}

/// The solution with its modules. An error begins with its file.
fn combine(source: &Source, keep_crates: bool) -> Result<(Code, Library), String> {
    let file: syn::File = syntax::parse(&source.code)?;
    let is_own = |name: &str| {
        let mut items = file.items.iter();
        items.any(|item| matches!(item, syn::Item::Mod(module) if module.ident == name))
    };
    let wanted: &[&str] = if keep_crates { &CRATES[..1] } else { &CRATES };
    let crates: Vec<&str> = wanted.iter().copied().filter(|c| !is_own(c)).collect();

    // Asking Cargo takes a while, and few solutions have features.
    let features: Vec<String> = match source.code.text().contains("feature") {
        true => manifests::features_of_solution(&source.path)?,
        false => Vec::new(),
    };
    let solution: Code = features::turn_on(source.code.clone(), &features)?;
    let solution = prepare::prepare(&solution, &crates, &crates)?;
    let mut library = Library::new(&source.path, crates, keep_crates);
    let (solution, modules) = library.link(solution)?;
    Ok((join(solution, modules)?, library))
}

/// A macro is in scope for all that follows it. So where one of the solution's would take over a
/// call in the modules, they go first.
fn join(solution: Code, modules: Code) -> Result<Code, String> {
    let own: Vec<String> = tokens::scan(tokens::lex(solution.text()), |place| {
        matches!(place.before, [_, "macro_rules", "!"]).then(|| place.word.to_string())
    });
    if own.is_empty() {
        return Ok(solution.append(modules));
    }
    // Any of them may be what is passed for a `$name!`.
    let taken_over: Vec<bool> = tokens::scan(tokens::lex(modules.text()), |place| {
        let is_own = place.calls_a_macro_bare() && own.iter().any(|name| name == place.word);
        Some(is_own || place.calls_a_macro() && place.follows("$"))
    });
    if !taken_over.contains(&true) {
        return Ok(solution.append(modules));
    }
    let first_item = syntax::parse(&solution)?.items.first().map(Spanned::span);
    let start: usize = first_item.map_or(0, |span| span.byte_range().start);
    let mut edits = Edits::default();
    edits.insert(start, modules.append("\n\n"));
    Ok(edits.apply(&solution))
}

fn check(pasted: &Code, edition: &str, lacks_an_import: bool) -> Result<(), String> {
    match rustc::compile(pasted, edition)? {
        Outcome::Accepted => {}
        Outcome::NoRustc => warn("no rustc found, so the paste is unchecked"),
        Outcome::Rejected(errors) => {
            let advice: Option<String> = advice::on(&errors, pasted, edition, lacks_an_import);
            let mut parts = errors.into_iter().map(|error| error.text).chain(advice);
            return Err(format!("rustc rejects it:\n{}", parts.join("\n\n")));
        }
    }
    Ok(())
}
