//! Who may expand each of the library's macros.

use crate::cli::paste::names::{Names, Naming};
use crate::cli::paste::tokens;
use std::collections::{HashMap, HashSet};

pub struct Callers {
    of_library: HashSet<String>,
    of_solution: HashSet<String>,
}

impl Callers {
    pub fn of(library: &str, solution: &Names, exported: &[String]) -> Callers {
        // The macros that each one calls, or is another name for.
        let mut leads_to: HashMap<String, Vec<String>> = HashMap::new();
        let mut by_library: Vec<String> = Vec::new();
        tokens::visit(tokens::lex(library), |place| {
            let word: String = place.word.to_string();
            match (&place.context.in_macro, place.after) {
                (_, ["as", new_name, _]) if place.context.is_import => {
                    leads_to.entry(new_name.to_string()).or_default().push(word)
                }
                _ if !place.calls_a_macro() => {}
                (Some(outer), _) => leads_to.entry(outer.to_string()).or_default().push(word),
                (None, _) => by_library.push(word),
            }
        });
        let known = exported.iter().chain(leads_to.keys());
        let by_solution: Vec<String> = known
            .filter(|name| solution.may_call(name))
            .cloned()
            .collect();
        let [of_library, of_solution] = [by_library, by_solution].map(|mut waiting| {
            let mut reached: HashSet<String> = HashSet::new();
            while let Some(name) = waiting.pop() {
                if reached.insert(name.clone()) {
                    waiting.extend(leads_to.get(&name).into_iter().flatten().cloned());
                }
            }
            reached
        });
        Callers {
            of_library,
            of_solution,
        }
    }

    pub fn has_library(&self, name: &str) -> bool {
        self.of_library.contains(name)
    }

    pub fn has_solution(&self, name: &str) -> bool {
        self.of_solution.contains(name)
    }
}
