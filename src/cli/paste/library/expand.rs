//! Expands one call of a `macro_rules!`, so that pruning sees what it makes. A paste keeps the call.

use itertools::Itertools;
use proc_macro2::{Delimiter, Group, Spacing, TokenStream, TokenTree};
use quote::ToTokens;
use std::collections::HashMap;
use syn::ext::IdentExt;
use syn::parse::discouraged::Speculative;
use syn::parse::{Parse, ParseStream, Parser};
use syn::Token;

/// Each of these is one token to a macro.
const OPERATORS: &str =
    "&& || == != <= >= << >> += -= *= /= %= ^= &= |= <<= >>= -> => <- :: .. ... ..=";

/// Of either side of a rule.
enum Part {
    Token(TokenStream),
    Group(Delimiter, Vec<Part>),
    /// `$name`, with the kind that it has on the left side.
    Parameter(syn::Ident, String),
    /// `$(…)`, with its separator and its `*`, `+` or `?`.
    Repeat(Vec<Part>, TokenStream, String),
}

#[derive(Clone)]
enum Value {
    One(TokenStream),
    Many(Vec<Value>),
}

type Values = HashMap<String, Value>;

/// The left and the right side of each rule.
pub fn rules_of(definition: &TokenStream) -> impl Iterator<Item = (TokenStream, TokenStream)> {
    let sides = definition
        .clone()
        .into_iter()
        .filter_map(|tree| match tree {
            TokenTree::Group(side) => Some(side.stream()),
            _ => None,
        });
    sides.tuples()
}

/// What the first of the `rules` that matches makes of the `arguments`. That is as syn reads them,
/// which in rare cases is not as rustc does.
pub fn expand(rules: &TokenStream, arguments: &TokenStream) -> Option<TokenStream> {
    // A fragment that another macro passes on has lost its kind, so too many rules may match it.
    let is_first_right = !has_a_fragment(arguments.clone());
    let mut matching: Vec<(TokenStream, Values)> = Vec::new();
    for (left, right) in rules_of(rules) {
        let mut values = Values::new();
        if match_all(&parts(left, true).ok()?, arguments.clone(), &mut values).is_ok() {
            matching.push((right, values));
            if is_first_right {
                break;
            }
        }
    }
    let (right, values) = matching.into_iter().exactly_one().ok()?;
    fill_in(&parts(right, false).ok()?, &values)
}

fn has_a_fragment(tokens: TokenStream) -> bool {
    tokens.into_iter().any(|tree| match tree {
        TokenTree::Group(group) => {
            group.delimiter() == Delimiter::None || has_a_fragment(group.stream())
        }
        _ => false,
    })
}

/// Fails on what would be matched otherwise here than by rustc: a `stmt`, which syn reads with its
/// `;`, and a `$(x)* x`, where the repetition must give a token back.
fn parts(side: TokenStream, is_left: bool) -> syn::Result<Vec<Part>> {
    let all = |input: ParseStream| {
        let mut parts: Vec<Part> = Vec::new();
        while !input.is_empty() {
            let next: Part = part(input, is_left)?;
            if matches!(&next, Part::Parameter(_, kind) if kind == "stmt")
                || matches!(parts.last(), Some(Part::Repeat(inner, ..)) if parameters(inner).is_empty())
            {
                return Err(input.error("not supported"));
            }
            parts.push(next);
        }
        Ok(parts)
    };
    all.parse2(side)
}

fn part(input: ParseStream, is_left: bool) -> syn::Result<Part> {
    let after_dollar = input
        .cursor()
        .punct()
        .filter(|(punct, _)| punct.as_char() == '$');
    match after_dollar.and_then(|(_, rest)| rest.token_tree()) {
        Some((TokenTree::Group(group), _)) => {
            let _: (TokenTree, TokenTree) = (input.parse()?, input.parse()?);
            let (mut separator, mut how_often) = (TokenStream::new(), token(input)?);
            if !["*", "+", "?"].contains(&how_often.to_string().as_str()) {
                (separator, how_often) = (how_often, token(input)?);
            }
            Ok(Part::Repeat(
                parts(group.stream(), is_left)?,
                separator,
                how_often.to_string(),
            ))
        }
        Some((TokenTree::Ident(name), _)) => {
            let _: (TokenTree, TokenTree) = (input.parse()?, input.parse()?);
            if name == "crate" {
                return Ok(Part::Token(name.into_token_stream()));
            }
            let mut kind = String::new();
            if is_left {
                input.parse::<Token![:]>()?;
                kind = input.parse::<TokenTree>()?.to_string();
            }
            Ok(Part::Parameter(name, kind))
        }
        _ => Ok(match input.cursor().token_tree() {
            Some((TokenTree::Group(group), _)) if group.delimiter() != Delimiter::None => {
                input.parse::<TokenTree>()?;
                Part::Group(group.delimiter(), parts(group.stream(), is_left)?)
            }
            _ => Part::Token(token(input)?),
        }),
    }
}

/// One token as rustc counts them, or a group. To syn, `+=` and `'a` are two.
fn token(input: ParseStream) -> syn::Result<TokenStream> {
    let mut trees: Vec<TokenTree> = vec![input.parse()?];
    while matches!(trees.last(), Some(TokenTree::Punct(last)) if last.spacing() == Spacing::Joint) {
        let Some((next @ (TokenTree::Punct(_) | TokenTree::Ident(_)), _)) =
            input.cursor().token_tree()
        else {
            break;
        };
        let joined: String = itertools::join(trees.iter().chain([&next]), "");
        if !joined.starts_with('\'') && !OPERATORS.split(' ').any(|known| known == joined) {
            break;
        }
        trees.push(input.parse()?);
    }
    Ok(trees.into_iter().collect())
}

