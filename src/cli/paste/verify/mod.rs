//! Has rustc check a paste, and says what may help if it rejects it.

mod advice;
mod missing;
mod real_crates;

use super::code::Code;
use super::diagnostics::Error;
use super::manifests;
use super::names::Names;
use super::rustc::{self, Outcome, EDITIONS};
use super::warning::warn;
use itertools::Itertools;
use std::path::Path;

pub struct Trial<'a> {
    pub pasted: &'a Code,
    pub solution: &'a Path,
    pub edition: &'a str,
}

impl Trial<'_> {
    /// For a judge that has no crates. The imports of the `cut_crates` are gone.
    pub fn alone(&self, cut_crates: &[String]) -> Result<(), String> {
        let errors: Vec<Error> = self.errors(&[])?;
        if errors.is_empty() {
            return Ok(());
        }
        let advice: Option<String> = self.on_edition(&[]).or_else(|| {
            let missing: Vec<String> = missing::crates(&errors, self.pasted);
            let local: Vec<String> = manifests::local_crates(self.solution);
            advice::on_crates(
                &errors,
                &Names::of(self.pasted.text()),
                &missing,
                cut_crates,
                &local,
            )
        });
        Err(refusal(errors, advice))
    }

    /// For a judge that has the crates which the paste names.
    pub fn with_real_crates(&self) -> Result<(), String> {
        // Cargo is troubled only if the paste does not do without them.
        let mut errors: Vec<Error> = self.errors(&[])?;
        if errors.is_empty() {
            return Ok(());
        }
        let needed: Vec<String> = missing::crates(&errors, self.pasted);
        let names = Names::of(self.pasted.text());
        let manifest = manifests::of_solution(self.solution);
        let crates: Vec<String> = manifest
            .and_then(|manifest| real_crates::arguments(&manifest, &names))
            .unwrap_or_default();
        if !crates.is_empty() {
            errors = self.errors(&crates)?;
        }
        let missing: Vec<String> = missing::crates(&errors, self.pasted);
        if !missing.is_empty() {
            warn(&format!(
                "the paste is unchecked, as Cargo has no `{}` at hand for it",
                missing.join("` or `")
            ));
        } else if !errors.is_empty() {
            return Err(refusal(errors, self.on_edition(&crates)));
        }
        // It may be a copy of one that the judge has.
        if let Some(doubt) =
            advice::on_local_crates(&needed, &manifests::local_crates(self.solution))
        {
            warn(&doubt);
        }
        Ok(())
    }

    fn errors(&self, crates: &[String]) -> Result<Vec<Error>, String> {
        match rustc::compile(self.pasted, self.edition, crates)? {
            Outcome::Accepted => {}
            Outcome::NoRustc => warn("no rustc found, so the paste is unchecked"),
            Outcome::Rejected(errors) => return Ok(errors),
        }
        Ok(Vec::new())
    }

    fn on_edition(&self, crates: &[String]) -> Option<String> {
        let accepts =
            |other: &&str| rustc::compile(self.pasted, other, crates) == Ok(Outcome::Accepted);
        let mut others = EDITIONS.into_iter().filter(|other| *other != self.edition);
        let other: &str = others.find(accepts)?;
        Some(format!(
            "If the judge has Rust {other}, pass --edition {other}."
        ))
    }
}

fn refusal(errors: Vec<Error>, advice: Option<String>) -> String {
    let mut parts = errors.into_iter().map(|error| error.text).chain(advice);
    format!("rustc rejects it:\n{}", parts.join("\n\n"))
}
