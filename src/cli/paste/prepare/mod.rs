//! Readies a solution or a library for a judge. What none of these files changes stays as it was
//! written.

mod crate_lines;
mod debugging;
mod fastout;
mod local_files;
mod skipped;

pub use crate_lines::MacroUse;

use super::code::Code;
use super::edits::Edits;
use super::syntax;
use skipped::Skipped;

pub struct Prepared {
    pub code: Code,
    pub macro_uses: Vec<MacroUse>,
    pub has_fastout: bool,
    pub warnings: Vec<String>,
}

/// `crates` become modules. The `extern crate` line of each `undeclared` crate is removed.
pub fn prepare(code: &Code, crates: &[&str], undeclared: &[&str]) -> Result<Prepared, String> {
    let file: syn::File = syntax::parse(code)?;
    let skipped = Skipped::of(&file);
    local_files::refuse(code, &file, &skipped)?;
    let mut edits = Edits::default();
    let has_fastout = crates.contains(&"proconio") && fastout::rewrite(&file, &mut edits);
    let macro_uses = crate_lines::rewrite(&file, crates, undeclared, &skipped, &mut edits);
    skipped.cut_tests(code.text(), &mut edits);
    Ok(Prepared {
        code: edits.apply(code).trim_end(),
        macro_uses,
        has_fastout,
        warnings: debugging::warnings(code, &file, &skipped),
    })
}
