//! Has rustc check a paste, and says what may help if it rejects it.

mod advice;
mod missing;
mod real_crates;

use super::code::Code;
use super::diagnostics::Error;
use super::names::Names;
use super::rustc::{self, Outcome, EDITIONS};
use super::warning::warn;
use itertools::Itertools;
use std::path::Path;

/// rustc's errors on a crate that was built for another platform, or by another version of rustc.
const OF_ANOTHER_COMPILER: [&str; 2] = ["[E0461]", "[E0514]"];

pub struct Trial<'a> {
    pub pasted: &'a Code,
    pub solution: &'a Path,
    pub edition: &'a str,
}

impl Trial<'_> {
    /// Checks the paste for a judge that has no crates. The imports of the `cut_crates` are gone.
    pub fn alone(&self, cut_crates: &[String]) -> Result<(), String> {
        let errors: Vec<Error> = self.errors(&[])?;
        if errors.is_empty() {
            return Ok(());
        }
        let advice: Option<String> = self.on_edition(&[]).or_else(|| {
            let missing: Vec<String> = missing::crates(&errors, self.pasted);
            let names = Names::of(self.pasted.text());
            advice::on_crates(&errors, &names, &missing, cut_crates, self.solution)
        });
        Err(refusal(errors, advice))
    }

    /// Checks the paste for a judge that has the crates which it names.
    pub fn with_real_crates(&self) -> Result<(), String> {
        // Cargo is called only if the paste does not compile without those crates.
        let errors: Vec<Error> = self.errors(&[])?;
        if errors.is_empty() {
            return Ok(());
        }
        let needed: Vec<String> = missing::crates(&errors, self.pasted);
        match real_crates::arguments(self.solution, &Names::of(self.pasted.text())) {
            Ok(crates) if !crates.is_empty() => self.judge(self.errors(&crates)?, &crates)?,
            Err(reason) if !needed.is_empty() => warn_unchecked(&reason),
            _ => self.judge(errors, &[])?,
        }
        // This only warns, as a path dependency may be a copy of a crate that the judge has.
        if let Some(doubt) = advice::on_local_crates(&needed, self.solution) {
            warn(&doubt);
        }
        Ok(())
    }

    /// Refuses a paste for the `errors` that rustc found with these `crates`, unless it missed one.
    fn judge(&self, errors: Vec<Error>, crates: &[String]) -> Result<(), String> {
        let missing: String = missing::crates(&errors, self.pasted).join("` or `");
        if let Some(error) = errors.iter().find(|error| error.says(&OF_ANOTHER_COMPILER)) {
            warn_unchecked(&format!("rustc cannot use Cargo's build:\n{}", error.text));
        } else if !missing.is_empty() {
            warn_unchecked(&format!(
                "Cargo has no `{missing}` among its default [dependencies]"
            ));
        } else if !errors.is_empty() {
            return Err(refusal(errors, self.on_edition(crates)));
        }
        Ok(())
    }

    fn errors(&self, crates: &[String]) -> Result<Vec<Error>, String> {
        match rustc::compile(self.pasted, self.edition, crates)? {
            Outcome::Accepted => {}
            Outcome::NoRustc => warn("no rustc found, so the paste is unchecked"),
            Outcome::CouldNotRun(said) => warn_unchecked(&format!("rustc could not run: {said}")),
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

fn warn_unchecked(reason: &str) {
    warn(&format!("the paste is unchecked, as {reason}"));
}

fn refusal(errors: Vec<Error>, advice: Option<String>) -> String {
    let mut parts = errors.into_iter().map(|error| error.text).chain(advice);
    format!("rustc rejects it:\n{}", parts.join("\n\n"))
}
