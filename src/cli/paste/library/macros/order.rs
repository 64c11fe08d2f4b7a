//! The order of the text, on which the reach of a `macro_rules!` depends.

use crate::cli::paste::code::Code;
use crate::cli::paste::edits::Edits;
use crate::cli::paste::library::files::File;
use crate::cli::paste::library::pieces::{Id, Kind, Piece, Pieces, ROOT};
use crate::cli::paste::{syntax, tokens};
use syn::spanned::Spanned;

/// The farthest scope that a macro written in `scope` is lent to.
pub fn farthest_scope(pieces: &Pieces, mut scope: Id) -> Id {
    while scope != ROOT && pieces[scope].has_attribute("macro_use") {
        scope = pieces[scope].scope;
    }
    scope
}

/// Whether `piece` is a macro that is defined by the time that the text gets to `position`.
pub fn is_defined_by(piece: &Piece, position: Id) -> bool {
    matches!(piece.kind, Kind::Macro(_)) && piece.position <= position
}

/// Whether `piece` is a macro that code at `position` cannot call, even in the same scope.
pub fn comes_too_late(piece: &Piece, position: Id) -> bool {
    matches!(piece.kind, Kind::Macro(_))
        && piece.position > position
        && !piece.has_attribute("macro_export")
}

/// Whether moving the modules of `file`, which the piece `id` brings, could change a call.
pub fn must_keep_its_order(pieces: &Pieces, id: Id, file: &File) -> bool {
    let lends = |part: &Piece| matches!(part.kind, Kind::Module) && part.has_attribute("macro_use");
    let mut items = file.syntax.items.iter();
    items.any(|item| matches!(item, syn::Item::Macro(_)))
        || pieces[id].parts.iter().any(|&part| lends(&pieces[part]))
}

/// The solution and then the modules, unless a macro of the solution's would take over a call in
/// them. Then they go first.
pub fn join(solution: Code, modules: Code) -> Result<Code, String> {
    let own: Vec<String> = tokens::scan(tokens::lex(solution.text()), |place| {
        matches!(place.before, [_, "macro_rules", "!"]).then(|| place.word.to_string())
    });
    if own.is_empty() {
        return Ok(solution.append(modules));
    }
    // Any of them may be what is passed for a `$name!`.
    let taken_over: Vec<bool> = tokens::scan(tokens::lex(modules.text()), |place| {
        let is_own = place.calls_a_macro_bare() && own.iter().any(|name| name == place.word);
        Some(is_own || place.calls_a_macro() && place.follows("$"))
    });
    if !taken_over.contains(&true) {
        return Ok(solution.append(modules));
    }
    let first_item = syntax::parse(&solution)?.items.first().map(Spanned::span);
    let start: usize = first_item.map_or(0, |span| span.byte_range().start);
    let mut edits = Edits::default();
    edits.insert(start, modules.append("\n\n"));
    Ok(edits.apply(&solution))
}
