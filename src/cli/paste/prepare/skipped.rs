//! Finds the code that no judge compiles, and cuts the part of it that no paste holds.

use crate::cli::paste::edits::Edits;
use crate::cli::paste::{comments, conditions};
use proc_macro2::Span;
use quote::ToTokens;
use std::ops::Range;
use syn::spanned::Spanned;
use syn::visit::{self, Visit};
use syn::Attribute;

/// Ranges of bytes.
#[derive(Default)]
pub struct Skipped {
    /// The checks of `fewest::io` count among them.
    tests: Vec<Range<usize>>,
    /// It stays in the paste, under its `cfg`.
    turned_off: Vec<Range<usize>>,
}

impl Skipped {
    pub fn of(file: &syn::File) -> Skipped {
        let mut skipped = Skipped::default();
        skipped.visit_file(file);
        skipped
    }

    pub fn is_a_test(&self, span: Span) -> bool {
        lies_in(&self.tests, span.byte_range().start)
    }

    pub fn is_compiled(&self, span: Span) -> bool {
        !self.is_a_test(span) && !lies_in(&self.turned_off, span.byte_range().start)
    }

    /// The earlier `edits` within a test go with it.
    pub fn cut_tests(&self, source: &str, edits: &mut Edits) {
        edits.retain(|offset| !lies_in(&self.tests, offset));
        for bytes in &self.tests {
            edits.replace(comments::with_its_lines(source, bytes.clone()), "");
        }
    }

    /// Notes `node` if it is skipped, and unless it is a test, goes into it with `enter`.
    fn note(&mut self, node: &impl ToTokens, enter: impl FnOnce(&mut Self)) {
        let attributes: Vec<Attribute> = conditions::attributes(node);
        if attributes.iter().any(conditions::is_left_out) {
            return self.tests.push(node.span().byte_range());
        }
        enter(self);
        if attributes.iter().any(conditions::is_skipped_by_every_judge) {
            self.turned_off.push(node.span().byte_range());
        }
    }
}

fn lies_in(ranges: &[Range<usize>], offset: usize) -> bool {
    ranges.iter().any(|range| range.contains(&offset))
}

impl Visit<'_> for Skipped {
    fn visit_item(&mut self, item: &syn::Item) {
        self.note(item, |this| visit::visit_item(this, item));
    }

    fn visit_impl_item(&mut self, item: &syn::ImplItem) {
        self.note(item, |this| visit::visit_impl_item(this, item));
    }

    fn visit_trait_item(&mut self, item: &syn::TraitItem) {
        self.note(item, |this| visit::visit_trait_item(this, item));
    }

    fn visit_stmt(&mut self, statement: &syn::Stmt) {
        self.note(statement, |this| visit::visit_stmt(this, statement));
    }

    fn visit_arm(&mut self, arm: &syn::Arm) {
        self.note(arm, |this| visit::visit_arm(this, arm));
    }
}
