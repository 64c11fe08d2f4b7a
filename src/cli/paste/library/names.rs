//! What a source names, which is all that pruning goes by.

use crate::cli::paste::paths::{self, Place};
use std::collections::HashSet;

#[derive(Default)]
pub struct Names {
    /// Every word but the name in a macro's call, be it a function's, a type's or a local's.
    pub words: HashSet<String>,
    pub called_macros: HashSet<String>,
    /// The words that are imported or have `::` after them, as a crate or a module must.
    pub paths: HashSet<String>,
    /// The words within macros' calls.
    arguments: HashSet<String>,
    /// Some macro takes a module or a macro as an argument, as in `$name::solve()`.
    has_path_parameter: bool,
}

impl Names {
    pub fn of(source: &str) -> Names {
        let mut names = Names::default();
        names.add(source);
        names
    }

    pub fn add(&mut self, source: &str) {
        paths::visit(paths::lex(source), |place: Place| {
            let word: &str = place.word;
            let is_path = place.context.is_import || place.starts_a_path();
            self.has_path_parameter |= place.is_parameter() && (is_path || place.calls_a_macro());
            if place.calls_a_macro() {
                self.called_macros.insert(word.to_string());
            } else if place.is_doc_comment() {
                // Its examples are no part of the program.
            } else if place.is_string() {
                self.words.extend(formatted_names(word).map(String::from));
            } else {
                self.words.insert(word.to_string());
                self.paths
                    .extend((is_path && !place.is_in_std()).then(|| word.to_string()));
                self.arguments
                    .extend(place.context.is_argument.then(|| word.to_string()));
            }
        });
    }

    /// Whether `name` may stand for a module or for a macro that is not called on the spot.
    pub fn has_path(&self, name: &str) -> bool {
        self.paths.contains(name) || self.has_path_parameter && self.arguments.contains(name)
    }

    pub fn has_word_or_macro(&self, name: &str) -> bool {
        self.words.contains(name) || self.called_macros.contains(name)
    }
}

/// A format string may hold names, as in "{MAX:>0WIDTH$}".
fn formatted_names(string: &str) -> impl Iterator<Item = &str> {
    let fields = string
        .split('{')
        .skip(1)
        .flat_map(|rest| rest.split('}').next());
    let words = fields.flat_map(|field| field.split(|c: char| !c.is_alphanumeric() && c != '_'));
    words.map(|word| word.trim_start_matches('0'))
}
