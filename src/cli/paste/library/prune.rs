//! Cuts a library down to what a solution may need. Where that is unclear, the code stays.
//!
//! A piece stays if code that stays can reach it, and names it. What needs no name to take effect
//! stays with what it acts on: an `impl` with its types, and a trait's import with its methods.
//! Names are compared as words, so a namesake may come along. Where a piece stands never matters.

use super::mentions::Mention;
use super::names::Names;
use super::pieces::{Id, Kind, Piece, Pieces, ROOT};
use super::{comments, meanings, split};
use crate::cli::paste::code::Code;
use crate::cli::paste::edits::Edits;
use std::collections::HashSet;

pub fn prune(library: &Code, named: Names, judge_has_crates: bool) -> Result<Code, String> {
    let syntax: syn::File = library.parse()?;
    let pieces: Pieces = split::split(&syntax);
    let mut needs = Needs {
        source: library.text(),
        pieces: &pieces,
        judge_has_crates,
        named,
        staying: HashSet::new(),
        globbed: HashSet::new(),
    };
    needs.keep(ROOT);
    needs.grow();

    let mut edits = Edits::default();
    comments::leave_out_notes(library.text(), &syntax, &mut edits);
    for id in pieces
        .ids()
        .filter(|&id| !needs.stays(id) && needs.stays(pieces[id].parent))
    {
        edits.replace(
            comments::with_its_lines(library.text(), pieces[id].bytes.clone()),
            "",
        );
    }
    Ok(edits.apply(library))
}

struct Needs<'a> {
    source: &'a str,
    pieces: &'a Pieces,
    judge_has_crates: bool,
    /// By the solution, and by the pieces that stay.
    named: Names,
    staying: HashSet<Id>,
    /// The modules whose public pieces a glob brings within reach.
    globbed: HashSet<Id>,
}

impl Needs<'_> {
    fn stays(&self, id: Id) -> bool {
        self.staying.contains(&id)
    }

    /// What stays may need more, so this goes round until nothing is added.
    fn grow(&mut self) {
        let mut known: usize = 0;
        while known < self.staying.len() + self.globbed.len() {
            known = self.staying.len() + self.globbed.len();
            for id in self.pieces.ids() {
                let piece: &Piece = &self.pieces[id];
                if self.is_in_reach(piece) {
                    self.globbed.extend(meanings::globbed(self.pieces, piece));
                }
                if !self.stays(id) && self.is_needed(piece) {
                    self.keep(id);
                }
            }
        }
    }

    /// Keeps a piece and those around it, and notes what they name.
    fn keep(&mut self, id: Id) {
        if self.staying.insert(id) {
            self.named.add(&self.without_parts(&self.pieces[id]));
            self.keep(self.pieces[id].parent);
        }
    }

    fn without_parts(&self, piece: &Piece) -> String {
        // Each path counts whole, so that `std::{io::{…}}` is not taken for the library's `io`.
        match &piece.kind {
            Kind::Import(path) | Kind::Glob(path) => return format!("use {};", path.join("::")),
            Kind::Imports => return String::new(),
            _ => {}
        }
        let (mut text, mut start) = (String::new(), piece.bytes.start);
        for part in piece.parts.iter().map(|&part| &self.pieces[part].bytes) {
            text += &self.source[start..part.start];
            start = part.end;
        }
        text + &self.source[start..piece.bytes.end]
    }

    fn is_in_reach(&self, piece: &Piece) -> bool {
        self.stays(piece.module) || piece.is_public && self.globbed.contains(&piece.module)
    }

    fn is_needed(&self, piece: &Piece) -> bool {
        let (pieces, named, name) = (self.pieces, &self.named, &piece.name);
        let is_named = |name: &String| named.words.contains(name);
        let is_used = |name: &String| named.has_word_or_macro(name);
        let is_no_module = |&id: &Id| self.stays(id) && !matches!(pieces[id].kind, Kind::Module);
        let is_needed_itself = match &piece.kind {
            Kind::Impl {
                only_has_methods, ..
            } => !only_has_methods && self.may_apply(piece),
            Kind::Method if !is_named(name) => false,
            Kind::Method => self.stays(piece.parent) || self.may_apply(&pieces[piece.parent]),
            Kind::Macro { is_exported, .. } => {
                (named.called_macros.contains(name) || named.has_path(name))
                    && (*is_exported || self.lends_macros(piece.module))
            }
            Kind::Opaque(outline) if outline.names.iter().any(is_used) => {
                self.is_in_reach(piece) || self.lends_macros(piece.module)
            }
            // That of a mere list of modules is about the project, not about the paste.
            Kind::Opening => pieces[piece.module].parts.iter().any(is_no_module),
            Kind::ForTheLinker => true,
            Kind::Imports | Kind::Test => false,

            _ if !self.is_in_reach(piece) => false,
            Kind::Module => named.has_path(name),
            Kind::Value | Kind::Type | Kind::Alias(_) => is_named(name),
            Kind::Trait(members) => is_named(name) || members.iter().any(is_named),
            Kind::Opaque(outline) => outline.is_unclear(),
            Kind::Import(_) if name != "_" && is_used(name) => true,
            Kind::Import(path) => {
                meanings::acts_unnamed(pieces, piece, path, named, self.judge_has_crates)
            }
            Kind::Glob(_) => self.any_stays_or_none_is_known(meanings::globbed(pieces, piece)),
        };
        let types = meanings::types(pieces, piece.module, &piece.hidden_impls);
        is_needed_itself || types.into_iter().any(|id| self.stays(id))
    }

    /// Whether code that stays may see the macros of `module`.
    fn lends_macros(&self, module: Id) -> bool {
        let piece: &Piece = &self.pieces[module];
        self.stays(module) || piece.has_macro_use && self.lends_macros(piece.module)
    }

    /// An `impl` cannot apply if a type or a trait in its header is gone. And since Rust has it
    /// name one of the library's own, one of those must stay.
    fn may_apply(&self, block: &Piece) -> bool {
        let Kind::Impl { header, .. } = &block.kind else {
            return false;
        };
        let is_gone = |mention: &Mention| {
            let types: Vec<Id> = meanings::sure_types(self.pieces, block.module, mention);
            !self.any_stays_or_none_is_known(types)
        };
        let types: Vec<Id> = meanings::types(self.pieces, block.module, header);
        !header.iter().any(is_gone) && self.any_stays_or_none_is_known(types)
    }

    fn any_stays_or_none_is_known(&self, pieces: Vec<Id>) -> bool {
        pieces.is_empty() || pieces.into_iter().any(|id| self.stays(id))
    }
}
