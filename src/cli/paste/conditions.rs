//! What a `#[cfg]` comes to at a judge.

use quote::ToTokens;
use syn::ext::IdentExt;
use syn::parse::{ParseStream, Parser};
use syn::punctuated::Punctuated;
use syn::{Attribute, BinOp, Expr, Ident, Meta, Token};

/// The attributes that `node` begins with, whatever kind of node it is.
pub fn attributes(node: &impl ToTokens) -> Vec<Attribute> {
    let leading = |input: ParseStream| {
        let attributes = input.call(Attribute::parse_outer);
        input.parse::<proc_macro2::TokenStream>().and(attributes)
    };
    leading.parse2(node.to_token_stream()).unwrap_or_default()
}

pub fn has(attributes: &[Attribute], name: &str) -> bool {
    attributes
        .iter()
        .any(|attribute| attribute.path().is_ident(name))
}

/// `#[test]`, `#[cfg(test)]` or `#[cfg(all(test, …))]`.
pub fn is_for_tests(attribute: &Attribute) -> bool {
    let is_test_only = || {
        attribute
            .parse_args()
            .is_ok_and(|condition| needs_test(&condition))
    };
    attribute.path().is_ident("test") || attribute.path().is_ident("cfg") && is_test_only()
}

fn needs_test(condition: &Meta) -> bool {
    match condition {
        Meta::List(list) if list.path.is_ident("all") => {
            let parts = list.parse_args_with(Punctuated::<Meta, Token![,]>::parse_terminated);
            parts.is_ok_and(|parts| parts.iter().any(needs_test))
        }
        _ => condition.path().is_ident("test") || condition.path().is_ident("checks_io"),
    }
}

pub fn is_skipped_by_every_judge(attribute: &Attribute) -> bool {
    attribute.path().is_ident("cfg") && matches!(attribute.parse_args_with(holds), Ok(Holds::Never))
}

/// A `cfg!` that no judge meets, alone or joined to more by `&&`.
pub fn is_false_at_every_judge(condition: &Expr) -> bool {
    match condition {
        Expr::Macro(call) if call.mac.path.is_ident("cfg") => {
            matches!(call.mac.parse_body_with(holds), Ok(Holds::Never))
        }
        Expr::Binary(both) if matches!(both.op, BinOp::And(_)) => {
            is_false_at_every_judge(&both.left) || is_false_at_every_judge(&both.right)
        }
        _ => false,
    }
}

/// In this order, so that `all` is the least of its parts and `any` the greatest.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Holds {
    Never,
    Maybe,
    Always,
}

/// Reads one condition.
fn holds(input: ParseStream) -> syn::Result<Holds> {
    let name: String = input.call(Ident::parse_any)?.to_string();
    if !input.peek(syn::token::Paren) {
        if input.parse::<Option<Token![=]>>()?.is_some() {
            input.parse::<syn::LitStr>()?;
        }
        return Ok(is_set(&name));
    }
    let list;
    syn::parenthesized!(list in input);
    let mut parts = list.parse_terminated(holds, Token![,])?.into_iter();
    Ok(match name.as_str() {
        "all" => parts.min().unwrap_or(Holds::Always),
        "any" => parts.max().unwrap_or(Holds::Never),
        "not" => match parts.next() {
            Some(Holds::Never) => Holds::Always,
            Some(Holds::Always) => Holds::Never,
            _ => Holds::Maybe,
        },
        _ => Holds::Maybe,
    })
}

/// A judge sets what describes its machine, and some set a name of their own. None builds for
/// tests or debugging, or knows a user's features and flags.
fn is_set(name: &str) -> Holds {
    match name.to_lowercase().as_str() {
        "true" => Holds::Always,
        "unix" | "windows" | "panic" | "online_judge" | "atcoder" => Holds::Maybe,
        name if name.starts_with("target_") => Holds::Maybe,
        _ => Holds::Never,
    }
}
