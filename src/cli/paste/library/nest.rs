//! Makes `crate` mean the module `fewest`, which the library is to become.
//!
//! In a macro, a `crate` without `$` is that of its caller. One text cannot mean both, so a macro
//! that both call is refused where the difference may show.

use super::macros::{Callers, PREFIX};
use crate::cli::paste::code::Code;
use crate::cli::paste::names::{Names, Naming, Role, PARAMETER};
use crate::cli::paste::tokens::{self, Place};

pub fn nest(library: &Code, callers: &Callers, solution: &Names) -> Result<Code, String> {
    tokens::rewrite(library, |place| {
        if place.word != "crate" {
            return Ok(None);
        }
        let in_macro = place.context.in_macro.as_deref();
        let exported: Option<&str> = in_macro.and_then(|name| name.strip_prefix(PREFIX));
        let shared = exported.filter(|name| callers.has_solution(name) && !place.follows("$"));
        let is_visibility = matches!(place.before, [_, "pub", "("]);
        let is_path = ["::", "as"].contains(&place.after[0]) || place.follows("in");
        let nested: &str = match shared {
            Some(name) if !callers.has_library(name) => return Ok(None),
            Some(name) if may_differ(&place, solution) => {
                return Err(format!(
                    "your solution and your library both call `{name}!`, and this `crate` means \
                     another one to each; write `$crate`, or `pub` for `pub(crate)`"
                ))
            }
            _ if is_path => "crate::fewest",
            // Or the solution would see it, and it might hide another item there.
            None if is_visibility => "in crate::fewest",
            _ => return Ok(None),
        };
        Ok(Some((place.span.byte_range(), nested.to_string())))
    })
}

/// It leads to an item of the solution's own, or it hides a method that the solution may call.
fn may_differ(place: &Place, solution: &Names) -> bool {
    match place.after {
        ["::", name, _] => solution.has(Role::Item, name),
        [")", "fn", name] => name == PARAMETER || solution.has(Role::Member, name),
        [")", "const" | "unsafe", "fn"] => true,
        _ => false,
    }
}

#[cfg(test)]
mod tests {
    use super::{nest, Callers, Names};

    #[test]
    fn each_path_from_the_root_is_nested_and_nothing_else() {
        let source = r#"use {crate::a, crate as b};
            pub(crate) fn f(_: &crate::T) -> [crate :: T; 1] { Some(crate::f(" crate::")) } // crate::
            macro_rules! fewest_m { () => { $crate::f(crate::N) } }"#;
        let nested = r#"use {crate::fewest::a, crate::fewest as b};
            pub(in crate::fewest) fn f(_: &crate::fewest::T) -> [crate::fewest :: T; 1] { Some(crate::fewest::f(" crate::")) } // crate::
            macro_rules! fewest_m { () => { $crate::fewest::f(crate::N) } }"#;
        let solution = Names::of("m!();");
        let callers = Callers::of(source, &solution, &["m".into()]);
        let result = nest(&source.into(), &callers, &solution).unwrap();
        assert_eq!(result.text(), nested);
    }
}