fn match_all(parts: &[Part], tokens: TokenStream, values: &mut Values) -> syn::Result<()> {
    (|input: ParseStream| match_start(parts, input, values)).parse2(tokens)
}

fn match_start(parts: &[Part], input: ParseStream, values: &mut Values) -> syn::Result<()> {
    for part in parts {
        match part {
            Part::Token(wanted) => match_token(wanted, input)?,
            Part::Group(delimiter, parts) => match input.parse()? {
                TokenTree::Group(group) if group.delimiter() == *delimiter => {
                    match_all(parts, group.stream(), values)?
                }
                _ => return Err(input.error("another group")),
            },
            Part::Parameter(name, kind) => {
                values.insert(name.to_string(), Value::One(fragment(kind, input)?));
            }
            Part::Repeat(parts, separator, how_often) => {
                let mut rounds: Vec<Values> = Vec::new();
                while !input.is_empty() && (how_often != "?" || rounds.is_empty()) {
                    let (ahead, mut round) = (input.fork(), Values::new());
                    let is_next = (rounds.is_empty()
                        || separator.is_empty()
                        || match_token(separator, &ahead).is_ok())
                        && match_start(parts, &ahead, &mut round).is_ok();
                    if !is_next || ahead.cursor() == input.cursor() {
                        break;
                    }
                    input.advance_to(&ahead);
                    rounds.push(round);
                }
                if how_often == "+" && rounds.is_empty() {
                    return Err(input.error("too few"));
                }
                for name in parameters(parts) {
                    let each = rounds.iter_mut().filter_map(|round| round.remove(&name));
                    let each = Value::Many(each.collect());
                    values.insert(name, each);
                }
            }
        }
    }
    Ok(())
}

fn match_token(wanted: &TokenStream, input: ParseStream) -> syn::Result<()> {
    match token(input)?.to_string() == wanted.to_string() {
        true => Ok(()),
        false => Err(input.error("another token")),
    }
}

fn fragment(kind: &str, input: ParseStream) -> syn::Result<TokenStream> {
    fn read<T: Parse + ToTokens>(input: ParseStream) -> syn::Result<TokenStream> {
        input.parse().map(T::into_token_stream)
    }
    let is_blank = input.peek(Token![_]);
    let tokens: TokenStream = match kind {
        "tt" => return token(input),
        "ident" if !is_blank => return Ok(syn::Ident::parse_any(input)?.into_token_stream()),
        "lifetime" => return read::<syn::Lifetime>(input),
        "block" => read::<syn::Block>(input)?,
        "expr" | "expr_2021" if !is_blank && !input.peek(Token![let]) => read::<syn::Expr>(input)?,
        "item" => read::<syn::Item>(input)?,
        "literal" => read::<syn::Lit>(input)?,
        "meta" => read::<syn::Meta>(input)?,
        "pat" => syn::Pat::parse_multi_with_leading_vert(input)?.into_token_stream(),
        "pat_param" => syn::Pat::parse_single(input)?.into_token_stream(),
        "path" => read::<syn::Path>(input)?,
        "ty" => read::<syn::Type>(input)?,
        "vis" => read::<syn::Visibility>(input)?,
        _ => return Err(input.error("another kind")),
    };
    Ok(Group::new(Delimiter::None, tokens).into_token_stream())
}

fn parameters(parts: &[Part]) -> Vec<String> {
    let within = |part: &Part| match part {
        Part::Token(_) => Vec::new(),
        Part::Parameter(name, _) => vec![name.to_string()],
        Part::Group(_, parts) | Part::Repeat(parts, ..) => parameters(parts),
    };
    parts.iter().flat_map(within).collect()
}

fn fill_in(parts: &[Part], values: &Values) -> Option<TokenStream> {
    let mut made = TokenStream::new();
    for part in parts {
        match part {
            Part::Token(token) => token.to_tokens(&mut made),
            Part::Group(delimiter, parts) => {
                Group::new(*delimiter, fill_in(parts, values)?).to_tokens(&mut made)
            }
            Part::Parameter(name, _) => match values.get(&name.to_string()) {
                Some(Value::One(tokens)) => tokens.to_tokens(&mut made),
                Some(Value::Many(_)) => return None,
                // It belongs to a macro that this one defines.
                None => quote::quote!($#name).to_tokens(&mut made),
            },
            Part::Repeat(parts, separator, _) => {
                for (number, round) in rounds(parts, values)?.iter().enumerate() {
                    made.extend((number > 0).then(|| separator.clone()));
                    made.extend(fill_in(parts, round)?);
                }
            }
        }
    }
    Some(made)
}

/// The values for each time that `parts` repeat.
fn rounds(parts: &[Part], values: &Values) -> Option<Vec<Values>> {
    let named = parameters(parts).into_iter();
    let used: Vec<(&String, &Value)> = named
        .filter_map(|name| values.get_key_value(&name))
        .collect();
    let count: usize = used.iter().find_map(|(_, value)| match value {
        Value::Many(each) => Some(each.len()),
        Value::One(_) => None,
    })?;
    let round = |number: usize| {
        let values = used.iter().map(|&(name, value)| match value {
            Value::Many(each) => Some((name.clone(), each.get(number)?.clone())),
            Value::One(_) => Some((name.clone(), value.clone())),
        });
        values.collect::<Option<Values>>()
    };
    (0..count).map(round).collect()
}
