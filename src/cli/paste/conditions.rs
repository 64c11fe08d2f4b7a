//! What a `#[cfg]` comes to at a judge.

use quote::ToTokens;
use syn::ext::IdentExt;
use syn::parse::{ParseStream, Parser};
use syn::{Attribute, BinOp, Expr, Ident, Token};

/// The attributes that `node` begins with, whatever kind of node it is.
pub fn attributes(node: &impl ToTokens) -> Vec<Attribute> {
    let leading = |input: ParseStream| {
        let attributes = input.call(Attribute::parse_outer);
        input.parse::<proc_macro2::TokenStream>().and(attributes)
    };
    leading.parse2(node.to_token_stream()).unwrap_or_default()
}

pub fn has<'a>(attributes: impl IntoIterator<Item = &'a Attribute>, name: &str) -> bool {
    attributes.into_iter().any(|one| one.path().is_ident(name))
}

/// Whether it marks what no paste holds: a test, or a check of `fewest::io`.
pub fn is_left_out(attribute: &Attribute) -> bool {
    of_attribute(attribute, &|name, _| in_any_paste(name)) == Holds::Never
}

pub fn is_skipped_by_every_judge(attribute: &Attribute) -> bool {
    of_attribute(attribute, &at_a_judge) == Holds::Never
}

/// Whether what has these `attributes` is compiled, given the `features` that are on.
pub fn is_compiled(attributes: &[&Attribute], features: &[String]) -> Holds {
    with_features(attributes, features, &|name, _| in_any_paste(name))
}

/// The same at a judge, where more is known to be off.
pub fn is_compiled_by_a_judge(attributes: &[&Attribute], features: &[String]) -> Holds {
    with_features(attributes, features, &at_a_judge)
}

fn with_features(attributes: &[&Attribute], features: &[String], otherwise: IsSet) -> Holds {
    let is_set = |name: &str, value: &str| match name {
        "feature" if features.iter().any(|feature| feature == value) => Holds::Always,
        "feature" => Holds::Never,
        _ => otherwise(name, value),
    };
    let conditions = attributes.iter().map(|one| of_attribute(one, &is_set));
    conditions.min().unwrap_or(Holds::Always)
}

/// A `cfg!` that no judge meets, alone or joined to more by `&&`.
pub fn is_false_at_every_judge(condition: &Expr) -> bool {
    match condition {
        Expr::Macro(call) if call.mac.path.is_ident("cfg") => {
            let read = |input: ParseStream| holds(input, &at_a_judge);
            matches!(call.mac.parse_body_with(read), Ok(Holds::Never))
        }
        Expr::Binary(both) if matches!(both.op, BinOp::And(_)) => {
            is_false_at_every_judge(&both.left) || is_false_at_every_judge(&both.right)
        }
        _ => false,
    }
}

/// In this order, so that `all` is the least of its parts and `any` the greatest.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub enum Holds {
    Never,
    Maybe,
    Always,
}

/// Decides a `name` or a `name = "value"`.
type IsSet<'a> = &'a dyn Fn(&str, &str) -> Holds;

fn of_attribute(attribute: &Attribute, is_set: IsSet) -> Holds {
    if attribute.path().is_ident("cfg") {
        let read = |input: ParseStream| holds(input, is_set);
        attribute.parse_args_with(read).unwrap_or(Holds::Maybe)
    } else if attribute.path().is_ident("test") {
        Holds::Never
    } else {
        Holds::Always
    }
}

/// Reads one condition, and the comma that may follow it.
fn holds(input: ParseStream, is_set: IsSet) -> syn::Result<Holds> {
    let name: String = input.call(Ident::parse_any)?.to_string();
    let (mut value, mut parts): (String, Vec<Holds>) = Default::default();
    if input.parse::<Option<Token![=]>>()?.is_some() {
        value = input.parse::<syn::LitStr>()?.value();
    } else if input.peek(syn::token::Paren) {
        let list;
        syn::parenthesized!(list in input);
        while !list.is_empty() {
            parts.push(holds(&list, is_set)?);
        }
    }
    input.parse::<Option<Token![,]>>()?;
    let mut parts = parts.into_iter();
    Ok(match name.as_str() {
        "all" => parts.min().unwrap_or(Holds::Always),
        "any" => parts.max().unwrap_or(Holds::Never),
        "not" => match parts.next() {
            Some(Holds::Never) => Holds::Always,
            Some(Holds::Always) => Holds::Never,
            _ => Holds::Maybe,
        },
        _ => is_set(&name, &value),
    })
}

fn in_any_paste(name: &str) -> Holds {
    match name {
        "test" | "checks_io" => Holds::Never,
        _ => Holds::Maybe,
    }
}

/// A judge sets what describes its machine, and some set a name of their own. None builds for
/// tests or debugging, or knows a user's features and flags.
fn at_a_judge(name: &str, _value: &str) -> Holds {
    match name.to_lowercase().as_str() {
        "true" => Holds::Always,
        "unix" | "windows" | "panic" | "online_judge" | "atcoder" => Holds::Maybe,
        name if name.starts_with("target_") => Holds::Maybe,
        _ => Holds::Never,
    }
}
