//! A file's paths into the inlined crates. It reads tokens, so it sees into macro calls but
//! never into strings or comments.

use proc_macro2::{Ident, Spacing, TokenStream, TokenTree};
use std::collections::BTreeSet;

/// They would pass the check here and fail at the judge.
const LOCAL_MACROS: [&str; 4] = ["include", "include_str", "include_bytes", "env"];

pub struct Linked {
    /// The source, with `crate::` before the paths that would not resolve without it.
    pub text: String,
    /// The inlined crates that it uses, and the names that may be modules it needs.
    pub needs: BTreeSet<String>,
}

/// Links a solution, or with `in_library` one of the library's modules.
pub fn link(source: &str, inlined: &[&str], in_library: bool) -> Result<Linked, String> {
    let tokens: TokenStream = source.parse().map_err(|error| format!("{error}"))?;
    let mut scan = Scan {
        inlined,
        in_library,
        ..Scan::default()
    };
    scan.walk(tokens, in_library, false)?;

    let mut text: String = source.to_string();
    for (offset, insertion) in scan.insertions.into_iter().rev() {
        text.insert_str(offset, insertion);
    }
    if in_library || scan.imports_a_parent {
        scan.needs.extend(scan.other_names);
    }
    Ok(Linked {
        text,
        needs: scan.needs,
    })
}

#[derive(Default)]
struct Scan<'a> {
    inlined: &'a [&'a str],
    in_library: bool,
    insertions: Vec<(usize, &'static str)>,
    needs: BTreeSet<String>,
    other_names: BTreeSet<String>,
    /// After `use fewest::*` or `use fewest::problems`, any name may be a module.
    imports_a_parent: bool,
}

impl Scan<'_> {
    /// `nested`: within a module. `lists_modules`: within `fewest::{…}` or its `problems::{…}`.
    fn walk(
        &mut self,
        stream: TokenStream,
        nested: bool,
        lists_modules: bool,
    ) -> Result<(), String> {
        let tokens: Vec<TokenTree> = stream.into_iter().collect();
        // Whether the latest name was `fewest`, or its `problems`.
        let mut after_parent: bool = false;
        for (i, token) in tokens.iter().enumerate() {
            let (before, after) = (&tokens[..i], &tokens[i + 1..]);
            let continues: bool = starts_with_colons(&before[i.saturating_sub(2)..]);
            let in_parent: bool = if continues {
                after_parent
            } else {
                lists_modules
            };
            self.imports_a_parent |= in_parent && (is(token, "*") || is(token, "self"));
            if let TokenTree::Group(group) = token {
                let is_module: bool = matches!(before, [.., word, _] if is(word, "mod"));
                self.walk(group.stream(), nested || is_module, in_parent)?;
            } else if let TokenTree::Ident(ident) = token {
                let name: String = ident.to_string();
                let is_call = matches!(after, [bang, TokenTree::Group(_), ..] if is(bang, "!"));
                if is_call && LOCAL_MACROS.contains(&name.as_str()) {
                    return Err(format!(
                        "`{name}!` needs this computer; write its value into the source"
                    ));
                }
                let is_crate: bool = self.link_root(ident, before, after, nested);
                after_parent = is_crate && name == "fewest" || in_parent && name == "problems";
                self.imports_a_parent |= after_parent && !starts_with_colons(after);
                if is_crate || in_parent {
                    self.needs.insert(name);
                } else {
                    self.other_names.insert(name);
                }
            }
        }
        Ok(())
    }

    /// Tells whether `name` starts a path into an inlined crate, and keeps that path working.
    fn link_root(
        &mut self,
        name: &Ident,
        before: &[TokenTree],
        after: &[TokenTree],
        nested: bool,
    ) -> bool {
        let is_inlined: bool = self.inlined.iter().any(|inlined| name == inlined);
        let bytes = name.span().byte_range();
        match before {
            [.., last] if is(last, "use") => {}
            _ if !starts_with_colons(after) => return false,
            [outer @ .., colon, _] if starts_with_colons(&before[outer.len()..]) => {
                // `::fewest::bfs` starts here; `other::fewest::bfs` does not.
                let leads = !matches!(outer, [.., word @ TokenTree::Ident(_)] if !is(word, "use"));
                if leads && is_inlined {
                    self.insertions
                        .push((colon.span().byte_range().start, "crate"));
                }
                return leads && is_inlined;
            }
            _ => {}
        }
        if is_inlined && nested {
            self.insertions.push((bytes.start, "crate::"));
        } else if self.in_library && name == "crate" {
            self.insertions.push((bytes.end, "::fewest"));
        }
        is_inlined
    }
}

fn is(token: &TokenTree, text: &str) -> bool {
    match token {
        TokenTree::Ident(ident) => ident == text,
        TokenTree::Punct(mark) => text.chars().eq([mark.as_char()]),
        _ => false,
    }
}

fn starts_with_colons(tokens: &[TokenTree]) -> bool {
    matches!(tokens, [first @ TokenTree::Punct(mark), second, ..]
        if is(first, ":") && mark.spacing() == Spacing::Joint && is(second, ":"))
}
