//! What a macro's call may expand to, where it stands among items.

use super::mentions::Mention;
use proc_macro2::{Delimiter, TokenStream, TokenTree};
use std::collections::HashSet;

/// A name follows each of these.
const KEYWORDS: [&str; 10] = [
    "const",
    "enum",
    "fn",
    "macro_rules",
    "mod",
    "static",
    "struct",
    "trait",
    "type",
    "union",
];
/// These may come between.
const MODIFIERS: [&str; 5] = ["async", "extern", "mut", "ref", "unsafe"];

/// A call and the macros that it leads to, without the bodies of their functions and `impl`s.
#[derive(Default)]
pub struct Outline {
    /// Any of them may be a type in the header of an `impl`.
    pub words: HashSet<Mention>,
    /// What it may define.
    pub names: HashSet<String>,
    arguments: HashSet<String>,
    called: Vec<String>,
}

impl Outline {
    /// `definitions` gives the rules of the macros that go by a name.
    pub fn of(call: TokenStream, definitions: impl Fn(&str) -> Vec<TokenStream>) -> Outline {
        let mut outline = Outline::default();
        outline.read(call, false);
        let mut expanded: HashSet<String> = HashSet::new();
        while let Some(name) = outline.called.pop() {
            if expanded.insert(name.clone()) {
                definitions(&name)
                    .into_iter()
                    .for_each(|rules| outline.read(rules, false));
            }
        }
        // As in `struct $name`.
        if outline.names.remove("$") {
            outline.names.extend(outline.arguments.drain());
        }
        outline.names.remove("_");
        outline
    }

    pub fn has(&self, keyword: &str) -> bool {
        self.words.iter().any(|word| word.name == keyword)
    }

    /// It may import something, or it shows nothing of what it does.
    pub fn is_unclear(&self) -> bool {
        self.has("use") || self.names.is_empty() && !self.has("impl")
    }

    fn read(&mut self, tokens: TokenStream, is_argument: bool) {
        let (mut last_word, mut is_call, mut awaits_body) = (String::new(), false, false);
        for tree in tokens {
            let word: String = match tree {
                TokenTree::Group(body) if awaits_body && body.delimiter() == Delimiter::Brace => {
                    awaits_body = false;
                    String::new()
                }
                TokenTree::Group(group) => {
                    self.read(group.stream(), is_argument || is_call);
                    String::new()
                }
                other => other.to_string().trim_start_matches("r#").to_string(),
            };
            is_call = word == "!";
            if is_call {
                self.called.push(last_word.clone());
            }
            if is_call || MODIFIERS.contains(&word.as_str()) {
                continue;
            }
            let is_word: bool = word.starts_with(|c: char| c.is_alphabetic() || "_$".contains(c));
            let follows_keyword: bool = KEYWORDS.contains(&last_word.as_str()) && !awaits_body;
            if is_word && follows_keyword && word != "fn" {
                self.names.insert(word.clone());
            }
            if is_word {
                let (name, is_bare) = (word.clone(), last_word != ":");
                self.words.insert(Mention { name, is_bare });
                self.arguments.extend(is_argument.then(|| word.clone()));
            }
            awaits_body = word != ";" && (awaits_body || word == "impl" || last_word == "fn");
            last_word = word;
        }
    }
}
