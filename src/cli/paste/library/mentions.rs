//! The types and traits that an `impl` is for, or that an alias stands for.

use syn::ext::IdentExt;
use syn::visit::{self, Visit};

/// The steps of a path, without their arguments.
pub type Path = Vec<String>;

pub fn steps(path: &syn::Path) -> Path {
    path.segments.iter().map(|step| word(&step.ident)).collect()
}

pub fn word(name: &syn::Ident) -> String {
    name.unraw().to_string()
}

/// A type or a trait, with those in its arguments.
pub struct Mention {
    pub path: Path,
    pub arguments: Vec<Mention>,
}

pub fn of_alias(alias: &syn::ItemType) -> Vec<Mention> {
    let mut mentions = Mentions(Vec::new(), &alias.generics);
    mentions.visit_type(&alias.ty);
    mentions.0
}

pub fn of_header(block: &syn::ItemImpl) -> Vec<Mention> {
    let mut mentions = Mentions(Vec::new(), &block.generics);
    mentions.visit_type(&block.self_ty);
    if let Some((path, _)) = &block.trait_ {
        mentions.visit_path(path);
    }
    mentions.0
}

/// The mentions found so far, and the item's generics. A type parameter such as `T` is no mention.
struct Mentions<'a>(Vec<Mention>, &'a syn::Generics);

impl Visit<'_> for Mentions<'_> {
    fn visit_path(&mut self, written: &syn::Path) {
        let mut within = Mentions(Vec::new(), self.1);
        visit::visit_path(&mut within, written);
        let (path, arguments) = (steps(written), within.0);
        if self.1.type_params().all(|one| word(&one.ident) != path[0]) {
            self.0.push(Mention { path, arguments });
        }
    }

    /// `<A as B>::C` may be any type, whatever becomes of `A` and `B`.
    fn visit_type_path(&mut self, path: &syn::TypePath) {
        if path.qself.is_none() {
            self.visit_path(&path.path);
        }
    }

    // Nor is a type made of what a length or a macro names.
    fn visit_expr(&mut self, _: &syn::Expr) {}
    fn visit_macro(&mut self, _: &syn::Macro) {}
}
