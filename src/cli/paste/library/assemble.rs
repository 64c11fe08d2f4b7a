//! Makes one module of a crate's files, which it finds as rustc does.
//!
//! A paste reads from the top down: a file's own items come first, then its modules in the order in
//! which it declares them. Only a file with macros keeps its order, on which their scope depends.

use super::comments;
use crate::cli::paste::checkout::Project;
use crate::cli::paste::code::Code;
use crate::cli::paste::conditions::{has, is_for_tests, is_skipped_by_every_judge};
use crate::cli::paste::edits::Edits;
use crate::cli::paste::paths;
use std::ops::Range;
use std::path::{Path, PathBuf};
use syn::ext::IdentExt;
use syn::spanned::Spanned;
use syn::{Attribute, Item, ItemMod, LitStr};

/// Only a file that declares itself again goes this deep.
const MAX_DEPTH: usize = 64;

/// The crate that starts at the file `root`, as `pub mod name { … }`.
pub fn module(project: &Project, name: &str, root: &Path) -> Result<Code, String> {
    let items: Code = read(project, root, root.ends_with("lib.rs"), 0)?;
    Ok(Code::from(format!("pub mod {name}")).append(body(items, name)))
}

pub fn body(items: Code, name: &str) -> Code {
    Code::from(" {\n")
        .append(items)
        .append(format!("\n}} // {name}\n"))
}

/// The file at `path`, holding the files that it declares. They lie beside it if it `heads_folder`,
/// as a `mod.rs` does, and otherwise in the folder of its name.
fn read(project: &Project, path: &Path, heads_folder: bool, depth: usize) -> Result<Code, String> {
    let code: Code = project.read(path)?;
    if depth > MAX_DEPTH {
        return Err(code.locate(0, "this file is declared within itself"));
    }
    let items: Vec<Item> = code.parse()?.items;
    let bears_on_macros = |item: &Item| match item {
        Item::Mod(module) => has(&module.attrs, "macro_use"),
        _ => matches!(item, Item::Macro(_)),
    };
    let beside: &Path = path.parent().unwrap_or(path);
    let mut file = File {
        project,
        code: &code,
        beside,
        depth,
        edits: Edits::default(),
    };
    let folder: PathBuf = if heads_folder {
        beside.into()
    } else {
        path.with_extension("")
    };
    file.fill_in(&items, &folder, beside, !items.iter().any(bears_on_macros))?;
    Ok(file.edits.apply(&code))
}

struct File<'a> {
    project: &'a Project,
    code: &'a Code,
    /// The folder that it lies in.
    beside: &'a Path,
    depth: usize,
    edits: Edits,
}

impl File<'_> {
    /// The modules among `items` lie in `folder`, or at their `#[path]` from `base`.
    fn fill_in(
        &mut self,
        items: &[Item],
        folder: &Path,
        base: &Path,
        may_move: bool,
    ) -> Result<(), String> {
        for item in items {
            match item {
                Item::Mod(module) => self.fill_in_module(module, folder, base, may_move)?,
                Item::Macro(call) if call.mac.path.is_ident("include") => {
                    let path = call
                        .mac
                        .parse_body()
                        .map(|path: LitStr| self.beside.join(path.value()));
                    if let Some(path) = path.ok().filter(|path| self.project.has(path)) {
                        let items: Code = read(self.project, &path, true, self.depth + 1)?;
                        self.edits
                            .replace(item.span().byte_range(), items.append("\n"));
                    }
                }
                _ => {}
            }
        }
        Ok(())
    }

    fn fill_in_module(
        &mut self,
        module: &ItemMod,
        folder: &Path,
        base: &Path,
        may_move: bool,
    ) -> Result<(), String> {
        if module.attrs.iter().any(is_for_tests) {
            return Ok(());
        }
        let name: String = module.ident.unraw().to_string();
        let own_path: Option<PathBuf> = module
            .attrs
            .iter()
            .find_map(path_in)
            .map(|path| base.join(path));
        if let Some((_, items)) = &module.content {
            let folder: PathBuf = own_path.unwrap_or(folder.join(name));
            return self.fill_in(items, &folder, &folder, false);
        }
        // What stays a bare `mod name;` is refused later, if a judge would need it.
        if module.attrs.iter().any(chooses_a_path) {
            return Ok(());
        }
        let mod_rs: PathBuf = folder.join(&name).join("mod.rs");
        let head: Option<PathBuf> = own_path.or(self.project.has(&mod_rs).then_some(mod_rs));
        let path: PathBuf = head.clone().unwrap_or(folder.join(format!("{name}.rs")));
        let may_be_missing = has(&module.attrs, "cfg") || matches!(self.project, Project::Embedded);
        let is_optional = may_be_missing && !self.project.has(&path)
            || module.attrs.iter().any(is_skipped_by_every_judge);
        let items: Code = match read(self.project, &path, head.is_some(), self.depth + 1) {
            Err(_) if is_optional => return Ok(()),
            items => items?,
        };

        let bytes: Range<usize> = module.span().byte_range();
        let semicolon: Range<usize> = bytes.end - 1..bytes.end;
        if may_move && !items.text().contains("#![macro_use]") {
            let text: &str = self.code.text();
            let moved = Code::from("\n\n").append(self.code.part(bytes.start..semicolon.start));
            self.edits
                .insert(text.len(), moved.append(body(items, &name)));
            self.edits
                .replace(comments::with_its_lines(text, bytes), "");
        } else {
            self.edits.replace(semicolon, body(items, &name));
        }
        Ok(())
    }
}

/// The text of `#[path = "…"]`.
fn path_in(attribute: &Attribute) -> Option<String> {
    let pair = attribute.meta.require_name_value().ok()?;
    let text: LitStr = syn::parse2(quote::ToTokens::to_token_stream(&pair.value)).ok()?;
    pair.path.is_ident("path").then(|| text.value())
}

/// `#[cfg_attr(…, path = "…")]`, which only the judge can decide.
fn chooses_a_path(attribute: &Attribute) -> bool {
    let words: Vec<bool> = paths::scan(attribute, |place| Some(place.word == "path"));
    attribute.path().is_ident("cfg_attr") && words.contains(&true)
}
