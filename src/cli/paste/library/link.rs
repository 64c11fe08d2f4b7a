//! Points a source's paths and macros at the modules that take the place of its crates.

use super::macros::MacroScope;
use crate::cli::paste::code::Code;
use crate::cli::paste::tokens::{self, Place};

/// `crates` are those that have become modules.
pub fn link(source: &Code, crates: &[&str], scope: &MacroScope) -> Result<Code, String> {
    let prefix = |place: &Place| {
        if place.calls_a_macro_bare() {
            let path = |home: &str| match crates.contains(&home) {
                true => format!("crate::{home}::"),
                false => format!("{home}::"),
            };
            return Ok(scope.home(place.word)?.map(path));
        }
        let is_first = !place.follows("::") && !place.follows("$");
        let is_out_of_sight = is_first && place.context.is_nested && is_crate(place, crates);
        Ok(is_out_of_sight.then(|| "crate::".to_string()))
    };
    tokens::rewrite(source, |place| {
        let start: usize = place.span.byte_range().start;
        match place.before {
            [_, outer, "::"] if is_crate(&place, crates) && !tokens::is_name(outer) => {
                let colons = source.text()[..start].rfind("::");
                Ok(colons.map(|colons| (colons..colons, "crate".to_string())))
            }
            _ => prefix(&place).map(|prefix| Some((start..start, prefix?))),
        }
    })
}

fn is_crate(place: &Place, crates: &[&str]) -> bool {
    let starts_here = place.starts_a_path() && !place.context.is_in_path && place.after[1] != "<";
    crates.contains(&place.word) && (starts_here || place.is_imported_bare())
}
