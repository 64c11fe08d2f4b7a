//! The library and the stand-ins, as modules that hold what a solution needs of them.
//! Our files and a user's go the same way.
//!
//! A stand-in makes public only names that its real crate has, since a glob import brings them all.

mod assemble;
mod blank_lines;
mod expand;
mod facts;
mod files;
mod heads;
mod imports;
mod link;
mod macro_calls;
mod macros;
mod memo;
mod mentions;
mod nest;
mod notes;
mod pieces;
mod prune;
mod scopes;
mod split;

use super::checkout::{Project, STAND_INS};
use super::code::Code;
use super::crates::CRATES;
use super::names::{Names, Naming, Role};
use super::prepare::{prepare, Prepared};
use super::warning::warn;
use super::{build_features, features, library_home, manifests, tokens};
use files::Files;
use link::link;
use macros::MacroScope;
use pieces::Pieces;
use std::path::{Path, PathBuf};

pub struct Library {
    solution_path: PathBuf,
    /// Those that become modules.
    crates: Vec<&'static str>,
    judge_has_crates: bool,
    /// The macros that `fewest` exports.
    exported: Vec<String>,
    pub warnings: Vec<String>,
    /// The crates whose imports were cut, as the judge lacks them. These may yet be missed.
    pub cut_crates: Vec<String>,
}

impl Library {
    pub fn new(solution: &Path, crates: Vec<&'static str>, judge_has_crates: bool) -> Self {
        Library {
            solution_path: solution.into(),
            crates,
            judge_has_crates,
            exported: Vec::new(),
            warnings: Vec::new(),
            cut_crates: Vec::new(),
        }
    }

    /// Gives the `solution`, linked to a module for each crate that it uses, directly or through an
    /// earlier one, together with those modules.
    pub fn add_to(&mut self, solution: Prepared) -> Result<Code, String> {
        self.warnings.extend_from_slice(&solution.warnings);
        let mut linked: Code = self.linked(&solution)?;
        let (mut modules, mut in_modules): (Code, Names) = Default::default();
        for name in self.crates.clone() {
            let mut named: Names = in_modules.clone();
            named.add(tokens::lex(linked.text()));
            // Which macros `fewest` has is known only once it is read.
            let mut lenders = solution.macro_uses.iter().map(|line| &line.source);
            if named.has(Role::Path, name) || name == "fewest" && lenders.any(|of| of == name) {
                let module: Code = self.module(name, named, &solution)?;
                in_modules.add(tokens::lex(module.text()));
                modules = modules.append("\n\n#[allow(unused)]\n").append(module);
                linked = self.linked(&solution)?;
            }
        }
        macros::join(linked, modules)
    }

    fn module(&mut self, name: &str, named: Names, solution: &Prepared) -> Result<Code, String> {
        let path: &Path = &self.solution_path;
        let (project, root, features) = if name == "fewest" {
            let project: Project = library_home::of(path);
            // At once, since it may be the cause of an error.
            if let Some(doubt) = library_home::doubt(&project, path) {
                warn(&doubt);
            }
            let root: PathBuf = manifests::library_root(&project)?;
            let features: Vec<String> = build_features::of_library(&project, path)?;
            (project, root, features)
        } else {
            let root: PathBuf = format!("{STAND_INS}/{name}.rs").into();
            (Project::of(path), root, Vec::new())
        };
        let files = Files { project: &project };
        let pieces: Pieces = split::split(&files, &root, name == "fewest", &features)?;
        let pruned = prune::prune(&pieces, named, self.judge_has_crates);
        self.cut_crates.extend(pruned.cut_crates);

        let needed: Code = notes::leave_out(&assemble::module(name, &pieces, &pruned.staying))?;
        let needed: Code = features::turn_on(needed, &features)?;
        // Only a file's root may take macros from `extern crate`, so these lines go at any judge.
        let mut module: Prepared = prepare(&needed, &self.crates, &CRATES)?;
        self.warnings.append(&mut module.warnings);
        if name == "fewest" {
            let (moved, exported, callers) = macros::move_exports(&module, solution)?;
            module.code = nest::nest(&moved, &callers, &Names::of(solution.code.text()))?;
            self.exported = exported;
        }
        Ok(blank_lines::tidy(&self.linked(&module)?))
    }

    fn linked(&self, source: &Prepared) -> Result<Code, String> {
        let scope = MacroScope::of(source, &self.exported);
        link(&source.code, &self.crates, &scope)
    }
}
