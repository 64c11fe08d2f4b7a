//! What a macro's call may expand to, where it stands among items.

use super::mentions::Mention;
use proc_macro2::{Delimiter, TokenStream, TokenTree};
use std::collections::HashSet;

/// The name of what they define follows these keywords.
const OF_TYPES: [&str; 6] = ["enum", "mod", "struct", "trait", "type", "union"];
const OF_OTHERS: [&str; 4] = ["const", "fn", "macro_rules", "static"];
/// These may come between.
const SKIPPED: [&str; 6] = ["!", "async", "extern", "mut", "ref", "unsafe"];
/// Many calls pass these, and none defines them.
const PRIMITIVES: &str =
    "bool char str f32 f64 i8 i16 i32 i64 i128 isize u8 u16 u32 u64 u128 usize";

/// A call and the macros that it leads to, without the bodies of their functions and `impl`s.
#[derive(Default)]
pub struct Outline {
    /// Any of them may be a type in the header of an `impl`.
    pub words: HashSet<Mention>,
    /// All that it may define, and the types, traits and modules among that.
    pub names: HashSet<String>,
    pub types: HashSet<String>,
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
                for rules in definitions(&name) {
                    outline.read(rules, false);
                }
            }
        }
        for defined in [&mut outline.names, &mut outline.types] {
            // As in `struct $name`.
            if defined.remove("$") {
                defined.extend(outline.arguments.iter().cloned());
            }
            defined.retain(|name| is_definable(name));
        }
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
        let (mut last, mut is_call, mut awaits_body) = (String::new(), false, false);
        for tree in tokens {
            let mut word = String::new();
            match tree {
                TokenTree::Group(body) if awaits_body && body.delimiter() == Delimiter::Brace => {
                    awaits_body = false;
                }
                TokenTree::Group(group) => self.read(group.stream(), is_argument || is_call),
                other => word = other.to_string().trim_start_matches("r#").to_string(),
            }
            is_call = word == "!";
            self.called.extend(is_call.then(|| last.clone()));
            if SKIPPED.contains(&word.as_str()) {
                continue;
            }
            let is_type = OF_TYPES.contains(&last.as_str());
            if !awaits_body && (is_type || OF_OTHERS.contains(&last.as_str())) {
                self.names.insert(word.clone());
                self.types.extend(is_type.then(|| word.clone()));
            }
            if last != "$" && !word.is_empty() {
                self.arguments.extend(is_argument.then(|| word.clone()));
                let (name, is_bare) = (word.clone(), last != ":");
                self.words.insert(Mention { name, is_bare });
            }
            awaits_body = word != ";" && (awaits_body || word == "impl" || last == "fn");
            last = word;
        }
    }
}

fn is_definable(word: &str) -> bool {
    let is_primitive = PRIMITIVES.split(' ').any(|primitive| primitive == word);
    !is_primitive && syn::parse_str::<syn::Ident>(word).is_ok()
}
