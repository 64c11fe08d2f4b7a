//! A source's tokens, and its paths into the pasted crates.
//!
//! This reads tokens, so it sees into macro calls, and takes no comment for code.

use super::code::Code;
use super::edits::Edits;
use proc_macro2::{Spacing, Span, TokenStream, TokenTree};
use quote::ToTokens;
use std::ops::Range;
use std::rc::Rc;

/// A token with the two on each side of it. A group is `(`, its tokens and `)`.
pub struct Place<'a> {
    before: [&'a str; 2],
    pub word: &'a str,
    after: [&'a str; 2],
    pub span: Span,
    pub context: &'a Context,
}

/// What a token lies in.
#[derive(Clone, Default)]
pub struct Context {
    /// A module, or a macro that may be called in one.
    is_nested: bool,
    /// The definition of the macro with this name.
    pub in_macro: Option<Rc<str>>,
    /// A macro's call.
    pub is_argument: bool,
    /// A `use`.
    pub is_import: bool,
    /// The braces of `path::{…}`.
    is_in_path: bool,
    /// The braces of `std::{…}`.
    is_in_std: bool,
}

struct Token {
    text: String,
    span: Span,
    context: Context,
}

impl Place<'_> {
    pub fn calls_a_macro(&self) -> bool {
        self.after == ["!", "("] && is_name(self.word)
    }

    /// By its name alone, with no path.
    pub fn calls_a_macro_bare(&self) -> bool {
        self.calls_a_macro() && !["::", "$"].contains(&self.before[1])
    }

    /// A macro's parameter, as in `$name`.
    pub fn is_parameter(&self) -> bool {
        self.before[1] == "$" && self.word != "crate"
    }

    pub fn is_string(&self) -> bool {
        self.word.contains('"')
    }

    pub fn is_attribute(&self, name: &str) -> bool {
        self.before == ["#", "("] && self.word == name
    }

    pub fn is_doc_comment(&self) -> bool {
        self.is_string() && self.before == ["doc", "="] && self.after[0] == ")"
    }

    /// As `name` is in `use name;` and in `use {name as other};`.
    pub fn is_imported_bare(&self) -> bool {
        let is_first = !["::", "as"].contains(&self.before[1]) && !self.context.is_in_path;
        self.context.is_import && is_first && !self.starts_a_path()
    }

    pub fn starts_a_path(&self) -> bool {
        self.after[0] == "::"
    }

    pub fn is_in_std(&self) -> bool {
        self.before == ["std", "::"] || self.context.is_in_std
    }

    fn may_be_a_crate(&self) -> bool {
        let starts_here = self.starts_a_path() && !self.context.is_in_path;
        self.is_imported_bare() || starts_here && self.after[1] != "<"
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
    flatten(quote::quote!(;; #code ;;), Context::default(), &mut tokens);
    let places = tokens.windows(5).map(|five| Place {
        before: [&five[0].text, &five[1].text],
        word: five[2].text.trim_start_matches("r#"),
        after: [&five[3].text, &five[4].text],
        span: five[2].span,
        context: &five[2].context,
    });
    places.for_each(visitor);
}

/// `source`, with each range of bytes that `edit` gives for a token replaced by its text.
pub fn rewrite(source: &Code, edit: impl Fn(Place) -> Option<(Range<usize>, String)>) -> Code {
    let mut edits = Edits::default();
    for (range, text) in scan(lex(source.text()), edit) {
        edits.replace(range, text);
    }
    edits.apply(source)
}

pub fn lex(source: &str) -> TokenStream {
    source.parse().expect("it is whole items that syn has read")
}

fn flatten(stream: TokenStream, mut context: Context, tokens: &mut Vec<Token>) {
    let mut trees = stream.into_iter().peekable();
    while let Some(tree) = trees.next() {
        match tokens.last().map(|token| token.text.as_str()) {
            Some("use") => context.is_import = true,
            Some(";") => context.is_import = false,
            _ => {}
        }
        let token = |text: &str| Token {
            text: text.to_string(),
            span: tree.span(),
            context: context.clone(),
        };
        let is_colon = |t: &TokenTree| matches!(t, TokenTree::Punct(p) if p.as_char() == ':');
        let is_joint: bool = matches!(&tree, TokenTree::Punct(p) if p.spacing() == Spacing::Joint);
        if let TokenTree::Group(group) = &tree {
            let back = |steps: usize| tokens[tokens.len().saturating_sub(steps)].text.as_str();
            let mut inner: Context = context.clone();
            if back(3) == "macro_rules" {
                inner.in_macro.get_or_insert(back(1).into());
            }
            inner.is_nested |= back(2) == "mod" || inner.in_macro.is_some();
            inner.is_argument |= back(1) == "!";
            inner.is_in_path |= back(1) == "::";
            inner.is_in_std |= [back(2), back(1)] == ["std", "::"];
            tokens.push(token("("));
            flatten(group.stream(), inner, tokens);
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

pub fn defined_macros(code: impl ToTokens) -> Vec<String> {
    scan(code, |place| {
        (place.before == ["macro_rules", "!"]).then(|| place.word.to_string())
    })
}

/// Makes the paths that start at one of `crates` reach the module that takes its place, and
/// writes its `home` before each macro that is called by its bare name and not defined here.
pub fn link(source: &Code, crates: &[&str], home: impl Fn(&Place) -> Option<String>) -> Code {
    let defined: Vec<String> = defined_macros(lex(source.text()));
    rewrite(source, |place| {
        let (start, word) = (place.span.byte_range().start, place.word);
        let is_crate: bool = crates.contains(&word) && place.may_be_a_crate();
        match place.before {
            [outer, "::"] if is_crate && !is_name(outer) => {
                let colons: usize = source.text()[..start].rfind("::")?;
                Some((colons..colons, "crate".to_string()))
            }
            [_, "::" | "$"] => None,
            _ if is_crate && place.context.is_nested => Some((start..start, "crate::".to_string())),
            _ if place.calls_a_macro() && !defined.iter().any(|name| name == word) => {
                Some((start..start, home(&place)?))
            }
            _ => None,
        }
    })
}

/// Makes `crate` mean its module `name`, which `source` is to become. In the macros that only
/// `outsiders` call, a `crate` without `$` is theirs, and stays.
pub fn nest(source: &Code, name: &str, outsiders: &[String]) -> Code {
    rewrite(source, |place| {
        let in_macro: Option<&str> = place.context.in_macro.as_deref();
        let is_ours = place.before[1] == "$"
            || !in_macro.is_some_and(|m| outsiders.iter().any(|outsider| outsider == m));
        let is_root = ["::", "as"].contains(&place.after[0]) || place.before[1] == "in";
        let nested: String = match place.word {
            "crate" if is_ours && is_root => format!("crate::{name}"),
            // Or the solution would see it, and it might hide another item there.
            "crate" if in_macro.is_none() && place.before == ["pub", "("] => {
                format!("in crate::{name}")
            }
            _ => return None,
        };
        Some((place.span.byte_range(), nested))
    })
}

#[cfg(test)]
mod tests {
    #[test]
    fn each_path_from_the_root_is_nested_and_nothing_else() {
        let source = r#"use {crate::a, crate as b};
            pub(crate) fn f(_: &crate::T) -> [crate :: T; 1] { Some(crate::f(" crate::")) } // crate::
            macro_rules! m { () => { $crate::f(crate::N) } }"#;
        let nested = r#"use {crate::x::a, crate::x as b};
            pub(in crate::x) fn f(_: &crate::x::T) -> [crate::x :: T; 1] { Some(crate::x::f(" crate::")) } // crate::
            macro_rules! m { () => { $crate::x::f(crate::N) } }"#;
        assert_eq!(
            super::nest(&source.into(), "x", &["m".into()]).text(),
            nested
        );
    }
}
