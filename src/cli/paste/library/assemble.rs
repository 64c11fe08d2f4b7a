//! Makes one module of the pieces that stay.
//!
//! A paste reads from the top down: a file's own items come first, then its modules in the order in
//! which it declares them. Only a file with macros keeps its order.

use super::files::File;
use super::macros;
use super::pieces::{Id, Kind, Piece, Pieces, ROOT};
use crate::cli::paste::code::Code;
use crate::cli::paste::comments::with_its_lines;
use crate::cli::paste::edits::Edits;
use std::collections::HashSet;
use std::ops::Range;
use syn::spanned::Spanned;

/// `pub mod name { … }`.
pub fn module(name: &str, pieces: &Pieces, staying: &HashSet<Id>) -> Code {
    let assembler = Assembler { pieces, staying };
    let root: &File = pieces[ROOT].file.expect("it was split from one");
    Code::from(format!("pub mod {name}")).append(body(assembler.items(ROOT, root), name))
}

fn body(items: Code, name: &str) -> Code {
    Code::from(" {\n")
        .append(items)
        .append(format!("\n}} // {name}\n"))
}

struct Assembler<'a> {
    pieces: &'a Pieces,
    staying: &'a HashSet<Id>,
}

impl Assembler<'_> {
    /// What stays of the `file` that the piece `id` brings.
    fn items(&self, id: Id, file: &File) -> Code {
        let parts = || {
            self.pieces[id]
                .parts
                .iter()
                .map(|&part| (part, &self.pieces[part]))
        };
        let is_module = |part: &Piece| matches!(part.kind, Kind::Module);
        let mut edits = Edits::default();
        // The `//!` comment of a mere list of modules is about the project, not about the paste.
        if parts().all(|(id, part)| is_module(part) || !self.staying.contains(&id)) {
            for line in file
                .syntax
                .attrs
                .iter()
                .filter(|a| a.path().is_ident("doc"))
            {
                edits.replace(
                    with_its_lines(file.code.text(), line.span().byte_range()),
                    "",
                );
            }
        }
        let may_move = !macros::must_keep_its_order(self.pieces, id, file);
        self.edit_parts(id, &file.code, may_move, &mut edits);
        edits.apply(&file.code)
    }

    fn edit_parts(&self, id: Id, code: &Code, may_move: bool, edits: &mut Edits) {
        let source: &str = code.text();
        for &id in &self.pieces[id].parts {
            let part: &Piece = &self.pieces[id];
            let Some(text) = part.text else {
                continue;
            };
            if !self.staying.contains(&id) {
                edits.replace(with_its_lines(source, text.bytes()), "");
                continue;
            }
            let Some(file) = part.file else {
                self.edit_parts(id, code, false, edits);
                continue;
            };
            let (bytes, items): (Range<usize>, Code) = (text.bytes(), self.items(id, file));
            let semicolon: Range<usize> = bytes.end - 1..bytes.end;
            if !matches!(part.kind, Kind::Module) {
                edits.replace(bytes, items.append("\n"));
            } else if may_move {
                let moved = Code::from("\n\n").append(code.part(bytes.start..semicolon.start));
                edits.insert(source.len(), moved.append(body(items, &part.name)));
                edits.replace(with_its_lines(source, bytes), "");
            } else {
                edits.replace(semicolon, body(items, &part.name));
            }
        }
    }
}
