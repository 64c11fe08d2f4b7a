//! Finds a crate's files as rustc does, and parses each once.

use crate::cli::paste::checkout::Project;
use crate::cli::paste::code::Code;
use crate::cli::paste::conditions::Holds;
use crate::cli::paste::{syntax, tokens};
use std::path::{Path, PathBuf};
use syn::ext::IdentExt;
use syn::{Attribute, ItemMod, LitStr};

/// Only a file that declares itself again goes this deep.
const MAX_DEPTH: usize = 64;

/// What an error names if no line declares its file.
pub const THE_LIBRARY: &str = "the library";

/// Once read, it is never freed: the helper ends soon, and pieces can point into it freely.
pub struct File {
    pub code: Code,
    pub syntax: syn::File,
    pub folders: Folders,
}

/// Where the files lie that some code declares.
#[derive(Clone)]
pub struct Folders {
    of_modules: PathBuf,
    of_path_attributes: PathBuf,
    of_includes: PathBuf,
    depth: usize,
}

impl Folders {
    /// For the code between the braces of `module`.
    pub fn within(&self, module: &ItemMod) -> Folders {
        let folder: PathBuf = match paths_in(&module.attrs, "path").pop() {
            Some(path) => self.of_path_attributes.join(path),
            None => self.of_modules.join(module.ident.unraw().to_string()),
        };
        Folders {
            of_modules: folder.clone(),
            of_path_attributes: folder,
            ..self.clone()
        }
    }
}

pub struct Files<'a> {
    pub project: &'a Project,
}

impl Files<'_> {
    /// Its modules lie beside it if it `heads_folder`, as a `mod.rs` does, and otherwise in the
    /// folder of its name.
    pub fn read(
        &self,
        path: &Path,
        heads_folder: bool,
        depth: usize,
        declared_at: &str,
    ) -> Result<&'static File, String> {
        let code = self.project.read(path);
        let code: Code = code.map_err(|cause| format!("{declared_at}: {cause}"))?;
        if depth > MAX_DEPTH {
            return Err(code.locate(0, "this file is declared within itself"));
        }
        let syntax: syn::File = syntax::parse(&code)?;
        let beside: PathBuf = path.parent().unwrap_or(path).into();
        let folders = Folders {
            of_modules: if heads_folder {
                beside.clone()
            } else {
                path.with_extension("")
            },
            of_path_attributes: beside.clone(),
            of_includes: beside,
            depth,
        };
        Ok(Box::leak(Box::new(File {
            code,
            syntax,
            folders,
        })))
    }

    /// The file of a `mod name;`. Where `cfg_attr` chooses, each that it may be. Perhaps none,
    /// unless it `is_on` at every judge.
    pub fn of_module(
        &self,
        module: &ItemMod,
        folders: &Folders,
        is_on: Holds,
        declared_at: &str,
    ) -> Result<Vec<&'static File>, String> {
        let folder: PathBuf = folders.of_modules.join(module.ident.unraw().to_string());
        let at = |path: String| (folders.of_path_attributes.join(path), true);
        let usual: (PathBuf, bool) = match paths_in(&module.attrs, "path").pop() {
            Some(path) => at(path),
            None if self.project.has(&folder.join("mod.rs")) => (folder.join("mod.rs"), true),
            None => (folder.with_extension("rs"), false),
        };
        let may_be_missing = is_on != Holds::Always
            || has_a_choice(module)
            || matches!(self.project, Project::Embedded);
        let may_be_half_written = is_on == Holds::Never;

        let mut files: Vec<&'static File> = Vec::new();
        let choices = paths_in(&module.attrs, "cfg_attr").into_iter().map(at);
        for (path, heads_folder) in choices.chain([usual]) {
            match self.read(&path, heads_folder, folders.depth + 1, declared_at) {
                Err(_) if may_be_half_written || may_be_missing && !self.project.has(&path) => {}
                file => files.push(file?),
            }
        }
        Ok(files)
    }

    /// The file of an `include!("…")`, if `call` is one.
    pub fn included(
        &self,
        call: &syn::Macro,
        folders: &Folders,
    ) -> Option<Result<&'static File, String>> {
        let name: LitStr = call
            .path
            .is_ident("include")
            .then(|| call.parse_body().ok())??;
        let path: PathBuf = folders.of_includes.join(name.value());
        let is_there: bool = self.project.has(&path);
        is_there.then(|| self.read(&path, true, folders.depth + 1, THE_LIBRARY))
    }
}

/// `#[cfg_attr(…, path = "…")]`, which only the judge can decide.
pub fn has_a_choice(module: &ItemMod) -> bool {
    !paths_in(&module.attrs, "cfg_attr").is_empty()
}

/// The text of each `path = "…"` in the `attributes` of this `name`.
fn paths_in(attributes: &[Attribute], name: &str) -> Vec<String> {
    let path = |place: tokens::Place| {
        let is_path = matches!(place.before, [_, "path", "="]);
        let text: LitStr = is_path.then(|| syn::parse_str(place.word).ok())??;
        Some(text.value())
    };
    let named = attributes.iter().filter(|one| one.path().is_ident(name));
    named.flat_map(|one| tokens::scan(one, path)).collect()
}
