//! A source's tokens, and its paths into the pasted crates.
//!
//! This reads tokens, so it sees into macro calls, and takes no comment for code.

use super::edits::Edits;
use proc_macro2::{Spacing, Span, TokenStream, TokenTree};
use quote::ToTokens;
use std::ops::Range;

/// A token with the two on each side of it. A group is `(`, its tokens and `)`.
pub struct Place<'a> {
    before: [&'a str; 2],
    pub word: &'a str,
    after: [&'a str; 2],
    pub span: Span,
    is_nested: bool,
}

struct Token {
    text: String,
    span: Span,
    /// It is in a module, or in a macro that may be called in one.
    is_nested: bool,
}

impl Place<'_> {
    pub fn calls_a_macro(&self) -> bool {
        self.after == ["!", "("] && is_name(self.word)
    }

    pub fn is_string(&self) -> bool {
        self.word.contains('"')
    }

    pub fn starts_a_path(&self) -> bool {
        self.after[0] == "::"
    }

    pub fn is_in_std(&self) -> bool {
        self.before == ["std", "::"]
    }

    fn may_be_a_crate(&self) -> bool {
        self.before[1] == "use" || self.starts_a_path() && self.after[1] != "<"
    }
}

/// What `pick` gives for each token of `code`.
pub fn scan<T>(code: impl ToTokens, mut pick: impl FnMut(Place) -> Option<T>) -> Vec<T> {
    let mut picked: Vec<T> = Vec::new();
    visit(code, |place| picked.extend(pick(place)));
    picked
}

pub fn visit(code: impl ToTokens, visitor: impl FnMut(Place)) {
    // Two more tokens at each end give every real one its four neighbours.
    let mut tokens: Vec<Token> = Vec::new();
    flatten(quote::quote!(;; #code ;;), false, &mut tokens);
    let places = tokens.windows(5).map(|five| Place {
        before: [&five[0].text, &five[1].text],
        word: five[2].text.trim_start_matches("r#"),
        after: [&five[3].text, &five[4].text],
        span: five[2].span,
        is_nested: five[2].is_nested,
    });
    places.for_each(visitor);
}

/// `source`, with each range of bytes that `edit` gives for a token replaced by its text.
pub fn rewrite(source: &str, edit: impl Fn(Place) -> Option<(Range<usize>, String)>) -> String {
    let mut edits = Edits::default();
    for (range, text) in scan(lex(source), edit) {
        edits.replace(range, text);
    }
    edits.apply(source)
}

pub fn lex(source: &str) -> TokenStream {
    source.parse().expect("it is whole items that syn has read")
}

fn flatten(stream: TokenStream, is_nested: bool, tokens: &mut Vec<Token>) {
    let mut trees = stream.into_iter().peekable();
    while let Some(tree) = trees.next() {
        let token = |text: &str| Token {
            text: text.to_string(),
            span: tree.span(),
            is_nested,
        };
        let is_colon = |t: &TokenTree| matches!(t, TokenTree::Punct(p) if p.as_char() == ':');
        let is_joint: bool = matches!(&tree, TokenTree::Punct(p) if p.spacing() == Spacing::Joint);
        if let TokenTree::Group(group) = &tree {
            let back = |steps: usize| tokens[tokens.len().saturating_sub(steps)].text.as_str();
            let opens_scope: bool = back(2) == "mod" || back(3) == "macro_rules";
            tokens.push(token("("));
            flatten(group.stream(), is_nested || opens_scope, tokens);
            tokens.push(token(")"));
        } else if is_colon(&tree) && is_joint && trees.next_if(is_colon).is_some() {
            tokens.push(token("::"));
        } else {
            tokens.push(token(&tree.to_string()));
        }
    }
}

fn is_name(word: &str) -> bool {
    syn::parse_str::<syn::Ident>(word).is_ok() || ["crate", "self", "super"].contains(&word)
}

pub fn has_multiline_string(source: &str) -> bool {
    let spans_lines = |place: Place| Some(place.is_string() && place.word.contains('\n'));
    scan(lex(source), spans_lines).contains(&true)
}

pub fn defined_macros(code: impl ToTokens) -> Vec<String> {
    scan(code, |place| {
        (place.before == ["macro_rules", "!"]).then(|| place.word.to_string())
    })
}

/// Makes the paths that start at one of `crates` reach the module that takes its place, and
/// writes `home(name)` before each macro that is called by its bare name.
pub fn link(source: &str, crates: &[&str], home: impl Fn(&str) -> Option<String>) -> String {
    let defined: Vec<String> = defined_macros(lex(source));
    rewrite(source, |place| {
        let (start, word) = (place.span.byte_range().start, place.word);
        let is_crate: bool = crates.contains(&word) && place.may_be_a_crate();
        match place.before {
            [outer, "::"] if is_crate && !is_name(outer) => {
                let colons: usize = source[..start].rfind("::")?;
                Some((colons..colons, "crate".to_string()))
            }
            [_, "::" | "$"] => None,
            _ if is_crate && place.is_nested => Some((start..start, "crate::".to_string())),
            _ if place.calls_a_macro() && !defined.iter().any(|name| name == word) => {
                Some((start..start, home(word)?))
            }
            _ => None,
        }
    })
}

/// Makes the paths that start at `crate` start at its module `name`, which `source` is to become.
pub fn nest(source: &str, name: &str) -> String {
    rewrite(source, |place| {
        let is_root: bool = place.word == "crate" && ["::", "as"].contains(&place.after[0]);
        is_root.then(|| (place.span.byte_range(), format!("crate::{name}")))
    })
}

#[cfg(test)]
mod tests {
    // Only a module added to the library reaches these forms, and that takes a new build.
    #[test]
    fn each_path_from_the_root_is_nested_and_nothing_else() {
        let source = r#"use {crate::a, crate as b};
            pub(crate) fn f(_: &crate::T) -> [crate :: T; 1] { Some(crate::f(" crate::")) } // crate::
            macro_rules! m { () => { $crate::f() } }"#;
        let nested = r#"use {crate::x::a, crate::x as b};
            pub(crate) fn f(_: &crate::x::T) -> [crate::x :: T; 1] { Some(crate::x::f(" crate::")) } // crate::
            macro_rules! m { () => { $crate::x::f() } }"#;
        assert_eq!(super::nest(source, "x"), nested);
    }
}
