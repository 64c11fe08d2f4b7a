//! `fewest paste`: a solution, followed by what it calls of its crates, as one file.
//!
//! Each crate becomes a module of the same name at the file's root. There `use fewest::bfs`
//! resolves as written, and nothing collides with the solution's own `io` or `bfs`.
//!
//! The passes, in order:
//!
//! 1. `source/mod.rs` finds the solution that a name means.
//! 2. `features.rs` turns on the features that `build_features.rs` finds.
//! 3. `prepare/mod.rs` cuts its tests, and rewrites or refuses what a judge cannot take.
//! 4. `library/mod.rs` makes a module of each crate that it uses, `fewest` or a stand-in. In there:
//!    1. `split.rs` reads the crate's files, and splits them into pieces.
//!    2. `prune.rs` picks the pieces that the solution may need.
//!    3. `assemble.rs` makes one module of them, and `notes.rs` shortens its comments.
//!    4. Passes 2 and 3 run on that module.
//!    5. `macros/exports.rs` moves its exported macros out of the solution's way.
//!    6. `nest.rs` makes its `crate::` lead to the module, as `crate::fewest::`.
//!    7. `link.rs` points paths at the modules, there and in the solution.
//!    8. `blank_lines.rs` closes the gaps.
//! 5. `library/macros/order.rs` joins the solution and the modules.
//! 6. `verify/mod.rs` has rustc check the result.

// The passes.
mod features;
mod library;
mod prepare;
mod source;
mod verify;

// What they ask of Cargo, rustc and the disk.
mod build_features;
mod cargo;
mod checkout;
mod diagnostics;
mod library_home;
mod manifests;
mod rustc;
mod tree;

// How they read and change code.
mod code;
mod comments;
mod conditions;
mod crates;
mod edits;
mod names;
mod syntax;
mod tokens;

mod warning;

pub use rustc::EDITIONS;
pub use source::{BuiltIn, Source, Textbook};

use code::Code;
use crates::CRATES;
use library::Library;
use warning::warn;

/// The text of the paste, without its last line break.
pub fn paste(source: &Source, keep_crates: bool, edition: &str) -> Result<String, String> {
    let (pasted, library) =
        combine(source, keep_crates).map_err(|cause| format!("cannot paste {cause}"))?;
    let trial = verify::Trial {
        pasted: &pasted,
        solution: &source.path,
        edition,
    };
    let verdict = match keep_crates {
        true => trial.with_real_crates(),
        false => trial.alone(&library.cut_crates),
    };
    verdict.map_err(|cause| format!("cannot paste {}: {cause}", source.path.display()))?;
    library.warnings.iter().for_each(|warning| warn(warning));
    Ok(pasted.text().to_string())
}

/// The solution with its modules. An error begins with the name of the file at fault.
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
        true => build_features::of_solution(&source.path)?,
        false => Vec::new(),
    };
    let solution: Code = features::turn_on(source.code.clone(), &features)?;
    let solution = prepare::prepare(&solution, &crates, &crates)?;
    let mut library = Library::new(&source.path, crates, keep_crates);
    Ok((library.add_to(solution)?, library))
}
