//! A source's tokens, each with what surrounds it.
//!
//! Tokens show the inside of a macro, which need not parse, and no comment passes for code.

use super::code::Code;
use super::edits::Edits;
use proc_macro2::{Spacing, Span, TokenStream, TokenTree};
use quote::ToTokens;
use std::ops::Range;
use std::rc::Rc;

/// A token with the three on each side of it. A group is `(`, its tokens and `)`.
pub struct Place<'a> {
    /// The nearest comes last.
    pub before: [&'a str; 3],
    pub word: &'a str,
    pub after: [&'a str; 3],
    pub span: Span,
    pub context: &'a Context,
}

/// The crates that every program has.
pub const STD_ROOTS: [&str; 2] = ["core", "std"];

/// What a token lies in.
#[derive(Clone, Default)]
pub struct Context {
    /// A module, or a macro that may be called in one.
    pub is_nested: bool,
    /// The definition of the macro with this name.
    pub in_macro: Option<Rc<str>>,
    /// A macro's call.
    pub is_argument: bool,
    /// A `cfg` or a `cfg_attr`.
    pub is_condition: bool,
    /// A `use`.
    pub is_import: bool,
    /// The braces of `path::{…}`.
    pub is_in_path: bool,
    /// A path that starts at `std` or `core`, past that first step.
    pub is_in_std: bool,
}

struct Token {
    text: String,
    span: Span,
    context: Context,
}

impl Place<'_> {
    pub fn follows(&self, word: &str) -> bool {
        self.before[2] == word
    }

    pub fn calls_a_macro(&self) -> bool {
        matches!(self.after, ["!", "(", _]) && is_name(self.word)
    }

    /// By its name alone, with no path.
    pub fn calls_a_macro_bare(&self) -> bool {
        self.calls_a_macro() && !self.follows("::") && !self.follows("$")
    }

    pub fn is_string(&self) -> bool {
        self.word.contains('"')
    }

    /// As `name` is in `use name;` and in `use {name as other};`.
    pub fn is_imported_bare(&self) -> bool {
        let is_first = !self.follows("::") && !self.follows("as") && !self.context.is_in_path;
        self.context.is_import && is_first && !self.starts_a_path()
    }

    pub fn starts_a_path(&self) -> bool {
        self.after[0] == "::"
    }
}

pub fn is_name(word: &str) -> bool {
    syn::parse_str::<syn::Ident>(word).is_ok() || ["crate", "self", "super"].contains(&word)
}

pub fn lex(source: &str) -> TokenStream {
    source.parse().expect("it is whole items that syn has read")
}

/// What `pick` gives for each token of `code`.
pub fn scan<T>(code: impl ToTokens, mut pick: impl FnMut(Place) -> Option<T>) -> Vec<T> {
    let mut picked: Vec<T> = Vec::new();
    visit(code, |place| picked.extend(pick(place)));
    picked
}

pub fn visit(code: impl ToTokens, visitor: impl FnMut(Place)) {
    // Three more tokens at each end give every real one its neighbours.
    let mut tokens: Vec<Token> = Vec::new();
    flatten(
        quote::quote!(;;; #code ;;;),
        Context::default(),
        &mut tokens,
    );
    let places = tokens.windows(7).map(|seven| Place {
        before: [&seven[0].text, &seven[1].text, &seven[2].text],
        word: seven[3].text.strip_prefix("r#").unwrap_or(&seven[3].text),
        after: [&seven[4].text, &seven[5].text, &seven[6].text],
        span: seven[3].span,
        context: &seven[3].context,
    });
    places.for_each(visitor);
}

/// `source`, with each range of bytes that `edit` gives for a token replaced by its text.
/// An error gets that token's file and line.
pub fn rewrite(
    source: &Code,
    edit: impl Fn(Place) -> Result<Option<(Range<usize>, String)>, String>,
) -> Result<Code, String> {
    let changes = scan(lex(source.text()), |place| {
        let span: Span = place.span;
        let locate = |cause: String| source.locate(span.byte_range().start, cause);
        edit(place).map_err(locate).transpose()
    });
    let mut edits = Edits::default();
    for change in changes {
        let (range, text) = change?;
        edits.replace(range, text);
    }
    Ok(edits.apply(source))
}

fn flatten(stream: TokenStream, mut context: Context, tokens: &mut Vec<Token>) {
    let mut trees = stream.into_iter().peekable();
    let is_group_in_std: bool = context.is_in_std;
    while let Some(tree) = trees.next() {
        match tokens.last().map(|token| token.text.as_str()) {
            Some("use") => context.is_import = true,
            Some(";") => context.is_import = false,
            _ => {}
        }
        context.is_in_std = is_group_in_std || goes_on_in_std(tokens);
        let token = |text: &str| Token {
            text: text.to_string(),
            span: tree.span(),
            context: context.clone(),
        };
        let is_colon = |t: &TokenTree| matches!(t, TokenTree::Punct(p) if p.as_char() == ':');
        let is_joint: bool = matches!(&tree, TokenTree::Punct(p) if p.spacing() == Spacing::Joint);
        if let TokenTree::Group(group) = &tree {
            let back = |steps: usize| tokens[tokens.len() - steps].text.as_str();
            let mut inner: Context = context.clone();
            if back(3) == "macro_rules" {
                let name: &str = back(1).trim_start_matches("r#");
                inner.in_macro.get_or_insert(name.into());
            }
            inner.is_nested |= back(2) == "mod" || inner.in_macro.is_some();
            inner.is_argument |= back(1) == "!";
            inner.is_condition |= matches!(back(1), "cfg" | "cfg_attr");
            inner.is_in_path |= back(1) == "::";
            tokens.push(token("("));
            flatten(group.stream(), inner, tokens);
            tokens.push(token(")"));
        } else if is_joint && is_colon(&tree) && trees.next_if(is_colon).is_some() {
            tokens.push(token("::"));
        } else {
            tokens.push(token(&tree.to_string()));
        }
    }
}

/// Whether the next token is a later step of a path that starts at `std` or `core`.
fn goes_on_in_std(tokens: &[Token]) -> bool {
    match tokens {
        [.., step, colons] if colons.text == "::" && step.context.is_in_std => true,
        [.., outer, before, step, colons] if colons.text == "::" => {
            let is_first = || before.text != "::" || !is_name(&outer.text);
            STD_ROOTS.contains(&step.text.as_str()) && is_first()
        }
        _ => false,
    }
}
