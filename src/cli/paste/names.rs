//! What a source names, which is all that pruning goes by.

use super::paths::{self, Place};
use std::collections::BTreeSet;

#[derive(Default)]
pub struct Names {
    /// Every word but the name in a macro's call, be it a function's, a type's or a local's.
    pub words: BTreeSet<String>,
    pub called_macros: BTreeSet<String>,
    /// The words that may be a crate or a module, as they are imported or have `::` after them.
    pub modules: BTreeSet<String>,
}

impl Names {
    pub fn add(&mut self, source: &str) {
        let mut is_import: bool = false;
        paths::visit(paths::lex(source), |place: Place| {
            let word: &str = place.word;
            is_import = word == "use" || is_import && word != ";";
            if place.calls_a_macro() {
                self.called_macros.insert(word.to_string());
            } else if place.is_string() {
                // A format string may hold names, as in "{MAX:5}".
                let parts = word.split(['{', '}', ':', '$']);
                self.words.extend(parts.map(String::from));
            } else {
                self.words.insert(word.to_string());
                if (is_import || place.starts_a_path()) && !place.is_in_std() {
                    self.modules.insert(word.to_string());
                }
            }
        });
    }

    pub fn count(&self) -> usize {
        self.words.len() + self.called_macros.len() + self.modules.len()
    }
}
