//! Finds calls of `dbg!` that a judge may run, going by the text alone. Samples and `check` pass
//! over what they print.

use super::skipped::Skipped;
use crate::cli::paste::code::Code;
use crate::cli::paste::names::{Names, Naming, Role};
use crate::cli::paste::{conditions, tokens};
use itertools::Itertools;
use proc_macro2::Span;
use syn::visit::{self, Visit};

const WARNING: &str = "`dbg!` prints on a judge too, and can cost the time limit. \
    Take it out, unless it never runs there.";

/// A warning for each line with one, leaving out those in code that no judge compiles.
pub fn warnings(code: &Code, file: &syn::File, skipped: &Skipped) -> Vec<String> {
    let mut calls = Calls(Vec::new());
    calls.visit_file(file);
    // Some templates silence it with a macro of the same name.
    if calls.0.is_empty() || Names::of(code.text()).has(Role::OwnMacro, "dbg") {
        return Vec::new();
    }
    let kept = calls
        .0
        .into_iter()
        .filter(|&call| skipped.is_compiled(call));
    let warning = |call: Span| code.locate(call.byte_range().start, WARNING);
    kept.map(warning).dedup().collect()
}

struct Calls(Vec<Span>);

impl Visit<'_> for Calls {
    fn visit_expr_if(&mut self, branch: &syn::ExprIf) {
        if !conditions::is_false_at_every_judge(&branch.cond) {
            visit::visit_expr_if(self, branch);
        } else if let Some((_, otherwise)) = &branch.else_branch {
            self.visit_expr(otherwise);
        }
    }

    fn visit_macro(&mut self, call: &syn::Macro) {
        // A macro's inside need not parse, so any condition in there is trusted to turn it off.
        let is_condition = |word: &str| word == "cfg" || word.starts_with("debug_assert");
        if !tokens::scan(call, |place| Some(is_condition(place.word))).contains(&true) {
            self.0.extend(tokens::scan(call, |place| {
                (place.word == "dbg" && place.calls_a_macro()).then_some(place.span)
            }));
        }
    }
}
