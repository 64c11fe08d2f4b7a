//! The library and the stand-ins, as modules that hold what a solution needs of them.
//!
//! Our files and a user's go the same way: a crate is assembled into one module, pruned, prepared
//! as a solution is, and linked to its new place.
//!
//! A stand-in makes public only names that its real crate has, since a glob import brings them all.

mod assemble;
mod comments;
mod exports;
mod macro_calls;
mod meanings;
mod mentions;
mod names;
mod pieces;
mod prune;
mod split;

use super::checkout::{Project, STAND_INS};
use super::code::Code;
use super::paths::{self, Place};
use super::prepare::{prepare, Prepared};
use super::CRATES;
use names::Names;

/// The line above each crate's module.
pub const HEADING: &str = "#[allow(unused)]\n";

/// The macros that `#[macro_use] extern crate` brings to every module, each with its crate.
const CRATE_MACROS: [(&str, &str); 6] = [
    ("proconio", "input"),
    ("proconio", "input_interactive"),
    ("proconio", "read_value"),
    ("proconio", "fastout"),
    ("itertools", "iproduct"),
    ("itertools", "izip"),
];

/// The modules call these by their paths, as the solution may have macros of the same names.
const STD_MACROS: [&str; 10] = [
    "assert",
    "cfg",
    "concat",
    "format",
    "matches",
    "panic",
    "unreachable",
    "vec",
    "write",
    "writeln",
];

pub struct Library<'a> {
    project: Project,
    /// Those that become modules.
    crates: &'a [&'a str],
    judge_has_crates: bool,
    /// The macros that `fewest` exports.
    exported: Vec<String>,
    pub modules: Code,
    pub warnings: Vec<String>,
}

impl<'a> Library<'a> {
    pub fn new(project: Project, crates: &'a [&'a str], judge_has_crates: bool) -> Self {
        Library {
            project,
            crates,
            judge_has_crates,
            exported: Vec::new(),
            modules: Code::default(),
            warnings: Vec::new(),
        }
    }

    /// Adds a module for each crate that `solution` uses, directly or through an earlier one, and
    /// links the solution to them.
    pub fn add_for(&mut self, solution: Prepared) -> Result<Code, String> {
        let Prepared {
            code,
            macro_uses,
            warnings,
        } = solution;
        self.warnings.extend(warnings);
        let link =
            |this: &Self| paths::link(&code, this.crates, |call| this.home(call, &macro_uses));
        for &name in self.crates {
            let mut named = Names::of(link(self).text());
            named.add(self.modules.text());
            // Which macros `fewest` has is known only once it is read.
            let lends_macros = name == "fewest" && macro_uses.iter().any(|used| used == name);
            if named.paths.contains(name) || lends_macros {
                let module: Code = self.module(name, named)?;
                let earlier: Code = std::mem::take(&mut self.modules);
                self.modules = earlier.append(format!("\n\n{HEADING}")).append(module);
            }
        }
        Ok(link(self))
    }

    fn module(&mut self, name: &str, named: Names) -> Result<Code, String> {
        let root: String = match name {
            "fewest" => "src/lib.rs".to_string(),
            _ => format!("{STAND_INS}/{name}.rs"),
        };
        let whole: Code = assemble::module(&self.project, name, root.as_ref())?;
        let needed: Code = prune::prune(&whole, named, self.judge_has_crates)?;
        // Only a file's root may take macros from `extern crate`, so these lines go at any judge.
        let Prepared {
            mut code,
            macro_uses,
            warnings,
        } = prepare(&needed, self.crates, &CRATES)?;
        self.warnings.extend(warnings);
        if name == "fewest" {
            (code, self.exported) = exports::nest(&code)?;
        }
        let imported = Names::of(code.text()).paths;
        let home = |call: &Place| {
            // What a macro calls is up to the place where it is expanded.
            let is_of_std = STD_MACROS.contains(&call.word)
                && call.context.in_macro.is_none()
                && !imported.contains(call.word)
                && !self.exported.iter().any(|own| own == call.word);
            is_of_std
                .then(|| "std::".to_string())
                .or_else(|| self.home(call, &macro_uses))
        };
        Ok(comments::tidy(&paths::link(&code, self.crates, home)))
    }

    /// The path to a macro that came from one of the crates in `macro_uses`.
    fn home(&self, call: &Place, macro_uses: &[String]) -> Option<String> {
        let exported = self.exported.iter().map(|name| ("fewest", name.as_str()));
        let is_called = |(home, name): &(&str, &str)| {
            *name == call.word && macro_uses.iter().any(|used| used == home)
        };
        let (home, _) = exported.chain(CRATE_MACROS).find(is_called)?;
        let root: &str = if self.crates.contains(&home) {
            "crate::"
        } else {
            ""
        };
        Some(format!("{root}{home}::"))
    }
}
